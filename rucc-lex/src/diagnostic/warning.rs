//! The warnings that have a name, under gcc's names.

/// What turns a warning on when no flag names it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger {
    Always,
    Never,
    All,
    Pedantic,
    ExtraOrPedantic,
    AllOrPedantic,
    /// `-Wunused`, or else `-Wall`.
    Unused,
}

macro_rules! warnings {
    ($($variant:ident $name:literal $trigger:ident,)*) => {
        /// A warning that a `-W` flag can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Warning {
            $(#[doc = concat!("`-W", $name, "`")] $variant,)*
        }

        pub(super) const TABLE: &[(Warning, &str, Trigger)] =
            &[$((Warning::$variant, $name, Trigger::$trigger),)*];
    };
}

warnings! {
    BidiChars "bidi-chars=" Always,
    BuiltinMacroRedefined "builtin-macro-redefined" Always,
    Comment "comment" All,
    Cpp "cpp" Always,
    Cxx11Compat "c++11-compat" All,
    Cxx14Extensions "c++14-extensions" Always,
    Cxx17Extensions "c++17-extensions" Always,
    Cxx20Extensions "c++20-extensions" Always,
    Cxx23Extensions "c++23-extensions" Always,
    Cxx26Extensions "c++26-extensions" Always,
    DateTime "date-time" Never,
    Deprecated "deprecated" Always,
    EndifLabels "endif-labels" Always,
    ExpansionToDefined "expansion-to-defined" ExtraOrPedantic,
    LiteralSuffix "literal-suffix" Always,
    LongLong "long-long" Pedantic,
    MissingIncludeDirs "missing-include-dirs" Never,
    Multichar "multichar" Always,
    Overflow "overflow" Always,
    Pedantic "pedantic" Never,
    PragmaOnceOutsideHeader "pragma-once-outside-header" Always,
    Trigraphs "trigraphs" Always,
    Undef "undef" Never,
    UnusedMacros "unused-macros" Never,
    VariadicMacros "variadic-macros" Pedantic,
    // Those of the checker.
    AddressOfPackedMember "address-of-packed-member" Always,
    Attributes "attributes" Always,
    BuiltinDeclarationMismatch "builtin-declaration-mismatch" Always,
    CharSubscripts "char-subscripts" All,
    CompareDistinctPointerTypes "compare-distinct-pointer-types" Always,
    DeclarationAfterStatement "declaration-after-statement" Never,
    DeclarationMissingParameterType "declaration-missing-parameter-type" Always,
    DeprecatedDeclarations "deprecated-declarations" Always,
    DesignatedInit "designated-init" Always,
    DiscardedArrayQualifiers "discarded-array-qualifiers" Always,
    DiscardedQualifiers "discarded-qualifiers" Always,
    DivByZero "div-by-zero" Always,
    ImplicitFunctionDeclaration "implicit-function-declaration" Always,
    ImplicitInt "implicit-int" Always,
    IncompatibleFunctionPointerTypes "incompatible-function-pointer-types" Always,
    IncompatiblePointerTypes "incompatible-pointer-types" Always,
    IntConversion "int-conversion" Always,
    IntToPointerCast "int-to-pointer-cast" Always,
    Main "main" AllOrPedantic,
    OldStyleDefinition "old-style-definition" Never,
    OverlengthStrings "overlength-strings" Pedantic,
    OverrideInitSideEffects "override-init-side-effects" Always,
    PointerArith "pointer-arith" Pedantic,
    PointerCompare "pointer-compare" Always,
    PointerSign "pointer-sign" AllOrPedantic,
    PointerToIntCast "pointer-to-int-cast" Always,
    Pragmas "pragmas" Always,
    ReturnLocalAddr "return-local-addr" Always,
    ReturnMismatch "return-mismatch" Always,
    ReturnType "return-type" Always,
    ShiftCountNegative "shift-count-negative" Always,
    ShiftCountOverflow "shift-count-overflow" Always,
    ShiftOverflow "shift-overflow=" Always,
    SizeofArrayArgument "sizeof-array-argument" Always,
    StrictPrototypes "strict-prototypes" Never,
    SwitchBool "switch-bool" Always,
    SwitchOutsideRange "switch-outside-range" Always,
    UnusedLabel "unused-label" Unused,
    UnusedResult "unused-result" Always,
    UnusedVariable "unused-variable" Unused,
    Varargs "varargs" Always,
    Vla "vla" Never,
    WriteStrings "write-strings" Never,
}

impl Warning {
    /// The name after `-W`.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The warning that `-WNAME` names.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = if name == "comments" { "comment" } else { name.trim_end_matches('=') };
        TABLE.iter().find(|(_, known, _)| known.trim_end_matches('=') == name).map(|row| row.0)
    }
}
