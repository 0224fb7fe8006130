//! The stored cases of `tests/cases`, and the form in which their results are kept.
//!
//! Each `/* flags: ... */` line of `NAME.c` asks for one run, and a file with none gets one run with
//! no flags. `NAME.out` holds what gcc did in each: whether it succeeded, the line, severity and
//! option of its diagnostics, and its text. A run is for x86-64 Linux and gcc 12.2.0, unless its
//! flags have `--target=` or `-fgnuc-version=`. The cases in `clang/` are for clang 22, of which only
//! the verdict and the tokens are kept.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bstr::ByteSlice;
use rucc_driver::{Command, Environment, Session, Status};
use rucc_lex::{Dialect, Lexer, Location, SourceFile, Symbols, Syntax, TokenKind};

/// The folder of the cases, in which they are run.
pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/cases");

/// A source file, with the runs that it asks for.
#[derive(Debug)]
pub struct Case {
    /// Its path from [`FOLDER`].
    pub name: String,
    runs: Vec<String>,
}

/// One run of a case.
#[derive(Debug)]
pub struct Run<'a> {
    /// The triple.
    pub target: &'a str,
    /// Whether the compiler is clang.
    pub is_clang: bool,
    /// The version of gcc.
    pub version: &'a str,
    /// Whether the compiler's own headers are in the search path.
    pub has_builtin_headers: bool,
    /// The arguments that gcc and rucc share.
    pub arguments: Vec<&'a str>,
}

/// What came of a [`Run`].
#[derive(Debug)]
pub struct Output {
    /// Whether the exit status was zero.
    pub succeeded: bool,
    /// Standard output.
    pub text: Vec<u8>,
    /// Standard error.
    pub errors: Vec<u8>,
}

impl Case {
    /// Every case, in the order of their names.
    pub fn all() -> Vec<Self> {
        let mut cases = Vec::new();
        let mut folders = vec![String::new()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(Path::new(FOLDER).join(&folder)).expect("a folder of cases") {
                let entry = entry.expect("an entry");
                let name = format!("{folder}{}", entry.file_name().display());
                if entry.path().is_dir() {
                    folders.push(name + "/");
                } else if name.ends_with(".c") {
                    let runs = runs_of(&fs::read(entry.path()).expect(&name));
                    cases.push(Self { name, runs });
                }
            }
        }
        cases.sort_by(|left, right| left.name.cmp(&right.name));
        cases
    }

    /// The file that holds gcc's [`Self::transcript`].
    pub fn stored(&self) -> PathBuf {
        Path::new(FOLDER).join(&self.name).with_extension("out")
    }

    /// Has `preprocess` do each run, and writes down all that must agree with gcc.
    pub fn transcript(&self, mut preprocess: impl FnMut(&Run) -> Output) -> Vec<u8> {
        let mut transcript = Vec::new();
        for flags in &self.runs {
            let run = self.run(flags);
            let output = preprocess(&run);
            let status = if output.succeeded { "succeeds" } else { "fails" };
            transcript.extend(format!("==== {status} with [{flags}]\n").bytes());
            if run.is_clang {
                if output.succeeded {
                    transcript.extend(respaced(&output.text));
                }
                continue;
            }
            for line in diagnostic_lines(&output.errors.to_str_lossy()) {
                transcript.extend(format!("==== {line}\n").bytes());
            }
            if run.has_builtin_headers {
                // The blank lines that a header leaves depend on how it is written.
                let lines = output.text.lines_with_terminator();
                transcript.extend(lines.filter(|line| !line.trim_ascii().is_empty()).flatten());
            } else if !self.name.starts_with("reject/") {
                transcript.extend(output.text);
            }
        }
        transcript
    }

