//! bindgen's interface for C, on rucc. A build script that was written for bindgen 0.69 to 0.73 needs no change but this
//! one in its manifest, and no libclang:
//!
//! ```toml
//! [build-dependencies]
//! bindgen = { package = "rucc-bindgen", git = "…" }
//! ```
//!
//! ```
//! # use rucc_bindgen as bindgen;
//! let bindings = bindgen::builder()
//!     .header_contents("point.h", "#define SIDES 4\nstruct point { int x, y; };")
//!     .derive_default(true)
//!     .generate()?;
//! assert!(bindings.to_string().contains("pub const SIDES: u32 = 4;"));
//! # Ok::<(), bindgen::BindgenError>(())
//! ```
//!
//! The headers are read as the compiler that the `cc` crate picks would read them. What differs from bindgen is in
//! rucc's `docs/bindings.md`.

#![forbid(unsafe_code)]

mod answers;
mod arithmetic;
mod bindings;
mod builder;
pub mod callbacks;
mod cargo;
mod choices;
mod error;
mod listeners;
mod lists;
mod macros;
mod patterns;
mod reading;
mod rust_version;
mod settings;

pub use bindings::Bindings;
pub use builder::{Builder, builder};
pub use cargo::*;
pub use choices::{
    Abi, AliasVariation, CodegenConfig, DEFAULT_ANON_FIELDS_PREFIX, EnumVariation,
    FieldVisibilityKind, Formatter, MacroTypeVariation, NonCopyUnionStyle,
};
pub use error::BindgenError;
pub use patterns::RegexSet;
pub use reading::{ClangVersion, clang_version};
pub use rust_version::{InvalidRustTarget, LATEST_STABLE_RUST, RustEdition, RustTarget};
