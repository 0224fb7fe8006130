//! Compares each target's record with the layouts that `measure-layouts` recorded.

use std::collections::BTreeSet;

use rucc_target::{Family, FloatType, Layout, Target};

fn layout(target: &Target, name: &str) -> Option<Layout> {
    match name {
        "short" => Some(target.short),
        "int" => Some(target.int),
        "long" => Some(target.long),
        "long long" => Some(target.long_long),
        "__int128" => target.int128,
        "void *" => Some(target.pointer),
        "__builtin_va_list" => Some(target.va_list),
        _ => match name.strip_prefix("_BitInt(") {
            Some(width) => target.bit_int_layout(width.trim_end_matches(')').parse().unwrap()),
            None => {
                let float_type =
                    FloatType::ALL.iter().copied().find(|float_type| float_type.name() == name);
                Some(target.float_layout(float_type.unwrap())?.layout)
            }
        },
    }
}

#[test]
fn every_scalar_type_has_the_layout_that_the_compiler_gives_it() {
    let mut triples = BTreeSet::new();
    let mut faults = Vec::new();
    for line in
        include_str!("../data/targets/layouts.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let (command, layouts) = line.split_once(": ").unwrap();
        let words: Vec<_> = command.split(' ').collect();
        let family = if words[1].starts_with("gcc") { Family::Gcc } else { Family::Clang };
        let mut target = Target::for_family(words[0], family).unwrap();
        assert!(words[2..].iter().all(|flag| target.apply_flag(flag)), "{command}");
        triples.insert(words[0]);
        let measured: Vec<_> =
            layouts.split(',').map(|entry| entry.split_once('=').unwrap()).collect();
        for &(name, expected) in &measured {
            let ours = layout(&target, name)
                .map(|it| format!("{}/{}/{}", it.size, it.align, it.preferred_align));
            // Arm's gcc has a `__bf16` that can only be stored, which the record leaves out.
            if ours.as_deref() != Some(expected)
                && (name, target.arch, family) != ("__bf16", rucc_target::Arch::Arm, Family::Gcc)
            {
                faults.push(format!("{command}: {name} is {ours:?}, not {expected}"));
            }
        }
        // These exist or not whatever the version of gcc.
        for name in ["__int128", "_Float64x", "_Float128", "__float80", "__float128", "__ibm128"] {
            let is_measured = measured.iter().any(|&(measured, _)| measured == name);
            let is_gccs_own = name.starts_with("_F") || name == "__float80" || name == "__ibm128";
            if (family == Family::Gcc || !is_gccs_own)
                && !is_measured
                && layout(&target, name).is_some()
            {
                faults.push(format!("{command}: there is no {name}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    // clang refuses Rust's spellings for RISC-V.
    let mut unmeasured =
        Target::commands().map(|(triple, _)| triple).filter(|it| !triples.contains(it));
    assert_eq!(unmeasured.find(|triple| !triple.starts_with("riscv")), None);
}
