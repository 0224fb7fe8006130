//! Tokens as the parser wants them: with keywords told from names, a batch at a time.

mod kind;
mod kinds;
mod stream;
mod vocabulary;

pub(crate) use kind::{Kind, Lexeme};
#[cfg(feature = "fast")]
pub(crate) use kinds::Kinds;
pub(crate) use stream::{Event, Tokens};
