//! The macros of Arm, which its C Language Extensions specify.

use rucc_target::{Aarch64Cpu, Aarch64Features, ArmCpu, CodeModel, Target};

use crate::predefined::abilities::usable_features;
use crate::predefined::setting::Setting;
use crate::predefined::writer::Writer;

fn minimal_enum_size(target: &Target) -> u32 {
    if target.short_enums { 1 } else { target.int.size }
}

pub(super) fn write_aarch64(out: &mut Writer, setting: &Setting, cpu: &Aarch64Cpu) {
    use Aarch64Features as F;
    let Setting { target, math, .. } = setting;
    let features = usable_features(cpu);
    let has = |feature| features.contains(feature);
    let feature = |out: &mut Writer, is_present: bool, name: &str| {
        if is_present {
            out.pieces(&["__ARM_FEATURE_", name], &["1"]);
        }
    };
    out.flags(&["__aarch64__", "__ARM_64BIT_STATE", "__ARM_ARCH_ISA_A64"]);
    out.define("__ARM_ALIGN_MAX_PWR", "28");
    out.define("__ARM_ALIGN_MAX_STACK_PWR", "16");
    out.flag("__ARM_ARCH_8A");
    out.number("__ARM_ARCH_PROFILE", b'A');
    out.flags(&[
        "__ARM_FEATURE_CLZ",
        "__ARM_FEATURE_IDIV",
        "__ARM_FEATURE_UNALIGNED",
        "__ARM_PCS_AAPCS64",
    ]);
    // gcc ignores -fshort-wchar here.
    out.define("__ARM_SIZEOF_WCHAR_T", "4");
    out.flag("__GCC_ASM_FLAG_OUTPUTS__");
    out.flag_if(math.is_unsafe, "__ARM_FP_FAST");
    out.number("__ARM_ARCH", cpu.version);
    out.number("__ARM_SIZEOF_MINIMAL_ENUM", minimal_enum_size(target));
    out.flag("__AARCH64EL__");
    if has(F::FP) {
        out.flag("__ARM_FEATURE_FMA");
        out.define("__ARM_FP", "14");
        out.flags(&["__ARM_FP16_FORMAT_IEEE", "__ARM_FP16_ARGS"]);
    }
    feature(out, has(F::FP16), "FP16_SCALAR_ARITHMETIC");
    feature(out, has(F::FP16 | F::SIMD), "FP16_VECTOR_ARITHMETIC");
    feature(out, has(F::SIMD), "NUMERIC_MAXMIN");
    out.flag_if(has(F::SIMD), "__ARM_NEON");
    feature(out, has(F::CRC), "CRC32");
    feature(out, has(F::DOTPROD), "DOTPROD");
    feature(out, cpu.revision >= 3 && has(F::SIMD), "COMPLEX");
    feature(out, cpu.revision >= 3 && has(F::FP), "JCVT");
    match target.code_model {
        Some(CodeModel::Tiny) => out.flag("__AARCH64_CMODEL_TINY__"),
        Some(CodeModel::Large) => out.flag("__AARCH64_CMODEL_LARGE__"),
        // The small model under -fpic is one of its own, which has no macro.
        _ => out.flag_if(setting.flags.pic(target).code != 1, "__AARCH64_CMODEL_SMALL__"),
    }
    feature(out, has(F::CRYPTO), "CRYPTO");
    feature(out, has(F::RDMA), "QRDMX");
    if has(F::SVE) {
        out.flag("__ARM_FEATURE_SVE");
        out.define("__ARM_FEATURE_SVE_BITS", "0");
        out.flag("__ARM_FEATURE_SVE_VECTOR_OPERATORS");
    }
    let by_extension = [
        (F::SVE | F::I8MM, "SVE_MATMUL_INT8"),
        (F::SVE2, "SVE2"),
        (F::LSE, "ATOMICS"),
        (F::AES, "AES"),
        (F::SHA2, "SHA2"),
        (F::SHA3, "SHA3"),
        (F::SHA3, "SHA512"),
        (F::SM4, "SM3"),
        (F::SM4, "SM4"),
        (F::FP16FML | F::FP16 | F::SIMD, "FP16_FML"),
    ];
    by_extension.into_iter().for_each(|(needed, name)| feature(out, has(needed), name));
    feature(out, cpu.revision >= 5 && has(F::FP), "FRINT");
    feature(out, has(F::RNG), "RNG");
    feature(out, cpu.marks_branch_targets, "BTI_DEFAULT");
    if let Some(signing) = cpu.return_signing {
        out.number(
            "__ARM_FEATURE_PAC_DEFAULT",
            (1 + u32::from(signing.b_key)) | (u32::from(signing.leaf) << 2),
        );
    }
    feature(out, has(F::I8MM), "MATMUL_INT8");
    feature(out, has(F::BF16 | F::SIMD), "BF16_VECTOR_ARITHMETIC");
    feature(out, has(F::BF16), "BF16_SCALAR_ARITHMETIC");
    feature(out, has(F::LS64), "LS64");
    out.define("__FLT_EVAL_METHOD_C99__", setting.abilities.eval_method.value(true));
}

