//! What `#pragma GCC target` does to the predefined macros.

use std::collections::HashSet;

use rucc_lex::Dialect;
use rucc_target::{Arch, Cpu, Family, Target};

use super::cpu;
use super::flags::CompilerFlags;
use super::setting::Setting;
use super::writer::Writer;

/// The `#undef` and `#define` lines that lead from the macros of one target to those of another.
#[doc(hidden)]
pub fn macro_changes(
    before: &Target,
    after: &Target,
    dialect: &Dialect,
    flags: &CompilerFlags,
) -> String {
    let (old, new) = (switchable(before, dialect, flags), switchable(after, dialect, flags));
    let mut changes = String::new();
    for line in lines_only_in(&old, &new, after) {
        let name = name_in(line);
        if !is_never_removed(name) {
            changes += &format!("#undef {name}\n");
        }
    }
    for line in lines_only_in(&new, &old, after) {
        changes += &format!("{line}\n");
    }
    changes
}

fn name_in(definition: &str) -> &str {
    definition.split(' ').nth(1).unwrap_or_default()
}

/// The lines of `text` that `other` lacks, and that a pragma can change for `target`.
fn lines_only_in<'a>(text: &'a str, other: &str, target: &Target) -> Vec<&'a str> {
    let (mut known, mut lines) = (HashSet::new(), Vec::new());
    for line in other.lines() {
        known.insert(line);
    }
    for line in text.lines() {
        // On AArch64 only the command line chooses the profile.
        if !known.contains(line)
            && (target.arch != Arch::Aarch64 || name_in(line) != "__ARM_ARCH_PROFILE")
        {
            lines.push(line);
        }
    }
    lines
}

fn switchable(target: &Target, dialect: &Dialect, flags: &CompilerFlags) -> String {
    let mut text = Vec::new();
    if target.family() == Family::Gcc {
        let (out, setting) =
            (&mut Writer::new(&mut text, dialect), &Setting::new(target, dialect, flags));
        match &target.cpu {
            Cpu::X86(processor) => cpu::x86::write_switchable(out, setting, processor),
            Cpu::Measured(_) => cpu::write(out, setting),
        }
        if target.arch == Arch::Aarch64 {
            let method = setting.abilities.eval_method.value(setting.math.permits_float16_method);
            out.define("__FLT_EVAL_METHOD__", method);
        }
    }
    String::from_utf8(text).expect("predefined macros are ASCII")
}

/// Arm's macros that a pragma may define, but that none takes away.
fn is_never_removed(name: &str) -> bool {
    let is_architecture = |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit());
    name.strip_prefix("__ARM_ARCH_").is_some_and(is_architecture)
        || matches!(
            name,
            "__ARM_ARCH_ISA_ARM"
                | "__ARM_ASM_SYNTAX_UNIFIED__"
                | "__ARM_FP16_ARGS"
                | "__ARM_FP16_FORMAT_IEEE"
        )
}
