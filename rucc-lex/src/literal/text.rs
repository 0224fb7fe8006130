//! Character constants and string literals.
//!
//! The prefix picks an element type, and the body becomes elements of it. Adjacent strings agree on
//! a prefix first and are then decoded one by one, so `"\xff" L"a"` is wide throughout and
//! `"\x1" "2"` has two elements.

use super::decoded::Decoded;
use super::error::Error;
use super::escape::{Encoder, Translation};
use super::integer_type::IntegerType;
use super::remark::Remark;
use crate::behaviour::TextBehaviour;
use crate::dialect::{CStandard, CxxStandard, Dialect};
use rucc_target::{IntRank, Target};
use std::fmt;

/// The prefix of a character constant or a string literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// No prefix.
    Plain,
    /// `u8`.
    Utf8,
    /// `u`.
    Utf16,
    /// `U`.
    Utf32,
    /// `L`.
    Wide,
}

impl Encoding {
    fn translation(self, target: &Target) -> Result<Translation, Error> {
        Ok(match (self, target.charsets.narrow(), target.charsets.wide()) {
            (Self::Plain, Some(charset), _) => Translation::Narrow(charset),
            (Self::Wide, _, Some((width, _))) if width != target.wchar_width => {
                return Err(Error::WideCharsetDiffers);
            }
            (Self::Wide, _, Some((_, order))) if order != target.byte_order => Translation::Swapped,
            _ => Translation::None,
        })
    }

    /// The type of a string's elements.
    fn element_type(self, dialect: &Dialect, target: &Target) -> IntegerType {
        use IntegerType::*;
        match self {
            Self::Utf8 if dialect.is_cxx_since(CxxStandard::Cxx20) => Char8,
            Self::Utf8
                if dialect.is_c_since(CStandard::C23) && dialect.has(TextBehaviour::FinalC23) =>
            {
                Standard(IntRank::Char.unsigned())
            }
            Self::Plain | Self::Utf8 => Char,
            Self::Utf16 if dialect.is_cxx() => Char16,
            Self::Utf32 if dialect.is_cxx() => Char32,
            Self::Wide if dialect.is_cxx() => WChar,
            Self::Utf16 => Standard(target.char16_type()),
            Self::Utf32 => Standard(target.char32_type()),
            Self::Wide => Standard(target.wchar_type()),
        }
    }
}

/// The parts of one token.
struct Quoted<'a> {
    encoding: Encoding,
    is_raw: bool,
    body: &'a [u8],
    user_suffix: Option<&'a [u8]>,
}

impl<'a> Quoted<'a> {
    fn split(spelling: &'a [u8], quote: u8) -> Option<Self> {
        let (encoding, rest) = match spelling {
            [b'u', b'8', rest @ ..] => (Encoding::Utf8, rest),
            [b'u', rest @ ..] => (Encoding::Utf16, rest),
            [b'U', rest @ ..] => (Encoding::Utf32, rest),
            [b'L', rest @ ..] => (Encoding::Wide, rest),
            rest => (Encoding::Plain, rest),
        };
        let is_raw = rest.starts_with(b"R\"");
        let rest = rest[usize::from(is_raw)..].strip_prefix(&[quote])?;
        let end = rest.iter().rposition(|&byte| byte == quote)?;
        let (mut body, suffix) = (&rest[..end], &rest[end + 1..]);
        if is_raw {
            let (delimiter, inside) = body.split_at(body.iter().position(|&byte| byte == b'(')?);
            body = inside[1..].strip_suffix(delimiter)?.strip_suffix(b")")?;
        }
        Some(Self { encoding, is_raw, body, user_suffix: (!suffix.is_empty()).then_some(suffix) })
    }
}

/// A character constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Character {
    /// The value.
    pub value: i64,
    /// The type.
    pub ty: IntegerType,
    /// Whether `#if` takes the constant as `uintmax_t`. gcc does so for `'a'` where `char` is
    /// unsigned, although its type in C is `int`.
    pub is_unsigned_in_condition: bool,
}

/// Decodes a character constant.
///
/// # Errors
/// If it is empty, has a malformed escape, or is too long where the language forbids that.
pub fn character<'a>(
    spelling: &'a [u8],
    dialect: &Dialect,
    target: &Target,
) -> Result<Decoded<'a, Character>, Error> {
    let Quoted { encoding, body, user_suffix, .. } =
        Quoted::split(spelling, b'\'').ok_or(Error::NotALiteral)?;
    let int = IntegerType::Standard(IntRank::Int.signed());
    let element = encoding.element_type(dialect, target);
    let mut encoder =
        Encoder::new(dialect, element.format(target).bits(), encoding.translation(target)?);
    encoder.push_escaped(body)?;
    let (elements, mut remarks) = encoder.finish();
    let &last = elements.last().ok_or(Error::EmptyCharacter)?;

    // `read_as` is the type whose width and sign give the bits their value.
    let (bits, read_as, ty) = match (encoding, elements.len()) {
        (Encoding::Plain, 1) => (last, element, if dialect.is_cxx() { element } else { int }),
        (Encoding::Plain, _)
            if !body.is_ascii() && dialect.has(TextBehaviour::RefusesTruncatedLiterals) =>
        {
            return Err(Error::CharacterTooLong);
        }
        (Encoding::Plain, count) => {
            let fits = count <= target.int.size as usize;
            remarks.push(if fits { Remark::MultiCharacter } else { Remark::CharacterTooLong });
            (elements.iter().fold(0, |bits, byte| bits << 8 | byte), int, int)
        }
        (Encoding::Utf8, 1) if !dialect.is_cxx() => {
            let byte = IntegerType::Standard(IntRank::Char.unsigned());
            (last, byte, byte)
        }
        // The preprocessor of gcc 12 gives `char8_t` the sign of `char`.
        (Encoding::Utf8, 1) if !dialect.has(TextBehaviour::Cxx23Characters) => {
            (last, IntegerType::Char, element)
        }
        (_, 1) => (last, element, element),
        _ if must_be_one_element(encoding, dialect) => return Err(Error::CharacterTooLong),
        _ => {
            remarks.push(Remark::CharacterTooLong);
            (last, element, element)
        }
    };
    let format = read_as.format(target);
    let top = u64::from(bits) << (64 - format.bits());
    let value = match format.is_signed() {
        true => top as i64 >> (64 - format.bits()),
        false => (top >> (64 - format.bits())) as i64,
    };
    let value = Character { value, ty, is_unsigned_in_condition: !format.is_signed() };
    Ok(Decoded { value, user_suffix, remarks })
}

