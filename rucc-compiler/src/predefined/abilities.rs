//! What the macros need to know about a processor.

use std::ops::RangeInclusive;

use rucc_base::Format;
use rucc_target::{
    Aarch64Cpu, Aarch64Features, Arch, Cpu, Target, X86Cpu, X86Feature, X86Features, X86FloatUnit,
};

use super::math::{EvalMethod, MathRules};

const SINGLE_AND_DOUBLE: &[Format] = &[Format::BINARY32, Format::BINARY64];

/// What a processor can do.
pub(super) struct Abilities {
    /// The sizes, in bytes, that it can compare and swap atomically.
    pub(super) compare_and_swap: RangeInclusive<u32>,
    /// The formats for which it has a fused multiply-add.
    pub(super) fused_multiply_add: &'static [Format],
    /// Whether its arithmetic has exceptions and rounding modes.
    pub(super) has_float_unit: bool,
    /// Whether it can compute with those 16-bit floating types that the target has.
    pub(super) computes_half_floats: bool,
    pub(super) eval_method: EvalMethod,
    /// The size of its widest vector, where that raises `__BIGGEST_ALIGNMENT__`.
    pub(super) vector_size: u32,
    /// The sizes that its cache lines may have, where gcc knows them.
    pub(super) cache_line: Option<RangeInclusive<u32>>,
    /// Kept because working them out replays the command line.
    pub(super) x86_features: X86Features,
}

impl Abilities {
    pub(super) fn biggest_alignment(&self, target: &Target) -> u32 {
        target.biggest_alignment.max(self.vector_size)
    }

    pub(super) fn new(target: &Target, gcc_major: u32, math: &MathRules) -> Self {
        let usual = Self {
            compare_and_swap: 1..=16,
            fused_multiply_add: SINGLE_AND_DOUBLE,
            has_float_unit: true,
            computes_half_floats: true,
            eval_method: EvalMethod::Float,
            vector_size: 0,
            x86_features: X86Features::default(),
            cache_line: None,
        };
        let soft_float = |compare_and_swap| Self {
            compare_and_swap,
            fused_multiply_add: &[],
            has_float_unit: false,
            cache_line: None,
            ..usual
        };
        match (&target.cpu, target.arch) {
            (Cpu::X86(cpu), _) => of_x86(target, cpu, gcc_major, math),
            (Cpu::Aarch64(cpu), _) => {
                let features = usable_features(cpu);
                let base =
                    if features.contains(Aarch64Features::FP) { usual } else { soft_float(1..=16) };
                let has_fp16 =
                    cpu.features.contains(Aarch64Features::FP16) && !cpu.general_regs_only;
                let eval_method = if has_fp16 { EvalMethod::Float16 } else { EvalMethod::Float };
                Self { eval_method, cache_line: Some(64..=256), ..base }
            }
            (Cpu::Arm(cpu), _) => Self {
                compare_and_swap: 1..=if cpu.is_microcontroller { 4 } else { 8 },
                fused_multiply_add: match (cpu.vfp4, cpu.is_microcontroller) {
                    (false, _) => &[],
                    (true, true) => &[Format::BINARY32],
                    (true, false) => SINGLE_AND_DOUBLE,
                },
                cache_line: Some(64..=64),
                ..usual
            },
            // gcc 13 learned to build narrow atomics from wide ones.
            (_, Arch::Riscv64) => {
                Self { compare_and_swap: if gcc_major >= 13 { 1 } else { 4 }..=8, ..usual }
            }
            (_, Arch::Riscv32) => soft_float(1..=4),
            (_, Arch::Wasm32) => Self { has_float_unit: true, ..soft_float(1..=8) },
            (_, Arch::Avr) => soft_float(0..=0),
            (_, Arch::S390x) if math.standard_precision => {
                Self { eval_method: EvalMethod::Double, ..usual }
            }
            _ => usual,
        }
    }
}

fn of_x86(target: &Target, cpu: &X86Cpu, gcc_major: u32, math: &MathRules) -> Abilities {
    use X86Feature::*;
    let features = cpu.features(gcc_major);
    let has = |feature| features.contains(feature);
    let unit = cpu.float_unit(features, math.is_fast);
    let uses_sse = unit != X86FloatUnit::X87;
    let widest_swap = match target.arch {
        Arch::X86 => cpu.model(gcc_major).compare_and_swap,
        _ if has(Cx16) => 16,
        _ => 8,
    };
    let has_fma = uses_sse && (has(Fma) || has(Fma4) || has(Avx512F));
    Abilities {
        compare_and_swap: 1..=widest_swap,
        fused_multiply_add: if has_fma { SINGLE_AND_DOUBLE } else { &[] },
        has_float_unit: cpu.has_x87() || uses_sse,
        computes_half_floats: has(Sse2),
        eval_method: match unit {
            _ if has(Avx512Fp16) && uses_sse => EvalMethod::Float16,
            _ if !cpu.has_x87() => EvalMethod::Float,
            X86FloatUnit::X87 => EvalMethod::LongDouble,
            X86FloatUnit::Sse if has(Sse2) => EvalMethod::Float,
            _ => EvalMethod::Unpredictable,
        },
        vector_size: match () {
            _ if has(Avx512F) && (gcc_major < 14 || has(Evex512)) => 64,
            _ if has(Avx) => 32,
            _ => 16,
        },
        cache_line: Some(64..=64),
        x86_features: features,
    }
}

/// The extensions that remain when `-mgeneral-regs-only` has taken those that need other registers.
pub(super) fn usable_features(cpu: &Aarch64Cpu) -> Aarch64Features {
    use Aarch64Features as F;
    if cpu.general_regs_only {
        cpu.features & (F::CRC | F::LSE | F::RNG | F::I8MM | F::BF16 | F::LS64)
    } else {
        cpu.features
    }
}
