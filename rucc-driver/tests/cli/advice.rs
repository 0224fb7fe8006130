//! Fix-its, the notes that guess at a slip, and what a project says only once.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{rucc, text, tree};

/// A program with one slip, and what its fix-it makes of it.
const SLIPS: &[(&str, &str)] = &[
    ("int count, *p = &cuont;", "int count, *p = &count;"),
    ("typedef int length; lenght n;", "typedef int length; length n;"),
    (
        "int twice(int); int f(void) { return twcie(1); }",
        "int twice(int); int f(void) { return twice(1); }",
    ),
    ("struct { int width; } s; int *w = &s.widht;", "struct { int width; } s; int *w = &s.width;"),
    ("struct s { int a; }; s x;", "struct s { int a; }; struct s x;"),
    ("struct t { int a; } *p; int n = sizeof p.a;", "struct t { int a; } *p; int n = sizeof p->a;"),
    ("struct t { int a; } s; int n = sizeof s->a;", "struct t { int a; } s; int n = sizeof s.a;"),
    ("int f(void) { return 0 }", "int f(void) { return 0; }"),
    ("int a = 1\nint b;", "int a = 1;\nint b;"),
    ("struct s { int a; }\nint b;", "struct s { int a; };\nint b;"),
    ("struct s { int a\n int b; };", "struct s { int a;\n int b; };"),
    ("int f(void)\nint g(void) { return 0; }", "int f(void);\nint g(void) { return 0; }"),
    ("uint32_t a;", "#include <stdint.h>\nuint32_t a;"),
    ("#define _GNU_SOURCE\nuint32_t a;", "#define _GNU_SOURCE\n#include <stdint.h>\nuint32_t a;"),
    ("\u{feff}int a;\r\nbool b;", "\u{feff}#include <stdbool.h>\r\nint a;\r\nbool b;"),
    (
        "#include <stdint.h>\n#if 0\n#include <no.h>\n#endif\nint f(void) { return puts(\"\"); }",
        "#include <stdint.h>\n#include <stdio.h>\n#if 0\n#include <no.h>\n#endif\nint f(void) { return puts(\"\"); }",
    ),
];

fn said(program: &str, flags: &str) -> String {
    let folder = tree([
        ("a.c", program),
        ("stdint.h", "typedef unsigned uint32_t;"),
        ("stdbool.h", "#define bool _Bool"),
        ("stdio.h", "int puts(const char *);"),
        ("guard.h", "#ifndef GUARD_H\n#define GAURD_H\n#endif\n"),
        ("sound.h", "#ifndef SOUND_H\n#define OTHER\n#endif\n"),
    ]);
    text(&rucc(&folder, &format!("-fsyntax-only -I. {flags} a.c")).output().unwrap().stderr)
}

fn first_in_json(program: &str) -> Value {
    serde_json::from_str::<Value>(&said(program, "-fdiagnostics-format=json")).unwrap()[0].take()
}

#[test]
fn each_fix_it_makes_its_diagnostic_go() {
    for &(slip, mended) in SLIPS {
        let (edit, mut program) = (first_in_json(slip)["fixits"][0].take(), slip.to_owned());
        // Columns do not count a byte order mark.
        let mark = slip.len() - slip.trim_start_matches('\u{feff}').len();
        let [start, next] = ["start", "next"].map(|key| {
            let [line, column] =
                ["line", "byte-column"].map(|it| edit[key][it].as_u64().expect(slip) as usize - 1);
            mark + slip[mark..].split_inclusive('\n').take(line).map(str::len).sum::<usize>()
                + column
        });
        program.replace_range(start..next, edit["string"].as_str().unwrap());
        assert_eq!((&*program, &*said(&program, "-Wall")), (mended, ""));
    }
}

#[test]
fn no_fix_it_edits_a_macro_or_a_system_header() {
    for program in
        ["int count;\n#define N cuont\nint *p = &N;", "# 1 \"s.h\" 3\nint count, *p = &cuont;"]
    {
        let error = first_in_json(program);
        assert_eq!((&error["kind"], &error["fixits"]), (&json!("error"), &Value::Null));
    }
}

