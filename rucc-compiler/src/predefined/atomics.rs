//! Which atomic objects need no lock.

use rucc_lex::Dialect;
use rucc_target::{Arch, Family, Target};

use super::flags::CompilerFlags;
use super::setting::Setting;

impl CompilerFlags {
    /// Whether an atomic object of `size` bytes, aligned to its size, never needs a lock.
    pub fn is_lock_free(&self, size: u32, target: &Target, dialect: &Dialect) -> bool {
        size.is_power_of_two()
            && match target.family() {
                Family::Clang => super::clang::is_lock_free(size, target),
                // Elsewhere gcc loads 16 bytes by swapping them, which it does not count.
                Family::Gcc => {
                    Setting::new(target, dialect, self).abilities.compare_and_swap.contains(&size)
                        && (size < 16 || matches!(target.arch, Arch::S390x | Arch::PowerPc64))
                }
            }
    }
}
