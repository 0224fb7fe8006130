//! Random programs against the installed gcc: the same bytes, or an error from both.
//!
//! This needs gcc, so it is opt-in:
//! `PROGRAMS=100000 cargo test --test differential -- --ignored --nocapture`. `GCC` names another
//! x86-64 gcc, and `SEED` another sample.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use bstr::{BStr, ByteSlice};
use rucc_lex::{Dialect, FileKind, GccVersion, Severity};
use rucc_pp::{Cache, Folder, Options, Preprocessor, PrintOptions};
use rucc_target::Target;
use rucc_tests::programs::{lexical_program, macro_program, pragma_program};

/// One run of gcc reads this many programs, each from a header of its own.
const BATCH: u64 = 250;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a number"))
}

fn gcc() -> Command {
    Command::new(std::env::var("GCC").unwrap_or("gcc".into()))
}

/// The output for each program, and an error from each file that has one.
struct Outcome {
    texts: Vec<Vec<u8>>,
    errors: BTreeMap<String, String>,
}

fn by_program(text: &[u8]) -> Vec<Vec<u8>> {
    text.split_str("next_program").skip(1).map(<[u8]>::to_vec).collect()
}

fn run_gcc(folder: &Path, standard: &str, line_markers: bool) -> Outcome {
    let language = match standard {
        "asm" => vec!["-xassembler-with-cpp".to_owned()],
        _ => vec![
            if standard.contains("++") { "-xc++" } else { "-xc" }.to_owned(),
            format!("-std={standard}"),
        ],
    };
    let mut command = gcc();
    command
        .args(["-E", "-w", "-nostdinc", "-isystem", "s", "-fno-diagnostics-show-caret"])
        .args(language);
    let output = command
        .args((!line_markers).then_some("-P"))
        .arg("main.c")
        .current_dir(folder)
        .output()
        .expect("gcc runs");
    let errors = output.stderr.lines().filter(|line| line.contains_str(" error: "));
    let errors = errors.filter_map(|line| {
        line.to_str_lossy().split_once(':').map(|(file, rest)| (file.into(), rest.into()))
    });
    Outcome { texts: by_program(&output.stdout), errors: errors.collect() }
}

fn run_rucc(folder: &Path, standard: &str, line_markers: bool, version: GccVersion) -> Outcome {
    let dialect = Dialect::from_std(standard, version).unwrap_or(Dialect::assembler(version));
    let mut options = Options::new(Target::from_triple("x86_64-linux-gnu").unwrap(), dialect);
    options.directory = Some(folder.into());
    options.search.system = vec![Folder::Headers("s".into(), FileKind::SystemC)];
    options.limits.errors = 0;
    let mut unit = Preprocessor::open("main.c", options, &Cache::default()).unwrap();
    let (mut text, mut print) = (Vec::new(), PrintOptions::default());
    print.line_markers = line_markers;
    unit.print(&print, &mut text).unwrap();
    let errors =
        unit.diagnostics().iter().filter(|diagnostic| diagnostic.severity > Severity::Warning);
    let errors = errors.map(|error| {
        (
            unit.sources().place(error.location.unwrap()).file.to_str_lossy().into(),
            error.to_string(),
        )
    });
    Outcome { texts: by_program(&text), errors: errors.collect() }
}

/// A few programs grow exponentially, and gcc has no limit that would stop them.
fn is_small(program: &str) -> bool {
    let mut options =
        Options::new(Target::from_triple("x86_64-linux-gnu").unwrap(), Dialect::default());
    (options.limits.macro_tokens, options.limits.errors, options.predefines) =
        (20_000, 0, Some(Vec::new()));
    let mut unit = Preprocessor::from_text("", program, options, &Cache::default()).unwrap();
    unit.print(&PrintOptions::default(), std::io::sink()).unwrap();
    unit.diagnostics().iter().all(|diagnostic| diagnostic.severity != Severity::Fatal)
}

enum Verdict {
    Same,
    BothFail,
    Differs(String),
}

