//! What the end-to-end tests and the measuring programs share.

pub mod cases;
pub mod compilers;
pub mod expressions;
pub mod fuzzing;
pub mod literals;
pub mod maths;
pub mod mixes;
pub mod objects;
pub mod probe;
pub mod programs;
pub mod records;
pub mod signatures;
pub mod units;
pub mod verdicts;

/// Runs the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../docs/crates.md")]
struct UsingTheCrates;
