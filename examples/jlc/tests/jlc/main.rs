//! Runs the `jlc` binary as a user does.

mod command;
mod generate;
mod random;
mod samples;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

const RUNNERS: [&str; 2] = ["--run", "--run-wasm"];

#[derive(Debug, PartialEq)]
struct Outcome {
    /// `None` after a signal.
    status: Option<i32>,
    /// In ASCII, with escapes.
    stdout: String,
    stderr: String,
}

/// Runs `command`. Its input is the file beside `source` that ends in `.in`, if there is one.
fn outcome(command: &mut Command, source: &Path) -> Outcome {
    let input = File::open(source.with_extension("in")).map_or(Stdio::null(), Stdio::from);
    let output = command.stdin(input).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    Outcome { status: output.status.code(), stdout: escaped(&output.stdout), stderr }
}

fn jlc<S: AsRef<OsStr>>(flags: impl IntoIterator<Item = S>, source: &Path) -> Outcome {
    outcome(Command::new(env!("CARGO_BIN_EXE_jlc")).args(flags).arg(source), source)
}

fn check(source: &Path) -> Outcome {
    jlc::<&str>([], source)
}

fn escaped(bytes: &[u8]) -> String {
    let lines = bytes.split(|&byte| byte == b'\n').map(|line| line.escape_ascii().to_string());
    lines.collect::<Vec<_>>().join("\n")
}

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)
}

/// A source file, and the folder that keeps it alive.
fn saved(text: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a program.jl");
    fs::write(&path, text).unwrap();
    (folder, path)
}
