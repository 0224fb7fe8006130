//! The bindings are compiled by `rustc`, and linked to what the C compiler makes of the same header.
//!
//! That needs `cc`, as linking any Rust does. See [`tools::Tools`] for running them on another target.

mod builder;

mod programs;
mod tools;
