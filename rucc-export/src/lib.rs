//! From rucc's typed tree of C to text: an outline for people, JSON for tools, and plain C. For rucc's
//! other crates it also writes a header's declarations, layouts and Rust bindings.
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
//! Items that are hidden from this documentation are public only so that rucc's other crates can
//! reach them. They may change in any release.

#![forbid(unsafe_code)]

mod c;
mod columns;

mod declarations;
mod form;
mod interface;
#[doc(hidden)]
pub mod json;
mod layout;
mod literal;
mod outline;
mod rust;
mod visible;

pub use form::{Form, write};
pub use outline::Color;
#[doc(hidden)]
pub use {
    columns::write_columns,
    declarations::{ListForm, write_declarations},
    interface::{Patterns, Selection},
    layout::{Sheet, write_layouts},
    rust::{Bindings, EnumStyle, Omission, RustOptions, bind, literal as rust_literal},
    visible::visible,
};
