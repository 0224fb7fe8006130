//! Tokens as the parser wants them, with keywords told from names.

use rucc_lex::{Dialect, Location, Punctuator, Symbol};
use rucc_target::FloatType;

use crate::types::{Opaque, Qualifiers};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub(crate) class: Class,
    pub(crate) symbol: Symbol,
    pub(crate) location: Location,
}

const _: () = assert!(size_of::<Lexeme>() == 12);

impl Lexeme {
    pub(crate) fn end(location: Location) -> Self {
        Self { class: Class::End, symbol: Symbol::ascii(b' '), location }
    }

    /// How it changes the number of open brackets.
    pub(crate) fn nesting(self) -> isize {
        use Punctuator::*;
        match self.class {
            Class::Punctuator(LeftParen | LeftBracket | LeftBrace) => 1,
            Class::Punctuator(RightParen | RightBracket | RightBrace) => -1,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Name,
    Keyword(Keyword),
    Punctuator(Punctuator),
    /// A number or a character constant.
    Scalar,
    String,
    /// Stands for the inside of a macro that has been evaluated already. The symbol names the macro.
    Folded,
    /// A stray character, or a keyword that only a function's body can hold.
    Other,
    End,
}

impl From<Punctuator> for Class {
    fn from(punctuator: Punctuator) -> Self {
        Self::Punctuator(punctuator)
    }
}

impl From<Keyword> for Class {
    fn from(keyword: Keyword) -> Self {
        Self::Keyword(keyword)
    }
}

/// What a keyword means. Its spellings, such as `asm` and `__asm__`, are one keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    Void,
    Bool,
    Char,
    Short,
    Int,
    Long,
    Int128,
    BitInt,
    Signed,
    Unsigned,
    Complex,
    Float(FloatType),
    Decimal(Opaque),
    Struct,
    Union,
    Enum,
    Typeof,
    TypeofUnqual,
    AutoType,
    Qualifier(Qualifiers),
    Typedef,
    Constexpr,
    Auto,
    Static,
    /// A storage class or function specifier that changes no type and no value.
    Linkage,
    Alignas,
    Attribute,

    Extension,
    Asm,
    StaticAssert,
    Sizeof,
    Alignof,
    GnuAlignof,
    Generic,
    Default,
    Real,
    Imaginary,
    True,
    False,
    Nullptr,
}

impl Keyword {
    /// Whether a type name can start with it.
    pub(crate) fn starts_type(self) -> bool {
        use Keyword::*;
        let starts_expression =
            matches!(self, Extension | Sizeof | Alignof | GnuAlignof | Generic | Real | Imaginary);
        !starts_expression && !matches!(self, Asm | StaticAssert | Default | True | False | Nullptr)
    }
}

impl Class {
    pub(crate) fn of_identifier(spelling: &[u8], dialect: &Dialect) -> Self {
        use Keyword::*;
        if !dialect.is_keyword(spelling) {
            return Self::Name;
        }
        let spelling = str::from_utf8(spelling).unwrap_or_default();
        if let Some(float) = FloatType::ALL.iter().copied().find(|float| float.name() == spelling) {
            return Float(float).into();
        }
        Self::Keyword(match spelling.trim_matches('_') {
            "void" => Void,
            "Bool" | "bool" => Bool,
            "char" => Char,
            "short" => Short,
            "int" => Int,
            "long" => Long,
            "int128" => Int128,
            "BitInt" => BitInt,
            "signed" => Signed,
            "unsigned" => Unsigned,
            "Complex" | "complex" => Complex,
            "Decimal32" => Decimal(Opaque::Decimal32),
            "Decimal64" => Decimal(Opaque::Decimal64),
            "Decimal128" => Decimal(Opaque::Decimal128),
            "struct" => Struct,
            "union" => Union,
            "enum" => Enum,
            "typeof" => Typeof,
            "typeof_unqual" => TypeofUnqual,
            "auto_type" => AutoType,
            "const" => Qualifier(Qualifiers::CONST),
            "volatile" => Qualifier(Qualifiers::VOLATILE),
            "restrict" => Qualifier(Qualifiers::RESTRICT),
            "Atomic" => Qualifier(Qualifiers::ATOMIC),
            "typedef" => Typedef,
            "constexpr" => Constexpr,
            "auto" => Auto,
            "static" => Static,
            "extern" | "register" | "inline" | "Noreturn" => Linkage,
            "thread" | "Thread_local" | "thread_local" => Linkage,
            "Alignas" | "alignas" => Alignas,
            "attribute" => Attribute,
            "extension" => Extension,
            "asm" => Asm,
            "Static_assert" | "static_assert" => StaticAssert,
            "sizeof" => Sizeof,
            "alignof" if spelling.starts_with('_') => GnuAlignof,
            "Alignof" | "alignof" => Alignof,
            "Generic" => Generic,
            "default" => Default,
            "real" => Real,
            "imag" => Imaginary,
            "true" => True,
            "false" => False,
            "nullptr" => Nullptr,
            _ => return Self::Other,
        })
    }
}
