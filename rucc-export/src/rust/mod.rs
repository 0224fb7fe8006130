//! Rust bindings, under bindgen's names and conventions.
//!
//! `names` gives each item its Rust name, and `plan` decides how each record is built so that Rust
//! lays it out as C does. `derived` finds the traits that each type can have, and `passing` which types may cross by
//! value. The rest writes text.

mod aliases;
mod bit_fields;
mod by_value;
#[cfg(feature = "dumps")]
mod constants;
mod derived;
mod doc;
mod enums;
mod heads;
mod library;
mod literal;
mod names;
mod objects;
pub mod options;
mod passing;
mod plan;
mod plans;
mod records;
mod spell;
mod support;
mod symbol;
mod text;
mod values;
mod words;
mod wrappers;
mod writer;

#[cfg(feature = "dumps")]
pub use constants::{ListedValue, write_rust_constants};
pub use words::identifier;
pub use writer::{Bindings, Omission};

use rucc_ast::Header;

use crate::interface::{Everything, Interface, Item, Reach, select};
use derived::Derivations;
use names::Names;
use options::{RustOptions, Style};
use plans::Plans;
use writer::Writer;

/// Bindings for the items that `options` wants, with the types that they need.
pub fn bind(header: &Header, options: &dyn RustOptions) -> Bindings {
    let (mut interface, style) = (Interface::new(header), options.style());
    if style.contains(Style::ALL_COMMENTS) {
        interface = interface.with_all_comments();
    }
    if style.contains(Style::RUST_TITLES) {
        let titles =
            Names::titles(&interface, &select(&interface, &Everything, Reach::Named), style);
        interface = interface.with_titles(titles);
    }
    let mut items = select(&interface, options, Reach::Named);
    let (names, plans) = (Names::new(&interface, &items, options), Plans::new(&interface, options));
    let derived = Derivations::new(&interface, options, (&names, &plans), &items);
    if style.contains(Style::SORTED) {
        let rank = |item: &Item| match item {
            Item::Typedef(_) => 0,
            Item::Record(_) => 1,
            Item::Macro(_) => 2,
            Item::Enum(_) => 3,
            Item::Object(_) => 4,
        };
        rucc_base::sort_by(&mut items, |a, b| rank(a).cmp(&rank(b)));
    }
    Writer::new(&interface, options, (&names, &plans, &derived)).write(
        &items,
        |writer, item, out| {
            match item {
                Item::Macro(index) => values::constant(writer, index, out)?,
                Item::Object(first) => objects::object(writer, first, out)?,
                Item::Typedef(decl) => aliases::typedef(writer, decl, out),
                Item::Record(id) => records::record(writer, id, out),
                Item::Enum(id) => enums::enumeration(writer, id, out),
            }
            Ok(())
        },
    )
}
