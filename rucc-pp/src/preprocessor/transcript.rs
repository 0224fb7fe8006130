//! A whole unit, read before any of it is parsed, so that a parser can choose what to read.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use super::Preprocessor;
use crate::feed::{Aside, Feed};
use crate::replay::{Feeder, Mode, Record, Run};

/// Reading ahead stops after this many tokens and steps of expansion. A unit of Linux has about a million.
const HEAVIEST: usize = 1 << 23;

/// The tokens of a unit of a project.
#[derive(Debug)]
pub struct Transcript {
    record: Record,
    is_whole: bool,
}

impl Transcript {
    /// Reads `unit`, if it is new and [one of many](crate::Options::is_one_of_many).
    pub fn read(unit: &mut Preprocessor) -> Option<Self> {
        let shares = unit.share_as_one_of_many(Mode::Feed);
        let (player, unit) = (unit.sharing.player.as_mut().filter(|_| shares)?, &mut *unit.unit);
        let (mut feeder, mut is_whole) = (Feeder::new(Record::default()), false);
        while !is_whole && (feeder.receiver.weight() < HEAVIEST || unit.journal().is_on()) {
            if feeder.receiver.weight() < HEAVIEST {
                player.play(unit, &mut feeder);
            }
            is_whole = !feeder.feed(unit);
            if !is_whole {
                player.keep(unit, &mut feeder);
            }
        }
        Some(Self { record: feeder.receiver, is_whole })
    }

    /// The one `T` of the cache that `unit` reads from, for what parsers share.
    pub fn store<T: Any + Default + Send + Sync>(unit: &Preprocessor) -> Option<Arc<T>> {
        unit.sharing.cache.store()
    }

    /// If not, the unit has more to feed.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The number of tokens.
    pub fn count(&self) -> usize {
        self.record.len()
    }

    /// All the tokens, in order.
    pub fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        self.record.runs()
    }

    /// Each with the number of tokens before it.
    pub fn asides(&self) -> &[(usize, Aside)] {
        self.record.asides()
    }

    /// Hands over the tokens in `range`, each after its asides. A range may go past the end, for the last asides.
    pub fn feed(&mut self, range: Range<usize>, unit: &mut Preprocessor, to: &mut impl Feed) {
        let (unit, mut done) = (&mut *unit.unit, range.start);
        let before = |end| self.asides().partition_point(|it| it.0 < end);
        for index in before(range.start)..before(range.end) {
            let (at, aside) = self.asides()[index].clone();
            self.record.feed(std::mem::replace(&mut done, at)..at, unit, to);
            to.aside(aside);
        }
        self.record.feed(done..range.end.min(self.count()), unit, to);
    }
}
