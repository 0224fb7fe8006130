//! A C and C++ preprocessor that matches gcc.

mod builtin_headers;
mod features;
mod predefined;

pub use predefined::{CompilerFlags, Contradiction, FlagEffect, check_predefines};
