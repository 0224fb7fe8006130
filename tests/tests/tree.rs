//! The three forms of the tree, on the programs of `data/reprinted`. A first line `/* flags: ... */`
//! gives a program's flags. The ignored test, which `.ci/run` runs, has gcc build each from its source
//! and from its tree.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pretty_assertions::assert_eq;
use rucc_ast::{Conversion, ExprKind, Node, TranslationUnit, TypeKind};
use rucc_export::{Color, Form};
use rucc_tests::units::{SEALED, preprocessor};
use serde_json::Value;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/reprinted");

struct Program {
    path: PathBuf,
    flags: Vec<String>,
    unit: TranslationUnit,
}

fn parse(flags: &[String], source: &str) -> TranslationUnit {
    let flags = flags.iter().map(String::as_str).chain(SEALED).chain(["-I", FOLDER]);
    let unit =
        rucc_sema::parse(&mut preprocessor("x86_64-linux-gnu", &flags.collect::<Vec<_>>(), source));
    assert!(!unit.has_errors(), "{:?}", unit.diagnostics());
    unit
}

fn programs() -> Vec<Program> {
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        let source = fs::read_to_string(&path).unwrap();
        let flags = source.strip_prefix("/* flags:").and_then(|rest| rest.split_once("*/"));
        let flags: Vec<_> =
            flags.unwrap_or_default().0.split_whitespace().map(str::to_owned).collect();
        Program { unit: parse(&flags, &source), path, flags }
    };
    let programs: Vec<_> = paths.filter(|it| it.extension().unwrap() == "c").map(read).collect();
    assert!(!programs.is_empty());
    programs
}

fn print(unit: &TranslationUnit, form: Form) -> String {
    let mut text = Vec::new();
    rucc_export::write(unit, unit.declarations(), form, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn printed_c_leaves_no_question_of_type() {
    for Program { path, flags, unit } in programs() {
        let again = parse(&flags, &print(&unit, Form::C));
        for node in again.declarations().iter().flat_map(|&decl| again.descendants(decl)) {
            let Node::Expr(id) = node else { continue };
            let is_left = match again[id].kind() {
                ExprKind::SizeOf(_) | ExprKind::SizeOfType(_) => again.value(id).is_some(),
                ExprKind::AlignOf(_) | ExprKind::AlignOfType(_) | ExprKind::OffsetOf(_) => true,
                ExprKind::Selection { .. } | ExprKind::TypesCompatible(..) => true,
                // A `case` and an enumerator are bare numbers.
                ExprKind::Convert(Conversion::Arithmetic | Conversion::ToBool, _) => {
                    again.value(id).is_none()
                        && matches!(again.types().kind(again[id].ty()), TypeKind::Integer(_))
                }
                _ => false,
            };
            let line = again.sources().place(again[id].location()).line_text;
            assert!(
                !is_left,
                "{path:?}: {:?} in {}",
                again[id].kind(),
                String::from_utf8_lossy(line)
            );
        }
    }
}

#[test]
fn json_has_each_node_and_only_documented_words() {
    let page = include_str!("../../docs/tree.md");
    let documented: BTreeSet<_> = page.split(['`', '*', '"']).collect();
    for Program { path, unit, .. } in programs() {
        let document: Value = serde_json::from_str(&print(&unit, Form::Json)).unwrap();
        let [nodes, types] = ["nodes", "types"].map(|key| document[key].as_array().unwrap());
        for (index, row) in nodes.iter().enumerate().chain(types.iter().enumerate()) {
            assert_eq!(row["id"], index);
            let keys = row.as_object().unwrap().keys().map(String::as_str);
            for word in keys.chain(row["kind"].as_str()).chain(row["conversion"].as_str()) {
                assert!(documented.contains(word), "{path:?}: {word}");
            }
            assert!(row["type"].as_u64().is_none_or(|ty| (ty as usize) < types.len()));
        }
        let all = unit.declarations().iter().flat_map(|&decl| unit.descendants(decl));
        let statements: BTreeSet<_> =
            all.filter_map(|it| if let Node::Stmt(id) = it { Some(id) } else { None }).collect();
        let blocks = statements
            .iter()
            .filter(|&&it| matches!(unit[it].kind(), rucc_ast::StmtKind::Block(_)));
        assert_eq!(
            nodes.iter().filter(|it| it["kind"] == "Block").count(),
            blocks.count(),
            "{path:?}"
        );
    }
}

#[test]
fn long_chains_need_no_stack_and_print_in_linear_size() {
    const COUNT: usize = 20_000;
    let each = |line: &dyn Fn(usize) -> String| (0..COUNT).map(line).collect::<String>();
    let sources = [
        format!("int f(int x) {{ {}; }}", "if (x) x++; else ".repeat(COUNT)),
        format!("long f(char x) {{ return 1L{}; }}", " + x".repeat(COUNT)),
        format!("int f(int x) {{ return {}x; }}", "x == 1 ? 2 : ".repeat(COUNT)),
        format!(
            "struct s {{ struct s *(*n)(void); }} *p; void f(void) {{ p{}; }}",
            "->n()".repeat(COUNT)
        ),
        format!("typedef int t0; {}", each(&|it| format!("typedef t{it} *t{};\n", it + 1))),
        format!(
            "void f(void) {{ typedef int t0; {} }}",
            each(&|it| format!("typedef t{it} *t{};\n", it + 1))
        ),
    ];
    for source in sources {
        let unit = parse(&[], &source);
        let sizes =
            || [Form::Text(Color::Never), Form::Json, Form::C].map(|it| print(&unit, it).len());
        let small = std::thread::Builder::new().stack_size(256 << 10);
        let sizes =
            std::thread::scope(|scope| small.spawn_scoped(scope, sizes).unwrap().join().unwrap());
        assert!(sizes.iter().all(|size| (COUNT..2000 * COUNT).contains(size)), "{sizes:?}");
    }
}

#[test]
#[ignore = "needs gcc for x86-64 Linux"]
fn gcc_builds_the_same_behaviour_from_the_printed_c() {
    let scratch = tempfile::tempdir().unwrap();
    let (printed, built) = (scratch.path().join("tree.i"), scratch.path().join("program"));
    for Program { path, flags, unit } in programs() {
        fs::write(&printed, print(&unit, Form::C)).unwrap();
        let behaviour = |source: &Path, more: &[&str]| {
            let gcc = Command::new("gcc")
                .args(&flags)
                .args(more)
                .arg(source)
                .arg("-o")
                .arg(&built)
                .output()
                .unwrap();
            assert!(gcc.status.success(), "{path:?}: {}", String::from_utf8_lossy(&gcc.stderr));
            let run = Command::new(&built).output().unwrap();
            assert!(run.status.success(), "{path:?} as {source:?}");
            String::from_utf8_lossy(&run.stdout).into_owned()
        };
        assert_eq!(
            behaviour(&path, &[]),
            behaviour(&printed, &["-Werror=sign-compare"]),
            "{path:?}"
        );
    }
}
