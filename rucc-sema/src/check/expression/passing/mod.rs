//! Conversion as if by assignment, which initializers, arguments and results share: C23 6.5.17.2.

#[cfg(feature = "tools")]
mod cxx;
#[cfg(feature = "tools")]
mod packed;
mod pass;
mod pointer;
mod room;
#[cfg(not(feature = "tools"))]
mod unwarned;

pub(in crate::check) use pass::Purpose;
pub(in crate::check) use room::Passing;
