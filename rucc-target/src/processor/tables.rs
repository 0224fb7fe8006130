//! The table of each compiler and architecture.

use super::ProcessorTable;
use crate::{Arch, Family};

pub(crate) fn table_for(family: Family, arch: Arch) -> Option<ProcessorTable> {
    use {Arch::*, Family::*};
    Some(ProcessorTable(match (family, arch) {
        (Gcc, Aarch64) => include_str!("gcc/aarch64.txt"),
        (Gcc, Arm) => include_str!("gcc/arm.txt"),
        (Gcc, Avr) => include_str!("gcc/avr.txt"),
        (Gcc, PowerPc64) => include_str!("gcc/power.txt"),
        (Gcc, Riscv32 | Riscv64) => include_str!("gcc/riscv.txt"),
        (Gcc, S390x) => include_str!("gcc/s390x.txt"),
        (Gcc, _) => return None,
        (Clang, Aarch64) => include_str!("clang/aarch64.txt"),
        (Clang, Arm) => include_str!("clang/arm.txt"),
        (Clang, Avr) => include_str!("clang/avr.txt"),
        (Clang, LoongArch64) => include_str!("clang/loongarch64.txt"),
        (Clang, Nvptx64) => include_str!("clang/nvptx64.txt"),
        (Clang, PowerPc | PowerPc64) => include_str!("clang/power.txt"),
        (Clang, Riscv32 | Riscv64) => include_str!("clang/riscv.txt"),
        (Clang, S390x) => include_str!("clang/s390x.txt"),
        (Clang, Sparc64) => include_str!("clang/sparc64.txt"),
        (Clang, Wasm32) => include_str!("clang/wasm32.txt"),
        (Clang, X86) => include_str!("clang/x86.txt"),
        (Clang, X86_64) => include_str!("clang/x86_64.txt"),
    }))
}
