//! Each file in `cases/` is a program whose warnings were measured from a compiler.
//!
//! Its first line is `// COMPILER FLAGS`, where the flag `--check` asks for the warnings of `-S` too. A line that
//! draws warnings ends in `//~` and their options, or `plain` for one that has none. A case includes no header.
//!
//! `cargo test -p rucc-lint --test cases -- --ignored` measures the marks again and rewrites them, for the compilers
//! that are on the `PATH`. `CASE=word` limits either test to the files with that word in their name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use rucc::Session;

const MARK: &str = " //~";

/// What gcc gives only when it compiles, and `--check` must give too.
const OF_FLOW: [&str; 11] = [
    "implicit-fallthrough",
    "infinite-recursion",
    "nonnull-compare",
    "plain",
    "return-type",
    "switch-unreachable",
    "uninitialized",
    "unused-const-variable",
    "unused-function",
    "unused-result",
    "unused-variable",
];

/// Lines and options.
type Said = BTreeSet<(usize, String)>;

struct Case {
    path: PathBuf,
    /// Without the marks.
    text: String,
    compiler: String,
    flags: Vec<String>,
    follows_flow: bool,
    marked: Said,
}

fn cases() -> Vec<Case> {
    let (folder, only) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"),
        env::var("CASE").unwrap_or_default(),
    );
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|it| it.file_name().unwrap().to_string_lossy().contains(&only))
        .map(Case::read)
        .collect()
}

/// `sign-compare` for `-Werror=sign-compare`, and `format` for `-Wformat=`.
fn bare(option: Option<&str>) -> String {
    let name = option.and_then(|it| it.strip_prefix("-W")).filter(|&it| it != "error");
    name.map_or("plain", |it| it.trim_start_matches("error=").trim_end_matches('=')).into()
}

impl Case {
    fn read(path: PathBuf) -> Self {
        let (whole, mut text, mut marked) =
            (fs::read_to_string(&path).unwrap(), String::new(), Said::new());
        for (index, line) in whole.lines().enumerate() {
            let (code, marks) = line.split_once(MARK).unwrap_or((line, ""));
            marked.extend(marks.split_whitespace().map(|it| (index + 1, it.into())));
            text.extend([code, "\n"]);
        }
        let mut flags: Vec<_> =
            text.lines().next().unwrap().split_whitespace().skip(1).map(String::from).collect();
        let compiler = flags.remove(0);
        let follows_flow = flags.extract_if(.., |it| it == "--check").count() > 0;
        Self { path, text, compiler, flags, follows_flow, marked }
    }

    fn by_rucc(&self) -> Said {
        let (prefix, version) = self.compiler.rsplit_once('-').unwrap();
        let target = prefix.strip_suffix("-gcc").unwrap_or("x86_64-linux-gnu");
        let identity = match prefix {
            "clang" => "--compiler=clang".into(),
            _ => format!("-fgnuc-version={version}.2.0"),
        };
        let flags = [format!("--target={target}"), identity, "-nostdinc".into()]
            .into_iter()
            .chain(self.flags.clone());
        let session = Session::default().with_buffer("case.c", &*self.text);
        let unit = if self.follows_flow {
            session.check(flags, "case.c", &mut [])
        } else {
            session.parse(flags, "case.c")
        };
        let unit = unit.unwrap();
        let line = |at| unit.sources().place(at).line as usize;
        unit.diagnostics()
            .iter()
            .map(|it| (it.location.map_or(0, line), bare(it.option.as_deref())))
            .collect()
    }

    /// `None` if the compiler is not installed.
    fn by_compiler(&self, mode: &[&str]) -> Option<Said> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("case.c"), &self.text).unwrap();
        let mut command = Command::new(&self.compiler);
        let output = command
            .args(&self.flags)
            .args(mode)
            .arg("case.c")
            .current_dir(&folder)
            .output()
            .ok()?;
        let said = |line: &str| {
            let (place, message) =
                line.split_once(": warning: ").or_else(|| line.split_once(": error: "))?;
            let option =
                message.strip_suffix(']').and_then(|it| it.rsplit_once(" [")).map(|it| it.1);
            Some((place.strip_prefix("case.c:")?.split(':').next()?.parse().ok()?, bare(option)))
        };
        Some(String::from_utf8_lossy(&output.stderr).lines().filter_map(said).collect())
    }
}

#[test]
fn each_case_draws_the_warnings_that_it_marks() {
    let (cases, mut wrong) = (cases(), Vec::new());
    assert!(!cases.is_empty());
    for case in &cases {
        let said = case.by_rucc();
        for difference @ (line, option) in said.symmetric_difference(&case.marked) {
            let how = if said.contains(difference) { "false" } else { "missed" };
            let code = case.text.lines().nth(line.wrapping_sub(1)).unwrap_or_default();
            wrong.push(format!(
                "{}:{line}: {how} {option}: {code}",
                case.path.file_name().unwrap().display()
            ));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
#[ignore = "runs the compilers, and rewrites the cases"]
fn measure() {
    let mut measured = 0;
    for case in cases() {
        let Some(mut said) = case.by_compiler(&["-fsyntax-only"]) else { continue };
        let compiled =
            case.follows_flow.then(|| case.by_compiler(&["-S"])).flatten().unwrap_or_default();
        said.extend(compiled.into_iter().filter(|it| OF_FLOW.contains(&&*it.1)));
        let marked = case.text.lines().zip(1..).map(|(code, number)| {
            let marks: String =
                said.iter().filter(|it| it.0 == number).flat_map(|it| [" ", &it.1]).collect();
            [code, if marks.is_empty() { "" } else { MARK }, &marks, "\n"].concat()
        });
        fs::write(&case.path, marked.collect::<String>()).unwrap();
        measured += 1;
    }
    assert!(measured > 0, "no compiler of any case is installed");
}
