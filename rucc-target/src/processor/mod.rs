//! A processor as a compiler's flags describe it: a model, its extensions, and switches.
//!
//! Which macros these define follows from nothing but the compiler's own tables, so
//! `measure-processors` asks the compiler, and writes what it learns to the files in `gcc/` and
//! `clang/`. gcc on x86 has code of its own, since several of its versions are followed there.

mod claims;
mod model;
mod multilib;
mod table;
mod tables;

use std::borrow::Cow;

pub use table::ProcessorTable;
pub(crate) use tables::table_for;

use claims::Claims;
use model::Model;
use table::{Entry, name_of};

/// A processor, with the flags that were applied to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Processor {
    table: ProcessorTable,
    model: Model,
    /// How little the flag that named the model counts. The default counts least.
    model_rank: usize,
    /// In the order in which they act, each with its stage.
    switches: Vec<(usize, Entry)>,
    facts: Vec<&'static str>,
    claims: Claims,
}

impl Processor {
    /// The processor that the flag `model` names, until another flag names one.
    pub fn new(table: ProcessorTable, model: &str) -> Option<Self> {
        let model = Model::parse(table, model)?;
        let (switches, facts, claims) = Default::default();
        Self { table, model, model_rank: usize::MAX, switches, facts, claims }.replayed()
    }

    /// Takes a flag such as `-mcpu=cortex-m33+nodsp` or `-mthumb`, if the table has it.
    ///
    /// One that would undo part of another, as in `-mavx2 -mno-sse3`, is not taken. What is left
    /// then depends on state of the compiler that no macro shows, so it could not be measured.
    #[must_use]
    pub fn apply(&mut self, flag: &str) -> bool {
        let as_model = self.table.heading("models").position(|start| flag.starts_with(start));
        let changed = match as_model {
            Some(rank) => Model::parse(self.table, flag).and_then(|it| self.with_model(it, rank)),
            None => self.table.entry(flag).and_then(|switch| self.with_switch(switch)),
        };
        changed.map(|changed| *self = changed).is_some()
    }

    /// Whether `flag` is one about the processor, even if [`Self::apply`] did not take it.
    pub fn knows(&self, flag: &str) -> bool {
        let names_model = self.table.heading("models").any(|start| flag.starts_with(start));
        names_model || flag.starts_with("-m") && self.table.entry(flag).is_some()
    }

    /// Makes the model a default, which any flag that names one replaces.
    pub(crate) fn settle(&mut self) {
        self.model_rank = usize::MAX;
    }

    /// Keeps the flags of `earlier`, which described the same processor for another ABI or system.
    pub(crate) fn inherit(&mut self, earlier: &Self) -> bool {
        let model = (earlier.model_rank != usize::MAX).then_some(&earlier.model.flag[..]);
        let switches = earlier.switches.iter().map(|(_, switch)| switch.key);
        model.into_iter().chain(switches).all(|flag| self.apply(flag))
    }

    fn with_model(&self, model: Model, model_rank: usize) -> Option<Self> {
        match model_rank <= self.model_rank {
            true => Self { model, model_rank, ..self.clone() }.replayed(),
            false => Some(self.clone()),
        }
    }

