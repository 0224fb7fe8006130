//! The text of `--help`, made from the tables of flags.

#[cfg(test)]
mod manual_tests;

use rucc::flags::{Flag, Form, Topic};

use super::line::Command;
use super::table::PARTS;

const SUMMARY: &str =
    "rucc: a C front end and C++ preprocessor that matches gcc and clang, for any target.";
const SYNOPSIS: &str = "rucc MODE [FLAGS] FILE...";
/// What people come for, and the arguments that do it.
const MODES: &[(&str, &str)] = &[
    ("Preprocess, as gcc -E does", "-E -DNDEBUG -Iinclude a.c"),
    ("List the headers, for make", "-MM a.c"),
    ("Check C, with gcc's warnings", "--check -Wall a.c"),
    ("Check a whole project", "--check --compile-commands compile_commands.json"),
    ("Compare layouts", "--dump-layout --target avr --target aarch64-linux-gnu a.h"),
    ("List constants", "--dump-constants --only 'O_*' a.h"),
    ("Evaluate an expression", "--eval 'sizeof(long double)' --target i686-linux-gnu"),
    ("Ask about a macro or a line", "--explain O_TMPFILE a.c"),
    ("Show the bytes of static data", "--dump-data --target s390x-linux-gnu a.c"),
    ("List declarations", "--dump-declarations --only 'uv_timer_*' a.h"),
    ("Write Rust bindings", "--dump-declarations --format=rust a.h"),
    ("Show tokens and their values", "--dump-tokens a.c"),
    ("Show the typed tree", "--dump-ast --only main a.c"),
    ("Show what each name means", "--dump-references --from a.c a.c"),
];
const DESCRIPTION: &str = "\
The FILE '-' is standard input, and @FILE stands for the arguments in FILE.
gcc's long spellings work too, such as --include and --define-macro.
";
const HELP_COLUMN: usize = 30;
const WIDTH: usize = 100;

impl Command {
    /// The text of `--help`.
    pub fn help() -> String {
        let mut text = format!("{}\n{DESCRIPTION}", Self::modes());
        for (title, rows) in sections() {
            text += &format!("\n{title}:\n");
            rows.for_each(|row| write_row(&row, &mut text));
        }
        text
    }

    pub(crate) fn modes() -> String {
        let rows = MODES.iter().map(|(job, arguments)| format!("  {job:31}rucc {arguments}\n"));
        format!("{SUMMARY}\n\nUsage: {SYNOPSIS}\n\n{}", rows.collect::<String>())
    }
}

fn write_row(row: &Row, text: &mut String) {
    let mut line = String::from(" ");
    for (index, name) in row.names.iter().enumerate() {
        let (gap, value) = row.value;
        let spelling = format!(" {name}{gap}{value}");
        if index > 0 {
            line.push(',');
        }
        if line.len() + spelling.len() >= WIDTH {
            *text += &(std::mem::replace(&mut line, " ".to_owned()) + "\n");
        }
        line += &spelling;
    }
    if line.len() + 2 > HELP_COLUMN {
        *text += &(std::mem::take(&mut line) + "\n");
    }
    *text += &format!("{line:HELP_COLUMN$}{}\n", row.help);
}

/// What is said of a flag, whoever reads it.
struct Row {
    names: &'static [&'static str],
    /// What stands between the flag and its value, and what the value is called.
    value: (&'static str, &'static str),
    help: &'static str,
}

impl Row {
    fn of<T>(flag: &Flag<T>) -> Self {
        let value = match flag.form() {
            Form::Joined(value) => ("", value),
            Form::Short(value) | Form::Long(value) => (" ", value),
            _ => ("", ""),
        };
        Self { names: flag.names(), value, help: flag.help() }
    }
}

/// The title and the rows of each.
fn sections() -> impl Iterator<Item = (&'static str, impl Iterator<Item = Row>)> {
    PARTS.chunk_by(|one, next| one.title == next.title).map(|parts| {
        let rows = parts.iter().flat_map(|part| {
            let of_unit = part.topic.into_iter().flat_map(Topic::flags).map(Row::of);
            of_unit.chain(part.flags.iter().map(Row::of))
        });
        (parts[0].title, rows)
    })
}
