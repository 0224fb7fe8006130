//! What gcc's object files do not show: symbols, addends, reasons, and the size of long runs.

use rucc_ast::TranslationUnit;
use rucc_lower::{Image, StaticData};

fn parse(text: &str) -> TranslationUnit {
    let unit = rucc::Session::default()
        .with_buffer("a.c", text)
        .parse(["--target=x86_64-linux-gnu", "-w"], "a.c")
        .unwrap();
    assert!(!unit.has_errors(), "{:?}", unit.diagnostics());
    unit
}

/// Each object's symbol, and then each of its relocations or the reason why it has no image.
fn outline(text: &str) -> Vec<String> {
    let unit = parse(text);
    let data = StaticData::of(&unit, |_| true);
    let symbol = |base| String::from_utf8(data.symbol(base)).unwrap();
    let line = |object: &rucc_lower::Object| {
        let relocation = |it: rucc_lower::Relocation| {
            let minus =
                it.subtracted().map(|it| format!("-{}", symbol(rucc_ast::AddressBase::Decl(it))));
            format!(
                " {}:{}={}{}{:+}",
                it.offset(),
                it.size(),
                symbol(it.target().base()),
                minus.unwrap_or_default(),
                it.target().offset()
            )
        };
        symbol(object.base())
            + &object.image().map_or_else(
                |it| format!(": {}", it.message),
                |it| it.relocations().map(relocation).collect(),
            )
    };
    data.objects().iter().map(line).collect()
}

#[test]
fn relocations_name_their_targets() {
    let cases: [(&str, &[&str]); _] = [
        ("extern int a[9] asm(\"b\"); int *p[3] = { [1 ... 2] = a - 1 };", &["p 8:8=b-4 16:8=b-4"]),
        (
            "char **p = (char *[]){ \"ab\" + 1 }, *q = \"\";",
            &[
                "p 0:8=p.literal.1+0",
                "p.literal.1 0:8=p.string.1+1",
                "p.string.1",
                "q 0:8=q.string.1+0",
                "q.string.1",
            ],
        ),
        (
            "void f(void) { static int n; { static int *p = &n, n; } static const char *s = __func__; }",
            &["f.n", "f.p 0:8=f.n+0", "f.n.2", "f.s 0:8=f.__func__+0", "f.__func__"],
        ),
        (
            "void f(void) { static short t[] = { &&b - &&a + 4 }; static void *p = &&a; a: b:; }",
            &["f.t 0:2=f.b-f.a+4", "f.p 0:8=f.a+0"],
        ),
        (
            "extern int a; int b; extern int c __attribute__((alias(\"b\"))); register long d asm(\"r12\"); int b;",
            &["b"],
        ),
        (
            "static int w __attribute__((weakref(\"other\"))); void *p[] = { &w, __builtin_abs };",
            &["p 0:8=other+0 8:8=abs+0"],
        ),
        ("double e = __builtin_erf(1);", &["e: rucc has no value for this"]),
    ];
    for (text, expected) in cases {
        assert_eq!(outline(text), expected, "{text}");
    }
}

#[test]
fn a_terabyte_of_one_value_is_kept_once() {
    let unit =
        parse("short t[1 << 20][1 << 20] = { [1 ... 999999] = { [2 ... 999999] = 0x102 } };");
    let image = Image::of(&unit, unit.declarations()[0]).unwrap();
    assert_eq!((image.size(), image.relocations().count()), (1 << 41, 0));
    assert_eq!(image.bytes(999_999 << 21..(999_999 << 21) + 7), [0, 0, 0, 0, 2, 1, 2]);
}

#[test]
fn copies_that_double_are_refused() {
    let line = |it| {
        format!("const struct s{it} {{ struct s{0} a, b; }} v{it} = {{ v{0}, v{0} }};", it - 1)
    };
    let unit = parse(&format!(
        "const struct s0 {{ char c; }} v0 = {{ 1 }}; {}",
        String::from_iter((1..50).map(line))
    ));
    let reason = Image::of(&unit, *unit.declarations().last().unwrap()).unwrap_err();
    assert!(reason.message.contains("copies"), "{reason}");
}
