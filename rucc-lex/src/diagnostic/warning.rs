//! The warnings that have a name, under gcc's names, and the groups that turn them on.

/// Whether a warning is on when no flag names it or a group of it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger {
    Always,
    Never,
    Pedantic,
}

/// How a warning follows another option.
#[derive(Clone, Copy, Debug)]
pub(super) struct Membership {
    pub(super) group: Warning,
    /// The level of the group from which the warning is on.
    pub(super) from: u8,
    /// Another group, which must be on too.
    pub(super) partner: Option<Warning>,
    /// The level that the warning then has.
    pub(super) gives: u8,
}

pub(super) type Row = (Warning, &'static str, Trigger, &'static [Membership]);

/// A row is `Name "name" Trigger in Group[from] & Partner => gives | ...`. Levels that are left out are one.
macro_rules! warnings {
    (@or $default:expr) => { $default };
    (@or $default:expr, $given:expr) => { $given };
    ($($variant:ident $name:literal $trigger:ident
        $(in $($group:ident $([$from:literal])? $(& $partner:ident)? $(=> $gives:literal)?)|+)?,)*) => {
        /// A warning that a `-W` flag can name, or a group of them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Warning {
            $(#[doc = concat!("`-W", $name, "`")] $variant,)*
        }

        pub(super) const TABLE: &[Row] = &[$((Warning::$variant, $name, Trigger::$trigger, &[$($(Membership {
            group: Warning::$group,
            from: warnings!(@or 1 $(, $from)?),
            partner: warnings!(@or None $(, Some(Warning::$partner))?),
            gives: warnings!(@or 1 $(, $gives)?),
        }),+)?]),)*];
    };
}

