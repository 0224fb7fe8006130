//! A unit's tokens for a parser, a batch at a time.

use rucc_lex::{Location, Symbol, Token};
use rucc_target::Target;

use crate::output::{Event, Interests};
use crate::unit::{Batch, Unit};

/// What stands between two tokens.
#[derive(Clone, Debug)]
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
    if reporter.keep(output.pieces_mut()).is_err() {
        return false;
    }
    let (pieces, mut start) = (output.pieces(), 0);
    let events = output.events().iter().filter(|(_, event)| event.is_for_parser());
    let events = events.map(|(at, event)| (*at, Some(event)));
    for (end, event) in events.chain([(pieces.len(), None)]) {
        to.tokens(pieces[start..end].iter().map(|piece| piece.token()), macros.spellings());
        start = end;
        match event {
            Some(Event::Pragma(pragma)) => {
                let words = pragma.tokens.iter().filter(|piece| !piece.is_end());
                to.aside(Aside::Pragma(
                    words.map(|piece| piece.token()).collect(),
                    pragma.location,
                ));
            }
            Some(Event::Target(target)) => to.aside(Aside::Target(target.clone())),
            Some(&Event::Define { id, .. }) => {
                to.aside(Aside::Define(macros.definition(id).name()))
            }
            Some(&Event::Diagnostics(count)) => to.aside(Aside::Diagnostics(count)),
            _ => {}
        }
    }
    true
}
