//! `#if` and its family: which groups are read, and whether a file is guarded.

use bstr::ByteSlice;
use rucc_lex::{CStandard, CxxStandard, Location, Symbol, TokenKind, Warning};

use crate::event::Event;
use crate::include::Guard;
use crate::names::{ELIF, ELIFDEF, ELIFNDEF, ELSE, ENDIF, IF, IFDEF, IFNDEF};
use crate::piece::Piece;
use crate::report::Stop;
use crate::unit::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// The current group is read.
    Reading,
    /// No group has been read yet.
    Waiting,
    /// An earlier group was read.
    Finished,
    /// The whole conditional is inside a skipped group.
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Conditional {
    location: Location,
    /// The name of its last directive so far.
    directive: Symbol,
    state: State,
    /// The macro that guards the file, if this conditional turns out to be all of it.
    guard: Option<Symbol>,
}

impl Conditional {
    /// The same conditional, written `bytes` further on.
    pub(crate) fn moved(self, bytes: usize) -> Self {
        Self { location: self.location.advanced(bytes), ..self }
    }
}

/// The open conditionals of all open files.
#[derive(Debug, Default)]
pub(crate) struct Conditionals(Vec<Conditional>);

impl Conditionals {
    pub(crate) fn depth(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(crate) fn is_skipping(&self) -> bool {
        self.0.last().is_some_and(|open| open.state != State::Reading)
    }

    pub(crate) fn above(&self, depth: usize) -> &[Conditional] {
        &self.0[depth..]
    }

    pub(crate) fn replace_above(&mut self, depth: usize, open: impl Iterator<Item = Conditional>) {
        self.0.truncate(depth);
        self.0.extend(open);
    }

    /// Closes a conditional above `depth` that has no `#endif`, and says where it was opened.
    pub(crate) fn abandon(&mut self, depth: usize) -> Option<(Location, Symbol)> {
        (self.0.len() > depth).then(|| self.0.pop().map(|open| (open.location, open.directive)))?
    }
}

/// What a condition came to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Verdict {
    pub(crate) holds: bool,
    /// The condition was just that this macro is not defined.
    pub(crate) undefined: Option<Symbol>,
}

impl Unit {
    #[inline]
    pub(super) fn is_conditional(&self, name: Symbol) -> bool {
        let dialect = &self.options.dialect;
        match name {
            IF | IFDEF | IFNDEF | ELIF | ELSE | ENDIF => true,
            ELIFDEF | ELIFNDEF => {
                dialect.gnu || dialect.is_since(CStandard::C23, CxxStandard::Cxx23)
            }
            _ => false,
        }
    }

    /// Runs a conditional directive, and passes over the groups that are then to be skipped.
    pub(super) fn conditional(&mut self, name: Piece) -> Result<(), Stop> {
        self.step_conditional(name)?;
        if !self.conditionals.is_skipping() {
            return Ok(());
        }
        self.end_directive()?;
        let start = self.lexer().location();
        let mut end = start;
        while self.conditionals.is_skipping() {
            self.end_directive()?;
            let input = &mut self.inputs.top;
            let hash = input.lexer.skip_to_directive(&mut self.macros);
            end = hash.location;
            if hash.kind == TokenKind::End {
                break;
            }
            let name = self.likely_directive().unwrap_or_else(|| {
                let input = &mut self.inputs.top;
                Piece::new(input.lexer.next_in_line(&mut self.macros), input.origin)
            });
            self.report_remarks();
            if self.is_conditional(name.symbol) {
                self.step_conditional(name)?;
            }
        }
        if self.interests.skipped {
            self.emit(Event::Skipped { start, end });
        }
        Ok(())
    }

    fn step_conditional(&mut self, name: Piece) -> Result<(), Stop> {
        let directive = name.symbol;
        if matches!(directive, IF | IFDEF | IFNDEF) {
            let mut opened = Conditional {
                location: name.location,
                directive,
                state: State::Skipped,
                guard: None,
            };
            if !self.conditionals.is_skipping() {
                let may_guard = self.inputs.top.guard == Guard::Possible;
                let verdict = self.test(directive)?;
                opened.state = if verdict.holds { State::Reading } else { State::Waiting };
                opened.guard = verdict.undefined.filter(|_| may_guard);
            }
            self.conditionals.0.push(opened);
            return Ok(());
        }
        self.inputs.top.guard = Guard::None;
        let below = self.inputs.top.conditionals_below;
        let Some(mut open) =
            (self.conditionals.depth() > below).then(|| self.conditionals.0.pop()).flatten()
        else {
            self.error(
                name.location,
                format!("this '#{}' has no '#if'", self.macros.spelling(directive).to_str_lossy()),
            );
            return Ok(());
        };
        if open.directive == ELSE && directive != ENDIF {
            let message = format!(
                "this '#{}' comes after an '#else'",
                self.macros.spelling(directive).to_str_lossy()
            );
            if let Some(error) = self.error(name.location, message) {
                error.add_note(open.location, "the conditional starts here");
            }
        }
        if matches!(directive, ELSE | ENDIF) && open.state != State::Skipped {
            let next = self.next_in_directive();
            self.expect_end(next, directive, Some(Warning::EndifLabels));
        }
        if directive == ENDIF {
            if let Some(guard) = open.guard.filter(|_| self.conditionals.depth() == below) {
                self.inputs.top.guard = Guard::Closed(guard);
            }
            return Ok(());
        }
        open.state = match open.state {
            State::Waiting if directive == ELSE || self.test(directive)?.holds => State::Reading,
            State::Reading => State::Finished,
            state => state,
        };
        self.conditionals.0.push(Conditional { directive, guard: None, ..open });
        Ok(())
    }

    fn test(&mut self, directive: Symbol) -> Result<Verdict, Stop> {
        if matches!(directive, IF | ELIF) {
            return self.evaluate_condition();
        }
        let Some(name) = self.macro_name(directive) else { return Ok(Verdict::default()) };
        let is_defined = self.is_defined(name.symbol);
        let next = self.next_in_directive();
        self.expect_end(next, directive, None);
        let wants_defined = matches!(directive, IFDEF | ELIFDEF);
        Ok(Verdict {
            holds: is_defined == wants_defined,
            undefined: Some(name.symbol).filter(|_| !wants_defined),
        })
    }

    /// Answers `#ifdef` or `defined`, which counts as a use.
    #[inline]
    pub(crate) fn is_defined(&mut self, name: Symbol) -> bool {
        self.note_use(name);
        self.macros.binding(name).id().is_some_and(|id| !self.is_contextual(id))
    }
}
