//! A unit's tokens for a parser, a batch at a time.

use rucc_lex::{Location, Symbol, Token};
use rucc_target::Target;

use crate::macros::MacroTable;
use crate::output::{Event, Interests};
use crate::unit::{Batch, Unit};

/// What stands between two tokens.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum Aside {
    /// A pragma for the compiler: all after `#pragma`, and its place.
    Pragma(Vec<Token>, Location),
    /// A pragma has chosen this target.
    Target(Box<Target>),
    /// A macro is defined.
    Define(Symbol),
    /// The preprocessor has made this many diagnostics so far. Those of the unit's end have no aside.
    Diagnostics(usize),
}

/// Takes a batch.
#[doc(hidden)]
pub trait Feed {
    /// Whether [`Aside::Define`] is wanted.
    fn wants_definitions(&self) -> bool;
    /// Takes the next tokens. Their flags mean nothing.
    fn tokens(&mut self, tokens: impl Iterator<Item = Token>, symbols: &rucc_lex::Symbols);
    /// Takes what comes before the next token.
    fn aside(&mut self, aside: Aside);
}

/// Hands over the next batch, which ends soon after any diagnostic. Returns false if there is none.
pub(crate) fn feed(unit: &mut Unit, to: &mut impl Feed) -> bool {
    let Batch { output, reporter, .. } = unit.batch();
    let definitions = to.wants_definitions();
    output.set_interests(Interests {
        text: true,
        compiles: true,
        definitions,
        ..Interests::default()
    });
    reporter.trail_mut().turn_on();
    if !unit.advance() {
        return false;
    }
    let Batch { output, macros, reporter } = unit.batch();
    if output.keep_locations(reporter).is_err() {
        return false;
    }
    let (pieces, mut start) = (output.pieces(), 0);
    for (end, aside) in asides(output.events(), macros) {
        to.tokens(pieces[start..end].iter().map(|piece| piece.token()), macros.spellings());
        to.aside(aside);
        start = end;
    }
    to.tokens(pieces[start..].iter().map(|piece| piece.token()), macros.spellings());
    true
}

/// What a parser hears of the events of a batch, each with the index of the token after it.
pub(crate) fn asides(
    events: &[(usize, Event)],
    macros: &MacroTable,
) -> impl Iterator<Item = (usize, Aside)> {
    events.iter().filter_map(|(at, event)| {
        let aside = match event {
            Event::Pragma(pragma) => {
                let words = pragma.tokens.iter().filter(|piece| !piece.is_end());
                Aside::Pragma(words.map(|piece| piece.token()).collect(), pragma.location)
            }
            Event::Target(target) => Aside::Target(target.clone()),
            &Event::Define { id, .. } => Aside::Define(macros.definition(id).name()),
            &Event::Diagnostics(count) => Aside::Diagnostics(count),
            _ => return None,
        };
        Some((*at, aside))
    })
}
