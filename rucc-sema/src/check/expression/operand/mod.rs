//! What happens to an operand before an operator takes it: C23 6.3.

mod constant;
mod convert;
mod room;
mod value;

pub(in crate::check) use room::Operands;
