//! `#pragma GCC target` and its stack, which change the processor's macros since gcc 14.

use bstr::ByteSlice;
use foldhash::HashSet;
use rucc_target::Target;

use crate::piece::Piece;
use crate::report::Stop;
use crate::unit::Unit;
use crate::{Limit, predefined};

/// The targets that pragmas have chosen. `None` is that of the command line.
#[derive(Debug, Default)]
pub(super) struct TargetStack {
    current: Option<Box<Target>>,
    saved: Vec<Option<Box<Target>>>,
}

/// Whether `#pragma GCC NAME` is one of this family.
pub(super) fn is_target_pragma(name: &[u8]) -> bool {
    matches!(name, b"target" | b"push_options" | b"pop_options" | b"reset_options")
}

impl Unit {
    /// Acts on the `words` after `#pragma GCC`.
    pub(super) fn change_target(&mut self, words: &[Piece]) -> Result<(), Stop> {
        let [name, operands @ ..] = words else { return Ok(()) };
        let lists: Vec<_> = operands.iter().filter_map(|&word| self.string_value(word)).collect();
        let (stack, original) = (&mut self.pragmas.targets, &self.options.target);
        let chosen = match self.macros.spelling(name.symbol) {
            b"push_options" if stack.saved.len() >= self.reporter.limits.nesting => {
                return Err(self.reporter.past_limit(Limit::Nesting, name.location));
            }
            b"push_options" => {
                stack.saved.push(stack.current.clone());
                return Ok(());
            }
            b"pop_options" => stack.saved.pop().unwrap_or_else(|| stack.current.clone()),
            b"reset_options" => None,
            _ => {
                let mut target = stack.current.clone().unwrap_or_else(|| original.clone().into());
                for option in lists.iter().flat_map(|list| list.split_str(",")) {
                    // What is unknown here is for the compiler to refuse.
                    _ = target.apply_flag(&format!("-m{}", option.to_str_lossy()));
                }
                Some(target)
            }
        };
        let earlier = std::mem::replace(&mut stack.current, chosen);
        let [before, after] = [&earlier, &stack.current].map(|target| {
            predefined::switchable_macros(target.as_deref().unwrap_or(original), &self.options)
        });
        self.redefine_quietly(changes(&before, &after))
    }
}

/// The directives that turn one list of `#define` lines into another.
fn changes(before: &[u8], after: &[u8]) -> Vec<u8> {
    let [old, new] = [before, after].map(|text| text.lines().collect::<HashSet<_>>());
    let mut text = Vec::new();
    for name in
        before.lines().filter(|line| !new.contains(line)).filter_map(|it| it.split_str(" ").nth(1))
    {
        text.extend([b"#undef ", name, b"\n"].concat());
    }
    for line in after.lines().filter(|line| !old.contains(line)) {
        text.extend([line, b"\n"].concat());
    }
    text
}
