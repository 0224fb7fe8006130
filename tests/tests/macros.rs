//! Compares the predefined macros of every target with those of the installed compilers.
//! `rucc-compiler` has the stored sample.

use std::collections::BTreeSet;

use rucc_driver::{Command, Environment, Session};
use rucc_target::{Family, Target};
use rucc_tests::compilers::Compiler;

/// The macros that rucc gives under `flags`, apart from its own and the names of versions.
fn fault(reference: &Compiler, reference_flags: &str, flags: &[&str]) -> Option<String> {
    let mut environment = Environment::default();
    environment.variables.extend(std::env::var_os("PATH").map(|path| ("PATH".into(), path)));
    let arguments = flags.iter().chain(&["-E", "-dM", "-nostdinc", "-"]);
    let command = Command::parse("rucc", arguments, &environment).unwrap();
    let mut output = Vec::new();
    Session::new(environment).run(&command, &command.inputs()[0], &mut &b""[..], &mut output);
    let set = |text: &str| -> BTreeSet<String> {
        let is_shared = |line: &&str| !line.contains("__rucc") && !line.contains("__has_include");
        text.lines().filter(is_shared).map(|line| line.trim().to_owned()).collect()
    };
    let expected = set(&reference.preprocess(&format!("-dM {reference_flags}"), "").output);
    let ours = set(&String::from_utf8(output).unwrap());
    (expected.is_empty() || ours != expected)
        .then(|| format!("{flags:?}: lacks {:?}, adds {:?}", &expected - &ours, &ours - &expected))
}

#[test]
#[ignore = "runs clang-22"]
fn every_triple_has_the_macros_of_clang() {
    let mut faults = Vec::new();
    for clang in Compiler::clangs() {
        for flags in ["", "-xc++ -std=c++20 -fno-exceptions", "-std=c23 -O2 -ffreestanding"] {
            let own = ["--compiler", "clang-22", "--target", &clang.command[2]];
            let own: Vec<_> = own.into_iter().chain(flags.split_whitespace()).collect();
            faults.extend(fault(&clang, flags, &own));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "runs Debian's gccs and clang-22"]
fn a_target_alone_is_its_compiler_under_the_flags_of_the_cc_crate() {
    let gccs = [Compiler::debian_gccs(), Compiler::other_gccs()].concat();
    let mut faults = Vec::new();
    for (target, (triple, flags)) in Target::all().iter().zip(Target::commands()) {
        let installed = target
            .folders
            .gcc
            .iter()
            .find_map(|name| gccs.iter().find(|gcc| gcc.command[0] == format!("{name}-gcc")));
        // Debian has one gcc for both widths of RISC-V, and for both of Arm's byte orders.
        let before = match triple {
            _ if triple.starts_with("riscv32") => "-march=rv32imac -mabi=ilp32",
            _ if triple.starts_with("armeb") => "-mbig-endian",
            _ => "",
        };
        let (reference, before) = match (target.family(), installed) {
            (Family::Clang, _) => (Compiler::clang(triple), ""),
            (Family::Gcc, Some(gcc)) => (gcc.clone(), before),
            (Family::Gcc, None) => continue,
        };
        let flags = format!("{before} {}", flags.join(" "));
        faults.extend(fault(&reference, &flags, &["--target", target.triple()]));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