fn must_be_one_element(encoding: Encoding, dialect: &Dialect) -> bool {
    match encoding {
        Encoding::Plain => false,
        Encoding::Utf8 => true,
        _ if dialect.has(TextBehaviour::RefusesTruncatedLiterals) => true,
        Encoding::Utf16 | Encoding::Utf32 => dialect.is_cxx(),
        Encoding::Wide => {
            dialect.is_cxx_since(CxxStandard::Cxx23) && dialect.has(TextBehaviour::Cxx23Characters)
        }
    }
}

/// A string literal, or several joined. Its [`Display`](fmt::Display) is its text, with U+FFFD for
/// elements that spell no character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StringLiteral {
    encoding: Encoding,
    element_type: IntegerType,
    element_width: u32,
    translation: Translation,
    elements: Vec<u32>,
}

impl StringLiteral {
    /// The prefix.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The type of each element.
    pub fn element_type(&self) -> IntegerType {
        self.element_type
    }

    /// The bits of each element, without the terminator.
    pub fn elements(&self) -> &[u32] {
        &self.elements
    }

    /// The contents of a narrow string, without the terminator. `None` for a wide one.
    pub fn narrow_bytes(&self) -> Option<Vec<u8>> {
        (self.element_width == 8)
            .then(|| self.elements.iter().map(|&element| element as u8).collect())
    }

    /// Its text for people. Without `-fexec-charset`, a narrow string keeps any bytes that are not UTF-8.
    pub fn text(&self) -> Vec<u8> {
        self.narrow_bytes()
            .filter(|_| self.translation == Translation::None)
            .unwrap_or_else(|| self.to_string().into())
    }
}

impl fmt::Display for StringLiteral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_swapped = self.translation == Translation::Swapped;
        let elements = self
            .elements
            .iter()
            .map(|&it| if is_swapped { it.swap_bytes() >> (32 - self.element_width) } else { it });
        f.pad(&match self.narrow_bytes() {
            Some(bytes) => match self.translation {
                Translation::Narrow(charset) => charset.decode_lossily(&bytes).into_owned(),
                _ => String::from_utf8_lossy(&bytes).into_owned(),
            },
            None if self.element_width == 16 => {
                String::from_utf16_lossy(&elements.map(|unit| unit as u16).collect::<Vec<_>>())
            }
            None => elements
                .map(|code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        })
    }
}

/// Decodes and joins adjacent string literals.
///
/// # Errors
/// If one has a malformed escape, or their prefixes or suffixes differ.
pub fn string<'a, S: AsRef<[u8]>>(
    spellings: &'a [S],
    dialect: &Dialect,
    target: &Target,
) -> Result<Decoded<'a, StringLiteral>, Error> {
    joined(spellings, dialect, target, |encoding| encoding.translation(target))
}

/// The same for a string that the compiler itself reads, as in `asm`, so that `-fexec-charset` has no say.
pub fn untranslated_string<'a, S: AsRef<[u8]>>(
    spellings: &'a [S],
    dialect: &Dialect,
    target: &Target,
) -> Result<Decoded<'a, StringLiteral>, Error> {
    joined(spellings, dialect, target, |_| Ok(Translation::None))
}

fn joined<'a, S: AsRef<[u8]>>(
    spellings: &'a [S],
    dialect: &Dialect,
    target: &Target,
    translation: impl Fn(Encoding) -> Result<Translation, Error>,
) -> Result<Decoded<'a, StringLiteral>, Error> {
    let pieces =
        spellings.iter().map(|it| Quoted::split(it.as_ref(), b'"').ok_or(Error::NotALiteral));
    let (mut encoding, mut user_suffix) = (Encoding::Plain, None);
    for piece in pieces.clone() {
        let piece = piece?;
        if encoding == Encoding::Plain {
            encoding = piece.encoding;
        } else if piece.encoding != Encoding::Plain && piece.encoding != encoding {
            return Err(Error::MixedEncodings);
        }
        if piece.user_suffix.is_some_and(|suffix| *user_suffix.get_or_insert(suffix) != suffix) {
            return Err(Error::MixedUserSuffixes);
        }
    }

    let element_type = encoding.element_type(dialect, target);
    let element_width = element_type.format(target).bits();
    let translation = translation(encoding)?;
    let mut encoder = Encoder::new(dialect, element_width, translation);
    for piece in pieces {
        match piece? {
            Quoted { is_raw: true, body, .. } => encoder.push_raw(body)?,
            Quoted { body, .. } => encoder.push_escaped(body)?,
        }
    }
    let (elements, remarks) = encoder.finish();
    Ok(Decoded {
        value: StringLiteral { encoding, element_type, element_width, translation, elements },
        user_suffix,
        remarks,
    })
}
