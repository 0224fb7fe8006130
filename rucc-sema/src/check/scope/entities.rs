//! What is known of the things that have been declared, beyond what the tree holds.

use foldhash::HashMap;
use rucc_ast::{DeclId, StringId};
use rucc_lex::{Location, Symbol};

use super::overloads::Overloads;

/// What waits for the end of the unit.
#[derive(Clone, Copy)]
pub(in crate::check) enum Deferred {
    /// A tentative definition whose type is not complete.
    Tentative(DeclId),
    /// The first use of a static function that has no body yet.
    Used(DeclId),
    /// An inline function with external linkage that has no body yet.
    Inline(DeclId),
    /// Something that an inline definition must not have: the function, what it is, and where.
    StaticInInline(DeclId, DeclId, Location),
}

/// Why something is not to be used, with the text that its attribute gives.
#[derive(Clone, Copy)]
pub(in crate::check) enum Discouraged {
    Deprecated(Option<StringId>),
    Unavailable(Option<StringId>),
}

#[derive(Default)]
pub(in crate::check) struct Entities {
    /// By first declaration.
    discouraged: HashMap<DeclId, Discouraged>,
    has_discouraged_types: bool,
    overloads: Overloads,
    /// The variable that `__func__` or one of its kin names in a function.
    name_variables: HashMap<(DeclId, Symbol), DeclId>,
    deferred: Vec<Deferred>,
}

impl Entities {
    pub(in crate::check) fn discouraged(&self, first: DeclId) -> Option<Discouraged> {
        self.discouraged.get(&first).copied()
    }

    #[inline]
    pub(in crate::check) fn has_discouraged_types(&self) -> bool {
        self.has_discouraged_types
    }

    pub(in crate::check) fn discourage(&mut self, first: DeclId, why: Discouraged, is_type: bool) {
        self.discouraged.insert(first, why);
        self.has_discouraged_types |= is_type;
    }

    /// What was said of `later` is said of `first`, now that they are known to be the same thing.
    pub(in crate::check) fn move_discouragement(&mut self, later: DeclId, first: DeclId) {
        if let Some(why) = self.discouraged.remove(&later) {
            self.discouraged.insert(first, why);
        }
    }

    #[inline]
    pub(in crate::check) fn overloads(&self) -> &Overloads {
        &self.overloads
    }

    pub(in crate::check) fn overloads_mut(&mut self) -> &mut Overloads {
        &mut self.overloads
    }

    pub(in crate::check) fn name_variable(
        &self,
        function: DeclId,
        keyword: Symbol,
    ) -> Option<DeclId> {
        self.name_variables.get(&(function, keyword)).copied()
    }

    pub(in crate::check) fn add_name_variable(
        &mut self,
        function: DeclId,
        keyword: Symbol,
        variable: DeclId,
    ) {
        self.name_variables.insert((function, keyword), variable);
    }

    pub(in crate::check) fn defer(&mut self, item: Deferred) {
        self.deferred.push(item);
    }

    pub(in crate::check) fn deferred_count(&self) -> usize {
        self.deferred.len()
    }

    pub(in crate::check) fn take_deferred(&mut self) -> Vec<Deferred> {
        std::mem::take(&mut self.deferred)
    }
}
