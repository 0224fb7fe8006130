//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use rucc_lex::Diagnostic;

pub(crate) const USAGE: &str = "\
jlc checks a Javalette program, and says OK or ERROR on standard error.

Usage: jlc [FLAGS] FILE

  --run          Interpret it, and exit with the result of main
  --run-wasm     Compile it and run the module, and exit with the result of main
  -o OUT.wasm    Write a WASI module
  --emit=STAGE   Print a stage: syntax, typed, anf, ir or wat
  -h, --help     Print this text
";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Syntax,
    Typed,
    Anf,
    Ir,
    Wat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Runner {
    Interpreter,
    Wasm,
}

pub(crate) struct Options {
    pub(crate) source: PathBuf,
    pub(crate) output: Option<PathBuf>,
    pub(crate) emit: Vec<Stage>,
    pub(crate) runner: Option<Runner>,
}

impl Options {
    /// `None` asks for help.
    pub(crate) fn parse(
        mut arguments: impl Iterator<Item = OsString>,
    ) -> Result<Option<Self>, Diagnostic> {
        let (mut sources, mut output, mut emit, mut runner) = (Vec::new(), None, Vec::new(), None);
        while let Some(argument) = arguments.next() {
            match &*argument.to_string_lossy() {
                "-h" | "--help" => return Ok(None),
                "--run" => runner = Some(Runner::Interpreter),
                "--run-wasm" => runner = Some(Runner::Wasm),
                "-o" => output = Some(arguments.next().ok_or(misuse("'-o' needs a file"))?.into()),
                flag if let Some(name) = flag.strip_prefix("--emit=") => emit.push(stage(name)?),
                flag if flag.starts_with('-') => return Err(misuse(&format!("no flag '{flag}'"))),
                _ => sources.push(argument.into()),
            }
        }
        let [source] = sources.try_into().map_err(|_| misuse("give one source file"))?;
        Ok(Some(Self { source, output, emit, runner }))
    }

    /// Whether anything past the checked program is wanted.
    pub(crate) fn needs_compiler(&self) -> bool {
        self.output.is_some()
            || self.runner == Some(Runner::Wasm)
            || self.emit.iter().any(|&stage| stage > Stage::Typed)
    }
}

fn stage(name: &str) -> Result<Stage, Diagnostic> {
    Ok(match name {
        "syntax" => Stage::Syntax,
        "typed" => Stage::Typed,
        "anf" => Stage::Anf,
        "ir" => Stage::Ir,
        "wat" => Stage::Wat,
        _ => return Err(misuse(&format!("no stage '{name}': use syntax, typed, anf, ir or wat"))),
    })
}

fn misuse(message: &str) -> Diagnostic {
    Diagnostic::error(None, message).with_note(None, "'jlc --help' lists the flags")
}
