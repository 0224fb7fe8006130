//! The `rucc` program: it hands the process's arguments, variables and streams to the library.

// Only the calls into the C library, one instruction and the tuning of the link are exempt.
#![deny(unsafe_code)]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

mod heap;
mod parallel;
mod progress;
mod shares;
mod zone;

use std::env;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::mem::ManuallyDrop;
use std::process::ExitCode;
use std::time::UNIX_EPOCH;

use anstream::{AutoStream, ColorChoice};

use rucc_driver::{Command, Environment, Outcome, Project, Run, Session, Status, Transcript};
use rucc_lex::{Diagnostic, Severity};

// Loading `libgcc_s.so` is a tenth of a small unit's time, so take the unwinder from the archive.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code)]
unsafe extern "C" {}

/// What a shell reports for a program that a closed pipe has ended.
const CLOSED_PIPE: u8 = 128 + 13;

fn main() -> ExitCode {
    let environment = environment();
    let mut arguments = env::args_os();
    let parsed = Command::parse(arguments.next().unwrap_or_default(), arguments, &environment);
    heap::prepare(parsed.as_ref().is_ok_and(|it| it.database().is_none()));
    // The system frees the headers faster than their destructors would.
    let session = ManuallyDrop::new(Session::new(environment));
    let mut transcript = Transcript::default();
    let result = parsed
        .as_ref()
        .map_err(Clone::clone)
        .and_then(|command| run(command, &session, &mut transcript));
    let status = result.unwrap_or_else(|diagnostic| {
        let mut report = session.report(&parsed.unwrap_or_default());
        report.add(&diagnostic, None);
        show(&transcript.pass(report));
        Status::Failure
    });
    show(&transcript.finish());
    match status {
        Status::Success => ExitCode::SUCCESS,
        Status::ClosedPipe => CLOSED_PIPE.into(),
        _ => ExitCode::FAILURE,
    }
}

fn run(
    command: &Command,
    session: &Session,
    transcript: &mut Transcript,
) -> Result<Status, Diagnostic> {
    let mut stdout = match raw_stdout() {
        Ok(file) => ManuallyDrop::new(file),
        Err(cause) => return write_failure("<stdout>", &cause),
    };
    if let Some(answer) = session.answer(command)? {
        return stdout
            .write_all(answer.as_bytes())
            .map_or_else(|cause| write_failure("<stdout>", &cause), |()| Ok(Status::Success));
    }
    let run = Run::new(session, command);
    let (mut status, mut last) = (Status::Success, None::<Outcome>);
    if let Some(path) = command.database() {
        let project = Project::open(path, command)?.narrowed(session)?;
        let mut outcome = run.rules(&mut *stdout, |rules| {
            parallel::run(&run, &project, command.jobs(), rules, transcript)
        });
        project.passed_over().inspect(|warning| outcome.report.add(warning, None));
        last = Some(outcome);
    } else if command.inputs().is_empty() {
        let mut report = session.report(command);
        session.describe(command, &mut report)?;
        show(&transcript.pass(report));
    }
    for input in command.inputs().iter().filter(|_| command.database().is_none()) {
        if last.as_ref().is_some_and(|last| last.status == Status::ClosedPipe) {
            break;
        }
        status = status.max(last.take().map_or(status, |last| conclude(last, transcript)));
        last = Some(run.input(input, &mut io::stdin(), &mut *stdout));
    }
    let Some(mut last) = last.map(|outcome| run.finish(outcome)) else { return Ok(status) };
    std::mem::forget((last.unit.take(), last.header.take()));
    Ok(status.max(conclude(last, transcript)))
}

fn conclude(outcome: Outcome, transcript: &mut Transcript) -> Status {
    show(&transcript.pass(outcome.report));
    outcome.status
}

fn environment() -> Environment {
    let mut environment = Environment::default();
    let variables = Environment::VARIABLES.iter().copied();
    environment
        .variables
        .extend(variables.filter_map(|name| Some((name.into(), env::var_os(name)?))));
    environment.now = UNIX_EPOCH.elapsed().ok().map(|since| since.as_secs() as i64);
    environment.utc_offset = zone::utc_offset;
    environment.asks_processor = true;
    environment.spare_core = spare_core;
    environment.wants_color = || AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    environment.wants_output_color = || AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    environment
}

/// A large unit's second thread has nothing to do first.
fn spare_core() -> Option<Box<dyn FnOnce() + Send>> {
    std::thread::available_parallelism().ok().filter(|cores| cores.get() > 1)?;
    heap::share();
    Some(Box::new(|| {}))
}

/// Standard output without Rust's line buffer, which would search and split each large write.
fn raw_stdout() -> io::Result<File> {
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}

fn write_failure(name: &str, cause: &io::Error) -> Result<Status, Diagnostic> {
    match cause.kind() {
        ErrorKind::BrokenPipe => Ok(Status::ClosedPipe),
        _ => Err(Diagnostic::new(Severity::Error, None, format!("cannot write '{name}': {cause}"))),
    }
}

fn show(bytes: &[u8]) {
    if !bytes.is_empty() {
        // There is nowhere left to report a failure of standard error.
        _ = AutoStream::always(io::stderr()).write_all(bytes);
    }
}
