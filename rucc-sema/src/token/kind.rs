//! What a token is to the grammar.

use rucc_lex::{Location, Punctuator, Symbol};

#[derive(Clone, Copy)]
pub(crate) struct Lexeme {
    pub(crate) kind: Kind,
    pub(crate) symbol: Symbol,
    pub(crate) location: Location,
}

const _: () = assert!(size_of::<Lexeme>() == 12);

/// The spellings of a keyword, such as `asm` and `__asm__`, are one kind. The order makes ranges.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
pub(crate) enum Kind {
    Name,

    // Type specifiers. An exotic one, such as `_Fract`, is not supported.
    Void, Bool, Char, Short, Int, Long, Float, Double, Signed, Unsigned, Complex, Int128, BitInt, SizedFloat,
    Decimal, Exotic, Int64, VectorWord, Struct, Union, Enum, Typeof, TypeofUnqual, AutoType,
    // What else can be in a type name. Words such as `__cdecl` and `_Nullable` are attributes too.
    Const, Volatile, Restrict, Atomic, SegFs, SegGs, Flash, Memx, Unaligned, Attribute,
    // What only a declaration can have.
    Alignas, Typedef, Extern, Static, Auto, Register, ThreadLocal, GnuThread, Constexpr, Inline, Noreturn,

    If, Else, While, Do, For, Switch, Case, DefaultLabel, Goto, Continue, Break, Return, Asm, LocalLabel,
    StaticAssert, Extension, Sizeof, Alignof, GnuAlignof, Generic, RealPart, ImaginaryPart, True, False, Nullptr,
    FunctionName, Offsetof, VaArg, TypesCompatible, ChooseExpr, HasAttribute, ConvertVector,
    Try, Except, Finally, Leave, BitCast, Available, Countof, Noop, Reserved,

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

    pub(super) fn of_punctuator(punctuator: Punctuator) -> Self {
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
}
