//! Expressions: C23 6.5. Each gets its type, and is folded as it is made, so no tree is walked to evaluate it.
//!
//! An lvalue or a function holds its address where a value would be. Flags tell C's integer constant
//! expressions from what gcc merely folds.
//!
//! Each folder uses only those before it here: `value`, `node`, `operand`, `literal`, `reference`, `passing`,
//! `operator`, `query`, `name`, `call`.

mod call;
mod literal;
mod name;
mod node;
mod operand;
mod operator;
mod passing;
mod query;
mod reference;
mod value;

pub(super) use call::Calls;
pub(crate) use literal::Reader;
pub(super) use literal::{DecodedNumbers, Numbers, Strings};
pub(super) use name::Names;
pub(super) use node::{Finding, Holding, Nodes};
pub(super) use operand::Operands;
pub(super) use operator::Operators;
pub(super) use passing::{Passing, Purpose};
pub(crate) use query::Association;
pub(super) use query::Queries;
pub(super) use reference::References;
pub(crate) use value::Values;
