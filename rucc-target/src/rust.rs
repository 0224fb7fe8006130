//! Where Rust's target of the same name differs from C's.

use crate::platform::{Arch, Libc, Os};
use crate::target::Target;

impl Target {
    /// rustc takes UEFI for no Windows, though clang does.
    fn is_windows_to_rust(&self) -> bool {
        self.os == Os::Windows && !self.triple.ends_with("-uefi")
    }

    /// Whether `core::ffi::c_char` has the sign of `char`.
    pub fn has_rusts_char(&self) -> bool {
        use Arch::*;
        let is_unsigned =
            matches!(self.arch, Aarch64 | Arm | PowerPc | PowerPc64 | Riscv32 | Riscv64 | S390x)
                && !self.is_windows_to_rust()
                && self.libc != Libc::Apple;
        self.char_is_signed != is_unsigned
    }

    /// Whether `core::ffi::c_long` has the size of `long`.
    pub fn has_rusts_long(&self) -> bool {
        self.long.size == if self.pointer.size == 8 && !self.is_windows_to_rust() { 8 } else { 4 }
    }

    /// Whether both languages pass floating-point numbers in the same kind of register. A bare gcc's
    /// triple stands for several of Rust's, and the flags are taken to have chosen the right one.
    pub fn passes_floats_as_rust(&self) -> bool {
        let name = self.triple;
        let has = |name| self.processor().is_some_and(|it| it.has(name));
        let is_soft = name.ends_with("-softfloat");
        match self.arch {
            _ if matches!(
                name,
                "arm-none-eabi" | "riscv32-unknown-elf" | "riscv64-unknown-elf"
            ) =>
            {
                true
            }
            Arch::X86 | Arch::X86_64 => !name.ends_with("-uefi") && name != "x86_64-unknown-none",
            Arch::Arm => has("__ARM_PCS_VFP") == name.ends_with("hf"),
            Arch::Aarch64 => has("__ARM_FP") && !is_soft,
            Arch::LoongArch64 => {
                has(if is_soft { "__loongarch_soft_float" } else { "__loongarch_double_float" })
            }
            Arch::Riscv32 | Arch::Riscv64 => has(match name.split('-').next() {
                Some(letters) if letters.ends_with("fc") => "__riscv_float_abi_single",
                Some(letters) if letters[7..].starts_with('i') => "__riscv_float_abi_soft",
                _ => "__riscv_float_abi_double",
            }),
            _ => !is_soft,
        }
    }
}
