//! Random signatures, to compare the calls of `rucc-lower` with those of real compilers.

mod generate;
mod shapes;

pub use generate::Signatures;
pub use shapes::{CLANG_TARGETS, by_clang, by_rucc};
