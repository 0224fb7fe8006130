//! The text between quotes, as elements of an encoding.
//!
//! The text is a sequence of two kinds of piece. A character, typed or named by an escape such as
//! `\n` or `\u20ac`, is encoded and may take several elements. A value, written in octal or
//! hexadecimal, is exactly one element, whatever that does to the encoding.

use rucc_target::Charset;

use super::error::Error;
use super::remark::{Extension, Remark};
use crate::behaviour::TextBehaviour;
use crate::dialect::{CStandard, CxxStandard, Dialect};

/// How the elements of a literal differ from Unicode's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Translation {
    None,
    Narrow(Charset),
    /// Each wide element has its bytes the other way round.
    Swapped,
}

/// Collects elements of 8, 16 or 32 bits, in UTF-8, UTF-16 or UTF-32 unless they are translated.
pub(super) struct Encoder<'a> {
    dialect: &'a Dialect,
    width: u32,
    translation: Translation,
    elements: Vec<u32>,
    remarks: Vec<Remark>,
}

/// The digits of an escape.
struct Code {
    /// Modulo 2^32.
    value: u32,
    overflowed: bool,
    length: usize,
}

impl Code {
    /// Takes at most `limit` digits from the front of `text`.
    fn take(text: &mut &[u8], radix: u32, limit: usize) -> Self {
        let mut code = Self { value: 0, overflowed: false, length: 0 };
        for digit in text.iter().take(limit).map_while(|&byte| char::from(byte).to_digit(radix)) {
            let (shifted, overflowed) = code.value.overflowing_mul(radix);
            code.value = shifted | digit;
            code.overflowed |= overflowed;
            code.length += 1;
        }
        *text = &text[code.length..];
        code
    }
}

impl<'a> Encoder<'a> {
    pub(super) fn new(dialect: &'a Dialect, width: u32, translation: Translation) -> Self {
        Self { dialect, width, translation, elements: Vec::new(), remarks: Vec::new() }
    }

    pub(super) fn finish(self) -> (Vec<u32>, Vec<Remark>) {
        (self.elements, self.remarks)
    }

    /// Adds the body of a raw string. Its line ends are `\n`, however the file was saved.
    pub(super) fn push_raw(&mut self, mut text: &[u8]) -> Result<(), Error> {
        while let Some(at) = memchr::memchr(b'\r', text) {
            self.push_source(&text[..at])?;
            text = &text[at + 1..];
            if !text.starts_with(b"\n") {
                self.push_character('\n')?;
            }
        }
        self.push_source(text)
    }

    /// Adds text with escapes.
    pub(super) fn push_escaped(&mut self, mut text: &[u8]) -> Result<(), Error> {
        while let Some(at) = memchr::memchr(b'\\', text) {
            self.push_source(&text[..at])?;
            text = &text[at + 1..];
            self.push_escape(&mut text)?;
        }
        self.push_source(text)
    }

    /// A narrow literal keeps the file's bytes, even if they are not UTF-8.
    fn push_source(&mut self, text: &[u8]) -> Result<(), Error> {
        if self.width == 8 && self.translation == Translation::None {
            self.elements.extend(text.iter().copied().map(u32::from));
        } else {
            let text = str::from_utf8(text).map_err(|_| Error::NotUtf8)?;
            text.chars().try_for_each(|character| self.push_character(character))?;
        }
        Ok(())
    }

    fn push_character(&mut self, character: char) -> Result<(), Error> {
        let start = self.elements.len();
        match (self.width, self.translation) {
            (_, Translation::Narrow(charset)) => charset
                .encode(character, |bytes| {
                    for &byte in bytes {
                        self.elements.push(byte.into());
                    }
                })
                .ok_or(Error::NotInCharset(character))?,
            (8, _) => {
                for &byte in character.encode_utf8(&mut [0; 4]).as_bytes() {
                    self.elements.push(byte.into());
                }
            }
            (16, _) => {
                for &mut unit in character.encode_utf16(&mut [0; 2]) {
                    self.elements.push(unit.into());
                }
            }
            _ => self.elements.push(character.into()),
        }
        if self.translation == Translation::Swapped {
            self.elements[start..]
                .iter_mut()
                .for_each(|it| *it = it.swap_bytes() >> (32 - self.width));
        }
        Ok(())
    }

