//! Written names, the bytes of nodes, and the tree of broken code.

use pretty_assertions::assert_eq;
use rucc::ast::{ExprKind, Node, StmtKind};
use rucc::{Session, TranslationUnit};

fn index(text: &str) -> TranslationUnit {
    let flags =
        ["--target=x86_64-linux-gnu", "-fgnuc-version=15.1.0", "-nostdinc", "-std=gnu23", "-w"];
    Session::default().with_buffer("a.c", text).index(flags, "a.c").unwrap()
}

fn nodes(unit: &TranslationUnit) -> impl Iterator<Item = Node> {
    unit.declarations().iter().flat_map(|&it| unit.descendants(it))
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[test]
fn each_name_has_its_entity_and_its_role() {
    // A definition has `!` after its entity, and a declaration `?`.
    let cases = [
        (
            "typedef int t; t a[sizeof(t)]; int f(t), b = _Generic(0, t: 1, default: (t)0);",
            "t0! t0 a1! t0 f2? t0 b3! t0 t0",
        ),
        (
            "int a, a; extern int a; struct a; struct a { int a; } b = { .a = 1 };",
            "a0! a0? a0? a1? a1! a2! b3! a2",
        ),
        ("void f(a) int a; { __label__ a; goto a; a: &&a; }", "f0! a1? a1! a2? a2 a2! a2"),
        (
            "void g(void *); enum { N = 4 }; void f(int n; int n) { int v [[gnu::cleanup(g), gnu::aligned(N)]]; }",
            "g0? N1! f2! n3? n3! v4! g0 N1",
        ),
        (
            "struct s { int n, a[] __attribute__((counted_by(n))); }; struct t { int m; }; struct t { int m; };",
            "s0! n1! a2! n1 t3! m4! t3? m4?",
        ),
        ("#ifndef G\n#define G\n#endif\nint a;", "G0 G0! a1!"),
        (
            "#define M n\n#ifdef M\nvoid f(int n) { M; { int n; M; } }\n#endif\n#undef M",
            "M0! n1 n2 M0 f3! n1! M0 n2! M0 M0",
        ),
    ];
    for (source, expected) in cases {
        let unit = index(source);
        assert!(!unit.has_errors(), "{:?}", unit.diagnostics());
        let word = |it: rucc::ast::Reference<'_>| {
            format!(
                "{}{}{}",
                text(it.range().text()),
                it.entity(),
                ["!", "?", ""][it.role() as usize]
            )
        };
        assert_eq!(Vec::from_iter(unit.references().unwrap().all().map(word)).join(" "), expected);
    }
}

#[test]
fn a_range_has_whole_macro_calls_in_the_real_file() {
    let macros = "#define ADD(a, b) a + b\n#define SAME(a) a\n#define ONE() 1\n#define NAME SAME\n#line 90 \"other.y\"\n";
    let cases = [
        ("x * 100L", "x * 100L"),
        ("x * ONE( )", "x * ONE( )"),
        ("ADD(x, x)", "ADD(x, x)"),
        ("SAME(x) - SAME( x )", "SAME(x) - SAME( x )"),
        ("SAME(x - 2)", "x - 2"),
        ("SAME(ADD(x, ONE()))", "ADD(x, ONE())"),
        ("2 - NAME(x)", "2 - NAME(x)"),
    ];
    for (expression, expected) in cases {
        let unit = index(&format!("{macros}int f(int x) {{ return {expression}; }}"));
        let operation = nodes(&unit).find(
            |&it| matches!(it, Node::Expr(it) if matches!(unit[it].kind(), ExprKind::Binary(..))),
        );
        let range = unit.references().unwrap().range(operation.unwrap()).unwrap();
        assert_eq!((text(range.path()), text(range.text())), ("a.c".into(), expected.into()));
    }
}

#[test]
fn a_node_has_the_comments_beside_it() {
    let unit =
        index("/* far */\n\n// one\n// two\nint a; // after a\nint b = 1'0; /* after b */\n");
    let comments = |it| {
        Vec::from_iter(unit.references().unwrap().comments(it).iter().map(|it| text(it.text())))
    };
    assert_eq!(comments(unit.declarations()[0]), ["// one", "// two", "// after a"]);
    assert_eq!(comments(unit.declarations()[1]), ["/* after b */"]);
}

#[test]
fn broken_code_keeps_its_tree() {
    let cases = [
        "int g(int), a; void f(void) { if (a) { g(a); return;",
        "int g(int), a; void f(void) { if (a + lost) lost = g(a); return; }",
        "int g(int), a; void f(void) { int b = a * g(a + lost); return; }",
        "int g(int), a;\n#include \"lost.h\"\nvoid f(void) { lost_t b; a = g(a); return; }",
    ];
    for source in cases {
        let unit = index(source);
        let name = |node| match node {
            Node::Expr(it) if let ExprKind::Name(decl) = unit[it].kind() => {
                Some(unit.name(decl).into_owned())
            }
            Node::Stmt(it) if let StmtKind::Return(_) = unit[it].kind() => Some("return".into()),
            _ => None,
        };
        assert_eq!(
            Vec::from_iter(nodes(&unit).filter_map(name)),
            ["a", "g", "a", "return"],
            "{source}"
        );
        assert_eq!(unit.diagnostics().len(), 1, "{source}");
    }
}
