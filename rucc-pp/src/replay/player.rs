//! A unit's part in the sharing: it replays the passages that fit, and records the others.

use rucc_lex::Names;

use super::memory::{Key, Memories, Memory, Passage};
use crate::input::Boundary;
use crate::print::{Definitions, PrintOptions, Printer};
use crate::unit::{Recording, Unit};

/// A passage ends at the first line after a multiple of this many bytes. Shorter ones cost more to
/// look up, and longer ones lose more when one macro differs.
pub(crate) const SPAN: usize = 4096;

#[derive(Debug)]
pub(crate) struct Player {
    memory: Memory,
    recording: Option<(Key, Recording)>,
    /// This is the first of many units, so its headers are likely to be met again.
    is_first: bool,
    /// How many passages have been replayed, which shows that a test has tested something.
    replayed: usize,
}

impl Player {
    /// Borrows the memory of earlier units for a new one, if it is printed in a way that passages can be,
    /// or not at all.
    pub(crate) fn join(
        unit: &mut Unit,
        print: Option<&PrintOptions>,
        memories: &Memories,
    ) -> Option<Self> {
        let settings = unit.settings();
        if print.is_some_and(|print| print.definitions != Definitions::None)
            || settings.is_preprocessed()
            || settings.dialect().is_assembler()
        {
            return None;
        }
        let mut memory = memories.take((settings.clone(), print.map(|print| print.line_markers)));
        if let Some(symbols) = memory.symbols.take() {
            *unit.batch().macros.symbols() = symbols;
        }
        let is_first = !memory.knows_files() && unit.options().is_one_of_many;
        if memory.knows_files() || is_first {
            unit.offer_boundaries();
        }
        Some(Self { memory, recording: None, is_first, replayed: 0 })
    }

    /// Keeps the passage that has ended, replays as many as follow, and starts to record the next.
    /// All of the unit's output so far has gone to any `printer`.
    pub(crate) fn cross(
        &mut self,
        mut boundary: Boundary,
        unit: &mut Unit,
        mut printer: Option<&mut Printer<'_>>,
    ) {
        let printed = printer.as_mut().and_then(|printer| printer.end_capture(unit.counter()));
        if let Some((key, recording)) = self.recording.take()
            && let Some(effect) = unit.end_recording(recording, self.memory.texts())
        {
            self.memory.keep(key, Passage { effect, printed, then: boundary });
        }
        // A file that no earlier unit read may be this one's alone.
        while boundary == Boundary::Open
            && let (file, offset) = unit.position()
            && self.memory.has_room()
            && (self.memory.knows(file) || self.is_first && unit.is_in_stored_file())
            && let Some(place) = unit.place()
        {
            let key = Key::new(file, offset);
            let Some(passage) = self.memory.find(key, |passage, texts| {
                passage
                    .printed
                    .as_ref()
                    .zip(printer.as_ref())
                    .is_none_or(|(text, it)| it.could_print(text))
                    && passage.effect.fits(&place, unit, texts)
            }) else {
                self.recording = Some((key, unit.start_recording(place, SPAN)));
                return printer.into_iter().for_each(Printer::start_capture);
            };
            if let (Some(printed), Some(printer)) = (&passage.printed, &mut printer) {
                printer.print_again(printed, passage.effect.shift(unit));
            }
            passage.effect.apply(unit);
            (boundary, self.replayed) = (passage.then, self.replayed + 1);
        }
    }

    /// Hands the memory on, with the symbols of `unit`, which is of no use afterwards.
    pub(crate) fn leave(mut self, unit: &mut Unit, memories: &Memories) {
        unit.includes().stored_texts().for_each(|file| self.memory.meet(file));
        self.memory.symbols = Some(std::mem::take(unit.batch().macros.symbols()));
        memories.give_back(self.memory);
    }

    #[cfg(test)]
    pub(crate) fn replayed(&self) -> usize {
        self.replayed
    }
}
