//! The names under which distributions install each target's gcc and headers.

use crate::platform::{Arch, ByteOrder, Folders, Libc, Os, Variant};
use crate::triple::Triple;

pub(super) fn of(triple: &Triple) -> Folders {
    let gcc = gcc_names(triple);
    let multiarch = match (triple.os, triple.arch, triple.libc, triple.variant) {
        (Os::Linux, Arch::X86, Libc::Glibc, _) => Some("i386-linux-gnu"),
        (Os::Linux, Arch::X86, ..) => Some("i386-linux-musl"),
        (Os::Linux, ..) => gcc.first().copied(),
        (Os::Android, Arch::Arm, ..) => Some("arm-linux-androideabi"),
        (Os::Android, Arch::Aarch64, ..) => Some("aarch64-linux-android"),
        (Os::Android, Arch::X86, ..) => Some("i686-linux-android"),
        (Os::Android, Arch::X86_64, ..) => Some("x86_64-linux-android"),
        (Os::Android, ..) => Some("riscv64-linux-android"),
        (Os::Wasi, .., Variant::Preview2) => Some("wasm32-wasip2"),
        (Os::Wasi, .., Variant::Threads) => Some("wasm32-wasip1-threads"),
        (Os::Wasi, ..) => Some("wasm32-wasip1"),
        _ => None,
    };
    let former_multiarch = (multiarch == Some("wasm32-wasip1")).then_some("wasm32-wasi");
    Folders { gcc, multiarch, former_multiarch, multilib: None }
}

/// Debian's name comes first.
fn gcc_names(triple: &Triple) -> &'static [&'static str] {
    use {Arch::*, Libc::*};
    let is_big = triple.byte_order == ByteOrder::Big;
    let is_hard = triple.variant == Variant::HardFloat;
    match (triple.arch, triple.libc) {
        (X86_64, Glibc) if triple.variant == Variant::X32 => &["x86_64-linux-gnux32"],
        (X86_64, Glibc) => &[
            "x86_64-linux-gnu",
            "x86_64-pc-linux-gnu",
            "x86_64-redhat-linux",
            "x86_64-suse-linux",
            "x86_64-amazon-linux",
            "x86_64-slackware-linux",
            "x86_64-unknown-linux-gnu",
            "x86_64-conda-linux-gnu",
        ],
        (X86, Glibc) => {
            &["i686-linux-gnu", "i686-pc-linux-gnu", "i686-redhat-linux", "i586-suse-linux"]
        }
        (Aarch64, Glibc) if is_big => &["aarch64_be-linux-gnu"],
        (Aarch64, Glibc) => &[
            "aarch64-linux-gnu",
            "aarch64-redhat-linux",
            "aarch64-suse-linux",
            "aarch64-amazon-linux",
            "aarch64-unknown-linux-gnu",
            "aarch64-none-linux-gnu",
            "aarch64-conda-linux-gnu",
        ],
        (Arm, Glibc) if is_hard => &[
            "arm-linux-gnueabihf",
            "armv7l-unknown-linux-gnueabihf",
            "armv7hl-redhat-linux-gnueabi",
            "armv7hl-suse-linux-gnueabi",
            "arm-none-linux-gnueabihf",
        ],
        (Arm, Glibc) => &["arm-linux-gnueabi"],
        (Riscv32, Glibc) => &["riscv32-linux-gnu"],
        (Riscv64, Glibc) => &[
            "riscv64-linux-gnu",
            "riscv64-unknown-linux-gnu",
            "riscv64-redhat-linux",
            "riscv64-suse-linux",
            "riscv64-conda-linux-gnu",
        ],
        (S390x, Glibc) => &[
            "s390x-linux-gnu",
            "s390x-ibm-linux-gnu",
            "s390x-redhat-linux",
            "s390x-suse-linux",
            "s390x-conda-linux-gnu",
        ],
        (PowerPc, Glibc) => &["powerpc-linux-gnu"],
        (PowerPc64, Glibc) if is_big => &["powerpc64-linux-gnu"],
        (PowerPc64, Glibc) => &[
            "powerpc64le-linux-gnu",
            "powerpc64le-unknown-linux-gnu",
            "ppc64le-redhat-linux",
            "powerpc64le-suse-linux",
            "powerpc64le-conda-linux-gnu",
        ],
        (LoongArch64, Glibc) => &["loongarch64-linux-gnu"],
        (Sparc64, Glibc) => &["sparc64-linux-gnu"],
        (_, Musl) if triple.os != Os::Linux => &[],
        (X86_64, Musl) => {
            &["x86_64-linux-musl", "x86_64-alpine-linux-musl", "x86_64-pc-linux-musl"]
        }
        (X86, Musl) => &["i686-linux-musl", "i586-alpine-linux-musl"],
        (Aarch64, Musl) => &["aarch64-linux-musl", "aarch64-alpine-linux-musl"],
        (Arm, Musl) if is_hard => &["arm-linux-musleabihf", "armv7-alpine-linux-musleabihf"],
        (Arm, Musl) => &["arm-linux-musleabi"],
        (Riscv64, Musl) => &["riscv64-linux-musl", "riscv64-alpine-linux-musl"],
        (S390x, Musl) => &["s390x-linux-musl", "s390x-alpine-linux-musl"],
        (PowerPc64, Musl) if !is_big => {
            &["powerpc64le-linux-musl", "powerpc64le-alpine-linux-musl"]
        }
        (LoongArch64, Musl) => &["loongarch64-linux-musl", "loongarch64-alpine-linux-musl"],
        (X86_64, MinGw) => &["x86_64-w64-mingw32"],
        (X86, MinGw) => &["i686-w64-mingw32"],
        (Aarch64, MinGw) => &["aarch64-w64-mingw32"],
        (Arm, Embedded) => &["arm-none-eabi"],
        (Riscv32, Embedded) => {
            &["riscv32-unknown-elf", "riscv32-none-elf", "riscv64-unknown-elf", "riscv-none-elf"]
        }
        (Riscv64, Embedded) => &["riscv64-unknown-elf", "riscv64-none-elf", "riscv-none-elf"],
        (Avr, _) => &["avr"],
        _ => &[],
    }
}
