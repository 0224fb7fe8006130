//! Which words are keywords.

use rucc_compiler::LanguageRules;
use rucc_lex::{Behaviour, CStandard, Dialect, Symbols, Token, TokenKind};
use rucc_pp::Options;
use rucc_target::Arch;

use super::kind::Kind::{self, *};
use super::kind::Lexeme;

/// What decides which names are keywords.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vocabulary {
    dialect: Dialect,
    arch: Arch,
    rules: LanguageRules,
}

impl Vocabulary {
    pub(super) fn new(options: &Options) -> Self {
        let rules = options.flags.language_rules(&options.dialect);
        Self { dialect: options.dialect, arch: options.target.arch, rules }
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

    /// To clang on POWER and IBM Z, `vector` is a keyword before a type, and `bool` and `pixel` are after it.
    pub(super) fn mark_altivec(&self, tokens: &mut [Lexeme], symbols: &Symbols) {
        if !self.has_altivec() {
            return;
        }
        for at in 1..tokens.len() {
            let [first, second] = [at - 1, at].map(|it| symbols.spelling(tokens[it].symbol));
            if !matches!(first, b"vector" | b"__vector") {
                continue;
            } else if matches!(second, b"bool" | b"_Bool" | b"pixel") {
                tokens[at].kind = AltiVec;
            }
            if (Void..=AltiVec).contains(&tokens[at].kind) {
                tokens[at - 1].kind = AltiVec;
            }
        }
    }

    fn has_altivec(&self) -> bool {
        self.dialect.has(Behaviour::ClangKeywords)
            && matches!(self.arch, Arch::PowerPc | Arch::PowerPc64 | Arch::S390x)
    }

    /// The kind of a word that clang takes otherwise than gcc.
    fn clang_word(&self, spelling: &[u8]) -> Option<Kind> {
        let is_c23 = self.dialect.is_c_since(CStandard::C23);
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
            | b"__funcref" => Attribute,
            b"__declspec" if self.rules.contains(LanguageRules::DECLSPEC) => Attribute,
            b"_Float32"
            | b"_Float64"
            | b"_Float128"
            | b"_Float32x"
            | b"_Float64x"
            | b"_Float128x"
            | b"__builtin_has_attribute"
            | b"__int128__"
            | b"__null"
            | b"__seg_fs"
            | b"__seg_gs"
            | b"__flash"
            | b"_Fract"
            | b"_Accum"
            | b"_Sat" => Name,
            b"__float128" | b"__ibm128" => SizedFloat,
            b"_BitInt" | b"_ExtInt" => BitInt,
            b"__typeof_unqual" | b"__typeof_unqual__" => TypeofUnqual,
            b"__private_extern__" => Extern,
            b"__builtin_bit_cast" => BitCast,
            b"__builtin_available" => Available,
            b"_Countof" | b"__builtin_vectorelements" => Countof,
            b"vec_step" if self.has_altivec() => Countof,
            b"__vector" | b"__bool" | b"__pixel" if self.has_altivec() => AltiVec,
            b"__objc_yes" => True,
            b"__objc_no" => False,
            b"bool" if is_c23 => Bool,
            b"true" if is_c23 => True,
            b"false" if is_c23 => False,
            b"alignas" if is_c23 => Alignas,
            b"alignof" if is_c23 => Alignof,
            b"constexpr" if is_c23 => Constexpr,
            b"nullptr" if is_c23 => Nullptr,
            b"static_assert" if is_c23 => StaticAssert,
            b"thread_local" if is_c23 => ThreadLocal,
            b"typeof" if is_c23 => Typeof,
            b"typeof_unqual" if is_c23 => TypeofUnqual,
            _ if self.dialect.has(Behaviour::MicrosoftKeywords) => return microsoft_word(spelling),
            _ => return None,
        })
    }

    fn word(&self, spelling: &[u8]) -> Kind {
        let Self { dialect, arch, rules } = *self;
        if dialect.has(Behaviour::ClangKeywords)
            && let Some(kind) = self.clang_word(spelling)
        {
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
            b"__seg_fs" if arch.is_x86() && dialect.gnu => return SegFs,
            b"__seg_gs" if arch.is_x86() && dialect.gnu => return SegGs,
            b"__flash" if arch == Arch::Avr && dialect.gnu => return Flash,
            b"_Fract" | b"_Accum" | b"_Sat" if dialect.gnu => return Exotic,
            b"__memx"
                if arch == Arch::Avr && dialect.gnu && !dialect.has(Behaviour::ClangKeywords) =>
            {
                return Memx;
            }
            [b'_', b'_', b'f', b'l', b'a', b's', b'h', b'1'..=b'5']
                if arch == Arch::Avr && !dialect.has(Behaviour::ClangKeywords) =>
            {
                return Exotic;
            }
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

fn microsoft_word(spelling: &[u8]) -> Option<Kind> {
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
