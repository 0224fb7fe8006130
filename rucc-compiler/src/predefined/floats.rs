//! The macros that describe the binary and decimal floating types, and Arm's fixed-point ones.

use rucc_base::Format;
use rucc_lex::{CStandard, CxxStandard};
use rucc_target::{Arch, FloatType};

use super::float_limits::{FLOAT_LIMITS, INTEGER_LIMITS, Limits};
use super::setting::Setting;
use super::writer::{Decimal, Writer};

/// Each type, the start of its macros' names, the suffix of its literals and that of its `fma`.
const TYPES: [(FloatType, &str, &str, &str); 10] = [
    (FloatType::Float, "__FLT", "F", "F"),
    (FloatType::Double, "__DBL", "L)", ""),
    (FloatType::LongDouble, "__LDBL", "L", "L"),
    (FloatType::Float16, "__FLT16", "F16", "F16"),
    (FloatType::Float32, "__FLT32", "F32", "F32"),
    (FloatType::Float64, "__FLT64", "F64", "F64"),
    (FloatType::Float128, "__FLT128", "F128", "F128"),
    (FloatType::Float32x, "__FLT32X", "F32x", "F32x"),
    (FloatType::Float64x, "__FLT64X", "F64x", "F64x"),
    (FloatType::BFloat16, "__BFLT16", "BF16", "BF16"),
];

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let Setting { math, abilities, target, .. } = setting;
    let iec_559 = abilities.has_float_unit && math.conforms(abilities.eval_method);
    out.define("__GCC_IEC_559", if iec_559 { "2" } else { "0" });
    out.define(
        "__GCC_IEC_559_COMPLEX",
        if iec_559 && math.has_full_complex_range { "2" } else { "0" },
    );
    out.define("__FLT_EVAL_METHOD__", abilities.eval_method.value(math.permits_float16_method));
    if !setting.is_gcc_5() {
        out.define("__FLT_EVAL_METHOD_TS_18661_3__", abilities.eval_method.value(true));
    }
    out.define("__DEC_EVAL_METHOD__", "2");
    out.define("__FLT_RADIX__", "2");
    for (float_type, prefix, suffix, fma_suffix) in
        TYPES.into_iter().take(if setting.is_gcc_5() { 3 } else { TYPES.len() })
    {
        let since = match float_type {
            FloatType::Float16 => target.float16_since_gcc,
            FloatType::BFloat16 => target.bfloat16_since_gcc,
            _ => None,
        };
        if let Some(layout) =
            target.float_layout(float_type).filter(|_| Some(setting.gcc()) >= since)
        {
            write_cxx_name(out, setting, float_type);
            write_binary(out, setting, float_type, layout.format, [prefix, suffix, fma_suffix]);
        }
    }
    if setting.has_decimal_floats() || setting.is_gcc_5() {
        write_decimal(out, "__DEC32", "DF", 7, 96);
        write_decimal(out, "__DEC64", "DD", 16, 384);
        write_decimal(out, "__DEC128", "DL", 34, 6144);
        if setting.gcc() >= 15 {
            write_decimal(out, "__DEC64X", "D64x", 34, 6144);
        }
    }
    if matches!(target.arch, Arch::Arm | Arch::Avr) {
        write_fixed_point(out, target.arch);
    }
}

/// Announces a type of C++23's `<stdfloat>`.
fn write_cxx_name(out: &mut Writer, setting: &Setting, float_type: FloatType) {
    let name = match float_type {
        FloatType::Float16 | FloatType::BFloat16 if !setting.abilities.computes_half_floats => {
            return;
        }
        FloatType::Float16 => "__STDCPP_FLOAT16_T__",
        FloatType::Float32 => "__STDCPP_FLOAT32_T__",
        FloatType::Float64 => "__STDCPP_FLOAT64_T__",
        FloatType::Float128 => "__STDCPP_FLOAT128_T__",
        FloatType::BFloat16 => "__STDCPP_BFLOAT16_T__",
        _ => return,
    };
    out.flag_if(setting.gcc() >= 13 && setting.dialect.is_cxx_since(CxxStandard::Cxx23), name);
}

fn write_binary(
    out: &mut Writer,
    setting: &Setting,
    float_type: FloatType,
    format: Format,
    [prefix, suffix, fma_suffix]: [&str; 3],
) {
    let target = setting.target;
    let widest =
        if target.float128.is_some() { Format::BINARY128 } else { target.long_double_format };
    let limits = Limits::of(format, widest);
    for (name, value) in INTEGER_LIMITS.into_iter().zip(limits.integers) {
        out.pieces(&[prefix, name], &[value]);
    }
    if float_type == FloatType::LongDouble {
        out.define("__DECIMAL_DIG__", limits.decimal_dig);
    }
    if float_type != FloatType::LongDouble || !setting.is_gcc_5() {
        out.pieces(&[prefix, "_DECIMAL_DIG__"], &[limits.decimal_dig]);
    }
    // A bare literal would be a `float` under -fsingle-precision-constant, so gcc casts.
    let cast = match float_type {
        FloatType::Double if setting.dialect.is_cxx() => "double(",
        FloatType::Double => "((double)",
        _ => "",
    };
    for (name, digits) in FLOAT_LIMITS.into_iter().zip(limits.floats) {
        let is_c23 = || setting.gcc() >= 13 && setting.dialect.is_c_since(CStandard::C23);
        let digits = if name == "_EPSILON__" && is_c23() { limits.c23_epsilon } else { digits };
        if name != "_NORM_MAX__" || !setting.is_gcc_5() {
            out.pieces(&[prefix, name], &[cast, digits, suffix]);
        }
    }
    for name in ["_HAS_DENORM__", "_HAS_INFINITY__", "_HAS_QUIET_NAN__"] {
        out.pieces(&[prefix, name], &["1"]);
    }
    if setting.abilities.fused_multiply_add.contains(&format) {
        out.pieces(&["__FP_FAST_FMA", fma_suffix], &["1"]);
    }
    let conformance = match format {
        _ if setting.is_gcc_5() => return,
        Format::BFLOAT16 | Format::DOUBLE_DOUBLE => "0",
        _ if setting.gcc() >= 13 => "1",
        _ => "2",
    };
    out.pieces(&[prefix, "_IS_IEC_60559__"], &[conformance]);
}