    fn run<'a>(&'a self, flags: &'a str) -> Run<'a> {
        let mut run = Run {
            target: "x86_64-linux-gnu",
            is_clang: self.name.starts_with("clang/"),
            version: "12.2.0",
            has_builtin_headers: false,
            arguments: vec!["-E", "-idirafter", "inc/last"],
        };
        for flag in flags.split_whitespace() {
            match flag.split_once('=') {
                Some(("--target", target)) => run.target = target,
                Some(("-fgnuc-version", version)) => run.version = version,
                _ if flag == "--builtin-headers" => run.has_builtin_headers = true,
                _ => run.arguments.push(flag),
            }
        }
        run.arguments.extend((!run.has_builtin_headers).then_some("-nostdinc"));
        run.arguments.extend(run.is_clang.then_some("-P"));
        run.arguments.push(&self.name);
        run
    }
}

/// What rucc does in `run`, with some `extra` flags.
pub fn preprocess(run: &Run, extra: &[&str]) -> Output {
    let mut environment = Environment::default();
    environment.directory = FOLDER.into();
    let version = format!("-fgnuc-version={}", run.version);
    let compiler = if run.is_clang { "--compiler=clang" } else { &version };
    let own = ["--target", run.target, compiler, "--builtin-headers", "--sysroot=inc/last"];
    let arguments = own.iter().chain(extra).chain(&run.arguments).copied();
    let command = Command::parse("rucc", arguments, &environment).expect("valid flags");
    let mut text = Vec::new();
    let outcome = Session::new(environment).run(
        &command,
        &command.inputs()[0],
        &mut std::io::empty(),
        &mut text,
    );
    Output {
        succeeded: outcome.status == Status::Success,
        text,
        errors: outcome.report.into_bytes(),
    }
}

/// `text` with its tokens one space apart, and a new line after each `;`.
fn respaced(text: &[u8]) -> Vec<u8> {
    let text = text.replace("\\\n", "");
    let syntax = Syntax::of(&Dialect::default());
    let mut lexer = Lexer::new(Arc::new(SourceFile::new(text)), Location::from_bits(0), syntax);
    let (mut symbols, mut spaced) = (Symbols::default(), Vec::new());
    while let token = lexer.next(&mut symbols)
        && token.kind != TokenKind::End
    {
        let spelling = symbols.spelling(token.symbol);
        spaced.extend([spelling, if spelling == b";" { b"\n" } else { b" " }].concat());
    }
    [spaced.trim_ascii_end(), b"\n"].concat()
}

fn runs_of(source: &[u8]) -> Vec<String> {
    let flags = |line: &[u8]| {
        let flags = line.split_once_str("/* flags:")?.1.split_once_str("*/")?.0;
        Some(flags.trim_ascii().to_str_lossy().into_owned())
    };
    let runs: Vec<_> = source.lines().filter_map(flags).collect();
    if runs.is_empty() { vec![String::new()] } else { runs }
}

/// Each diagnostic as `file:line: severity [option]`. Repeats are dropped, and so is whatever else is
/// said about a line that has an error: the two programs recover in their own ways.
fn diagnostic_lines(errors: &str) -> Vec<String> {
    let mut found = Vec::new();
    // gcc 12 gives that note the rank of an error.
    for line in errors.lines().filter(|line| !line.ends_with("the conditional began here")) {
        let mut parts = line.splitn(3, ": ");
        let (Some(place), Some(severity @ ("warning" | "error" | "fatal error"))) =
            (parts.next(), parts.next())
        else {
            continue;
        };
        let mut fields = place.split(':');
        let place = match (fields.next(), fields.next()) {
            (Some(file), Some(number)) => format!("{file}:{number}"),
            _ => "no line".to_owned(),
        };
        let option = line.rfind(" [-W").map_or("", |at| &line[at..]);
        found.push((place, severity, option));
    }
    // gcc finds unused macros in the order of its hash table.
    found.sort_by_key(|(place, _, option)| option.contains("unused-macros").then(|| place.clone()));
    let mut lines = Vec::new();
    for (place, severity, option) in &found {
        let has_error =
            found.iter().any(|other| other.0 == *place && other.1 == "error" && other.2.is_empty());
        let line = if has_error {
            format!("{place}: error")
        } else {
            format!("{place}: {severity}{option}")
        };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
