//! Measures which built-in functions exist only where the processor has some extension.

use std::collections::{BTreeMap, BTreeSet};

use rucc_target::{Arch, Cpu, X86Feature, X86Features};
use rucc_tests::compilers::Compiler;

use crate::diagnostics::platform;
use crate::names::{Names, ask};

pub(crate) const LEGEND: &str = "\
Lines of + SINCE:NEEDS PLATFORMS NAME... for the functions that gcc declares only on some processors.
NEEDS is a choice such as a|b+c, of extensions on x86 and elsewhere of macros.
With ? no flag was seen to declare it, and with - it needs nothing in that version.
SINCE and PLATFORMS are as in attributes.txt, and a name is without its __builtin_.";

/// A triple, the flags of its poorest processor, and then macros with flags that define them.
type Other = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const OTHERS: [Other; 4] = [
    (
        "arm-linux-gnueabihf",
        "-march=armv7-a -mfloat-abi=soft",
        &[
            (":float-registers", "-mfloat-abi=softfp"),
            (":half", "-mfp16-format=ieee"),
            ("__IWMMXT__", "-march=iwmmxt -marm"),
            ("__ARM_FEATURE_CMSE=3", "-march=armv8-m.main -mcmse"),
            ("__ARM_FEATURE_CDE", "-march=armv8-m.main+cdecp0"),
        ],
    ),
    ("aarch64-linux-gnu", "", &[("__ARM_FEATURE_MEMORY_TAGGING", "-march=armv8.5-a+memtag")]),
    ("powerpc64le-linux-gnu", "-mcpu=power4", &[("__FLOAT128_TYPE__", "-mcpu=power7")]),
    (
        "riscv64-linux-gnu",
        "-march=rv32i -mabi=ilp32",
        &[("__riscv_xlen=64", "-march=rv64i -mabi=lp64"), ("__riscv_flen", "-march=rv32if")],
    ),
];

/// What a function of a later x86 extension may need beside it.
const PARTNERS: [&str; 8] = [
    "evex512",
    "sse2",
    "avx",
    "avx512vl",
    "avx512f",
    "avx512bw",
    "avx512f+evex512",
    "avx512bw+evex512",
];

/// Flags that switch on what `needs` names.
struct Trial {
    needs: String,
    flags: String,
    /// All that they switch on, on x86.
    extensions: Option<X86Features>,
}

/// `builtins` and `signatures` are the texts of those tables.
pub(crate) fn measure(
    versions: &[Compiler],
    targets: &[Compiler],
    builtins: &str,
    signatures: &str,
) -> Vec<String> {
    let intrinsics: Vec<_> = crate::rows(signatures).filter(|row| row[0] == "+").collect();
    let listed = crate::rows(builtins).map(|row| row[0]);
    let stems = listed.chain(intrinsics.iter().flat_map(|row| row[3..].to_vec()));
    let names: Names =
        stems.flat_map(|stem| [stem.to_owned(), format!("__builtin_{stem}")]).collect();

    let narrow = versions.iter().map(|gcc| gcc.retargeted("i686-linux-gnu", "-m32 -march=i386"));
    let x86 = versions.iter().cloned().chain(narrow).map(|gcc| {
        let evex = if gcc.major >= 14 { "-mno-evex512" } else { "" };
        let poorest = format!("-mno-sse2 -mno-sse -mno-mmx -mno-fxsr {evex}");
        let trials = x86_trials(&gcc, &poorest);
        (gcc, poorest, trials)
    });
    let others = OTHERS.map(|(triple, poorest, trials)| {
        let gcc = targets.iter().find(|gcc| gcc.target.triple() == triple).expect(triple);
        let trial = |&(needs, flags): &(&str, &str)| Trial {
            needs: needs.to_owned(),
            flags: flags.to_owned(),
            extensions: None,
        };
        (gcc.clone(), poorest.to_owned(), trials.iter().map(trial).collect())
    });

    // For each function and platform, what it needs in each version.
    let mut found = BTreeMap::<(String, &str), Vec<(u32, String)>>::new();
    for (gcc, poorest, trials) in x86.chain(others) {
        let declared = |flags: &str| -> Names {
            let names = ask(&gcc, &format!("{poorest} {flags}"), "__has_builtin(NAME)", &names);
            names.iter().map(|it| it.strip_prefix("__builtin_").unwrap_or(it).to_owned()).collect()
        };
        let always = declared("");
        let mut choices = BTreeMap::<String, Vec<&Trial>>::new();
        let is_here = |row: &&Vec<&str>| {
            let (first, last) = row[1].split_once('-').unwrap_or((row[1], ""));
            let versions = first.parse().expect("a version")..=last.parse().unwrap_or(u32::MAX);
            versions.contains(&gcc.major) && row[2].split(',').any(|it| it == platform(&gcc))
        };
        for stem in intrinsics.iter().filter(is_here).flat_map(|row| &row[3..]) {
            choices.entry(stem.to_string()).or_default();
        }
        for trial in &trials {
            declared(&trial.flags)
                .into_iter()
                .for_each(|it| choices.entry(it).or_default().push(trial));
        }
        for (stem, trials) in choices {
            let needs = if always.contains(&stem) { "-".to_owned() } else { least(&trials) };
            found.entry((stem, platform(&gcc))).or_default().push((gcc.major, needs));
        }
    }
    found.retain(|_, versions| versions.iter().any(|(_, needs)| needs != "-"));
    lines(&found, versions[versions.len() - 1].major)
}

