//! The macros that identify the processor, the system and its object format.

use rucc_lex::CStandard;
use rucc_target::{Arch, Libc, Os, Variant};

use super::math::Math;
use super::setting::Setting;
use super::{apple, microsoft};
use crate::predefined::processor;
use crate::predefined::writer::{Decimal, Writer};

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, .. } = setting;
    write_processor(out, setting);
    write_names(out, setting);
    let is_elf = !matches!(target.os, Os::Windows | Os::Uefi)
        && target.libc != Libc::Apple
        && target.arch != Arch::Wasm32;
    out.flag_if(is_elf, "__ELF__");
    let is_linux = matches!(target.os, Os::Linux | Os::Android | Os::OpenHarmony);
    let wants_gnu =
        is_linux || target.os == Os::Fuchsia || matches!(target.arch, Arch::Wasm32 | Arch::Arm);
    out.flag_if(dialect.is_cxx() && wants_gnu, "_GNU_SOURCE");
    let ignores_threads =
        matches!(target.os, Os::FreeBsd | Os::DragonFly | Os::Windows | Os::Uefi | Os::BareMetal);
    out.flag_if(flags.pthread && (!ignores_threads || target.arch == Arch::Wasm32), "_REENTRANT");
    let names_float128 = target.arch.is_x86() && target.os != Os::Windows;
    out.flag_if(target.has_gnu_float128 && names_float128, "__FLOAT128__");
    let has_own_runtime =
        target.libc == Libc::Apple || matches!(target.os, Os::Fuchsia | Os::OpenHarmony);
    out.flag_if(
        target.arch == Arch::Aarch64 && has_own_runtime,
        "__HAVE_FUNCTION_MULTI_VERSIONING",
    );
    if flags.clang.target_os_macros.unwrap_or(target.libc == Libc::Apple) {
        apple::write_target_conditionals(out, target);
    }
}

fn write_processor(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, math } = setting;
    let is_unsafe = math.contains(Math::UNSAFE | Math::NO_TRAPS | Math::CONTRACTS);
    let context = [
        if is_unsafe { "-funsafe-math-optimizations" } else { "" },
        if dialect.gnu { "" } else { "-std=c11" },
    ];
    let mut cpu = setting.processor().clone();
    if flags.pthread && target.arch == Arch::Wasm32 {
        // The flag is an error where another has turned these off.
        _ = ["-matomics", "-mbulk-memory", "-mmutable-globals", "-msign-ext"]
            .map(|flag| cpu.apply(flag));
    }
    processor::write(out, target, &cpu, &context);
    if target.variant() == Variant::Arm64Ec {
        out.undefine("__aarch64__");
        out.list("__arm64ec__ __amd64 __amd64__ __x86_64 __x86_64__");
    }
    if (target.os, target.arch) == (Os::Solaris, Arch::Sparc64) {
        ["__sparc64__", "__sparc_v9__", "__sparcv9__"]
            .into_iter()
            .for_each(|name| out.undefine(name));
    }
}

fn write_names(out: &mut Writer, setting: &Setting) {
    let Setting { target, dialect, flags, .. } = setting;
    let version = target.version();
    if matches!(target.os, Os::Linux | Os::Android | Os::OpenHarmony) {
        out.traditional("linux");
        out.traditional("unix");
    } else if matches!(
        target.os,
        Os::FreeBsd | Os::OpenBsd | Os::DragonFly | Os::Solaris | Os::Emscripten
    ) {
        out.traditional("unix");
    }
    match target.os {
        Os::Linux => out.flag("__gnu_linux__"),
        Os::Android => {
            out.flag("__ANDROID__");
            if let Some(level) = version {
                out.number("__ANDROID_MIN_SDK_VERSION__", level.major);
                out.define("__ANDROID_API__", "__ANDROID_MIN_SDK_VERSION__");
            }
        }
        Os::OpenHarmony => {
            out.list("__OHOS__ __OHOS_FAMILY__");
            out.number("__OHOS_Major__", version.map_or(0, |it| it.major));
            if let Some(version) = version.filter(|it| it.minor + it.patch > 0) {
                out.number("__OHOS_Minor__", version.minor);
                (version.patch > 0).then(|| out.number("__OHOS_Micro__", version.patch));
            }
        }
        Os::FreeBsd => {
            let release = version.map_or(8, |it| it.major);
            out.number("__FreeBSD__", release);
            out.pieces(&["__FreeBSD_cc_version"], &[Decimal::new(release).as_str(), "00001"]);
            out.list("__KPRINTF_ATTRIBUTE__ __STDC_MB_MIGHT_NEQ_WC__");
        }
        Os::NetBsd => out.list("__NetBSD__ __unix__"),
        Os::OpenBsd => {
            out.flag("__OpenBSD__");
            out.flag_if(setting.is_c_since(CStandard::C11), "__STDC_NO_THREADS__");
        }
        Os::DragonFly => {
            out.list(
                "__DragonFly__ __DragonFly_cc_version=100001 __KPRINTF_ATTRIBUTE__ __tune_i386__",
            );
            out.flag_if(setting.is_c_since(CStandard::C11), "__STDC_NO_THREADS__");
        }
        Os::Solaris => {
            out.traditional("sun");
            out.list("__svr4__ __SVR4 _XOPEN_SOURCE=600 _LARGEFILE_SOURCE _LARGEFILE64_SOURCE __EXTENSIONS__");
            out.list_if(dialect.is_cxx(), "__C99FEATURES__ _FILE_OFFSET_BITS=64");
        }
        Os::Fuchsia => out.list("__Fuchsia__ __Fuchsia_API_level__=0"),
        Os::Wasi if target.variant() == Variant::Preview2 => out.list("__wasi__ __wasip2__"),
        Os::Wasi => out.list("__wasi__ __wasip1__"),
        Os::Emscripten => {
            out.flag("__EMSCRIPTEN__");
            out.flag_if(flags.pthread, "__EMSCRIPTEN_PTHREADS__");
        }
        Os::Uefi => out.flag("__UEFI__"),
        Os::Windows => microsoft::write(out, setting),
        _ if target.libc == Libc::Apple => apple::write(out, setting),
        _ => {}
    }
}
