//! A program written against the release 1.0.0-beta.1. It stands for those of users, so it is never
//! edited: if it stops compiling or passing, the library has broken its promise.

#![allow(deprecated, clippy::all, reason = "it cannot follow later advice")]

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use rucc_driver::{
    Command, Environment, Input, Outcome, OutputFile, Project, Report, Session, Status,
    SystemFolder, Toolchain, ToolchainRequest, would_replace,
};
use rucc_lex::{CStandard, Diagnostic, Language, Severity};
use rucc_pp::Preprocessor;
use rucc_target::Target;
use tempfile::TempDir;

fn folder() -> (TempDir, Environment) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("root/usr/include")).unwrap();
    fs::write(folder.path().join("a.c"), "#include \"h.h\"\nN __SIZEOF_INT__\n").unwrap();
    fs::write(folder.path().join("h.h"), "#define TWO (1 + 1)\n").unwrap();
    let mut environment = Environment::default();
    environment.directory = folder.path().into();
    (folder, environment)
}

fn command(line: &str, environment: &Environment) -> Result<Command, Diagnostic> {
    Command::parse(
        "rucc",
        ["--target=avr", "-fgnuc-version=12.2.0", "--builtin-headers"]
            .into_iter()
            .chain(line.split(' ')),
        environment,
    )
}

fn run(line: &str, stdin: &str, environment: &Environment) -> (Outcome, String) {
    let (command, mut stdout) = (command(line, environment).unwrap(), Vec::new());
    let session = Session::new(environment.clone());
    let outcome = session.run(&command, &command.inputs()[0], &mut stdin.as_bytes(), &mut stdout);
    (outcome, String::from_utf8(stdout).unwrap())
}

#[test]
fn a_session_carries_out_commands() {
    let (folder, mut environment) = folder();
    let (outcome, text) = run("-E -P -DN=TWO a.c", "", &environment);
    assert_eq!((outcome.status, &*text), (Status::Success, "(1 + 1) 2\n"));
    assert_eq!(&*outcome.unit.unwrap().inclusions()[0].path, b"h.h");
    assert!(outcome.report.into_bytes().is_empty());
    assert_eq!(run("-M a.c", "", &environment).1, "a.o: a.c h.h\n");

    assert_eq!(run("-E -P a.c -o a.i", "", &environment).1, "");
    assert_eq!(fs::read(folder.path().join("a.i")).unwrap(), b"N 2\n");

    environment.variables.push(("SOURCE_DATE_EPOCH".into(), "86400".into()));
    assert_eq!(run("-E -P -", "__DATE__", &environment).1, "\"Jan  2 1970\"\n");
}

#[test]
fn faults_are_reported() {
    let (_folder, environment) = folder();
    assert_eq!(command("-E a.c -o", &environment).unwrap_err().location, None);
    let (outcome, _) = run("-E -", "\n#error mine\n", &environment);
    assert_eq!((outcome.status, outcome.report.has_errors()), (Status::Failure, true));
    assert!(outcome.report.into_bytes().starts_with(b"<stdin>:2:"));

    let mut report = Report::plain("tool");
    report.add(&Diagnostic::new(Severity::Warning, None, "mine"), None);
    assert!(!report.has_errors());
    assert_eq!(report.into_bytes(), b"tool: warning: mine\n");
    assert!(Command::help().contains("--target"));
}

#[test]
fn a_command_configures_a_preprocessor() {
    let (_folder, environment) = folder();
    let command = command("-E -P -std=c99 -DN=7 a.c", &environment).unwrap();
    assert_eq!((command.inputs()[0].path(), command.database()), (Path::new("a.c"), None));
    let session = Session::new(environment);
    let configuration = session.configure(&command, &Input::new("a.c")).unwrap();
    assert_eq!(configuration.options.dialect.language, Language::C(CStandard::C99));
    assert!(configuration.warnings.is_empty() && !configuration.print.line_markers);

    let cache = session.cache(&command);
    let (mut unit, mut text) =
        (Preprocessor::open("a.c", configuration.options, &cache).unwrap(), Vec::new());
    unit.print(&configuration.print, &mut text).unwrap();
    assert_eq!(text, b"7 2\n");
}

#[test]
fn a_project_runs_each_entry() {
    let (folder, environment) = folder();
    let entries = r#"[{"directory": ".", "file": "a.c", "command": "avr-gcc -c a.c -o one.o"}]"#;
    let database = folder.path().join("db.json");
    fs::write(&database, entries).unwrap();
    let command = command("--compile-commands db.json -MM -j2", &environment).unwrap();
    assert_eq!((command.database().is_some(), command.jobs().map(usize::from)), (true, Some(2)));
    let project = Project::open(&database, &command).unwrap();
    assert_eq!((project.len(), project.is_empty(), project.rules_file()), (1, false, None));
    assert!(project.command(0).unwrap().inputs()[0].path().ends_with("a.c"));

    let mut rules = Vec::new();
    assert_eq!(project.run(0, &Session::new(environment), &mut rules).status, Status::Success);
    assert_eq!(rules, b"one.o: a.c h.h\n");
}

#[test]
fn a_toolchain_is_found_under_a_sysroot() {
    let (folder, _) = folder();
    let (target, root) =
        (Target::from_triple("aarch64-linux-gnu").unwrap(), folder.path().join("root"));
    let mut request = ToolchainRequest::default();
    (request.sysroot, request.builtin_headers) = (Some(root.clone()), true);
    let toolchain = Toolchain::find(&target, &request).unwrap();
    let folders = toolchain.system_folders(Language::C(CStandard::C17));
    assert!(folders.contains(&SystemFolder::BuiltinHeaders));
    assert!(folders.iter().any(|it| it.path() == Some(&root.join("usr/include"))));

    (request.gcc_install_dir, request.builtin_headers) = (Some(root), false);
    assert!(Toolchain::find(&target, &request).is_err());
}

#[test]
fn an_output_appears_when_it_is_committed() -> io::Result<()> {
    let (folder, _) = folder();
    let (path, other) = (folder.path().join("h.h"), folder.path().join("a.c"));
    assert!(
        would_replace(&folder.path().join("root/../h.h"), &path) && !would_replace(&other, &path)
    );
    let mut file = OutputFile::create(&path)?;
    file.write_all(b"new")?;
    assert!(fs::read(&path)?.starts_with(b"#define"));
    file.commit()?;
    assert_eq!(fs::read(&path)?, b"new");
    Ok(())
}
