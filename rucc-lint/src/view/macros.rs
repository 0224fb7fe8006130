//! Whether a token came through a macro. gcc forgives much in macros that it would not in plain text.

use std::ops::Range;

use rucc_lex::{FileKind, Location, Punctuator};

use super::parts::View;

impl View<'_> {
    /// Whether `token` is written in a macro's definition.
    #[inline]
    pub(crate) fn is_in_definition(&self, token: Location) -> bool {
        self.sources().expansions(token).next().is_some()
    }

    /// Whether `token` is written in a macro's definition, or among the arguments of a call of one.
    pub(crate) fn is_from_macro(&self, token: Location) -> bool {
        self.is_in_definition(token) || self.enclosing_call(token).is_some()
    }

    /// Whether `token` is written in a system header.
    pub(crate) fn is_of_system(&self, token: Location) -> bool {
        self.sources().label(token).kind != FileKind::User
    }

    /// The name of the outermost macro that `token` came through, or else `token`.
    pub(crate) fn expansion_point(&self, token: Location) -> Location {
        let used = self.sources().use_location(token);
        self.enclosing_call(used).unwrap_or(used)
    }

    /// A token of an argument has the place where it is written, so only the text tells that it is one.
    fn enclosing_call(&self, token: Location) -> Option<Location> {
        let calls = self.macro_calls.get_or_init(|| self.find_macro_calls());
        let call = calls[..calls.partition_point(|it| it.start <= token)].last()?;
        call.contains(&token).then_some(call.start)
    }

    fn find_macro_calls(&self) -> Vec<Range<Location>> {
        let spans =
            self.exprs().map(|it| self[it].span()).chain(self.stmts().map(|it| self[it].span()));
        let tokens = spans
            .flat_map(|it| [it.first(), it.last()])
            .chain(self.exprs().map(|it| self[it].location()));
        let mut names: Vec<_> = tokens
            .filter(|&it| self.is_in_definition(it))
            .map(|it| self.sources().use_location(it))
            .collect();
        names.sort_unstable();
        names.dedup();
        let mut calls: Vec<Range<Location>> = Vec::new();
        for name in names {
            if calls.last().is_none_or(|last| last.end <= name) {
                calls.extend(self.end_of_arguments(name).map(|end| name..end));
            }
        }
        calls
    }

    fn end_of_arguments(&self, name: Location) -> Option<Location> {
        let mut depth = 0_usize;
        for token in self.written_from(name).skip(1) {
            match token.punctuator {
                Some(Punctuator::LeftParen) => depth += 1,
                _ if depth == 0 => return None,
                Some(Punctuator::RightParen) if depth == 1 => return Some(token.end),
                Some(Punctuator::RightParen) => depth -= 1,
                _ => {}
            }
        }
        None
    }
}
