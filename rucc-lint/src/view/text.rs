//! Reads the source again, for what the tree does not keep.

use rucc_lex::{Lexer, Location, Punctuator, TokenKind};

use super::parts::View;

/// A token as it stands in a file, with no macro expanded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    pub(crate) start: Location,
    pub(crate) end: Location,
    pub(crate) punctuator: Option<Punctuator>,
}

impl View<'_> {
    /// The token at `first`, and those that are written after it in its file or its macro's definition.
    pub(crate) fn written_from(&self, first: Location) -> impl Iterator<Item = Written> {
        let start = self.sources().spelling_location(first);
        let mut lexer = Lexer::at(self.sources(), start, self.conduct().dialect());
        std::iter::from_fn(move || {
            let token = lexer.next(self.memory.symbols.borrow_mut().get_or_insert_default());
            let written = Written {
                start: token.location,
                end: lexer.location(),
                punctuator: token.punctuator(),
            };
            (token.kind != TokenKind::End).then_some(written)
        })
    }
}
