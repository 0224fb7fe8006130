//! Writes the table of gcc's `-W` options. The arguments are the paths of gcc 12, 13, 14 and 15.
//!
//! gcc lists candidates, and each is then tried on C. Debian's cross compilers add the options
//! that only their targets have.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

const TABLE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../rucc-compiler/src/warning_options/gcc.txt");
const CROSS: [&str; 2] = ["avr-gcc", "x86_64-w64-mingw32-gcc"];
const HEAD: &str = "\
# Written by measure-warning-options.
# For gcc 12 to 15: c is an option for C, o for other languages, and - is no option.
# Then come the values that it takes, if they are few.
";

fn main() {
    let gccs: Vec<_> = std::env::args().skip(1).collect();
    assert_eq!(gccs.len(), 4, "name gcc 12, 13, 14 and 15");
    let mut candidates = BTreeMap::new();
    gccs.iter().map(String::as_str).chain(CROSS).for_each(|gcc| list(gcc, &mut candidates));
    let (native, cross) = (
        gccs.iter().map(|gcc| letters(gcc, &candidates)).collect::<Vec<_>>(),
        CROSS.map(|gcc| letters(gcc, &candidates)),
    );
    let mut text = HEAD.to_owned();
    for (index, (name, values)) in candidates.iter().enumerate() {
        let mut column: String = native.iter().map(|letters| letters[index]).collect();
        if column == "----" {
            let Some(letters) = cross.iter().find(|it| it[index] != '-') else { continue };
            column = letters[index].to_string().repeat(4);
        }
        let values = Vec::from_iter(values.iter().map(String::as_str)).join("|");
        text += format!("{name} {column} {values}").trim_end();
        text.push('\n');
    }
    std::fs::write(TABLE, text).expect(TABLE);
}

/// Adds each name that `gcc` lists, its negation, and the values that it lists for it.
fn list(gcc: &str, candidates: &mut BTreeMap<String, BTreeSet<String>>) {
    let lists = [
        "--completion=-W",
        "--help=warnings",
        "--help=undocumented",
        "--help=joined",
        "--help=target",
    ];
    let text = lists.map(|flag| run(gcc, &[flag.into()])).concat();
    let words =
        text.lines().filter_map(|line| line.strip_prefix("  ").unwrap_or(line).split(' ').next());
    for word in words.filter(|it| it.starts_with("-W") && !it.contains("error=")) {
        let (name, hint) = word.split_at(word.find(['<', '[']).unwrap_or(word.len()));
        if name.contains(',') {
            continue;
        }
        let values = candidates.entry(name.into()).or_default();
        let range = hint.trim_matches(['<', '>']).split_once(',').filter(|_| name.ends_with('='));
        if let Some((Ok(low), Ok(high))) = range.map(|(a, b)| (a.parse::<u8>(), b.parse::<u8>())) {
            values.extend((low..=high).map(|level| level.to_string()));
        }
        // A word after `=` is an option of its own, or one value of a list.
        if let Some((stem, value)) = name.split_once('=').filter(|it| !it.1.is_empty()) {
            candidates.entry(format!("{stem}=")).or_default().insert(value.into());
        }
        if !name.starts_with("-Wno-") {
            candidates.entry(name.replacen("-W", "-Wno-", 1)).or_default();
        }
    }
}

fn letters(gcc: &str, candidates: &BTreeMap<String, BTreeSet<String>>) -> Vec<char> {
    let flag = |(name, values): (&String, &BTreeSet<String>)| match values.first() {
        Some(value) => format!("{name}{value}"),
        None if name.ends_with("attributes=") => format!("{name}vendor::"),
        None if name.ends_with(['=', '-']) => format!("{name}2"),
        None => name.clone(),
    };
    let flags: Vec<_> = candidates.iter().map(flag).collect();
    // An option cancels its opposite, so the two kinds are tried apart.
    let (negative, positive): (Vec<_>, Vec<_>) =
        flags.iter().cloned().partition(|it| it.starts_with("-Wno-"));
    let [(taken, for_c), (taken_negative, for_c_negative)] =
        [positive, negative].map(|it| sift(gcc, it));
    let letter = |flag: &String| match taken.contains(flag) || taken_negative.contains(flag) {
        true if for_c.contains(flag) || for_c_negative.contains(flag) => 'c',
        true => 'o',
        false => '-',
    };
    flags.iter().map(letter).collect()
}

/// The flags that `gcc` takes, and those among them that are for C.
fn sift(gcc: &str, flags: Vec<String>) -> (Vec<String>, Vec<String>) {
    // gcc names an unknown `-Wno-` option only when it has warned of something.
    let mut rest = ["-Wno-error", "-fsyntax-only", "-DA=1", "-DA=2", "-xc", "/dev/null"]
        .map(String::from)
        .to_vec();
    let complain = vec!["-Wcomplain-wrong-lang".to_owned()];
    if !run(gcc, &[&complain[..], &rest].concat()).contains("error: ") {
        rest.extend(complain);
    }
    let said = |flags: &[String]| run(gcc, &[flags, &rest].concat());
    let without = |mut flags: Vec<String>, what: &str| {
        let text = said(&flags);
        let lines = text.lines().filter(|it| it.contains(what));
        let named: BTreeSet<_> = lines.filter_map(|it| it.split('\'').nth(1)).collect();
        flags.retain(|it| !named.contains(&**it));
        without_errors(&flags, &|flags| said(flags).contains(what))
    };
    // The driver stops at its own errors, before the compiler proper has its say.
    let taken = without(without(flags, "error: "), "unrecognized");
    (taken.clone(), without(taken, "is valid for"))
}

/// Some messages do not quote their flag, so it is found by halving.
fn without_errors(flags: &[String], fails: &dyn Fn(&[String]) -> bool) -> Vec<String> {
    match flags.len() {
        _ if !fails(flags) => flags.to_vec(),
        0 | 1 => Vec::new(),
        count => flags.chunks(count.div_ceil(2)).flat_map(|it| without_errors(it, fails)).collect(),
    }
}

/// All that it prints.
fn run(gcc: &str, flags: &[String]) -> String {
    let output = Command::new(gcc).args(flags).env("LC_ALL", "C").output().expect(gcc);
    String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned()
}
