//! Statements, and the bodies and blocks that they are in: C23 6.8.

mod asm;
mod block;
mod body;
mod jump;
mod leave;
mod named;
mod room;
mod switch;

pub(super) use block::Blocks;
pub(super) use body::Bodies;
pub(super) use room::Statements;
