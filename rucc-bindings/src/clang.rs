//! Flags that were written for clang, whichever compiler reads them.

use std::ffi::{OsStr, OsString};

use rucc::Target;

/// They choose which comments libclang keeps, or how it shows its messages.
const HARMLESS: [&str; 8] = [
    "-fparse-all-comments",
    "-fretain-comments-from-system-headers",
    "-fcolor-diagnostics",
    "-fno-color-diagnostics",
    "-fno-spell-checking",
    "-Qunused-arguments",
    "-pedantic-errors",
    "",
];

pub(crate) struct ClangFlags {
    kept: Vec<OsString>,
    target: Option<OsString>,
}

impl ClangFlags {
    pub(crate) fn sort(flags: &[OsString]) -> Self {
        let (mut sorted, mut flags) = (Self { kept: Vec::new(), target: None }, flags.iter());
        while let Some(flag) = flags.next() {
            match &*flag.to_string_lossy() {
                "-target" | "--target" => sorted.target = flags.next().cloned(),
                text if text.starts_with("--target=") => {
                    sorted.target = Some(text["--target=".len()..].into())
                }
                // No warning is shown, so one that another compiler lacks must not stop it.
                text if text.starts_with("-W") && !text.starts_with("-Wp,")
                    || text.starts_with("-ferror-limit=") => {}
                text if HARMLESS.contains(&text) => {}
                _ => sorted.kept.push(flag.clone()),
            }
        }
        sorted
    }

    pub(crate) fn kept(&self) -> &[OsString] {
        &self.kept
    }

    /// The target that they name, unless that is just another spelling of `own`.
    pub(crate) fn target_unlike(&self, own: &OsStr) -> Option<&OsStr> {
        let triple = |name: &OsStr| {
            Target::from_triple(&name.to_string_lossy()).ok().map(|it| it.triple().to_owned())
        };
        self.target
            .as_deref()
            .filter(|&it| it != own && (triple(it).is_none() || triple(it) != triple(own)))
    }
}
