//! What the words of a triple mean, in gcc's, clang's and Rust's spellings.

use crate::platform::{Arch, ByteOrder, Libc, Os, Variant, Version};

/// A triple, read into its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Triple {
    pub(crate) arch: Arch,
    pub(crate) byte_order: ByteOrder,
    /// The flag for the revision of the architecture that it names, as `thumbv6m` does.
    pub(crate) revision: Option<&'static str>,
    pub(crate) os: Os,
    pub(crate) libc: Libc,
    pub(crate) variant: Variant,
    /// That of the system, of Android's interface, or of Microsoft's compiler.
    pub(crate) version: Option<Version>,
}

/// How each revision of 32-bit Arm is spelled in a triple.
const ARM_REVISIONS: [(&[&str], &str); 14] = [
    (&["v4t"], "-march=armv4t"),
    (&["v5te", "v5tel"], "-march=armv5te"),
    (&["v6", "v6l", "v6hl"], "-march=armv6"),
    (&["v6k"], "-march=armv6k"),
    (&["v6m"], "-march=armv6-m"),
    (&["v7", "v7a", "v7l", "v7hl"], "-march=armv7-a"),
    (&["v7r"], "-march=armv7-r"),
    (&["v7m"], "-march=armv7-m"),
    (&["v7em"], "-march=armv7e-m"),
    (&["v8", "v8a"], "-march=armv8-a"),
    (&["v8r"], "-march=armv8-r"),
    (&["v8m.base"], "-march=armv8-m.base"),
    (&["v8m.main"], "-march=armv8-m.main"),
    (&["v8.1m.main"], "-march=armv8.1-m.main"),
];

