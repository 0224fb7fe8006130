//! A unit as a stream of tokens, with what happens between them.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use rucc_lex::{FileKind, Location, Symbol, Token};

use crate::macros::{MacroId, MacroKind, MacroTable};
use crate::output::{Event, FileReason, Interests};
use crate::unit::{Batch, Unit};

/// One thing that a [`Preprocessor`](crate::Preprocessor) yields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// A token, with macros expanded. [`SourceMap`](rucc_lex::SourceMap) tells from its location
    /// where it is written, and which expansions it came through.
    Token(Token),
    /// A `#pragma` or `_Pragma` that is for the compiler.
    #[non_exhaustive]
    Pragma {
        /// Everything after `#pragma`.
        tokens: Vec<Token>,
        /// Where it stands.
        location: Location,
    },
    /// A file is included.
    #[non_exhaustive]
    EnterFile {
        /// Its path, which need not be UTF-8.
        path: Arc<[u8]>,
        /// Whose code it is.
        kind: FileKind,
        /// Its start.
        location: Location,
    },
    /// The file that was last entered has ended.
    LeaveFile,
    /// A macro is defined, in a file or before the first one. `pop_macro` defines one again.
    #[non_exhaustive]
    Define {
        /// Its name.
        name: Symbol,
        /// Where its name is written.
        location: Location,
        /// The names of its parameters, if it takes arguments. That of a `...` is `__VA_ARGS__`.
        parameters: Option<Vec<Symbol>>,
        /// Its replacement list, as it is written.
        body: Vec<Token>,
    },
    /// An `#undef`.
    #[non_exhaustive]
    Undefine {
        /// The name, which need not have been a macro.
        name: Symbol,
        /// Where the name is written.
        location: Location,
    },
    /// A conditional skipped this text.
    Skipped(Range<Location>),
    /// An `#include` names a file that its guard or `#pragma once` keeps from being read again.
    #[non_exhaustive]
    SkippedFile {
        /// Its path, which need not be UTF-8.
        path: Arc<[u8]>,
        /// Where the directive names it.
        location: Location,
    },
}

/// How much of the unit's batch has been yielded.
#[derive(Default)]
pub(crate) struct ItemCursor {
    token: usize,
    event: usize,
    /// What the items so far have said of each name.
    definitions: HashMap<Symbol, Option<MacroId>>,
}

impl ItemCursor {
    /// The names that the unit has changed since the last item, with what each was then.
    pub(crate) fn lagging<'a>(
        &'a self,
        unit: &'a Unit,
    ) -> impl Iterator<Item = (Symbol, Option<MacroId>)> + 'a {
        let ahead = unit.events().get(self.event..).filter(|_| !self.definitions.is_empty());
        let changed =
            ahead.unwrap_or_default().iter().filter_map(|(_, event)| change(event, unit.macros()));
        changed.map(|(name, _)| (name, self.definitions.get(&name).copied().flatten()))
    }

    #[inline]
    pub(crate) fn next(&mut self, unit: &mut Unit) -> Option<Item> {
        loop {
            let Batch { output, macros, reporter } = unit.batch();
            if let Some((_, event)) =
                output.events().get(self.event).filter(|(at, _)| *at <= self.token)
            {
                self.event += 1;
                self.definitions.extend(change(event, macros));
                match item_for(&event.clone(), unit) {
                    Some(item) => return Some(item),
                    None => continue,
                }
            }
            if let Some(&piece) = output.pieces().get(self.token) {
                self.token += 1;
                return reporter.deliver(piece).ok().map(Item::Token);
            }
            (self.token, self.event) = (0, 0);
            output.set_interests(Interests {
                text: true,
                definitions: true,
                skipped: true,
                ..Interests::default()
            });
            reporter.trail_mut().turn_on();
            if !unit.advance() {
                return None;
            }
        }
    }
}

fn change(event: &Event, macros: &MacroTable) -> Option<(Symbol, Option<MacroId>)> {
    match *event {
        Event::Define { id, .. } => Some((macros.definition(id).name(), Some(id))),
        Event::Undefine { name, .. } => Some((name, None)),
        _ => None,
    }
}

fn item_for(event: &Event, unit: &mut Unit) -> Option<Item> {
    Some(match *event {
        Event::Pragma(ref pragma) => Item::Pragma {
            tokens: pragma
                .tokens
                .iter()
                .filter(|piece| !piece.is_end())
                .map(|piece| piece.token())
                .collect(),
            location: pragma.location,
        },
        Event::File(ref change) => match change.reason {
            FileReason::Enter { .. } => Item::EnterFile {
                path: change.name.clone(),
                kind: change.kind,
                location: change.location,
            },
            FileReason::Leave => Item::LeaveFile,
            FileReason::Rename => return None,
        },
        Event::Define { id, .. } => {
            let (body, definition) = (unit.replacement_list(id), unit.macros().definition(id));
            let parameters = (definition.kind() != MacroKind::Object)
                .then(|| unit.macros().parameters(definition).to_vec());
            Item::Define {
                name: definition.name(),
                location: definition.location(),
                parameters,
                body,
            }
        }
        Event::Refused { ref path, location } => {
            Item::SkippedFile { path: (**path).clone(), location }
        }
        Event::Undefine { name, location, .. } => Item::Undefine { name, location },
        Event::Skipped { start, end } => Item::Skipped(start..end),
        _ => return None,
    })
}