    /// As in the compilers' drivers, a switch cancels an earlier one about the same thing.
    fn with_switch(&self, switch: Entry) -> Option<Self> {
        let subject = |flag: &'static str| match flag.split_once('=') {
            Some((name, _)) => name,
            None => flag.strip_prefix("-mno-").or(flag.strip_prefix("-m")).unwrap_or(flag),
        };
        let is_in = |stage: &str| stage.split('|').any(|flag| name_of(flag) == name_of(switch.key));
        let stage = self.table.heading("stages").position(is_in).map_or(0, |index| index + 1);
        let mut changed = self.clone();
        changed.switches.retain(|&(other_stage, other)| match stage {
            0 => subject(other.key) != subject(switch.key),
            _ => other_stage != stage,
        });
        let index = changed.switches.partition_point(|&(other, _)| other <= stage);
        changed.switches.insert(index, (stage, switch));
        if index < self.switches.len() {
            return changed.replayed();
        }
        changed.act(self.flags().count(), stage, switch)?;
        Some(changed)
    }

    fn replayed(mut self) -> Option<Self> {
        (self.facts, self.claims) = (self.table.facts_of(self.model.base), Claims::default());
        let extensions = self.model.extensions.clone();
        for (index, &extension) in extensions.iter().enumerate() {
            self.act(1 + index, 0, extension)?;
        }
        if let Some(implied) = extensions.first().and_then(|_| self.table.entry("then")) {
            implied.edit(&mut self.facts, |_| false);
        }
        for (index, (stage, switch)) in self.switches.clone().into_iter().enumerate() {
            self.act(1 + extensions.len() + index, stage, switch)?;
        }
        Some(self)
    }

    /// Applies the extension or the switch that is at this place among [`Self::flags`].
    fn act(&mut self, place: usize, stage: usize, edit: Entry) -> Option<()> {
        let changes = || edit.changes().map(|word| (name_of(&word[1..]), word.starts_with('+')));
        if edit.stands_alone() && changes().any(|(name, _)| self.claims.has_touched(name))
            || stage == 0 && changes().any(|(name, adds)| self.claims.opposes(name, adds))
        {
            return None;
        }
        let mut facts = std::mem::take(&mut self.facts);
        if stage == 0 {
            changes().for_each(|(name, adds)| self.claims.note(name, adds, &facts));
        }
        edit.edit(&mut facts, |flag| self.flags().take(place).any(|earlier| earlier == flag));
        self.facts = facts;
        Some(())
    }

    /// The model, its extensions and the switches, in the order in which they act.
    pub fn flags(&self) -> impl Iterator<Item = &'static str> {
        let switches = self.switches.iter().map(|(_, switch)| switch);
        [&self.model.base]
            .into_iter()
            .chain(&self.model.extensions)
            .chain(switches)
            .map(|it| it.key)
    }

    /// Its macros and traits, in the table's spelling.
    pub fn facts(&self) -> &[&'static str] {
        &self.facts
    }

    /// The body of a macro, or the value of a trait such as `:multilib`.
    pub fn value(&self, name: &str) -> Option<&'static str> {
        self.facts.iter().find_map(|fact| match fact.strip_prefix(name)? {
            "" => Some("1"),
            rest => rest.strip_prefix('='),
        })
    }

    /// Whether it has this macro or trait.
    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// Each macro's name and body, in the compiler's order. `context` has flags such as `-fPIC`,
    /// which are not about the processor and yet change the macros of some.
    pub fn macros(&self, context: &[&str]) -> Vec<(&'static str, Cow<'static, str>)> {
        let mut facts = self.facts.clone();
        let known = |flag: &&&str| {
            self.table.heading("stages").any(|stage| stage.split('|').any(|it| it == **flag))
        };
        for edit in context.iter().filter(known).filter_map(|flag| self.table.entry(flag)) {
            edit.edit(&mut facts, |flag| self.flags().any(|earlier| earlier == flag));
        }
        facts.retain(|fact| !fact.starts_with(':'));
        let definition = |fact: &'static str| match fact.split_once('=').unwrap_or((fact, "1")) {
            (name, body) if body.contains('~') => (name, body.replace('~', " ").into()),
            (name, body) => (name, body.into()),
        };
        let mut rest: Vec<_> = facts.into_iter().map(definition).collect();
        let mut ordered = Vec::with_capacity(rest.len());
        for name in self.table.heading("order") {
            ordered.extend(
                rest.iter().position(|fact| fact.0 == name).map(|index| rest.remove(index)),
            );
        }
        ordered.extend(rest);
        ordered
    }
}
