//! Statements, and how they are laid out.

use crate::rule::Rule;

pub(crate) static RULES: &[Rule] = &[];
