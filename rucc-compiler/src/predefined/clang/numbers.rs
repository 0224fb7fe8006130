//! The macros that describe the integer and floating types.

use rucc_base::Format;
use rucc_lex::CStandard;
use rucc_target::{Arch, ByteOrder, FloatType, IntRank, IntType, Libc, Os, Target};

use super::setting::Setting;
use crate::predefined::float_limits::{FLOAT_LIMITS, INTEGER_LIMITS, Limits};
use crate::predefined::integers::{literal_suffix, spelling};
use crate::predefined::writer::{Decimal, Writer};

rucc_base::flag_set! {
    /// Which macros a type has, such as `__SIZE_MAX__` and `__SIZE_FMTu__`.
    #[derive(Clone, Copy)]
    struct Has: u8 {
        const TYPE = 1;
        const MAX = 1 << 1;
        const WIDTH = 1 << 2;
        const FORMATS = 1 << 3;
        const CONSTANTS = 1 << 4;
    }
}

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    write_sizes(out, setting);
    write_integers(out, setting);
    write_atomics(out, setting);
    out.list("__FLT_RADIX__=2 __DECIMAL_DIG__=__LDBL_DECIMAL_DIG__");
    for (float_type, prefix, suffix) in [
        (FloatType::Float16, "__FLT16", "F16"),
        (FloatType::Float, "__FLT", "F"),
        (FloatType::Double, "__DBL", ""),
        (FloatType::LongDouble, "__LDBL", "L"),
    ] {
        if let Some(float) = setting.target.float_layout(float_type) {
            write_float(out, float.format, prefix, suffix);
        }
    }
}

fn write_sizes(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    let size_of = |rank| target.int_layout(rank).size;
    for (name, size) in [
        ("SHORT", target.short.size),
        ("INT", target.int.size),
        ("LONG", target.long.size),
        ("LONG_LONG", target.long_long.size),
        ("FLOAT", target.float.size),
        ("DOUBLE", target.double.size),
        ("LONG_DOUBLE", target.long_double.size),
        ("POINTER", target.pointer.size),
        ("SIZE_T", size_of(target.size_rank)),
        ("PTRDIFF_T", size_of(target.size_rank)),
        ("WCHAR_T", target.wchar_width / 8),
        ("WINT_T", size_of(target.wint_type.rank)),
    ] {
        out.pieces(&["__SIZEOF_", name, "__"], &[Decimal::new(size).as_str()]);
    }
    target.int128.inspect(|layout| out.number("__SIZEOF_INT128__", layout.size));
    target.bit_int.inspect(|rules| out.number("__BITINT_MAXWIDTH__", rules.max_width));
    if target.has_gnu_float128 && target.arch != Arch::Wasm32 {
        out.define("__SIZEOF_FLOAT128__", "16");
    }
    // It is less than what a bare `aligned` asks for where the stack is aligned to less.
    let alignment = match (target.os, target.arch) {
        (Os::Android, Arch::X86) => 4,
        (Os::Android, Arch::Arm) => 8,
        (_, Arch::Aarch64) if target.libc == Libc::Apple => 8,
        (_, Arch::Nvptx64) => 8,
        _ => target.biggest_alignment,
    };
    out.number("__BIGGEST_ALIGNMENT__", alignment);
    out.number("__POINTER_WIDTH__", target.pointer.bits());
    out.list("__CHAR_BIT__=8 __BOOL_WIDTH__ __ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __ORDER_PDP_ENDIAN__=3412");
    out.list(match target.byte_order {
        ByteOrder::Little => "__BYTE_ORDER__=__ORDER_LITTLE_ENDIAN__ __LITTLE_ENDIAN__",
        ByteOrder::Big => "__BYTE_ORDER__=__ORDER_BIG_ENDIAN__ __BIG_ENDIAN__",
    });
    out.list(match (target.int.size, target.long.size, target.pointer.size) {
        (4, 8, 8) => "_LP64 __LP64__",
        (4, 4, 4) => "_ILP32 __ILP32__",
        _ => "",
    });
    out.flag_if(!target.char_is_signed, "__CHAR_UNSIGNED__");
    out.flag_if(!target.wchar_is_signed, "__WCHAR_UNSIGNED__");
    out.flag_if(!target.wint_type.is_signed, "__WINT_UNSIGNED__");
    out.string(
        "__clang_wide_literal_encoding__",
        if target.wchar_width == 32 { "UTF-32" } else { "UTF-16" },
    );
}

fn write_integers(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    let mut define =
        |name: [&str; 2], int_type, has| write_integer(out, setting, name, int_type, has);
    let (measured, typedef) = (Has::MAX | Has::WIDTH, Has::TYPE | Has::MAX | Has::FORMATS);
    for (name, int_type, has) in [
        ("SCHAR", IntRank::Char.signed(), Has::MAX),
        ("SHRT", IntRank::Short.signed(), measured),
        ("INT", IntRank::Int.signed(), measured),
        ("LONG", IntRank::Long.signed(), measured),
        ("LONG_LONG", IntRank::LongLong.signed(), Has::MAX),
        ("LLONG", IntRank::LongLong.signed(), Has::WIDTH),
        ("SIG_ATOMIC", target.sig_atomic_type(), measured),
        ("WCHAR", target.wchar_type(), measured | Has::TYPE),
        ("WINT", target.wint_type, measured | Has::TYPE),
        ("CHAR16", target.char16_type(), Has::TYPE),
        ("CHAR32", target.char32_type(), Has::TYPE),
        ("SIZE", target.size_type(), typedef | Has::WIDTH),
        ("PTRDIFF", target.ptrdiff_type(), typedef | Has::WIDTH),
        ("INTPTR", target.size_rank.signed(), typedef | Has::WIDTH),
        ("UINTPTR", target.size_rank.unsigned(), typedef | Has::WIDTH),
        ("INTMAX", target.intmax_rank.signed(), Has::all()),
        ("UINTMAX", target.intmax_rank.unsigned(), Has::all()),
    ] {
        define([name, ""], int_type, has);
    }
    if setting.is_c_since(CStandard::C23) {
        define(["CHAR", "8"], IntRank::Char.unsigned(), Has::TYPE);
    }
    for (index, width) in ["8", "16", "32", "64"].into_iter().enumerate() {
        let (exact, least) = (target.exact_ranks[index], target.fast_ranks[index]);
        define(["INT", width], exact.signed(), typedef | Has::CONSTANTS);
        define(["UINT", width], exact.unsigned(), typedef | Has::CONSTANTS);
        for (signed, unsigned) in [("INT_LEAST", "UINT_LEAST"), ("INT_FAST", "UINT_FAST")] {
            define([signed, width], least.signed(), typedef | Has::WIDTH);
            define([unsigned, width], least.unsigned(), typedef);
        }
    }
}

