//! Arithmetic on values, as gcc folds it. Nothing here knows the rules of types, or reports anything.

mod classify;
mod complex;
mod convert;
mod decimal;
mod functions;
mod math;
mod numbers;
#[cfg(feature = "maths")]
mod rounded;
mod vector;

pub(crate) use convert::{Call, Folded, Folder};
pub(crate) use numbers::{compare, complemented, negated};
