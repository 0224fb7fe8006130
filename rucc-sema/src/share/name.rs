//! What a word stands for, in eight bytes: a plan looks up a hundred thousand.

use crate::check::Watched;
use crate::token::Kind;

/// A hash of its meaning, which is zero if it is not declared other than as a tag, above some flags.
#[derive(Clone, Copy, Default)]
pub(super) struct Name(u64);

/// These tell the keyword that it has as a tag.
const TAG: u64 = 0b11;
const WATCHED: u64 = 1 << 2;
const UNTIL_NEEDED: u64 = 1 << 3;
/// An item without an outline has written it.
const DOUBTFUL: u64 = 1 << 4;
const MEANING: u64 = !0 << 5;

impl Name {
    #[inline]
    pub(super) fn meaning(self) -> u64 {
        self.0 & MEANING
    }

    #[inline]
    pub(super) fn meaning_and_tag(self) -> u64 {
        self.0 & (MEANING | TAG)
    }

    #[inline]
    pub(super) fn is_watched(self) -> bool {
        self.0 & WATCHED != 0
    }

    /// Whether it seems to be no tag, though an item without an outline may have made it one.
    #[inline]
    pub(super) fn may_be_tag(self) -> bool {
        self.0 & (TAG | DOUBTFUL) == DOUBTFUL
    }

    pub(super) fn doubt(&mut self) {
        self.0 |= DOUBTFUL;
    }

    #[inline]
    pub(super) fn declare(&mut self, meaning: u64, watched: Watched) {
        let watched = match watched {
            Watched::Never => 0,
            Watched::UntilNeeded => WATCHED | UNTIL_NEEDED,
            Watched::Always => WATCHED,
        };
        self.0 = self.0 & (TAG | DOUBTFUL) | watched | meaning & MEANING;
    }

    pub(super) fn need(&mut self) {
        if self.0 & UNTIL_NEEDED != 0 {
            self.0 &= !(WATCHED | UNTIL_NEEDED);
        }
    }

    /// Makes it a tag, unless it is one. Returns whether that is news.
    #[inline]
    pub(super) fn make_tag(&mut self, keyword: Kind) -> bool {
        let is_news = self.0 & TAG == 0;
        if is_news {
            self.0 |= 1 + u64::from(keyword == Kind::Union) + 2 * u64::from(keyword == Kind::Enum);
        }
        is_news
    }
}
