//! The layout of structs and unions against gcc's and clang's.
//!
//! The default tests compare a seeded sample with what `measure-constants` stored. The others ask
//! `clang-22` and Debian's gccs, and need their C libraries, Linux's headers and GTK 3:
//!
//! ```text
//! cargo test -p rucc-tests --test records -- --ignored --nocapture
//! ```

use std::collections::HashSet;
use std::process::Command;

use rucc_sema::RecordLayout;
use rucc_target::{Arch, Family, Libc};
use rucc_tests::compilers::Compiler;
use rucc_tests::probe::{layout_line, layout_lines};
use rucc_tests::{records, units};

const SAMPLE: &str = include_str!("../data/constants/records.txt");
const CLANG_SAMPLE: &str = include_str!("../data/constants/clang-records.txt");
const LINUX_HEADERS: &str = include_str!("../data/constants/linux-headers.h");

#[track_caller]
fn compare(title: &str, ours: &[RecordLayout], theirs: &[impl AsRef<str>]) -> usize {
    assert_eq!(ours.len(), theirs.len(), "{title}");
    let pairs = ours.iter().map(layout_line).zip(theirs.iter().map(AsRef::as_ref));
    let wrong: Vec<_> = pairs.filter(|(ours, theirs)| ours != theirs).collect();
    println!("{title}: {} of {} records differ", wrong.len(), ours.len());
    wrong.iter().take(5).for_each(|(ours, theirs)| println!("  rucc   {ours}\n  theirs {theirs}"));
    wrong.len()
}

fn ask(compiler: &Compiler, title: &str, flags: &[&str], source: &str, at_least: usize) -> usize {
    let triple = compiler.target.triple();
    let ours = units::records(triple, flags, source);
    assert!(ours.len() >= at_least, "{title} has only {} records on {triple}", ours.len());
    compare(&format!("{title} on {triple}"), &ours, &layout_lines(compiler, flags, source, &ours))
}

/// How many records differ in each section of what was `stored`.
fn compare_sample(stored: &str, family: Family, flags: &[&str]) -> Vec<usize> {
    let source = records::sample(family);
    let check = |section: &str| {
        let lines: Vec<_> = section.lines().collect();
        compare(lines[0], &units::records(lines[0], flags, &source), &lines[1..])
    };
    stored.split("\n= ").skip(1).map(check).collect()
}

fn seed() -> u64 {
    std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"))
}

/// How many of 2,000 random records differ. rucc has `own` flags, and the compiler `theirs`.
fn ask_random(compiler: &Compiler, own: &[&str], theirs: &[&str]) -> usize {
    let (triple, source) =
        (compiler.target.triple(), records::random(seed(), 2000, compiler.target.family()));
    let ours = units::records(triple, own, &source);
    assert!(ours.len() >= 2000);
    let title = format!("{} {} for {triple}", compiler.command[0], theirs.join(" "));
    compare(&title, &ours, &layout_lines(compiler, theirs, &source, &ours))
}

#[test]
fn the_sample_is_laid_out_as_gcc_did() {
    assert_eq!(compare_sample(SAMPLE, Family::Gcc, &units::SEALED), [0; 9]);
}

#[test]
fn the_sample_is_laid_out_as_clang_did() {
    assert_eq!(compare_sample(CLANG_SAMPLE, Family::Clang, &units::SEALED_CLANG), [0; 9]);
}

