//! The warnings that have a name, under gcc's names.

/// What turns a warning on when no flag names it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger {
    Always,
    Never,
    All,
    Pedantic,
    ExtraOrPedantic,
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
