//! Attributes. Where each may stand, and what is at stake if it is passed over, are tables in
//! `rucc-compiler`. One that is in its `place` is decoded to a `meaning`, which `apply` acts on.

mod apply;
mod arguments;
mod convention;
mod discouraged;
mod flexible;
mod inquiry;
mod keywords;
mod meaning;
mod names;
mod place;
mod room;

pub(crate) use keywords::aligns_next_tag;
pub(super) use names::{AttributeNames, KnownAttributes};
pub(super) use room::Attributes;
