//! Arithmetic on values, as gcc folds it. Nothing here knows the rules of types, or reports anything.

mod convert;
mod functions;
mod math;
mod numbers;

pub(crate) use convert::{Folded, Folder};
pub(crate) use functions::Call;
pub(crate) use numbers::{compare, negated};
