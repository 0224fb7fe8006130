//! The record of each target, written as its differences from a similar one.
//!
//! The first eight were measured with Debian's gccs and the rest with clang. On clang's targets,
//! `_Float32` and its kin exist wherever the target has their format, as they would in gcc.

use rucc_base::Format;

use crate::IntRank::{Char, Int, Long, LongLong, Short};
use crate::x86::Abi;
use crate::{
    Aarch64Cpu, Arch, ArmCpu, BitFieldRules, BitInt, ByteOrder, Cpu, FloatType, Folders, Layout,
    Libc, Os, Target, X86Cpu,
};

pub(crate) static ALL: [Target; 17] = [
    X86_64_LINUX,
    I686_LINUX,
    AARCH64_LINUX,
    ARM_LINUX,
    RISCV64_LINUX,
    S390X_LINUX,
    POWERPC64LE_LINUX,
    X86_64_MINGW,
    AARCH64_APPLE,
    X86_64_APPLE,
    X86_64_MUSL,
    AARCH64_MUSL,
    X86_64_MSVC,
    WASM32_WASI,
    THUMBV7EM,
    RISCV32,
    AVR,
];

/// The folders of a target that Debian knows by the first of gcc's names for it.
const fn multiarch(gcc: &'static [&'static str]) -> Folders {
    Folders { multiarch: Some(gcc[0]), ..folders(gcc) }
}

const fn folders(gcc: &'static [&'static str]) -> Folders {
    Folders { gcc, multiarch: None, former_multiarch: None, multilib: None }
}

const fn gcc_bit_int(limb: Layout) -> Option<BitInt> {
    Some(BitInt { max_width: 65535, limb, since_gcc: 14 })
}

const fn clang_bit_int(max_width: u32, limb: Layout) -> Option<BitInt> {
    Some(BitInt { max_width, limb, since_gcc: 0 })
}

/// 64-bit Linux with IEEE types and no extensions.
const LP64: Target = Target {
    triple: "",
    family: crate::Family::Gcc,
    arch: Arch::Riscv64,
    os: Os::Linux,
    libc: Libc::Glibc,
    folders: folders(&[]),
    cpu: Cpu::Baseline,
    code_model: None,
    byte_order: ByteOrder::Little,
    char_is_signed: false,
    short: Layout::natural(2),
    int: Layout::natural(4),
    long: Layout::natural(8),
    long_long: Layout::natural(8),
    int128: Some(Layout::natural(16)),
    bit_int: None,
    pointer: Layout::natural(8),
    va_list: Layout::natural(8),
    biggest_alignment: 16,
    max_vector_alignment: 1 << 28,
    function_alignment: 2,
    strict_alignment: false,
    packs_structs: false,
    max_member_alignment: None,
    ms_extensions: false,
    bit_fields: BitFieldRules::SystemV,
    short_enums: false,
    wchar_width: 32,
    wchar_is_signed: true,
    wchar_is_long: false,
    wint_type: Int.unsigned(),
    size_rank: Long,
    intmax_rank: Long,
    exact_ranks: [Char, Short, Int, Long],
    fast_ranks: [Char, Long, Long, Long],
    float: Layout::natural(4),
    double: Layout::natural(8),
    double_format: Format::BINARY64,
    long_double: Layout::natural(16),
    long_double_format: Format::BINARY128,
    float128: Some(Layout::natural(16)),
    float80: None,
    float16_since_gcc: None,
    bfloat16_since_gcc: None,
    has_gnu_float128: false,
    has_decimal_floats: false,
    q_suffix: None,
};

/// `base` with 32-bit `long` and pointers.
pub(crate) const fn ilp32(base: Target) -> Target {
    Target {
        long: Layout::natural(4),
        int128: None,
        pointer: Layout::natural(4),
        va_list: Layout::natural(4),
        size_rank: Int,
        intmax_rank: LongLong,
        exact_ranks: [Char, Short, Int, LongLong],
        fast_ranks: [Char, Int, Int, LongLong],
        ..base
    }
}

/// `base` as clang has it, whose fast types are the exact ones.
const fn clang(base: Target) -> Target {
    Target { fast_ranks: base.exact_ranks, has_decimal_floats: false, ..base }
}

/// `base` with nothing wider than `double`.
const fn without_wide_floats(base: Target) -> Target {
    Target {
        long_double: base.double,
        long_double_format: base.double_format,
        float128: None,
        float80: None,
        has_gnu_float128: false,
        q_suffix: None,
        ..base
    }
}

