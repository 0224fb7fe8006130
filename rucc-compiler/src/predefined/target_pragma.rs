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
    let [old, new] = [before, after].map(|target| switchable(target, dialect, flags));
    let [old_lines, new_lines] = [&old, &new].map(|text| text.lines().collect::<HashSet<_>>());
    let name = |line: &'_ str| line.split(' ').nth(1).unwrap_or_default().to_owned();
    // On AArch64 only the command line chooses the profile.
    let can_change =
        |line: &&str| after.arch != Arch::Aarch64 || name(line) != "__ARM_ARCH_PROFILE";
    let gone = old.lines().filter(can_change).filter(|line| !new_lines.contains(line)).map(name);
    let gone = gone.filter(|name| !is_never_removed(name)).map(|name| format!("#undef {name}\n"));
    let added = new.lines().filter(can_change).filter(|line| !old_lines.contains(line));
    gone.chain(added.map(|line| format!("{line}\n"))).collect()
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
