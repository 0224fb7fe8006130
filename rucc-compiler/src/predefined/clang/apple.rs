//! The macros of Apple's systems.

use rucc_target::{Arch, Libc, Os, Target, Variant, Version};

use super::setting::Setting;
use crate::predefined::writer::Writer;

pub(super) fn write(out: &mut Writer, setting: &Setting) {
    let target = setting.target;
    out.list(
        "__APPLE__ __APPLE_CC__=6000 __MACH__ __DYNAMIC__ __STDC_NO_THREADS__ __nonnull=_Nonnull \
        __nullable=_Nullable __null_unspecified=_Null_unspecified __strong= __unsafe_unretained= \
        __weak=__attribute__((objc_gc(weak)))",
    );
    if target.arch == Arch::Aarch64 {
        out.list(
            "__arm64 __arm64__ __ARM64_ARCH_8__ __AARCH64_SIMD__ __ARM_NEON__ __REGISTER_PREFIX__=",
        );
    }
    out.flag_if(target.variant() == Variant::Simulator, "__APPLE_EMBEDDED_SIMULATOR__");
    let (major, minor, patch) = oldest_system(target);
    let number = match (target.os, major, minor) {
        (Os::MacOs, 10, ..10) => format!("10{minor}{}", patch.min(9)),
        _ => format!("{major}{minor:02}{patch:02}"),
    };
    out.define("__ENVIRONMENT_OS_VERSION_MIN_REQUIRED__", &number);
    let system = match target.os {
        Os::MacOs => "MAC_OS_X",
        Os::Ios => "IPHONE_OS",
        Os::TvOs => "TV_OS",
        Os::WatchOs => "WATCH_OS",
        _ => return,
    };
    out.pieces(&["__ENVIRONMENT_", system, "_VERSION_MIN_REQUIRED__"], &[&number]);
}

/// The version of Apple's system that the program must still run on: major, minor and patch.
pub fn oldest_system(target: &Target) -> (u32, u32, u32) {
    match (target.os, target.version()) {
        // Every system went from these numbers straight to 26.
        (Os::MacOs, Some(Version { major: 16, minor: 0, .. }))
        | (Os::Ios | Os::TvOs, Some(Version { major: 19, minor: 0, .. }))
        | (Os::WatchOs, Some(Version { major: 12, minor: 0, .. }))
        | (Os::VisionOs, Some(Version { major: 3, minor: 0, .. })) => (26, 0, 0),
        (_, Some(Version { major, minor, patch })) => (major, minor, patch),
        (Os::MacOs, None) => (10, 4, 0),
        (Os::Ios, None) if target.variant() == Variant::Catalyst => (13, 1, 0),
        (Os::Ios, None) => (if target.arch == Arch::Aarch64 { 7 } else { 5 }, 0, 0),
        (Os::WatchOs, None) => (2, 0, 0),
        (Os::VisionOs, None) => (1, 0, 0),
        _ => (0, 0, 0),
    }
}

/// What `<TargetConditionals.h>` once had to work out.
pub(super) fn write_target_conditionals(out: &mut Writer, target: &Target) {
    let (os, is_apple) = (target.os, target.libc == Libc::Apple);
    let (is_simulator, is_catalyst) =
        (target.variant() == Variant::Simulator, target.variant() == Variant::Catalyst);
    let is_device = is_apple && os != Os::MacOs;
    for (names, holds) in [
        ("WIN32 WINDOWS", os == Os::Windows),
        ("LINUX", matches!(os, Os::Linux | Os::Android | Os::OpenHarmony)),
        ("UNIX", matches!(os, Os::FreeBsd | Os::NetBsd | Os::OpenBsd | Os::Solaris)),
        ("UEFI", os == Os::Uefi),
        ("MAC", is_apple),
        ("OSX", os == Os::MacOs),
        ("IPHONE", is_device),
        ("IOS", os == Os::Ios),
        ("TV", os == Os::TvOs),
        ("WATCH NANO", os == Os::WatchOs),
        ("VISION", os == Os::VisionOs),
        ("DRIVERKIT", false),
        ("MACCATALYST UIKITFORMAC", is_catalyst),
        ("SIMULATOR", is_simulator),
        ("EMBEDDED", is_device && !is_simulator && !is_catalyst),
    ] {
        names
            .split(' ')
            .for_each(|name| out.pieces(&["TARGET_OS_", name], &[if holds { "1" } else { "0" }]));
    }
    out.number("TARGET_IPHONE_SIMULATOR", is_simulator);
}
