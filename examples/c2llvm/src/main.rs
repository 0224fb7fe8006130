//! A C compiler that writes LLVM IR: `c2llvm [gcc's flags] [--target=TRIPLE] FILE -o OUT.ll`.
//!
//! rucc knows C and the target, and this program knows LLVM. Read it in this order:
//!
//! 1. This file: from flags to a checked tree.
//! 2. `module`: the symbols to emit, and static data.
//! 3. `function` and `statement`: blocks and jumps.
//! 4. `place`, `expression` and `arithmetic`: objects and values.
//! 5. `call`, `builtin` and `atomic`: the ABI, and what no library has.
//!
//! Every variable lives in memory. LLVM's optimiser makes registers of them.

/// Appends an instruction to a function.
macro_rules! emit {
    ($f:expr, $($text:tt)*) => {{
        let line = format!($($text)*);
        $f.add(&line)
    }};
}

/// The same for one that has a result, whose name it gives.
macro_rules! compute {
    ($f:expr, $($text:tt)*) => {{
        let (line, name) = (format!($($text)*), $f.fresh());
        $f.add(&format!("%{name} = {line}"));
        format!("%{name}")
    }};
}

mod arithmetic;
mod atomic;
mod builtin;
mod call;
mod expression;
mod function;
mod module;
mod place;
mod statement;
mod types;

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::UNIX_EPOCH;
use std::{env, thread};

use rucc::{Host, OutputFile, Renderer, Session};

use crate::{function::Function, types::Kind, types::Value};

const USAGE: &str = "usage: c2llvm [gcc's flags] [--target=TRIPLE] FILE -o OUT.ll";

fn main() -> ExitCode {
    // This program recurses over the tree, and a generated `a + b + ...` can be very deep.
    let compiler = thread::Builder::new().stack_size(1 << 30).spawn(|| {
        compile().inspect_err(|error| eprintln!("c2llvm: {error}")).unwrap_or(ExitCode::FAILURE)
    });
    compiler.ok().and_then(|it| it.join().ok()).unwrap_or(ExitCode::FAILURE)
}

fn compile() -> Result<ExitCode, Box<dyn Error>> {
    let mut flags: Vec<_> = env::args_os().skip(1).collect();
    let at =
        flags.iter().position(|it| it == "-o").filter(|at| at + 1 < flags.len()).ok_or(USAGE)?;
    let output = flags.drain(at..at + 2).next_back().ok_or(USAGE)?;
    let is_source = |word| Path::new(word).extension().is_some_and(|it| it == "c" || it == "i");
    let file = flags.remove(flags.iter().rposition(is_source).ok_or(USAGE)?);
    if rucc::would_replace(output.as_ref(), file.as_ref()) {
        return Err("the output would replace the source".into());
    }

    let now = UNIX_EPOCH.elapsed()?.as_secs().try_into()?;
    let host = Host::default().with_variables(env::vars_os()).with_time(now);
    let unit = Session::new(host).check(flags, file, &mut [])?;
    let text = (!unit.has_errors()).then(|| module::write(&unit)).transpose();

    let mut renderer = Renderer::new("c2llvm");
    for diagnostic in unit.diagnostics().iter().chain(text.as_ref().err()) {
        renderer.add(diagnostic, Some(unit.sources()));
    }
    eprint!("{}", renderer.text());
    let Ok(Some(text)) = text else { return Ok(ExitCode::FAILURE) };
    let mut file = OutputFile::create(output.as_ref())?;
    file.write_all(text.as_bytes())?;
    file.commit()?;
    Ok(ExitCode::SUCCESS)
}
