//! The operators that compute.

mod access;
mod arithmetic;
mod assign;
mod cast;
mod comparison;
mod conditional;
mod room;
mod swizzle;
mod unary;
mod vector;

pub(in crate::check) use room::Operators;
