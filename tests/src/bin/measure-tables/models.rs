//! Measures the processors that `-march=` and `-mtune=` name on x86.

use std::collections::{BTreeMap, BTreeSet};

use rucc_target::X86Feature;
use rucc_tests::compilers::Compiler;

pub(crate) const LEGEND: &str = "\
name|gcc versions|bits|widest compare-and-swap|macros of -march|macros of -mtune|extensions
@name stands for the extensions of another processor.";

type Features = BTreeSet<X86Feature>;

pub(crate) fn measure(versions: &[Compiler]) -> Vec<String> {
    // For each processor, the runs of versions that describe it alike.
    let mut runs = BTreeMap::<String, Vec<(u32, u32, String)>>::new();
    for gcc in versions {
        let flags =
            [crate::completions(gcc, "-march="), crate::completions(gcc, "-mtune=")].concat();
        let names: BTreeSet<&str> =
            flags.iter().filter_map(|flag| Some(flag.split_once('=')?.1)).collect();
        let mut models: Vec<_> = (names.into_iter().filter(|name| !["", "native"].contains(name)))
            .map(|name| (name, features(gcc, name)))
            .collect();
        models.sort_by_key(|(_, features)| features.len());
        for (index, (name, features)) in models.iter().enumerate() {
            let row = format!("{}|{}", describe(gcc, name), spell(features, &models[..index]));
            let runs = runs.entry(name.to_string()).or_default();
            match runs.last_mut() {
                Some((_, last, earlier)) if *earlier == row => *last = gcc.major,
                _ => runs.push((gcc.major, gcc.major, row)),
            }
        }
    }
    let bound = |major: u32, open: &Compiler| {
        if major == open.major { String::new() } else { major.to_string() }
    };
    let (oldest, newest) = (&versions[0], &versions[versions.len() - 1]);
    let rows = runs.iter().flat_map(|(name, runs)| runs.iter().map(move |run| (name, run)));
    rows.map(|(name, (first, last, row))| {
        format!("{name}|{}-{}|{row}", bound(*first, oldest), bound(*last, newest))
    })
    .collect()
}

fn is_64_bit(gcc: &Compiler, name: &str) -> bool {
    ["-march", "-mtune"].iter().any(|flag| gcc.macros(&format!("{flag}={name}")).is_some())
}

fn features(gcc: &Compiler, name: &str) -> Features {
    let bits = if is_64_bit(gcc, name) { "-m64" } else { "-m32" };
    // Without SSE 4.2 and AVX-512F, what gcc adds because of them stays off.
    let enabled = |more: &[&str]| -> Features {
        let march = format!("-march={name}");
        let printed = gcc.run(&[&["-Q", "--help=target", bits, &march], more].concat(), "");
        let lines =
            printed.output.lines().filter(|line| printed.succeeded && line.ends_with("[enabled]"));
        lines
            .filter_map(|line| {
                X86Feature::from_name(line.split_whitespace().next()?.strip_prefix("-m")?)
            })
            .collect()
    };
    let (mut all, without_sse) = (enabled(&[]), enabled(&["-mno-sse"]));
    all.retain(|feature| {
        !matches!(feature, X86Feature::Crc32 | X86Feature::Popcnt | X86Feature::Evex512)
            || without_sse.contains(feature)
    });
    all
}

/// The columns from the bits to the macros of `-mtune`.
fn describe(gcc: &Compiler, name: &str) -> String {
    let names = |flags: String| -> Vec<String> {
        let macros = gcc.macros(&format!("-m32 {flags}")).unwrap_or_default();
        macros.iter().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())).collect()
    };
    // gcc defines a processor's macros just before that of the code model.
    let own = |names: &[String]| {
        let after = names.iter().skip_while(|name| *name != "__GCC_ASM_FLAG_OUTPUTS__").skip(1);
        after
            .take_while(|name| !name.starts_with("__code_model"))
            .cloned()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let arch = names(format!("-march={name} -mtune=generic"));
    let tune = names(format!("-march=i386 -mtune={name}"));
    let has = |size: &&u32| arch.contains(&format!("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_{size}"));
    let widest = [8, 4].iter().find(has).unwrap_or(&0);
    format!("{}|{widest}|{}|{}", if is_64_bit(gcc, name) { 64 } else { 32 }, own(&arch), own(&tune))
}

/// Writes a set of extensions as those of the richest older processor that fits, and the rest.
fn spell(features: &Features, older: &[(&str, Features)]) -> String {
    let fitting = older.iter().rev().filter(|(_, base)| base.len() > 2 && base.is_subset(features));
    let base = fitting.max_by_key(|(_, base)| base.len());
    let rest =
        features.iter().filter(|feature| !base.is_some_and(|(_, base)| base.contains(feature)));
    let words = base.map(|(name, _)| format!("@{name}")).into_iter();
    words.chain(rest.map(|feature| feature.name().to_owned())).collect::<Vec<_>>().join(" ")
}
