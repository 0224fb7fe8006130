//! What the end-to-end tests and the measuring programs share.

pub mod compilers;
pub mod programs;
