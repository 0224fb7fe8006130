//! Attributes. Where each may stand is measured from gcc, and is a table in `rucc-compiler`.

mod apply;
mod arguments;
mod clang;
mod convention;
mod discouraged;
