//! What a target is beyond its types: instruction set, system, C library and folder names.

/// The compilers that give one triple different types and macros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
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
        }
    }

    /// The name that it shares with the instruction sets that take the same `-m` flags.
    #[doc(hidden)]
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
#[doc(hidden)]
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
