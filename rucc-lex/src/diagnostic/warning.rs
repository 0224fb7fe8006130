//! The warnings that have a name, under gcc's names.

/// Whether a warning is on when no flag names it or a group of it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger {
    Always,
    Never,
    Pedantic,
}

/// An option that sets others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    All,
    Extra,
    Unused,
    Implicit,
    Pedantic,
}

impl Group {
    pub(super) const ALL: [(Self, &str); 5] = [
        (Self::All, "all"),
        (Self::Extra, "extra"),
        (Self::Unused, "unused"),
        (Self::Implicit, "implicit"),
        (Self::Pedantic, "pedantic"),
    ];

    pub(super) fn from_name(name: &str) -> Option<Self> {
        // clang's, which hold all of `-Wall` that rucc has.
        let name = if matches!(name, "most" | "everything") { "all" } else { name };
        Self::ALL.iter().find(|(_, known)| *known == name).map(|row| row.0)
    }

    pub(super) fn subgroups(self) -> &'static [Self] {
        if self == Self::All { &[Self::Unused, Self::Implicit] } else { &[] }
    }

    /// Those that are not in it by way of a subgroup.
    pub(super) fn members(self) -> impl Iterator<Item = Warning> {
        TABLE.iter().filter(move |row| row.3.contains(&self)).map(|row| row.0)
    }
}

macro_rules! warnings {
    ($($variant:ident $name:literal $trigger:ident $(in $($group:ident)|+)?,)*) => {
        /// A warning that a `-W` flag can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Warning {
            $(#[doc = concat!("`-W", $name, "`")] $variant,)*
        }

        pub(super) const TABLE: &[(Warning, &str, Trigger, &[Group])] =
            &[$((Warning::$variant, $name, Trigger::$trigger, &[$($(Group::$group),+)?]),)*];
    };
}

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
}

impl Warning {
    /// The name after `-W`.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The warning that `-WNAME` names.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = if name == "comments" { "comment" } else { name.trim_end_matches('=') };
        TABLE.iter().find(|(_, known, ..)| known.trim_end_matches('=') == name).map(|row| row.0)
    }
}
