//! The macros that identify the processor, and what the other macros need to know about it.

mod arm;
mod power;
pub(super) mod x86;

use std::ops::RangeInclusive;

use rucc_base::Format;
use rucc_target::{Aarch64Features, Arch, CodeModel, Cpu, Target, X86Features};

use super::Setting;
use super::math::{EvalMethod, MathRules};
use super::writer::Writer;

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
            (Cpu::X86(cpu), _) => x86::abilities(target, cpu, gcc_major, math),
            (Cpu::Aarch64(cpu), _) => {
                let features = arm::usable_features(cpu);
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

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    match (&setting.target.cpu, setting.target.arch) {
        (Cpu::X86(cpu), _) => x86::write(out, setting, cpu),
        (Cpu::Aarch64(cpu), _) => arm::write_aarch64(out, setting, cpu),
        (Cpu::Arm(cpu), _) => arm::write_arm(out, setting.target, cpu),
        (_, Arch::PowerPc64) => power::write(out, setting),
        (_, Arch::Riscv32 | Arch::Riscv64) => write_riscv(out, setting),
        (_, Arch::S390x) => {
            out.flags(&["__s390__", "__zarch__", "__s390x__", "__LONG_DOUBLE_128__"]);
            out.undefine("__ARCH__");
            out.define("__ARCH__", "9");
        }
        (_, Arch::Wasm32) => out.flags(&["__wasm", "__wasm__", "__wasm32", "__wasm32__"]),
        (_, Arch::Avr) => {
            out.traditional("AVR");
            out.flag("__AVR_2_BYTE_PC__");
        }
        _ => {}
    }
}

/// RV64GC, or RV32IMAC.
fn write_riscv(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    let has_floats = setting.abilities.has_float_unit;
    out.flags(&[
        "__riscv",
        "__riscv_compressed",
        "__riscv_atomic",
        "__riscv_mul",
        "__riscv_div",
        "__riscv_muldiv",
    ]);
    out.number("__riscv_xlen", target.pointer.bits());
    if has_floats {
        out.number("__riscv_flen", target.double.bits());
        out.flags(&["__riscv_fdiv", "__riscv_fsqrt"]);
    }
    out.flag(if has_floats { "__riscv_float_abi_double" } else { "__riscv_float_abi_soft" });
    let is_pic = setting.flags.pic(target).code > 0;
    out.flag_if(is_pic && setting.gcc() < 13, "__riscv_cmodel_pic");
    let is_anywhere = is_pic || target.code_model == Some(CodeModel::Medium);
    out.flag(if is_anywhere { "__riscv_cmodel_medany" } else { "__riscv_cmodel_medlow" });
    out.flag("__riscv_arch_test");
    let extensions = [
        ("i", "2001000", true),
        ("m", "2000000", true),
        ("a", "2001000", true),
        ("f", "2002000", has_floats),
        ("d", "2002000", has_floats),
        ("c", "2000000", true),
        ("zicsr", "2000000", has_floats),
        ("zifencei", "2000000", has_floats),
    ];
    for (name, version, _) in extensions.into_iter().filter(|&(.., is_present)| is_present) {
        out.pieces(&["__riscv_", name], &[version]);
    }
}
