//! Constants and string literals.

mod number;
mod remark;
mod string;

pub(in crate::check) use number::{DecodedNumbers, Numbers};
pub(crate) use string::Reader;
pub(in crate::check) use string::Strings;
