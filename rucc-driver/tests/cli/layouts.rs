//! What ends a layout, and picking by a tag.

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::{rucc, success, tree};

/// A record, its bytes of padding, and gcc's size for the best order of its members, if that is less.
const RECORDS: &[(&str, u64, Option<u64>)] = &[
    ("struct s { char a; long b; char c; };", 14, Some(16)),
    ("struct s { long b; char a; char c; };", 6, None),
    ("struct s { unsigned a : 1; long b; unsigned c : 1; char d; };", 13, Some(16)),
    ("struct s { char a; long b; char c; long rest[]; };", 14, Some(16)),
    ("struct s { char a; int b; char c; char rest[]; };", 6, Some(8)),
    ("#pragma pack(2)\nstruct s { char a; long b; char c; };", 2, Some(10)),
    ("struct __attribute__((packed)) s { char a; long b; char c; };", 0, None),
    ("struct __attribute__((aligned(32))) s { char a; long b; char c; };", 22, None),
    ("struct s { char a; _Alignas(16) char b; };", 30, Some(16)),
    ("union s { struct { char a; int b; }; short c; };", 2, None),
    ("struct s {};", 0, None),
];

#[test]
fn a_layout_has_its_padding_and_its_size_if_reordered() {
    for &(text, padding, reordered) in RECORDS {
        let folder = tree([("a.h", text)]);
        let json = success(rucc(&folder, "--dump-layout --format=json a.h").output().unwrap());
        let layout: Value = serde_json::from_str(&json).unwrap();
        let found = (layout["padding"].as_u64(), layout["reordered_size"].as_u64());
        assert_eq!(found, (Some(padding), reordered), "{text}");
    }
}

#[test]
fn a_keyword_picks_only_the_tag_and_that_comes_first() {
    let text =
        "struct in { int n; }; struct out { struct in in; }; union over { int n; }; int out(void);";
    let folder = tree([("a.h", text)]);
    let starts = |mode: &str, pattern: &str| {
        let text = success(rucc(&folder, mode).args(["a.h", "--only", pattern]).output().unwrap());
        let lines = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        lines
            .map(|it| it.split_whitespace().take(2).collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
    };
    assert_eq!(starts("--dump-layout", "struct  o*"), ["struct out", "struct in"]);
    assert_eq!(
        starts("--dump-declarations", "struct out"),
        ["kind name", "struct out", "struct in"]
    );
    assert_eq!(starts("--dump-ast", "union o*"), ["Union over"]);
    assert_eq!(starts("--dump-ast", "*r"), ["Union over"]);
}
