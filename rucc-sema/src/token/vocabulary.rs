//! Which words are keywords.

use rucc_compiler::Behaviour::*;
use rucc_compiler::Conduct;
use rucc_lex::{CStandard, Symbols, Token, TokenKind};

use super::kind::Kind::{self, *};
use super::kind::Lexeme;

/// What decides which names are keywords.
#[derive(Clone, PartialEq)]
pub(super) struct Vocabulary(Conduct);

impl Vocabulary {
    pub(super) fn new(conduct: &Conduct) -> Self {
        Self(conduct.clone())
    }

    /// `None` for a comment.
    pub(super) fn kind(&self, token: Token, spelling: &[u8]) -> Option<Kind> {
        Some(match token.kind {
            TokenKind::Identifier => self.word(spelling),
            TokenKind::Number => Number,
            TokenKind::Character => Character,
            TokenKind::String => Text,
            TokenKind::Comment => return None,
            _ => token.punctuator().map_or(Stray, Kind::of_punctuator),
        })
    }

    /// `vector` can be a keyword before a type, and `bool` and `pixel` are after it.
    pub(super) fn mark_vector_words(&self, tokens: &mut [Lexeme], symbols: &Symbols) {
        if !self.0.does(VectorKeyword) {
            return;
        }
        for at in 1..tokens.len() {
            let [first, second] = [at - 1, at].map(|it| symbols.spelling(tokens[it].symbol));
            if !matches!(first, b"vector" | b"__vector") {
                continue;
            } else if matches!(second, b"bool" | b"_Bool" | b"pixel") {
                tokens[at].kind = VectorWord;
            }
            if (Void..=VectorWord).contains(&tokens[at].kind) {
                tokens[at - 1].kind = VectorWord;
            }
        }
    }

    /// The kind of a word on which compilers differ.
    fn disputed_word(&self, spelling: &[u8]) -> Option<Kind> {
        let does = |behaviour| self.0.does(behaviour);
        Some(match spelling {
            b"_Nullable"
            | b"_Nonnull"
            | b"_Null_unspecified"
            | b"_Nullable_result"
            | b"__cdecl"
            | b"__stdcall"
            | b"__fastcall"
            | b"__thiscall"
            | b"__vectorcall"
            | b"__regcall"
            | b"__pascal"
            | b"__module_private__"
            | b"__funcref"
                if does(AttributeKeywords) =>
            {
                Attribute
            }
            b"__declspec" if does(DeclspecKeyword) => Attribute,
            b"_Float32" | b"_Float64" | b"_Float128" | b"_Float32x" | b"_Float64x"
            | b"_Float128x"
                if does(SizedFloatsAreNames) =>
            {
                Name
            }
            b"__float128" | b"__ibm128" if does(SizedFloatsAreNames) => SizedFloat,
            b"__builtin_has_attribute" | b"__int128__" | b"__null" if !does(RareKeywords) => Name,
            b"__seg_fs" if does(SegmentSpaces) => SegFs,
            b"__seg_gs" if does(SegmentSpaces) => SegGs,
            b"__flash" if does(FlashSpaces) => Flash,
            b"__memx" if does(FlashSpaces) => Memx,
            [b'_', b'_', b'f', b'l', b'a', b's', b'h', b'1'..=b'5'] if does(FlashBanks) => Exotic,
            b"_Fract" | b"_Accum" | b"_Sat" if does(FixedPointKeywords) => Exotic,
            b"__seg_fs" | b"__seg_gs" | b"__flash" | b"_Fract" | b"_Accum" | b"_Sat" => Name,
            b"_BitInt" | b"_ExtInt" if does(SpecifierKeywordsInAllEditions) => BitInt,
            b"__typeof_unqual" | b"__typeof_unqual__" if does(SpecifierKeywordsInAllEditions) => {
                TypeofUnqual
            }
            b"__private_extern__" if does(SpecifierKeywordsInAllEditions) => Extern,
            b"__builtin_bit_cast" if does(OperatorKeywords) => BitCast,
            b"__builtin_available" if does(OperatorKeywords) => Available,
            b"_Countof" | b"__builtin_vectorelements" if does(OperatorKeywords) => Countof,
            b"__objc_yes" if does(OperatorKeywords) => True,
            b"__objc_no" if does(OperatorKeywords) => False,
            b"vec_step" if does(VectorKeyword) => Countof,
            b"__vector" | b"__bool" | b"__pixel" if does(VectorKeyword) => VectorWord,
            _ if does(C23Keywords) && c23_word(spelling).is_some() => {
                c23_word(spelling).unwrap_or(Name)
            }
            _ if does(WindowsKeywords) && windows_word(spelling).is_some() => {
                windows_word(spelling).unwrap_or(Name)
            }
            b"asm" | b"typeof" if does(PlainKeywordsAreNames) => Name,
            b"inline"
                if does(PlainKeywordsAreNames) && !self.0.dialect().is_c_since(CStandard::C99) =>
            {
                Name
            }
            _ => return None,
        })
    }

