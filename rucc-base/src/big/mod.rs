//! Integers of any length.
//!
//! They are num-bigint's with the feature `maths`. That crate and those under it take longer to compile than any of
//! rucc's but the checker, and without the functions only a rare constant needs one. So short twins stand in.

#[cfg(any(test, not(feature = "maths")))]
mod signed;
#[cfg(test)]
mod tests;
#[cfg(any(test, not(feature = "maths")))]
mod unsigned;

#[cfg(feature = "maths")]
pub(crate) use num_bigint::{BigInt, BigUint, Sign};
#[cfg(not(feature = "maths"))]
pub(crate) use {
    signed::{BigInt, Sign},
    unsigned::BigUint,
};