fn write_integer(
    out: &mut Writer,
    setting: &Setting,
    [name, width]: [&str; 2],
    int_type: IntType,
    has: Has,
) {
    let (bits, suffix) =
        (setting.target.int_width(int_type.rank), literal_suffix(setting.target, int_type));
    if has.contains(Has::TYPE) {
        let words =
            if int_type.rank == IntRank::Short { int_type.name() } else { spelling(int_type) };
        out.pieces(&["__", name, width, "_TYPE__"], &[words]);
    }
    if has.contains(Has::MAX) {
        let max = u64::MAX >> (64 - bits + u32::from(int_type.is_signed));
        out.pieces(&["__", name, width, "_MAX__"], &[&max.to_string(), suffix]);
    }
    if has.contains(Has::WIDTH) {
        out.pieces(&["__", name, width, "_WIDTH__"], &[Decimal::new(bits).as_str()]);
    }
    if has.contains(Has::CONSTANTS) {
        out.pieces(&["__", name, width, "_C_SUFFIX__"], &[suffix]);
        out.pieces(
            &["__", name, width, "_C(c)"],
            &[if suffix.is_empty() { "c" } else { "c##" }, suffix],
        );
    }
    if has.contains(Has::FORMATS) {
        let length = ["hh", "h", "", "l", "ll"][int_type.rank as usize];
        let letters = match int_type.is_signed {
            true => &["d", "i"][..],
            false if setting.is_c_since(CStandard::C23) => &["o", "u", "x", "X", "b", "B"],
            false => &["o", "u", "x", "X"],
        };
        for letter in letters {
            out.pieces(&["__", name, width, "_FMT", letter, "__"], &["\"", length, letter, "\""]);
        }
    }
}

pub(in crate::predefined) fn is_lock_free(size: u32, target: &Target) -> bool {
    let Some(processor) = target.processor() else { return false };
    // Linux has helpers in the kernel for what an old Arm lacks.
    let has_helpers = target.arch == Arch::Arm
        && matches!(target.os, Os::Linux | Os::Android | Os::OpenHarmony)
        && processor.value("__ARM_ARCH_PROFILE") != Some("'M'");
    match size {
        1 => processor.has(":free1") || has_helpers,
        2 | 4 => processor.has(":free4") || has_helpers,
        8 => processor.has(":free8") || has_helpers,
        16 => processor.has("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_16"),
        _ => false,
    }
}

fn write_atomics(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    let claims_gcc = setting.claimed_gcc().is_some();
    out.flag_if(claims_gcc, "__GCC_ATOMIC_TEST_AND_SET_TRUEVAL");
    let types = [
        ("BOOL", IntRank::Char),
        ("CHAR", IntRank::Char),
        ("CHAR16_T", target.char16_type().rank),
        ("CHAR32_T", target.char32_type().rank),
        ("WCHAR_T", target.wchar_type().rank),
        ("SHORT", IntRank::Short),
        ("INT", IntRank::Int),
        ("LONG", IntRank::Long),
        ("LLONG", IntRank::LongLong),
        ("POINTER", target.size_rank),
    ];
    for (name, rank) in
        types.into_iter().chain(setting.has_char8().then_some(("CHAR8_T", IntRank::Char)))
    {
        let is_free = is_lock_free(target.int_layout(rank).size, target);
        for prefix in ["__CLANG_ATOMIC_"].into_iter().chain(claims_gcc.then_some("__GCC_ATOMIC_")) {
            out.pieces(&[prefix, name, "_LOCK_FREE"], &[if is_free { "2" } else { "1" }]);
        }
    }
}

fn write_float(out: &mut Writer, format: Format, prefix: &str, suffix: &str) {
    // The limits of the 16-bit format are short enough to be spelled exactly.
    let is_exact = format == Format::BINARY16;
    let limits = Limits::of(format, if is_exact { Format::BINARY64 } else { format });
    for (name, value) in INTEGER_LIMITS.into_iter().zip(limits.integers) {
        out.pieces(&[prefix, name], &[value]);
    }
    out.pieces(&[prefix, "_DECIMAL_DIG__"], &[limits.decimal_dig]);
    for (name, text) in FLOAT_LIMITS.into_iter().zip(limits.floats) {
        let (digits, exponent) = text.split_at(text.find('e').unwrap_or(0));
        let digits = if is_exact { digits.trim_end_matches('0') } else { digits };
        out.pieces(&[prefix, name], &[digits, exponent, suffix]);
    }
    for name in ["_HAS_DENORM__", "_HAS_INFINITY__", "_HAS_QUIET_NAN__"] {
        out.pieces(&[prefix, name], &["1"]);
    }
}
