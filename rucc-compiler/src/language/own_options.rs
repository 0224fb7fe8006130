//! The flags that `optimize` and `target` give to single functions, in an attribute or a pragma.

use rucc_target::{Cpu, Target};

use super::conduct::Conduct;
use crate::predefined::FlagClass;

rucc_base::flag_set! {
    /// What such flags come to.
    #[derive(Clone, Copy, Debug)]
    #[doc(hidden)]
    pub struct OwnOptions: u8 {
        /// They change the layout of types.
        const CHANGES_LAYOUTS = 1;
        /// They change how the function is called.
        const CHANGES_CALLS = 1 << 1;
        /// They ask for more of the processor than the unit does.
        const NEEDS_MORE = 1 << 2;
    }
}

impl Conduct {
    /// What `flag` comes to, when a single function is given it.
    pub fn own_options(&self, flag: &str, target: &Target) -> OwnOptions {
        let (name, release) = (flag.strip_prefix("-m"), self.dialect.gcc.major);
        let mut own = match FlagClass::of(flag, target) {
            FlagClass::Harmless | FlagClass::Unknown => OwnOptions::empty(),
            FlagClass::Layouts if name.is_none() => OwnOptions::CHANGES_LAYOUTS,
            _ => OwnOptions::CHANGES_CALLS,
        };
        let takes_away = |name: &str| {
            name.starts_with("no-") || name.starts_with("tune=") || name == "general-regs-only"
        };
        if name.is_some_and(|it| !takes_away(it)) {
            let mut changed = target.clone();
            let is_same = changed.apply_flag(flag)
                && match (&target.cpu, &changed.cpu) {
                    (Cpu::X86(old), Cpu::X86(new)) => {
                        old.features(release) == new.features(release)
                    }
                    (Cpu::Measured(old), Cpu::Measured(new)) => old.macros(&[]) == new.macros(&[]),
                    _ => false,
                };
            own.set(OwnOptions::NEEDS_MORE, !is_same);
        }
        own
    }
}
