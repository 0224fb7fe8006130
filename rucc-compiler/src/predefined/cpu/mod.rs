//! The macros that identify the processor.

pub(super) mod x86;

use rucc_target::Cpu;

use super::processor;
use super::setting::Setting;
use super::writer::Writer;

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, math, .. } = setting;
    match &target.cpu {
        Cpu::X86(cpu) => x86::write(out, setting, cpu),
        Cpu::Measured(cpu) => {
            let context = [
                if math.is_unsafe { "-funsafe-math-optimizations" } else { "" },
                ["", "-fpic", "-fPIC"][flags.pic(target).code as usize],
                if dialect.gnu { "" } else { "-std=c11" },
                if dialect.is_assembler() { "-xassembler-with-cpp" } else { "" },
                if dialect.is_cxx() { "-xc++" } else { "" },
            ];
            processor::write(
                out,
                target,
                cpu.in_gcc(setting.gcc()).as_deref().unwrap_or(cpu),
                &context,
            );
        }
    }
}
