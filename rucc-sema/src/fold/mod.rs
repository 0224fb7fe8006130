//! Arithmetic on values, as gcc folds it. Nothing here knows the rules of types, or reports anything.

mod classify;
#[cfg(feature = "maths")]
mod complex;
mod convert;
mod decimal;
mod exact;
mod functions;
#[cfg(feature = "maths")]
mod math;
mod numbers;
#[cfg(feature = "maths")]
mod rounded;
#[cfg(not(feature = "maths"))]
mod uncomputed;
mod vector;

pub(crate) use convert::{Call, Folded, Folder};
pub(crate) use numbers::{compare, complemented, negated};
