//! What a passage needs of a unit, and what it does to it.

use std::sync::Arc;

use rucc_lex::{Location, SourceFile, WarningPolicy};

use super::parts::Unit;
use crate::counter::{Counter, Template};
use crate::expand::Carry;
use crate::input::{Boundary, PassageStart, Progress};
use crate::macros::{MacroArchive, MacroChanges, MacroTable, Need};

/// A place at which a passage can start.
pub(crate) struct Place {
    start: PassageStart,
    carry: Carry,
}

/// A passage that has been begun.
pub(crate) struct Recording {
    place: Place,
    policy: WarningPolicy,
    counter: u64,
    macro_mark: usize,
    diagnostics: usize,
}

/// What the effects of one memory keep in common.
#[derive(Default)]
pub(crate) struct Archive {
    macros: MacroArchive,
    /// That of the last effect, which the next most likely has too.
    policy: Arc<WarningPolicy>,
}

impl Archive {
    /// Roughly how many bytes it takes.
    pub(crate) fn size(&self) -> usize {
        self.macros.size()
    }
}

pub(crate) struct Effect {
    progress: Progress,
    policy: Arc<WarningPolicy>,
    macros: MacroChanges,
    /// The names that are made from the counter. They must not be macros.
    counted_names: Box<[Template]>,
    /// Each of these is the value before the passage and the one after it.
    carries: (Carry, Carry),
    counts: (u64, u64),
}

impl Unit {
    /// The file that is being read, and how far it has been.
    pub(crate) fn position(&self) -> (&Arc<SourceFile>, usize) {
        let lexer = self.inputs.top().lexer();
        (lexer.file(), lexer.bookmark().offset())
    }

    /// The location of that file's first byte.
    pub(crate) fn file_start(&self) -> Location {
        self.inputs.top().lexer().base()
    }

    /// Whether that file is one that the cache holds for good.
    pub(crate) fn is_in_stored_file(&self) -> bool {
        self.inputs.top().header().is_some_and(|id| self.includes.is_stored(id))
    }

    pub(crate) fn counter(&self) -> &Counter {
        self.expander.counter()
    }

    /// The current place, if a passage could start there.
    pub(crate) fn place(&self) -> Option<Place> {
        // Every part is named, so that a new one cannot be added without a decision here.
        let Self {
            inputs,
            expander,
            macros,
            // A passage adds no diagnostic and needs the same policy.
            reporter,
            // Only units with the same settings share passages.
            settings: _,
            // These are watched, or hold only what is watched or scratch.
            options: _,
            includes: _,
            prologue: _,
            empty_text: _,
            dispatcher: _,
            // Whoever takes the output keeps that.
            output: _,
            progress: _,
            journal: _,
        } = self;
        if !macros.allows_passages() || reporter.is_flooded() {
            return None;
        }
        Some(Place { start: inputs.passage_start()?, carry: expander.carry()? })
    }

    /// Starts a passage here, which is to end soon after the next multiple of `span` bytes.
    pub(crate) fn start_recording(&mut self, place: Place, span: usize) -> Recording {
        let counter = self.counter().position();
        self.expander.counter_mut().go_to(counter);
        self.inputs.start_recording(span);
        self.output.interrupt_line();
        self.journal.start();
        Recording {
            place,
            policy: self.reporter.policy().clone(),
            counter,
            macro_mark: self.macros.start_recording(),
            diagnostics: self.reporter.diagnostics().len(),
        }
    }

    /// What the passage did, unless it was spoilt.
    pub(crate) fn end_recording(
        &mut self,
        recording: Recording,
        archive: &mut Archive,
    ) -> Option<Effect> {
        let Recording { place, policy, counter, macro_mark, diagnostics } = recording;
        let is_sound = self.journal.is_on()
            && self.reporter.diagnostics().len() == diagnostics
            && *self.reporter.policy() == policy;
        self.journal.stop();
        self.macros.end_recording();
        let progress = self.inputs.end_recording(place.start).filter(|_| is_sound)?;
        let file_start = self.file_start();
        if *archive.policy != policy {
            archive.policy = Arc::new(policy);
        }
        let effect = Effect {
            progress,
            policy: archive.policy.clone(),
            macros: self.macros.changes_since(
                macro_mark,
                file_start,
                self.reporter.sources(),
                &mut archive.macros,
            )?,
            counted_names: self.counter().names(self.macros.spellings()),
            carries: (place.carry, self.expander.carry()?),
            counts: (counter, self.counter().position()),
        };
        effect.leaves_counted_names_alone(0, &mut self.macros, archive).then_some(effect)
    }
}

impl Effect {
    /// Roughly how many bytes it takes, beside its own and those in the archive.
    pub(crate) fn size(&self) -> usize {
        self.progress.size() + self.counted_names.iter().map(Template::size).sum::<usize>()
    }

    /// Whether reading on from `place`, where `unit` is, would have just this effect.
    pub(crate) fn fits(&self, place: &Place, unit: &mut Unit, archive: &mut Archive) -> bool {
        self.carries.0 == place.carry
            && self.progress.fits(&place.start, &unit.inputs)
            && *self.policy == *unit.reporter.policy()
            && self.macros.fit(&mut unit.macros, unit.reporter.sources(), &mut archive.macros)
            && self.leaves_counted_names_alone(self.shift(unit), &mut unit.macros, archive)
    }

    /// How much the counter of `unit` is ahead of the one that was recorded, wrapping.
    pub(crate) fn shift(&self, unit: &Unit) -> u64 {
        unit.counter().position().wrapping_sub(self.counts.0)
    }

    fn leaves_counted_names_alone(
        &self,
        shift: u64,
        macros: &mut MacroTable,
        archive: &Archive,
    ) -> bool {
        let mut spelling = Vec::new();
        self.counted_names.iter().all(|template| {
            let name = macros.spellings().find(template.filled(shift, &mut spelling));
            name.is_none_or(|name| !self.macros.ever_bind(name, macros, &archive.macros))
        })
    }

    /// The macros from before it that it looks at.
    pub(crate) fn needs<'a>(&self, archive: &'a Archive) -> &'a [Need] {
        self.macros.needs(&archive.macros)
    }

    /// Moves `unit` on to the passage's end, where it pauses at `then`.
    pub(crate) fn apply(&self, then: Boundary, unit: &mut Unit, archive: &Archive) {
        let counter = self.counts.1.wrapping_add(self.shift(unit));
        self.macros.apply(&mut unit.macros, unit.inputs.top().lexer().base(), &archive.macros);
        unit.expander.counter_mut().go_to(counter);
        unit.expander.set_carry(self.carries.1);
        self.progress.apply(&mut unit.inputs);
        unit.output.interrupt_line();
        unit.progress.pause(then);
    }
}
