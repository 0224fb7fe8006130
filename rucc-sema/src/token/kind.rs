//! What a token is to the grammar.

use rucc_compiler::LanguageRules;
use rucc_lex::{CStandard, Dialect, Location, Punctuator, Symbol, Token, TokenKind};
use rucc_target::Arch;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub(crate) kind: Kind,
    pub(crate) symbol: Symbol,
    pub(crate) location: Location,
}

const _: () = assert!(size_of::<Lexeme>() == 12);

/// The spellings of a keyword, such as `asm` and `__asm__`, are one kind. The order makes ranges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[rustfmt::skip]
pub(crate) enum Kind {
    Name,

    // Type specifiers.
    Void, Bool, Char, Short, Int, Long, Float, Double, Signed, Unsigned, Complex, Int128, BitInt, SizedFloat,
    Decimal, FixedPoint, Struct, Union, Enum, Typeof, TypeofUnqual, AutoType,
    // What else can be in a type name.
    Const, Volatile, Restrict, Atomic, SegFs, SegGs, Flash, Attribute,
    // What only a declaration can have.
    Alignas, Typedef, Extern, Static, Auto, Register, ThreadLocal, GnuThread, Constexpr, Inline, Noreturn,

    If, Else, While, Do, For, Switch, Case, DefaultLabel, Goto, Continue, Break, Return, Asm, LocalLabel,
    StaticAssert, Extension, Sizeof, Alignof, GnuAlignof, Generic, RealPart, ImaginaryPart, True, False, Nullptr,
    FunctionName, Offsetof, VaArg, TypesCompatible, ChooseExpr, HasAttribute, ConvertVector, Reserved,

    Number, Character, Text,
    /// Stands for the inside of a macro that has been evaluated already. The symbol names the macro.
    Folded,

    LeftParen, RightParen, LeftBracket, RightBracket, LeftBrace, RightBrace, Comma, Semicolon, Colon, ColonColon,
    Question, Dot, Arrow, Ellipsis, Tilde, Bang, PlusPlus, MinusMinus,
    Star, Slash, Percent, Plus, Minus, LessLess, GreaterGreater, Less, Greater, LessEqual, GreaterEqual,
    EqualEqual, BangEqual, Amp, Caret, Pipe, AmpAmp, PipePipe,
    Equal, StarEqual, SlashEqual, PercentEqual, PlusEqual, MinusEqual, LessLessEqual, GreaterGreaterEqual,
    AmpEqual, CaretEqual, PipeEqual,

    /// A character that is no token of C.
    Stray,
    End,
}

/// What decides which names are keywords.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vocabulary {
    pub(super) dialect: Dialect,
    pub(super) arch: Arch,
    pub(super) rules: LanguageRules,
}

impl Kind {
    pub(crate) fn is_type_specifier(self) -> bool {
        (Self::Void..=Self::AutoType).contains(&self)
    }

    #[inline]
    pub(crate) fn starts_type_name(self) -> bool {
        (Self::Void..=Self::Attribute).contains(&self)
    }

    #[inline]
    pub(crate) fn is_specifier(self) -> bool {
        (Self::Void..=Self::Noreturn).contains(&self)
    }

    /// Whether it is spelled as an identifier is.
    pub(crate) fn is_word(self) -> bool {
        self <= Self::Reserved
    }

    #[inline]
    pub(crate) fn is_assignment(self) -> bool {
        (Self::Equal..=Self::PipeEqual).contains(&self)
    }

    /// How it changes the number of open brackets.
    #[inline]
    pub(crate) fn nesting(self) -> isize {
        match self {
            Self::LeftParen | Self::LeftBracket | Self::LeftBrace => 1,
            Self::RightParen | Self::RightBracket | Self::RightBrace => -1,
            _ => 0,
        }
    }

    /// `None` for a comment.
    pub(super) fn of(token: Token, spelling: &[u8], vocabulary: &Vocabulary) -> Option<Self> {
        Some(match token.kind {
            TokenKind::Identifier => Self::of_word(spelling, vocabulary),
            TokenKind::Number => Self::Number,
            TokenKind::Character => Self::Character,
            TokenKind::String => Self::Text,
            TokenKind::Comment => return None,
            _ => token.punctuator().map_or(Self::Stray, Self::of_punctuator),
        })
    }