// New rows go at the end, since users can see the numbers of the variants.
warnings! {
    BidiChars "bidi-chars=" Always,
    BuiltinMacroRedefined "builtin-macro-redefined" Always,
    Comment "comment" Never in All,
    Cpp "cpp" Always,
    Cxx11Compat "c++11-compat" Never in All,
    Cxx14Extensions "c++14-extensions" Always,
    Cxx17Extensions "c++17-extensions" Always,
    Cxx20Extensions "c++20-extensions" Always,
    Cxx23Extensions "c++23-extensions" Always,
    Cxx26Extensions "c++26-extensions" Always,
    DateTime "date-time" Never,
    Deprecated "deprecated" Always,
    EndifLabels "endif-labels" Always in Pedantic,
    ExpansionToDefined "expansion-to-defined" Never in Extra | Pedantic,
    LiteralSuffix "literal-suffix" Always,
    LongLong "long-long" Pedantic,
    MissingIncludeDirs "missing-include-dirs" Never,
    Multichar "multichar" Always,
    Overflow "overflow" Always,
    Pedantic "pedantic" Never,
    PragmaOnceOutsideHeader "pragma-once-outside-header" Always,
    Trigraphs "trigraphs" Always in All,
    Undef "undef" Never,
    UnusedMacros "unused-macros" Never,
    VariadicMacros "variadic-macros" Never in Pedantic,
    // Those of the checker.
    AddressOfPackedMember "address-of-packed-member" Always,
    Attributes "attributes" Always,
    BuiltinDeclarationMismatch "builtin-declaration-mismatch" Always,
    CharSubscripts "char-subscripts" Never in All,
    CompareDistinctPointerTypes "compare-distinct-pointer-types" Always,
    DeclarationAfterStatement "declaration-after-statement" Never,
    DeclarationMissingParameterType "declaration-missing-parameter-type" Always,
    DeprecatedDeclarations "deprecated-declarations" Always,
    DesignatedInit "designated-init" Always,
    DiscardedArrayQualifiers "discarded-array-qualifiers" Always,
    DiscardedQualifiers "discarded-qualifiers" Always,
    DivByZero "div-by-zero" Always,
    ImplicitFunctionDeclaration "implicit-function-declaration" Always in Implicit,
    ImplicitInt "implicit-int" Always in Implicit,
    IncompatibleFunctionPointerTypes "incompatible-function-pointer-types" Always,
    IncompatiblePointerTypes "incompatible-pointer-types" Always,
    IntConversion "int-conversion" Always,
    IntToPointerCast "int-to-pointer-cast" Always,
    Main "main" Never in All | Pedantic,
    OldStyleDefinition "old-style-definition" Never,
    OverlengthStrings "overlength-strings" Never in Pedantic,
    OverrideInitSideEffects "override-init-side-effects" Always,
    PointerArith "pointer-arith" Never in Pedantic,
    PointerCompare "pointer-compare" Always,
    PointerSign "pointer-sign" Never in All | Pedantic,
    PointerToIntCast "pointer-to-int-cast" Always,
    Pragmas "pragmas" Always,
    ReturnLocalAddr "return-local-addr" Always,
    ReturnMismatch "return-mismatch" Always,
    ReturnType "return-type" Always in All,
    ShiftCountNegative "shift-count-negative" Always,
    ShiftCountOverflow "shift-count-overflow" Always,
    ShiftOverflow "shift-overflow=" Always,
    SizeofArrayArgument "sizeof-array-argument" Always,
    StrictPrototypes "strict-prototypes" Never,
    SwitchBool "switch-bool" Always,
    SwitchOutsideRange "switch-outside-range" Always,
    UnusedLabel "unused-label" Never in Unused,
    UnusedResult "unused-result" Always,
    UnusedVariable "unused-variable" Never in Unused,
    Varargs "varargs" Always,
    Vla "vla" Never,
    WriteStrings "write-strings" Never,
    UnknownWarningOption "unknown-warning-option" Always,
    // Groups.
    All "all" Never,
    Extra "extra" Never,
    Unused "unused" Never in All,
    Implicit "implicit" Never in All,
    // Those that read the tree or need the checker.
    AbsoluteValue "absolute-value" Never in Extra,
    Address "address" Never in All,
    AllocSize "alloc-size" Never in Extra,
    ArithConversion "arith-conversion" Never,
    ArrayCompare "array-compare" Never in All,
    ArrayParameter "array-parameter=" Never in All => 2,
    BadFunctionCast "bad-function-cast" Never,
    BoolCompare "bool-compare" Never in All,
    BoolOperation "bool-operation" Never in All,
    CallocTransposedArgs "calloc-transposed-args" Never in Extra,
    CastAlign "cast-align" Never,
    CastFunctionType "cast-function-type" Never in Extra,
    CastQual "cast-qual" Never,
    Conversion "conversion" Never,
    CxxCompat "c++-compat" Never,
    DanglingElse "dangling-else" Never in Parentheses,
    DoublePromotion "double-promotion" Never,
    DuplicateDeclSpecifier "duplicate-decl-specifier" Never in All,
    DuplicatedBranches "duplicated-branches" Never,
    DuplicatedCond "duplicated-cond" Never,
    EmptyBody "empty-body" Never in Extra,
    EnumCompare "enum-compare" Never in All | CxxCompat,
    EnumConversion "enum-conversion" Never in Extra,
    EnumIntMismatch "enum-int-mismatch" Never in All | CxxCompat,
    FloatConversion "float-conversion" Never in Conversion,
    FloatEqual "float-equal" Never,
    Format "format=" Never in All,
    FormatContainsNul "format-contains-nul" Never in Format,
    FormatExtraArgs "format-extra-args" Never in Format,
    FormatNonliteral "format-nonliteral" Never in Format[2],
    FormatSecurity "format-security" Never in Format[2],
    FormatSignedness "format-signedness" Never,
    FormatY2k "format-y2k" Never in Format[2],
    FormatZeroLength "format-zero-length" Never in Format,
    FrameAddress "frame-address" Never in All,
    HeaderGuard "header-guard" Never in All,
    IgnoredQualifiers "ignored-qualifiers" Never in Extra,
    ImplicitFallthrough "implicit-fallthrough=" Never in Extra => 3,
    InfiniteRecursion "infinite-recursion" Never in All,
    IntInBoolContext "int-in-bool-context" Never in All,
    JumpMissesInit "jump-misses-init" Never in CxxCompat,
    LogicalNotParentheses "logical-not-parentheses" Never in All,
    LogicalOp "logical-op" Never,
    MemsetEltSize "memset-elt-size" Never in All,
    MemsetTransposedArgs "memset-transposed-args" Never in All,
    MisleadingIndentation "misleading-indentation" Never in All,
    MissingBraces "missing-braces" Never in All,
    MissingDeclarations "missing-declarations" Never,
    MissingFieldInitializers "missing-field-initializers" Never in Extra,
    MissingParameterName "missing-parameter-name" Never,
    MissingParameterType "missing-parameter-type" Never in Extra,
    MissingPrototypes "missing-prototypes" Never,
    MultistatementMacros "multistatement-macros" Never in All,
    NestedExterns "nested-externs" Never,
    Nonnull "nonnull" Never in All | Format,
    NonnullCompare "nonnull-compare" Never in All,
    OldStyleDeclaration "old-style-declaration" Never in Extra,
    OverrideInit "override-init" Never in Extra,
    Packed "packed" Never,
    PackedNotAligned "packed-not-aligned" Never in All,
    Padded "padded" Never,
    Parentheses "parentheses" Never in All,
    RedundantDecls "redundant-decls" Never,
    Restrict "restrict" Never in All,
    SequencePoint "sequence-point" Never in All,
    Shadow "shadow" Never,
    ShadowCompatibleLocal "shadow=compatible-local" Never in ShadowLocal,
    ShadowLocal "shadow=local" Never in Shadow,
    ShiftNegativeValue "shift-negative-value" Never in Extra,
    SignCompare "sign-compare" Never in Extra,
    SignConversion "sign-conversion" Never in Conversion,
    SizeofArrayDiv "sizeof-array-div" Never in All,
    SizeofPointerDiv "sizeof-pointer-div" Never in All,
    SizeofPointerMemaccess "sizeof-pointer-memaccess" Never in All,
    StrictAliasing "strict-aliasing" Never in All => 3,
    SuggestAttributeFormat "suggest-attribute=format" Never,
    Switch "switch" Never in All,
    SwitchDefault "switch-default" Never,
    SwitchEnum "switch-enum" Never,
    SwitchUnreachable "switch-unreachable" Always,
    TautologicalCompare "tautological-compare" Never in All,
    TypeLimits "type-limits" Never in Extra,
    Uninitialized "uninitialized" Never in All | Extra,
    UnknownPragmas "unknown-pragmas" Never in All,
    UnterminatedStringInitialization "unterminated-string-initialization" Never in Extra | CxxCompat,
    UnusedButSetParameter "unused-but-set-parameter" Never in Unused & Extra,
    UnusedButSetVariable "unused-but-set-variable" Never in Unused,
    UnusedConstVariable "unused-const-variable=" Never in UnusedVariable,
    UnusedFunction "unused-function" Never in Unused,
    UnusedLocalTypedefs "unused-local-typedefs" Never in Unused,
    UnusedParameter "unused-parameter" Never in Unused & Extra,
    UnusedValue "unused-value" Never in Unused,
    VlaParameter "vla-parameter" Never in All,
    VolatileRegisterVar "volatile-register-var" Never in All,
    XorUsedAsPow "xor-used-as-pow" Always,
    PrioCtorDtor "prio-ctor-dtor" Always,
}

