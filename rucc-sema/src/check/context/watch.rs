//! What inspection needs to have been kept.

use rucc_ast::{DeclId, Mark};

use crate::report::History;

/// What is kept between the start of a declaration outside functions and its end.
#[derive(Debug, Default)]
pub(in crate::check) struct Watch {
    /// There is none unless the unit is inspected.
    pub(super) history: Option<History>,
    /// A function whose body is to be forgotten, and the tree before that body.
    pub(super) spent: Option<(DeclId, Mark)>,
}

impl Watch {
    #[inline]
    pub(in crate::check) fn is_on(&self) -> bool {
        self.history.is_some()
    }

    pub(in crate::check) fn forget_later(&mut self, function: DeclId, mark: Mark) {
        self.spent = Some((function, mark));
    }
}
