//! Decimal floats: their values, rounding, the operations that end in it, and their two encodings.

#[cfg(feature = "maths")]
mod arithmetic;
mod convert;
mod encoding;
mod format;
mod round;
mod text;
mod value;

pub use encoding::DecimalEncoding;
pub use format::DecimalFormat;
pub use value::Decimal;
