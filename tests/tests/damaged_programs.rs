//! The parser on programs that are damaged or made up at random. `docs/correctness.md` lists the variables.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, panic};

use fastrand::Rng;
use rucc_driver::Report;
use rucc_export::Form;
use rucc_lex::{Dialect, Label, Lexer, SourceFile, SourceMap, Symbols, Syntax, TokenKind};
use rucc_pp::{Cache, MemoryFiles, Options, Preprocessor, SpareCore};
use rucc_target::Target;
use rucc_tests::fuzzing::{CHOICES, declarations, parser};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/parser");
/// The bytes that choose each dialect of C, under gcc 15 and under gcc 12.
const DIALECTS: [u8; 12] = [0, 1, 2, 3, 4, 5, 135, 136, 137, 138, 139, 140];
/// The flag that asks for `-Wall -Wpedantic`.
const WARNINGS: u8 = 8;

type Tokens = Vec<String>;

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// The tokens of `text`, with those that end its lines.
fn tokens(text: &str) -> Tokens {
    let mut all = Vec::new();
    let mut symbols = Symbols::default();
    for line in text.lines() {
        let file = Arc::new(SourceFile::new(line));
        let start = SourceMap::default().add_file(file.clone(), Label::new("a.c")).unwrap();
        let mut lexer = Lexer::new(file, start, Syntax::of(&Dialect::default()));
        loop {
            let token = lexer.next(&mut symbols);
            if token.kind == TokenKind::End {
                break;
            }
            all.push(String::from_utf8_lossy(symbols.spelling(token.symbol)).into());
        }
        all.push("\n".into());
    }
    all
}

/// Each paragraph of each file is a program.
fn programs() -> Vec<Tokens> {
    let folders =
        [PathBuf::from(FOLDER)].into_iter().chain(env::var_os("PROGRAMS").map(Into::into));
    let files = folders.flat_map(|folder| fs::read_dir(folder).unwrap());
    let mut paths: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let texts = paths.iter().map(|path| fs::read_to_string(path).unwrap());
    let all = texts.flat_map(|text| text.split("\n\n").map(tokens).collect::<Vec<_>>());
    all.filter(|program| !program.is_empty()).collect()
}

fn stretch<'a>(rng: &mut Rng, tokens: &'a [String], longest: usize) -> &'a [String] {
    let start = rng.usize(..tokens.len());
    &tokens[start..tokens.len().min(start + rng.usize(1..=longest))]
}

fn damaged(rng: &mut Rng, programs: &[Tokens]) -> Tokens {
    let any = |rng: &mut Rng| &programs[rng.usize(..programs.len())];
    let original = any(rng);
    let mut program = original.clone();
    if rng.u8(..4) == 0 {
        program.extend_from_slice(any(rng));
    }
    let most = [2, 4, 8, 40][rng.usize(..4)];
    for _ in 0..rng.usize(1..most) {
        let (at, source) =
            (rng.usize(..=program.len()), if rng.bool() { original } else { any(rng) });
        // A word for a word, or a number for a number, often leaves the syntax whole and the meaning odd.
        let class = |token: &String| {
            token
                .bytes()
                .next()
                .map(|it| (it.is_ascii_digit(), it == b'_' || it.is_ascii_alphabetic()))
        };
        let (dropped, added) = match rng.u8(..8) {
            0 => (rng.usize(1..4), &[][..]),
            1 => (0, stretch(rng, source, 2)),
            2 => (rng.usize(..6), stretch(rng, source, 12)),
            _ => {
                let mut tries = (0..20).map(|_| stretch(rng, source, 1));
                (
                    1,
                    tries
                        .find(|it| program.get(at).map(class) == Some(class(&it[0])))
                        .unwrap_or(&[]),
                )
            }
        };
        program.splice(at..program.len().min(at + dropped), added.iter().cloned());
    }
    program
}

/// The ways to write each rule of the grammar, by its name.
fn grammar() -> BTreeMap<&'static str, Vec<&'static str>> {
    let rules = include_str!("../data/soup.txt").lines();
    let rules = rules.filter_map(|line| line.strip_prefix('@')?.split_once(' '));
    rules.map(|(name, ways)| (name, ways.split(" ¦ ").collect())).collect()
}

fn soup(rng: &mut Rng, grammar: &BTreeMap<&str, Vec<&str>>, way: &str, depth: u8) -> String {
    let mut parts = way.split('@');
    let mut text = parts.next().unwrap().replace('⏎', "\n");
    for part in parts {
        let end = part.find(|it: char| !it.is_ascii_lowercase()).unwrap_or(part.len());
        let ways = &grammar[&part[..end]];
        let is_free =
            depth > 0 || ["leaf", "name", "literal", "number", "new"].contains(&&part[..end]);
        let way = ways[if is_free { rng.usize(..ways.len()) } else { 0 }];
        text += &soup(rng, grammar, way, depth.saturating_sub(1));
        text += &part[end..].replace('⏎', "\n");
    }
    text
}

