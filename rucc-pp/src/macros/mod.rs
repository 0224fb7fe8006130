//! Macro definitions: reading, keeping and showing them.

mod builtin;
mod display;
mod parameters;
mod replacement;
mod table;

pub(crate) use builtin::Builtin;
pub(crate) use parameters::read_parameters;
pub(crate) use replacement::{Form, Replacement, Step};
pub(crate) use table::{Binding, Definition, MacroId, MacroKind, MacroTable, Span};
