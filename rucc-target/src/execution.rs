//! The encodings that literals have in the running program.

use crate::charset::Charset;
use crate::platform::ByteOrder;

/// What `-fexec-charset` and `-fwide-exec-charset` ask for. Without them, literals are in Unicode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExecutionCharsets {
    narrow: Option<Charset>,
    /// The bits in an element, and the order of its bytes.
    wide: Option<(u32, ByteOrder)>,
}

impl ExecutionCharsets {
    /// The encoding of narrow literals, unless it is UTF-8.
    pub fn narrow(self) -> Option<Charset> {
        self.narrow
    }

    /// The width and the byte order of wide literals, if a flag has named them.
    pub fn wide(self) -> Option<(u32, ByteOrder)> {
        self.wide
    }

    /// Whether rucc encodes as iconv does under this name.
    pub fn choose_narrow(&mut self, name: &str) -> bool {
        let known = Charset::named(if name.eq_ignore_ascii_case("cp936") { "gbk" } else { name })
            .filter(|&(charset, is_alike)| is_alike && charset.is_none_or(Charset::extends_ascii));
        // To WHATWG these are names of larger encodings.
        let is_subset = ["ascii", "us-ascii", "ansi_x3.4-1968", "tis-620"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(name));
        known.filter(|_| !is_subset).inspect(|it| self.narrow = it.0).is_some()
    }

    /// Likewise. A name without a byte order is refused, since iconv then starts each piece with a mark.
    pub fn choose_wide(&mut self, name: &str) -> bool {
        self.wide = Some(match &*name.to_ascii_uppercase().replace('-', "") {
            "UTF16LE" => (16, ByteOrder::Little),
            "UTF16BE" => (16, ByteOrder::Big),
            "UTF32LE" | "UCS4LE" => (32, ByteOrder::Little),
            "UTF32BE" | "UCS4BE" | "UCS4" => (32, ByteOrder::Big),
            _ => return false,
        });
        true
    }
}
