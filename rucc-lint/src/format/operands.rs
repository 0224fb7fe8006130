//! Hands out a call's arguments to directives, in order or by number.

use rucc_ast::{ExprId, TypeKind};

use super::directive::Position;
use crate::call::Family;
use crate::view::View;

/// A `va_list` is taken to hold no more than this.
const MOST_LISTED: usize = 4096;

pub(super) enum Taken {
    Argument(ExprId),
    /// It is in a `va_list`.
    Hidden,
    Missing,
}

pub(super) struct Operands<'a> {
    /// There are none to see for a `va_list`.
    arguments: Option<&'a [ExprId]>,
    family: Family,
    in_order: usize,
    /// Which have been taken by number, up to the last that has.
    numbered: Vec<bool>,
}

impl<'a> Operands<'a> {
    pub(super) fn new(arguments: Option<&'a [ExprId]>, family: Family) -> Self {
        Self { arguments, family, in_order: 0, numbered: Vec::new() }
    }

    /// After an error, no later directive can be matched with its argument.
    pub(super) fn take(&mut self, position: Position) -> Result<Taken, &'static str> {
        let index = match position {
            Position::Next if self.numbered.is_empty() => {
                self.in_order += 1;
                self.in_order - 1
            }
            Position::Numbered(number) if self.in_order == 0 => {
                if !(1..=self.arguments.map_or(MOST_LISTED, <[_]>::len)).contains(&number) {
                    return Err("has the number of no argument");
                }
                self.numbered.resize(self.numbered.len().max(number), false);
                let is_again = std::mem::replace(&mut self.numbered[number - 1], true);
                if is_again && self.family == Family::Scanf {
                    return Err("stores in an argument that another has stored in");
                }
                number - 1
            }
            _ => return Err("mixes numbered arguments with those that are taken in order"),
        };
        let Some(arguments) = self.arguments else { return Ok(Taken::Hidden) };
        Ok(arguments.get(index).map_or(Taken::Missing, |&it| Taken::Argument(it)))
    }

    /// The number of an argument that is passed over, though the function must know its type to reach the next.
    pub(super) fn gap(&self, cx: &View<'_>) -> Option<usize> {
        // `scanf` takes all for pointers.
        let is_passable = |index: usize| {
            self.family == Family::Scanf
                && self
                    .arguments
                    .is_none_or(|it| matches!(cx.type_kind(it[index]), TypeKind::Pointer(_)))
        };
        (0..self.numbered.len()).find(|&it| !self.numbered[it] && !is_passable(it)).map(|it| it + 1)
    }

    pub(super) fn are_numbered(&self) -> bool {
        !self.numbered.is_empty()
    }

    /// Whether some are left. The answer holds only if there is no gap.
    pub(super) fn has_spare(&self) -> bool {
        let taken = self.in_order + self.numbered.iter().filter(|&&it| it).count();
        self.arguments.is_some_and(|it| taken < it.len())
    }
}
