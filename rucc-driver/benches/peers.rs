//! Times the `rucc` program beside whichever of gcc, clang and tcc are installed.
//!
//! | `cargo bench -p rucc-driver --` | times |
//! | --- | --- |
//! | | A few units that need only the system's headers |
//! | `--units FILE` | Each entry of a compilation database, in a process of its own |
//! | `--project FILE` | All entries on all cores: rucc in one process, and gcc in one for each |
//!
//! The path is absolute, and its entries have `arguments` without `-c` and `-o`. `CLANG` names clang.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Instant;
use std::{env, fs, thread};

use serde_json::Value;

const RUCC: &str = env!("CARGO_BIN_EXE_rucc");

const BUILT_IN: [(&str, &str); 4] = [
    ("hello.c", "stdio.h"),
    ("library.c", "math.h pthread.h signal.h stdio.h stdlib.h sys/socket.h unistd.h wchar.h"),
    ("intrinsics.c", "immintrin.h"),
    ("library.cpp", "algorithm iostream map memory regex string thread vector"),
];

struct Unit {
    name: String,
    directory: PathBuf,
    arguments: Vec<String>,
}

impl Unit {
    fn preprocess(&self, program: &str, output: Option<&Path>) -> bool {
        let mut command = Command::new(program);
        command.arg("-E").args(&self.arguments).current_dir(&self.directory);
        succeeds(
            command.args(output.into_iter().flat_map(|path| [OsStr::new("-o"), path.as_ref()])),
        )
    }
}

fn succeeds(command: &mut Command) -> bool {
    command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}

fn read_database(path: &str) -> Vec<Unit> {
    let entries: Vec<Value> = serde_json::from_slice(&fs::read(path).expect(path)).expect(path);
    let text = |value: &Value| value.as_str().expect("a string").to_owned();
    let unit = |entry: &Value| Unit {
        name: text(&entry["file"]),
        directory: text(&entry["directory"]).into(),
        arguments: entry["arguments"].as_array().expect("arguments")[1..]
            .iter()
            .map(text)
            .collect(),
    };
    entries.iter().map(unit).collect()
}

/// The median seconds of each program, which take turns. One that fails has none.
fn race(programs: &[&str], rounds: usize, run: impl Fn(&str) -> bool) -> Vec<Option<f64>> {
    // This first turn also warms the page cache.
    let mut times: Vec<_> = programs.iter().map(|program| run(program).then(Vec::new)).collect();
    for _ in 0..rounds {
        for (program, times) in programs.iter().zip(&mut times) {
            let Some(times) = times else { continue };
            let start = Instant::now();
            assert!(run(program), "{program} failed");
            times.push(start.elapsed().as_secs_f64());
        }
    }
    times.iter_mut().flatten().for_each(|times| times.sort_by(f64::total_cmp));
    times.into_iter().map(|times| Some(times?[rounds / 2])).collect()
}

fn one_at_a_time(units: &[Unit]) {
    let clang = env::var("CLANG").unwrap_or("clang".into());
    let programs = [RUCC, "gcc", &clang, "tcc"];
    let cell = |ratio: Option<f64>| ratio.map_or(" |".into(), |ratio| format!(" {ratio:.1}x |"));
    let mut logarithms = vec![Vec::new(); programs.len() - 1];
    println!("| unit | rucc | gcc | clang | tcc |");
    for unit in units {
        let times = race(&programs, 21, |program| unit.preprocess(program, None));
        let ours = times[0].unwrap_or_else(|| panic!("rucc fails on {}", unit.name));
        let ratios: Vec<_> = times[1..].iter().map(|theirs| Some((*theirs)? / ours)).collect();
        ratios.iter().zip(&mut logarithms).for_each(|(ratio, all)| all.extend(ratio.map(f64::ln)));
        println!(
            "| {} | {:.1} ms |{}",
            unit.name,
            ours * 1e3,
            String::from_iter(ratios.into_iter().map(cell))
        );
    }
    let mean = |all: &Vec<f64>| {
        (!all.is_empty()).then(|| (all.iter().sum::<f64>() / all.len() as f64).exp())
    };
    println!("| geometric mean | |{}", String::from_iter(logarithms.iter().map(mean).map(cell)));
}

fn all_at_once(database: &str, scratch: &Path) {
    let units = read_database(database);
    let by_gcc = || {
        let queue = Mutex::new(units.iter().enumerate());
        let claim = || queue.lock().unwrap().next();
        let work = || {
            std::iter::from_fn(claim)
                .all(|(n, unit)| unit.preprocess("gcc", Some(&scratch.join(format!("{n}.i")))))
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers.into_iter().all(|worker| worker.join().unwrap())
        })
    };
    let by_rucc = || {
        succeeds(
            Command::new(RUCC)
                .args(["--compile-commands", database, "-E", "--out-dir"])
                .arg(scratch),
        )
    };
    let times =
        race(&[RUCC, "gcc"], 3, |program| if program == RUCC { by_rucc() } else { by_gcc() });
    let [Some(ours), Some(theirs)] = times[..] else { panic!("an entry fails") };
    println!("{} units: rucc {ours:.2} s, gcc {theirs:.2} s, {:.1}x", units.len(), theirs / ours);
}

fn main() {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["--units", database] => one_at_a_time(&read_database(database)),
        ["--project", database] => all_at_once(database, scratch.path()),
        [] => one_at_a_time(&BUILT_IN.map(|(name, headers)| {
            let text: String =
                headers.split(' ').map(|header| format!("#include <{header}>\n")).collect();
            fs::write(scratch.path().join(name), text).expect(name);
            Unit {
                name: name.into(),
                directory: scratch.path().into(),
                arguments: vec![name.into()],
            }
        })),
        _ => panic!("expected '--units FILE', '--project FILE' or nothing"),
    }
}
