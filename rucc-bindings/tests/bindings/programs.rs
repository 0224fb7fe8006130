//! Programs that use the bindings of the headers in `tests/inputs`.

use rucc_bindings::{Builder, EnumStyle};

use crate::tools::Tools;

const HEADER: &str = include_str!("../inputs/library.h");
const LIBRARY: &str = include_str!("../inputs/library.c");

fn run(choose: fn(Builder) -> Builder, program: &str) {
    let tools = Tools::new();
    let bindings = choose(tools.builder(HEADER)).generate().unwrap();
    bindings.write("c.rs").unwrap();
    bindings.write_wrappers("wrappers.c").unwrap();
    assert_eq!(tools.output(program, &format!("#include \"wrappers.c\"\n{LIBRARY}")), "");
}

#[test]
fn the_usual_bindings_have_bindgens_names() {
    run(|builder| builder, include_str!("../inputs/usual.rs"));
}

#[test]
fn each_choice_is_followed() {
    let choose = |builder: Builder| {
        let builder = builder.enums("*", EnumStyle::Newtype).enums("color", EnumStyle::Rust);
        let builder = builder.enums("level_t", EnumStyle::Constants).bare_enumerators();
        let builder = builder.derive("*", "Default").derive("*", "PartialEq").derive("*", "Eq");
        builder.opaque("flags").block("point").block("LIMIT").c_strings().wrap_functions()
    };
    run(choose, include_str!("../inputs/chosen.rs"));
}

#[test]
fn a_derive_brings_those_that_it_needs() {
    let tools = Tools::new();
    let header = "struct inner { int a; }; struct outer { struct inner parts[2]; };";
    tools.builder(header).derive("outer", "Ord").generate().unwrap().write("c.rs").unwrap();
    tools.rustc(
        "mod c; pub fn most(a: c::outer, b: c::outer) -> bool { a.max(b) == a }",
        "--edition=2024 --emit=metadata -Aprivate_interfaces",
    );
}

#[test]
fn bindings_compile_in_each_edition_and_place() {
    let tools = Tools::new();
    tools.builder(HEADER).generate().unwrap().write("c.rs").unwrap();
    for (edition, rust) in [(2021, "pub mod c;"), (2024, "include!(\"c.rs\");"), (2024, "mod c;")] {
        tools.rustc(rust, &format!("--edition={edition} --emit=metadata"));
    }
}

#[test]
fn comments_never_become_doctests() {
    let tools = Tools::new();
    let header = "/** Text.\n\n        indented();\n\n```\nfenced();\n```\n~~~\ntilde();\n~~~\n\
        > ```\n> quoted();\n> ```\n- a\n\n      listed(); \r bare */\nint f(void);";
    let bindings = tools.builder(header).generate().unwrap();
    assert!(bindings.to_string().contains("fenced();"));
    bindings.write("c.rs").unwrap();
    assert!(tools.run(vec![], "rustdoc --edition=2024 --test c.rs").contains("running 0 tests"));
}
