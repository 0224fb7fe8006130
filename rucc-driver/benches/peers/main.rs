//! Times the `rucc` program beside whichever of its peers are installed.
//!
//! The arguments are `[MODE...] [--units FILE | --project FILE]`, and `docs/performance.md` explains them.

mod race;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs, thread};

use race::{Runner, print_table, succeeds};
use serde_json::{Value, json};

const RUCC: &str = env!("CARGO_BIN_EXE_rucc");

/// Each mode's commands. `OUT` stands for a scratch file, and `LINE` for a line of the source. A unit's flags follow, and then its source,
/// unless `SOURCE` has placed it.
const MODES: &[(&str, &[&str])] = &[
    ("preprocess", &["rucc -E", "gcc -E", "clang -E", "tcc -E"]),
    ("rules", &["rucc -M", "gcc -M", "clang -M"]),
    (
        "check",
        &["rucc -fsyntax-only", GCC_CHECKS, "clang -fsyntax-only", "sparse", "tcc -c -o OUT"],
    ),
    (
        "warn",
        &[
            "rucc --check -Wall -Wextra",
            "gcc -fsyntax-only -Wall -Wextra",
            "clang -fsyntax-only -Wall -Wextra",
        ],
    ),
    ("tokens", &["rucc --dump-tokens", "gcc -E"]),
    ("tokens-json", &["rucc --dump-tokens --format=json", "gcc -E"]),
    ("constants", &["rucc --dump-constants", GCC_CHECKS]),
    ("tree", &["rucc --dump-ast", GCC_CHECKS]),
    ("tree-json", &["rucc --dump-ast --format=json", GCC_CHECKS]),
    ("declarations", &["rucc --dump-declarations", GCC_CHECKS]),
    ("declarations-json", &["rucc --dump-declarations --format=json", GCC_CHECKS]),
    ("lowering", &["rucc --dump-declarations --format=json --lowering", GCC_CHECKS]),
    ("layout", &["rucc --dump-layout", GCC_CHECKS]),
    ("data", &["rucc --dump-data", GCC_CHECKS]),
    ("references", &["rucc --dump-references", GCC_CHECKS]),
    ("eval", &["rucc --eval sizeof(long)", GCC_CHECKS]),
    ("explain-line", &["rucc --explain LINE", "gcc -E"]),
    ("explain-name", &["rucc --explain NULL", "gcc -E"]),
    ("bind", &["rucc --dump-declarations --format=rust", "bindgen --formatter=none SOURCE --"]),
];

/// The yardstick for a listing that gcc does not have.
const GCC_CHECKS: &str = "gcc -fsyntax-only";

const BUILT_IN: [(&str, &str); 3] = [
    ("hello.c", "stdio.h"),
    ("library.c", "math.h pthread.h signal.h stdio.h stdlib.h sys/socket.h unistd.h wchar.h"),
    ("intrinsics.c", "immintrin.h"),
];

struct Unit {
    directory: PathBuf,
    flags: Vec<String>,
    source: String,
    /// `FILE:LINE` of its first `#include`.
    line: String,
}

impl Unit {
    fn new(directory: PathBuf, flags: Vec<String>, source: String) -> Self {
        let text = fs::read(directory.join(&source)).expect(&source);
        let index = text.split(|&it| it == b'\n').position(|it| it.starts_with(b"#include"));
        Self { directory, flags, line: format!("{source}:{}", index.unwrap_or(0) + 1), source }
    }

    fn of_headers(name: &str, headers: &str, folder: &Path) -> Self {
        let lines = headers.split(' ').map(|header| format!("#include <{header}>\n"));
        fs::write(folder.join(name), String::from_iter(lines)).expect(name);
        Self::new(folder.into(), Vec::new(), name.into())
    }

    fn run(&self, pattern: &str, out: &Path) -> bool {
        let mut command = program(name_in(pattern));
        for word in pattern.split(' ').skip(1) {
            match word {
                "SOURCE" => command.arg(&self.source),
                "LINE" => command.arg(&self.line),
                "OUT" => command.arg(out),
                _ => command.arg(word),
            };
        }
        command.args(&self.flags).args((!pattern.contains("SOURCE")).then_some(&self.source));
        succeeds(command.current_dir(&self.directory))
    }
}

fn name_in(pattern: &str) -> &str {
    pattern.split_once(' ').map_or(pattern, |(name, _)| name)
}

