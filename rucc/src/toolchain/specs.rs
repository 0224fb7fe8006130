//! Reads what a file of `-specs` adds to the search for headers.
//!
//! Most of such a file is about linking. Anything else that it tells the preprocessor is a doubt.

use std::path::{Path, PathBuf};

use super::disk::{Disk, joined};
use super::installation::Installation;

/// The sections that reach the preprocessor or the compiler proper.
const SECTIONS: [&str; 7] =
    ["cpp", "cpp_options", "cpp_unique_options", "cc1", "cc1plus", "cc1_options", "self_spec"];

/// The files that newlib ships for linking alone. They are known without a compiler to find them in.
const FOR_LINKING: [&str; 2] = ["nosys.specs", "rdimon.specs"];

#[derive(Clone, Debug, Default)]
pub(super) struct Specs {
    /// Each `-isystem`. They come before those of the command line.
    pub(super) folders: Vec<PathBuf>,
    /// `-nostdinc`.
    pub(super) no_standard: bool,
}

impl Specs {
    /// Adds the file `name`, found as gcc finds it. Returns `None` if it cannot be followed.
    pub(super) fn add(
        &mut self,
        name: &Path,
        gcc: Option<&Installation>,
        disk: &Disk,
    ) -> Option<()> {
        let mut files = Vec::new();
        if let Some(gcc) = gcc {
            files.push(gcc.folder().join(name));
            for folder in &joined(&gcc.tool_folders(), &["lib"]) {
                files.push(folder.join(name));
            }
        }
        files.push(name.to_owned());
        let Some(file) = files.iter().find(|file| disk.locate(file).is_file()) else {
            return FOR_LINKING.iter().any(|known| name.as_os_str() == *known).then_some(());
        };
        let text = disk.read_text(file)?;
        let mut is_wanted = false;
        for line in text.lines() {
            let line = line.trim();
            match line.strip_prefix('*').and_then(|rest| rest.split_once(':')) {
                // It is not followed, and is still an input that no output may replace.
                _ if line.starts_with("%include") => {
                    for line in text.lines() {
                        if line.trim().starts_with("%include")
                            && let Some(name) = line.split(['<', '>']).nth(1)
                        {
                            disk.read_text(name.as_ref());
                        }
                    }
                    return None;
                }
                Some((section, rest)) => {
                    is_wanted = SECTIONS.contains(&section);
                    if is_wanted {
                        self.add_flags(rest, gcc)?;
                    }
                }
                None if line.is_empty() => is_wanted = false,
                None if is_wanted => self.add_flags(line, gcc)?,
                None => {}
            }
        }
        Some(())
    }

    fn add_flags(&mut self, line: &str, gcc: Option<&Installation>) -> Option<()> {
        let line = without_picolibc_choice(line);
        let mut words = line.split_whitespace();
        while let Some(word) = words.next() {
            match word {
                "-nostdinc" => self.no_standard = true,
                "-isystem" => self.folders.push(match words.next()? {
                    "include%s" => gcc?.folder().join("include"),
                    path if path.contains('%') => return None,
                    // Arm's own toolchain has `PREFIX/TRIPLE` as its sysroot.
                    path => match path.strip_prefix("=/") {
                        Some(rest) => gcc?.prefix().join(gcc?.triple()).join(rest),
                        None => path.into(),
                    },
                }),
                // These name what the section said before, or change only the code.
                _ if word.starts_with("%(") && word.ends_with(')') => {}
                "+" | "%{!ftls-model:-ftls-model=local-exec}" => {}
                _ => return None,
            }
        }
        Some(())
    }
}

/// picolibc writes `%{-picolibc-prefix=*:A; :B}`. rucc refuses those flags, so it is always `B`.
fn without_picolibc_choice(line: &str) -> String {
    let choice = line.split_once("%{-picolibc-").and_then(|(before, rest)| {
        let (choices, after) = rest.split_once('}')?;
        Some([before, choices.rsplit_once(" :")?.1, after].concat())
    });
    choice.unwrap_or_else(|| line.to_owned())
}
