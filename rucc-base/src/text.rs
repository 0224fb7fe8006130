//! Floats to text and back.
//!
//! Both directions come down to one question, which `scale` answers: what are the leading bits of
//! an integer times a power of ten? `parse` asks it of the digits, and `print` of the significand.

mod digits;
mod parse;
mod powers;
mod print;
mod scale;

pub use parse::ParseFloatError;
