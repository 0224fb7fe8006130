//! Conversion as if by assignment, which initializers, arguments and results share: C23 6.5.17.2.

mod cxx;
mod packed;
mod pass;
mod pointer;
mod room;

pub(in crate::check) use pass::Purpose;
pub(in crate::check) use room::Passing;
