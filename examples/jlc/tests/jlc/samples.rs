//! The programs in `good`, `bad` and `stages`. The README says what their comments mean.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::{Outcome, RUNNERS, check, data, escaped, jlc, outcome};

fn programs(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(data(folder)).unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "jl").collect();
    assert!(!programs.is_empty());
    programs
}

/// What follows `prefix` on the first line that starts with it.
fn comment(source: &Path, prefix: &str) -> Option<String> {
    let text = fs::read(source).unwrap();
    String::from_utf8_lossy(&text).lines().find_map(|it| it.strip_prefix(prefix)).map(str::to_owned)
}

fn expected(source: &Path, verdict: &str) -> Outcome {
    let fault = comment(source, "// Fault: ").map(|fault| format!("run-time error: {fault}\n"));
    Outcome {
        status: Some(comment(source, "// Status: ").map_or(0, |status| status.parse().unwrap())),
        stdout: escaped(&fs::read(source.with_extension("out")).unwrap()),
        stderr: verdict.to_owned() + &fault.unwrap_or_default(),
    }
}

#[test]
fn good_programs_run_both_ways() {
    for source in programs("good") {
        let accepted = Outcome { status: Some(0), stdout: String::new(), stderr: "OK\n".into() };
        assert_eq!(check(&source), accepted, "{source:?}");
        for runner in RUNNERS {
            assert_eq!(jlc([runner], &source), expected(&source, "OK\n"), "{runner} {source:?}");
        }
    }
}

#[test]
fn bad_programs_get_a_located_error() {
    for source in programs("bad") {
        let Outcome { status, stdout, stderr } = check(&source);
        let message = format!("{}:{}", source.display(), comment(&source, "// ").unwrap());
        assert_eq!(stderr.lines().take(2).collect::<Vec<_>>(), ["ERROR", &message]);
        assert_eq!((status, &*stdout), (Some(1), ""), "{source:?}");
    }
}

/// Each file beside the program holds a part of what one stage prints.
#[test]
fn stages_print_their_trees() {
    for source in programs("stages") {
        for stage in ["syntax", "typed", "anf", "ir", "wat"] {
            let part = escaped(&fs::read(source.with_extension(stage)).unwrap());
            let printed = jlc([format!("--emit={stage}")], &source).stdout;
            assert!(printed.contains(&part), "{stage} lacks\n{part}\nin\n{printed}");
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn gcc_gives_the_expected_output() {
    let folder = tempfile::tempdir().unwrap();
    let binary = folder.path().join("sample");
    for source in programs("good").iter().filter(|it| comment(it, "// Also C").is_some()) {
        let mut gcc = Command::new("gcc");
        gcc.args(["-w", "-fwrapv", "-xc", "-include"]).arg(data("javalette.h")).arg(source);
        assert!(gcc.arg("-o").arg(&binary).status().unwrap().success(), "{source:?}");
        assert_eq!(outcome(&mut Command::new(&binary), source), expected(source, ""), "{source:?}");
    }
}
