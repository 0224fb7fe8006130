//! Nix's compilers, each of which is a script that runs the real one with the folders of a C library.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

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
    pub(super) fn of(script: &Path) -> Option<Self> {
        let prefix = script.parent()?.parent()?;
        let stated = |name| {
            let text = fs::read_to_string(prefix.join("nix-support").join(name)).ok()?;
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
