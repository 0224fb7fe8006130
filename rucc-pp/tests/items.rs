//! What a tool learns of definitions and includes while it iterates.

use rucc_lex::{Dialect, Token};
use rucc_pp::{Cache, Item, MemoryFiles, Options, Preprocessor, Target};

fn open(text: &str) -> Preprocessor {
    let files = MemoryFiles::default()
        .with("guarded.h", "#ifndef G\n#define G\n#endif\n")
        .with("once.h", "#pragma once\n");
    let options =
        Options::new(Target::from_triple("x86_64-linux-gnu").unwrap(), Dialect::default());
    Preprocessor::from_text("main.c", text, options, &Cache::new(files)).unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

fn spell(unit: &Preprocessor, tokens: &[Token]) -> String {
    tokens.iter().map(|token| text(unit.spelling(token.symbol))).collect()
}

#[test]
fn a_macro_is_what_it_was_at_the_last_item() {
    let mut unit = open(
        "#define F(a) 1\nF\n#pragma push_macro(\"F\")\n#undef F\nF\n#define F(b, ...) 2\nF\n\
         #pragma pop_macro(\"F\")\nF\n#undef F\n",
    );
    let mut seen = Vec::new();
    while let Some(token) = unit.next_token() {
        let (parameters, body) =
            (unit.parameters(token.symbol), unit.replacement_list(token.symbol));
        let parameters: Vec<_> = parameters.iter().map(|&name| text(unit.spelling(name))).collect();
        let is_listed = unit.macros().iter().any(|it| it.name == token.symbol);
        seen.push(format!("{} {} {is_listed}", parameters.join(","), spell(&unit, &body)));
    }
    assert_eq!(seen, ["a 1 true", "  false", "b,__VA_ARGS__ 2 true", "a 1 true"]);
}

#[test]
fn a_definition_has_its_parameters_and_its_body() {
    let mut unit = open("#define A 1 + 2\n#define B() x\n#define C(p, q) p ## q\n");
    let items: Vec<_> = unit.by_ref().collect();
    let definitions = items.iter().filter_map(|item| match item {
        Item::Define { location, parameters, body, .. }
            if unit.sources().place(*location).file == b"main.c" =>
        {
            Some((parameters.as_ref().map(Vec::len), spell(&unit, body)))
        }
        _ => None,
    });
    let expected = [(None, "1+2"), (Some(0), "x"), (Some(2), "p##q")];
    assert_eq!(definitions.collect::<Vec<_>>(), expected.map(|(count, body)| (count, body.into())));
}

#[test]
fn a_header_that_is_turned_away_is_an_item_and_an_edge() {
    let mut unit = open(&"#include \"guarded.h\"\n#include \"once.h\"\n".repeat(2));
    let skipped = unit.by_ref().filter_map(|item| match item {
        Item::SkippedFile { path, .. } => Some(text(&path)),
        _ => None,
    });
    assert_eq!(skipped.collect::<Vec<_>>(), ["guarded.h", "once.h"]);
    let edges = unit.include_edges().map(|edge| {
        let line = unit.sources().place(edge.location()).line;
        format!("{line} {} {}", text(edge.path()), edge.is_read())
    });
    assert_eq!(
        edges.collect::<Vec<_>>(),
        ["1 guarded.h true", "2 once.h true", "3 guarded.h false", "4 once.h false"]
    );
}
