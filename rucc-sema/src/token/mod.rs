//! Tokens as the parser wants them: with keywords told from names, a batch at a time.

mod kind;
mod stream;
mod vocabulary;

pub(crate) use kind::{Kind, Lexeme};
pub(crate) use stream::{Event, Tokens};
