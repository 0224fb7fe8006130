//! What the compiler and its flags add to a target's facts about layout.

use rucc_ast::{LayoutRules, Machine};
use rucc_compiler::CodeGeneration;
use rucc_lex::{Behaviour, Dialect};
use rucc_target::{Arch, Libc, Os, Target};

pub(super) fn machine_of(
    target: &Target,
    dialect: &Dialect,
    generation: &CodeGeneration,
) -> Machine {
    let rules = match target.libc {
        _ if !dialect.has(Behaviour::ClangLayout) => LayoutRules::Gcc,
        Libc::Msvc => LayoutRules::Microsoft,
        _ if target.os == Os::Uefi => LayoutRules::Microsoft,
        _ => LayoutRules::Clang,
    };
    let CodeGeneration { biggest_alignment, has_mmx, .. } = *generation;
    Machine { biggest_alignment, has_mmx, rules, widest_atomic: widest_atomic(target) }
}

fn widest_atomic(target: &Target) -> u32 {
    use Arch::*;
    let profile = target.processor().and_then(|it| it.value("__ARM_ARCH_PROFILE"));
    match target.arch {
        X86_64 | Aarch64 | Riscv32 | Riscv64 | PowerPc64 | S390x => 16,
        Avr | Nvptx64 => 0,
        Arm if profile == Some("'M'") => 4,
        X86 | Arm | Wasm32 => 8,
        _ => target.pointer.size,
    }
}
