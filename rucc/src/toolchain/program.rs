//! Finds a program as a shell would, and reads it if it is a script.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::name::is_launcher;

/// The real path of the program. A link to ccache or to rucc stands for the next of its name.
pub(super) fn find_program(name: &Path, path: Option<&OsStr>, disk: &Disk) -> Option<PathBuf> {
    let real = |candidate: &Path| {
        let mut candidate = disk.locate(candidate);
        if cfg!(windows) && !candidate.is_file() {
            candidate.as_mut_os_string().push(".exe");
        }
        candidate.is_file().then(|| dunce::canonicalize(candidate).ok())?
    };
    let is_compiler =
        |program: &PathBuf| !is_launcher(program) && program.file_stem() != Some("rucc".as_ref());
    if name.components().count() > 1
        && let Some(program) = Some(real(name)?).filter(is_compiler)
    {
        return Some(program);
    }
    let file = name.file_name()?;
    std::env::split_paths(path?).filter_map(|folder| real(&folder.join(file))).find(is_compiler)
}

pub(super) fn read_script(program: &Path, disk: &Disk) -> Option<String> {
    let mut start = Vec::new();
    disk.open(program)?.take(4096).read_to_end(&mut start).ok()?;
    start.starts_with(b"#!").then(|| String::from_utf8_lossy(&start).into_owned())
}

/// The gcc and the file of a script that is only `exec GCC "$@" -specs FILE`, as musl's is.
pub(super) fn specs_wrapper(script: &str) -> Option<(PathBuf, PathBuf)> {
    let words = shlex::split(script)?;
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let ["exec", gcc, "$@", "-specs", specs] = words[..] else { return None };
    let default = gcc.strip_prefix("${REALGCC:-").and_then(|rest| rest.strip_suffix('}'));
    Some((default.unwrap_or(gcc).into(), specs.into()))
}
