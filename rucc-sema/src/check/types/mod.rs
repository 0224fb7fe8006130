//! How types relate: which are compatible, and what arithmetic makes of them.

mod arithmetic;
mod class;
mod compatible;
mod mode;

pub(super) use class::Class;
pub(super) use compatible::Likeness;
