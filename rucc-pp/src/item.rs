//! A unit as a stream of tokens, with what happens between them.

use std::ops::Range;
use std::sync::Arc;

use rucc_lex::{FileKind, Location, Symbol, Token, TokenFlags};

use crate::Preprocessor;
use crate::event::{Event, FileReason, Interests};
use crate::piece::Piece;
use crate::unit::Unit;

/// One thing that a [`Preprocessor`] yields.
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
    /// A macro is defined, in a file or before the first one.
    #[non_exhaustive]
    Define {
        /// Its name.
        name: Symbol,
        /// Where its name is written.
        location: Location,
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
}

/// How much of the unit's batch has been yielded.
#[derive(Debug, Default)]
pub(crate) struct ItemCursor {
    token: usize,
    event: usize,
}

impl Iterator for Preprocessor {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        let (unit, cursor) = (&mut *self.unit, &mut self.cursor);
        loop {
            if let Some((_, event)) =
                unit.events.get(cursor.event).filter(|(at, _)| *at <= cursor.token)
            {
                cursor.event += 1;
                match item_for(event, unit) {
                    Some(item) => return Some(item),
                    None => continue,
                }
            }
            if let Some(&piece) = unit.output.get(cursor.token) {
                cursor.token += 1;
                return deliver(piece, unit).map(Item::Token);
            }
            *cursor = ItemCursor::default();
            unit.interests = Interests { definitions: true, skipped: true, ..Interests::default() };
            unit.reporter.trail.turn_on();
            if !unit.advance() {
                return None;
            }
        }
    }
}

/// The token that a caller sees: its padding is a space or none, and its location lasts.
pub(crate) fn deliver(piece: Piece, unit: &mut Unit) -> Option<Token> {
    let mut token = piece.token();
    token.flags.set(TokenFlags::SPACE_BEFORE, piece.padding().spaces(piece.is_spaced()));
    let reporter = &mut unit.reporter;
    let kept = reporter.trail.keep(token.location, &mut reporter.sources);
    token.location = kept
        .ok_or_else(|| {
            reporter.fatal(token.location, "this unit has more tokens than there are locations")
        })
        .ok()?;
    Some(token)
}

fn item_for(event: &Event, unit: &Unit) -> Option<Item> {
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
            let definition = unit.macros.definition(id);
            Item::Define { name: definition.name, location: definition.location }
        }
        Event::Undefine { name, location, .. } => Item::Undefine { name, location },
        Event::Skipped { start, end } => Item::Skipped(start..end),
        _ => return None,
    })
}
