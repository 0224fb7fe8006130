//! What the end-to-end tests and the measuring programs share.

pub mod cases;
pub mod compilers;
pub mod programs;
