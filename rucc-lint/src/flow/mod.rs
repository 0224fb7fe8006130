//! What gcc finds only when it compiles, most of it along the flow of control.

use crate::rule::Rule;

pub(crate) static RULES: &[Rule] = &[];
