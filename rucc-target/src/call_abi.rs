//! What a back end asks of a target: chiefly, which rules its calls follow.

use crate::platform::{Arch, ByteOrder, Libc, Os};
use crate::target::Target;

/// A set of rules for passing arguments and results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallAbi {
    /// System V's for x86-64.
    SystemV64,
    /// Microsoft's for x86-64.
    Windows64,
    /// Linux's for 32-bit x86, where every struct is returned in memory.
    I386,
    /// Arm's for AArch64.
    Aapcs64,
    /// Apple's variant of that.
    AppleArm64,
    /// Arm's for its 32-bit processors.
    Aapcs {
        /// Whether it is the hard-float variant.
        has_float_registers: bool,
    },
    /// RISC-V's.
    RiscV {
        /// The bytes of the widest number that goes in a floating-point register.
        float_size: u64,
    },
    /// That of little-endian POWER.
    PowerElfV2,
    /// Linux's for IBM Z.
    S390x,
    /// WebAssembly's basic one for C.
    Wasm,
}

impl Target {
    /// Its own rules, if they are among those that rucc has.
    pub fn call_abi(&self) -> Option<CallAbi> {
        let has = |name| self.processor().is_some_and(|it| it.has(name));
        let is_windows = self.has_dlls();
        Some(match self.arch {
            _ if self.triple.ends_with("-softfloat") => return None,
            Arch::S390x => CallAbi::S390x,
            _ if self.byte_order == ByteOrder::Big => return None,
            Arch::X86_64 if is_windows => CallAbi::Windows64,
            Arch::X86_64 if self.pointer.size == 8 => CallAbi::SystemV64,
            _ if is_windows => return None,
            Arch::X86 if matches!(self.os, Os::Linux | Os::Android) => CallAbi::I386,
            Arch::Aarch64 if self.pointer.size < 8 || !has("__ARM_FP") => return None,
            Arch::Aarch64 if self.libc == Libc::Apple => CallAbi::AppleArm64,
            Arch::Aarch64 => CallAbi::Aapcs64,
            Arch::Arm if has("__ARM_EABI__") => {
                CallAbi::Aapcs { has_float_registers: has("__ARM_PCS_VFP") }
            }
            Arch::Riscv32 | Arch::Riscv64 if !has("__riscv_abi_rve") => {
                let names = [
                    ("__riscv_float_abi_soft", 0),
                    ("__riscv_float_abi_single", 4),
                    ("__riscv_float_abi_double", 8),
                ];
                CallAbi::RiscV { float_size: names.into_iter().find(|it| has(it.0))?.1 }
            }
            Arch::PowerPc64 => CallAbi::PowerElfV2,
            Arch::Wasm32 => CallAbi::Wasm,
            _ => return None,
        })
    }

    /// Whether `dllimport` and `dllexport` mean anything.
    pub fn has_dlls(&self) -> bool {
        matches!(self.os, Os::Windows | Os::Uefi)
    }

    /// The letters of the floating `format` in the names of the run-time library's routines, as in `__muldc3`.
    pub fn complex_mode(&self, format: rucc_base::Format) -> Option<&'static str> {
        use rucc_base::Format;
        Some(match format {
            Format::BINARY16 => "hc",
            Format::BINARY32 => "sc",
            Format::BINARY64 => "dc",
            Format::X87 => "xc",
            Format::BINARY128 if self.arch == Arch::PowerPc64 => "kc",
            Format::BINARY128 | Format::DOUBLE_DOUBLE => "tc",
            _ => return None,
        })
    }
}
