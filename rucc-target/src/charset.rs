//! The encodings of `-finput-charset` and `-fexec-charset`. gcc takes them from iconv, and rucc from the WHATWG standard.

use std::borrow::Cow;

use encoding_rs::Encoding;

/// The names that WHATWG takes for Windows-1252, though they have controls from 0x80 to 0x9f.
const LATIN1: &str = "latin1 l1 iso-8859-1 iso8859-1 iso88591 iso_8859-1 iso_8859-1:1987 iso-ir-100 cp819 \
    ibm819 csisolatin1";

/// The starts of the names of the encodings that both read alike.
const ALIKE: &str = "utf- windows-125 iso-8859- koi8-r ibm866 gbk euc-kr";

/// Names whose encoding in WHATWG is Microsoft's variant, where iconv has the national standard.
const OF_ANOTHER: &str = "iso-8859-9 iso8859-9 iso88599 iso_8859-9 iso_8859-9:1989 iso-ir-148 latin5 l5 \
    csisolatin5 gb2312 gb_2312 gb_2312-80 csgb2312 chinese iso-ir-58 csiso58gb231280";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Charset {
    Latin1,
    Whatwg(&'static Encoding),
}

impl Charset {
    /// What `-finput-charset` takes.
    pub const NAMES: &str = "an encoding such as latin1, utf-16 or windows-31j";

    /// The encoding of this name unless that is UTF-8, and whether iconv is known to read it the same way.
    pub fn named(name: &str) -> Option<(Option<Self>, bool)> {
        let is_among =
            |list: &str| list.split_ascii_whitespace().any(|it| it.eq_ignore_ascii_case(name));
        if is_among(LATIN1) {
            return Some((Some(Self::Latin1), true));
        }
        let encoding = Encoding::for_label_no_replacement(name.as_bytes())?;
        let own_name = encoding.name().to_ascii_lowercase();
        let is_alike = ALIKE.split(' ').any(|start| own_name.starts_with(start))
            && !is_among(OF_ANOTHER)
            || is_among("windows-31j ms932 windows-874 tis-620");
        Some(((encoding != encoding_rs::UTF_8).then_some(Self::Whatwg(encoding)), is_alike))
    }

    /// The encoding that a byte order mark at the start of `bytes` names.
    pub fn of_mark(bytes: &[u8]) -> Option<Self> {
        Encoding::for_bom(bytes).map(|mark| Self::Whatwg(mark.0))
    }

    /// Whether ASCII is itself in it, so that a narrow literal can be.
    pub(crate) fn extends_ascii(self) -> bool {
        !matches!(self, Self::Whatwg(encoding) if !encoding.is_ascii_compatible())
    }

    /// Hands the bytes of `character` to `take`, if the encoding has it.
    pub fn encode(self, character: char, take: impl FnOnce(&[u8])) -> Option<()> {
        let Self::Whatwg(encoding) = self else {
            return u8::try_from(character).ok().map(|byte| take(&[byte]));
        };
        let mut buffer = [0; 4];
        let (bytes, _, is_missing) = encoding.encode(character.encode_utf8(&mut buffer));
        // WHATWG fills the gaps of these encodings, and iconv does not.
        let is_filler = match (character, &*bytes) {
            ('\u{80}'..='\u{9f}', _) => {
                encoding.name().starts_with("windows-") || !encoding.is_single_byte()
            }
            ('\u{e000}'..='\u{f8ff}', _) => true,
            (_, &[first, second]) if encoding == encoding_rs::EUC_KR => {
                first < 0xa1 || second < 0xa1
            }
            _ => false,
        };
        (!is_missing && !is_filler).then(|| take(&bytes))
    }

    /// `bytes` as text, with U+FFFD for what is none.
    pub fn decode_lossily(self, bytes: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Latin1 => encoding_rs::mem::decode_latin1(bytes),
            Self::Whatwg(encoding) => encoding.decode_without_bom_handling(bytes).0,
        }
    }

    /// The text, or else the name of the encoding that the bytes are not in.
    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
        match self {
            Self::Latin1 if Encoding::for_bom(bytes).is_none() => {
                Ok(encoding_rs::mem::decode_latin1(bytes))
            }
            // A byte order mark counts for more than the flag.
            Self::Latin1 => Self::Whatwg(encoding_rs::UTF_8).decode(bytes),
            Self::Whatwg(encoding) => match encoding.decode(bytes) {
                (text, _, false) => Ok(text),
                (_, encoding, true) => Err(encoding.name()),
            },
        }
    }
}
