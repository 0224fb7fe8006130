//! Why a literal has no value.

use std::fmt;

/// A literal that cannot be decoded. Its [`Display`](fmt::Display) is the message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The spelling is not a whole token of the kind that was asked for.
    NotALiteral,
    /// A digit is too large for the base, as in `08`.
    InvalidDigit {
        /// The digit.
        digit: char,
        /// 2 or 8.
        radix: u8,
    },
    /// A digit separator is not between two digits.
    MisplacedSeparator,
    /// `1.2.3`.
    TooManyPoints,
    /// `0x.p1`.
    NoDigits,
    /// `1e+`.
    EmptyExponent,
    /// `0x1.8`.
    HexFloatWithoutExponent,
    /// `0b1.1`.
    InvalidFloatPrefix,
    /// An integer constant ends in this, which is no suffix. Long text is clipped.
    InvalidIntegerSuffix(String),
    /// A floating constant ends in this, which is no suffix. Long text is clipped.
    InvalidFloatSuffix(String),
    /// The suffix asks for this type, which the target lacks.
    TypeNotOnTarget(&'static str),
    /// The suffix asks for a type that the claimed version of gcc lacks on the target.
    TypeNeedsNewerGcc {
        /// The type.
        name: &'static str,
        /// The first major version that has it.
        since: u32,
    },
    /// `1.0df`.
    DecimalFloat,
    /// `1.0k`.
    FixedPoint,
    /// A `wb` constant needs more than this many bits: `BITINT_MAXWIDTH`, or 65,535 if that is less.
    BitIntTooWide(u32),
    /// An integer or an escape is too large for its type, which clang does not cut short.
    DoesNotFit,
    /// `''`.
    EmptyCharacter,
    /// A prefixed character constant needs several elements where the language allows one.
    CharacterTooLong,
    /// `\x` has no digits.
    EmptyHexEscape,
    /// The braces of this escape, `\x`, `\o` or `\u`, are missing, empty or not closed.
    MalformedDelimitedEscape(char),
    /// `\u12`.
    IncompleteUniversalName,
    /// A universal character name is a surrogate, or a basic character where C forbids that.
    InvalidUniversalName(u32),
    /// A universal character name is above U+10FFFF.
    UniversalNameOutOfRange,
    /// `\N{...}`, which would need the names of all Unicode characters.
    NamedCharacter,
    /// A literal that is wide or is converted holds bytes that are not UTF-8, so they name no characters.
    NotUtf8,
    /// `u"a" U"b"`.
    MixedEncodings,
    /// `"a"_x "b"_y`.
    MixedUserSuffixes,
    /// The encoding of `-fexec-charset` lacks this character.
    NotInCharset(char),
    /// The elements of `-fwide-exec-charset` are not as wide as `wchar_t`.
    WideCharsetDiffers,
}

/// The start of `text`, as a message can show it.
pub(super) fn excerpt(text: &[u8]) -> String {
    const LIMIT: usize = 32;
    let mut shown = String::from_utf8_lossy(&text[..text.len().min(LIMIT)]).into_owned();
    if text.len() > LIMIT {
        shown.push_str("...");
    }
    shown
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotALiteral => "this is not a complete literal",
            Self::InvalidDigit { digit, radix } => {
                let base = if *radix == 2 { "a binary" } else { "an octal" };
                return write!(f, "invalid digit '{digit}' in {base} constant");
            }
            Self::MisplacedSeparator => "a digit separator must stand between two digits",
            Self::TooManyPoints => "the number has more than one decimal point",
            Self::DoesNotFit => "this value is too large for its type",
            Self::NoDigits => "the floating constant has no digits",
            Self::EmptyExponent => "the exponent has no digits",
            Self::HexFloatWithoutExponent => {
                "a hexadecimal floating constant needs an exponent, such as 'p0'"
            }
            Self::InvalidFloatPrefix => "a floating constant must be decimal or hexadecimal",
            Self::InvalidIntegerSuffix(suffix) => {
                return write!(
                    f,
                    "invalid suffix '{}' on an integer constant",
                    suffix.escape_debug()
                );
            }
            Self::InvalidFloatSuffix(suffix) => {
                return write!(
                    f,
                    "invalid suffix '{}' on a floating constant",
                    suffix.escape_debug()
                );
            }
            Self::TypeNotOnTarget(name) => {
                return write!(f, "the suffix asks for '{name}', which this target does not have");
            }
            Self::TypeNeedsNewerGcc { name, since } => {
                return write!(
                    f,
                    "the suffix asks for '{name}', which needs gcc {since} on this target"
                );
            }
            Self::DecimalFloat => {
                "decimal floating constants of this type are not supported on this target"
            }
            Self::FixedPoint => "fixed-point constants are not supported",
            Self::BitIntTooWide(limit) => {
                return write!(f, "a 'wb' constant is limited to {limit} bits");
            }
            Self::EmptyCharacter => "the character constant is empty",
            Self::CharacterTooLong => "the character constant does not fit in one code unit",
            Self::EmptyHexEscape => r"'\x' has no hexadecimal digits after it",
            Self::MalformedDelimitedEscape(letter) => {
                return write!(f, r"'\{letter}' needs digits between '{{' and '}}'");
            }
            Self::IncompleteUniversalName => {
                r"incomplete universal character name: '\u' takes 4 digits and '\U' takes 8"
            }
            Self::InvalidUniversalName(code) => {
                return write!(f, "U+{code:04X} cannot be written as a universal character name");
            }
            Self::UniversalNameOutOfRange => "the universal character name is above U+10FFFF",
            Self::NamedCharacter => r"'\N{name}' is not supported: write the code point with '\u'",
            Self::NotUtf8 => "the literal must be converted, and holds text that is not UTF-8",
            Self::NotInCharset(character) => {
                return write!(
                    f,
                    "the execution character set has no U+{:04X}",
                    u32::from(*character)
                );
            }
            Self::WideCharsetDiffers => {
                "a wide character set of another width than 'wchar_t' is not supported"
            }
            Self::MixedEncodings => "string literals with different prefixes cannot be joined",
            Self::MixedUserSuffixes => "string literals with different suffixes cannot be joined",
        })
    }
}

impl std::error::Error for Error {}
