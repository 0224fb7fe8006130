//! The text of `--help`, made from the table of flags.

#[cfg(test)]
mod manual_tests;

use super::flags::Command;
use super::table::{Flag, Form, SECTIONS};

const USAGE: &str = "\
rucc: a C front end and C++ preprocessor that matches gcc and clang, for any target.

Usage: rucc -E [FLAGS] FILE...
       rucc -M [FLAGS] FILE...
       rucc -fsyntax-only [FLAGS] FILE...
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
        for section in SECTIONS {
            text += &format!("\n{}:\n", section.title);
            section.flags.iter().for_each(|flag| write_flag(flag, &mut text));
        }
        text
    }
}

fn write_flag(flag: &Flag, text: &mut String) {
    let mut line = String::from(" ");
    for (index, name) in flag.names.iter().enumerate() {
        let (gap, value) = value_of(flag);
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
    *text += &format!("{line:HELP_COLUMN$}{}\n", flag.help);
}

/// What stands between a flag and its value, and what the value is called.
fn value_of(flag: &Flag) -> (&'static str, &'static str) {
    match flag.form {
        Form::Bare => ("", ""),
        Form::Joined(value) => ("", value),
        Form::Short(value) | Form::Long(value) => (" ", value),
    }
}
