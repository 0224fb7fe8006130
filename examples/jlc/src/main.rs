//! jlc compiles Javalette to WebAssembly. [`build`] shows the whole way, a stage a line.

#![forbid(unsafe_code)]

mod anf;
mod language;
mod options;
mod outline;
mod run;
mod syntax;
mod typed;
mod wasm;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::{env, process, thread};

use rucc_driver::{OutputFile, Report, would_replace};
use rucc_lex::{Diagnostic, Label, SourceFile, SourceMap};

use options::{Options, Runner, Stage, USAGE};
use outline::Outline;
use run::Fault;

const LARGEST_SOURCE: u64 = 64 << 20;

/// What is left to do after `OK`.
enum Next {
    Nothing,
    Interpret(typed::Program),
    RunWasm(Vec<u8>),
}

fn main() {
    // Every stage recurses as deep as the program nests, and the interpreter as deep as it calls.
    let worker = thread::Builder::new().stack_size(run::STACK_SIZE).spawn(work);
    process::exit(match worker {
        Ok(worker) => worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(cause) => {
            refuse(&Diagnostic::error(None, format!("cannot make a stack: {cause}")), None)
        }
    })
}

/// Returns the exit status.
fn work() -> i32 {
    let mut sources = SourceMap::default();
    let next = match Options::parse(env::args_os().skip(1)) {
        Ok(Some(options)) => build(&options, &mut sources),
        Ok(None) => return print(USAGE).map_or_else(|error| refuse(&error, None), |()| 0),
        Err(error) => Err(error),
    };
    let result = match next.inspect(|_| say(b"OK\n")) {
        Err(error) => return refuse(&error, Some(&sources)),
        Ok(Next::Nothing) => Ok(0),
        Ok(Next::Interpret(program)) => run::interpret(&program),
        Ok(Next::RunWasm(module)) => run::run_wasm(&module),
    };
    result.unwrap_or_else(|fault| {
        say(format!("{fault}\n").as_bytes());
        Fault::STATUS
    })
}

fn build(options: &Options, sources: &mut SourceMap) -> Result<Next, Diagnostic> {
    let emit = |stage, write: &dyn Fn(&mut Outline)| {
        let mut outline = Outline::default();
        if options.emit.contains(&stage) {
            write(&mut outline);
        }
        print(&outline.text)
    };
    let file = Arc::new(read(&options.source).map_err(cannot("read", &options.source))?);
    let label = Label::new(options.source.as_os_str().as_encoded_bytes());
    let start = sources.add_file(file.clone(), label).expect("the map has room for one source");

    let syntax = syntax::parse(file, start)?;
    emit(Stage::Syntax, &|out| syntax.print(out))?;
    let typed = typed::check(&syntax)?;
    emit(Stage::Typed, &|out| typed.print(out))?;
    if options.needs_compiler() {
        let anf = anf::normalize(&typed);
        emit(Stage::Anf, &|out| anf.print(out))?;
        let ir = wasm::lower(&anf)?;
        emit(Stage::Ir, &|out| ir.print(out))?;
        let module = wasm::encode(&ir)?;
        emit(Stage::Wat, &|out| {
            out.text = wasmprinter::print_bytes(&module).expect("it is valid")
        })?;
        if let Some(path) = &options.output {
            write(path, &module, &options.source).map_err(cannot("write", path))?;
        }
        if options.runner == Some(Runner::Wasm) {
            return Ok(Next::RunWasm(module));
        }
    }
    Ok(if options.runner.is_some() { Next::Interpret(typed) } else { Next::Nothing })
}

fn read(path: &Path) -> io::Result<SourceFile> {
    let mut text = Vec::new();
    if File::open(path)?.take(LARGEST_SOURCE + 1).read_to_end(&mut text)? as u64 > LARGEST_SOURCE {
        return Err(io::Error::other(format!("it is over {} MiB", LARGEST_SOURCE >> 20)));
    }
    Ok(SourceFile::new(text))
}

/// The file appears whole or not at all.
fn write(path: &Path, module: &[u8], source: &Path) -> io::Result<()> {
    if would_replace(path, source) {
        return Err(io::Error::other("it is the source"));
    }
    let mut file = OutputFile::create(path)?;
    file.write_all(module)?;
    file.commit()
}

fn print(text: &str) -> Result<(), Diagnostic> {
    io::stdout().write_all(text.as_bytes()).map_err(cannot("write", Path::new("<stdout>")))
}

fn cannot(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Diagnostic {
    move |cause| Diagnostic::error(None, format!("cannot {verb} '{}': {cause}", path.display()))
}

/// Says `ERROR` and why, and returns the exit status.
fn refuse(error: &Diagnostic, sources: Option<&SourceMap>) -> i32 {
    let mut report = Report::plain("jlc");
    report.add(error, sources);
    say(b"ERROR\n");
    say(&report.into_bytes());
    1
}

fn say(bytes: &[u8]) {
    // There is nowhere left to report a failure of standard error.
    _ = io::stderr().write_all(bytes);
}
