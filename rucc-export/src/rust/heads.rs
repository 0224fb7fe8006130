//! What stands before and after a type's definition: its attributes and its traits.

use super::derived::Derived;
use super::options::{Field, Style, Traits};
use super::text::put;
use super::writer::Writer;
use crate::interface::Item;

/// The attributes of `item`, and the list of what it derives. Returns the traits that are left to be written out.
pub(super) fn write(writer: &Writer<'_>, item: Item, derived: Derived, out: &mut String) -> Traits {
    let (subject, mut traits, mut others) =
        (writer.subject(item), derived.traits - derived.by_hand, Vec::new());
    for name in writer.options.derives(subject) {
        match Traits::named(&name) {
            Some(known) => traits |= known.with_needs() - derived.by_hand,
            None if others.contains(&name) => {}
            None => others.push(name),
        }
    }
    let mut start = "#[derive(";
    for name in traits.names().map(|it| it as &str).chain(others.iter().map(String::as_str)) {
        out.extend([std::mem::replace(&mut start, ", "), name]);
    }
    *out += if start == ", " { ")]\n" } else { "" };
    writer.options.attributes(subject).iter().for_each(|it| out.extend([it, "\n"]));
    derived.by_hand
}

/// The attributes of `field`, which are each followed by `gap`, and its visibility.
pub(super) fn write_for_field(writer: &Writer<'_>, field: Field<'_>, gap: &str, out: &mut String) {
    writer.options.field_attributes(field).iter().for_each(|it| out.extend([it, gap]));
    *out += writer.options.visibility(field).keyword();
}

pub(super) fn write_default(writer: &Writer<'_>, name: &str, out: &mut String) {
    let root = writer.root;
    // Scripts that read bindings look for the plain name.
    let path =
        if writer.has(Style::TOP_LEVEL) { String::new() } else { format!("{root}::default::") };
    put!(out, "impl {path}Default for {name} {{\n    fn default() -> Self {{\n");
    put!(out, "        unsafe {{ {root}::mem::zeroed() }}\n    }}\n}}\n");
}

/// `shown` has a label and an expression for each field.
pub(super) fn write_debug(
    writer: &Writer<'_>,
    name: &str,
    shown: &[(String, String)],
    out: &mut String,
) {
    let root = writer.root;
    put!(out, "impl {root}::fmt::Debug for {name} {{\n");
    put!(
        out,
        "    fn fmt(&self, __rucc_out: &mut {root}::fmt::Formatter<'_>) -> {root}::fmt::Result {{\n"
    );
    put!(out, "        __rucc_out\n            .debug_struct(\"{name}\")\n");
    shown
        .iter()
        .for_each(|(label, value)| put!(out, "            .field(\"{label}\", &{value})\n"));
    *out += "            .finish_non_exhaustive()\n    }\n}\n";
}
