//! The text of `--help`, made from the tables of flags.

#[cfg(test)]
mod manual_tests;

use rucc::flags::{Flag, Form, Topic};

use super::line::Command;
use super::table::PARTS;

const USAGE: &str = "\
rucc: a C front end and C++ preprocessor that matches gcc and clang, for any target.

Usage: rucc -E [FLAGS] FILE...
       rucc -M [FLAGS] FILE...
       rucc (-fsyntax-only | --check) [FLAGS] FILE...
       rucc --dump-(ast|tokens|constants|declarations|layout) [FLAGS] FILE...
       rucc --eval EXPRESSION [FLAGS] [FILE]
       rucc --compile-commands FILE (-E --out-dir DIR | -M) [FLAGS]

The FILE '-' is standard input, and @FILE stands for the arguments in FILE.
gcc's long spellings work too, such as --include and --define-macro.
";
const HELP_COLUMN: usize = 30;
const WIDTH: usize = 100;

impl Command {
    /// The text of `--help`.
    pub fn help() -> String {
        let mut text = USAGE.to_owned();
        for (title, rows) in sections() {
            text += &format!("\n{title}:\n");
            rows.for_each(|row| write_row(&row, &mut text));
        }
        text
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
