//! What is declared, and whether it is used.

use crate::rule::Rule;

pub(crate) static RULES: &[Rule] = &[];
