//! The built-in functions that want constants, and say so only when code is made.

use super::behaviour::Behaviour;
use super::conduct::Conduct;

/// How the names start of which some want constants.
const WANT_CONSTANTS: [&str; 10] = [
    "aarch64_",
    "arm_",
    "neon_",
    "s390_",
    "altivec_",
    "vsx_",
    "riscv_",
    "avr_",
    "return_address",
    "frame_address",
];

/// The same, for all arguments but the first.
const WANT_LATER_CONSTANTS: [&str; 3] = ["prefetch", "object_size", "dynamic_object_size"];

/// Which arguments of a call may have to be constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Immediates {
    /// Any of them.
    Any,
    /// Any, and the compiler's own headers make each parameter `const` or an enum that is passed as one.
    Marked,
    /// Any but the first.
    Later,
}

impl Conduct {
    /// Those of the function `name`, if a body that breaks the rule is only refused when code is made of it.
    pub fn late_immediates(&self, name: &str) -> Option<Immediates> {
        match name
            .strip_prefix("__builtin_")
            .filter(|_| !self.does(Behaviour::ChecksImmediatesEarly))?
        {
            stem if stem.starts_with("ia32_") => Some(Immediates::Marked),
            stem if WANT_CONSTANTS.iter().any(|it| stem.starts_with(it)) => Some(Immediates::Any),
            stem => WANT_LATER_CONSTANTS.contains(&stem).then_some(Immediates::Later),
        }
    }
}
