//! Matches words against the unit's flags and the program's own.

use bstr::ByteSlice;

use super::argument::Word;
use super::flag::{Flag, Match, OwnFlags};
use super::groups::Flags;
use super::long;
use super::table::Topic;
use super::unknown::unknown_flag;
use crate::error::Error;
use crate::toolchain::Tool;

/// A flag that a word starts with, and whose it is.
pub(super) enum Known<'a, T: 'static> {
    Unit(Match<'a, Flags>),
    Own(Match<'a, T>),
}

impl<'a, T: OwnFlags> Known<'a, T> {
    pub(super) fn look_up(word: &'a [u8]) -> Option<Self> {
        match (Match::among(Topic::all_flags(), word), Match::among(T::table(), word)) {
            (Some(unit), Some(own)) if unit.name.len() > own.name.len() => Some(Self::Unit(unit)),
            (unit, own) => own.map(Self::Own).or(unit.map(Self::Unit)),
        }
    }
}

impl Flags {
    /// Reads more words, whose [response files](Self::read_response_files) have been read. `own` gets the
    /// flags in its table.
    ///
    /// # Errors
    /// An unknown flag or a bad value. `-f`, `-m` and `-W` flags depend on the compiler and the target, so
    /// they are checked when a unit is configured.
    pub fn read<T: OwnFlags>(&mut self, words: &[Word], own: &mut T) -> Result<(), Error> {
        self.origin.own_names = Some(|| T::table().flat_map(Flag::names).copied().collect());
        self.read_each(words, own)?;
        let mut passed = Vec::new();
        let deferred = std::mem::take(&mut self.deferred);
        for word in self.read_response_files(deferred)? {
            // To gcc's preprocessor proper, these two flags take the name of the file.
            let takes_file = word == b"-MD" || word == b"-MMD";
            passed.push(word);
            passed.extend(takes_file.then(|| b"-MF".to_vec()));
        }
        self.read_each(&passed, own)?;
        match self.deferred.is_empty() {
            true => Ok(()),
            false => Err(Error::flag("-Wp and -Xpreprocessor cannot pass each other on")),
        }
    }

    fn read_each<T: OwnFlags>(&mut self, words: &[Word], own: &mut T) -> Result<(), Error> {
        let mut words = words.iter().map(Vec::as_slice);
        while let Some(word) = words.next() {
            if self.origin.tool == Tool::Cl
                && let Some(meant) = self.microsoft_flag(word, &mut words)?
            {
                self.origin.tool = Tool::Compiler;
                self.read_each(&meant, own)?;
                self.origin.tool = Tool::Cl;
                continue;
            }
            if !matches!(word, [b'-', _, ..]) {
                self.operands.add(word);
                continue;
            }
            let short;
            let known = match Known::look_up(word) {
                Some(known) => known,
                None => {
                    short = long::shortened(word, &mut words)?;
                    short.as_deref().and_then(Known::look_up).ok_or_else(|| {
                        Error::Flag(unknown_flag(&word.to_str_lossy(), None, &self.origin))
                    })?
                }
            };
            match known {
                Known::Unit(found) => found.apply(self, || words.next())?,
                Known::Own(found) => found.apply(own, || words.next())?,
            }
        }
        Ok(())
    }
}
