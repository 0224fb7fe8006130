//! Writes the tables behind clang's `__has_feature`, `__is_identifier` and `__has_warning`.
//!
//! clang lists its warnings, but neither its features nor its keywords. For those, each name that
//! a table already has is measured again, so add a line with a new name and run this.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Seek, Write};
use std::process::Command;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../rucc-compiler/src/features/clang");
const EDITIONS: [&str; 12] =
    ["89", "99", "11", "23", "2y", "++98", "++11", "++14", "++17", "++20", "++23", "++26"];

fn main() {
    let (feature, extension) = ("__has_feature(@)", "__has_extension(@)");
    write_table(
        "features",
        "F is a feature and e an extension",
        &[('F', feature, "-std=c"), ('e', extension, "-std=c")],
    );
    let keyword = "!__is_identifier(@)";
    write_table(
        "keywords",
        "K is a keyword, and so are g in GNU's dialect, m under -fms-extensions and w on MSVC's targets",
        &[
            ('K', keyword, "-std=c"),
            ('g', keyword, "-std=gnu"),
            ('m', keyword, "-fms-extensions -std=c"),
            ('w', keyword, "--target=x86_64-pc-windows-msvc -std=c"),
        ],
    );
    let options = clang("--autocomplete=-W", "");
    let names =
        options.lines().filter_map(|line| line.split_whitespace().next()?.strip_prefix("-W"));
    let names: Vec<_> = names.map(String::from).collect();
    let known = passing("__has_warning(\"-W@\")", &names, "");
    save("warnings", "The names that __has_warning knows", known.into_iter());
}

/// Gives each name, for each edition, the letter of the first test that it passes.
fn write_table(table: &str, legend: &str, tests: &[(char, &str, &str)]) {
    let text = fs::read_to_string(format!("{FOLDER}/{table}.txt")).expect(table);
    let names = text.lines().filter_map(|line| line.split(' ').next().filter(|&it| it != "#"));
    let names = Vec::from_iter(names.map(String::from).collect::<BTreeSet<_>>());
    let mut columns = vec![String::new(); names.len()];
    for edition in EDITIONS {
        let language = if edition.starts_with('+') { "c++" } else { "c" };
        let run = |&(letter, test, flags)| {
            (letter, passing(test, &names, &format!("-x{language} {flags}{edition}")))
        };
        let results: Vec<_> = tests.iter().map(run).collect();
        for (name, column) in names.iter().zip(&mut columns) {
            column.push(results.iter().find(|(_, it)| it.contains(name)).map_or('.', |it| it.0));
        }
    }
    let rows = names.iter().zip(columns).filter(|(_, column)| column.contains(char::is_alphabetic));
    let title = format!("For C{}: {legend}", EDITIONS.join(", C"));
    save(table, &title, rows.map(|(name, column)| format!("{name} {column}")));
}

/// The names for which `test` holds, with each in place of its `@`.
fn passing(test: &str, names: &[String], flags: &str) -> BTreeSet<String> {
    let ask = |name: &String| format!("#if {}\n\"{name}\"\n#endif\n", test.replace('@', name));
    let flags = format!("--target=x86_64-linux-gnu {flags} -E -P -w -");
    let output = clang(&flags, &names.iter().map(ask).collect::<String>());
    output.split_whitespace().map(|name| name.trim_matches('"').to_owned()).collect()
}

fn clang(flags: &str, input: &str) -> String {
    let mut stdin = tempfile::tempfile().expect("a scratch file");
    stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).expect("room for the input");
    let output = Command::new("clang-22").args(flags.split_whitespace()).stdin(stdin).output();
    let output = output.expect("clang-22 runs");
    assert!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("clang prints ASCII")
}

fn save(table: &str, title: &str, rows: impl Iterator<Item = String>) {
    let rows: String = rows.map(|row| row + "\n").collect();
    let text = format!("# Written by measure-features from clang 22.\n# {title}.\n{rows}");
    fs::write(format!("{FOLDER}/{table}.txt"), text).expect(table);
}
