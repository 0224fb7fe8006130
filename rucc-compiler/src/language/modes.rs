//! The machine modes that the attribute `mode` names.

use rucc_base::Format;
use rucc_target::{Arch, Layout, Target};

use super::conduct::Conduct;

impl Conduct {
    /// The width of the integer `mode`, such as `SI` or `word`.
    pub fn integer_mode(&self, mode: &str, target: &Target) -> Option<u32> {
        Some(match mode {
            "QI" | "byte" => 8,
            "HI" => 16,
            "PSI" if target.arch == Arch::Avr => 24,
            "SI" => 32,
            "DI" => 64,
            "TI" => target.int128.map(Layout::bits)?,
            "pointer" => target.pointer.bits(),
            "word" | "unwind_word" | "libgcc_cmp_return" | "libgcc_shift_count" => {
                match target.arch {
                    Arch::X86_64 => 64,
                    Arch::Avr => 8,
                    _ => target.pointer.bits(),
                }
            }
            _ => return None,
        })
    }

    /// The format of the floating modes that start with `letter`, as `SF` and `SC` do.
    pub fn float_mode(&self, letter: &str, target: &Target) -> Option<Format> {
        let is_power = matches!(target.arch, Arch::PowerPc | Arch::PowerPc64);
        Some(match letter {
            "H" => Format::BINARY16,
            "B" => Format::BFLOAT16,
            "S" => Format::BINARY32,
            "D" => Format::BINARY64,
            "X" => Format::X87,
            "T" if is_power => target.long_double_format,
            "I" if is_power => Format::DOUBLE_DOUBLE,
            "K" if is_power => Format::BINARY128,
            "T" => Format::BINARY128,
            _ => return None,
        })
    }
}
