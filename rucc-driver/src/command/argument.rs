//! One flag with its value, as the table's actions get it.

use std::borrow::Cow;
use std::path::PathBuf;
use std::str::FromStr;

use bstr::ByteSlice;
use rucc_lex::Diagnostic;
use rucc_pp::PathBytes;

use crate::message::error;

/// One argument, which need not be UTF-8.
pub(crate) type Word = Vec<u8>;

/// A flag as it was written.
#[derive(Clone, Copy)]
pub(super) struct Argument<'a> {
    /// The name in the table that matched.
    pub(super) name: &'static str,
    pub(super) value: &'a [u8],
}

impl<'a> Argument<'a> {
    pub(super) fn bytes(self) -> Word {
        self.value.to_vec()
    }

    pub(super) fn path(self) -> PathBuf {
        self.value.as_path().into_owned()
    }

    pub(super) fn text(self) -> Cow<'a, str> {
        self.value.to_str_lossy()
    }

    /// The name with its value joined on.
    pub(super) fn whole(self) -> String {
        [self.name, &self.text()].concat()
    }

    /// Whether this is not the `-fno-` form.
    pub(super) fn is_on(self) -> bool {
        !self.name.starts_with("-fno-")
    }

    pub(super) fn invalid(self, expected: &str) -> Diagnostic {
        error(format!(
            "'{}' takes {expected}, not '{}'",
            self.name.trim_end_matches('='),
            self.text()
        ))
    }

    pub(super) fn number<T: FromStr>(self, expected: &str) -> Result<T, Diagnostic> {
        self.text().parse().map_err(|_| self.invalid(expected))
    }

    pub(super) fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
        let chosen = choices.iter().find(|(name, _)| name.as_bytes() == self.value);
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            self.invalid(&format!("one of {}", names.join(", ")))
        })
    }
}
