//! What the flags and the compiler mean for calls and symbols.

use rucc_lex::Dialect;
use rucc_target::{CallAbi, Family, Libc, Target};

use super::flag_class::FlagClass;
use super::flags::CompilerFlags;

/// How calls are made under some flags.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct CallRules {
    pub abi: CallAbi,
    /// Whether members that are empty, unnamed, flexible or atomic count as the ABI's own compiler counts them.
    pub follows_odd_members: bool,
    /// Whether half a `long double` in a union sends it to memory.
    pub has_revised_x87_rule: bool,
}

#[doc(hidden)]
impl CompilerFlags {
    /// The error is why they are not known.
    pub fn call_rules(&self, target: &Target) -> Result<CallRules, String> {
        let abi = target.call_abi().ok_or_else(|| {
            format!("rucc does not know how calls are made on {}", target.triple())
        })?;
        let is_followed = |flag: &str| match abi {
            CallAbi::Aapcs { .. } | CallAbi::RiscV { .. } => {
                self.given.iter().any(|it| it.spelling == flag && it.is_followed)
            }
            _ => false,
        };
        let is_obstacle = |(flag, class): &(String, FlagClass)| {
            *class != FlagClass::Symbols && !(*class == FlagClass::Floats && is_followed(flag))
        };
        let other_long_double =
            self.last_of(|it| it.ends_with("longdouble")).filter(|it| it.contains("ieee"));
        match self
            .unfollowed(target)
            .into_iter()
            .find(is_obstacle)
            .map(|it| it.0)
            .or(other_long_double.map(String::from))
        {
            Some(flag) => Err(format!("rucc does not know how calls are made under '{flag}'")),
            None => Ok(CallRules {
                abi,
                follows_odd_members: target.family() == Family::Gcc || abi == CallAbi::Wasm,
                has_revised_x87_rule: target.libc != Libc::Apple,
            }),
        }
    }

    /// Whether a tentative definition is a common symbol.
    pub fn makes_commons(&self, dialect: &Dialect) -> bool {
        let last = self.last_of(|it| matches!(it, "-fcommon" | "-fno-common"));
        last.map_or(dialect.clang().is_none() && dialect.gcc.major < 10, |it| it == "-fcommon")
    }

    /// The value of `-fvisibility=`.
    pub fn visibility(&self) -> Option<&str> {
        self.last_value("-fvisibility=")
    }

    fn last_of(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        self.given.iter().map(|it| &*it.spelling).rfind(|it| is_wanted(it))
    }
}
