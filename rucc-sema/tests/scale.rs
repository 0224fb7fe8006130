//! Deep, long and broken input. Values that gcc can confirm are tested in the workspace's `tests`.

use rucc_lex::{Dialect, Severity};
use rucc_pp::{Cache, Limits, Options, Preprocessor};
use rucc_sema::Unit;
use rucc_target::Target;

/// The value of each name or the reason why it has none, or else the unit's error.
type Listing = Result<Vec<Result<String, String>>, String>;

fn preprocessor(text: &str, limits: Limits) -> Preprocessor {
    let mut options =
        Options::new(Target::from_triple("x86_64-linux-gnu").unwrap(), Dialect::default());
    options.limits = limits;
    Preprocessor::from_text("unit.c", text, options, &Cache::default()).unwrap()
}

fn list(text: &str, limits: Limits) -> Listing {
    let mut preprocessor = preprocessor(text, limits);
    let mut unit = Unit::read(&mut preprocessor);
    let error = unit.diagnostics().iter().find(|it| it.severity > Severity::Warning).cloned();
    let definitions = error.map_or_else(|| unit.definitions(|_| true), Err).map_err(|error| {
        assert!(error.location.is_some());
        error.message
    })?;
    Ok(definitions
        .into_iter()
        .map(|it| it.value.map(|it| it.to_string()).map_err(|it| it.message))
        .collect())
}

fn last(listing: Listing) -> String {
    listing.unwrap().pop().unwrap().unwrap()
}

/// Each is a start, what opens a level, the middle, what closes a level, and an end. Where the unit
/// is accepted, its last name is 1.
const NESTINGS: [[&str; 5]; 12] = [
    ["#define A ", "(", "1", ")", ""],
    ["#define A ", "+ ", "1", "", ""],
    ["#define A ", "(int)", "1", "", ""],
    ["#define A ", "1 ? ", "1", " : 0", ""],
    ["#define A ", "0 || 1 && 1 | 1 ^ 0 & 1 == 1 < 1 << 1 + 1 * (", "1", ")", ""],
    ["#define A ", "__builtin_abs(", "1", ")", ""],
    ["enum { A = ", "sizeof(char[", "1", "])", " };"],
    ["char ", "(", "x", ")", "; enum { A = sizeof x };"],
    ["char ", "*", "x", "", "; enum { A = sizeof x / 8 };"],
    ["void f(", "void (", "", ")", "); enum { A = 1 };"],
    ["", "__typeof__(", "char", ")", " x; enum { A = sizeof x };"],
    ["", "struct { ", "char x;", "} x;", " enum { A = sizeof x };"],
];

