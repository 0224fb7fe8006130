//! Checks a call that has a format, and says what concerns the format as a whole.

use rucc_ast::TypeKind;
use rucc_lex::Warning;

use super::source::{self, Source};
use super::text;
use crate::call::{Family, Promises, end_of, is_checked, start_of};
use crate::rule::Call;
use crate::view::View;

pub(super) fn check(cx: &View<'_>, call: Call<'_>) {
    if !is_checked(cx, call) {
        return;
    }
    let Some(format) = Promises::of_callee(cx, call.callee).format else { return };
    let Some(&string) = call.arguments.get(usize::from(format.text)) else { return };
    if !matches!(cx.type_kind(string), TypeKind::Pointer(_)) {
        return;
    }
    let arguments = format.first.map(|it| call.arguments.get(it.into()..).unwrap_or_default());
    // Among several strings, one that takes all the arguments excuses the others.
    let (mut variable, mut is_excused, mut spare, mut empty) = (None, false, None, None);
    source::for_each(cx, string, |source| match source {
        Source::Variable(it) => variable = Some(it),
        Source::Unread => is_excused = true,
        Source::Wide(at) => {
            _ = cx.warn(Warning::Format, string, "this format is a wide string").at(at)
        }
        Source::Unterminated(at) => {
            cx.warn(Warning::Format, string, "no null character ends this format").at(at);
        }
        Source::Text(text) if text.bytes().is_empty() => empty = Some(text.node),
        Source::Text(text) if text::check(cx, format, &text, arguments) => spare = Some(text.node),
        Source::Text(_) => is_excused = true,
    });
    if let Some(value) = variable
        && (arguments.is_some() || format.family == Family::Strftime)
    {
        let is_alone = arguments.is_some_and(<[_]>::is_empty);
        let (warning, message) = match is_alone && cx.wants(Warning::FormatSecurity) {
            true => {
                (Warning::FormatSecurity, "this format is no literal, so a '%' in it would do harm")
            }
            false => {
                (Warning::FormatNonliteral, "this format is no literal, so it cannot be checked")
            }
        };
        if cx.wants(warning) {
            // In gcc, the name of a pointer has no place of its own.
            let is_name = cx.variable(value).is_some()
                && cx.types().pointee(cx[cx.written(value)].ty()).is_some();
            let at = match is_name {
                true => end_of(cx, call.node),
                false if cx[cx.written(value)].is_lvalue() => {
                    cx.sources().use_location(start_of(cx, value))
                }
                false => start_of(cx, value),
            };
            cx.warn(warning, string, message).at(at);
        }
    }
    if variable.is_some() || is_excused {
        return;
    }
    if let Some(node) = spare {
        cx.warn(Warning::FormatExtraArgs, node, "there are more arguments than this format takes");
    }
    if let Some(node) = empty {
        cx.warn(Warning::FormatZeroLength, node, "this format is empty");
    }
}
