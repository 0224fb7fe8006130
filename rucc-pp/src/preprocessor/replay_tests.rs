//! A unit gives the same after any other units as it does alone.

use bstr::ByteSlice;
use fastrand::Rng;
use foldhash::HashMap;
use rucc_lex::{Dialect, Expansion, FileKind, GccVersion, Location, Symbols, Token};
use rucc_target::Target;

use crate::replay::Mode;
use crate::{Aside, Cache, Feed, Folder, MemoryFiles, Options, Preprocessor, PrintOptions, Supply};

const HEADERS: usize = 6;
const PREDEFINES: &str = "#define JOIN(x, y) x ## y\n#define CAT(x, y) JOIN(x, y)\n\
    #define PAIR(x, y) x y\n#define QUOTE(x) #x\n#define TEXT(x) QUOTE(x)\n";

/// Lines that are likely to be replayed. `@` stands for one of a few names.
const USUAL: &[&str] = &[
    "#undef @\n#define @ @ + 1",
    "#undef @\n#define @(x, y) y x @",
    "#undef @\n#define @(...) #__VA_ARGS__ CAT(n_, __COUNTER__)",
    "#undef @\n#define @",
    "#undef @",
    "#ifndef @\n#define @ __LINE__ __FILE__\n#endif",
    "#if defined @ && !defined @\nboth @\n#else\nneither\n#endif",
    "int a = @ + @(1, @);",
    "  @",
    "__AVX__ @",
    "(@, 2) plain text only;",
    "CAT(@, ) CAT(A, B) CAT(n_, __COUNTER__)",
    "TEXT(TEXT(\"\\n\" __COUNTER__ CAT(__COUNTER__, x))) __COUNTER__",
    "_Pragma(\"pass\") @",
    "\n\n\n\n\n\n\n\n\n",
    "a \\\n b /* c\n */ @",
    "#undef LEAF\n#define LEAF <leaf.h>\n#include LEAF",
    "#include TEXT(leaf.h) /* a\n comment */",
    "#undef TWICE\n#define TWICE(f) f(1, 2) f(3, 4)\nTWICE(PAIR) TWICE(@)",
    // This fills a batch.
    "MANY(MANY(@))",
];

/// Lines that end a passage, spoil it, or change what later ones need.
const UNUSUAL: &[&str] = &[
    "#define n_3 three",
    "#define n_12 twelve",
    "#define @ again",
    "#if __COUNTER__ % 2\nodd\n#endif",
    "_Pragma(TEXT(count __COUNTER__))",
    "CAT(__COUNTER__, .) CAT(., __COUNTER__)",
    "__INCLUDE_LEVEL__ __BASE_FILE__",
    "#line 50 \"other.h\"",
    "#pragma once",
    "#include <leaf.h> surplus",
    "#include_next <leaf.h>",
    "PAIR(@,\n#include <leaf.h>\n)",
    "#if defined A && defined B && defined C\n#include <missing.h>\n#endif",
    "#pragma GCC target(\"avx\")",
    "#pragma GCC reset_options",
    "#pragma GCC system_header",
    "#pragma GCC diagnostic warning \"-Wundef\"",
    "#pragma GCC diagnostic warning \"-Wunused-macros\"",
    "#pragma message(@)",
    "#pragma push_macro(\"A\")",
    "_Pragma(\"pop_macro(\\\"A\\\")\")",
    "#if UNKNOWN\n#endif",
    "#warning heard",
    "#assert is(on)",
    "#if #is(on)\nasserted\n#endif",
    "TEXT(\n#pragma inside\n)",
    "#undef B\n#define B \"text\"A",
    "/* /* */ ??= a$b",
    "CAT(n_, __COUNTER__) PAIR(CAT(n_, __COUNTER__),\n#undef n_1\n#define n_1 one\n#define n_5 five\n)",
    "#define LATE(x) PAIR(x,\nLATE(CAT(n_, __COUNTER__))\n#define n_0 zero\n#define n_2 two\n#define n_4 four\n)",
    "LATE(CAT(n_, __COUNTER__))\n#undef n_0\n#undef n_2\n#undef n_4\n#undef n_3\n)",
    "PAIR(@,\n#if __has_include(<5.h>)\n#pragma pop_macro(\"A\")\n#endif\n)",
    "__has_attribute(\npacked) __has_builtin(__builtin_expect) __has_attribute(CAT(n_, __COUNTER__))",
    "PAIR(@,\n#ident \"id\"\n#line 7\n)",
    "#pragma GCC poison n_9",
    "MANY(CAT(+, -)) MANY(MANY(@)) __VA_ARGS__ x",
];

