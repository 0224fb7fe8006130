//! What every decoder returns.

use super::remark::Remark;

/// What a decoder found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded<'a, T> {
    /// The literal's value. With a user-defined suffix, it is the operator's argument.
    pub value: T,
    /// The user-defined suffix of a C++ literal, such as `_km`.
    pub user_suffix: Option<&'a [u8]>,
    /// What is doubtful or not standard about the literal.
    pub remarks: Vec<Remark>,
}

impl<'a, T> Decoded<'a, T> {
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Decoded<'a, U> {
        Decoded { value: convert(self.value), user_suffix: self.user_suffix, remarks: self.remarks }
    }
}
