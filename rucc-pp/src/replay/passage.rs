//! One passage: what it needs, and what it does.

use std::sync::Arc;

use rucc_lex::{Bookmark, Location, Symbol, Symbols, WarningPolicy};

use super::memory::{Key, Memory};
use super::{Boundary, Template};
use crate::directive::Conditional;
use crate::include::Guard;
use crate::macros::{Definition, MacroId, Span};
use crate::padding::Padding;
use crate::piece::Origin;
use crate::print::{Capture, Printed, Printer};
use crate::unit::Unit;

/// Where a unit is in a file. The locations in it count from the file's start.
#[derive(Debug, PartialEq)]
pub(super) struct State {
    pub(super) key: Key,
    bookmark: Bookmark,
    guard: Guard,
    conditionals: Vec<Conditional>,
    follows_vector: bool,
}

impl State {
    pub(super) fn of(unit: &Unit) -> Self {
        let input = &unit.inputs.top;
        let (bookmark, start) = (input.lexer.bookmark(), input.lexer.base());
        let open = unit.conditionals.above(input.conditionals_below).iter();
        Self {
            key: Key::new(input.lexer.file(), bookmark.offset()),
            bookmark,
            guard: input.guard,
            conditionals: open.map(|open| open.moved(negated(start))).collect(),
            follows_vector: unit.expander.follows_vector,
        }
    }

    pub(super) fn offset(&self) -> usize {
        self.bookmark.offset()
    }

    fn restore(&self, unit: &mut Unit) {
        let input = &mut unit.inputs.top;
        let start = input.lexer.base().to_bits() as usize;
        input.lexer.go_to(self.bookmark);
        input.guard = self.guard;
        unit.conditionals.replace_above(
            input.conditionals_below,
            self.conditionals.iter().map(|open| open.moved(start)),
        );
        unit.expander.follows_vector = self.follows_vector;
    }
}

/// The distance, wrapping, that takes `location` to zero.
fn negated(location: Location) -> usize {
    location.to_bits().wrapping_neg() as usize
}

/// How a file is being read. No passage changes this.
#[derive(Debug, PartialEq)]
struct Reading {
    name: Arc<[u8]>,
    origin: Origin,
    line_shift: u32,
    policy: WarningPolicy,
}

impl Reading {
    fn of(unit: &Unit) -> Self {
        let input = &unit.inputs.top;
        Self {
            name: input.name.clone(),
            origin: input.origin,
            line_shift: input.line_shift,
            policy: unit.reporter.policy.clone(),
        }
    }

    fn is_that_of(&self, unit: &Unit) -> bool {
        let input = &unit.inputs.top;
        (&self.name, self.origin, self.line_shift, &self.policy)
            == (&input.name, input.origin, input.line_shift, &unit.reporter.policy)
    }
}

#[derive(Debug)]
pub(super) struct Passage {
    from: State,
    reading: Reading,
    /// The names that must not be macros.
    absent: Box<[Symbol]>,
    /// The names that must be, each with the text of its definition.
    present: Box<[(Symbol, Symbol)]>,
    /// The names that are made from the counter. They must not be macros either.
    counted_names: Box<[Template]>,

    to: State,
    then: Boundary,
    /// Their locations count from the file's start, and their parameters are spans of `parameters`.
    defined: Box<[Definition]>,
    parameters: Box<[Symbol]>,
    undefined: Box<[Symbol]>,
    /// The counter before and after.
    counts: (u64, u64),
    /// The text, if there is any, and the padding after it.
    printed: Option<(Printed, Padding)>,
}

impl Passage {
    /// Roughly how many bytes it takes.
    pub(super) fn size(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&*self.absent)
            + size_of_val(&*self.present)
            + size_of_val(&*self.defined)
            + self.printed.as_ref().map_or(0, |(printed, _)| printed.size())
    }

    /// Whether reading on would do just what this passage did.
    pub(super) fn fits(
        &self,
        state: &State,
        unit: &mut Unit,
        printer: &Printer<'_>,
        texts: &mut Symbols,
    ) -> bool {
        let is_alike = self.from == *state
            && self.reading.is_that_of(unit)
            && self.printed.as_ref().is_none_or(|(printed, _)| printer.could_print(printed));
        let shift = unit.expander.counter.wrapping_sub(self.counts.0);
        let mut spelling = Vec::new();
        is_alike
            && self.absent.iter().all(|&name| unit.macros.binding(name).id().is_none())
            && self.present.iter().all(|&(name, text)| {
                unit.macros
                    .binding(name)
                    .id()
                    .is_some_and(|id| text_of(id, unit, texts) == Some(text))
            })
            && self.counted_names.iter().all(|template| {
                spelling.clear();
                template.fill(shift, |part| spelling.extend_from_slice(part));
                let name = unit.macros.symbols.intern(&spelling);
                unit.macros.binding(name).id().is_none()
                    && self.defined.iter().all(|own| own.name != name)
            })
    }

    pub(super) fn replay(&self, unit: &mut Unit, printer: &mut Printer<'_>) -> Boundary {
        let start = unit.inputs.top.lexer.base().to_bits() as usize;
        let first_parameter = unit.macros.add_parameters(&self.parameters);
        for definition in &self.defined {
            unit.macros.define(moved(definition, start, first_parameter));
        }
        self.undefined.iter().for_each(|&name| unit.macros.bind(name, None));
        let shift = unit.expander.counter.wrapping_sub(self.counts.0);
        unit.expander.counter = self.counts.1.wrapping_add(shift);
        if let Some((printed, padding)) = &self.printed {
            printer.print_again(printed, shift);
            unit.expander.take_pending();
            unit.expander.restore_pending(*padding);
        }
        self.to.restore(unit);
        self.then
    }
}

