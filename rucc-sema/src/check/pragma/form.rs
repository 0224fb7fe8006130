//! Pragmas that the compiler does not know, or cannot read.

use rucc_lex::{Location, Warning};

use crate::check::context::Context;

pub(super) fn check_form(cx: &mut Context<'_>, words: &[&str], at: Location) {
    let is_name = |word: &str| word.starts_with(|it: char| it.is_alphabetic() || "_$".contains(it));
    match *words {
        ["weak", name] if is_name(name) => false,
        ["weak", name, "=", other] if is_name(name) && is_name(other) => false,
        ["weak", ..] => say!(cx, BadPragma, at, "a name, or two with '=' between them"),
        ["GCC", "visibility", "pop"]
        | [
            "GCC",
            "visibility",
            "push",
            "(",
            "default" | "hidden" | "internal" | "protected",
            ")",
        ] => false,
        ["GCC", "visibility", ..] => {
            say!(cx, BadPragma, at, "'pop', or 'push' and a visibility in parentheses")
        }
        _ => {
            cx.wants(Warning::UnknownPragmas)
                && !cx.conduct().may_know_pragma(words, cx.flags())
                && say!(cx, UnknownPragma, at)
        }
    };
}