impl Triple {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split('-');
        let mut triple = Self::of_processor(words.next()?)?;
        for (index, word) in words.enumerate() {
            // Each distribution has a vendor's name, which decides nothing.
            let is_vendor = index == 0 && text.split('-').count() > 2;
            if triple.take(word).is_none() && !is_vendor {
                return None;
            }
        }
        match (triple.os, triple.arch, triple.variant) {
            (Os::Ios | Os::TvOs, Arch::X86_64, Variant::Plain) => {
                triple.variant = Variant::Simulator
            }
            // Without this word it would be the ABI that Arm had before.
            (Os::Linux | Os::BareMetal, Arch::Arm, _) if !text.contains("eabi") => return None,
            _ => {}
        }
        Some(triple)
    }

    /// Bare metal with the processor that is the first word of a triple.
    pub(crate) fn of_processor(word: &str) -> Option<Self> {
        use {Arch::*, ByteOrder::*};
        let (mut revision, mut variant) = (None, Variant::Plain);
        let (arch, byte_order) = match word {
            "x86_64" | "amd64" => (X86_64, Little),
            "i386" | "i486" | "i586" | "i686" => (X86, Little),
            "aarch64" | "arm64" => (Aarch64, Little),
            "aarch64_be" => (Aarch64, Big),
            "arm64ec" => {
                variant = Variant::Arm64Ec;
                (Aarch64, Little)
            }
            "s390x" => (S390x, Big),
            "powerpc" | "ppc" => (PowerPc, Big),
            "powerpc64" | "ppc64" => (PowerPc64, Big),
            "powerpc64le" | "ppc64le" | "ppc64el" => (PowerPc64, Little),
            "loongarch64" => (LoongArch64, Little),
            "sparc64" | "sparcv9" => (Sparc64, Big),
            "wasm32" => (Wasm32, Little),
            "nvptx64" => (Nvptx64, Little),
            "avr" => (Avr, Little),
            "riscv32" | "riscv32i" | "riscv32im" | "riscv32imc" | "riscv32imac"
            | "riscv32imafc" | "riscv" => (Riscv32, Little),
            "riscv64" | "riscv64gc" | "riscv64imac" => (Riscv64, Little),
            _ => {
                let rest = word.strip_prefix("arm").or(word.strip_prefix("thumb"))?;
                let (order, rest) =
                    rest.strip_prefix("eb").map_or((Little, rest), |rest| (Big, rest));
                // clang takes Rust's `v7neon` for no revision at all.
                if !matches!(rest, "" | "v7neon") {
                    revision = Some(ARM_REVISIONS.iter().find(|it| it.0.contains(&rest))?.1);
                }
                if rest.ends_with("hl") {
                    variant = Variant::HardFloat;
                }
                (Arm, order)
            }
        };
        let (os, libc) = (Os::BareMetal, Libc::Embedded);
        Some(Self { arch, byte_order, revision, os, libc, variant, version: None })
    }

    /// Takes a word that names a system or an environment, which a version may follow.
    fn take(&mut self, word: &str) -> Option<()> {
        use {Libc::*, Os::*};
        let (name, version) = match word {
            "mingw32" | "gnux32" | "wasip1" | "wasip2" => (word, ""),
            _ => word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len())),
        };
        let version = if version.is_empty() { None } else { Some(Version::parse(version)?) };
        let (os, libc, variant) = (self.os, self.libc, self.variant);
        (self.os, self.libc, self.variant) = match (name, os) {
            ("elf", BareMetal) if self.arch == Arch::Aarch64 => (os, libc, Variant::Elf),
            // clang knows neither of the last two, and takes them for no system.
            ("unknown" | "none" | "elf" | "eabi" | "pc" | "cuda" | "redox" | "illumos", _) => {
                (os, libc, variant)
            }
            ("eabihf", _) | ("gnueabihf", Linux) => (os, libc, Variant::HardFloat),
            ("linux", _) => (Linux, Glibc, variant),
            ("gnu" | "gnueabi", Linux) => (os, libc, variant),
            ("gnux32", Linux) => (os, libc, Variant::X32),
            ("musl" | "musleabi", Linux) => (os, Musl, variant),
            ("musleabihf", Linux) => (os, Musl, Variant::HardFloat),
            ("android" | "androideabi", Linux) => (Android, Bionic, variant),
            ("ohos", Linux) => (OpenHarmony, Musl, variant),
            ("windows", _) | ("msvc", Windows) => (Windows, Msvc, variant),
            ("mingw32", _) | ("gnu", Windows) => (Windows, MinGw, variant),
            ("uefi", _) => (Uefi, Embedded, variant),
            ("darwin" | "macos" | "macosx", _) => (MacOs, Apple, variant),
            ("ios", _) => (Ios, Apple, variant),
            ("tvos", _) => (TvOs, Apple, variant),
            ("watchos", _) => (WatchOs, Apple, variant),
            ("xros" | "visionos", _) => (VisionOs, Apple, variant),
            ("simulator", Ios | TvOs | WatchOs | VisionOs) => (os, libc, Variant::Simulator),
            ("macabi", Ios) => (os, libc, Variant::Catalyst),
            ("freebsd", _) => (FreeBsd, System, variant),
            ("netbsd", _) => (NetBsd, System, variant),
            ("openbsd", _) => (OpenBsd, System, variant),
            ("dragonfly", _) => (DragonFly, System, variant),
            ("solaris", _) => (Solaris, System, variant),
            ("fuchsia", _) => (Fuchsia, System, variant),
            ("wasi" | "wasip1", _) => (Wasi, Musl, variant),
            ("wasip2", _) => (Wasi, Musl, Variant::Preview2),
            ("threads", Wasi) => (os, libc, Variant::Threads),
            ("emscripten", _) => (Emscripten, Musl, variant),
            _ => return None,
        };
        self.version = match (name, version) {
            ("darwin", Some(kernel)) => Some(Version::of_darwin(kernel.major)),
            _ => version.or(self.version),
        };
        Some(())
    }

    /// Whether the two differ at most in the revision of the processor and in the version.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        *self == Self { revision: self.revision, version: self.version, ..*other }
    }

    /// clang's normal form of it.
    pub(crate) fn canonical(&self) -> String {
        use {Libc::*, Os::*};
        let is_big = self.byte_order == ByteOrder::Big;
        let revision =
            ARM_REVISIONS.iter().find(|it| Some(it.1) == self.revision).map_or("", |it| it.0[0]);
        let arch = match self.arch {
            _ if self.variant == Variant::Arm64Ec => "arm64ec",
            Arch::X86 => "i386",
            Arch::Aarch64 if is_big => "aarch64_be",
            Arch::Arm if revision.contains('m') => "thumb",
            Arch::Arm if is_big => "armeb",
            Arch::PowerPc64 if !is_big => "powerpc64le",
            arch => arch.name(),
        };
        let system = match self.os {
            Linux | Android | OpenHarmony => "unknown-linux",
            Windows => "pc-windows",
            MacOs => "apple-macosx",
            Ios => "apple-ios",
            TvOs => "apple-tvos",
            WatchOs => "apple-watchos",
            VisionOs => "apple-xros",
            FreeBsd => "unknown-freebsd",
            NetBsd => "unknown-netbsd",
            OpenBsd => "unknown-openbsd",
            DragonFly => "unknown-dragonfly",
            Solaris => "pc-solaris",
            Fuchsia => "unknown-fuchsia",
            Uefi => "unknown-uefi",
            Wasi if self.variant == Variant::Preview2 => "unknown-wasip2",
            Wasi => "unknown-wasip1",
            Emscripten => "unknown-emscripten",
            BareMetal => "unknown-none",
        };
        let library = match (self.os, self.libc, self.variant) {
            (.., Variant::Simulator) => "simulator",
            (.., Variant::Catalyst) => "macabi",
            (.., Variant::X32) => "gnux32",
            (.., Variant::Elf) => "elf",
            (Android, ..) => "android",
            (OpenHarmony, ..) => "ohos",
            (_, Glibc | MinGw, _) => "gnu",
            (Linux, Musl, _) => "musl",
            (_, Msvc, _) => "msvc",
            _ => "",
        };
        let abi = match (self.arch, self.os, self.variant) {
            (Arch::Arm, _, Variant::HardFloat) => "eabihf",
            (Arch::Arm, Linux | BareMetal, _) => "eabi",
            _ => "",
        };
        format!("{arch}{revision}-{system}-{library}{abi}").trim_end_matches('-').to_owned()
    }
}
