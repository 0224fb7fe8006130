//! From a triple, in gcc's, clang's or Rust's spelling, to its record.

use std::fmt;

use target_lexicon::{
    Aarch64Architecture, Architecture, ArmArchitecture, Environment, OperatingSystem, Triple,
};

use crate::{Arch, Family, Libc, Os, Target, records};

impl Target {
    /// Every target that rucc knows.
    pub fn all() -> &'static [Target] {
        &records::ALL
    }

    /// The target that `triple` names, in gcc's, clang's or Rust's spelling.
    pub fn from_triple(triple: &str) -> Result<Target, UnknownTriple> {
        let by_name =
            |target: &&Target| target.triple == triple || target.folders.gcc.contains(&triple);
        let named = Self::all().iter().find(by_name);
        named.or_else(|| find(&parse(triple)?)).cloned().ok_or_else(|| UnknownTriple::new(triple))
    }

    /// The target as a compiler of this family reads `triple` when it is given no flag.
    #[doc(hidden)]
    pub fn for_family(triple: &str, family: Family) -> Result<Target, UnknownTriple> {
        Ok(Target { family, ..Self::from_triple(triple)? })
    }

    /// The target that rucc itself was built for.
    pub fn host() -> Result<Target, UnknownTriple> {
        let host = &target_lexicon::HOST;
        find(host).cloned().ok_or_else(|| UnknownTriple::new(&host.to_string()))
    }
}

/// Rewrites the spellings that `target-lexicon` refuses, and parses the result.
fn parse(triple: &str) -> Option<Triple> {
    let parts = triple.split('-').filter_map(|part| match part {
        "amd64" => Some("x86_64"),
        "ppc64le" | "ppc64el" => Some("powerpc64le"),
        "armv7l" | "armv7hl" => Some("armv7"),
        "w64" => Some("pc"),
        "mingw32" => Some("windows-gnu"),
        // The vendor and the absence of a system are spelled in many ways, and decide nothing.
        "none" | "unknown" => None,
        _ if part.starts_with("msvc") => Some("msvc"),
        _ if part.starts_with("macos") || part.starts_with("darwin") => Some("darwin"),
        _ => Some(part),
    });
    parts.collect::<Vec<_>>().join("-").parse().ok()
}

fn find(triple: &Triple) -> Option<&'static Target> {
    use {Architecture as A, ArmArchitecture as Arm, Environment as E, OperatingSystem as S};
    let arch = match triple.architecture {
        A::X86_64 => Arch::X86_64,
        A::X86_32(_) => Arch::X86,
        A::Aarch64(Aarch64Architecture::Aarch64) => Arch::Aarch64,
        A::Arm(Arm::Arm | Arm::Armv7 | Arm::Armv7a) if triple.operating_system == S::Linux => {
            Arch::Arm
        }
        A::Arm(Arm::Thumbv7em) if triple.operating_system != S::Linux => Arch::Arm,
        A::Riscv32(_) => Arch::Riscv32,
        A::Riscv64(_) => Arch::Riscv64,
        A::S390x => Arch::S390x,
        A::Powerpc64le => Arch::PowerPc64,
        A::Wasm32 => Arch::Wasm32,
        A::Avr => Arch::Avr,
        _ => return None,
    };
    let (gnu, bare) = match arch {
        Arch::Arm => (E::Gnueabihf, E::Eabihf),
        _ => (E::Gnu, E::Unknown),
    };
    let (os, libc) = match (triple.operating_system, triple.environment) {
        (S::Linux, environment) if environment == gnu => (Os::Linux, Libc::Glibc),
        (S::Linux, E::Unknown) if arch != Arch::Arm => (Os::Linux, Libc::Glibc),
        (S::Linux, E::Musl) => (Os::Linux, Libc::Musl),
        (S::Windows, E::Gnu | E::GnuLlvm) => (Os::Windows, Libc::MinGw),
        (S::Windows, E::Msvc | E::Unknown) => (Os::Windows, Libc::Msvc),
        (S::Darwin(_) | S::MacOSX(_), E::Unknown) => (Os::MacOs, Libc::Apple),
        (S::Wasi | S::WasiP1, E::Unknown) => (Os::Wasi, Libc::Musl),
        (S::None_ | S::Unknown, environment) if environment == bare => {
            (Os::BareMetal, Libc::Embedded)
        }
        _ => return None,
    };
    Target::all().iter().find(|target| (target.arch, target.os, target.libc) == (arch, os, libc))
}

