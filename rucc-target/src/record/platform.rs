//! What each platform changes in its processor's ABI, and where the compilers then differ.

use rucc_base::Format;

use crate::platform::{Arch, BitFieldRules, Libc, Os};
use crate::scalar::IntRank::{Char, Int, Long, LongLong, Short};
use crate::scalar::{BitInt, FloatType, Layout};
use crate::target::Target;

pub(super) fn apply(target: &mut Target) {
    match (target.os, target.libc, target.arch) {
        (Os::Windows | Os::Uefi, ..) => windows(target),
        (_, Libc::Apple, _) => apple(target),
        (Os::Android, _, Arch::X86) => {
            (target.long_double, target.long_double_format) = (Layout::new(8, 4), Format::BINARY64)
        }
        (Os::Android | Os::OpenHarmony, _, Arch::X86_64) => {
            target.long_double_format = Format::BINARY128
        }
        // Android kept the alignments of an older ABI.
        (Os::Android, _, Arch::Arm) => {
            (target.biggest_alignment, target.max_vector_alignment) = (16, 1 << 28)
        }
        (_, Libc::Musl, Arch::PowerPc | Arch::PowerPc64) => {
            (target.long_double, target.long_double_format) = (target.double, Format::BINARY64)
        }
        (Os::OpenBsd, ..) => {
            (target.intmax_rank, target.exact_ranks[3]) = (LongLong, LongLong);
            target.wchar_is_signed = true;
        }
        (Os::NetBsd, ..) => target.wchar_is_signed = true,
        (Os::Emscripten, ..) => {
            target.long_double = Layout::new(16, 8);
            target.float128 = Some(target.long_double);
        }
        _ => {}
    }
}

fn windows(target: &mut Target) {
    if target.pointer.size == 8 {
        (target.long, target.size_rank) = (Layout::natural(4), LongLong);
    }
    (target.long_long, target.double) = (Layout::natural(8), Layout::natural(8));
    (target.va_list, target.max_vector_alignment) =
        (target.pointer, target.max_vector_alignment.min(8192));
    (target.char_is_signed, target.bit_fields) = (true, BitFieldRules::Microsoft);
    (target.wchar_width, target.wchar_is_signed) = (16, false);
    (target.wint_type, target.intmax_rank) = (Short.unsigned(), LongLong);
    target.exact_ranks = [Char, Short, Int, LongLong];
    target.fast_ranks = target.exact_ranks;
    if target.libc != Libc::MinGw || target.arch == Arch::Aarch64 {
        target.drop_wide_floats();
    }
}

fn apple(target: &mut Target) {
    (target.char_is_signed, target.wchar_is_signed) = (true, true);
    (target.exact_ranks[3], target.max_vector_alignment) = (LongLong, 16);
    (target.float128, target.has_gnu_float128, target.q_suffix) = (None, false, None);
    if target.arch == Arch::Aarch64 {
        (target.va_list, target.bit_fields) = (target.pointer, BitFieldRules::SystemV);
        target.drop_wide_floats();
    }
}

pub(super) fn as_in_gcc(target: &mut Target) {
    target.ms_extensions = target.os == Os::Windows;
    if target.os == Os::BareMetal && target.arch != Arch::Avr {
        // These are newlib's choices.
        if target.long.size == 4 {
            target.exact_ranks[2] = Long;
        }
        target.fast_ranks = [Int, Int, Int, target.exact_ranks[3]];
        target.short_enums = target.arch == Arch::Arm;
    }
}

pub(super) fn as_in_clang(target: &mut Target) {
    use {Arch::*, Os::*};
    let (arch, os) = (target.arch, target.os);
    target.ms_extensions = target.libc == Libc::Msvc || os == Uefi;
    (target.wchar_is_long, target.has_decimal_floats) = (false, false);
    target.function_alignment = 4;
    // The fast types are the least ones, and `long` will do for those where `int64_t` avoids it.
    target.fast_ranks = target.exact_ranks;
    if os == OpenBsd || arch == Nvptx64 {
        target.fast_ranks[3] = Long;
    }
    let has_unsigned_wint = matches!(os, Linux | Android | OpenHarmony | Fuchsia)
        || matches!(arch, Riscv32 | Riscv64 | LoongArch64);
    if !has_unsigned_wint && target.wint_type.rank == Int {
        target.wint_type = Int.signed();
    }
    let limb = match arch {
        Aarch64 | LoongArch64 => Layout::natural(16),
        Avr => Layout::natural(1),
        _ => Layout::natural(target.long_long.align),
    };
    let max_width = if arch.is_x86() { 1 << 23 } else { 128 };
    target.bit_int = Some(BitInt { max_width, limb, since_gcc: 0 });
    target.has_gnu_float128 &= match arch {
        X86 | X86_64 => !matches!(os, BareMetal | Fuchsia),
        PowerPc | PowerPc64 => false,
        _ => true,
    };
    target.q_suffix = target.has_gnu_float128.then_some(FloatType::Float128);
}
