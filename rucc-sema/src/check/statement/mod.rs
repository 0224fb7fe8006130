//! Statements.

mod block;
mod jump;
mod named;
mod switch;
