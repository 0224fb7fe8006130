//! The processors that `-march=` and `-mtune=` name, read on demand from `models.txt`.

use std::ops::RangeInclusive;

use super::features::{X86Feature, X86Features};

const TABLE: &str = include_str!("models.txt");

/// A processor, as some versions of gcc describe it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct X86Model {
    /// The name that `-march=` takes.
    pub name: &'static str,
    /// Whether it can run 64-bit code.
    pub is_64_bit: bool,
    /// The widest compare-and-swap that it has in 32-bit code, in bytes.
    pub compare_and_swap: u32,
    pub(super) versions: RangeInclusive<u32>,
    arch_macros: &'static str,
    tune_macros: &'static str,
    features: &'static str,
}

impl X86Model {
    /// The processor as this gcc knows it, or else as the last gcc that knew it did.
    pub(super) fn find(name: &str, gcc_major: u32) -> Option<Self> {
        if name.contains(['|', '\n']) {
            return None;
        }
        let line_start = ["\n", name, "|"].concat();
        let starts = memchr::memmem::find_iter(TABLE.as_bytes(), &line_start);
        let mut found = None;
        for model in starts.filter_map(|start| Self::parse(TABLE[start + 1..].lines().next()?)) {
            if gcc_major <= *model.versions.end() {
                return Some(model);
            }
            found = Some(model);
        }
        found
    }

    fn parse(line: &'static str) -> Option<Self> {
        let mut fields = line.split('|');
        let name = fields.next()?;
        let (first, last) = fields.next()?.split_once('-')?;
        Some(Self {
            name,
            versions: first.parse().unwrap_or(0)..=last.parse().unwrap_or(u32::MAX),
            is_64_bit: fields.next()? == "64",
            compare_and_swap: fields.next()?.parse().ok()?,
            arch_macros: fields.next()?,
            tune_macros: fields.next()?,
            features: fields.next()?,
        })
    }

    /// The macros that gcc defines as 1 when it compiles for this processor.
    pub fn arch_macros(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.arch_macros.split_ascii_whitespace()
    }

    /// The macros that gcc defines as 1 when it tunes for this processor.
    pub fn tune_macros(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.tune_macros.split_ascii_whitespace()
    }

    /// What this release of gcc still gives the processor, and the one that the table was measured
    /// from does not.
    pub(super) fn withdrawn_later(&self, major: u32, minor: u32) -> X86Features {
        use X86Feature::*;
        let is_early = matches!((major, minor), (14, ..4) | (15, ..2));
        let withdrawn: &[_] = match self.name {
            "pantherlake" if is_early => &[Cldemote, Kl, Widekl, Prefetchi],
            "pantherlake" if (major, minor) == (15, 2) => &[Prefetchi],
            "clearwaterforest" if is_early => &[Kl, Widekl],
            "alderlake" | "raptorlake" | "meteorlake" | "gracemont" | "arrowlake"
            | "arrowlake-s" | "lunarlake"
                if is_early =>
            {
                &[Cldemote]
            }
            _ => &[],
        };
        withdrawn.iter().copied().collect()
    }

    /// Its extensions. A word such as `@haswell` stands for all of that processor's.
    pub(super) fn features(&self, gcc_major: u32) -> X86Features {
        let gcc_major = gcc_major.clamp(*self.versions.start(), *self.versions.end());
        self.features.split_ascii_whitespace().fold(X86Features::default(), |set, word| {
            set.union(match word.strip_prefix('@').and_then(|name| Self::find(name, gcc_major)) {
                Some(older) => older.features(gcc_major),
                None => X86Feature::from_name(word).into_iter().collect(),
            })
        })
    }
}
