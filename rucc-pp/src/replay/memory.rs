//! What one unit hands on to the next.
//!
//! Passages name macros by symbol, so a memory includes the table of symbols, and only one unit has it
//! at a time. A cache keeps the idle memories: about one for each thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::{HashMap, HashSet};
use rucc_lex::{SourceFile, Symbols};

use super::taker::{Mode, Product};
use crate::input::Boundary;
use crate::settings::Settings;
use crate::unit::Effect;

/// How many outcomes are kept for one place. The one that was used longest ago makes room.
const VARIANTS: usize = 4;
/// A memory that has grown past either of these sizes is dropped, so that it cannot grow with the
/// number of units. Each unit leaves its own names among the symbols.
const MOST_SYMBOL_BYTES: usize = 16 << 20;
const MOST_PASSAGE_BYTES: usize = 96 << 20;
/// How many idle memories for other settings a unit leaves alone.
const MOST_IDLE: usize = 4;

/// What all units that share a memory have in common.
type Kinship = (Settings, Mode);

#[derive(Debug)]
pub(super) struct Passage {
    pub(super) effect: Effect,
    pub(super) product: Product,
    pub(super) then: Boundary,
}

impl Passage {
    /// Roughly how many bytes it takes.
    fn size(&self) -> usize {
        size_of::<Self>() + self.effect.size() + self.product.size()
    }
}

/// A file and an offset in it. The cache holds each header for good, so its address tells it apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(usize, usize);

impl Key {
    pub(super) fn new(file: &Arc<SourceFile>, offset: usize) -> Self {
        Self(Arc::as_ptr(file).addr(), offset)
    }
}

#[derive(Debug)]
pub(super) struct Memory {
    kinship: Kinship,
    /// The table of symbols, while no unit has it.
    pub(super) symbols: Option<Symbols>,
    /// The texts of definitions, so that two can be compared as numbers. It is made on first use.
    definitions: Option<Symbols>,
    files: HashSet<Key>,
    /// Each list starts with the passage that was used last.
    passages: HashMap<Key, Vec<Passage>>,
    passage_bytes: usize,
}

impl Memory {
    pub(super) fn meet(&mut self, file: &Arc<SourceFile>) {
        self.files.insert(Key::new(file, 0));
    }

    pub(super) fn knows(&self, file: &Arc<SourceFile>) -> bool {
        self.files.contains(&Key::new(file, 0))
    }

    pub(super) fn has_room(&self) -> bool {
        self.passage_bytes < MOST_PASSAGE_BYTES
    }

    pub(super) fn knows_files(&self) -> bool {
        !self.files.is_empty()
    }

    pub(super) fn keep(&mut self, key: Key, passage: Passage) {
        let variants = self.passages.entry(key).or_default();
        self.passage_bytes += passage.size();
        variants.reserve_exact(1);
        variants.insert(0, passage);
        if variants.len() > VARIANTS {
            self.passage_bytes -= variants.pop().map_or(0, |oldest| oldest.size());
        }
    }

    pub(super) fn texts(&mut self) -> &mut Symbols {
        self.definitions.get_or_insert_default()
    }

    /// The passage at `key` that `fits`, which is given the texts of definitions.
    pub(super) fn find(
        &mut self,
        key: Key,
        mut fits: impl FnMut(&Passage, &mut Symbols) -> bool,
    ) -> Option<&Passage> {
        let variants = self.passages.get_mut(&key)?;
        let texts = self.definitions.get_or_insert_default();
        let found = variants.iter().position(|passage| fits(passage, texts))?;
        variants[..=found].rotate_right(1);
        variants.first()
    }
}

/// The memories that no unit has at the moment, oldest first.
#[derive(Debug, Default)]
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
        let (symbols, definitions, files, passages, passage_bytes) = Default::default();
        Memory { kinship, symbols, definitions, files, passages, passage_bytes }
    }

    pub(super) fn give_back(&self, memory: Memory) {
        let symbol_bytes =
            [&memory.symbols, &memory.definitions].into_iter().flatten().map(Symbols::size);
        if memory.passage_bytes < MOST_PASSAGE_BYTES && symbol_bytes.max() < Some(MOST_SYMBOL_BYTES)
        {
            self.idle().push(memory);
        }
    }
}
