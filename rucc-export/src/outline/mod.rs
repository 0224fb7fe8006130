//! The tree node by node, for people and for tools. Both forms print the same list of facts.

mod code;
mod declaration;
mod describe;
mod facts;
mod numbered;
mod places;
mod tables;
mod text;
mod type_facts;

pub(crate) use facts::{Fact, Facts};
pub(crate) use tables::write as write_json;
pub(crate) use text::write as write_text;
pub(crate) use type_facts::describe as describe_type;
