//! Reads a header's declarations, and evaluates its macros.

mod evaluate;
mod macros;
#[cfg(feature = "tools")]
mod questions;
mod unit;

pub use unit::{Unit, read_header};
