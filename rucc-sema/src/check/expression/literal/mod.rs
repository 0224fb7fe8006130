//! Constants and string literals.

mod number;
mod remark;
mod string;

pub(in crate::check) use number::{DecodedNumbers, Numbers};
pub(in crate::check) use string::Strings;
