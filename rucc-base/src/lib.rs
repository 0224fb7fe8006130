//! Soft-float and fixed-width integers, in integer arithmetic only.

#![no_std]
#![forbid(unsafe_code)]

mod format;

pub use format::Format;
