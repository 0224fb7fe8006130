//! The macros that identify the processor.

mod arm;
mod power;
pub(super) mod x86;

use rucc_target::{Arch, CodeModel, Cpu};

use super::setting::Setting;
use super::writer::Writer;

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
