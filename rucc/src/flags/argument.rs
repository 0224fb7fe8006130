//! One flag with its value, as the table's actions get it.

use std::borrow::Cow;
use std::path::PathBuf;
use std::str::FromStr;

use bstr::ByteSlice;
use rucc_pp::PathBytes;

use crate::error::Error;

/// One word of a command line, which need not be UTF-8.
pub type Word = Vec<u8>;

/// A flag as it was written.
#[derive(Clone, Copy, Debug)]
pub struct Argument<'a> {
    /// The name in the table that matched.
    pub(super) name: &'static str,
    pub(super) value: &'a [u8],
}

impl<'a> Argument<'a> {
    /// The value, which is empty if the flag has none.
    pub fn bytes(self) -> Word {
        self.value.to_vec()
    }

    /// The value as a path.
    pub fn path(self) -> PathBuf {
        self.value.as_path().into_owned()
    }

    /// The value as text.
    pub fn text(self) -> Cow<'a, str> {
        self.value.to_str_lossy()
    }

    /// The name with its value joined on.
    pub(super) fn whole(self) -> String {
        [self.name, &self.text()].concat()
    }

    /// Whether this is not the `-fno-` form.
    pub fn is_on(self) -> bool {
        !self.name.starts_with("-fno-")
    }

    /// The error for a value that is not what was `expected`, such as "a number".
    pub fn invalid(self, expected: &str) -> Error {
        Error::flag(format!(
            "'{}' takes {expected}, not '{}'",
            self.name.trim_end_matches('='),
            self.text()
        ))
    }

    /// The value as a number.
    ///
    /// # Errors
    /// If it is [not what was `expected`](Self::invalid).
    pub fn number<T: FromStr>(self, expected: &str) -> Result<T, Error> {
        self.text().parse().map_err(|_| self.invalid(expected))
    }

    /// The choice that the value names.
    ///
    /// # Errors
    /// If it names none.
    pub fn one_of<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, Error> {
        let mut names = Vec::new();
        for &(name, choice) in choices {
            if name.as_bytes() == self.value {
                return Ok(choice);
            }
            names.push(name);
        }
        Err(self.invalid(&format!("one of {}", names.join(", "))))
    }
}
