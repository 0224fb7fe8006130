//! The functions of `<math.h>` and `<complex.h>`, correctly rounded in every binary format.
//!
//! ```
//! use rucc_base::maths::{self, Function};
//! use rucc_base::{Float, Format, Rounding::TiesToEven};
//!
//! let number = |text| Float::parse(Format::BINARY64, text, TiesToEven).map(|it| it.value);
//! assert_eq!(Function::Sin.of(number("1e22")?, TiesToEven).value, number("-0.8522008497671888")?);
//!
//! let root = maths::pow(number("4")?, number("0.5")?, TiesToEven);
//! assert_eq!((root.value, root.status.is_empty()), (number("2")?, true));
//! # Ok::<(), rucc_base::ParseFloatError>(())
//! ```
//!
//! A result has the format of the first argument. Infinities, NaNs and zeros act as in C's annex F.
//!
//! One method serves all. The few arguments with an exact result are picked out first. For the rest, a formula is
//! worked out on *balls*: numbers that carry a bound on their own error. If both ends of the last ball round alike,
//! that is the result. Otherwise the work is done again with twice the precision, which is rare.

mod algebraic;
mod ball;
mod complex;
mod formulas;
mod function;
mod power;
mod series;
mod settle;

pub use algebraic::{fma, fmod, hypot, remainder};
pub use complex::{complex_function, complex_pow};
pub use function::{Function, atan2};
pub use power::pow;
