//! Turns the news of a unit into observations.

use foldhash::{HashMap, HashSet};
use rucc_lex::{Location, Symbol};

use super::condition::{Condition, Status};
use super::observation::{Include, Observation, Observer, Reason};
use super::step::{Step, spell};
use super::stretch::Stretch;
use crate::expand::{Arguments, News, Stream, Witness};
use crate::include::{HeaderId, HeaderName, Start};
use crate::input::{Reader, Refusal};
use crate::macros::{self, Form, MacroId, MacroKind, Quirk};
use crate::names::{DEFINED, ELIF, ELIFDEF, ELIFNDEF, ELSE, ENDIF, IF, IFDEF, IFNDEF};
use crate::output::{Event, Output};
use crate::piece::Piece;

pub(crate) struct Tracer<'a> {
    observer: &'a mut dyn Observer,
    text: Option<Stretch>,
    directive: Option<Directive>,
    /// For each open conditional, the last condition that it has evaluated.
    conditions: Vec<Condition>,
    /// How many conditionals are open inside the group that is being skipped.
    skipped_depth: usize,
    undefined: HashMap<Symbol, Location>,
    /// How many of the batch's tokens and events have been taken.
    taken: (usize, usize),
}

struct Directive {
    stretch: Stretch,
    name: Symbol,
    /// The names that it has met, in order.
    names: Vec<Symbol>,
    met: HashSet<Symbol>,
    /// It is an `#elif` or an `#else` after a group that was read, so it is skipped itself.
    is_skipped: bool,
}

impl Directive {
    fn meet(&mut self, name: Symbol) {
        self.names.extend(self.met.insert(name).then_some(name));
    }
}

impl Witness for Tracer<'_> {
    fn hear(&mut self, news: News<'_>, stream: &mut Stream<'_>) {
        self.take(stream.output);
        let reader = &mut stream.reader;
        match news {
            News::Line(first) => {
                self.end_text(reader);
                self.text.insert(Stretch::new(first, reader)).is_wanted(self.observer, reader);
            }
            News::Directive(hash, within) => {
                if within.is_none() {
                    self.end_text(reader);
                }
                self.start_directive(hash, None, reader);
            }
            News::Resurfaced(hash, name) => self.resurface(hash, name.symbol, reader),
            News::Operand(piece) => {
                if let Some(directive) = self.directive.as_mut().filter(|_| !piece.is_end()) {
                    if piece.is_name() {
                        directive.meet(piece.symbol);
                    }
                    directive.stretch.done.push(piece);
                }
            }
            News::Replaced(name, id, arguments) => self.step(name, id, arguments, stream),
            News::Condition(holds) => self.condition(holds, reader),
            News::Include(name, start, found, refusal) => {
                self.include(name, start, (found, refusal), stream)
            }
        }
    }
}

impl<'a> Tracer<'a> {
    pub(crate) fn new(observer: &'a mut dyn Observer) -> Self {
        let (text, directive, conditions, skipped_depth, undefined, taken) = Default::default();
        Self { observer, text, directive, conditions, skipped_depth, undefined, taken }
    }

    /// Takes what is left of a batch, before the next one replaces it.
    pub(crate) fn end_batch(&mut self, output: &Output) {
        self.take(output);
        self.taken = (0, 0);
    }

    fn take(&mut self, output: &Output) {
        let (pieces, events) = (output.pieces(), output.events());
        if let Some(text) = &mut self.text {
            text.done.extend(&pieces[self.taken.0.min(pieces.len())..]);
        }
        for (_, event) in &events[self.taken.1.min(events.len())..] {
            if let Event::Undefine { name, location, .. } = *event {
                self.undefined.insert(name, location);
            }
        }
        self.taken = (pieces.len(), events.len());
    }

    /// Tells how the last line of text has ended.
    pub(crate) fn end_text(&mut self, reader: &mut Reader<'_>) {
        let Some(mut text) = self.text.take() else { return };
        if text.is_wanted(self.observer, reader) {
            self.leave_alone(&text.done, reader);
            let result = spell(&text.done, reader.macros.spellings());
            self.observer.observe(Observation::Result(&result), reader.reporter.sources());
        }
    }

    /// Tells why the macros' names among finished `tokens` are still there.
    fn leave_alone(&mut self, tokens: &[Piece], reader: &mut Reader<'_>) {
        let mut seen = HashSet::default();
        for piece in tokens {
            let Some(id) = reader.macros.binding(piece.symbol).id() else { continue };
            let reason = match reader.macros.definition(id).kind() {
                MacroKind::Builtin(_) => continue,
                _ if piece.is_painted() => Reason::Recursive,
                MacroKind::Function | MacroKind::Variadic => Reason::NoParenthesis,
                MacroKind::Object => continue,
            };
            if seen.insert((piece.symbol, reason as u8)) {
                let observation =
                    Observation::LeftAlone(reader.macros.spelling(piece.symbol), reason);
                self.observer.observe(observation, reader.reporter.sources());
            }
        }
    }

    /// The lexer is after the `#`, or after the `name` if that is given.
    fn start_directive(&mut self, hash: Piece, name: Option<Symbol>, reader: &mut Reader<'_>) {
        let mut stretch = Stretch::new(hash, reader);
        let name =
            name.or(stretch.rest(reader).first().map(|it| it.symbol)).unwrap_or(Symbol::EMPTY);
        let is_skipped = matches!(name, ELIF | ELIFDEF | ELIFNDEF | ELSE)
            && self.conditions.last().is_some_and(|last| last.holds);
        if !is_skipped {
            stretch.is_wanted(self.observer, reader);
        }
        self.conditions.pop_if(|_| name == ENDIF);
        self.directive = Some(Directive {
            stretch,
            name,
            names: Vec::new(),
            met: HashSet::from_iter([DEFINED]),
            is_skipped,
        });
    }

