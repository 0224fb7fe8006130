//! What each name stands for, and what is known of the things that are named.

mod entities;
mod overloads;
mod scopes;

pub(super) use entities::{Deferred, Discouraged, Entities};
pub(crate) use scopes::ScopeKind;
pub(super) use scopes::{Bound, Scopes};
