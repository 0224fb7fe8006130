//! A row in a table of flags.

use super::argument::Argument;
use crate::error::Error;

/// Where a flag's value stands, and what a help text calls it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Form {
    /// It has none.
    Bare,
    /// `-std=c99`, `-O2` or `-O`.
    Joined(&'static str),
    /// `-Idir` or `-I dir`.
    Short(&'static str),
    /// `--target=avr` or `--target avr`.
    Long(&'static str),
}

/// What a flag does to a `T`.
#[derive(Debug)]
#[non_exhaustive]
pub enum Action<T> {
    /// Takes any value.
    Set(fn(&mut T, Argument<'_>)),
    /// May refuse the value.
    Check(fn(&mut T, Argument<'_>) -> Result<(), Error>),
}

/// How a flag is spelled, what it is for, and what it does to a `T`.
#[derive(Debug)]
pub struct Flag<T> {
    names: &'static [&'static str],
    form: Form,
    help: &'static str,
    action: Action<T>,
}

/// What a program keeps of the flags that are not about the unit, such as `-o`.
pub trait OwnFlags: Sized + 'static {
    /// All of them. Of these and [the unit's](super::Topic), the longest name that fits a word wins.
    fn table() -> impl Iterator<Item = &'static Flag<Self>>;
}

/// A flag that a word starts with.
pub(super) struct Match<'a, T: 'static> {
    flag: &'static Flag<T>,
    pub(super) name: &'static str,
    /// Unless it is the next word.
    pub(super) value: Option<&'a [u8]>,
}

impl<T> Flag<T> {
    /// A flag that goes by each of `names`.
    pub const fn new(
        names: &'static [&'static str],
        form: Form,
        help: &'static str,
        action: Action<T>,
    ) -> Self {
        Self { names, form, help, action }
    }

    /// Its spellings.
    pub fn names(&self) -> &'static [&'static str] {
        self.names
    }

    /// Where its value stands.
    pub fn form(&self) -> Form {
        self.form
    }

    /// A line that says what it is for.
    pub fn help(&self) -> &'static str {
        self.help
    }
}

impl<'a, T> Match<'a, T> {
    /// The one of `flags` with the longest name that fits, so `-MF` is not `-M` and `-Wp,` is not `-W`.
    pub(super) fn among(
        flags: impl Iterator<Item = &'static Flag<T>>,
        word: &'a [u8],
    ) -> Option<Self> {
        let mut best = None::<Self>;
        flags.for_each(|flag| {
            // One byte rules out most names, so an index would cost a short run more than it saves.
            for &name in flag.names.iter().filter(|name| name.as_bytes().get(1) == word.get(1)) {
                let value = match (flag.form, word.strip_prefix(name.as_bytes())) {
                    (Form::Bare, Some(rest @ [])) | (Form::Joined(_), Some(rest)) => Some(rest),
                    (Form::Short(_) | Form::Long(_), Some([])) => None,
                    (Form::Short(_), Some(rest)) if !name.starts_with("--") => Some(rest),
                    (Form::Short(_) | Form::Long(_), Some([b'=', rest @ ..])) => Some(rest),
                    _ => continue,
                };
                if best.as_ref().is_none_or(|best| best.name.len() < name.len()) {
                    best = Some(Self { flag, name, value });
                }
            }
        });
        best
    }

    /// Does what the flag does.
    pub(super) fn apply(
        self,
        state: &mut T,
        next_word: impl FnOnce() -> Option<&'a [u8]>,
    ) -> Result<(), Error> {
        let (name, value) = (self.name, self.value.or_else(next_word));
        let value = value.ok_or_else(|| Error::flag(format!("'{name}' needs a value after it")))?;
        match self.flag.action {
            Action::Set(set) => set(state, Argument { name, value }),
            Action::Check(check) => check(state, Argument { name, value })?,
        }
        Ok(())
    }
}
