//! The lexical features that differ between dialects.

use crate::behaviour::TextBehaviour;
use crate::dialect::{CStandard as C, CxxStandard as Cxx, Dialect};

rucc_base::flag_set! {
    with bitflags;
    /// Which lexical features are on. A [`Dialect`] gives the defaults, and flags such as
    /// `-trigraphs` change single ones.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub struct Syntax: u32 {
        /// `??/` and the other trigraphs.
        const TRIGRAPHS = 1;
        /// `<:` and the other digraphs.
        const DIGRAPHS = 1 << 1;
        /// `//` starts a comment everywhere. Without this it still does in ordinary text, with a remark.
        const LINE_COMMENTS = 1 << 2;
        /// `$` in identifiers.
        const DOLLARS = 1 << 3;
        /// UTF-8 and universal character names in identifiers.
        const EXTENDED_IDENTIFIERS = 1 << 4;
        /// An identifier starts with a character that Unicode allows there, not one that C11 does.
        const XID_START = 1 << 5;
        /// `p+` and `p-` continue a number.
        const BINARY_EXPONENTS = 1 << 6;
        /// `'` between the digits of a number.
        const DIGIT_SEPARATORS = 1 << 7;
        /// The prefixes `u` and `U`, and `u8` on strings.
        const UNICODE_LITERALS = 1 << 8;
        /// The prefix `u8` on character constants.
        const UTF8_CHARACTERS = 1 << 9;
        /// `R"(...)"`.
        const RAW_STRINGS = 1 << 10;
        /// An identifier right after a literal is part of it.
        const USER_SUFFIXES = 1 << 11;
        /// `::`.
        const SCOPE = 1 << 12;
        /// `<=>`.
        const SPACESHIP = 1 << 13;
        /// C++'s `.*` and `->*`, and its rule that any extended character joins an identifier.
        const CXX = 1 << 14;
        /// An unmatched quote draws no remark, as in assembly.
        const LONE_QUOTES = 1 << 15;
        /// Backslashes never join lines, as in text that is already preprocessed.
        const NO_SPLICES = 1 << 16;
        /// Comments outside directives are tokens.
        const KEEP_COMMENTS = 1 << 17;
        /// Comments inside directives are tokens.
        const KEEP_DIRECTIVE_COMMENTS = 1 << 18;
        /// Extensions that are on draw a remark: `$`, `//`, and form feeds in directives.
        const PEDANTIC = 1 << 19;
        /// `\u{...}` in identifiers.
        const DELIMITED_NAMES = 1 << 20;
        /// A raw string in a directive may span lines.
        const LONG_RAW_STRINGS_IN_DIRECTIVES = 1 << 21;
        /// `p+` continues a hexadecimal number even without [`Self::BINARY_EXPONENTS`], and `$` none.
        const SIGN_AFTER_ANY_HEXADECIMAL_P = 1 << 22;
        /// `#@` in a macro, and `e+` does not continue a hexadecimal number.
        const MICROSOFT = 1 << 23;
        /// `L#x` and `, __VA_ARGS__` in a macro are as Microsoft's compiler has them.
        const MSVC_MACROS = 1 << 24;
        /// `__VA_OPT__` is a name like any other.
        const NO_VA_OPT = 1 << 25;
        /// `-dM` shows `#` and `##` with the spaces that they were written with.
        const OPERATORS_AS_WRITTEN = 1 << 26;
    }
}

impl Syntax {
    /// The features that its compiler gives `dialect`.
    pub fn of(dialect: &Dialect) -> Self {
        if dialect.is_assembler() {
            return Self::LINE_COMMENTS | Self::BINARY_EXPONENTS | Self::LONE_QUOTES;
        }
        let (gnu, cxx, has) = (dialect.gnu, dialect.is_cxx(), |it| dialect.has(it));
        let is_c23 = has(TextBehaviour::FinalC23) && dialect.is_c_since(C::C23);
        let is_lenient = gnu || has(TextBehaviour::LaterTokensInAllEditions);
        let signs_follow_p = has(TextBehaviour::SignsFollowAnyHexadecimalP);
        let gnu99 = gnu && dialect.is_c_since(C::C99);
        let no_trigraphs =
            dialect.is_cxx_since(Cxx::Cxx17) || is_c23 || has(TextBehaviour::MsvcQuirks);
        let features = [
            (Self::TRIGRAPHS, !gnu && !no_trigraphs),
            (Self::DIGRAPHS, gnu || dialect.is_since(C::C94, Cxx::Cxx98)),
            (Self::LINE_COMMENTS, is_lenient || dialect.is_since(C::C99, Cxx::Cxx98)),
            (Self::DOLLARS, true),
            (Self::EXTENDED_IDENTIFIERS, dialect.is_since(C::C99, Cxx::Cxx98)),
            (Self::XID_START, cxx || is_c23),
            (
                Self::BINARY_EXPONENTS,
                dialect.is_c_since(C::C99)
                    || !signs_follow_p && (gnu || dialect.is_cxx_since(Cxx::Cxx17)),
            ),
            (Self::SIGN_AFTER_ANY_HEXADECIMAL_P, signs_follow_p),
            (Self::OPERATORS_AS_WRITTEN, has(TextBehaviour::ShowsOperatorsAsWritten)),
            (Self::MICROSOFT, has(TextBehaviour::MicrosoftText)),
            (Self::MSVC_MACROS, has(TextBehaviour::MsvcQuirks)),
            (Self::NO_VA_OPT, !has(TextBehaviour::VaOpt)),
            (Self::DIGIT_SEPARATORS, dialect.is_since(C::C23, Cxx::Cxx14)),
            (Self::UNICODE_LITERALS, gnu99 || dialect.is_since(C::C11, Cxx::Cxx11)),
            (Self::UTF8_CHARACTERS, dialect.is_since(C::C23, Cxx::Cxx17)),
            (Self::RAW_STRINGS, gnu99 || dialect.is_cxx_since(Cxx::Cxx11)),
            (Self::USER_SUFFIXES, dialect.is_cxx_since(Cxx::Cxx11)),
            (Self::SCOPE, is_lenient || dialect.is_since(C::C23, Cxx::Cxx98)),
            (Self::SPACESHIP, dialect.is_cxx_since(Cxx::Cxx20)),
            (Self::CXX, cxx),
            (Self::LONG_RAW_STRINGS_IN_DIRECTIVES, has(TextBehaviour::LongRawStringsInDirectives)),
            (
                Self::DELIMITED_NAMES,
                has(TextBehaviour::DelimitedEscapes)
                    && (is_lenient || dialect.is_since(C::C2y, Cxx::Cxx23)),
            ),
        ];
        let mut syntax = Self::empty();
        for &(feature, is_on) in &features {
            syntax.set(feature, is_on);
        }
        syntax
    }
}