#[test]
fn each_form_shows_a_fix_it() {
    let program = "int f(void){ int count; return cuont;\n}\nuint32_t x;";
    let lines = said(program, "-fdiagnostics-parseable-fixits");
    // These are gcc's.
    for line in [
        "      |                                count",
        r#"fix-it:"a.c":{1:32-1:37}:"count""#,
        "  +++ |+#include <stdint.h>",
        r##"fix-it:"a.c":{1:1-1:1}:"#include <stdint.h>\n""##,
    ] {
        assert!(lines.lines().any(|it| it == line), "{line} is not in {lines}");
    }
    let log: Value =
        serde_json::from_str(&said(program, "-fdiagnostics-format=sarif-stderr")).unwrap();
    assert_eq!(
        log["runs"][0]["results"][0]["fixes"][0]["artifactChanges"][0]["replacements"],
        json!([{
            "deletedRegion": {"startLine": 1, "startColumn": 32, "endLine": 1, "endColumn": 37},
            "insertedContent": {"text": "count"},
        }])
    );
}

#[test]
fn notes_point_at_a_lost_brace_and_an_open_bracket() {
    for (program, lines) in [
        ("void f(int a) {\n  if (a) {\n    a++;\n  a--;\n}\nint b;\n", json!([4, 2])),
        ("void f(int a)\n{\n\ta++;\n\nstatic void g(void) {}\n", json!([5, 2])),
        ("int a = (1\n  + 2;\n", json!([1])),
    ] {
        let error = first_in_json(program);
        let notes = error["children"].as_array().unwrap().iter();
        assert_eq!(
            notes.map(|it| it["locations"][0]["caret"]["line"].clone()).collect::<Value>(),
            lines
        );
    }
}

#[test]
fn a_misspelt_guard_is_said_once_since_gcc_15() {
    let program = "#include <guard.h>\n#include <guard.h>\n#include <sound.h>\n";
    let count = |version| {
        said(program, &format!("-Wall -fgnuc-version={version}"))
            .matches("[-Wheader-guard]")
            .count()
    };
    assert_eq!(["14.2.0", "15.2.0"].map(count), [0, 1]);
}

#[test]
fn fatal_errors_names_its_own_flag() {
    for program in ["int a = b, c = d;", "#error one\n#error two\n"] {
        assert!(said(program, "-Wfatal-errors").contains("as -Wfatal-errors asks"));
    }
}

#[test]
fn a_project_shows_a_headers_warning_once() {
    let folder = tree([
        ("h.h", "#warning shared\n#ifdef B\n#warning second\n#endif\n"),
        ("a.c", "#include \"h.h\"\n"),
        ("sub/b.c", "#define B\n#include \"../h.h\"\n"),
    ]);
    let entry = |directory, file| json!({"directory": folder.path().join(directory), "file": file, "arguments": ["cc", "-c", file]});
    let entries = json!([entry("", "a.c"), entry("sub", "b.c")]);
    std::fs::write(folder.path().join("compile_commands.json"), entries.to_string()).unwrap();
    for (format, includer) in
        [("text", "from sub/b.c:2"), ("json", "sub/b.c"), ("sarif-stderr", "")]
    {
        let flags = format!(
            "--compile-commands . -fsyntax-only -fno-diagnostics-show-caret -fdiagnostics-format={format}"
        );
        let errors = text(&rucc(&folder, &flags).output().unwrap().stderr);
        assert_eq!(["shared", "second"].map(|it| errors.matches(it).count()), [1, 1], "{errors}");
        assert!(errors.contains(includer), "{errors}");
    }
}

#[test]
fn a_warning_that_rucc_lacks_is_named_once_and_is_no_error() {
    let text = said("int a;", "-Wall -Winit-self -Wuseless-cast -fgnuc-version=15.2.0 -Werror");
    assert_eq!(text, "rucc: warning: rucc does not check for -Winit-self, -Wuseless-cast\n");
}
