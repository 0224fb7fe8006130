//! What one unit hands on to the next.
//!
//! Passages name macros by symbol, so a memory includes the table of symbols, and only one unit has it
//! at a time. A cache keeps the idle memories: about one for each thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::{HashMap, HashSet};
use rucc_lex::{Dialect, SourceFile, Symbols, Syntax};
use rucc_target::Target;

use super::Boundary;
use super::passage::{Passage, State};
use crate::print::Printer;
use crate::unit::Unit;
use crate::{Limits, Options, PrintOptions};

/// How many outcomes are kept for one place. The one that was used longest ago makes room.
const VARIANTS: usize = 4;
/// A memory that has grown past either of these sizes is dropped, so that it cannot grow with the
/// number of units. Each unit leaves its own names among the symbols.
const MOST_SYMBOL_BYTES: usize = 16 << 20;
const MOST_PASSAGE_BYTES: usize = 96 << 20;
/// How many idle memories for other settings a unit leaves alone.
const MOST_IDLE: usize = 4;

/// The options on which a passage can depend, other than through macros.
#[derive(Debug, PartialEq)]
pub(super) struct Settings {
    target: Target,
    dialect: Dialect,
    syntax: Syntax,
    file_prefixes: Vec<(Vec<u8>, Vec<u8>)>,
    limits: Limits,
    switches: [bool; 5],
}

impl Settings {
    pub(super) fn new(options: &Options, print: &PrintOptions) -> Self {
        let flags = &options.flags;
        Self {
            target: options.target.clone(),
            dialect: options.dialect,
            syntax: options.syntax,
            file_prefixes: options.file_prefixes.clone(),
            limits: options.limits,
            switches: [
                options.operator_names,
                flags.openmp,
                flags.openacc,
                options.warnings.is_pedantic(),
                print.line_markers,
            ],
        }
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
pub(crate) struct Memory {
    settings: Settings,
    /// The table of symbols, while no unit has it.
    pub(super) symbols: Option<Symbols>,
    /// The texts of definitions, so that two can be compared as numbers. It is made on first use.
    pub(super) definitions: Option<Symbols>,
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
        self.passage_bytes < MOST_PASSAGE_BYTES && self.files.contains(&Key::new(file, 0))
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

    /// Replays a passage that fits `unit`, which is in this `state`. Returns what follows it.
    pub(super) fn replay(
        &mut self,
        state: &State,
        unit: &mut Unit,
        printer: &mut Printer<'_>,
    ) -> Option<Boundary> {
        let variants = self.passages.get_mut(&state.key)?;
        let definitions = self.definitions.get_or_insert_default();
        let found =
            variants.iter().position(|passage| passage.fits(state, unit, printer, definitions))?;
        variants[..=found].rotate_right(1);
        Some(variants[0].replay(unit, printer))
    }
}

/// The memories that no unit has at the moment, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Memories(Mutex<Vec<Memory>>);

impl Memories {
    fn idle(&self) -> MutexGuard<'_, Vec<Memory>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn take(&self, settings: Settings) -> Memory {
        let mut idle = self.idle();
        if let Some(index) = idle.iter().rposition(|memory| memory.settings == settings) {
            return idle.remove(index);
        }
        if idle.len() > MOST_IDLE {
            idle.remove(0);
        }
        let (symbols, definitions, files, passages, passage_bytes) = Default::default();
        Memory { settings, symbols, definitions, files, passages, passage_bytes }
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
