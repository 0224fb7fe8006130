//! Calls: C23 6.5.3.3.

mod atomic;
mod derived;
mod fold;
mod function;
mod generic;
mod room;
mod vectors;

pub(in crate::check) use room::Calls;
