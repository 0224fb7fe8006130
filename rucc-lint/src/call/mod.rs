//! Calls of functions whose attributes or names say what they need.

use crate::rule::Rule;

pub(crate) static RULES: &[Rule] = &[];
