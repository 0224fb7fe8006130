//! Programs that were written against bindgen's output. Each is compiled in the first and the last edition, linked to the
//! C, and run.
//!
//! `cargo test --manifest-path rucc-bindgen/oracle/Cargo.toml` runs this same file on bindgen itself.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;

use rucc_bindgen::callbacks::{
    DeriveInfo, EnumVariantCustomBehavior, EnumVariantValue, FieldInfo, IntKind, ItemInfo,
    MacroParsingBehavior, ParseCallbacks, Token,
};
use rucc_bindgen::{Builder, CodegenConfig, MacroTypeVariation};

fn input(name: &str) -> String {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let inputs = package.ancestors().map(|it| it.join("tests/inputs")).find(|it| it.is_dir());
    inputs.unwrap().join(name).to_str().unwrap().to_owned()
}

fn builder() -> Builder {
    rucc_bindgen::builder().header(input("library.h"))
}

fn run(name: &str, choose: impl FnOnce(Builder, &Path) -> Builder) {
    let folder = tempfile::tempdir().unwrap();
    let (folder, program) =
        (folder.path(), fs::read_to_string(input(&format!("{name}.rs"))).unwrap());
    let execute = |command: &mut Command| {
        let output = command.current_dir(folder).output().unwrap();
        assert!(
            output.status.success(),
            "{command:?}\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
    };
    fs::write(folder.join("wrappers.c"), "#include \"library.h\"").unwrap();
    choose(builder(), folder).generate().unwrap().write_to_file(folder.join("c.rs")).unwrap();
    let source = fs::read_to_string(input("library.c"))
        .unwrap()
        .replace("#include \"library.h\"", "#include \"wrappers.c\"");
    fs::write(folder.join("library.c"), source).unwrap();
    execute(Command::new("cc").args(["-c", "library.c", "-I", &input("")]));
    fs::write(
        folder.join("main.rs"),
        format!("include!(\"c.rs\");\n{program}fn main() {{ unsafe {{ run() }} }}"),
    )
    .unwrap();
    let rustc = ["-Awarnings", "main.rs", "-Clink-arg=library.o"];
    // bindgen's own strings need a later one.
    if env!("CARGO_PKG_NAME") == "rucc-bindgen" {
        execute(Command::new("rustc").args(rustc).args(["--edition=2015", "--emit=metadata"]));
    }
    execute(Command::new("rustc").args(rustc).args(["--edition=2024", "-o", "main.exe"]));
    execute(&mut Command::new(folder.join("main.exe")));
}

#[test]
fn the_usual_options() {
    run("usual", |builder, _| {
        builder.clang_args(["", "-D", "NAMESAKES", "-fparse-all-comments", "-Weverything"])
    });
}

#[test]
fn styles_of_enums_and_aliases() {
    run("enums", |builder, _| {
        builder
            .rustified_enum("color")
            .bitfield_enum("state")
            .constified_enum_module("LOO.*")
            .new_type_alias_deref("handle")
    });
}

#[test]
fn derives_padding_and_unions() {
    run("derives", |builder, _| {
        let builder = builder
            .derive_default(true)
            .derive_hash(true)
            .derive_ord(true)
            .derive_eq(true)
            .impl_debug(true);
        builder
            .no_copy("seg.*")
            .explicit_padding(true)
            .manually_drop_union("either")
            .blocklist_type("flags|max_align_t")
            .blocklist_function("lib_(fill|wide)")
    });
}

#[test]
fn lists_by_kind_and_wrappers() {
    run("lists", |builder, folder| {
        let builder = builder
            .allowlist_function("lib_(sum|first|twice)")
            .allowlist_type("segment|flags")
            .allowlist_var("FIVE|NAME|CAST|LOOSE");
        let builder = builder
            .blocklist_type("point")
            .opaque_type("handle|flags")
            .raw_line("const RAW: u8 = 1;");
        let builder = builder
            .default_macro_constant_type(MacroTypeVariation::Signed)
            .fit_macro_constants(true);
        let builder = builder
            .clang_macro_fallback()
            .clang_macro_fallback_build_dir(folder)
            .generate_cstr(true);
        builder
            .array_pointers_in_arguments(true)
            .wrap_static_fns(true)
            .wrap_static_fns_path(folder.join("wrappers"))
    });
}

#[derive(Debug, Default)]
struct Callbacks {
    heard: Rc<RefCell<Vec<String>>>,
}

impl ParseCallbacks for Callbacks {
    fn will_parse_macro(&self, name: &str) -> MacroParsingBehavior {
        if name == "WIDE" { MacroParsingBehavior::Ignore } else { MacroParsingBehavior::Default }
    }

    fn modify_macro(&self, name: &str, tokens: &mut Vec<Token>) {
        if name == "FIVE" {
            tokens[1].raw = b"6"[..].into();
        }
    }

    fn int_macro(&self, name: &str, _: i64) -> Option<IntKind> {
        (name == "FIVE").then_some(IntKind::U16)
    }

    fn str_macro(&self, name: &str, value: &[u8]) {
        self.heard.borrow_mut().push(format!("{name} {}", value.escape_ascii()));
    }

    fn func_macro(&self, name: &str, tokens: &[&[u8]]) {
        self.heard.borrow_mut().push(format!("{name} {}", tokens.concat().escape_ascii()));
    }

    fn generated_name_override(&self, item: ItemInfo<'_>) -> Option<String> {
        item.name.strip_prefix("lib_").map(|it| it.replace("next", "add_one"))
    }

    fn item_name(&self, item: ItemInfo<'_>) -> Option<String> {
        (item.name == "point").then(|| "Point".into())
    }

    fn field_name(&self, field: FieldInfo<'_>) -> Option<String> {
        (field.field_name == "x").then(|| "across".into())
    }

    fn enum_variant_name(
        &self,
        owner: Option<&str>,
        name: &str,
        _: EnumVariantValue,
    ) -> Option<String> {
        (owner == Some("enum color")).then(|| name.to_lowercase())
    }

    fn enum_variant_behavior(
        &self,
        _: Option<&str>,
        name: &str,
        _: EnumVariantValue,
    ) -> Option<EnumVariantCustomBehavior> {
        (name == "CON").then_some(EnumVariantCustomBehavior::Constify)
    }

    fn add_derives(&self, info: &DeriveInfo<'_>) -> Vec<String> {
        Vec::from_iter((info.name == "Point").then(|| "PartialEq".into()))
    }

    fn process_comment(&self, comment: &str) -> Option<String> {
        self.heard.borrow_mut().push(comment.trim().into());
        None
    }
}

#[test]
fn callbacks_rename_retype_and_hear() {
    let callbacks = Callbacks::default();
    let heard = callbacks.heard.clone();
    run("callbacks", |builder, _| builder.parse_callbacks(Box::new(callbacks)));
    for expected in ["NAME library", "SQUARE(x) ((x)*(x))", "A colour."] {
        assert!(heard.borrow().iter().any(|it| it == expected), "{expected} is not in {heard:?}");
    }
}

#[test]
fn options_show_in_the_text() {
    type Choice = fn(Builder) -> Builder;
    fn more(builder: Builder, text: &str) -> Builder {
        builder.header_contents("more.h", text)
    }
    // What the text has without its white space, and what it lacks.
    let cases: &[(Choice, &str, &str)] = &[
        (|it| it.use_core(), "pubx:::core::ffi::c_int", "::std"),
        (|it| it.ctypes_prefix("libc"), "pubx:libc::c_int", "os::raw"),
        (|it| it.size_t_is_usize(false), "pubpure_:size_t", "pubpure_:usize"),
        (|it| it.rust_target("1.70".parse().unwrap()), "extern\"C\"{", "unsafeextern\"C\"{"),
        (|it| it.with_codegen_config(CodegenConfig::FUNCTIONS), "pubfnlib_sum", "pubstructpoint"),
        (
            |it| it.allowlist_type("segment").allowlist_recursively(false),
            "pubstructsegment",
            "point{",
        ),
        (|it| it.allowlist_file(".*/library\\.h"), "pubconstFIVE", "INT8_MAX"),
        (|it| it.disable_nested_struct_naming(), "pubinner:inner,", "outer_inner"),
        (|it| it.prepend_enum_name(false), "pubconstRED:color", "color_RED"),
        (|it| it.c_naming(true), "pubtypepoint_t=struct_point", "pubstructpoint"),
        (|it| it.anon_fields_prefix("part"), "pubpart1:", "__bindgen_anon"),
        (|it| it.generate_comments(false), "pubtypecolor=", "Acolour"),
        (|it| it.layout_tests(false), "pubstructpoint", "offset_of"),
        (|it| it.newtype_global_enum("color"), "pubconstcolor_RED:color=color(0)", "BitOr"),
        (|it| it.default_visibility("crate".parse().unwrap()), "pub(crate)x:", "pubx:"),
        (
            |it| it.override_abi("C-unwind".parse().unwrap(), ".*"),
            "\"C-unwind\"{pubfnlib_sum",
            "\"C\"{pubfn",
        ),
        (|it| it.merge_extern_blocks(true), "->handle;pubfnlib_after", "->handle;}"),
        (|it| it.dynamic_library_name("Lib"), "pubunsafefnlib_sum(&self,", "pubfnlib_sum"),
        (|it| more(it, "#define N ((1 << 31 | 1) & ~1)"), "constN:u32=2147483648;", "constN:i32"),
        (
            |it| more(it, "int match(void), type(void);").allowlist_function("match_|type"),
            "fnmatch_",
            "fntype_",
        ),
        (
            |it| more(it, "typedef void (*die)(int) __attribute__((noreturn));"),
            "c_int)->!",
            "pubfndie",
        ),
        (
            |it| it.allowlist_type("outer").allowlist_recursively(false),
            "pubunionouter__bindgen_ty_1",
            "point{",
        ),
        (|it| it.derive_copy(false), "pubstructnumber", "pubunionnumber"),
        (
            |it| {
                more(it, "enum e { Z, CON = 5, REAL = 5 };")
                    .rustified_enum("e")
                    .parse_callbacks(Box::new(Callbacks::default()))
            },
            "REAL=5,}",
            "e_CON",
        ),
        (|it| more(it, "int more(void);"), "pubfnmore()", "pubfnless"),
        (
            |it| {
                it.clang_arg("--target=avr")
                    .clang_arg("-ffreestanding")
                    .allowlist_var("CAST")
                    .clang_macro_fallback()
            },
            "CAST:u32=4;",
            "CAST:u32=8;",
        ),
    ];
    for (number, (choose, present, absent)) in cases.iter().enumerate() {
        let text: String =
            choose(builder()).generate().unwrap().to_string().split_whitespace().collect();
        assert!(
            text.contains(present) && !text.contains(absent),
            "case {number}: {present}, and not {absent}, in\n{text}"
        );
    }
}
