//! The macros of x86.

use rucc_base::Format;
use rucc_target::{Arch, CodeModel, Libc, X86Cpu, X86Feature, X86Features, X86FloatUnit};

use crate::predefined::setting::Setting;
use crate::predefined::writer::Writer;

/// Some old families have a further macro, which follows an extension and not the name in `-march=`.
const FURTHER: [(&str, X86Feature, &str); 3] = [
    ("__athlon__", X86Feature::Sse, "__athlon_sse__"),
    ("__tune_athlon__", X86Feature::Sse, "__tune_athlon_sse__"),
    ("__pentium__", X86Feature::Mmx, "__pentium_mmx__"),
];

pub(super) fn write(out: &mut Writer, setting: &Setting, cpu: &X86Cpu) {
    let Setting { target, flags, .. } = setting;
    if target.arch == Arch::X86 {
        out.traditional("i386");
    } else {
        out.flags(&["__amd64", "__amd64__", "__x86_64", "__x86_64__"]);
    }
    if target.pointer.size == 4 {
        out.flags(&["_ILP32", "__ILP32__"]);
    }
    out.flag_if(!cpu.has_x87(), "_SOFT_FLOAT");
    out.flag_if(target.long_double_format == Format::BINARY64, "__LONG_DOUBLE_64__");
    out.flag_if(target.long_double_format == Format::BINARY128, "__LONG_DOUBLE_128__");
    for (name, layout) in
        [("__SIZEOF_FLOAT80__", target.float80), ("__SIZEOF_FLOAT128__", target.float128)]
    {
        layout.inspect(|layout| out.number(name, layout.size));
    }
    out.define("__ATOMIC_HLE_ACQUIRE", "65536");
    out.define("__ATOMIC_HLE_RELEASE", "131072");
    out.flag("__GCC_ASM_FLAG_OUTPUTS__");
    write_switchable(out, setting, cpu);
    out.flags(&["__SEG_FS", "__SEG_GS"]);
    // Since gcc 14 the flags add up, until one says `none`.
    let asked = flags
        .control_flow_protection
        .map(|(last, all)| if setting.gcc() >= 14 { all } else { last });
    let protection = asked.unwrap_or(if flags.is_hardened() { 3 } else { 0 });
    if protection != 0 {
        out.number("__CET__", protection);
    }
}

/// The macros that `#pragma GCC target` can change.
pub(in crate::predefined) fn write_switchable(out: &mut Writer, setting: &Setting, cpu: &X86Cpu) {
    let target = setting.target;
    let model = cpu.model(setting.gcc());
    let tuning = cpu.tuning(setting.gcc());
    let features = setting.abilities.x86_features;
    let own = model.arch_macros().map(|name| (model.name, name));
    let tuned = tuning.iter().flat_map(|it| it.tune_macros().map(|name| (it.name, name)));
    for (processor, name) in own.chain(tuned) {
        out.flag_if(!FURTHER.iter().any(|&(.., further)| further == name), name);
        for (family, feature, further) in FURTHER {
            out.flag_if(name == family && features.contains(feature), further);
        }
        // A plain K6 with 3DNow! counts as a K6-III.
        if processor == "k6" && name.ends_with("k6__") && features.contains(X86Feature::Amd3dNow) {
            out.flag(&name.replace("k6", "k6_3"));
        }
    }
    out.flag(match target.code_model {
        _ if target.arch == Arch::X86 => "__code_model_32__",
        Some(CodeModel::Kernel) => "__code_model_kernel__",
        Some(CodeModel::Large) => "__code_model_large__",
        Some(CodeModel::Medium) => "__code_model_medium__",
        None if target.libc == Libc::MinGw => "__code_model_medium__",
        _ => "__code_model_small__",
    });
    write_features(out, setting, cpu, features);
}

fn write_features(out: &mut Writer, setting: &Setting, cpu: &X86Cpu, features: X86Features) {
    use X86Feature::*;
    let has = |feature| features.contains(feature);
    for &feature in X86Feature::ALL {
        if has(feature) {
            write_feature(out, feature);
        }
        // gcc defines these in the midst of the others.
        match feature {
            Avx512Vl => out.flag_if(has(Avx512Vl) && setting.gcc() >= 14, "__EVEX256__"),
            Prefetchwt1 if cpu.float_unit(features, setting.math.is_fast) != X86FloatUnit::X87 => {
                out.flag("__SSE_MATH__");
                out.flag_if(has(Sse2), "__SSE2_MATH__");
            }
            Avx512Fp16 => {
                out.flag_if(has(Sse2) && setting.target.arch == Arch::X86_64, "__MMX_WITH_SSE__")
            }
            _ => {}
        }
    }
}

fn write_feature(out: &mut Writer, feature: X86Feature) {
    let mut buffer = [0; 24];
    let name = match feature {
        X86Feature::Cx16 => return,
        X86Feature::Amd3dNow => "3dNOW",
        X86Feature::Amd3dNowA => "3dNOW_A",
        X86Feature::Sahf => "LAHF_SAHF",
        X86Feature::UserMsr => "USER_MSR",
        X86Feature::ApxF => "APX_F",
        _ => {
            let flag = feature.name();
            for (slot, byte) in buffer.iter_mut().zip(flag.bytes()) {
                *slot = if byte.is_ascii_alphanumeric() { byte.to_ascii_uppercase() } else { b'_' };
            }
            str::from_utf8(&buffer[..flag.len()]).expect("flags are ASCII")
        }
    };
    out.pieces(&["__", name, "__"], &["1"]);
}
