//! The types that each processor's own ABI prescribes, as gcc has them on Linux.

use rucc_base::Format;

use crate::cpu::Cpu;
use crate::platform::{Arch, BitFieldRules, ByteOrder, Family, Folders, Libc, Os, Variant};
use crate::scalar::IntRank::{Char, Int, Long, LongLong, Short};
use crate::scalar::{BitInt, FloatType, Layout};
use crate::target::Target;
use crate::triple::Triple;

pub(super) fn of(triple: &Triple, cpu: Cpu) -> Target {
    let base = lp64(triple, cpu);
    match triple.arch {
        Arch::X86_64 if triple.variant == Variant::X32 => Target {
            int128: base.int128,
            va_list: Layout::new(16, 4),
            wchar_is_long: true,
            ..ilp32(x86_64(base))
        },
        Arch::X86_64 => x86_64(base),
        Arch::X86 => Target {
            long_long: Layout { size: 8, align: 4, preferred_align: 8 },
            bit_int: bit_int(4),
            wchar_is_long: true,
            double: Layout { size: 8, align: 4, preferred_align: 8 },
            long_double: Layout::new(12, 4),
            float80: Some(Layout::new(12, 4)),
            float16_since_gcc: Some(14),
            bfloat16_since_gcc: Some(14),
            ..ilp32(x86_64(base))
        },
        Arch::Aarch64 => Target {
            bit_int: bit_int(16),
            va_list: Layout::new(32, 8),
            max_vector_alignment: 16,
            function_alignment: 4,
            bit_fields: BitFieldRules::Aapcs,
            wchar_is_signed: false,
            float16_since_gcc: Some(0),
            bfloat16_since_gcc: Some(13),
            q_suffix: Some(FloatType::LongDouble),
            ..base
        },
        Arch::Arm => without_wide_floats(Target {
            biggest_alignment: 8,
            strict_alignment: true,
            max_vector_alignment: 8,
            bit_fields: BitFieldRules::Aapcs,
            wchar_is_signed: false,
            ..ilp32(base)
        }),
        Arch::Riscv32 => ilp32(riscv(base)),
        Arch::Riscv64 => riscv(base),
        Arch::S390x => Target {
            int128: Some(Layout::new(16, 8)),
            va_list: Layout::new(32, 8),
            biggest_alignment: 8,
            function_alignment: 8,
            long_double: Layout::new(16, 8),
            float128: Some(Layout::new(16, 8)),
            has_decimal_floats: true,
            ..base
        },
        Arch::PowerPc => Target { va_list: Layout::new(12, 4), ..ilp32(power(base)) },
        Arch::PowerPc64 => power(base),
        Arch::LoongArch64 | Arch::Sparc64 => Target { char_is_signed: true, ..base },
        Arch::Nvptx64 => without_wide_floats(Target {
            char_is_signed: true,
            intmax_rank: LongLong,
            exact_ranks: [Char, Short, Int, LongLong],
            ..base
        }),
        Arch::Wasm32 => Target {
            char_is_signed: true,
            int128: base.int128,
            size_rank: Long,
            sig_atomic_rank: Long,
            has_gnu_float128: true,
            q_suffix: Some(FloatType::Float128),
            ..ilp32(base)
        },
        Arch::Avr => avr(base),
    }
}

/// 64 bits, with IEEE types and no extensions.
fn lp64(triple: &Triple, cpu: Cpu) -> Target {
    Target {
        triple: "",
        parts: *triple,
        family: Family::Gcc,
        arch: triple.arch,
        os: Os::Linux,
        libc: Libc::Glibc,
        folders: Folders { gcc: &[], multiarch: None, former_multiarch: None, multilib: None },
        cpu,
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
        is_version_fixed: true,
        bit_fields: BitFieldRules::SystemV,
        short_enums: false,
        wchar_width: 32,
        wchar_is_signed: true,
        wchar_is_long: false,
        charsets: Default::default(),
        wint_type: Int.unsigned(),
        size_rank: Long,
        intmax_rank: Long,
        sig_atomic_rank: Int,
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
    }
}

/// `base` with 32-bit `long` and pointers.
fn ilp32(base: Target) -> Target {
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

fn without_wide_floats(mut target: Target) -> Target {
    target.drop_wide_floats();
    target
}

fn bit_int(limb: u32) -> Option<BitInt> {
    Some(BitInt { max_width: 65535, limb: Layout::natural(limb), since_gcc: 14 })
}

fn x86_64(base: Target) -> Target {
    Target {
        char_is_signed: true,
        bit_int: bit_int(8),
        va_list: Layout::new(24, 8),
        function_alignment: 1,
        long_double_format: Format::X87,
        float80: Some(Layout::natural(16)),
        float16_since_gcc: Some(12),
        bfloat16_since_gcc: Some(13),
        has_gnu_float128: true,
        has_decimal_floats: true,
        q_suffix: Some(FloatType::Float128),
        ..base
    }
}

fn riscv(base: Target) -> Target {
    Target {
        strict_alignment: true,
        float16_since_gcc: Some(13),
        bfloat16_since_gcc: Some(15),
        ..base
    }
}

fn power(base: Target) -> Target {
    Target {
        function_alignment: 4,
        long_double_format: Format::DOUBLE_DOUBLE,
        has_gnu_float128: true,
        has_decimal_floats: true,
        q_suffix: Some(FloatType::Float128),
        ..base
    }
}

fn avr(base: Target) -> Target {
    let ranks = [Char, Int, Long, LongLong];
    without_wide_floats(Target {
        char_is_signed: true,
        short: Layout::new(2, 1),
        int: Layout::new(2, 1),
        long: Layout::new(4, 1),
        long_long: Layout::new(8, 1),
        pointer: Layout::new(2, 1),
        va_list: Layout::new(2, 1),
        biggest_alignment: 1,
        wchar_width: 16,
        wint_type: Int.signed(),
        sig_atomic_rank: Char,
        exact_ranks: ranks,
        fast_ranks: ranks,
        float: Layout::new(4, 1),
        double: Layout::new(4, 1),
        double_format: Format::BINARY32,
        ..ilp32(base)
    })
}
