//! Where the names of macros are written, for a caller that asks.

use foldhash::{HashMap, HashSet};
use rucc_lex::{Location, Symbol};

/// One written name of a macro.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Mention {
    pub name: Symbol,
    /// Where it is written.
    pub at: Location,
    /// The name in the definition that it means, if the macro is defined there.
    pub definition: Option<Location>,
}

/// What a unit has done with macros. A name in a macro's body is kept once, however often that is expanded.
#[derive(Debug, Default)]
#[doc(hidden)]
pub struct Mentions {
    names: HashSet<Mention>,
    calls: HashMap<Location, Location>,
}

impl Mentions {
    /// In no order.
    pub fn names(&self) -> impl Iterator<Item = Mention> {
        self.names.iter().copied()
    }

    /// The first and the last token of each call that is written in a file's text, in no order.
    pub fn calls(&self) -> impl Iterator<Item = (Location, Location)> {
        self.calls.iter().map(|(&first, &last)| (first, last))
    }

    pub(crate) fn add_name(&mut self, name: Symbol, at: Location, definition: Option<Location>) {
        self.names.insert(Mention { name, at, definition });
    }

    /// A macro's result can be the name of another, whose call then ends later.
    pub(crate) fn add_call(&mut self, first: Location, last: Location) {
        let known = self.calls.entry(first).or_insert(first);
        *known = last.max(*known);
    }
}
