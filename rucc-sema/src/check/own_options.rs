//! The flags that `optimize` and `target` give to single functions, in an attribute or a pragma.

use rucc_compiler::FlagClass;
use rucc_target::{Cpu, Target};

bitflags::bitflags! {
    /// What such flags come to.
    #[derive(Clone, Copy, Debug)]
    pub(super) struct OwnOptions: u8 {
        const CHANGES_LAYOUTS = 1;
        const CHANGES_CALLS = 1 << 1;
        /// They ask for more of the processor than the unit does.
        const NEEDS_MORE = 1 << 2;
    }
}

impl OwnOptions {
    pub(super) fn of(flag: &str, target: &Target, release: u32) -> Self {
        let name = flag.strip_prefix("-m");
        let mut own = match FlagClass::of(flag, target) {
            FlagClass::Harmless | FlagClass::Unknown => Self::empty(),
            FlagClass::Layouts if name.is_none() => Self::CHANGES_LAYOUTS,
            _ => Self::CHANGES_CALLS,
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
            own.set(Self::NEEDS_MORE, !is_same);
        }
        own
    }
}
