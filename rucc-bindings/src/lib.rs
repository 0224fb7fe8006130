//! Rust bindings to C, from a build script, with no libclang and no C compiler.
//!
//! ```no_run
//! // build.rs
//! fn main() -> Result<(), rucc_bindings::Error> {
//!     let builder = rucc_bindings::Builder::new().header("wrapper.h").allow_file("zlib.h");
//!     builder.generate()?.write("bindings.rs")
//! }
//! ```
//!
//! The crate then has `include!(concat!(env!("OUT_DIR"), "/bindings.rs"));`.
//!
//! The headers are read as the command that the `cc` crate gives would read them, so they agree with the C
//! that it compiles. The bindings have bindgen's names.

#![forbid(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod bindings;
mod builder;
mod cargo;
mod choices;
mod compiler;
mod error;
mod variables;

pub use bindings::Bindings;
pub use builder::Builder;
pub use error::Error;
pub use rucc_export::EnumStyle;
