//! Macro definitions: reading, keeping and showing them.

mod bindings;
mod body;
mod builtin;
#[cfg(feature = "fast")]
mod changes;
mod definition;
mod display;
mod parameters;
mod replacement;
mod table;

pub(crate) use bindings::Binding;
pub(crate) use builtin::{Builtin, Query};
#[cfg(feature = "fast")]
pub(crate) use changes::{MacroArchive, MacroChanges, Need};
pub(crate) use definition::{Definition, MacroId, MacroKind, Span};
pub(crate) use parameters::read_parameters;
pub(crate) use replacement::{Form, Quirk, Replacement, Step};
pub(crate) use table::MacroTable;
