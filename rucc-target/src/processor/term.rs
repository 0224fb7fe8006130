//! Sets of features, and the terms that test and change them. The build script shares this file.

pub(super) const MOST_FEATURES: usize = 256;

/// The features that every table has, with the first numbers.
#[allow(dead_code, reason = "the build script reads it")]
pub(super) const BUILT_IN: [&str; 4] =
    ["unknown", "default-model", "two-models", "overruled-extensions"];

/// The flags amount to something that is not followed.
pub(super) const UNKNOWN: Term = Term::new(0, true);
/// No flag has named a model.
pub(super) const DEFAULT_MODEL: Term = Term::new(1, true);
/// Both `-march=` and `-mcpu=` are given.
pub(super) const TWO_MODELS: Term = Term::new(2, true);
/// The one of those that counts for less has extensions.
pub(super) const OVERRULED_EXTENSIONS: Term = Term::new(3, true);

/// That one feature is present, or that it is absent.
#[derive(Clone, Copy)]
pub(super) struct Term(pub(super) u16);

impl Term {
    const PRESENT: u16 = 1 << 15;
    const OR_NEXT: u16 = 1 << 14;

    pub(super) const fn new(feature: u16, is_present: bool) -> Self {
        Self(if is_present { feature | Self::PRESENT } else { feature })
    }

    /// In a condition, the next term will do in its place.
    #[allow(dead_code, reason = "the build script calls it")]
    pub(super) fn or_next(self) -> Self {
        Self(self.0 | Self::OR_NEXT)
    }

    /// Its word of a set, and its bit there.
    fn place(self) -> (usize, u64) {
        let feature = usize::from(self.0) % MOST_FEATURES;
        (feature / 64, 1 << (feature % 64))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Features([u64; MOST_FEATURES / 64]);

impl Features {
    pub(super) fn agrees(&self, term: Term) -> bool {
        let (word, bit) = term.place();
        (self.0[word] & bit != 0) == (term.0 & Term::PRESENT != 0)
    }

    /// Makes `term` true.
    pub(super) fn set(&mut self, term: Term) {
        let (word, bit) = term.place();
        self.0[word] =
            if term.0 & Term::PRESENT != 0 { self.0[word] | bit } else { self.0[word] & !bit };
    }

    pub(super) fn meet(&self, mut condition: impl Iterator<Item = Term>) -> bool {
        let mut is_met = false;
        condition.all(|term| {
            is_met |= self.agrees(term);
            term.0 & Term::OR_NEXT != 0 || std::mem::take(&mut is_met)
        })
    }
}