/// A triple for which rucc has no record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTriple {
    triple: String,
    nearest: &'static str,
}

impl UnknownTriple {
    fn new(triple: &str) -> Self {
        // No triple is this long, and comparing costs the product of the lengths.
        let start: String = triple.chars().take(64).collect();
        let start = start.replace("-unknown-linux", "-linux").replace("-pc-linux", "-linux");
        let names = Target::all().iter().map(Target::triple);
        let nearest =
            names.min_by_key(|name| strsim::levenshtein(name, &start)).unwrap_or_default();
        Self { triple: triple.to_owned(), nearest }
    }

    /// The known triple that is spelled most like it.
    pub fn nearest(&self) -> &'static str {
        self.nearest
    }
}

impl fmt::Display for UnknownTriple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "unknown target '{}'; the nearest is '{}'",
            self.triple.escape_debug(),
            self.nearest
        )
    }
}

impl std::error::Error for UnknownTriple {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_finds_its_record() {
        let spellings = [
            "x86_64-linux-gnu x86_64-unknown-linux-gnu x86_64-redhat-linux amd64-linux x86_64-linux",
            "i686-linux-gnu i386-linux-gnu i686-unknown-linux-gnu i586-pc-linux-gnu",
            "aarch64-linux-gnu arm64-linux-gnu aarch64-unknown-linux-gnu",
            "arm-linux-gnueabihf armv7-unknown-linux-gnueabihf armv7l-linux-gnueabihf",
            "riscv64-linux-gnu riscv64gc-unknown-linux-gnu",
            "s390x-linux-gnu s390x-unknown-linux-gnu s390x-ibm-linux",
            "powerpc64le-linux-gnu ppc64le-linux-gnu powerpc64le-unknown-linux-gnu",
            "x86_64-w64-mingw32 x86_64-pc-windows-gnu x86_64-w64-windows-gnu x86_64-pc-mingw32",
            "aarch64-apple-darwin arm64-apple-darwin23.1.0 arm64-apple-macosx14.0.0 arm64-apple-macos",
            "x86_64-apple-darwin x86_64-apple-macosx10.15",
            "x86_64-linux-musl x86_64-unknown-linux-musl x86_64-alpine-linux-musl",
            "aarch64-linux-musl aarch64-unknown-linux-musl",
            "x86_64-pc-windows-msvc x86_64-pc-windows-msvc19.33.0 x86_64-windows",
            "wasm32-wasip1 wasm32-wasi wasm32-unknown-wasip1",
            "thumbv7em-none-eabihf thumbv7em-unknown-none-eabihf",
            "riscv32-unknown-elf riscv32imac-unknown-none-elf riscv32-unknown-unknown-elf",
            "avr avr-none avr-unknown-unknown",
        ];
        assert_eq!(spellings.len(), Target::all().len());
        for (line, target) in spellings.iter().zip(Target::all()) {
            for spelling in line.split(' ') {
                assert_eq!(
                    Target::from_triple(spelling).map(|found| found.triple),
                    Ok(target.triple)
                );
            }
        }
    }

    #[test]
    fn another_abi_is_refused_with_the_nearest_name() {
        for (triple, nearest) in [
            ("aarch46-linux-gnu", "aarch64-linux-gnu"),
            ("aarch64_be-linux-gnu", "aarch64-linux-gnu"),
            ("arm-linux-gnueabi", "arm-linux-gnueabihf"),
            ("powerpc64-unknown-linux-gnu", "powerpc64le-linux-gnu"),
            ("x86_64-linux-gnux32", "x86_64-linux-gnu"),
            ("i686-w64-mingw32", "x86_64-w64-mingw32"),
            ("", "avr"),
        ] {
            assert_eq!(Target::from_triple(triple).map_err(|error| error.nearest()), Err(nearest));
        }
    }
}