pub(crate) const X86_64_LINUX: Target = Target {
    triple: "x86_64-linux-gnu",
    cpu: Cpu::X86(X86Cpu::new(Abi::X86_64, None)),
    arch: Arch::X86_64,
    folders: multiarch(&[
        "x86_64-linux-gnu",
        "x86_64-pc-linux-gnu",
        "x86_64-redhat-linux",
        "x86_64-suse-linux",
        "x86_64-amazon-linux",
        "x86_64-slackware-linux",
        "x86_64-unknown-linux-gnu",
        "x86_64-conda-linux-gnu",
    ]),
    char_is_signed: true,
    bit_int: gcc_bit_int(Layout::natural(8)),
    va_list: Layout::new(24, 8),
    function_alignment: 1,
    long_double_format: Format::X87,
    float80: Some(Layout::natural(16)),
    float16_since_gcc: Some(12),
    bfloat16_since_gcc: Some(13),
    has_gnu_float128: true,
    has_decimal_floats: true,
    q_suffix: Some(FloatType::Float128),
    ..LP64
};

pub(crate) const I686_LINUX: Target = Target {
    triple: "i686-linux-gnu",
    cpu: Cpu::X86(X86Cpu::new(Abi::I386, None)),
    arch: Arch::X86,
    folders: Folders {
        multiarch: Some("i386-linux-gnu"),
        ..folders(&["i686-linux-gnu", "i686-pc-linux-gnu", "i686-redhat-linux", "i586-suse-linux"])
    },
    long_long: Layout { size: 8, align: 4, preferred_align: 8 },
    bit_int: gcc_bit_int(Layout::natural(4)),
    wchar_is_long: true,
    double: Layout { size: 8, align: 4, preferred_align: 8 },
    long_double: Layout::new(12, 4),
    float80: Some(Layout::new(12, 4)),
    float16_since_gcc: Some(14),
    bfloat16_since_gcc: Some(14),
    ..ilp32(X86_64_LINUX)
};

const AARCH64_LINUX: Target = Target {
    triple: "aarch64-linux-gnu",
    cpu: Cpu::Aarch64(Aarch64Cpu::ARMV8),
    arch: Arch::Aarch64,
    folders: multiarch(&[
        "aarch64-linux-gnu",
        "aarch64-redhat-linux",
        "aarch64-suse-linux",
        "aarch64-amazon-linux",
        "aarch64-unknown-linux-gnu",
        "aarch64-none-linux-gnu",
        "aarch64-conda-linux-gnu",
    ]),
    bit_int: gcc_bit_int(Layout::natural(16)),
    va_list: Layout::new(32, 8),
    max_vector_alignment: 16,
    function_alignment: 4,
    bit_fields: BitFieldRules::Aapcs,
    wchar_is_signed: false,
    float16_since_gcc: Some(0),
    bfloat16_since_gcc: Some(13),
    q_suffix: Some(FloatType::LongDouble),
    ..LP64
};

const ARM_LINUX: Target = Target {
    triple: "arm-linux-gnueabihf",
    cpu: Cpu::Arm(ArmCpu::ARMV7_A),
    arch: Arch::Arm,
    folders: multiarch(&[
        "arm-linux-gnueabihf",
        "armv7l-unknown-linux-gnueabihf",
        "armv7hl-redhat-linux-gnueabi",
        "armv7hl-suse-linux-gnueabi",
        "arm-none-linux-gnueabihf",
    ]),
    biggest_alignment: 8,
    strict_alignment: true,
    max_vector_alignment: 8,
    bit_fields: BitFieldRules::Aapcs,
    wchar_is_signed: false,
    ..without_wide_floats(ilp32(LP64))
};

const RISCV64_LINUX: Target = Target {
    triple: "riscv64-linux-gnu",
    folders: multiarch(&[
        "riscv64-linux-gnu",
        "riscv64-unknown-linux-gnu",
        "riscv64-redhat-linux",
        "riscv64-suse-linux",
        "riscv64-conda-linux-gnu",
    ]),
    strict_alignment: true,
    float16_since_gcc: Some(13),
    ..LP64
};

const S390X_LINUX: Target = Target {
    triple: "s390x-linux-gnu",
    arch: Arch::S390x,
    folders: multiarch(&[
        "s390x-linux-gnu",
        "s390x-ibm-linux-gnu",
        "s390x-redhat-linux",
        "s390x-suse-linux",
        "s390x-conda-linux-gnu",
    ]),
    byte_order: ByteOrder::Big,
    int128: Some(Layout::new(16, 8)),
    va_list: Layout::new(32, 8),
    biggest_alignment: 8,
    function_alignment: 8,
    long_double: Layout::new(16, 8),
    float128: Some(Layout::new(16, 8)),
    has_decimal_floats: true,
    ..LP64
};

const POWERPC64LE_LINUX: Target = Target {
    triple: "powerpc64le-linux-gnu",
    arch: Arch::PowerPc64,
    folders: multiarch(&[
        "powerpc64le-linux-gnu",
        "powerpc64le-unknown-linux-gnu",
        "ppc64le-redhat-linux",
        "powerpc64le-suse-linux",
        "powerpc64le-conda-linux-gnu",
    ]),
    function_alignment: 4,
    long_double_format: Format::DOUBLE_DOUBLE,
    has_gnu_float128: true,
    has_decimal_floats: true,
    q_suffix: Some(FloatType::Float128),
    ..LP64
};

