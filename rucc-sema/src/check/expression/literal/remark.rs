//! What is said of a literal as it is decoded.

use rucc_lex::Location;
use rucc_lex::literal::{Error, Remark};

use crate::check::context::Context;

pub(super) fn refuse(cx: &mut Context<'_>, error: &Error, at: Location) {
    match error {
        Error::NamedCharacter | Error::WideCharsetDiffers => {
            say!(cx, UnsupportedLiteral, at, error.to_string())
        }
        _ => say!(cx, BadLiteral, at, error.to_string()),
    };
}

pub(super) fn relay(cx: &mut Context<'_>, remarks: &[Remark], at: Location) {
    for remark in remarks {
        cx.relay(remark.concern(cx.conduct().dialect()), at, remark.to_string());
    }
}