/// Triples have one ABI if they share a processor and a C library, and rucc's layouts of a sample.
#[test]
#[ignore = "needs clang-22"]
fn random_records_are_laid_out_as_clang_does_on_every_abi() {
    let (sample, mut abis, mut wrong) = (records::random(0, 300, Family::Clang), HashSet::new(), 0);
    // clang makes no object file for NVPTX.
    for clang in Compiler::clangs().iter().filter(|it| it.target.arch != Arch::Nvptx64) {
        let target = &clang.target;
        let layouts = units::records(target.triple(), &units::SEALED_CLANG, &sample);
        let layouts: Vec<_> = layouts.iter().map(layout_line).collect();
        if abis.insert((target.arch, target.libc, target.byte_order, layouts)) {
            wrong += ask_random(clang, &units::SEALED_CLANG, &records::CLANG_FLAGS);
        }
    }
    let flagged = [
        ("x86_64-linux-gnu", "-fpack-struct"),
        ("x86_64-linux-gnu", "-mms-bitfields"),
        ("aarch64-linux-gnu", "-fpack-struct=2"),
        ("armv7-linux-gnueabihf", "-fshort-enums"),
        ("x86_64-w64-windows-gnu", "-mno-ms-bitfields"),
        ("x86_64-pc-windows-msvc", "-fpack-struct=4"),
    ];
    for (triple, flag) in flagged {
        let own = [&units::SEALED_CLANG[..], &[flag]].concat();
        wrong += ask_random(&Compiler::clang(triple), &own, &[flag, records::CLANG_FLAGS[0]]);
    }
    println!("{} ABIs", abis.len());
    assert_eq!(wrong, 0);
}

#[test]
#[ignore = "needs Debian's other gccs"]
fn random_records_are_laid_out_as_other_gccs_do() {
    let gccs: [(_, &[_]); 7] = [
        ("arm-none-eabi-gcc", &[]),
        ("arm-none-eabi-gcc", &["-mcpu=cortex-m4", "-mthumb"]),
        ("riscv64-unknown-elf-gcc", &[]),
        ("riscv64-unknown-elf-gcc", &["-march=rv32imc", "-mabi=ilp32"]),
        ("avr-gcc", &[]),
        ("arm-linux-gnueabi-gcc", &[]),
        ("i686-w64-mingw32-gcc", &[]),
    ];
    let ask = |(gcc, flags): (&str, &[&str])| {
        ask_random(&Compiler::gcc(gcc), &[&["--compiler", gcc], flags].concat(), flags)
    };
    assert_eq!(gccs.map(ask), [0; 7]);
}

#[test]
#[ignore = "needs Debian's eight gccs"]
fn random_records_are_laid_out_as_gcc_does() {
    let (seed, mut wrong) = (seed(), 0);
    for compiler in Compiler::debian_gccs() {
        wrong += ask(&compiler, "random", &[], &records::random(seed, 10_000, Family::Gcc), 10_000);
        let mut flags = vec!["-fpack-struct=2"];
        flags.extend(
            compiler
                .target
                .arch
                .is_x86()
                .then_some(["-mavx2", "-mms-bitfields"])
                .into_iter()
                .flatten(),
        );
        for flag in flags {
            wrong +=
                ask(&compiler, flag, &[flag], &records::random(seed + 1, 500, Family::Gcc), 500);
        }
    }
    assert_eq!(wrong, 0);
}

#[test]
#[ignore = "needs Debian's eight gccs, their headers and GTK 3"]
fn real_records_are_laid_out_as_gcc_does() {
    let compilers = Compiler::debian_gccs();
    let check = |compiler: &Compiler| match compiler.target.libc {
        Libc::MinGw => ask(compiler, "windows.h", &[], "#include <windows.h>", 1000),
        _ => {
            let ask = |part| ask(compiler, part, &["-D_GNU_SOURCE", part], LINUX_HEADERS, 100);
            ask("-DPOSIX") + ask("-DKERNEL")
        }
    };
    let gtk = Command::new("pkg-config").args(["--cflags-only-I", "gtk+-3.0"]).output().unwrap();
    let flags: Vec<_> = str::from_utf8(&gtk.stdout).unwrap().split_whitespace().collect();
    let wrong = ask(&compilers[0], "gtk.h", &flags, "#include <gtk/gtk.h>", 500);
    assert_eq!(wrong + compilers.iter().map(check).sum::<usize>(), 0);
}