const X86_64_MINGW: Target = Target {
    triple: "x86_64-w64-mingw32",
    os: Os::Windows,
    libc: Libc::MinGw,
    folders: folders(&["x86_64-w64-mingw32"]),
    long: Layout::natural(4),
    va_list: Layout::natural(8),
    max_vector_alignment: 8192,
    ms_extensions: true,
    bit_fields: BitFieldRules::Microsoft,
    wchar_width: 16,
    wchar_is_signed: false,
    wint_type: Short.unsigned(),
    size_rank: LongLong,
    intmax_rank: LongLong,
    exact_ranks: [Char, Short, Int, LongLong],
    fast_ranks: [Char, Short, Int, LongLong],
    ..X86_64_LINUX
};

const X86_64_MUSL: Target = Target {
    triple: "x86_64-linux-musl",
    libc: Libc::Musl,
    folders: multiarch(&["x86_64-linux-musl", "x86_64-alpine-linux-musl", "x86_64-pc-linux-musl"]),
    bit_int: clang_bit_int(1 << 23, Layout::natural(8)),
    ..clang(X86_64_LINUX)
};

const AARCH64_MUSL: Target = Target {
    triple: "aarch64-linux-musl",
    libc: Libc::Musl,
    folders: multiarch(&["aarch64-linux-musl", "aarch64-alpine-linux-musl"]),
    bit_int: clang_bit_int(128, Layout::natural(16)),
    ..clang(AARCH64_LINUX)
};

const X86_64_APPLE: Target = clang(Target {
    triple: "x86_64-apple-darwin",
    cpu: Cpu::X86(X86Cpu::new(Abi::X86_64, Some("core2"))),
    os: Os::MacOs,
    libc: Libc::Apple,
    folders: folders(&[]),
    wint_type: Int.signed(),
    exact_ranks: [Char, Short, Int, LongLong],
    float128: None,
    has_gnu_float128: false,
    q_suffix: None,
    ..X86_64_MUSL
});

const AARCH64_APPLE: Target = Target {
    triple: "aarch64-apple-darwin",
    cpu: Cpu::Aarch64(Aarch64Cpu::APPLE_M1),
    arch: Arch::Aarch64,
    bit_int: AARCH64_MUSL.bit_int,
    va_list: Layout::natural(8),
    biggest_alignment: 8,
    max_vector_alignment: 16,
    ..without_wide_floats(X86_64_APPLE)
};

const X86_64_MSVC: Target = Target {
    triple: "x86_64-pc-windows-msvc",
    libc: Libc::Msvc,
    folders: folders(&[]),
    bit_int: X86_64_MUSL.bit_int,
    ..without_wide_floats(clang(X86_64_MINGW))
};

const RISCV32: Target = Target {
    triple: "riscv32-unknown-elf",
    arch: Arch::Riscv32,
    os: Os::BareMetal,
    libc: Libc::Embedded,
    folders: folders(&["riscv32-unknown-elf", "riscv32-none-elf"]),
    bit_int: clang_bit_int(128, Layout::natural(8)),
    float16_since_gcc: Some(0),
    bfloat16_since_gcc: Some(13),
    ..clang(ilp32(LP64))
};

const WASM32_WASI: Target = Target {
    triple: "wasm32-wasip1",
    arch: Arch::Wasm32,
    os: Os::Wasi,
    libc: Libc::Musl,
    folders: Folders {
        multiarch: Some("wasm32-wasip1"),
        former_multiarch: Some("wasm32-wasi"),
        ..folders(&[])
    },
    char_is_signed: true,
    int128: Some(Layout::natural(16)),
    wint_type: Int.signed(),
    size_rank: Long,
    float16_since_gcc: None,
    bfloat16_since_gcc: None,
    has_gnu_float128: true,
    q_suffix: Some(FloatType::Float128),
    ..RISCV32
};

const THUMBV7EM: Target = Target {
    triple: "thumbv7em-none-eabihf",
    cpu: Cpu::Arm(ArmCpu::ARMV7E_M),
    arch: Arch::Arm,
    folders: folders(&["arm-none-eabi"]),
    biggest_alignment: 8,
    max_vector_alignment: 8,
    bit_fields: BitFieldRules::Aapcs,
    wchar_is_signed: false,
    wint_type: Int.signed(),
    ..without_wide_floats(RISCV32)
};

const AVR: Target = clang(without_wide_floats(Target {
    triple: "avr",
    arch: Arch::Avr,
    folders: folders(&["avr"]),
    char_is_signed: true,
    short: Layout::new(2, 1),
    int: Layout::new(2, 1),
    long: Layout::new(4, 1),
    long_long: Layout::new(8, 1),
    bit_int: None,
    pointer: Layout::new(2, 1),
    va_list: Layout::new(2, 1),
    biggest_alignment: 1,
    wchar_width: 16,
    wint_type: Int.signed(),
    exact_ranks: [Char, Int, Long, LongLong],
    float: Layout::new(4, 1),
    double: Layout::new(4, 1),
    double_format: Format::BINARY32,
    float16_since_gcc: None,
    bfloat16_since_gcc: None,
    ..RISCV32
}));
