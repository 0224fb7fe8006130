//! What the macros need to know about a processor.

use std::ops::RangeInclusive;

use rucc_base::Format;
use rucc_lex::GccVersion;
use rucc_target::{Arch, Cpu, Processor, Target, X86Cpu, X86Feature, X86Features, X86FloatUnit};

use super::math::{EvalMethod, MathRules};

const FORMATS: &[Format] = &[Format::BINARY32, Format::BINARY64, Format::BINARY128];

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

    pub(super) fn new(target: &Target, gcc: GccVersion, math: &MathRules) -> Self {
        match &target.cpu {
            Cpu::X86(cpu) => of_x86(target, cpu, gcc, math),
            Cpu::Measured(cpu) => {
                of_measured(target, cpu.in_gcc(gcc.major).as_deref().unwrap_or(cpu), math)
            }
        }
    }
}

fn of_measured(target: &Target, cpu: &Processor, math: &MathRules) -> Abilities {
    let swaps = [(":swap1", 1), (":swap2", 2), (":swap4", 4), (":swap8", 8), (":swap16", 16)];
    let has = |swap: &&(&str, _)| cpu.has(swap.0);
    let (narrowest, widest) =
        swaps.iter().find(has).zip(swaps.iter().rfind(has)).map_or((0, 0), |(a, b)| (a.1, b.1));
    let fused = [":fma32", ":fma64", ":fma128"].iter().take_while(|name| cpu.has(name));
    let line = |name| cpu.value(name)?.parse().ok();
    Abilities {
        compare_and_swap: narrowest..=widest,
        fused_multiply_add: &FORMATS[..fused.count()],
        has_float_unit: cpu.has(":ieee"),
        computes_half_floats: true,
        eval_method: match target.arch {
            _ if cpu.has(":eval16") => EvalMethod::Float16,
            Arch::S390x if math.standard_precision => EvalMethod::Double,
            _ => EvalMethod::Float,
        },
        vector_size: 0,
        cache_line: line(":near").zip(line(":far")).map(|(near, far)| near..=far),
        x86_features: X86Features::default(),
    }
}

fn of_x86(target: &Target, cpu: &X86Cpu, gcc: GccVersion, math: &MathRules) -> Abilities {
    use X86Feature::*;
    let (features, gcc_major) = (cpu.features_in_release(gcc.major, gcc.minor), gcc.major);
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
        fused_multiply_add: if has_fma { &FORMATS[..2] } else { &[] },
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
