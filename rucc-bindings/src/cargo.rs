//! What a build script tells cargo.

use std::path::{Path, PathBuf};

use rucc::Host;

/// Many tools change these, and they seldom change the result.
const UNWATCHED: [&str; 2] = ["PATH", "PWD"];

/// Names what the bindings depend on. The `cc` crate names the variables that it reads.
pub(crate) fn watch(files: &[PathBuf], out_dir: &Path) {
    // What the script wrote is newer than the start of its run, so cargo would run it each time.
    let out_dir = out_dir.canonicalize();
    let is_written = |file: &Path| {
        out_dir.as_ref().is_ok_and(|dir| file.canonicalize().is_ok_and(|it| it.starts_with(dir)))
    };
    for file in files.iter().filter(|file| !is_written(file)) {
        tell_cargo("rerun-if-changed", &file.to_string_lossy());
    }
    for name in Host::VARIABLES.iter().filter(|name| !UNWATCHED.contains(name)) {
        tell_cargo("rerun-if-env-changed", name);
    }
}

pub(crate) fn warn(message: &str) {
    tell_cargo("warning", message);
}

/// Gives cargo an instruction, such as `rerun-if-changed`, on one line whatever the `text` has.
pub fn tell_cargo(key: &str, text: &str) {
    println!("cargo:{key}={}", text.replace(['\n', '\r'], "?"));
}
