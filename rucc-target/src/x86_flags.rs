//! What gcc's `-m` flags for x86 do to a target's types.

use rucc_base::Format;

use crate::cpu::{CodeModel, Cpu};
use crate::platform::{Arch, Family, Libc, Variant};
use crate::scalar::Layout;
use crate::target::Target;
use crate::triple::Triple;
use crate::x86::{Abi, X86Cpu, X86Feature};

/// Takes the flag `-m{name}`, if it is one that is modelled.
pub(crate) fn apply(target: &mut Target, mut cpu: X86Cpu, name: &str) -> Option<()> {
    let old_abi = cpu.abi();
    match name {
        "long-double-64" | "long-double-80" | "long-double-128" => set_long_double(target, name),
        "cmodel=small" => target.code_model = Some(CodeModel::Small),
        "cmodel=kernel" => target.code_model = Some(CodeModel::Kernel),
        "cmodel=medium" => target.code_model = Some(CodeModel::Medium),
        "cmodel=large" => target.code_model = Some(CodeModel::Large),
        _ => cpu.apply(name)?,
    }
    if cpu.abi() != old_abi {
        // Elsewhere another width means another system, with a compiler of its own.
        (target.libc == Libc::Glibc).then_some(())?;
        let arch = if cpu.abi() == Abi::I386 { Arch::X86 } else { Arch::X86_64 };
        let variant = if cpu.abi() == Abi::X32 { Variant::X32 } else { Variant::Plain };
        target.move_to(Triple { arch, variant, ..target.parts })?;
    }
    lay_out_long_double(target, cpu.pads_x87_to_16_bytes());
    // Until gcc 14 the 16-bit types came and went with SSE2.
    let has_sse2 = cpu.features(13).contains(X86Feature::Sse2);
    target.float16_since_gcc = Some(if has_sse2 { 12 } else { 14 });
    target.bfloat16_since_gcc = Some(if has_sse2 { 13 } else { 14 });
    target.cpu = Cpu::X86(cpu);
    Some(())
}

/// Takes `-mlong-double-64` or one of its kin.
pub(crate) fn set_long_double(target: &mut Target, name: &str) {
    target.long_double_format = match name {
        "long-double-64" => Format::BINARY64,
        "long-double-80" => Format::X87,
        _ => Format::BINARY128,
    };
    lay_out_long_double(target, None);
}

pub(crate) fn lay_out_long_double(target: &mut Target, pads_x87_to_16_bytes: Option<bool>) {
    let is_padded = pads_x87_to_16_bytes.unwrap_or(target.arch == Arch::X86_64);
    let x87 = if is_padded { Layout::natural(16) } else { Layout::new(12, 4) };
    target.float80 = target.float80.and(Some(x87));
    target.long_double = match target.long_double_format {
        Format::X87 => x87,
        Format::BINARY64 if target.family == Family::Clang => Layout::new(8, target.double.align),
        Format::BINARY64 => target.double,
        _ => Layout::natural(16),
    };
}
