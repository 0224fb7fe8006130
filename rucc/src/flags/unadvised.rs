//! This stands in for `unknown.rs` without the feature `tools`.

use rucc_lex::Diagnostic;
use rucc_target::Target;

use super::origin::Origin;
use crate::error::error;

pub(super) fn unknown_flag(flag: &str, _: Option<&Target>, _: &Origin) -> Diagnostic {
    error(format!("unknown flag '{flag}'"))
}
