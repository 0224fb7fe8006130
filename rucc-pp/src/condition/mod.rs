//! The expression of `#if`.

mod assertion;
mod expression;
mod stack;
mod value;

pub(crate) use assertion::assertion_directive;
pub(crate) use expression::{Verdict, evaluate_condition, evaluate_count};
pub(crate) use stack::OperatorStack;
