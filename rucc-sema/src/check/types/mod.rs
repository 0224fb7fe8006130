//! How types relate: which are compatible, and what arithmetic makes of them.

mod arithmetic;
#[cfg(feature = "tools")]
mod builder;
mod class;
mod compatible;
mod composite;
mod mode;
mod records;
mod rules;

#[cfg(feature = "tools")]
pub use builder::{Member, TypeBuilder};
pub(super) use class::Class;
pub(super) use compatible::Likeness;
pub(super) use records::{RecordFacts, Records, named_members};
pub(super) use rules::{TypeMaker, TypeRules};
