//! Attributes. Where each may stand, and what is at stake if it is passed over, are tables in
//! `rucc-compiler`. One that is in its `place` is decoded to a `meaning`, which `apply` acts on.

mod apply;
mod arguments;
mod clang;
mod convention;
mod discouraged;
mod flexible;
mod inquiry;
mod list;
mod meaning;
mod place;
