//! The text that `gcc -E` prints.
//!
//! The printer keeps the output on the same line as the source: with blank lines for a short gap,
//! and a line marker for a long one. A whole expansion stands at its outermost call. Where tokens
//! spelled in a system header meet the user's, a marker tells the compiler which to keep quiet about.

mod capture;
mod events;
mod options;
mod printer;
mod spacing;

pub(crate) use capture::Printed;
pub use options::{Definitions, PrintOptions};
pub(crate) use printer::Printer;
pub(crate) use spacing::could_join;
