//! A program written against the release 1.0.0-beta.1. It stands for those of users, so it is never
//! edited: if it stops compiling or passing, the library has broken its promise.

#![allow(deprecated, clippy::all, reason = "it cannot follow later advice")]

use rucc_base::Format;
use rucc_target::{
    Arch, BitFieldRules, ByteOrder, FlagConflict, FloatType, IntRank, Libc, Os, Target,
};

fn target(triple: &str) -> Target {
    Target::from_triple(triple).unwrap()
}

#[test]
fn triples_have_several_spellings() {
    let arm = target("aarch64-unknown-linux-gnu");
    assert_eq!(arm.triple(), "aarch64-linux-gnu");
    assert_eq!((arm.arch, arm.os, arm.libc), (Arch::Aarch64, Os::Linux, Libc::Glibc));
    assert!(!arm.arch.is_x86() && Arch::X86_64.is_x86());
    assert!(Target::all().contains(&arm));
    assert!(Target::all().iter().all(|known| target(known.triple()) == *known));

    let error = Target::from_triple("aarch46-linux-gnu").unwrap_err();
    assert_eq!(error.nearest(), "aarch64-linux-gnu");
    let _: &dyn std::error::Error = &error;
}

#[test]
fn integers_differ_between_targets() {
    let widths = |triple| IntRank::ALL.map(|rank| target(triple).int_width(rank));
    assert_eq!(widths("x86_64-linux-gnu"), [8, 16, 32, 64, 64]);
    assert_eq!(widths("x86_64-w64-mingw32"), [8, 16, 32, 32, 64]);
    assert_eq!(widths("avr"), [8, 16, 16, 32, 64]);

    let i686 = target("i686-linux-gnu");
    let long_long = i686.int_layout(IntRank::LongLong);
    assert_eq!((long_long.size, long_long.align, long_long.preferred_align), (8, 4, 8));
    assert_eq!((i686.pointer.bits(), i686.va_list.size, i686.int128), (32, 4, None));
    assert_eq!(i686.size_type(), IntRank::Int.unsigned());
    assert_eq!(i686.ptrdiff_type(), IntRank::Int.signed());
    assert!(i686.char_is_signed && i686.char_type().is_signed);
}

#[test]
fn platforms_have_their_own_rules() {
    let windows = target("x86_64-w64-mingw32");
    assert_eq!((windows.os, windows.libc), (Os::Windows, Libc::MinGw));
    assert_eq!(windows.bit_fields, BitFieldRules::Microsoft);
    assert_eq!((windows.wchar_type().name(), windows.wchar_width), ("unsigned short", 16));
    assert_eq!(windows.char32_type().rank, IntRank::Int);

    let mainframe = target("s390x-linux-gnu");
    assert_eq!((mainframe.byte_order, mainframe.biggest_alignment), (ByteOrder::Big, 8));
    assert!(!mainframe.char_is_signed && !mainframe.short_enums);
}

#[test]
fn floats_have_formats_and_layouts() {
    let long_double = |triple| {
        let float = target(triple).float_layout(FloatType::LongDouble).unwrap();
        (float.format, float.layout.size)
    };
    assert_eq!(long_double("i686-linux-gnu"), (Format::X87, 12));
    assert_eq!(long_double("aarch64-linux-gnu"), (Format::BINARY128, 16));
    assert_eq!(long_double("powerpc64le-linux-gnu"), (Format::DOUBLE_DOUBLE, 16));
    assert_eq!(target("avr").double_format, Format::BINARY32);
    assert!(target("arm-linux-gnueabihf").float_layout(FloatType::Float128).is_none());
    assert_eq!(FloatType::LongDouble.name(), "long double");
    assert_eq!(target("x86_64-linux-gnu").bit_int_layout(65).map(|it| it.size), Some(16));
}

#[test]
fn flags_change_a_target() {
    let mut x86 = target("x86_64-linux-gnu");
    assert!(x86.apply_flag("-funsigned-char") && x86.apply_flag("-m32"));
    assert!(!x86.apply_flag("-mno-such-thing"));
    assert_eq!((x86.arch, x86.long.size, x86.char_is_signed), (Arch::X86, 4, false));
    assert!(x86.check_flags(12).is_ok());

    let mut old = target("x86_64-linux-gnu");
    assert!(old.apply_flag("-march=pentium4"));
    assert!(matches!(old.check_flags(12), Err(FlagConflict::Not64Bit { .. })));
}
