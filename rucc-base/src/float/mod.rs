//! Floats: their values, the one routine that rounds, and the operations that end in it.

mod arithmetic;
mod convert;
mod decimal;
mod encoding;
mod parse;
mod print;
mod round;
mod steps;
mod unrounded;
mod value;

pub use parse::ParseFloatError;
pub(crate) use round::Discarded;
pub use round::{Rounded, Rounding, Status};
#[cfg(feature = "maths")]
pub(crate) use unrounded::Unrounded;
pub use value::{Category, Float};
