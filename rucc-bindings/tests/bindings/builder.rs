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
#ifdef __OPTIMIZE__
#define EAGER 1
#endif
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
        (&[LINUX, "CPPFLAGS=-DN=7"], "WIDTH=8 ENUM=4 GIVEN=7"),
        (&[LINUX, "OPT_LEVEL=2"], "WIDTH=8 ENUM=4 EAGER=1"),
        (&[LINUX, "CC=go clang-22", "CC_KNOWN_WRAPPER_CUSTOM=go"], "WIDTH=8 ENUM=4 CLANG=1"),
        // No compiler is installed.
        (&[LINUX, "PATH=/nowhere", "OPT_LEVEL=2"], "WIDTH=8 ENUM=4 EAGER=1"),
        (&["TARGET=thumbv7em-none-eabihf", "PATH=/nowhere"], "WIDTH=4 ENUM=1"),
        (
            &["TARGET=aarch64-apple-darwin", "PATH=/nowhere", "CFLAGS=-DN=1"],
            "WIDTH=8 ENUM=4 CLANG=1 GIVEN=1",
        ),
        (&["TARGET=wasm32-unknown-unknown", "PATH=/nowhere"], "WIDTH=4 ENUM=4 CLANG=1"),
        (&["TARGET=aarch64-linux-android", "PATH=/nowhere"], "WIDTH=8 ENUM=4 CLANG=1"),
        (&["TARGET=x86_64-pc-windows-gnu", "PATH=/nowhere"], "WIDTH=4 ENUM=4"),
        (&["TARGET=riscv32imac-unknown-none-elf", "PATH=/nowhere"], "WIDTH=4 ENUM=4"),
    ];
    let tools = Tools::new();
    for (variables, expected) in cases {
        let set = |builder: Builder, it: &&str| {
            let (name, value) = it.split_once('=').unwrap();
            builder.variable(name, value)
        };
        let builder = variables.iter().fold(tools.builder(PROBE).allow("[WEGC]*"), set);
        let rust =
            builder.generate().unwrap_or_else(|it| panic!("{variables:?}: {it}")).to_string();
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
        (
            "",
            |it| it.variable("CC", "avr-gcc").variable("CRATE_CC_NO_DEFAULTS", "1"),
            "'avr-gcc' does not compile for",
        ),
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

#[test]
fn a_build_gives_its_flags() {
    let (tools, mut build) = (Tools::new(), cc::Build::new());
    build.define("N", "6").flag("-fshort-enums").opt_level(1);
    let rust = tools.builder(PROBE).cc(&build).generate().unwrap().to_string();
    for (name, value) in [("GIVEN", 6), ("ENUM", 1), ("EAGER", 1)] {
        assert!(rust.contains(&format!("{name}: ::core::ffi::c_int = {value};")), "{name}");
    }
}

#[test]
#[ignore = "the next test runs it, to read what it prints"]
fn build_script() {
    let (tools, beside) = (Tools::new(), Tools::new());
    beside.write("kept.h", "struct s { int a; }; enum e { A, B }; int f(struct s);");
    let builder = tools.builder("").header(beside.folder().join("kept.h"));
    let builder = builder.allow("A").allow("B").allow("f").allow("g").block("h").opaque("s");
    let builder =
        builder.opaque("t").derive("u", "Hash").enums("v", rucc_bindings::EnumStyle::Rust);
    builder.variable("OUT_DIR", tools.folder()).generate().unwrap();
}

#[test]
fn cargo_hears_of_idle_patterns_and_not_of_written_headers() {
    let mut script = std::process::Command::new(std::env::current_exe().unwrap());
    let output = script.args(["build_script", "--ignored", "--nocapture"]).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    let warnings =
        said.lines().filter_map(|it| it.strip_prefix("cargo:warning=")?.split(' ').next());
    let expected = r#"allow("g") block("h") opaque("t") derive("u") enums("v")"#;
    assert_eq!(warnings.collect::<Vec<_>>().join(" "), expected);
    assert!(said.contains("kept.h\n") && !said.contains("a.h\n"), "{said}");
}
