//! The processor that each compiler assumes, as Debian builds them.

use crate::cpu::Cpu;
use crate::platform::{Arch, ByteOrder, Family, Libc, Os, Variant};
use crate::processor::{Processor, Table};
use crate::triple::Triple;
use crate::x86::{Abi, X86Cpu};

pub(super) fn cpu(triple: &Triple, family: Family) -> Cpu {
    let Some(table) = Table::of(family, triple.arch) else {
        return Cpu::X86(X86Cpu::new(match (triple.arch, triple.variant) {
            (Arch::X86, _) => Abi::I386,
            (_, Variant::X32) => Abi::X32,
            _ => Abi::X86_64,
        }));
    };
    let flags = if family == Family::Gcc { of_gcc(triple) } else { of_clang(triple) };
    let mut flags = flags.split(' ');
    let model = flags.next().unwrap_or_default();
    let model = triple.revision.filter(|_| family == Family::Clang).unwrap_or(model);
    let is_reversed =
        matches!(triple.arch, Arch::Arm | Arch::Aarch64) && triple.byte_order == ByteOrder::Big;
    let system = system_features(triple, family);
    let others = flags.chain(is_reversed.then_some("-mbig-endian")).chain(system.iter().copied());
    Cpu::Measured(Processor::new(table, model, others).expect(model))
}

/// What the tables ask of the triple itself.
fn system_features(triple: &Triple, family: Family) -> &'static [&'static str] {
    let is_windows = matches!(triple.os, Os::Windows | Os::Uefi);
    match (family, triple.arch) {
        (Family::Gcc, _) => &[],
        (_, Arch::X86_64) if is_windows => &["64bit", "windows"],
        (_, Arch::X86_64 | Arch::PowerPc64) => &["64bit"],
        (_, Arch::Arm) if triple.os == Os::Android => &["android"],
        (_, Arch::Aarch64) if is_windows || triple.libc == Libc::Apple => &["little-endian-only"],
        _ => &[],
    }
}

/// The model, and then switches and features of the system.
fn of_gcc(triple: &Triple) -> &'static str {
    match (triple.arch, triple.os, triple.variant) {
        (Arch::Arm, Os::BareMetal, _) => "-mcpu=arm7tdmi -mfloat-abi=soft",
        (Arch::Arm, _, Variant::HardFloat) => "-march=armv7-a+fp -mfloat-abi=hard -mthumb",
        (Arch::Arm, ..) => "-march=armv5te -mfloat-abi=soft",
        (Arch::Riscv32, ..) => "-march=rv32imac -mabi=ilp32",
        (Arch::Riscv64, Os::BareMetal, _) => "-march=rv64imafdc -mabi=lp64d",
        (Arch::Riscv64, ..) => "-march=rv64gc -mabi=lp64d",
        _ => "default",
    }
}

fn of_clang(triple: &Triple) -> &'static str {
    use {Arch::*, Os::*};
    let since =
        |major, minor| triple.version.is_some_and(|it| (it.major, it.minor) >= (major, minor));
    match (triple.arch, triple.os, triple.variant) {
        (X86_64, MacOs, _) if since(10, 12) => "-march=penryn",
        (X86_64, ..) if triple.libc == Libc::Apple => "-march=core2",
        (X86_64, Android, _) => "default -msse4.2 -mpopcnt -mcx16",
        (X86, Android, _) => "default -mssse3",
        (X86, NetBsd, _) => "-march=i486",
        (Aarch64, MacOs, _) | (Aarch64, _, Variant::Simulator | Variant::Catalyst) => {
            "-mcpu=apple-m1"
        }
        (Aarch64, Ios, _) if since(19, 0) => "-mcpu=apple-a12",
        (Aarch64, Ios, _) if since(18, 0) => "-mcpu=apple-a10",
        (Aarch64, Ios | TvOs, _) => "-mcpu=apple-a7",
        (Aarch64, WatchOs, _) => "-mcpu=apple-s9",
        (Aarch64, VisionOs, _) => "-mcpu=apple-a12",
        (Aarch64, OpenBsd, _) => "default -mstrict-align -mbranch-protection=pac-ret+bti",
        (Arm, _, Variant::HardFloat) => "-march=armv7-a -mfloat-abi=hard",
        (Arm, ..) => "default -mfloat-abi=soft",
        (Riscv32, BareMetal, _) => "-march=rv32imac",
        (Riscv32, ..) => "-march=rv32imafdc",
        (Riscv64, BareMetal, _) => "-march=rv64imac",
        (Riscv64, Android, _) => "-march=rv64imafdcv_zba_zbb_zbs -mno-strict-align",
        (Riscv64, ..) => "-march=rv64imafdc",
        (PowerPc | PowerPc64, ..) => of_clang_on_power(triple),
        (Wasm32, _, Variant::Threads) => "default -matomics",
        _ => "default",
    }
}

fn of_clang_on_power(triple: &Triple) -> &'static str {
    match (triple.arch, triple.byte_order, triple.libc) {
        (Arch::PowerPc, _, Libc::Musl) => "-mcpu=powerpc long-double-64",
        (Arch::PowerPc, ..) => "-mcpu=powerpc",
        (_, ByteOrder::Big, Libc::Musl) => "default -mabi=elfv2 long-double-64",
        (_, ByteOrder::Big, _) => "default",
        (_, ByteOrder::Little, Libc::Musl) => "-mcpu=powerpc64le little-endian long-double-64",
        (_, ByteOrder::Little, _) => "-mcpu=powerpc64le little-endian",
    }
}