#[test]
fn nesting_is_limited_and_takes_little_of_the_callers_stack() {
    let check = || {
        let mut raised = Limits::default();
        raised.nesting = 20_000;
        for [start, open, middle, close, end] in NESTINGS {
            let text =
                |depth| [start, &open.repeat(depth), middle, &close.repeat(depth), end].concat();
            assert_eq!(last(list(&text(500), Limits::default())), "1", "{open}");
            assert!(
                list(&text(5000), Limits::default()).unwrap_err().contains("-fmax-nesting"),
                "{open}"
            );
            assert_eq!(last(list(&text(5000), raised)), "1", "{open}");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_flat_chain_of_choices_is_no_nesting() {
    let text = format!("enum {{ A = {}1 }};", "0 ? 0 : ".repeat(50_000));
    assert_eq!(last(list(&text, Limits::default())), "1");
}

/// `A0` is 1, and in `link` a `@` stands for the macro before.
fn chain(link: &str, length: usize) -> String {
    let define = |n: usize| format!("#define A{} {}\n", n + 1, link.replace('@', &format!("A{n}")));
    let start = "#define NEXT(x) (x + 1)\n#define BOTH(x) (x + x)\n#define A0 1\n";
    [start.to_owned()].into_iter().chain((0..length).map(define)).collect()
}

#[test]
fn a_chain_of_macros_costs_each_link_once() {
    // No link may do more work than is free.
    let mut limits = Limits::default();
    limits.listing_tokens = 1000;
    for (link, length, value) in [
        ("@", 3000, "1"),
        ("(@ + 1)", 3000, "3001"),
        ("NEXT(@)", 3000, "3001"),
        ("(@ + @ + 0L)", 60, "1152921504606846976"),
        ("BOTH((long)@)", 60, "1152921504606846976"),
    ] {
        assert_eq!(last(list(&chain(link, length), limits)), value, "{link}");
    }
    assert!(list(&chain("@ + @", 60), limits).unwrap_err().contains("-fmax-listing-tokens"));
}

/// `Unit::evaluate` always expands afresh.
#[test]
fn masking_a_long_macro_changes_no_value() {
    let long = format!("1{}", " + 1".repeat(200));
    let text = format!(
        "#define SUM {long}\n#define GROUP ({long})\n#define PAIR {long}, 7\n#define CAST (char (*)[{long}])\n\
         #define OPEN ({long} + FIRST\n#define CALLER {long} + TWICE\n\
         #define TEXT(x) #x\n#define LATE_TEXT(x) TEXT(x)\n#define TWICE(x) (2 * x)\n#define APPLY(f, x) f x\n\
         #define FIRST(a, ...) a\n#define LATE_FIRST(x) FIRST(x)\n#define GLUE(a) a ## 0\n#define GROUP0 5\n\
         #define B0 SUM * 2\n#define B1 GROUP * 2\n#define B2 sizeof LATE_TEXT(GROUP)\n#define B3 TEXT(GROUP)\n\
         #define B4 APPLY(TWICE, GROUP)\n#define B5 LATE_FIRST(PAIR)\n#define B6 (CAST 0 + 1)\n\
         #define B7 GLUE(GROUP)\n#define B8 CALLER(3)\n#define B9 OPEN)\n#define B10 __builtin_abs GROUP\n"
    );
    let mut preprocessor = preprocessor(&text, Limits::default());
    let mut unit = Unit::read(&mut preprocessor);
    let listed = unit.definitions(|name| name.starts_with('B')).unwrap();
    assert_eq!(listed.iter().filter(|it| it.value.is_ok()).count(), 10);
    for definition in listed {
        assert_eq!(
            definition.value.ok(),
            unit.evaluate(&definition.name).ok(),
            "{}",
            definition.name
        );
    }
}

#[test]
fn no_soup_of_words_keeps_a_later_declaration_from_being_read() {
    const WORDS: &str = "struct union enum typedef int char long unsigned const static void double _Complex \
        _Atomic _Alignas sizeof __alignof__ typeof asm __attribute__ __attribute__((aligned(8))) packed mode \
        _Static_assert _Generic __builtin_offsetof __builtin_choose_expr __builtin_nan a b T 0 1 -1 0.5 1i \
        0x7fffffffffffffff \"s\" ( ( ) ) [ ] { } , ; ; : ? = * & . -> ... + / << ~";
    let (words, mut rng) = (WORDS.split(' ').collect::<Vec<_>>(), fastrand::Rng::with_seed(1));
    for _ in 0..3000 {
        let soup: Vec<_> = (0..rng.usize(..16)).map(|_| words[rng.usize(..words.len())]).collect();
        let (soup, closers) = (soup.join(" "), " ;}".repeat(soup.len()));
        let text = format!(
            "typedef int T; int a;\n#define M {soup}\n{soup} {closers}; enum {{ LAST = 7 }};"
        );
        assert_eq!(list(&text, Limits::default()).unwrap().pop(), Some(Ok("7".into())), "{text}");
    }
}

#[test]
fn a_unit_that_outgrows_the_stack_declares_each_name_once() {
    let deep = format!("{}{}1{}", "(".repeat(500), "1 + ".repeat(999), ")".repeat(500));
    let text =
        format!("struct s {{ char c; }}; enum {{ A = sizeof(struct s) }}; enum {{ B = {deep} }};");
    assert_eq!(list(&text, Limits::default()), Ok(vec![Ok("1".into()), Ok("1000".into())]));
    assert_eq!(Unit::read(&mut preprocessor(&text, Limits::default())).diagnostics(), []);
}

#[test]
fn a_long_literal_counts_at_each_use() {
    let mut limits = Limits::default();
    limits.listing_tokens = 100_000;
    let uses: String = (0..100).map(|n| format!("#define B{n} sizeof A\n")).collect();
    let text = |length| format!("#define A \"{}\"\n{uses}", "x".repeat(length));
    assert_eq!(last(list(&text(9999), limits)), "10000");
    assert!(list(&text(99_999), limits).unwrap_err().contains("-fmax-listing-tokens"));
}
