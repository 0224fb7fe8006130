//! What the compiler knows without a declaration. Each name is declared when it is first met.

mod atomic;
mod clang;
mod functions;
mod generic;
mod known;
mod special;
mod types;
mod vectors;

pub(super) use known::Known;
