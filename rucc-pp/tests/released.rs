//! A program written against the release 1.0.0-beta.1. It stands for those of users, so it is never
//! edited: if it stops compiling or passing, the library has broken its promise.

#![allow(deprecated, clippy::all, reason = "it cannot follow later advice")]

use std::io;
use std::path::Path;

use rucc_lex::{FileKind, Severity, Token};
use rucc_pp::{
    Cache, CompilerFlags, Definitions, Dialect, FileContent, FileSystem, FlagEffect, Folder, Item,
    MacroEdit, MakeRule, MemoryFiles, MissingHeaders, Options, Prelude, Preprocessor, PrintOptions,
    Target, check_predefines,
};

fn options() -> Options {
    Options::new(Target::from_triple("i686-linux-gnu").unwrap(), Dialect::default())
}

fn unit(text: &str, options: Options) -> Preprocessor {
    let files = MemoryFiles::default().with("inc/h.h", "#pragma once\n#define TWICE(x) x + x\n");
    Preprocessor::from_text("a.c", text, options, &Cache::new(files)).unwrap()
}

fn spelled(unit: &Preprocessor, tokens: &[Token]) -> String {
    let words = tokens.iter().map(|it| str::from_utf8(unit.spelling(it.symbol)).unwrap());
    words.collect::<Vec<_>>().join(" ")
}

fn printed(unit: &mut Preprocessor, definitions: Definitions) -> String {
    let (mut print, mut text) = (PrintOptions::default(), Vec::new());
    (print.line_markers, print.definitions) = (false, definitions);
    unit.print(&print, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn options_decide_the_text() {
    let (mut options, mut flags) = (options(), CompilerFlags::default());
    assert_eq!(flags.apply("-O2", &mut options.target), FlagEffect::Accepted);
    assert_eq!(flags.apply("-fopnemp", &mut options.target), FlagEffect::Unknown);
    options.flags = flags;
    options.macros = vec![MacroEdit::Define(b"N=3".into()), MacroEdit::Undefine(b"i386".into())];
    options.preludes.push(Prelude::Include("inc/h.h".into()));
    options.time = Some(0);
    let mut unit = unit("TWICE(N) i386 __OPTIMIZE__ __SIZEOF_LONG__ __DATE__", options);
    assert_eq!(printed(&mut unit, Definitions::None).trim(), "3 + 3 i386 1 4 \"Jan  1 1970\"");
    assert!(!unit.has_errors());

    let predefines = unit.definitions_text();
    assert!(check_predefines(&predefines, &unit.options().target).is_ok());
    assert!(check_predefines(&predefines, &Target::from_triple("avr").unwrap()).is_err());
}

#[test]
fn items_tell_what_happened() {
    let text = "#include \"inc/h.h\"\n#if 0\nno\n#endif\n#pragma pack(1)\nTWICE(y)\n#undef TWICE\n";
    let (mut unit, mut story, mut tokens) = (unit(text, options()), Vec::new(), Vec::new());
    while let Some(item) = unit.next() {
        match item {
            Item::Token(token) => tokens.push(token),
            Item::EnterFile { path, .. } => story.push(String::from_utf8(path.to_vec()).unwrap()),
            Item::LeaveFile => story.push("leave".into()),
            Item::Pragma { tokens, .. } => story.push(spelled(&unit, &tokens)),
            Item::Define { name, .. } if unit.spelling(name) == b"TWICE" => story.push("+".into()),
            Item::Undefine { .. } => story.push("-".into()),
            Item::Skipped(_) => story.push("skip".into()),
            _ => {}
        }
    }
    assert_eq!(story, ["inc/h.h", "+", "leave", "skip", "pack ( 1 )", "-"]);
    assert_eq!(spelled(&unit, &tokens), "y + y");

    let (sources, plus) = (unit.sources(), tokens[1].location);
    assert_eq!(sources.place(sources.spelling_location(plus)).file, b"inc/h.h");
    assert_eq!(sources.place(sources.use_location(plus)).line, 6);
    assert_eq!(unit.spelling(sources.expansions(plus).next().unwrap().name), b"TWICE");
}

#[test]
fn macros_can_be_asked_about_afterwards() {
    let mut unit = unit("#include \"inc/h.h\"\n#define SIX TWICE(3)\n", options());
    assert!(unit.next_token().is_none());
    let own: Vec<_> = unit.macros().into_iter().filter(|it| !it.is_predefined).collect();
    assert_eq!(Vec::from_iter(own.iter().map(|it| it.is_function_like)), [true, false]);
    let (body, value) = (unit.replacement_list(own[1].name), unit.expand_name(own[1].name));
    assert_eq!([spelled(&unit, &body), spelled(&unit, &value.tokens)], ["TWICE ( 3 )", "3 + 3"]);
    assert!(!value.depends_on_place && unit.expand(b"__LINE__").depends_on_place);
    assert_eq!(unit.expand(b"TWICE(1, 2)").diagnostics[0].severity, Severity::Error);
}

#[test]
fn inclusions_make_a_rule() {
    let mut options = options();
    options.search.angle.push(Folder::Headers("inc".into(), FileKind::User));
    options.missing_headers = MissingHeaders::Generated;
    let mut unit = unit("#include <h.h>\n#include <h.h>\n#include \"made.h\"\n", options);
    unit.scan_directives();
    let mut rule = MakeRule::default();
    rule.targets.push(MakeRule::quote(b"my a.o"));
    rule.prerequisites.push(b"a.c"[..].into());
    let listed = unit.inclusions().iter().filter(|it| it.is_dependency);
    rule.prerequisites.extend(listed.map(|it| it.path.clone()));
    assert_eq!(rule.to_bytes(), b"my\\ a.o: a.c inc/h.h made.h\n");
}

#[test]
fn faults_are_data() {
    let mut options = options();
    assert!(options.warnings.apply("-Wundef"));
    options.limits.macro_calls = 2;
    let mut unit = unit("#if X\n#endif\n#error\n#define A B B B\n#define B b\nA\n", options);
    printed(&mut unit, Definitions::All);
    let line = |location: Option<_>| unit.sources().place(location.unwrap()).line;
    let found =
        Vec::from_iter(unit.diagnostics().iter().map(|it| (it.severity, line(it.location))));
    assert_eq!(found, [(Severity::Warning, 1), (Severity::Error, 3), (Severity::Fatal, 6)]);
    assert!(unit.has_errors());
}

/// Each file holds its own name, without the extension.
struct Echo;

impl FileSystem for Echo {
    fn read(&self, path: &Path, _limit: usize) -> io::Result<FileContent> {
        Ok(FileContent::new(path.file_stem().ok_or(io::ErrorKind::NotFound)?.as_encoded_bytes()))
    }

    fn folder_identity(&self, _path: &Path) -> Option<u128> {
        None
    }
}

#[test]
fn files_can_come_from_anywhere() {
    let mut unit = Preprocessor::open("hello.c", options(), &Cache::new(Echo)).unwrap();
    assert_eq!(printed(&mut unit, Definitions::None), "hello\n");
    assert!(Preprocessor::open("a.c", options(), &Cache::new(MemoryFiles::default())).is_err());
}