    fn push_value(&mut self, code: Code, out_of_range: Remark) -> Result<(), Error> {
        let kept = code.value & !u32::MAX.unbounded_shl(self.width);
        if code.overflowed || kept != code.value {
            if self.dialect.has(TextBehaviour::RefusesTruncatedLiterals) {
                return Err(Error::DoesNotFit);
            }
            self.remarks.push(out_of_range);
        }
        self.elements.push(kept);
        Ok(())
    }

    /// Takes one escape from `text`, which follows a backslash.
    fn push_escape(&mut self, text: &mut &[u8]) -> Result<(), Error> {
        if let [b'0'..=b'7', ..] = text {
            return self.push_value(Code::take(text, 8, 3), Remark::OctalEscapeOutOfRange);
        }
        let letter = *text.split_off_first().ok_or(Error::NotALiteral)?;
        let knows_braces = self.dialect.has(TextBehaviour::DelimitedEscapes);
        let braced = knows_braces && text.starts_with(b"{");
        match letter {
            b'x' => {
                let code = if braced {
                    self.take_braced(text, 'x', 16)?
                } else {
                    Code::take(text, 16, usize::MAX)
                };
                if code.length == 0 {
                    return Err(Error::EmptyHexEscape);
                }
                self.push_value(code, Remark::HexEscapeOutOfRange)?;
            }
            b'o' if knows_braces => {
                let code = self.take_braced(text, 'o', 8)?;
                self.push_value(code, Remark::OctalEscapeOutOfRange)?;
            }
            b'u' if braced => {
                let code = self.take_braced(text, 'u', 16)?;
                self.push_universal(code)?;
            }
            b'u' | b'U' => {
                let length = if letter == b'u' { 4 } else { 8 };
                let code = Code::take(text, 16, length);
                if code.length < length {
                    return Err(Error::IncompleteUniversalName);
                }
                self.push_universal(code)?;
            }
            b'N' if knows_braces => return Err(Error::NamedCharacter),
            _ => {
                let (byte, remark) = simple_escape(letter);
                self.remarks.extend(remark);
                self.push_source(&[byte])?;
            }
        }
        Ok(())
    }

    fn take_braced(&mut self, text: &mut &[u8], letter: char, radix: u32) -> Result<Code, Error> {
        let opened = text.split_off_first() == Some(&b'{');
        let code = Code::take(text, radix, usize::MAX);
        if !opened || code.length == 0 || text.split_off_first() != Some(&b'}') {
            return Err(Error::MalformedDelimitedEscape(letter));
        }
        if !self.dialect.is_since(CStandard::C2y, CxxStandard::Cxx23) {
            self.remarks.push(Remark::Extension(Extension::DelimitedEscape));
        }
        Ok(code)
    }

    fn push_universal(&mut self, code: Code) -> Result<(), Error> {
        if code.overflowed || code.value > char::MAX.into() {
            return Err(Error::UniversalNameOutOfRange);
        }
        let invalid = Error::InvalidUniversalName(code.value);
        let Some(character) = char::from_u32(code.value) else { return Err(invalid) };
        let dialect = self.dialect;
        if !dialect.is_since(CStandard::C99, CxxStandard::Cxx98) {
            self.remarks.push(Remark::UniversalNameInC89);
        }
        if character < '\u{a0}' && !matches!(character, '$' | '@' | '`') && !dialect.is_cxx() {
            if !dialect.has(TextBehaviour::BasicUniversalNames) {
                return Err(invalid);
            }
            if !dialect.is_c_since(CStandard::C23) {
                self.remarks.push(Remark::Extension(Extension::BasicUniversalName));
            }
        }
        self.push_character(character)
    }
}

/// The byte that a backslash and `letter` stand for.
fn simple_escape(letter: u8) -> (u8, Option<Remark>) {
    match letter {
        b'a' => (0x07, None),
        b'b' => (0x08, None),
        b'f' => (0x0c, None),
        b'n' => (b'\n', None),
        b'r' => (b'\r', None),
        b't' => (b'\t', None),
        b'v' => (0x0b, None),
        b'\\' | b'\'' | b'"' | b'?' => (letter, None),
        b'e' | b'E' => (0x1b, Some(Remark::Extension(Extension::EscapeCharacter))),
        b'(' | b'[' | b'{' | b'%' => {
            (letter, Some(Remark::Extension(Extension::EscapedPunctuation)))
        }
        _ => (letter, Some(Remark::UnknownEscape(letter))),
    }
}
