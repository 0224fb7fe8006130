//! A unit's part in the sharing: it replays the passages that fit, and records the others.

use rucc_lex::Names;

use super::memory::{Memories, Memory};
use super::passages::{Key, Passages};
use super::slot::Slot;
use super::taker::{Mode, Replay, Taker};
use crate::input::Boundary;
use crate::unit::{Recording, Unit};

/// A passage ends at the first line after a multiple of this many bytes. Shorter ones cost more to
/// look up, and longer ones lose more when one macro differs.
pub(crate) const SPAN: usize = 4096;

pub(crate) struct Player {
    memory: Memory,
    recording: Option<(Key, Recording)>,
    /// The unit is one of many, so its headers are likely to be met again.
    expects_more: bool,
    /// How many passages have been replayed, which shows that a test has tested something.
    replayed: usize,
}

impl Player {
    /// Borrows the memory of earlier units for a new one, unless its text is of a kind that has no passages.
    pub(crate) fn join(unit: &mut Unit, mode: Mode, memories: &Memories) -> Option<Self> {
        let settings = unit.settings();
        if settings.is_preprocessed() || settings.dialect().is_assembler() {
            return None;
        }
        let mut memory = memories.take((settings.clone(), mode));
        if let Some(symbols) = memory.symbols.take() {
            *unit.batch().macros.symbols() = symbols;
        }
        let expects_more = unit.options().is_one_of_many;
        if memory.knows_files() || expects_more {
            unit.includes_mut().swap_finds(Some(memory.finds.take().unwrap_or_default()));
            unit.offer_boundaries();
        }
        Some(Self { memory, recording: None, expects_more, replayed: 0 })
    }

    /// Does all that there is to do between two batches.
    pub(crate) fn cross(&mut self, unit: &mut Unit, taker: &mut impl Taker) {
        self.keep(unit, taker);
        self.play(unit, taker);
    }

    /// Keeps the passage that the last batch has ended, if it has.
    pub(crate) fn keep(&mut self, unit: &mut Unit, taker: &mut impl Taker) {
        let Some(then) = unit.boundary() else { return };
        let product = taker.end_capture(unit);
        if let Some((key, recording)) = self.recording.take()
            && let Some(effect) = unit.end_recording(recording, &mut self.memory.passages.archive)
        {
            let number = self.memory.passages.keep(key, effect, product, then);
            taker.confirm(number, &self.memory.passages.get(number).product, unit);
        }
    }

    /// If the unit is at a boundary, replays as many passages as follow, and starts to record the next.
    pub(crate) fn play(&mut self, unit: &mut Unit, taker: &mut impl Taker) {
        // Outside a project, a file that no earlier unit read may be this one's alone.
        while unit.boundary() == Some(Boundary::Open)
            && let (file, offset) = unit.position()
            && self.memory.has_room()
            && (self.expects_more && unit.is_in_stored_file() || self.memory.knows(file))
            && let Some(place) = unit.place()
        {
            let (key, passages) = (Key::new(file, offset), &mut self.memory.passages);
            let Some(number) = passages.find(key, |passage, archive| {
                taker.could_take(&passage.product, unit)
                    && passage.effect.fits(&place, unit, archive)
            }) else {
                self.recording = Some((key, unit.start_recording(place, SPAN)));
                return taker.start_capture(unit);
            };
            let (passage, archive) = (passages.get(number), &passages.archive);
            let (shift, needs) = (passage.effect.shift(unit), passage.effect.needs(archive));
            taker.take_again(Replay { number, product: &passage.product, shift, needs }, unit);
            passage.effect.apply(passage.then, unit, archive);
            self.replayed += 1;
        }
    }

    pub(super) fn passages(&self) -> &Passages {
        &self.memory.passages
    }

    pub(crate) fn memo(&self) -> &Slot {
        &self.memory.memo
    }

    /// Hands the memory on, with the symbols of `unit`, which is of no use afterwards.
    pub(crate) fn leave(mut self, unit: &mut Unit, memories: &Memories) {
        unit.includes().stored_texts().for_each(|file| self.memory.meet(file));
        self.memory.finds = unit.includes_mut().swap_finds(None);
        self.memory.symbols = Some(std::mem::take(unit.batch().macros.symbols()));
        memories.give_back(self.memory);
    }

    #[cfg(test)]
    pub(crate) fn replayed(&self) -> usize {
        self.replayed
    }
}
