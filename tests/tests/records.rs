//! The layout of structs and unions against gcc's.
//!
//! The default test compares a seeded sample with what `measure-constants` stored. The others ask
//! Debian's eight gccs, and need their C libraries, Linux's headers and GTK 3:
//!
//! ```text
//! cargo test -p rucc-tests --test records -- --ignored --nocapture
//! ```

use std::process::Command;

use rucc_sema::RecordLayout;
use rucc_target::Libc;
use rucc_tests::compilers::Compiler;
use rucc_tests::probe::{layout_line, layout_lines};
use rucc_tests::{records, units};

const SAMPLE: &str = include_str!("../data/constants/records.txt");
const LINUX_HEADERS: &str = include_str!("../data/constants/linux-headers.h");

#[track_caller]
fn compare(title: &str, ours: &[RecordLayout], theirs: &[impl AsRef<str>]) -> usize {
    assert_eq!(ours.len(), theirs.len(), "{title}");
    let pairs = ours.iter().map(layout_line).zip(theirs.iter().map(AsRef::as_ref));
    let wrong: Vec<_> = pairs.filter(|(ours, theirs)| ours != theirs).collect();
    println!("{title}: {} of {} records differ", wrong.len(), ours.len());
    wrong.iter().take(5).for_each(|(ours, theirs)| println!("  rucc {ours}\n  gcc  {theirs}"));
    wrong.len()
}

fn ask(compiler: &Compiler, title: &str, flags: &[&str], source: &str, at_least: usize) -> usize {
    let triple = compiler.target.triple();
    let ours = units::records(triple, flags, source);
    assert!(ours.len() >= at_least, "{title} has only {} records on {triple}", ours.len());
    compare(&format!("{title} on {triple}"), &ours, &layout_lines(compiler, flags, source, &ours))
}

#[test]
fn the_sample_is_laid_out_as_gcc_did() {
    let (source, sections) = (records::sample(), SAMPLE.split("\n= ").skip(1));
    let check = |section: &str| {
        let lines: Vec<_> = section.lines().collect();
        compare(lines[0], &units::records(lines[0], &units::SEALED, &source), &lines[1..])
    };
    assert_eq!(sections.map(check).collect::<Vec<_>>(), [0; 8]);
}

#[test]
#[ignore = "needs Debian's eight gccs"]
fn random_records_are_laid_out_as_gcc_does() {
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let mut wrong = 0;
    for compiler in Compiler::debian_gccs() {
        wrong += ask(&compiler, "random", &[], &records::random(seed, 10_000), 10_000);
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
            wrong += ask(&compiler, flag, &[flag], &records::random(seed + 1, 500), 500);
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
