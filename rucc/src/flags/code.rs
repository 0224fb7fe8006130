//! The flags for the compiler proper, whose meaning depends on the target.

use rucc_lex::Diagnostic;
use rucc_pp::{CompilerFlags, FlagEffect};
use rucc_target::{Family, Target};

use super::argument::Argument;
use super::precedence::put_before;
use crate::error::Error;

#[derive(Clone, Debug, Default)]
pub(super) struct CodeFlags {
    /// `-O`, `-f` and `-m` flags.
    pub(super) flags: Vec<String>,
    /// Flags that change the compiler's output, and not rucc's.
    pub(super) unfollowed: Vec<String>,
    pub(super) debug_level: u8,
}

impl CodeFlags {
    pub(super) fn set_debug_level(&mut self, argument: Argument<'_>) {
        match argument.value.strip_prefix(b"gdb").unwrap_or(argument.value) {
            &[level @ b'0'..=b'3'] => self.debug_level = level - b'0',
            b"" | b"dwarf" | [b'd', b'w', b'a', b'r', b'f', b'-', ..] => {
                self.debug_level = self.debug_level.max(2)
            }
            // `-gsplit-dwarf` and its like only shape what another flag turns on.
            _ => {}
        }
    }

    /// Puts the flags of `first` before its own.
    pub(super) fn follow(&mut self, first: Self) {
        put_before(&mut self.flags, first.flags);
        put_before(&mut self.unfollowed, first.unfollowed);
    }

    /// Applies `given`, which are its flags as the compiler's driver passes them on. `unknown` makes the
    /// error for a flag that the target does not know.
    pub(super) fn apply(
        &self,
        given: &[String],
        (flags, target): (&mut CompilerFlags, &mut Target),
        unknown: &dyn Fn(&str, &Target) -> Diagnostic,
        doubts: &mut Vec<String>,
    ) -> Result<(), Error> {
        flags.debug_info = self.debug_level > 0;
        let unfollowed = |flag| format!("rucc does not follow '{flag}'");
        for flag in &self.unfollowed {
            doubts.push(unfollowed(flag));
        }
        let first = given.iter().filter(|flag| CompilerFlags::acts_first(flag));
        for flag in first.chain(given.iter().filter(|flag| !CompilerFlags::acts_first(flag))) {
            match flags.apply(flag, target) {
                FlagEffect::Accepted => {}
                FlagEffect::InvalidValue => {
                    let compiler = if target.family() == Family::Gcc { "gcc" } else { "clang" };
                    return Err(Error::flag(format!(
                        "'{flag}' has a value that {compiler} does not take for {}",
                        target.triple()
                    )));
                }
                FlagEffect::Unknown => {
                    let unknown = unknown(flag, target);
                    return Err(Error::Flag(match flag.starts_with("-m") {
                        true => {
                            unknown.with_note(None, format!("the target is {}", target.triple()))
                        }
                        false => unknown,
                    }));
                }
                _ => doubts.push(unfollowed(flag)),
            }
        }
        Ok(())
    }
}
