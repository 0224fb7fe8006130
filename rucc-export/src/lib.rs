//! From rucc's typed tree of C to text: an outline for people, JSON for tools, plain C, lists of
//! declarations, layouts, static data and Rust bindings. It also renders [`diagnostics`].
//!
//! ```
//! use rucc_export::Form;
//! use rucc_pp::{Cache, Dialect, Options, Preprocessor, Target};
//!
//! let text = "long wide = sizeof(short) + 'a';";
//! let options = Options::new(Target::from_triple("i686-linux-gnu")?, Dialect::default());
//! let unit = rucc_sema::parse(&mut Preprocessor::from_text("a.c", text, options, &Cache::default())?);
//!
//! let mut plain = Vec::new();
//! rucc_export::write(&unit, unit.declarations(), Form::C, &mut plain)?;
//! assert_eq!(plain, b"long wide = (long)(2U + (unsigned int)'a');\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! No form recurses on the tree, and each is linear in the size of the unit.
//!
//! Without the default feature `dumps`, it has only what a build script runs: [`bind`] and diagnostics.

#![forbid(unsafe_code)]

mod color;
pub mod diagnostics;
#[cfg_attr(not(feature = "dumps"), allow(dead_code, reason = "the lists share it"))]
mod interface;
mod rust;
#[cfg_attr(not(feature = "dumps"), allow(dead_code, reason = "the lists share it"))]
mod type_table;
mod visible;

#[cfg(feature = "dumps")]
mod c;
#[cfg(feature = "dumps")]
mod columns;
#[cfg(feature = "dumps")]
mod data;
#[cfg(feature = "dumps")]
mod declarations;
#[cfg(feature = "dumps")]
mod draft;
#[cfg(feature = "dumps")]
mod form;
#[cfg(feature = "dumps")]
pub mod json;
#[cfg(feature = "dumps")]
mod layout;
#[cfg(feature = "dumps")]
mod literal;
#[cfg(feature = "dumps")]
mod outline;
#[cfg(feature = "dumps")]
mod references;
#[cfg(feature = "dumps")]
mod side_by_side;

pub use color::Color;
#[cfg(feature = "patterns")]
pub use interface::Patterns;
pub use interface::{Filter, Followed, ItemKind, Selection};
pub use rust::{Bindings, Omission, bind, identifier, options};
pub use visible::visible;
#[cfg(feature = "dumps")]
pub use {
    columns::write_columns,
    data::{DataSheet, write_data},
    declarations::{ListForm, write_declarations},
    form::{Form, write},
    layout::{Sheet, write_layouts},
    references::write_references,
    rust::{ListedValue, write_rust_constants},
};