/// Where the checks panic on `tokens`, if they do.
fn fault(choices: [u8; CHOICES], tokens: &[String]) -> Option<String> {
    let input = [&choices, tokens.join(" ").as_bytes()].concat();
    let result = panic::catch_unwind(|| [parser, declarations].map(|check| check(&input)));
    result.is_err().then(|| LAST_PANIC.take())
}

/// Drops each stretch of `tokens` that the fault does not need.
fn cut_down(choices: [u8; CHOICES], mut tokens: Tokens, place: &str) -> Tokens {
    for length in [64, 16, 8, 7, 6, 5, 4, 3, 2, 1, 4, 3, 2, 1] {
        for start in (0..tokens.len()).rev() {
            let shorter =
                [&tokens[..start], tokens.get(start + length..).unwrap_or_default()].concat();
            if fault(choices, &shorter).is_some_and(|other| other == place) {
                tokens = shorter;
            }
        }
    }
    tokens
}

#[test]
fn no_damage_makes_the_parser_fail() {
    let setting = |name, usual| env::var(name).map_or(usual, |text| text.parse::<u64>().unwrap());
    let (programs, rng) = (programs(), &mut Rng::with_seed(setting("SEED", 1)));
    let grammar = grammar();
    let mended = fs::read_to_string(format!("{FOLDER}/mended.txt")).unwrap();
    let known =
        mended.split("\n\n").flat_map(|text| DIALECTS.map(|it| ([0, it, WARNINGS], tokens(text))));
    let random = (0..setting("ROUNDS", 3000)).map(|_| {
        let dialect = DIALECTS[rng.usize(..DIALECTS.len())];
        let target = if rng.bool() { 0 } else { rng.u8(..) };
        let program = match rng.u8(..4) {
            0 => damaged(rng, &programs),
            depth => tokens(&soup(rng, &grammar, "@unit", depth * 2 + 2)),
        };
        ([target, dialect, rng.u8(..) & WARNINGS], program)
    });

    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| LAST_PANIC.set(info.location().unwrap().to_string())));
    let mut faults = BTreeMap::new();
    for (choices, tokens) in known.chain(random) {
        if let Some(place) = fault(choices, &tokens) {
            faults.entry(place).or_insert_with_key(|place| {
                let text = cut_down(choices, tokens, place).join(" ");
                eprintln!("{place} with {choices:?}: {text}");
            });
        }
    }
    panic::set_hook(usual_hook);
    assert!(faults.is_empty(), "panics at {:#?}", faults.keys());
}

#[test]
fn a_second_thread_changes_nothing() {
    const UNITS: usize = 12;
    static THREADS: AtomicUsize = AtomicUsize::new(0);
    const BETWEEN: &str = "\n#undef TWICE\n#define TWICE(x) x x\nTWICE(extern int filler;)\n\
        #pragma pack(2)\n#warning heard\nTWICE(extern unknown filler;) @\n#pragma pack()\n";
    let (programs, grammar, rng) = (programs(), grammar(), &mut Rng::with_seed(1));
    for seed in 0..UNITS {
        let mut text = String::new();
        for _ in 0..30 {
            text += &"extern int filler;\n".repeat(rng.usize(..400));
            text += &match rng.u8(..4) {
                0 => soup(rng, &grammar, "@unit", 4),
                _ => programs[rng.usize(..programs.len())].join(" "),
            };
            text += BETWEEN;
        }
        let outcome = |spare_core: SpareCore| {
            let target = Target::from_triple("x86_64-linux-gnu").unwrap();
            let mut options = Options::new(target, Dialect::default());
            options.spare_core = spare_core;
            let cache = Cache::new(MemoryFiles::default());
            let unit = Preprocessor::from_text("a.c", &*text, options, &cache);
            let (unit, mut tree) = (rucc_sema::parse(&mut unit.unwrap()), Vec::new());
            rucc_export::write(&unit, unit.declarations(), Form::Json, &mut tree).unwrap();
            let mut report = Report::plain("rucc");
            unit.diagnostics().iter().for_each(|it| report.add(it, Some(unit.sources())));
            (report.into_bytes(), tree)
        };
        let together = outcome(|| {
            THREADS.fetch_add(1, Ordering::Relaxed);
            Some(Box::new(|| {}))
        });
        assert!(together == outcome(|| None), "unit {seed}");
    }
    // One for the parser, and one each for the tables of nodes and of types.
    assert_eq!(THREADS.load(Ordering::Relaxed), 3 * UNITS);
}
