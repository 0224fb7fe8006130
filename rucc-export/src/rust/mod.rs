//! Rust bindings, under bindgen's names and conventions.
//!
//! `names` gives each item its Rust name, and `plan` decides how each record is built so that Rust
//! lays it out as C does. `passing` says which types may then cross by value. The rest writes text.

mod bit_fields;
mod by_value;
#[cfg(feature = "dumps")]
mod constants;
mod doc;
mod enums;
mod literal;
mod names;
mod objects;
mod options;
mod passing;
mod plan;
mod plans;
mod records;
mod spell;
mod support;
mod symbol;
mod text;
mod words;
mod wrappers;
mod writer;

#[cfg(feature = "dumps")]
pub use constants::{ListedValue, write_rust_constants};
pub use options::{EnumStyle, RustOptions};
pub use writer::{Bindings, Omission};

use rucc_ast::Header;

use crate::interface::{Interface, Item, Reach, select};
use names::Names;
use plans::Plans;
use writer::Writer;

/// Bindings for the items that `options` wants, with the types that they need.
pub fn bind(header: &Header, options: &dyn RustOptions) -> Bindings {
    let interface = Interface::new(header);
    let items = select(&interface, options, Reach::Named);
    let (names, plans) = (Names::new(&interface, &items, options), Plans::new(&interface, options));
    Writer::new(&interface, options, &names, &plans).write(&items, |writer, item, out| {
        match item {
            Item::Macro(index) => objects::constant(writer, index, out)?,
            Item::Object(first) => objects::object(writer, first, out)?,
            Item::Typedef(decl) => objects::typedef(writer, decl, out),
            Item::Record(id) => records::record(writer, id, out),
            Item::Enum(id) => enums::enumeration(writer, id, out),
        }
        Ok(())
    })
}
