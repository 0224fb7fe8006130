//! What the compiler and its flags add to a target's facts about layout.

use rucc_ast::{LayoutRules, Machine};
use rucc_compiler::CodeGeneration;
use rucc_lex::{Behaviour, Dialect};
use rucc_target::{Libc, Target};

pub(in crate::check) fn machine_of(
    target: &Target,
    dialect: &Dialect,
    generation: &CodeGeneration,
) -> Machine {
    let rules = match target.libc {
        _ if !dialect.has(Behaviour::ClangLayout) => LayoutRules::Gcc,
        Libc::Msvc => LayoutRules::Microsoft,
        _ => LayoutRules::Clang,
    };
    let CodeGeneration { biggest_alignment, has_mmx, .. } = *generation;
    Machine { biggest_alignment, has_mmx, rules, widest_atomic: widest_atomic(target) }
}

fn widest_atomic(target: &Target) -> u32 {
    match target.arch.name() {
        "x86_64" | "aarch64" | "riscv32" | "riscv64" | "powerpc64" | "s390x" => 16,
        "avr" | "nvptx64" => 0,
        "arm" if target.triple().starts_with("thumb") => 4,
        "x86" | "arm" | "wasm32" => 8,
        _ => target.pointer.size,
    }
}
