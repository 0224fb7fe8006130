//! Soft-float and fixed-width integers, in integer arithmetic only.
//!
//! A cross compiler cannot ask its host what `0.1L` means. This crate computes it, and gives the
//! same bits on every host. It knows nothing of C, files or targets, and needs only `alloc`.
//! It also has [`Complex`] and [`Decimal`] numbers, and correctly rounded [`maths`].
//!
//! ```
//! use rucc_base::{Float, Format, Integer, IntegerFormat, Rounding, Status};
//!
//! let tenth = Float::parse(Format::X87, "0.1", Rounding::TiesToEven)?;
//! assert_eq!(tenth.value.to_bits(), 0x3ffb_cccc_cccc_cccc_cccd);
//! assert_eq!(tenth.status, Status::INEXACT);
//!
//! let narrow = tenth.value.convert(Format::BINARY16, Rounding::TowardZero).value;
//! assert_eq!(format!("{narrow} {narrow:.6} {narrow:x}"), "0.1 0.099976 0x1.998p-4");
//!
//! let int = IntegerFormat::signed(16);
//! let sum = int.max_value().add(&Integer::from_i128(int, 1).value);
//! assert_eq!((sum.value.to_i128(), sum.overflowed), (Some(-32768), true));
//! # Ok::<(), rucc_base::ParseFloatError>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "maths"), allow(dead_code, reason = "the functions use it"))]

extern crate alloc;

mod big;
#[cfg(feature = "maths")]
mod complex;
mod decimal;
#[cfg(feature = "maths")]
mod exact;
mod flag_set;
mod float;
mod format;
mod integer;
#[cfg(feature = "maths")]
pub mod maths;
mod sort;
mod wide;

#[cfg(feature = "maths")]
pub use complex::Complex;
pub use decimal::{Decimal, DecimalEncoding, DecimalFormat};
pub use float::{Category, Float, ParseFloatError, Rounded, Rounding, Status};
pub use format::Format;
pub use integer::{Integer, IntegerFormat, Wrapped};
pub use sort::sort_by;
