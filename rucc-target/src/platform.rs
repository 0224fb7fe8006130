//! What a target is beyond its types: instruction set, system, C library and folder names.

/// The compilers that give one triple different types and macros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// gcc.
    Gcc,
    /// clang, which also stands in for Microsoft's compiler.
    Clang,
}

/// An instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arch {
    /// 32-bit x86.
    X86,
    /// x86-64, with 64-bit or (under `-mx32`) 32-bit pointers.
    X86_64,
    /// 32-bit Arm.
    Arm,
    /// 64-bit Arm.
    Aarch64,
    /// 32-bit RISC-V.
    Riscv32,
    /// 64-bit RISC-V.
    Riscv64,
    /// IBM Z.
    S390x,
    /// 64-bit POWER.
    PowerPc64,
    /// WebAssembly with 32-bit addresses.
    Wasm32,
    /// 8-bit AVR.
    Avr,
    /// 32-bit PowerPC.
    PowerPc,
    /// 64-bit LoongArch.
    LoongArch64,
    /// 64-bit SPARC.
    Sparc64,
    /// Nvidia's graphics processors, with 64-bit addresses.
    Nvptx64,
}

impl Arch {
    /// A short name in lower case, such as `x86_64`.
    pub fn name(self) -> &'static str {
        match self {
            Self::X86 => "x86",
            Self::X86_64 => "x86_64",
            Self::Arm => "arm",
            Self::Aarch64 => "aarch64",
            Self::Riscv32 => "riscv32",
            Self::Riscv64 => "riscv64",
            Self::S390x => "s390x",
            Self::PowerPc64 => "powerpc64",
            Self::Wasm32 => "wasm32",
            Self::Avr => "avr",
            Self::PowerPc => "powerpc",
            Self::LoongArch64 => "loongarch64",
            Self::Sparc64 => "sparc64",
            Self::Nvptx64 => "nvptx64",
        }
    }

    /// The name that it shares with the instruction sets that take the same `-m` flags.
    pub fn family(self) -> &'static str {
        match self {
            Self::X86_64 => "x86",
            Self::Riscv32 | Self::Riscv64 => "riscv",
            _ => self.name(),
        }
    }

    /// Whether this is x86 of either width.
    pub fn is_x86(self) -> bool {
        matches!(self, Self::X86 | Self::X86_64)
    }
}

/// An operating system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Os {
    /// Linux.
    Linux,
    /// Windows.
    Windows,
    /// macOS.
    MacOs,
    /// The WebAssembly System Interface.
    Wasi,
    /// No operating system.
    BareMetal,
    /// Android.
    Android,
    /// OpenHarmony.
    OpenHarmony,
    /// iOS, also as Mac Catalyst.
    Ios,
    /// tvOS.
    TvOs,
    /// watchOS.
    WatchOs,
    /// visionOS.
    VisionOs,
    /// FreeBSD.
    FreeBsd,
    /// NetBSD.
    NetBsd,
    /// OpenBSD.
    OpenBsd,
    /// DragonFly BSD.
    DragonFly,
    /// Solaris or illumos.
    Solaris,
    /// Fuchsia.
    Fuchsia,
    /// Emscripten.
    Emscripten,
    /// UEFI firmware.
    Uefi,
}

/// What a triple says beyond the processor, the system and the C library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Nothing.
    Plain,
    /// 32-bit Arm passes floating arguments in its floating-point registers.
    HardFloat,
    /// x86-64 has 32-bit pointers.
    X32,
    /// AArch64 code links with x86-64 code on Windows.
    Arm64Ec,
    /// AArch64's bare metal is spelled with `elf`, for which clang has other defaults.
    Elf,
    /// One of Apple's devices is simulated on a Mac.
    Simulator,
    /// An iOS program runs on a Mac.
    Catalyst,
    /// WASI has threads.
    Threads,
    /// WASI is in its second preview.
    Preview2,
}

/// A version in a triple or a flag. Missing parts are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    /// The first number.
    pub major: u32,
    /// The second.
    pub minor: u32,
    /// The third.
    pub patch: u32,
}

impl Version {
    /// Reads `14`, `14.2` or `19.33.31629`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '.').map(str::parse);
        let mut next = |bound| parts.next().unwrap_or(Ok(0)).ok().filter(|&part| part < bound);
        Some(Self { major: next(100)?, minor: next(100)?, patch: next(100_000)? })
    }

    /// The macOS that has this version of the kernel.
    pub(crate) fn of_darwin(kernel: u32) -> Self {
        let (major, minor) = match kernel {
            ..20 => (10, kernel.saturating_sub(4)),
            20..25 => (kernel - 9, 0),
            _ => (kernel + 1, 0),
        };
        Self { major, minor, patch: 0 }
    }
}

/// The C library whose headers a target uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Libc {
    /// The GNU C library.
    Glibc,
    /// musl, which wasi-libc also builds on.
    Musl,
    /// MinGW-w64.
    MinGw,
    /// Microsoft's C run-time library.
    Msvc,
    /// Apple's SDK.
    Apple,
    /// Whatever a bare-metal toolchain brings, such as newlib or avr-libc.
    Embedded,
    /// Android's.
    Bionic,
    /// The one that is part of a BSD, of Solaris or of Fuchsia.
    System,
}

/// The order of a number's bytes in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ByteOrder {
    /// The least significant byte comes first.
    Little,
    /// The most significant byte comes first.
    Big,
}

/// How bit-fields are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BitFieldRules {
    /// Only a named bit-field raises the alignment of its struct.
    SystemV,
    /// An unnamed bit-field raises the alignment of its struct too.
    Aapcs,
    /// Bit-fields share storage only when their types have the same size.
    Microsoft,
}

/// The names under which a target's files are installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Folders {
    /// What distributions call the target's folder in `lib/gcc`, Debian's name first.
    pub gcc: &'static [&'static str],
    /// Debian's multiarch name, as in `/usr/include/i386-linux-gnu`.
    pub multiarch: Option<&'static str>,
    /// The name that older releases of its C library have in place of that.
    pub former_multiarch: Option<&'static str>,
    /// The subfolder for an ABI that is not the compiler's default, as `32` is for `-m32`.
    pub multilib: Option<&'static str>,
}
