//! What inspection needs to have been kept.

use rucc_ast::{DeclId, DeclKind, Mark, Tree};
use rucc_lex::Symbol;

use crate::report::History;
use crate::token::Kind;

/// What is kept between the start of a declaration outside functions and its end.
#[derive(Default)]
pub(in crate::check) struct Watch {
    /// There is none unless the unit is inspected.
    pub(super) history: Option<History>,
    /// A function whose body is to be forgotten, and the tree before that body.
    spent: Option<(DeclId, Mark)>,
    pub(in crate::check) traces: Traces,
}

/// What a declaration has done that the tree does not show.
#[derive(Default)]
pub(in crate::check) struct Traces {
    /// The tags that it has named or defined at file scope. There is no list unless somebody takes it.
    pub(in crate::check) tags: Option<Vec<NamedTag>>,
    /// The static functions that it has called for, if there is that list.
    pub(in crate::check) needed: Vec<Symbol>,
    /// An inspector has kept something of it.
    pub(in crate::check) is_remembered: bool,
    /// A string of it spells a name that has a digit, and so may be one from the counter.
    pub(in crate::check) spells_numbered_name: bool,
    /// It has looked up a name that it does not write.
    pub(in crate::check) has_unwritten_name: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct NamedTag {
    pub(crate) keyword: Kind,
    pub(crate) tag: Symbol,
    /// How many tokens the parser had passed before the tag.
    pub(crate) position: usize,
}

impl Watch {
    #[inline]
    pub(in crate::check) fn is_on(&self) -> bool {
        self.history.is_some()
    }

    pub(in crate::check) fn forget_later(&mut self, function: DeclId, mark: Mark) {
        self.spent = Some((function, mark));
    }

    #[inline]
    pub(super) fn forget_spent_body(&mut self, tree: &mut Tree) {
        if let Some((function, mark)) = self.spent.take() {
            if let DeclKind::Function { parameters, .. } = tree[function].kind() {
                tree[function].set_kind(DeclKind::Function { parameters, body: None });
            }
            tree.forget_code(mark);
        }
    }
}
