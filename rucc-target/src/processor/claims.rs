//! What a processor's extensions and plain switches have laid claim to, so that flags whose joint
//! effect was not measured can be refused.

use std::collections::BTreeSet;

use super::table::name_of;

/// Each set has the names of facts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Claims {
    wanted: BTreeSet<&'static str>,
    unwanted: BTreeSet<&'static str>,
    /// The unwanted ones that were there.
    removed: BTreeSet<&'static str>,
}

impl Claims {
    /// A flag adds or removes the fact `name`, on a processor that has `facts`.
    pub(super) fn note(&mut self, name: &'static str, adds: bool, facts: &[&str]) {
        if adds {
            self.wanted.insert(name);
        } else if self.unwanted.insert(name) && facts.iter().any(|fact| name_of(fact) == name) {
            self.removed.insert(name);
        }
    }

    pub(super) fn opposes(&self, name: &str, adds: bool) -> bool {
        if adds { self.unwanted.contains(name) } else { self.wanted.contains(name) }
    }

    pub(super) fn has_touched(&self, name: &str) -> bool {
        self.wanted.contains(name) || self.removed.contains(name)
    }
}