/// A variable such as `CLANG_SCAN_DEPS` names another copy of a program.
fn program(name: &str) -> Command {
    let other = env::var(name.to_uppercase().replace('-', "_"));
    Command::new(other.as_deref().unwrap_or(if name == "rucc" { RUCC } else { name }))
}

fn read_database(path: &str) -> Vec<Unit> {
    let entries: Vec<Value> = serde_json::from_slice(&fs::read(path).expect(path)).expect(path);
    let text = |value: &Value| value.as_str().expect("a string").to_owned();
    let unit = |entry: &Value| {
        let (source, words) = (text(&entry["file"]), entry["arguments"].as_array());
        let flags = words.expect("arguments")[1..].iter().map(text).filter(|it| *it != source);
        Unit::new(text(&entry["directory"]).into(), flags.collect(), source)
    };
    entries.iter().map(unit).collect()
}

fn one_at_a_time(mode: &str, patterns: &[&str], units: &[Unit], scratch: &Path) {
    let out = &scratch.join("out");
    let rows = units.iter().map(|unit| {
        let runners = patterns.iter().map(|&pattern| -> Runner<'_> {
            (name_in(pattern), Box::new(move || unit.run(pattern, out)))
        });
        (&*unit.source, runners.collect())
    });
    print_table(mode, &Vec::from_iter(rows), if mode == "bind" { 5 } else { 15 });
}

/// A process for each unit, one on each core at a time.
fn on_all_cores(units: &[Unit], pattern: &str, scratch: &Path) -> bool {
    let queue = Mutex::new(units.iter().enumerate());
    let claim = || queue.lock().unwrap().next();
    let run = |(n, unit): (usize, &Unit)| unit.run(pattern, &scratch.join(format!("{n}.i")));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let work = || std::iter::from_fn(claim).all(run);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().all(|worker| worker.join().unwrap())
    })
}

/// Writes the database without the flags that clang may refuse.
fn write_for_clang(units: &[Unit], path: &Path) {
    let entries = units.iter().map(|unit| {
        let flags = unit.flags.iter().map(String::as_str);
        let flags = flags.filter(|flag| !["-f", "-m", "-W"].iter().any(|it| flag.starts_with(it)));
        let words = ["clang", "-w", "-c", &unit.source].into_iter().chain(flags);
        json!({"directory": unit.directory, "file": unit.source, "arguments": Vec::from_iter(words)})
    });
    fs::write(path, Value::from_iter(entries).to_string()).expect("a scratch file");
}

fn all_at_once(database: &str, scratch: &Path) {
    let (units, for_clang) = (&read_database(database), &scratch.join("clang.json"));
    write_for_clang(units, for_clang);
    let folder = scratch.to_str().expect("a folder with a Unicode name");
    let race = |flags: &[&str], peer: Runner<'_>| {
        let ours = || succeeds(program("rucc").args(["--compile-commands", database]).args(flags));
        let name = format!("{} units", units.len());
        print_table(flags[0], &[(&name, vec![("rucc", Box::new(ours)), peer])], 3);
    };
    let by_gcc = |pattern| -> Runner<'_> {
        ("gcc", Box::new(move || on_all_cores(units, pattern, scratch)))
    };
    let scan = || succeeds(program("clang-scan-deps").arg("-compilation-database").arg(for_clang));
    race(&["-E", "--out-dir", folder], by_gcc("gcc -E -o OUT"));
    race(&["-M"], ("clang-scan-deps", Box::new(scan)));
    race(&["-fsyntax-only"], by_gcc(GCC_CHECKS));
    race(&["--check", "-Wall"], by_gcc("gcc -fsyntax-only -Wall"));
}

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let scratch = folder.path();
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let (modes, units) = match &arguments[..] {
        ["--project", database] => return all_at_once(database, scratch),
        [modes @ .., "--units", database] => (modes, read_database(database)),
        modes => (modes, BUILT_IN.map(|(name, it)| Unit::of_headers(name, it, scratch)).into()),
    };
    let all = Vec::from_iter(MODES.iter().map(|&(name, _)| name));
    for mode in if modes.is_empty() { &all[..] } else { modes } {
        let found = MODES.iter().find(|(name, _)| name == mode);
        let (_, patterns) = found.unwrap_or_else(|| panic!("the modes are {}", all.join(", ")));
        one_at_a_time(mode, patterns, &units, scratch);
    }
}
