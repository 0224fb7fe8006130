//! The one-line programs of `data/verdicts.txt`, each with what gcc says to it.
//!
//! A row is `VERDICT | GCC | FLAGS | PROGRAM`, where `GCC` is a major version and `\N` is a line break. The
//! verdict is the line of the first error, or else each warning's line and option, or else `ok`.
//!
//! A row of `data/clang-verdicts.txt` is `VERDICT | TRIPLE | FLAGS | PROGRAM`. clang's warnings are
//! its own, so the verdict is `ok` or `error`. Static assertions there pin values and layouts.
//!
//! `data/unsupported.txt` has rows of both kinds, which the compiler takes and rucc says that it cannot.
//! In any file, `TRIPLE-gcc` in the place of the version is Debian's gcc 12 for another target.

use std::collections::BTreeSet;
use std::{fmt, fs};

use rucc_pp::Preprocessor;

use crate::units::{SEALED, SEALED_CLANG, preprocessor};

/// The path of the rows.
pub const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/verdicts.txt");

/// The path of clang's.
pub const CLANG_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/clang-verdicts.txt");

/// The path of those that rucc does not support.
pub const UNSUPPORTED_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/unsupported.txt");

/// The compiler of a row.
#[derive(Clone, Copy, Debug)]
pub enum Reference<'a> {
    /// This major version of gcc, for x86-64.
    Gcc(u32),
    /// Debian's gcc for this triple.
    CrossGcc(&'a str),
    /// clang, for this triple.
    Clang(&'a str),
}

/// A program, and how to check it.
#[derive(Debug)]
pub struct Row {
    /// What the compiler said.
    pub verdict: String,
    compiler: String,
    /// Its flags, which spaces separate.
    pub flags: String,
    program: String,
}

impl Row {
    /// Every row of a file.
    pub fn all(file: &str) -> Vec<Self> {
        let read = |line: &str| {
            let [verdict, compiler, flags, program] =
                line.splitn(4, '|').map(str::trim).collect::<Vec<_>>()[..]
            else {
                panic!("not a row: {line}")
            };
            Self {
                verdict: verdict.into(),
                compiler: compiler.into(),
                flags: flags.into(),
                program: program.into(),
            }
        };
        fs::read_to_string(file).expect(file).lines().map(read).collect()
    }

    /// The programs of `rucc-lint`'s cases that are for gcc on x86-64. Their verdicts are in their own marks.
    pub fn of_warning_cases() -> Vec<Self> {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../rucc-lint/tests/cases");
        let read = |entry: std::io::Result<fs::DirEntry>| {
            let marked = fs::read_to_string(entry.unwrap().path()).unwrap();
            let program: String = marked
                .lines()
                .flat_map(|it| [it.split(" //~").next().unwrap_or(it), "\n"])
                .collect();
            let head = program.lines().next()?.strip_prefix("// gcc-")?;
            let (compiler, flags) = head.split_once(' ').unwrap_or((head, ""));
            let (compiler, flags) = (compiler.into(), flags.replace("--check", ""));
            Some(Self { verdict: String::new(), compiler, flags, program })
        };
        fs::read_dir(folder).expect(folder).filter_map(read).collect()
    }

    /// Whose verdict it has.
    pub fn reference(&self) -> Reference<'_> {
        match (self.compiler.parse(), self.compiler.strip_suffix("-gcc")) {
            (Ok(major), _) => Reference::Gcc(major),
            (_, Some(triple)) => Reference::CrossGcc(triple),
            _ => Reference::Clang(&self.compiler),
        }
    }

    /// The program, as rucc reads it in the place of that compiler.
    pub fn preprocessor(&self) -> Preprocessor {
        let version = format!("-fgnuc-version={}.2.0", self.compiler);
        let (triple, mut flags) = match self.reference() {
            Reference::Gcc(_) => ("x86_64-linux-gnu", [&SEALED[..], &[&version]].concat()),
            Reference::CrossGcc(triple) => (triple, SEALED.to_vec()),
            Reference::Clang(triple) => (triple, SEALED_CLANG.to_vec()),
        };
        flags.extend(self.flags.split_whitespace());
        preprocessor(triple, &flags, &self.source())
    }

    /// The text of the program.
    pub fn source(&self) -> String {
        self.program.replace("\\N", "\n") + "\n"
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | {} | {}", self.verdict, self.compiler, self.flags, self.program)
    }
}

/// The verdict in a compiler's standard error.
pub fn verdict(errors: &str) -> String {
    let mut warnings = BTreeSet::new();
    for text in errors.lines().filter(|text| !text.starts_with(' ')) {
        let Some(line) = text.split(':').nth(1).and_then(|it| it.parse::<u32>().ok()) else {
            continue;
        };
        if text.contains(" error: ") {
            return format!("error {line}");
        } else if text.contains(" warning: ") {
            let option =
                text.rfind("[-W").map_or("", |at| text[at + 1..].trim_end_matches([']', '=']));
            warnings.insert((line, option));
        }
    }
    let words: Vec<_> = warnings.iter().map(|(line, option)| format!("{line}{option}")).collect();
    if words.is_empty() { "ok".into() } else { words.join(" ") }
}