/// Other names, and those that stand for a level that is not one.
const SPELLINGS: [(&str, Warning, u8); 12] = [
    ("array-parameter", Warning::ArrayParameter, 2),
    ("bidi-chars=none", Warning::BidiChars, 0),
    ("cast-align=strict", Warning::CastAlign, 2),
    ("comments", Warning::Comment, 1),
    ("implicit-fallthrough", Warning::ImplicitFallthrough, 3),
    ("missing-format-attribute", Warning::SuggestAttributeFormat, 1),
    ("shadow-compatible-local", Warning::ShadowCompatibleLocal, 1),
    ("shadow-local", Warning::ShadowLocal, 1),
    ("shadow=global", Warning::Shadow, 1),
    ("strict-aliasing", Warning::StrictAliasing, 3),
    ("unused-const-variable", Warning::UnusedConstVariable, 2),
    // clang's, which holds all of `-Wall` that rucc has.
    ("most", Warning::All, 1),
];

/// Whether any row names the warning as its group, so that most flags need no search.
const IS_GROUP: [bool; TABLE.len()] = {
    let (mut found, mut row) = ([false; TABLE.len()], 0);
    while row < TABLE.len() {
        let mut rest = TABLE[row].3;
        while let [first, later @ ..] = rest {
            found[first.group as usize] = true;
            rest = later;
        }
        row += 1;
    }
    found
};

impl Warning {
    /// The name after `-W`.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The warning that `-WNAME` names.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::with_level(name).map(|found| found.0)
    }

    /// Every warning and group.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    /// The warning that `-WNAME` names, and the level that it asks for.
    pub(super) fn with_level(name: &str) -> Option<(Self, u8)> {
        let plain = |name: &str| {
            TABLE
                .iter()
                .find(|row| row.1.strip_suffix('=').unwrap_or(row.1) == name)
                .map(|row| row.0)
        };
        let name = if name == "everything" { "all" } else { name.trim_end_matches('=') };
        let spelled = SPELLINGS.iter().find(|it| it.0 == name).map(|it| (it.1, it.2));
        spelled.or_else(|| Some((plain(name)?, 1))).or_else(|| {
            let (name, level) = name.split_once('=')?;
            Some((plain(name)?, level.parse().ok()?))
        })
    }

    /// The warnings that follow it directly.
    pub(super) fn members(self) -> impl Iterator<Item = (Self, Membership)> {
        let rows = if IS_GROUP[self as usize] { TABLE } else { &[] };
        let follows = move |it: &&Membership| it.group == self || it.partner == Some(self);
        rows.iter().filter_map(move |row| Some((row.0, *row.3.iter().find(follows)?)))
    }
}

/// Some warnings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WarningSet([u64; TABLE.len().div_ceil(64)]);

impl WarningSet {
    /// Whether `warning` is among them.
    #[inline]
    pub fn contains(&self, warning: Warning) -> bool {
        self.0[warning as usize / 64] >> (warning as usize % 64) & 1 == 1
    }

    /// Those that are in either.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl FromIterator<Warning> for WarningSet {
    fn from_iter<I: IntoIterator<Item = Warning>>(warnings: I) -> Self {
        let mut set = Self::default();
        warnings.into_iter().for_each(|it| set.0[it as usize / 64] |= 1 << (it as usize % 64));
        set
    }
}
