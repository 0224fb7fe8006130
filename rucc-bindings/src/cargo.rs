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
        say("rerun-if-changed", &file.to_string_lossy());
    }
    for name in Host::VARIABLES.iter().filter(|name| !UNWATCHED.contains(name)) {
        say("rerun-if-env-changed", name);
    }
}

pub(crate) fn warn(message: &str) {
    say("warning", message);
}

/// cargo reads lines. A file that it does not find makes it run the script each time.
fn say(key: &str, text: &str) {
    println!("cargo:{key}={}", text.replace(['\n', '\r'], "?"));
}
