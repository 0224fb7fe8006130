//! What the builder takes from its environment, and its errors.

use rucc_bindings::Builder;

use crate::tools::Tools;

const PROBE: &str = "
#define WIDTH (int)sizeof(long)
enum one { ONE };
#define ENUM (int)sizeof(enum one)
#ifdef __clang__
#define CLANG 1
#endif
#define GIVEN N
";

#[test]
fn variables_are_read_as_the_cc_crate_reads_them() {
    const LINUX: &str = "TARGET=x86_64-unknown-linux-gnu";
    let cases: &[(&[&str], &str)] = &[
        (&[LINUX], "WIDTH=8 ENUM=4"),
        (&["TARGET=x86_64-pc-windows-msvc"], "WIDTH=4 ENUM=4 CLANG=1"),
        (&["TARGET=thumbv7em-none-eabihf"], "WIDTH=4 ENUM=1"),
        (&["TARGET=thumbv7em-none-eabihf", "CC=clang-22"], "WIDTH=4 ENUM=4 CLANG=1"),
        (&["TARGET=i686-unknown-linux-gnu", "CC=x86_64-linux-gnu-gcc"], "WIDTH=4 ENUM=4"),
        (&[LINUX, "CC=ccache clang-22 -DN=3"], "WIDTH=8 ENUM=4 CLANG=1 GIVEN=3"),
        (
            &[LINUX, "CC=clang-22", "CC_x86_64_unknown_linux_gnu=x86_64-linux-gnu-gcc"],
            "WIDTH=8 ENUM=4",
        ),
        (&[LINUX, "HOST=x86_64-unknown-linux-gnu", "TARGET_CC=clang-22"], "WIDTH=8 ENUM=4"),
        (&[LINUX, "HOST=aarch64-apple-darwin", "TARGET_CC=clang-22"], "WIDTH=8 ENUM=4 CLANG=1"),
        (
            &[LINUX, "CFLAGS=-fshort-enums -DN=1", "CFLAGS_x86_64-unknown-linux-gnu=-UN -DN=2"],
            "WIDTH=8 ENUM=1 GIVEN=2",
        ),
        (&[LINUX, "CC_SHELL_ESCAPED_FLAGS=1", "CFLAGS='-DN=2 + 3'"], "WIDTH=8 ENUM=4 GIVEN=5"),
    ];
    let tools = Tools::new();
    for (variables, expected) in cases {
        let set = |builder: Builder, it: &&str| {
            let (name, value) = it.split_once('=').unwrap();
            builder.variable(name, value)
        };
        let builder = variables.iter().fold(tools.builder(PROBE).allow("[WEGC]*"), set);
        let rust = builder.generate().unwrap().to_string();
        let constants = rust.lines().filter_map(|line| line.strip_prefix("pub const "));
        let found: Vec<_> =
            constants.map(|it| it.replace(": ::core::ffi::c_int = ", "=")).collect();
        assert_eq!(found.join(" ").replace(';', ""), *expected, "{variables:?}");
    }
}

#[test]
fn errors_name_their_cause() {
    type Change = fn(Builder) -> Builder;
    let cases: &[(&str, Change, &str)] = &[
        (
            "int a;\nsize_t b;\n",
            |it| it,
            "a.h:2:1: error: 'size_t' is not a type\n    2 | size_t b;",
        ),
        ("#include <absent.h>\n", |it| it, "1 | #include <absent.h>"),
        ("", |it| it.header("absent.h"), "cannot read 'absent.h'"),
        ("", |it| it.allow("[a"), "'[a' is no pattern"),
        ("int ab;", |it| it.allow("a.*"), "no declaration is allowed"),
        ("", |it| it.variable("TARGET", "vax"), "vax"),
        ("", |it| it.variable("CC", "tcc"), "'tcc' is neither a gcc nor a clang"),
        ("", |it| it.variable("CC", "avr-gcc"), "'avr-gcc' does not compile for"),
        ("", |it| it.variable("CFLAGS", "-I a b"), "'b' is among the flags"),
    ];
    let tools = Tools::new();
    for (header, change, expected) in cases {
        let error = change(tools.builder(header)).generate().unwrap_err();
        assert!(format!("{error:?}").contains(expected), "{error}");
    }
}

#[test]
fn files_are_picked_watched_and_spared() {
    let tools = Tools::new();
    tools.write("b.h", "struct needed { int a; }; struct unneeded { int a; }; int other(void);");
    tools.write("c.h", "int last(struct needed);");
    let builder =
        tools.builder("#include \"b.h\"\nint first(void);").header(tools.folder().join("c.h"));
    let bindings =
        builder.flags(["-nostdinc"]).allow_file("[ac].h").opaque_file("b.h").generate().unwrap();
    let rust = bindings.to_string();
    let found = ["fn first", "fn last", "struct needed", "unneeded", "other", "pub a:"];
    assert_eq!(found.map(|it| rust.contains(it)), [true, true, true, false, false, false]);
    assert_eq!(bindings.files(), ["c.h", "a.h", "b.h"].map(|name| tools.folder().join(name)));
    assert!(bindings.write("b.h").unwrap_err().to_string().contains("is an input"));
}