    fn resurface(&mut self, hash: Piece, name: Symbol, reader: &mut Reader<'_>) {
        match (name, self.skipped_depth) {
            (IF | IFDEF | IFNDEF, _) => self.skipped_depth += 1,
            (ENDIF, 1..) => self.skipped_depth -= 1,
            (_, 1..) => {}
            _ => {
                if let (Some(group), Some(cause)) = (&self.directive, self.conditions.last()) {
                    let (sources, (first, last)) =
                        (reader.reporter.sources(), group.stretch.lines());
                    let first = if group.is_skipped { first } else { last.wrapping_add(1) };
                    let lines = first..=sources.place(hash.location).line.wrapping_sub(1);
                    if !lines.is_empty() && self.observer.wants(reader.inputs.top().name(), lines) {
                        self.observer
                            .observe(Observation::Skipped(group.stretch.start(), cause), sources);
                    }
                }
                self.start_directive(hash, Some(name), reader);
            }
        }
    }

    fn step(
        &mut self,
        name: Symbol,
        id: MacroId,
        arguments: Arguments<'_>,
        stream: &mut Stream<'_>,
    ) {
        let Stream { reader, expander, .. } = stream;
        let stretch = match self.directive.as_mut().filter(|_| expander.is_in_directive()) {
            Some(directive) => {
                directive.meet(name);
                Some(&mut directive.stretch)
            }
            None => self.text.as_mut(),
        };
        let Some(stretch) = stretch else { return };
        stretch.catch_up(reader);
        if !stretch.is_wanted(self.observer, reader) {
            return;
        }
        let operands = operands(id, &arguments.written(expander).collect::<Vec<_>>(), reader);
        let (symbols, sources) = (reader.macros.spellings(), reader.reporter.sources());
        let (definition, around) =
            (reader.macros.definition(id).location(), [&stretch.done[..], stretch.rest(reader)]);
        let step = Step { name, definition, arguments, expander, symbols, around };
        self.observer.observe(Observation::Step(step), sources);
        for (name, reason) in operands {
            self.observer.observe(Observation::LeftAlone(symbols.spelling(name), reason), sources);
        }
    }

    fn condition(&mut self, holds: bool, reader: &mut Reader<'_>) {
        let Some(Directive { stretch, name, names, .. }) = &mut self.directive else { return };
        let test: &[u8] = match *name {
            IFDEF | ELIFDEF => b"defined ",
            IFNDEF | ELIFNDEF => b"!defined ",
            _ => b"",
        };
        let text = [test, &spell(&stretch.done, reader.macros.spellings())].concat();
        let status = |&name: &Symbol| {
            let status = match (reader.macros.binding(name).id(), self.undefined.get(&name)) {
                (Some(id), _) => Status::Defined(reader.macros.definition(id).location()),
                (None, Some(&location)) => Status::Undefined(location),
                (None, None) => Status::NeverDefined,
            };
            (reader.macros.spelling(name).to_vec(), status)
        };
        let names = names.iter().map(status).collect();
        let condition = Condition { location: stretch.start(), text, holds, names };
        if stretch.is_wanted(self.observer, reader) {
            self.observer.observe(Observation::Condition(&condition), reader.reporter.sources());
        }
        self.conditions.pop_if(|_| !matches!(*name, IF | IFDEF | IFNDEF));
        self.conditions.push(condition);
    }

    fn include(
        &mut self,
        name: HeaderName,
        start: Start,
        (found, refusal): (Option<HeaderId>, Option<Refusal>),
        stream: &mut Stream<'_>,
    ) {
        let Stream { reader, includes, .. } = stream;
        if !self.directive.as_mut().is_some_and(|it| it.stretch.is_wanted(self.observer, reader)) {
            return;
        }
        let guard = match refusal {
            Some(Refusal::Guard(id)) => Some(*reader.macros.definition(id)),
            _ => None,
        };
        let include = Include {
            tried: includes.missed(start, reader.macros.spelling(name.symbol)),
            found: found.map(|id| includes.path(id).to_vec()),
            is_read: found.is_some() && refusal.is_none(),
            guard: guard.map(|it| (reader.macros.spelling(it.name()).to_vec(), it.location())),
        };
        self.observer.observe(Observation::Include(&include), reader.reporter.sources());
    }
}

/// The macros' names that `#` and `##` take from `arguments` as they are.
fn operands(id: MacroId, arguments: &[&[Piece]], reader: &mut Reader<'_>) -> Vec<(Symbol, Reason)> {
    if arguments.is_empty() {
        return Vec::new();
    }
    let replacement = reader.macros.replacement(id, reader.reporter.sources());
    let mut found = Vec::new();
    for &step in reader.macros.replacements().steps(&replacement) {
        let macros::Step::Argument { index, form, quirk, pastes, .. } = step else { continue };
        let tokens = arguments.get(index as usize).copied().unwrap_or_default();
        let (tokens, reason) = match form {
            Form::Stringized => (tokens, Reason::Stringized),
            Form::Raw if pastes => (&tokens[tokens.len().saturating_sub(1)..], Reason::Pasted),
            Form::Raw if quirk != Quirk::AfterComma => {
                (&tokens[..tokens.len().min(1)], Reason::Pasted)
            }
            _ => continue,
        };
        found.extend(tokens.iter().map(|piece| (piece.symbol, reason)));
    }
    let mut seen = HashSet::default();
    found.retain(|&(name, _)| reader.macros.binding(name).id().is_some() && seen.insert(name));
    found
}