/// A decimal format of `digits` digits whose largest power of ten is `max_exponent`.
fn write_decimal(out: &mut Writer, prefix: &str, suffix: &str, digits: u32, max_exponent: u32) {
    let number = Decimal::new;
    let (max, min) = (number(max_exponent), number(max_exponent - 1));
    let nines = &"999999999999999999999999999999999"[..digits as usize - 1];
    let zeros = &"00000000000000000000000000000000"[..digits as usize - 2];
    out.pieces(&[prefix, "_MANT_DIG__"], &[number(digits).as_str()]);
    out.pieces(&[prefix, "_MIN_EXP__"], &["(-", number(max_exponent - 2).as_str(), ")"]);
    out.pieces(&[prefix, "_MAX_EXP__"], &[number(max_exponent + 1).as_str()]);
    out.pieces(&[prefix, "_MIN__"], &["1E-", min.as_str(), suffix]);
    out.pieces(&[prefix, "_MAX__"], &["9.", nines, "E", max.as_str(), suffix]);
    out.pieces(&[prefix, "_EPSILON__"], &["1E-", number(digits - 1).as_str(), suffix]);
    out.pieces(&[prefix, "_SUBNORMAL_MIN__"], &["0.", zeros, "1E-", min.as_str(), suffix]);
}

/// The types of Embedded C, and the machine modes behind them.
fn write_fixed_point(out: &mut Writer, arch: Arch) {
    // The name, the suffix, the integral bits and all the bits of each signed type.
    const FIXED_TYPES: [(&str, &str, u32, u32); 8] = [
        ("SFRACT", "HR", 0, 8),
        ("FRACT", "R", 0, 16),
        ("LFRACT", "LR", 0, 32),
        ("LLFRACT", "LLR", 0, 64),
        ("SACCUM", "HK", 8, 16),
        ("ACCUM", "K", 16, 32),
        ("LACCUM", "LK", 32, 64),
        ("LLACCUM", "LLK", 32, 64),
    ];
    const SIGNS: [(&str, u32); 2] = [("", 1), ("U", 0)];
    let write_bits = |out: &mut Writer, u: &str, name: &str, fractional, integral| {
        out.pieces(&["__", u, name, "_FBIT__"], &[Decimal::new(fractional).as_str()]);
        out.pieces(&["__", u, name, "_IBIT__"], &[Decimal::new(integral).as_str()]);
    };
    for (name, suffix, integral, bits) in FIXED_TYPES {
        // AVR's widest type has more of its bits after the point.
        let integral = if (arch, name) == (Arch::Avr, "LLACCUM") { 16 } else { integral };
        for (u, sign_bits) in SIGNS {
            let fractional = bits - integral - sign_bits;
            write_bits(out, u, name, fractional, integral);
            let (scale, half) =
                (Decimal::new(fractional), Decimal::new(integral.saturating_sub(1)));
            let (scale, half) = (scale.as_str(), half.as_str());
            let min: &[&str] = match (sign_bits, integral) {
                (0, _) => &["0.0U", suffix],
                (_, 0) => &["(-0.5", suffix, "-0.5", suffix, ")"],
                _ => &["(-0X1P", half, suffix, "-0X1P", half, suffix, ")"],
            };
            out.pieces(&["__", u, name, "_MIN__"], min);
            let first = if sign_bits == 0 { "0XF" } else { "0X7" };
            let rest = &"FFFFFFFFFFFFFFF"[..bits as usize / 4 - 1];
            out.pieces(&["__", u, name, "_MAX__"], &[first, rest, "P-", scale, u, suffix]);
            out.pieces(&["__", u, name, "_EPSILON__"], &["0x1P-", scale, u, suffix]);
        }
    }
    for (modes, is_accumulator) in
        [(&["QQ", "HQ", "SQ", "DQ", "TQ"][..], false), (&["HA", "SA", "DA", "TA"], true)]
    {
        for (u, sign_bits) in SIGNS {
            for (index, name) in modes.iter().enumerate() {
                let (fractional, integral) = match (arch, *name) {
                    (Arch::Avr, "TA") => (48, 16),
                    _ => (8 << index, if is_accumulator { 8 << index } else { 0 }),
                };
                write_bits(out, u, name, fractional - sign_bits, integral);
            }
        }
    }
}
