//! Runs the files of `tests/cases`. Each is a comment, then sections that start with `== `:
//!
//! | section | meaning |
//! | --- | --- |
//! | `file PATH` | A file of the folder in which each run starts. |
//! | `gcc ARGUMENTS` | A run whose results were measured from gcc 12. `NAME=VALUE` may come first. |
//! | `rucc ARGUMENTS` | A run of something that gcc lacks. |
//! | `stdin`, `stdout` | The last run's input, and exactly its output. |
//! | `writes PATH` | A file that it makes. It makes no others, and changes none. |
//! | `says` | Each line is part of standard error, in order. Without this, that is empty. |
//! | `fails` | Its exit status is 1. |
//!
//! `cargo test -p rucc-driver -- --ignored` checks the `gcc` runs against gcc itself.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;

use crate::{RUCC, isolated, text, tree};

type Files = BTreeMap<PathBuf, String>;

#[derive(Default)]
struct Run {
    arguments: String,
    is_measured: bool,
    stdin: String,
    stdout: String,
    says: String,
    writes: Files,
    fails: bool,
}

fn parse(script: &str) -> (Files, Vec<Run>) {
    let (mut files, mut runs) = (Files::new(), Vec::<Run>::new());
    for section in script.strip_suffix('\n').unwrap().split("\n== ").skip(1) {
        let (head, body) = section
            .split_once('\n')
            .map_or((section, String::new()), |(head, body)| (head, format!("{body}\n")));
        match (head.split_once(' ').unwrap_or((head, "")), runs.last_mut()) {
            (("file", path), _) => _ = files.insert(path.into(), body),
            ((tool @ ("gcc" | "rucc"), arguments), _) => runs.push(Run {
                arguments: arguments.into(),
                is_measured: tool == "gcc",
                ..Run::default()
            }),
            (("stdin", _), Some(run)) => run.stdin = body,
            (("stdout", _), Some(run)) => run.stdout = body,
            (("says", _), Some(run)) => run.says = body,
            (("writes", path), Some(run)) => _ = run.writes.insert(path.into(), body),
            (("fails", _), Some(run)) => run.fails = true,
            _ => panic!("unknown section: {head}"),
        }
    }
    (files, runs)
}

fn read_tree(root: &Path, folder: &Path, files: &mut Files) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            read_tree(root, &path, files);
        } else {
            files.insert(path.strip_prefix(root).unwrap().into(), text(&fs::read(&path).unwrap()));
        }
    }
}

fn check(program: &[&str], files: &Files, run: &Run) {
    let (folder, name) = (tree(files), &run.arguments);
    let words = shlex::split(name).unwrap();
    let (variables, arguments) = words.split_at(
        words.iter().take_while(|word| !word.starts_with(['-', '@']) && word.contains('=')).count(),
    );
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(run.stdin.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
    let mut command = isolated(program[0], &folder);
    command.envs(variables.iter().filter_map(|word| word.split_once('=')));
    let output =
        command.args(&program[1..]).arg("-nostdinc").args(arguments).stdin(stdin).output().unwrap();

    let said = text(&output.stderr);
    assert_eq!(output.status.code(), Some(run.fails.into()), "{name}\n{said}");
    assert_eq!(text(&output.stdout), run.stdout, "{name}");
    assert_eq!(said.is_empty(), run.says.is_empty(), "{name}\n{said}");
    run.says.lines().fold(said.as_str(), |rest, line| {
        rest.split_once(line).unwrap_or_else(|| panic!("{name} does not say {line:?}:\n{said}")).1
    });
    let mut found = Files::new();
    read_tree(folder.path(), folder.path(), &mut found);
    assert_eq!(found, files.clone().into_iter().chain(run.writes.clone()).collect(), "{name}");
}

fn check_all(program: &[&str], is_wanted: fn(&Run) -> bool) {
    let scripts = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let (mut passed, mut failed) = (0, Vec::new());
    for path in scripts.map(|entry| entry.unwrap().path()) {
        let (files, runs) = parse(&fs::read_to_string(path).unwrap());
        for run in runs.into_iter().filter(is_wanted) {
            match std::panic::catch_unwind(|| check(program, &files, &run)) {
                Ok(()) => passed += 1,
                Err(_) => failed.push(run.arguments),
            }
        }
    }
    assert!(failed.is_empty() && passed > 0, "{passed} passed, and these failed: {failed:#?}");
}

#[test]
fn rucc_gives_the_stored_results() {
    check_all(&[RUCC, "--target=x86_64-linux-gnu", "-fgnuc-version=12.2.0"], |_| true);
}

#[test]
#[ignore = "needs gcc 12"]
fn gcc_gives_the_stored_results() {
    check_all(&["x86_64-linux-gnu-gcc-12"], |run| run.is_measured);
}
