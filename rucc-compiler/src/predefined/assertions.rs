//! What gcc asserts of the target before it reads a file, for `#if #cpu(x86_64)`.

use rucc_target::{Arch, Family, Os, Target};

use super::flags::CompilerFlags;

/// Each predicate with one of its answers.
pub fn predefined_assertions(
    target: &Target,
    flags: &CompilerFlags,
) -> Vec<(&'static str, &'static str)> {
    if flags.undef || target.family() != Family::Gcc {
        return Vec::new();
    }
    let cpu = match target.arch {
        Arch::X86 => Some("i386"),
        Arch::X86_64 => Some("x86_64"),
        Arch::Arm => Some("arm"),
        Arch::S390x => Some("s390"),
        Arch::PowerPc64 => Some("powerpc64"),
        _ => None,
    };
    let systems: &[_] = match target.os {
        Os::Linux => &["linux", "unix", "posix"],
        Os::Windows => &["winnt"],
        _ => &[],
    };
    let mut assertions =
        cpu.map_or(Vec::new(), |answer| vec![("cpu", answer), ("machine", answer)]);
    if target.arch == Arch::PowerPc64 {
        assertions.push(("machine", "littleendian"));
    }
    for &answer in systems {
        assertions.push(("system", answer));
    }
    assertions
}
