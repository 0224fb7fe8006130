//! Statements.

mod block;
mod jump;
mod switch;