pub(super) fn write_arm(out: &mut Writer, target: &Target, cpu: &ArmCpu) {
    let is_m = cpu.is_microcontroller;
    out.flags(&["__ARM_FEATURE_DSP", "__ARM_FEATURE_QBIT", "__ARM_FEATURE_SAT"]);
    out.flag_if(cpu.unaligned_access, "__ARM_FEATURE_UNALIGNED");
    out.flag("__ARM_32BIT_STATE");
    // These and `__ARM_FP` have a bit for each size in bytes that the instructions take.
    out.define("__ARM_FEATURE_LDREX", if is_m { "7" } else { "15" });
    out.flags(&["__ARM_FEATURE_CLZ", "__ARM_FEATURE_SIMD32"]);
    out.number("__ARM_SIZEOF_MINIMAL_ENUM", minimal_enum_size(target));
    out.number("__ARM_SIZEOF_WCHAR_T", target.wchar_width / 8);
    out.number("__ARM_ARCH_PROFILE", if is_m { b'M' } else { b'A' });
    out.flag("__arm__");
    out.define("__ARM_ARCH", "7");
    out.flag_if(!is_m, "__ARM_ARCH_ISA_ARM");
    out.flags(&["__APCS_32__", "__GCC_ASM_FLAG_OUTPUTS__"]);
    if cpu.thumb {
        out.flags(&["__thumb__", "__thumb2__", "__THUMBEL__"]);
    }
    out.define("__ARM_ARCH_ISA_THUMB", "2");
    out.flags(&["__ARMEL__", "__VFP_FP__"]);
    let half_and_single: u32 = if cpu.vfp4 { 2 | 4 } else { 4 };
    out.number("__ARM_FP", if is_m { half_and_single } else { half_and_single | 8 });
    out.flag_if(cpu.vfp4, "__ARM_FEATURE_FMA");
    if cpu.neon {
        out.flags(&["__ARM_NEON__", "__ARM_NEON"]);
        out.number("__ARM_NEON_FP", half_and_single);
    }
    out.flag("__THUMB_INTERWORK__");
    out.flag(if is_m { "__ARM_ARCH_7EM__" } else { "__ARM_ARCH_7A__" });
    out.flags(&["__ARM_PCS_VFP", "__ARM_EABI__"]);
    if is_m {
        out.flags(&["__ARM_ARCH_EXT_IDIV__", "__ARM_FEATURE_IDIV"]);
    }
    out.flag_if(cpu.thumb, "__ARM_ASM_SYNTAX_UNIFIED__");
    out.define("__ARM_FEATURE_COPROC", "15");
    out.define("__GXX_TYPEINFO_EQUALITY_INLINE", "0");
}
