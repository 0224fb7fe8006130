//! The identifiers that mean something to the preprocessor, as constant symbols.

use rucc_lex::Symbol;

macro_rules! names {
    ($($name:ident $spelling:literal)*) => {
        pub(crate) const SPELLINGS: &[&str] = &[$($spelling),*];

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Position { $($name),* }

        $(pub(crate) const $name: Symbol = Symbol::reserved(SPELLINGS, Position::$name as usize);)*
    };
}

names! {
    DEFINE "define" UNDEF "undef" INCLUDE "include" INCLUDE_NEXT "include_next" IMPORT "import"
    IF "if" IFDEF "ifdef" IFNDEF "ifndef" ELIF "elif" ELIFDEF "elifdef" ELIFNDEF "elifndef"
    ELSE "else" ENDIF "endif" LINE "line" ERROR "error" WARNING "warning" PRAGMA "pragma"
    IDENT "ident" SCCS "sccs" EMBED "embed" ASSERT "assert" UNASSERT "unassert"

    DEFINED "defined" TRUE "true" FALSE "false" VA_ARGS "__VA_ARGS__" VA_OPT "__VA_OPT__"

    AND "and" AND_EQ "and_eq" BITAND "bitand" BITOR "bitor" COMPL "compl" NOT "not" NOT_EQ "not_eq"
    OR "or" OR_EQ "or_eq" XOR "xor" XOR_EQ "xor_eq"
}

/// Whether C++ takes `name` as an operator.
pub(crate) fn is_operator(name: Symbol) -> bool {
    matches!(name, AND | AND_EQ | BITAND | BITOR | COMPL | NOT | NOT_EQ | OR | OR_EQ | XOR | XOR_EQ)
}
