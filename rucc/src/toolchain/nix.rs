//! Nix's compilers, each of which is a script that runs the real one with the folders of a C library.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::disk::Disk;

/// What the files beside such a script say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wrapper {
    /// The real compiler.
    pub(super) program: PathBuf,
    /// The headers of the C library, which take the place of all those in `/usr`.
    pub(super) library: Option<PathBuf>,
    /// What it gives clang as `-resource-dir`.
    pub(super) resources: PathBuf,
}

impl Wrapper {
    pub(super) fn of(script: &Path, disk: &Disk) -> Option<Self> {
        let prefix = script.parent()?.parent()?;
        let stated = |name| {
            let text = disk.read_text(&prefix.join("nix-support").join(name))?;
            Some(prefix.join(text.trim())).filter(|_| !text.trim().is_empty())
        };
        Some(Self {
            program: stated("orig-cc")?.join("bin").join(script.file_name()?),
            library: stated("orig-libc-dev").map(|it| it.join("include")),
            resources: prefix.join("resource-root"),
        })
    }
}

/// The folders of the packages that a shell or a build has, from its `NIX_CFLAGS_COMPILE`.
pub(crate) fn package_folders(flags: &OsStr) -> Vec<PathBuf> {
    let words: Vec<_> = flags.to_str().unwrap_or_default().split_whitespace().collect();
    words.windows(2).filter(|pair| pair[0] == "-isystem").map(|pair| pair[1].into()).collect()
}

/// The first of the other flags there that could change a unit.
pub(crate) fn unfollowed_flag(flags: &OsStr) -> Option<String> {
    const HARMLESS: [&str; 4] =
        ["-frandom-seed=", "-fdebug-prefix-map=", "-fmacro-prefix-map=/nix/store/", "-Wno-"];
    let flags = flags.to_string_lossy();
    let mut words = flags.split_whitespace();
    while let Some(word) = words.next() {
        if word == "-isystem" {
            words.next();
        } else if !HARMLESS.iter().any(|start| word.starts_with(start)) {
            return Some(word.to_owned());
        }
    }
    None
}
