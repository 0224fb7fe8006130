//! Which identifiers are keywords in each dialect. A preprocessor has none; its consumers do.

use crate::behaviour::TextBehaviour;
use crate::dialect::{CStandard as C, CxxStandard as Cxx, Dialect};

impl Dialect {
    /// Whether gcc reserves `name` in this dialect. Its built-in functions are not counted.
    ///
    /// ```
    /// use rucc_lex::{Dialect, GccVersion};
    ///
    /// let dialect = |name| Dialect::from_std(name, GccVersion::default()).unwrap();
    /// assert!(dialect("gnu89").is_keyword(b"inline"));
    /// assert!(!dialect("c89").is_keyword(b"inline"));
    /// assert!(!dialect("c++20").is_keyword(b"restrict"));
    /// ```
    pub fn is_keyword(&self, name: &[u8]) -> bool {
        let Some(name) = str::from_utf8(name).ok().filter(|_| !self.is_assembler()) else {
            return false;
        };
        let is_cxx = self.is_cxx();
        let is_c23 = self.has(TextBehaviour::FinalC23) && self.is_c_since(C::C23);
        match name {
            "auto" | "break" | "case" | "char" | "const" | "continue" | "default" | "do"
            | "double" | "else" | "enum" | "extern" | "float" | "for" | "goto" | "if" | "int"
            | "long" | "register" | "return" | "short" | "signed" | "sizeof" | "static"
            | "struct" | "switch" | "typedef" | "union" | "unsigned" | "void" | "volatile"
            | "while" | "_Complex" => true,
            "__alignof" | "__alignof__" | "__asm" | "__asm__" | "__attribute" | "__attribute__"
            | "__complex" | "__complex__" | "__const" | "__const__" | "__extension__"
            | "__imag" | "__imag__" | "__inline" | "__inline__" | "__int128" | "__label__"
            | "__null" | "__real" | "__real__" | "__restrict" | "__restrict__" | "__signed"
            | "__signed__" | "__thread" | "__typeof" | "__typeof__" | "__volatile"
            | "__volatile__" => true,

            "asm" => self.gnu || is_cxx,
            "inline" => self.gnu || self.is_since(C::C99, Cxx::Cxx98),
            "typeof" => self.gnu || is_c23,
            "bool" | "false" | "true" => is_cxx || is_c23,
            "alignas" | "alignof" | "constexpr" | "nullptr" | "static_assert" | "thread_local" => {
                is_c23 || self.is_cxx_since(Cxx::Cxx11)
            }
            "_Float16" => !is_cxx || self.has(TextBehaviour::SizedFloatsInCxx),
            "_Float32" | "_Float64" | "_Float128" | "_Float32x" | "_Float64x" | "_Float128x" => {
                self.has(TextBehaviour::ExtendedFloatSuffixes)
                    && (!is_cxx || self.has(TextBehaviour::SizedFloatsInCxx))
            }

            "_Alignas" | "_Alignof" | "_Atomic" | "_Bool" | "_Decimal32" | "_Decimal64"
            | "_Decimal128" | "_Generic" | "_Imaginary" | "_Noreturn" | "_Static_assert"
            | "_Thread_local" | "__auto_type" => !is_cxx,
            "_BitInt" | "__typeof_unqual" | "__typeof_unqual__" => {
                !is_cxx && self.has(TextBehaviour::BitIntInAllEditions)
            }
            "restrict" => self.is_c_since(C::C99),
            "typeof_unqual" => is_c23,

            "catch" | "class" | "const_cast" | "delete" | "dynamic_cast" | "explicit"
            | "export" | "friend" | "mutable" | "namespace" | "new" | "operator" | "private"
            | "protected" | "public" | "reinterpret_cast" | "static_cast" | "template" | "this"
            | "throw" | "try" | "typeid" | "typename" | "using" | "virtual" | "wchar_t"
            | "__decltype" => is_cxx,
            "char16_t" | "char32_t" | "decltype" | "noexcept" => self.is_cxx_since(Cxx::Cxx11),
            "char8_t" | "co_await" | "co_return" | "co_yield" | "concept" | "consteval"
            | "constinit" | "requires" => self.is_cxx_since(Cxx::Cxx20),
            _ => false,
        }
    }
}
