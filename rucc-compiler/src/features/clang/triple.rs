//! clang's `__is_target_arch` and its kin, which compare a name with a part of the triple.

use rucc_target::{Libc, Target};

/// One of the four parts of a triple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TriplePart {
    /// The instruction set.
    Arch,
    /// The vendor.
    Vendor,
    /// The operating system.
    Os,
    /// The ABI or the C library.
    Environment,
}

/// The systems that clang knows and Rust has targets for. It takes any other name for `unknown`.
const SYSTEMS: &str = "aix cuda darwin dragonfly driverkit emscripten freebsd fuchsia haiku hermit \
    hurd ios linux macos netbsd openbsd rtems solaris tvos uefi wasi wasip1 wasip2 wasip3 watchos \
    windows xros zos";

/// The value of clang's `__is_target_arch(name)` or its kin: whether that part of the triple is `name`.
pub fn is_target(part: TriplePart, name: &[u8], target: &Target) -> bool {
    let name = String::from_utf8_lossy(name).to_ascii_lowercase();
    let triple = target.canonical_triple();
    let own = triple.split('-').nth(part as usize).unwrap_or("unknown");
    match part {
        TriplePart::Arch => {
            let ((asked, version), (arch, own_version)) =
                (instruction_set(&name), instruction_set(own));
            (asked == arch || (asked, arch) == ("arm", "thumb"))
                && (version == own_version || version.is_empty() && own_version != "e")
        }
        TriplePart::Vendor => name == own,
        TriplePart::Os if name == "darwin" => target.libc == Libc::Apple,
        TriplePart::Os => system(&name) == system(own),
        // These are formats of objects.
        TriplePart::Environment if matches!(own, "elf" | "macho" | "coff") => name == "unknown",
        TriplePart::Environment => environment(&name) == environment(own),
    }
}

/// An instruction set under one of its names, and its version.
fn instruction_set(name: &str) -> (&str, &str) {
    match name {
        "i386" | "i486" | "i586" | "i686" => ("i386", ""),
        "amd64" | "x86_64h" => ("x86_64", ""),
        "arm64" => ("aarch64", ""),
        "arm64e" => ("aarch64", "e"),
        "arm64_32" => ("aarch64_32", ""),
        "ppc" | "ppc32" => ("powerpc", ""),
        "ppc64" => ("powerpc64", ""),
        "ppc64le" => ("powerpc64le", ""),
        "systemz" => ("s390x", ""),
        "sparc64" => ("sparcv9", ""),
        _ => match name.split_once('v') {
            Some((arm @ ("arm" | "thumb" | "armeb" | "thumbeb"), version)) => {
                (arm, version.trim_end_matches('a'))
            }
            _ => (name, ""),
        },
    }
}

/// A name may go on with a version, as `macosx14.0` does.
fn system(name: &str) -> Option<&'static str> {
    match name {
        "win32" => Some("windows"),
        _ if name.starts_with("visionos") => Some("xros"),
        _ => SYSTEMS.split(' ').rfind(|known| name.starts_with(known)),
    }
}

fn environment(name: &str) -> &str {
    ["android", "msvc"].into_iter().find(|known| name.starts_with(known)).unwrap_or(name)
}
