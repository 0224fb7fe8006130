//! What one unit hands on to the next.
//!
//! Passages name macros by symbol, so a memory includes the table of symbols, and only one unit has it
//! at a time. A cache keeps the idle memories: about one for each thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashSet;
use rucc_lex::{SourceFile, Symbols};

use super::passages::{Key, Passages};
use super::slot::Slot;
use super::taker::Mode;
use crate::include::Finds;
use crate::settings::Settings;

/// A memory that has grown past either of these sizes is dropped, so that it cannot grow with the
/// number of units. Each unit leaves its own names among the symbols.
const MOST_SYMBOL_BYTES: usize = 16 << 20;
const MOST_PASSAGE_BYTES: usize = 96 << 20;
/// How many idle memories for other settings a unit leaves alone.
const MOST_IDLE: usize = 4;

/// What all units that share a memory have in common.
type Kinship = (Settings, Mode);

pub(super) struct Memory {
    kinship: Kinship,
    /// The table of symbols, while no unit has it.
    pub(super) symbols: Option<Symbols>,
    /// Likewise.
    pub(super) finds: Option<Finds>,
    files: HashSet<Key>,
    pub(super) passages: Passages,
    /// What a parser has made of those symbols and passages.
    pub(super) memo: Slot,
}

impl Memory {
    pub(super) fn meet(&mut self, file: &Arc<SourceFile>) {
        self.files.insert(Key::new(file, 0));
    }

    pub(super) fn knows(&self, file: &Arc<SourceFile>) -> bool {
        self.files.contains(&Key::new(file, 0))
    }

    pub(super) fn has_room(&self) -> bool {
        self.passages.size() < MOST_PASSAGE_BYTES
    }

    pub(super) fn knows_files(&self) -> bool {
        !self.files.is_empty()
    }
}

/// The memories that no unit has at the moment, oldest first.
#[derive(Default)]
pub(crate) struct Memories(Mutex<Vec<Memory>>);

impl Memories {
    fn idle(&self) -> MutexGuard<'_, Vec<Memory>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn take(&self, kinship: Kinship) -> Memory {
        let mut idle = self.idle();
        if let Some(index) = idle.iter().rposition(|memory| memory.kinship == kinship) {
            return idle.remove(index);
        }
        if idle.len() > MOST_IDLE {
            idle.remove(0);
        }
        let (symbols, finds, files, passages, memo) = Default::default();
        Memory { kinship, symbols, finds, files, passages, memo }
    }

    pub(super) fn give_back(&self, memory: Memory) {
        if memory.has_room() && memory.symbols.as_ref().map_or(0, Symbols::size) < MOST_SYMBOL_BYTES
        {
            self.idle().push(memory);
        }
    }
}
