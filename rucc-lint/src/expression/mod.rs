//! Operators and conversions.

use crate::rule::Rule;

pub(crate) static RULES: &[Rule] = &[];
