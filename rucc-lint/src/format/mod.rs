//! Format strings, and the arguments that go with them.

use crate::rule::Rule;

pub(crate) static RULES: &[Rule] = &[];