/// A definition with its locations and its parameters further on.
#[inline]
fn moved(definition: &Definition, bytes: usize, parameters: usize) -> Definition {
    let range = definition.parameters.range();
    Definition {
        location: definition.location.advanced(bytes),
        body: definition.body.advanced(bytes),
        parameters: Span::new(range.start + parameters, range.end + parameters),
        ..*definition
    }
}

/// A symbol of `texts` that two definitions share only if they act alike. A definition has none if its
/// first use must be noticed, or if its text does not settle its tokens.
#[inline]
fn text_of(id: MacroId, unit: &mut Unit, texts: &mut Symbols) -> Option<Symbol> {
    let definition = unit.macros.definition_mut(id);
    if definition.text == Symbol::EMPTY && definition.is_used && !definition.has_suffix {
        let (file, start) = unit.reporter.sources.file(definition.location);
        let length =
            definition.body.to_bits() - definition.location.to_bits() + definition.body_length;
        let source = &file.text()[start..][..length as usize];
        let (origin, syntax) =
            (definition.origin.to_bits().to_le_bytes(), definition.syntax.bits().to_le_bytes());
        definition.text = texts.intern(&[source, &origin, &syntax].concat());
    }
    Some(definition.text).filter(|&text| text != Symbol::EMPTY)
}

/// A passage that has been begun.
#[derive(Debug)]
pub(super) struct Recording {
    from: State,
    counter: u64,
    /// How many of each the unit had.
    definitions: usize,
    diagnostics: usize,
}

impl Recording {
    pub(super) fn start(from: State, unit: &mut Unit) -> Self {
        unit.macros.journal.start();
        Self {
            from,
            counter: unit.expander.counter,
            definitions: unit.macros.definitions_made(),
            diagnostics: unit.reporter.diagnostics().len(),
        }
    }

    /// The passage, unless it was spoilt.
    pub(super) fn finish(
        self,
        unit: &mut Unit,
        memory: &mut Memory,
        capture: Option<Capture>,
        then: Boundary,
    ) -> Option<(Key, Passage)> {
        if !unit.macros.journal.stop() || unit.reporter.diagnostics().len() != self.diagnostics {
            return None;
        }
        let texts = memory.definitions.get_or_insert_default();
        let (mut absent, mut present, mut undefined) = (Vec::new(), Vec::new(), Vec::new());
        for at in 0..unit.macros.journal.reads.len() {
            let (name, id) = unit.macros.journal.reads[at];
            match id {
                None => absent.push(name),
                Some(id) => present.push((name, text_of(id, unit, texts)?)),
            }
            undefined.extend(id.and(Some(name)));
        }
        let to_start = negated(unit.inputs.top.lexer.base());
        let (mut defined, mut parameters) = (Vec::new(), Vec::new());
        for id in unit.macros.definitions_since(self.definitions) {
            text_of(id, unit, texts)?;
            let definition = unit.macros.definition(id);
            let own = unit.macros.parameters(definition);
            let bare = Definition {
                parameters: Span::new(0, own.len()),
                replacement: None,
                ..*definition
            };
            defined.push(moved(&bare, to_start, parameters.len()));
            parameters.extend_from_slice(own);
            undefined.push(definition.name);
        }
        undefined.retain(|&name| unit.macros.binding(name).id().is_none());

        let padding = unit.expander.take_pending();
        unit.expander.restore_pending(padding);
        let macros = &unit.macros;
        let template = |&name| Template {
            text: macros.spelling(name).into(),
            holes: macros.holes(name).into(),
        };
        let passage = Passage {
            reading: Reading::of(unit),
            absent: absent.into(),
            present: present.into(),
            counted_names: macros.journal.counted_names.iter().map(template).collect(),
            to: State::of(unit),
            then,
            defined: defined.into(),
            parameters: parameters.into(),
            undefined: undefined.into(),
            counts: (self.counter, unit.expander.counter),
            printed: capture.map(|capture| (capture.with_holes(macros), padding)),
            from: self.from,
        };
        Some((passage.from.key, passage))
    }
}