fn judge(
    programs: &[String],
    standard: &str,
    line_markers: bool,
    version: GccVersion,
) -> Vec<Verdict> {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("s")).unwrap();
    let mut main = String::new();
    for (n, program) in programs.iter().enumerate() {
        // Some definitions are a system header's, which brings out the markers between tokens.
        let split = program
            .find("#undef G")
            .filter(|_| program.len() % 2 == 0 && !program.contains("#__VA_OPT__"))
            .unwrap_or(0);
        fs::write(folder.join(format!("s/{n}.h")), &program[..split]).unwrap();
        fs::write(folder.join(format!("{n}.h")), &program[split..]).unwrap();
        main += &format!("next_program\n#include <{n}.h>\n#include \"{n}.h\"\n");
    }
    fs::write(folder.join("main.c"), main).unwrap();
    let outcomes = [
        run_gcc(folder, standard, line_markers),
        run_rucc(folder, standard, line_markers, version),
    ];
    let verdict = |(n, program): (usize, &String)| {
        let [expected, got] = outcomes.each_ref().map(|outcome| {
            let is_own = |file: &str| {
                programs.len() == 1 || file.trim_start_matches("s/") == format!("{n}.h")
            };
            (
                outcome.errors.iter().find(|(file, _)| is_own(file)),
                outcome.texts.get(n).map(|text| text.as_bstr()),
            )
        });
        match (expected, got) {
            ((Some(_), _), (Some(_), _)) => Verdict::BothFail,
            ((None, Some(_)), _) if expected == got => Verdict::Same,
            // After an error gcc can lose its place, or blame another file. Alone, a program is safe from that.
            _ if programs.len() > 1 => {
                judge(&programs[n..=n], standard, line_markers, version).remove(0)
            }
            _ => {
                let show = |(error, text): (Option<_>, Option<&BStr>)| {
                    format!("{error:?}\n{}", text.unwrap_or_default())
                };
                Verdict::Differs(format!(
                    "-std={standard}\n{program}--- gcc {}\n--- rucc {}",
                    show(expected),
                    show(got)
                ))
            }
        }
    };
    programs.iter().enumerate().map(verdict).collect()
}

fn compare(generate: fn(u64) -> String, standards: &[&str]) {
    let version = gcc().arg("-dumpfullversion").output().expect("gcc runs").stdout;
    let version = GccVersion::parse(version.to_str_lossy().trim()).unwrap();
    let mut programs =
        (setting("SEED", 0) << 32..).map(generate).filter(|program| is_small(program));
    let (mut same, mut refused, mut faults) = (0, 0, Vec::new());
    for batch in 0..setting("PROGRAMS", 5000).div_ceil(BATCH) as usize {
        let programs: Vec<_> = programs.by_ref().take(BATCH as usize).collect();
        for verdict in judge(&programs, standards[batch % standards.len()], batch % 5 != 4, version)
        {
            match verdict {
                Verdict::Same => same += 1,
                Verdict::BothFail => refused += 1,
                Verdict::Differs(fault) => faults.push(fault),
            }
        }
    }
    println!("{same} gave gcc's bytes, {refused} failed in both, {} differ", faults.len());
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty() && same > 0,
        "the shortest:\n{}",
        faults[..faults.len().min(5)].join("\n======\n")
    );
}

#[test]
#[ignore = "needs gcc"]
fn macro_programs_give_gccs_bytes() {
    compare(macro_program, &["gnu17", "c17", "gnu17", "c++20", "gnu17", "asm"]);
}

#[test]
#[ignore = "needs gcc"]
fn lexical_programs_give_gccs_bytes() {
    compare(
        lexical_program,
        &[
            "gnu17", "c89", "gnu89", "c99", "c11", "c2x", "c++98", "c++11", "gnu++14", "c++20",
            "asm",
        ],
    );
}

#[test]
#[ignore = "needs gcc"]
fn pragma_programs_give_gccs_bytes() {
    compare(pragma_program, &["gnu17", "c++20"]);
}
