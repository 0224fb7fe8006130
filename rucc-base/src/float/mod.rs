//! Floats: their values, the one routine that rounds, and the operations that end in it.

mod arithmetic;
mod convert;
mod decimal;
mod encoding;
mod parse;
mod print;
mod round;
mod unrounded;
mod value;

pub use parse::ParseFloatError;
pub use round::{Rounded, Rounding, Status};
pub use value::{Category, Float};
