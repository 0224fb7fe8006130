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
//! that it compiles. The bindings have bindgen's names. The builder runs outside a build script too:
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! let header = folder.path().join("point.h");
//! std::fs::write(&header, "struct point { int x, y; }; long area(struct point *corner);")?;
//!
//! let rust = rucc_bindings::Builder::new().header(header).generate()?.to_string();
//! assert!(rust.contains("pub fn area(corner: *mut point) -> ::core::ffi::c_long;"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `encodings` adds `-finput-charset`, and response files in UTF-16. `maths` adds the values of calls such
//! as `sqrt(2.0)`. `patterns`, which is on by default, has [`Builder::generate`] and its choices.

#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "patterns"), allow(dead_code, reason = "`generate` uses it"))]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod bindings;
mod builder;
mod cargo;
#[cfg(feature = "patterns")]
mod choices;
mod clang;
mod compiler;
mod error;
mod headers;
mod variables;

pub use bindings::Bindings;
pub use builder::Builder;
pub use cargo::tell_cargo;
pub use error::Error;
pub use headers::Headers;
pub use rucc_export::options::{EnumStyle, Style};
