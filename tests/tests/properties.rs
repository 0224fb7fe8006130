//! Seeded properties of the preprocessor, and the fuzz targets on seeded inputs.

use std::fs;

use bstr::BString;
use fastrand::Rng;
use pretty_assertions::assert_eq;
use rucc_lex::{Dialect, GccVersion};
use rucc_pp::{Cache, Options, Preprocessor, PrintOptions};
use rucc_target::Target;
use rucc_tests::cases::{Case, FOLDER};
use rucc_tests::fuzzing::{CHOICES, Check, TARGETS};
use rucc_tests::programs::{lexical_program, macro_program};

fn open(text: &[u8], standard: &str, preprocessed: bool) -> Preprocessor {
    let dialect = Dialect::from_std(standard, GccVersion::default()).unwrap();
    let mut options = Options::new(Target::from_triple("x86_64-linux-gnu").unwrap(), dialect);
    (options.preprocessed, options.limits.macro_tokens) = (preprocessed, 20_000);
    Preprocessor::from_text("main.c", text, options, &Cache::default()).unwrap()
}

fn tokens(mut unit: Preprocessor) -> Vec<BString> {
    std::iter::from_fn(|| unit.next_token().map(|token| unit.spelling(token.symbol).into()))
        .collect()
}

/// The text, unless there was something to complain of.
fn printed(mut unit: Preprocessor) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    unit.print(&PrintOptions::default(), &mut text).unwrap();
    unit.diagnostics().is_empty().then_some(text)
}

/// Whether gcc prints these two with no space although they then lex differently. rucc keeps to gcc's
/// bytes, and `docs/differences.md` lists the pairs.
fn is_joined_by_gcc(left: &[u8], right: &[u8]) -> bool {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
    let is_plain = |token: &[u8]| token.iter().all(is_word);
    left.last().is_some_and(is_word) && is_word(&right[0]) && !(is_plain(left) && is_plain(right))
}

#[test]
fn printed_text_has_the_units_tokens_and_keeps_them() {
    let mut checked = 0;
    for seed in 0..3000 {
        let program = if seed % 2 == 0 { macro_program(seed) } else { lexical_program(seed) };
        let standard = ["gnu17", "c11", "c++20"][seed as usize % 3];
        let Some(text) = printed(open(program.as_bytes(), standard, false)) else { continue };
        let read_back = tokens(open(&text, standard, true));
        let own = tokens(open(program.as_bytes(), standard, false));
        let alike = own.iter().zip(&read_back).take_while(|(left, right)| left == right).count();
        if !matches!(&own[alike..], [left, right, ..] if is_joined_by_gcc(left, right)) {
            assert_eq!(own, read_back, "{program}");
        }
        let mut again = Vec::new();
        open(&text, standard, true).print(&PrintOptions::default(), &mut again).unwrap();
        assert_eq!(tokens(open(&again, standard, true)), read_back, "{program}");
        checked += 1;
    }
    assert!(checked > 1000, "only {checked} programs were sound");
}

/// Runs `check` with the stack that a thread has by default, and says which input made it fail.
fn run_all(name: &str, check: Check, inputs: &[Vec<u8>]) {
    let run = || {
        for input in inputs {
            assert!(
                std::panic::catch_unwind(|| check(input)).is_ok(),
                "{name} fails on {:?}",
                BString::from(&input[..])
            );
        }
    };
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(2 << 20).spawn_scoped(scope, run).unwrap();
    });
}

#[test]
fn fuzz_targets_pass_on_damaged_cases() {
    let texts: Vec<_> = Case::all()
        .iter()
        .map(|case| fs::read(format!("{FOLDER}/{}", case.name)).unwrap())
        .collect();
    let rng = &mut Rng::with_seed(1);
    let mut damaged = || {
        let mut input: Vec<_> = std::iter::repeat_with(|| rng.u8(..)).take(CHOICES).collect();
        for _ in 0..3 {
            let text = &texts[rng.usize(..texts.len())];
            let start = rng.usize(..text.len());
            input.extend(&text[start..rng.usize(start..=text.len())]);
        }
        input
    };
    let inputs: Vec<_> = (0..500).map(|_| damaged()).collect();
    TARGETS.into_iter().for_each(|(name, check)| run_all(name, check, &inputs));
}
