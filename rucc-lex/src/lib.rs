//! C and C++ preprocessing tokens, source locations and literal decoding.

mod dialect;
pub mod literal;

pub use dialect::{CStandard, CxxStandard, Dialect, GccVersion, Language};
