//! The compiler's pragmas that the preprocessor follows too: `GCC diagnostic`, and since gcc 14
//! `GCC target`, which changes the processor's macros.

use bstr::ByteSlice;
use rucc_compiler::macro_changes;
use rucc_lex::{FileKind, Warning, WarningPolicy};
use rucc_target::Target;

use super::define::{define, undefine};
use crate::input::Reader;
use crate::limits::Limit;
use crate::names;
use crate::output::{Event, Interests, Output};
use crate::piece::{Origin, Piece};
use crate::report::Stop;
use crate::spelling::quote;

/// What pragmas leave behind for later ones.
#[derive(Default)]
pub(super) struct PragmaState {
    /// What `#pragma GCC diagnostic push` has saved.
    policies: Vec<WarningPolicy>,
    targets: TargetStack,
}

/// The targets that pragmas have chosen. `None` is that of the command line.
#[derive(Default)]
struct TargetStack {
    current: Option<Box<Target>>,
    saved: Vec<Option<Box<Target>>>,
}

/// Whether `#pragma GCC NAME` is one of this family.
pub(super) fn is_target_pragma(name: &[u8]) -> bool {
    matches!(name, b"target" | b"push_options" | b"pop_options" | b"reset_options")
}

/// Acts on the `words` after `#pragma GCC diagnostic`.
pub(super) fn change_diagnostics(
    reader: &mut Reader<'_>,
    output: &mut Output,
    state: &mut PragmaState,
    words: &[Piece],
) {
    reader.report_remarks();
    let option =
        words.get(1).and_then(|&string| String::from_utf8(reader.string_value(string)?).ok());
    let name = option.as_deref().and_then(|option| option.strip_prefix("-W"));
    let policy = reader.reporter.policy_mut();
    match (words.first().map(|word| reader.macros.spelling(word.symbol)), name) {
        (Some(b"push"), _) => state.policies.push(policy.clone()),
        (Some(b"pop"), _) => {
            *policy = state.policies.pop().unwrap_or_else(|| reader.options.warnings.clone())
        }
        (Some(action), Some(name)) => _ = policy.apply_pragma(action, name),
        _ => {}
    }
    let is_warned = reader.reporter.policy().enables(Warning::UnusedMacros);
    reader.macros.notice_uses(is_warned || output.interests().uses);
}

/// Acts on the `words` after `#pragma GCC`.
pub(super) fn change_target(
    reader: &mut Reader<'_>,
    output: &mut Output,
    state: &mut PragmaState,
    words: &[Piece],
) -> Result<(), Stop> {
    let [name, operands @ ..] = words else { return Ok(()) };
    let mut lists = Vec::new();
    for &word in operands {
        if let Some(list) = reader.string_value(word) {
            lists.push(list);
        }
    }
    let (stack, original) = (&mut state.targets, reader.settings.target());
    let chosen = match reader.macros.spelling(name.symbol) {
        b"push_options" if stack.saved.len() >= reader.reporter.limits().nesting => {
            return Err(reader.reporter.past_limit(Limit::Nesting, name.location));
        }
        b"push_options" => {
            stack.saved.push(stack.current.clone());
            return Ok(());
        }
        b"pop_options" => stack.saved.pop().unwrap_or_else(|| stack.current.clone()),
        b"reset_options" => None,
        _ => {
            let mut target = stack.current.clone().unwrap_or_else(|| original.clone().into());
            let mut unfollowed = None;
            for list in &lists {
                for option in list.split_str(",") {
                    if !target.apply_pragma_option(&option.to_str_lossy()) {
                        unfollowed.get_or_insert(option);
                    }
                }
            }
            // The headers of x86 name AVX10 in passing, and test no macro that it would change.
            let is_harmless =
                original.arch.is_x86() && reader.inputs.top().kind() != FileKind::User;
            if let Some(option) =
                unfollowed.filter(|_| !is_harmless && reader.settings.dialect().clang().is_none())
            {
                let message = format!(
                    "rucc does not follow the target {}, so macros may differ from the compiler's",
                    quote(option)
                );
                reader.reporter.doubt(reader.options.doubts, name.location, message);
            }
            let is_followed = unfollowed.is_none();
            reader.macros.pragma_targets_mut().note(
                &target,
                is_followed,
                reader.settings.dialect(),
            );
            Some(target)
        }
    };
    let earlier = std::mem::replace(&mut stack.current, chosen);
    // Only on x86 do types depend on it.
    if output.interests().compiles && original.arch.is_x86() {
        output
            .emit(Event::Target(stack.current.clone().unwrap_or_else(|| original.clone().into())));
    }
    let (before, after) =
        (earlier.as_deref().unwrap_or(original), stack.current.as_deref().unwrap_or(original));
    let lines = macro_changes(before, after, reader.settings.dialect(), &reader.options.flags);
    redefine_quietly(reader, output, lines.into_bytes())
}

/// Runs `#define` and `#undef` lines for predefined macros. No consumer hears of them.
fn redefine_quietly(
    reader: &mut Reader<'_>,
    output: &mut Output,
    lines: Vec<u8>,
) -> Result<(), Stop> {
    reader.report_remarks();
    reader.push_text("<built-in>", lines, Origin::BUILTIN)?;
    let outer = (*output.interests(), reader.macros.notice_uses(false));
    output.set_interests(Interests::default());
    while !reader.skip_to_directive().is_end() {
        match reader.next_in_directive().symbol {
            names::DEFINE => define(reader, output, 0),
            _ => undefine(reader, output, 0),
        }
    }
    output.set_interests(outer.0);
    reader.macros.notice_uses(outer.1);
    reader.inputs.pop();
    Ok(())
}
