//! The reference compilers that the measuring programs run. No default test runs them.

use std::io::{Seek, Write};
use std::process::Command;

use rucc_target::{Family, Target};

/// A reference compiler for one target.
#[derive(Clone, Debug)]
pub struct Compiler {
    /// The program, and the arguments that choose its target.
    pub command: Vec<String>,
    /// The target that it compiles for.
    pub target: Target,
    /// Its major version.
    pub major: u32,
}

/// What a compiler printed.
#[derive(Clone, Debug)]
pub struct Printed {
    /// Whether it exited with zero.
    pub succeeded: bool,
    /// Its standard output.
    pub output: String,
    /// Its standard error.
    pub errors: String,
}

impl Compiler {
    pub(crate) fn new(command: &[&str], target: &Target) -> Self {
        let command = command.iter().map(|word| word.to_string()).collect();
        let mut compiler = Self { command, target: target.clone(), major: 0 };
        let version = compiler.run(&["-dumpversion"], "").output;
        let major =
            version.split(|c: char| !c.is_ascii_digit()).next().and_then(|n| n.parse().ok());
        compiler.major = major.expect("-dumpversion prints a number");
        compiler
    }

    /// Debian's `TRIPLE-gcc` for each of the main targets, x86-64 Linux first.
    pub fn debian_gccs() -> Vec<Self> {
        Self::gccs(
            "x86_64-linux-gnu i686-linux-gnu aarch64-linux-gnu arm-linux-gnueabihf riscv64-linux-gnu \
            s390x-linux-gnu powerpc64le-linux-gnu x86_64-w64-mingw32",
        )
    }

    /// Debian's gccs for bare metal and the other targets.
    pub fn other_gccs() -> Vec<Self> {
        Self::gccs("arm-none-eabi riscv64-unknown-elf avr arm-linux-gnueabi i686-w64-mingw32")
    }

    fn gccs(triples: &str) -> Vec<Self> {
        let gcc = |triple| {
            let target = Target::for_family(triple, Family::Gcc).expect(triple);
            Self::new(&[&format!("{triple}-gcc")], &target)
        };
        triples.split_whitespace().map(gcc).collect()
    }

    /// `clang-22` for this triple.
    pub fn clang(triple: &str) -> Self {
        let command = ["clang-22", "-target", triple].map(str::to_owned).to_vec();
        Self {
            command,
            target: Target::for_family(triple, Family::Clang).expect(triple),
            major: 22,
        }
    }

    /// `clang-22` for each triple that rucc accepts, apart from Rust's own spellings for RISC-V.
    pub fn clangs() -> Vec<Self> {
        let is_rusts = |triple: &str| triple.starts_with("riscv") && !triple[7..].starts_with('-');
        let triples = Target::commands().map(|(triple, _)| triple).filter(|it| !is_rusts(it));
        triples.collect::<std::collections::BTreeSet<_>>().into_iter().map(Self::clang).collect()
    }

    /// The gcc at this path.
    pub fn gcc(path: &str) -> Self {
        let machine = Command::new(path).arg("-dumpmachine").output().expect(path).stdout;
        let target = Target::from_triple(String::from_utf8_lossy(&machine).trim()).expect(path);
        Self::new(&[path], &target)
    }

    /// The same compiler under flags, which spaces separate, that make it one for `triple`.
    pub fn retargeted(&self, triple: &str, flags: &str) -> Self {
        let command = self.command.iter().cloned().chain(flags.split(' ').map(str::to_owned));
        let target = Target::from_triple(triple).expect(triple);
        Self { command: command.collect(), target, major: self.major }
    }

    /// Runs the compiler in a scratch folder, with `input` as its standard input.
    pub fn run(&self, arguments: &[&str], input: &str) -> Printed {
        let scratch = tempfile::tempdir().expect("a scratch folder");
        let mut stdin = tempfile::tempfile().expect("a scratch file");
        stdin
            .write_all(input.as_bytes())
            .and_then(|()| stdin.rewind())
            .expect("room for the input");
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).args(arguments).env("LC_ALL", "C");
        let output = command.current_dir(&scratch).stdin(stdin).output().expect(&self.command[0]);
        Printed {
            succeeded: output.status.success(),
            output: String::from_utf8_lossy(&output.stdout).into_owned(),
            errors: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// Preprocesses `input` with these flags, which spaces separate, and no system headers.
    pub fn preprocess(&self, flags: &str, input: &str) -> Printed {
        let flags = flags.split_whitespace().chain(["-E", "-nostdinc", "-"]);
        self.run(&flags.collect::<Vec<_>>(), input)
    }

    /// The predefined macros in order, each as `NAME BODY`, or `None` if the flags are refused.
    pub fn macros(&self, flags: &str) -> Option<Vec<String>> {
        let printed = self.preprocess(&format!("-dD {flags}"), "");
        let mut macros: Vec<String> = Vec::new();
        for line in printed.output.lines() {
            if let Some(definition) = line.strip_prefix("#define ") {
                macros.retain(|earlier| earlier != definition);
                macros.push(definition.to_owned());
            } else if let Some(name) = line.strip_prefix("#undef ") {
                macros.retain(|earlier| earlier.split([' ', '(']).next() != Some(name));
            }
        }
        printed.succeeded.then_some(macros)
    }
}
