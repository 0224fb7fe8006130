//! Matches words against the table of flags. The longest name that fits wins, so `-MF` is not `-M`
//! and `-Wp,` is not `-W`.

use std::borrow::Cow;
use std::path::PathBuf;
use std::str::FromStr;

use bstr::ByteSlice;
use rucc_lex::Diagnostic;

use super::table::{Action, Flag, Form, SECTIONS};
use super::{Command, Input, Word};
use crate::message::error;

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
        self.value.to_path_lossy().into_owned()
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

fn names() -> impl Iterator<Item = (&'static str, &'static Flag)> {
    let flags = SECTIONS.iter().flat_map(|section| section.flags);
    flags.flat_map(|flag| flag.names.iter().map(move |&name| (name, flag)))
}

/// The flag that `word` starts with, and its value unless that is the next word.
fn look_up(word: &[u8]) -> Option<(&'static str, &'static Flag, Option<&[u8]>)> {
    // One byte rules out most names, so an index would cost a short run more than it saves.
    let candidates = names().filter(|(name, _)| name.as_bytes().get(1) == word.get(1));
    let fitting = candidates.filter_map(|(name, flag)| {
        let value = match (flag.form, word.strip_prefix(name.as_bytes())?) {
            (Form::Bare, rest @ []) | (Form::Joined(_), rest) => Some(rest),
            (Form::Short(_) | Form::Long(_), []) => None,
            (Form::Short(_), rest) | (Form::Long(_), [b'=', rest @ ..]) => Some(rest),
            _ => return None,
        };
        Some((name, flag, value))
    });
    fitting.max_by_key(|(name, ..)| name.len())
}

impl Command {
    pub(crate) fn apply(&mut self, words: &[Word]) -> Result<(), Diagnostic> {
        self.apply_each(words)?;
        let mut passed = Vec::new();
        for word in std::mem::take(&mut self.deferred) {
            // To gcc's preprocessor proper, these two flags take the name of the file.
            let takes_file = word == b"-MD" || word == b"-MMD";
            passed.push(word);
            passed.extend(takes_file.then(|| b"-MF".to_vec()));
        }
        self.apply_each(&passed)?;
        match self.deferred.is_empty() {
            true => Ok(()),
            false => Err(error("-Wp and -Xpreprocessor cannot pass each other on")),
        }
    }

    fn apply_each(&mut self, words: &[Word]) -> Result<(), Diagnostic> {
        let mut words = words.iter().map(Vec::as_slice);
        while let Some(word) = words.next() {
            if !matches!(word, [b'-', _, ..]) {
                self.inputs
                    .push(Input { path: word.to_path_lossy().into_owned(), kind: self.kind });
                continue;
            }
            let (name, flag, value) =
                look_up(word).ok_or_else(|| unknown_flag(&word.to_str_lossy(), Vec::new()))?;
            let value = value.or_else(|| words.next());
            let value = value.ok_or_else(|| error(format!("'{name}' needs a value after it")))?;
            match flag.action {
                Action::Set(set) => set(self, Argument { name, value }),
                Action::Check(check) => check(self, Argument { name, value })?,
            }
        }
        Ok(())
    }
}

/// The error for a flag that is neither in the table nor among `others`. It suggests the nearest.
pub(crate) fn unknown_flag(flag: &str, others: Vec<String>) -> Diagnostic {
    // No flag is this long, and comparing costs the product of the lengths.
    let start: String = flag.chars().take(80).collect();
    let name = start.split_inclusive('=').next().unwrap_or_default();
    let distance = |known: &str| {
        let without_values =
            strsim::osa_distance(known.trim_end_matches('='), name.trim_end_matches('='));
        strsim::osa_distance(known, &start).min(if known.contains('=') && !known.ends_with('=') {
            usize::MAX
        } else {
            without_values
        })
    };
    let known = names().map(|(name, _)| name).chain(others.iter().map(String::as_str));
    let nearest = known.map(|known| (distance(known), known)).min();
    match nearest.filter(|&(distance, _)| distance <= name.len().div_ceil(4)) {
        Some((_, nearest)) => error(format!("unknown flag '{flag}'; did you mean '{nearest}'?")),
        None => error(format!("unknown flag '{flag}'; 'rucc --help' lists the flags")),
    }
}