fn x86_trials(gcc: &Compiler, poorest: &str) -> Vec<Trial> {
    let alone = X86Feature::ALL.iter().map(|feature| feature.name());
    let is_late =
        |name: &&str| ["avx", "gfni", "v", "sm", "sha"].iter().any(|it| name.starts_with(it));
    let late = alone.clone().filter(is_late);
    let pairs = (PARTNERS.into_iter())
        .flat_map(|partner| late.clone().map(move |name| format!("{name}+{partner}")));
    let mut seen = Vec::new();
    let trial = |needs: String| {
        // These three bring SSE2 with them, and yet outlast it.
        let undone = if matches!(&needs[..], "aes" | "sha" | "pclmul") { " -mno-sse" } else { "" };
        let flags = format!("-m{}{undone}", needs.replace('+', " -m"));
        let mut target = gcc.target.clone();
        let all = format!("{poorest} {flags}");
        assert!(all.split_whitespace().all(|flag| target.apply_flag(flag)), "{all}");
        let Cpu::X86(cpu) = &target.cpu else { return None };
        let extensions = cpu.features(gcc.major);
        (target.check_flags(gcc.major).is_ok() && !seen.contains(&extensions)).then(|| {
            seen.push(extensions);
            Trial { needs, flags, extensions: Some(extensions) }
        })
    };
    alone.map(str::to_owned).chain(pairs).filter_map(trial).collect()
}

/// The choice among those of the trials that switch on no more than they must.
fn least(trials: &[&Trial]) -> String {
    let exceeds = |trial: &Trial, other: &Trial| {
        (trial.extensions.zip(other.extensions))
            .is_some_and(|(more, less)| more != less && less.iter().all(|it| more.contains(it)))
    };
    let kept = trials.iter().filter(|trial| !trials.iter().any(|other| exceeds(trial, other)));
    let needs: Vec<_> = kept.map(|trial| &trial.needs[..]).collect();
    if needs.is_empty() { "?".to_owned() } else { needs.join("|") }
}

fn lines(found: &BTreeMap<(String, &str), Vec<(u32, String)>>, newest: u32) -> Vec<String> {
    let mut platforms = BTreeMap::<(String, &str), BTreeSet<&str>>::new();
    for ((stem, platform), versions) in found {
        let is_x86 = platform.starts_with(Arch::X86.name());
        for run in versions.chunk_by(|a, b| a.1 == b.1 && a.0 + 1 == b.0) {
            let ((first, needs), (last, _)) = (&run[0], &run[run.len() - 1]);
            let last = if is_x86 && *last < newest { format!("-{last}") } else { String::new() };
            let list = platforms.entry((format!("{first}{last}:{needs}"), stem)).or_default();
            list.extend(
                [*platform].into_iter().chain((*platform == "x86_64").then_some("windows")),
            );
        }
    }
    let mut groups = BTreeMap::<String, Vec<&str>>::new();
    for ((conditions, stem), list) in platforms {
        let list = Vec::from_iter(list).join(",");
        groups.entry(format!("+ {conditions} {list}")).or_default().push(stem);
    }
    let rows = groups.iter().flat_map(|(start, stems)| stems.chunks(8).map(move |it| (start, it)));
    rows.map(|(start, stems)| format!("{start} {}", stems.join(" "))).collect()
}