fn text(rng: &mut Rng, first_header: usize) -> String {
    let mut text = String::new();
    let mut depth = 0;
    for _ in 0..rng.usize(1..14) {
        let line = match rng.usize(..40) {
            0..6 if first_header < HEADERS => {
                format!("#include <{}.h>", rng.usize(first_header..HEADERS))
            }
            6..8 => format!("/*{}*/", " ".repeat(crate::replay::SPAN - rng.usize(..200))),
            8..10 => {
                depth += 1;
                ["#ifndef @", "#if 1", "#ifdef @\n#else"][rng.usize(..3)].into()
            }
            10 if depth > 0 => {
                depth -= 1;
                ["#endif", "#elif defined @\nother\n#endif"][rng.usize(..2)].into()
            }
            11..14 => UNUSUAL[rng.usize(..UNUSUAL.len())].into(),
            _ => USUAL[rng.usize(..USUAL.len())].into(),
        };
        let mut name = ["A", "B", "AB", "C"][rng.usize(..4)];
        for (index, part) in line.split('@').enumerate() {
            // An `#undef` and its `#define` are for one name.
            if index > 2 {
                name = ["A", "B", "AB", "C"][rng.usize(..4)];
            }
            text.extend([if index > 0 { name } else { "" }, part]);
        }
        text.push('\n');
    }
    text + &"#endif\n".repeat(depth)
}

/// A parser that only keeps what it is given.
#[derive(Default)]
struct Heard {
    tokens: Vec<Token>,
    /// Each with the number of tokens before it.
    asides: Vec<(usize, Aside)>,
}

impl Feed for Heard {
    fn wants_definitions(&self) -> bool {
        false
    }

    fn tokens(&mut self, tokens: impl Iterator<Item = Token>, _: &Symbols) {
        self.tokens.extend(tokens);
    }

    fn aside(&mut self, aside: Aside) {
        self.asides.push((self.tokens.len(), aside));
    }
}

/// Each token with all the places that it came through, and then the asides.
fn feed_all(unit: &mut Preprocessor) -> String {
    let (mut supply, mut heard) = (Supply::new(unit), Heard::default());
    while supply.feed(&mut heard) {
        // A parser asks this all the time.
        supply.options();
    }
    let sources = supply.sources();
    let written = |at: Location| sources.spelling_location(at).to_bits();
    // Warnings ask whether two tokens come from one call, so the calls are numbered as they are met.
    let mut calls = HashMap::default();
    for it in heard.tokens.iter().flat_map(|token| sources.expansions(token.location)) {
        let number = calls.len();
        calls.entry(it.call).or_insert(number);
    }
    let describe = |token: &Token| {
        let step = |it: &Expansion| {
            (supply.spelling(it.name).as_bstr(), written(it.call), calls.get(&it.call))
        };
        let chain = Vec::from_iter(sources.expansions(token.location).map(step));
        let spelling = supply.spelling(token.symbol).as_bstr();
        format!("{:?} {spelling} {} {chain:?}\n", token.kind, written(token.location))
    };
    let aside = |(at, aside): &(usize, Aside)| match aside {
        Aside::Pragma(words, _) => {
            format!("{at} {}", String::from_iter(words.iter().map(describe)))
        }
        Aside::Diagnostics(count) => format!("{at} {count} diagnostics\n"),
        Aside::Target(_) | Aside::Define(_) => format!("{at}\n"),
    };
    heard.tokens.iter().map(describe).chain(heard.asides.iter().map(aside)).collect()
}

/// All that a caller can learn from reading a unit, and how many passages were replayed.
fn outcome(main: &str, options: &Options, mode: Mode, cache: &Cache) -> (String, usize) {
    let mut unit = Preprocessor::from_text("main.c", main, options.clone(), cache).unwrap();
    let mut text = Vec::new();
    match mode {
        Mode::Print { line_markers } => unit
            .print(&PrintOptions { line_markers, ..PrintOptions::default() }, &mut text)
            .unwrap(),
        Mode::Scan => unit.scan_directives(),
        Mode::Feed => text = feed_all(&mut unit).into(),
    }
    text.extend(unit.definitions_text());
    let place = |location| {
        let place = unit.sources().place(location);
        (place.file.as_bstr(), place.line, place.column)
    };
    let mut text = String::from_utf8(text).unwrap();
    text.extend(
        unit.diagnostics().iter().map(|found| format!("{:?} {found}\n", found.location.map(place))),
    );
    text.extend(unit.macros().iter().map(|found| format!("{:?}\n", place(found.location))));
    text.extend(unit.inclusions().iter().map(|inclusion| format!("{inclusion:?}\n")));
    text.extend(
        unit.include_edges().map(|it| format!("{:?} {}\n", place(it.location()), it.is_read())),
    );
    (text, unit.sharing.player.as_ref().map_or(0, |player| player.replayed()))
}

