//! Symbols under gcc's flags. The letters are those of `nm` on the objects of gcc 12, with `D` for any data.

use rucc_lower::{Binding, Emission, Symbols, Visibility};

fn listed(flags: &str, text: &str) -> String {
    let flags = flags.split_whitespace().chain(["--target=x86_64-linux-gnu", "-w"]);
    let unit = rucc::Session::default().with_buffer("a.c", text).parse(flags, "a.c").unwrap();
    let symbols = match Symbols::of(&unit) {
        Ok(symbols) => symbols,
        Err(error) => return error.message,
    };
    let word = |it: &rucc_lower::Symbol| {
        let letter = match (it.emission(), it.binding()) {
            (Emission::External, Binding::Weak) => "w",
            (Emission::External, _) => "U",
            (Emission::Common, _) => "C",
            (_, Binding::Weak) => "W",
            (Emission::Data, Binding::Local) => "d",
            (Emission::Data, _) => "D",
            (_, Binding::Local) => "t",
            _ => "T",
        };
        format!(
            "{}:{letter}{}",
            String::from_utf8_lossy(it.name()),
            if it.visibility() == Visibility::Hidden { "-" } else { "" }
        )
    };
    let mut words = Vec::from_iter(symbols.all().iter().map(word));
    words.sort();
    words.join(" ")
}

#[test]
fn each_symbol_is_emitted_as_gcc_does() {
    let inline = "inline void a(void) {} extern inline void b(void) {} static inline void c(void) {} void m(void) { a(); b(); }";
    let cases = [
        ("", "int a, a, b = 1; extern int c;", "a:D b:D"),
        ("-fcommon", "int a, b = 0; static int c; int *d = &c;", "a:C b:D c:d d:D"),
        ("", inline, "a:U b:T m:T"),
        ("-fgnu89-inline", inline, "a:T b:U m:T"),
        ("", "static void a(void) {} void b(void) __attribute__((weak, alias(\"a\")));", "a:t b:W"),
        (
            "",
            "static void a(void) __attribute__((weakref(\"b\"))); void c(void) asm(\"d\"); void m(void) { a(); c(); }",
            "b:w d:U m:T",
        ),
        (
            "-fvisibility=hidden",
            "extern int a; int *b = &a;\n#pragma GCC visibility push(default)\nint c;",
            "a:U b:D- c:D",
        ),
        ("", "void m(char *p) { __builtin_memset(p, 0, __builtin_popcount(*p)); }", "m:T memset:U"),
        (
            "",
            "void b(void) __attribute__((alias(\"a\")));",
            "the unit does not define what this is an alias of",
        ),
        (
            "-fleading-underscore",
            "int a;",
            "rucc does not know the symbols that '-fleading-underscore' gives",
        ),
    ];
    for (flags, text, expected) in cases {
        assert_eq!(listed(flags, text), expected, "{flags} {text}");
    }
}
