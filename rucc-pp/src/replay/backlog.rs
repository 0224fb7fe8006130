//! A whole unit, read before any of it is parsed, so that a parser can choose what to read.

use std::collections::VecDeque;
use std::ops::Range;

use super::player::Player;
use super::record::{Record, Transcript};
use super::taker::Feeder;
use crate::feed::Feed;
use crate::unit::Unit;

/// Reading ahead stops after this many tokens and steps of expansion. A unit of Linux has about a million.
const HEAVIEST: usize = 1 << 23;
/// So many tokens are handed over at once. They are then still in the cache when they are parsed.
const BATCH: usize = 1024;

pub(crate) struct Backlog {
    record: Record,
    is_whole: bool,
    /// The tokens that are still to be handed over. The asides at the end go with the place after the last.
    chosen: VecDeque<Range<usize>>,
}

impl Backlog {
    #[inline(never)]
    pub(crate) fn read(unit: &mut Unit, player: &mut Player) -> Self {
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
        let mut backlog = Self { record: feeder.receiver, is_whole, chosen: VecDeque::new() };
        backlog.choose(std::iter::once(0..backlog.record.len()));
        backlog
    }

    /// There is none if the unit has more tokens after these.
    pub(crate) fn transcript<'a>(&'a self, player: &'a Player) -> Option<Transcript<'a>> {
        self.is_whole.then(|| Transcript { record: &self.record, passages: player.passages() })
    }

    pub(crate) fn choose(&mut self, ranges: impl Iterator<Item = Range<usize>>) {
        let end = self.record.len();
        self.chosen.clear();
        for range in ranges.chain(std::iter::once(end..end + 1)) {
            match self.chosen.back_mut() {
                Some(last) if last.end == range.start => last.end = range.end,
                _ => self.chosen.push_back(range),
            }
        }
    }

    /// Hands over a batch of the chosen tokens. Returns false if there are none left.
    pub(crate) fn feed(&mut self, player: &Player, unit: &mut Unit, to: &mut impl Feed) -> bool {
        let Some(next) = self.chosen.front_mut() else { return false };
        let range = next.start..next.end.min(next.start + BATCH);
        next.start = range.end;
        if next.start == next.end {
            self.chosen.pop_front();
        }
        let before = |end| self.record.asides().partition_point(|it| it.0 < end);
        let mut done = range.start;
        for index in before(range.start)..before(range.end) {
            let (at, aside) = self.record.asides()[index].clone();
            self.record.feed(std::mem::replace(&mut done, at)..at, player.passages(), unit, to);
            to.aside(aside);
        }
        self.record.feed(done..range.end.min(self.record.len()), player.passages(), unit, to);
        true
    }
}