    fn word(&self, spelling: &[u8]) -> Kind {
        if !matches!(spelling, [b'_' | b'a'..=b'w' | b'L', ..]) {
            return Name;
        } else if let Some(kind) = self.disputed_word(spelling) {
            return kind;
        }
        match spelling {
            b"__func__" | b"__FUNCTION__" | b"__PRETTY_FUNCTION__" => return FunctionName,
            b"__builtin_offsetof" => return Offsetof,
            b"__builtin_va_arg" => return VaArg,
            b"__builtin_types_compatible_p" => return TypesCompatible,
            b"__builtin_choose_expr" => return ChooseExpr,
            b"__builtin_has_attribute" => return HasAttribute,
            b"__builtin_convertvector" => return ConvertVector,
            b"__int128__" => return Int128,
            _ if spelling.len() <= 17 && self.0.dialect().is_keyword(spelling) => {}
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

fn c23_word(spelling: &[u8]) -> Option<Kind> {
    Some(match spelling {
        b"bool" => Bool,
        b"true" => True,
        b"false" => False,
        b"alignas" => Alignas,
        b"alignof" => Alignof,
        b"constexpr" => Constexpr,
        b"nullptr" => Nullptr,
        b"static_assert" => StaticAssert,
        b"thread_local" => ThreadLocal,
        b"typeof" => Typeof,
        b"typeof_unqual" => TypeofUnqual,
        _ => return None,
    })
}

fn windows_word(spelling: &[u8]) -> Option<Kind> {
    Some(match spelling {
        b"__declspec" | b"_declspec" | b"_cdecl" | b"_stdcall" | b"_fastcall" | b"_thiscall"
        | b"_vectorcall" | b"__ptr32" | b"_ptr32" | b"__ptr64" | b"_ptr64" | b"__sptr"
        | b"__uptr" | b"_uptr" | b"__w64" | b"_w64" => Attribute,
        b"__int8" | b"_int8" => Char,
        b"__int16" | b"_int16" => Short,
        b"__int32" | b"_int32" => Int,
        b"__int64" | b"_int64" => Int64,
        b"__forceinline" | b"_forceinline" | b"_inline" => Inline,
        b"__unaligned" | b"_unaligned" => Unaligned,
        b"_restrict" => Restrict,
        b"_asm" => Asm,
        b"_alignof" | b"__builtin_alignof" => GnuAlignof,
        b"static_assert" => StaticAssert,
        b"__try" | b"_try" => Try,
        b"__except" | b"_except" => Except,
        b"__finally" | b"_finally" => Finally,
        b"__leave" | b"_leave" => Leave,
        b"__noop" => Noop,
        b"__FUNCSIG__" | b"__FUNCDNAME__" | b"L__FUNCTION__" | b"L__FUNCSIG__" => FunctionName,
        _ => return None,
    })
}
