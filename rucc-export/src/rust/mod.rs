//! Rust bindings, under bindgen's names and conventions.
//!
//! `names` gives each item its Rust name, and `plan` decides how each record is built so that Rust
//! lays it out as C does. `passing` says which types may then cross by value. The rest writes text.

mod bit_fields;
mod doc;
mod enums;
pub mod literal;
mod names;
mod objects;
mod options;
mod passing;
mod plan;
mod plans;
mod records;
mod spell;
mod support;
mod words;
mod wrappers;
mod writer;

pub use options::{EnumStyle, RustOptions};
pub use writer::{Bindings, Omission};

use rucc_ast::Header;

use crate::interface::{Interface, Item, Reach, select};
use writer::Writer;

/// Bindings for the items that `options` wants, with the types that they need.
pub fn bind(header: &Header, options: &dyn RustOptions) -> Bindings {
    let interface = Interface::new(header);
    let items = select(&interface, options, Reach::Named);
    let mut writer = Writer::new(&interface, &items, options);
    for &item in &items {
        let written = match item {
            Item::Macro(index) => objects::constant(&mut writer, index),
            Item::Object(first) => objects::object(&mut writer, first),
            Item::Typedef(decl) => Ok(objects::typedef(&mut writer, decl)),
            Item::Record(id) => Ok(records::record(&mut writer, id)),
            Item::Enum(id) => Ok(enums::enumeration(&mut writer, id)),
        };
        writer.finish_item(item, written);
    }
    writer.finish()
}