    fn of_punctuator(punctuator: Punctuator) -> Self {
        macro_rules! same {
            ($($name:ident)*) => {
                match punctuator {
                    $(Punctuator::$name => Self::$name,)*
                    _ => Self::Stray,
                }
            };
        }
        same! {
            LeftParen RightParen LeftBracket RightBracket LeftBrace RightBrace Comma Semicolon Colon ColonColon
            Question Dot Arrow Ellipsis Tilde Bang PlusPlus MinusMinus Star Slash Percent Plus Minus LessLess
            GreaterGreater Less Greater LessEqual GreaterEqual EqualEqual BangEqual Amp Caret Pipe AmpAmp PipePipe
            Equal StarEqual SlashEqual PercentEqual PlusEqual MinusEqual LessLessEqual GreaterGreaterEqual
            AmpEqual CaretEqual PipeEqual
        }
    }

    fn of_word(spelling: &[u8], &Vocabulary { dialect, arch, rules }: &Vocabulary) -> Self {
        use Kind::*;
        match spelling {
            b"__func__" | b"__FUNCTION__" | b"__PRETTY_FUNCTION__" => return FunctionName,
            b"__builtin_offsetof" => return Offsetof,
            b"__builtin_va_arg" => return VaArg,
            b"__builtin_types_compatible_p" => return TypesCompatible,
            b"__builtin_choose_expr" => return ChooseExpr,
            b"__builtin_has_attribute" => return HasAttribute,
            b"__builtin_convertvector" => return ConvertVector,
            b"__int128__" => return Int128,
            b"__seg_fs" if arch.is_x86() && dialect.gnu => return SegFs,
            b"__seg_gs" if arch.is_x86() && dialect.gnu => return SegGs,
            b"__flash" if arch == Arch::Avr && dialect.gnu => return Flash,
            b"_Fract" | b"_Accum" | b"_Sat" if dialect.gnu => return FixedPoint,
            b"asm" | b"typeof" | b"inline" if rules.contains(LanguageRules::NO_GNU_KEYWORDS) => {
                if spelling != b"inline" || !dialect.is_c_since(CStandard::C99) {
                    return Name;
                }
            }
            [b'_' | b'a'..=b'w', ..] if spelling.len() <= 17 && dialect.is_keyword(spelling) => {}
            _ => return Name,
        }
        let spelling = str::from_utf8(spelling).unwrap_or_default();
        match spelling.trim_matches('_') {
            "void" => Void,
            "Bool" | "bool" => Bool,
            "char" => Char,
            "short" => Short,
            "int" => Int,
            "long" => Long,
            "float" => Float,
            "double" => Double,
            "signed" => Signed,
            "unsigned" => Unsigned,
            "Complex" | "complex" => Complex,
            "int128" => Int128,
            "BitInt" => BitInt,
            "struct" => Struct,
            "union" => Union,
            "enum" => Enum,
            "typeof" => Typeof,
            "typeof_unqual" => TypeofUnqual,
            "auto_type" => AutoType,
            "const" => Const,
            "volatile" => Volatile,
            "restrict" => Restrict,
            "Atomic" => Atomic,
            "attribute" => Attribute,
            "Alignas" | "alignas" => Alignas,
            "typedef" => Typedef,
            "extern" => Extern,
            "static" => Static,
            "auto" => Auto,
            "register" => Register,
            "Thread_local" | "thread_local" => ThreadLocal,
            "thread" => GnuThread,
            "constexpr" => Constexpr,
            "inline" => Inline,
            "Noreturn" => Noreturn,
            "if" => If,
            "else" => Else,
            "while" => While,
            "do" => Do,
            "for" => For,
            "switch" => Switch,
            "case" => Case,
            "default" => DefaultLabel,
            "goto" => Goto,
            "continue" => Continue,
            "break" => Break,
            "return" => Return,
            "asm" => Asm,
            "label" => LocalLabel,
            "Static_assert" | "static_assert" => StaticAssert,
            "extension" => Extension,
            "sizeof" => Sizeof,
            "alignof" if spelling.starts_with('_') => GnuAlignof,
            "Alignof" | "alignof" => Alignof,
            "Generic" => Generic,
            "real" => RealPart,
            "imag" => ImaginaryPart,
            "true" => True,
            "false" => False,
            "nullptr" => Nullptr,
            word if word.starts_with("Float") => SizedFloat,
            word if word.starts_with("Decimal") => Decimal,
            _ => Reserved,
        }
    }
}