#[test]
fn earlier_units_change_nothing_that_is_printed() {
    compare_projects(|rng| Mode::Print { line_markers: rng.usize(..4) > 0 });
}

#[test]
fn earlier_units_change_nothing_that_is_scanned() {
    compare_projects(|_| Mode::Scan);
}

#[test]
fn earlier_units_change_nothing_that_a_parser_gets() {
    compare_projects(|_| Mode::Feed);
}

fn compare_projects(mode: fn(&mut Rng) -> Mode) {
    let projects = std::env::var("PROJECTS").map_or(300, |count| count.parse().unwrap());
    let mut replayed = 0;
    for seed in 0..projects {
        let rng = &mut Rng::with_seed(seed);
        let mut files = MemoryFiles::default().with("user/leaf.h", "leaf A __INCLUDE_LEVEL__\n");
        for n in 0..HEADERS {
            let (folder, text) = (if rng.bool() { "user" } else { "system" }, text(rng, n + 1));
            let guarded = format!("#ifndef GUARD{n}\n#define GUARD{n}\n{text}#endif\n");
            files = files.with(format!("{folder}/{n}.h"), if rng.bool() { guarded } else { text });
        }
        let version = GccVersion::parse(["12.2.0", "15.1.0"][rng.usize(..2)]).unwrap();
        let dialect =
            Dialect::from_std(["gnu17", "c89", "c++20"][rng.usize(..3)], version).unwrap();
        let mut options = Options::new(Target::from_triple("x86_64-linux-gnu").unwrap(), dialect);
        options.predefines =
            Some(format!("{PREDEFINES}#define MANY(x){}\n", " x".repeat(46)).into());
        options.search.angle = vec![Folder::Headers("user".into(), FileKind::User)];
        options.search.system = vec![Folder::Headers("system".into(), FileKind::SystemC)];
        let (shared, mode) = (Cache::new(files.clone()), mode(rng));
        let is_one_of_many = !matches!(mode, Mode::Print { .. }) || rng.bool();
        for _ in 0..12 {
            if rng.usize(..6) == 0 {
                let name = ["user", "./user", "user/."][rng.usize(..3)];
                let kind = if rng.bool() { FileKind::User } else { FileKind::System };
                options.search.angle = vec![Folder::Headers(name.into(), kind)];
            }
            let in_project = Options { is_one_of_many, ..options.clone() };
            let main = text(rng, 0) + "#include <0.h>\n#include <3.h>\nA B C __COUNTER__\n";
            let (alone, _) = outcome(&main, &options, mode, &Cache::new(files.clone()));
            let (after_others, count) = outcome(&main, &in_project, mode, &shared);
            pretty_assertions::assert_eq!(alone, after_others, "seed {seed}");
            replayed += count;
        }
    }
    assert!(replayed as u64 > 12 * projects, "only {replayed} passages were replayed");
}

#[test]
fn a_counted_name_may_be_defined_while_its_call_is_read() {
    let header = "#define JOIN(x, y) x ## y\n#define CAT(x, y) JOIN(x, y)\n#define PAIR(x, y) x y\n\
        #define OPEN(x) PAIR(x,\nOPEN(CAT(n_, __COUNTER__))\n#define n_1 one\n)\n";
    let files = MemoryFiles::default().with("h.h", header);
    let options =
        Options::new(Target::from_triple("x86_64-linux-gnu").unwrap(), Dialect::default());
    let cache = Cache::new(files);
    // The words are gcc's.
    for (counted, word) in [(0, "n_0"), (1, "one"), (0, "n_0"), (1, "one"), (2, "n_2")] {
        let main = "__COUNTER__\n".repeat(counted) + "#include \"h.h\"\n";
        let (text, _) = outcome(&main, &options, Mode::Print { line_markers: false }, &cache);
        assert_eq!(text.split_whitespace().nth(counted), Some(word));
    }
}
