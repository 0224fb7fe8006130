//! The macros of a unit that has ended, and texts expanded after it.

use rucc_lex::Dialect;
use rucc_pp::{Cache, ExpandedText, MacroEdit, Options, Preprocessor};
use rucc_target::Target;

const UNIT: &str = r#"
#define TWICE(x) x + x
#define FOUR TWICE(2)
#define HERE __LINE__
#define OLD _Pragma("GCC warning \"old\"") 7
#define GONE _Pragma("GCC error \"gone\"") 8
#define OPEN TWICE(
__COUNTER__
"#;

fn unit() -> Preprocessor {
    let target = Target::from_triple("x86_64-linux-gnu").unwrap();
    let mut options = Options::new(target, Dialect::default());
    options.macros.push(MacroEdit::Define("GIVEN=1".into()));
    _ = options.flags.apply("-pthread", &mut options.target);
    Preprocessor::from_text("main.c", UNIT, options, &Cache::default()).unwrap()
}

fn spelled(unit: &Preprocessor, expansion: &ExpandedText) -> String {
    let spellings: Vec<_> =
        expansion.tokens.iter().map(|token| unit.spelling(token.symbol)).collect();
    String::from_utf8(spellings.join(&b' ')).unwrap()
}

#[test]
fn texts_expand_in_isolation() {
    let mut unit = unit();
    for (text, tokens, depends_on_place, diagnostics) in [
        ("FOUR\nTWICE(GIVEN)", "2 + 2 1 + 1", false, 0),
        ("__COUNTER__", "1", true, 0),
        ("OPEN", "TWICE", false, 1),
        ("__COUNTER__", "1", true, 0),
        ("OLD", "7", false, 0),
        ("GONE", "8", false, 1),
        ("#undef FOUR", "# undef 2 + 2", false, 0),
    ] {
        let expansion = unit.expand(text.as_bytes());
        assert_eq!(spelled(&unit, &expansion), tokens, "{text}");
        assert_eq!(expansion.depends_on_place, depends_on_place, "{text}");
        assert_eq!(expansion.diagnostics.len(), diagnostics, "{text}");
    }
    assert!(unit.diagnostics().is_empty());
}

#[test]
fn the_users_macros_are_listed_in_order() {
    let mut unit = unit();
    unit.scan_directives();
    let mut listed = Vec::new();
    for found in unit.macros().into_iter().filter(|found| !found.is_predefined) {
        let moves = unit.expand_name(found.name).depends_on_place;
        let name = str::from_utf8(unit.spelling(found.name)).unwrap();
        let line = unit.sources().place(found.location).line;
        listed.push(format!("{name} {line} {} {moves}", found.is_function_like));
    }
    let expected =
        ["GIVEN 0 false false", "TWICE 2 true false", "FOUR 3 false false", "HERE 4 false true"];
    assert_eq!(listed[..4], expected);
    assert_eq!(listed.len(), 7);
}

#[test]
fn a_unit_that_has_been_read_from_is_not_printed() {
    let mut unit = unit();
    unit.next_token();
    let error = unit.print(&Default::default(), Vec::new()).unwrap_err();
    assert_eq!(error.kind(), std::io::ErrorKind::InvalidInput);
}
