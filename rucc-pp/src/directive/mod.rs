//! Directives. Each family has a file of its own, and each function names the parts that it borrows.

mod clang_pragma;
mod conditional;
mod define;
mod dispatch;
mod embed;
mod include;
mod line;
mod message;
mod operands;
mod own_pragma;
mod pragma;
mod pragma_state;
mod pragma_words;

pub(crate) use define::check_used;
pub(crate) use dispatch::Dispatcher;
pub(crate) use include::follow;
