//! From a name to what it stands for.

mod builtin;
mod function_name;
mod lookup;
mod predeclared;
mod room;
mod typedef;

pub(in crate::check) use room::Names;
