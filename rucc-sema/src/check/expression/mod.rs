//! Expressions. Each gets its type, and is folded as it is made, so no tree is walked to evaluate it.
//!
//! An lvalue or a function holds its address where a value would be. Flags tell C's integer constant
//! expressions from what gcc merely folds.

mod access;
mod arithmetic;
mod assign;
mod call;
mod cast;
mod clang;
mod comparison;
mod conditional;
mod constant;
mod function_name;
mod literal;
mod measure;
mod name;
mod operand;
mod overload;
mod passing;
mod selection;
mod swizzle;
mod unary;
mod vector;

pub(super) use passing::Purpose;
pub(crate) use selection::Association;
