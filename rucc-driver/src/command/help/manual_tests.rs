//! Makes `rucc.1` from the table of flags. The page is committed, so that packaging needs no extra
//! step, and the test here keeps it current.

use std::{env, fs};

use super::{DESCRIPTION, MODES, Row, SUMMARY, SYNOPSIS, sections};
use crate::{Command, Environment};

const VARIABLES: &[(&str, &str)] = &[
    ("CPATH", "More folders, searched after those of -I."),
    ("C_INCLUDE_PATH", "More folders of system headers, for C."),
    ("CPLUS_INCLUDE_PATH", "More folders of system headers, for C++."),
    ("DEPENDENCIES_OUTPUT", "Draws a warning, since no rule is written."),
    ("SUNPRO_DEPENDENCIES", "The same."),
    ("SOURCE_DATE_EPOCH", "The time for __DATE__ and __TIME__, in seconds since 1970."),
    ("SDKROOT", "Apple's SDK."),
    ("INCLUDE", "MSVC's folders of headers."),
    ("NIX_CFLAGS_COMPILE", "The -isystem folders of a compiler that Nix has wrapped."),
    ("PWD", "The name of the working directory for -g."),
    ("PATH", "Where the compiler that rucc stands in for is looked for."),
];
const ENDING: &str = "\
.SH EXIT STATUS
0 on success, 1 after any error, and 141 if the reader of the output went away.
.SH SEE ALSO
.BR gcc (1),
.BR cpp (1)
";

fn manual() -> String {
    let mut page =
        String::from(".\\\" Made from the table of flags by the test in manual_tests.rs.\n");
    page += ".TH RUCC 1 \"\" rucc \"User Commands\"\n.SH NAME\n";
    page += &escaped(&SUMMARY.trim_end_matches('.').replacen(':', " -", 1));
    page += &format!("\n.SH SYNOPSIS\n{}\n", escaped(SYNOPSIS));
    page += &format!(".SH DESCRIPTION\n{}\n", escaped(DESCRIPTION.trim()));
    page.extend(MODES.iter().map(|(job, it)| item(&escaped(job), &format!("rucc {it}"))));
    page += ".SH OPTIONS\n";
    for (title, rows) in sections() {
        page += &format!(".SS {}\n", escaped(title));
        page.extend(rows.map(|row| item(&spellings(&row), row.help)));
    }
    page += ".SH ENVIRONMENT\n";
    page.extend(VARIABLES.iter().map(|(name, help)| item(&format!("\\fB{name}\\fR"), help)));
    page + ENDING
}

fn spellings(row: &Row) -> String {
    let (gap, value) = row.value;
    let value =
        if value.is_empty() { String::new() } else { format!("\\fI{}\\fR", escaped(value)) };
    let names = row.names.iter().map(|name| format!("\\%\\fB{}\\fR{gap}{value}", escaped(name)));
    names.collect::<Vec<_>>().join(", ")
}

/// `\&` keeps a text that starts with a dot from being a request.
fn item(term: &str, text: &str) -> String {
    format!(".TP\n{term}\n\\&{}\n", escaped(text))
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq")
}

#[test]
fn every_example_is_a_command() {
    for (job, arguments) in MODES {
        let words = shlex::split(arguments).unwrap();
        assert!(Command::parse("rucc", words, &Environment::default()).is_ok(), "{job}");
    }
}

#[test]
fn every_variable_is_described() {
    assert!(VARIABLES.iter().map(|(name, _)| name).eq(Environment::VARIABLES));
}

#[test]
fn the_manual_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/rucc.1");
    if env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(path, manual()).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == manual();
    assert!(is_current, "run: UPDATE_MANUAL=1 cargo test -p rucc-driver --lib manual");
}
