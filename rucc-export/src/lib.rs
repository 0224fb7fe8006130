//! From rucc's typed tree of C to text: an outline for people, JSON for tools, and plain C.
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
mod convention;
mod form;
#[doc(hidden)]
pub mod json;
mod literal;
mod outline;
mod visible;

pub use form::{Form, write};
pub use outline::Color;
#[doc(hidden)]
pub use visible::visible;
