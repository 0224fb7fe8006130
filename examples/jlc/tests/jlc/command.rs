//! Output files, misuse, and programs at the limits.

use std::fs;

use pretty_assertions::assert_eq;
use wasmparser::{Parser, Payload};

use crate::{Outcome, RUNNERS, check, data, jlc, saved};

#[track_caller]
fn assert_refused(outcome: Outcome, reason: &str) {
    assert!(
        outcome.stderr.starts_with("ERROR\n") && outcome.stderr.contains(reason),
        "{outcome:?}"
    );
    assert_eq!(outcome.status, Some(1));
}

#[test]
fn a_module_imports_only_wasi_unless_it_prints_or_reads_doubles() {
    let cases = [
        ("printInt(readInt() / 2); printString(\"a\"); double d = 1.5;", &[][..]),
        ("printDouble(1.5);", &["printDouble"]),
        ("printDouble(readDouble() + readDouble());", &["readDouble", "printDouble"]),
    ];
    for (body, expected) in cases {
        let (_folder, source) = saved(format!("int main() {{ {body} return 0; }}"));
        let output = source.with_extension("wasm");
        assert_eq!(jlc(["-o".as_ref(), output.as_os_str()], &source).stderr, "OK\n");
        let module = fs::read(output).unwrap();
        let mut others = Vec::new();
        for payload in Parser::new(0).parse_all(&module) {
            if let Payload::ImportSection(section) = payload.unwrap() {
                let imports = section.into_imports().map(Result::unwrap);
                others.extend(imports.filter(|it| it.module != "wasi_snapshot_preview1"));
            }
        }
        assert_eq!(others.iter().map(|import| import.name).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_refusal_leaves_files_as_they_were() {
    let text = "int main() { return 0; }";
    let (folder, kept) = saved(text);
    let flags = ["-o".as_ref(), kept.as_os_str()];
    assert_refused(jlc(flags, &data("bad/no-main.jl")), "no 'int main()'");
    assert_refused(jlc(flags, &kept), "it is the source");
    let nowhere = folder.path().join("missing/a.wasm");
    assert_refused(jlc(["-o".as_ref(), nowhere.as_os_str()], &kept), "cannot write");
    assert_eq!(fs::read_to_string(kept).unwrap(), text);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn misuse_is_named() {
    let hello = data("good/hello.jl");
    assert_refused(jlc(["--fast"], &hello), "no flag '--fast'");
    assert_refused(jlc(["--emit=c"], &hello), "no stage 'c'");
    assert_refused(jlc([&hello], &hello), "give one source file");
    assert_refused(check(&data("missing.jl")), "cannot read");
    assert_refused(check(&data("good")), "cannot read");
}

#[test]
fn utf16_is_named() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text: Vec<_> = "\u{feff}int main() {}".encode_utf16().flat_map(bytes).collect();
        assert_refused(check(&saved(text).1), "UTF-16");
    }
}

#[test]
fn nesting_works_below_the_limit_and_is_refused_past_it() {
    // What stands before the nest, its opening, its middle, its closing, and what stands after it.
    let shapes = [
        ["return ", "(", "7", ")", ";"],
        ["return ", "- ", "7", "", ";"],
        ["return ", "", "7", " + 0", ";"],
        ["return ", "same(", "7", ")", ";"],
        ["return ", "same(0) + (", "7", ")", ";"],
        ["if (", "true && (", "true", ")", ") return 7; return 0;"],
        ["", "{", "return 7;", "}", ""],
        ["", "if (false) return 0; else ", "return 7;", "", ""],
        ["", "while (true) ", "return 7;", "", "return 0;"],
    ];
    for [before, open, middle, close, after] in shapes {
        let nested = |depth| {
            let body = [before, &open.repeat(depth), middle, &close.repeat(depth), after].concat();
            saved(format!("int same(int n) {{ return n; }} int main() {{ {body} }}"))
        };
        for runner in RUNNERS {
            let outcome = jlc([runner], &nested(9_990).1);
            assert_eq!(outcome.status, Some(7), "{runner} {open}{close}: {}", outcome.stderr);
        }
        assert_refused(check(&nested(200_000).1), "nested more than 10000 levels");
    }
}

#[test]
fn endless_recursion_through_large_functions_is_a_run_time_error() {
    let deep = format!("return {}main(){};", "1 + (".repeat(9_000), ")".repeat(9_000));
    let wide = format!("{} return main();", "{ int x; }".repeat(9_000));
    for body in [deep, wide] {
        for runner in RUNNERS {
            let outcome = jlc([runner], &saved(format!("int main() {{ {body} }}")).1);
            assert_eq!(outcome.stderr, "OK\nrun-time error: calls are nested too deeply\n");
        }
    }
}

#[test]
fn only_variables_use_up_locals() {
    let repeated = |statement: &str, count| {
        saved(format!("int main() {{ int n; {} return n % 100; }}", statement.repeat(count)))
    };
    assert_eq!(jlc(["--run-wasm"], &repeated("n = n * 1 + 1;", 60_007).1).status, Some(7));
    assert_eq!(jlc(["--run-wasm"], &repeated("{ int x; n++; }", 24_907).1).status, Some(7));
    assert_refused(jlc(["--run-wasm"], &repeated("{ int x; }", 25_000).1), ":1:5: error: a Web");
}
