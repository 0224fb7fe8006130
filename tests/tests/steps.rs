//! A seeded property of the observer: each step replaces one call, and the last gives the tokens of `-E`.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use bstr::BString;
use pretty_assertions::assert_eq;
use rucc_lex::{Dialect, Label, Lexer, SourceFile, SourceMap, Symbols, Syntax, TokenKind};
use rucc_pp::observe::{Observation, Observer};
use rucc_pp::{Cache, Options, Preprocessor, Target};
use rucc_tests::programs::macro_program;

/// Each step's macro, the line after it, and the new part of that.
#[derive(Default)]
struct Steps(Vec<(BString, Vec<u8>, Range<usize>)>);

impl Observer for Steps {
    fn wants(&mut self, file: &[u8], _: RangeInclusive<u32>) -> bool {
        file == b"main.c"
    }

    fn observe(&mut self, observation: Observation<'_>, _: &SourceMap) {
        if let Observation::Step(step) = observation {
            let (text, new) = step.text();
            self.0.push((step.name().into(), text, new));
        }
    }
}

fn open(text: &str) -> Preprocessor {
    let mut options =
        Options::new(Target::from_triple("x86_64-linux-gnu").unwrap(), Dialect::default());
    options.limits.macro_tokens = 5_000;
    Preprocessor::from_text("main.c", text, options, &Cache::default()).unwrap()
}

fn lex(text: &[u8]) -> Vec<BString> {
    let (file, mut symbols) = (Arc::new(SourceFile::new(text)), Symbols::default());
    let start = SourceMap::default().add_file(file.clone(), Label::new("text")).unwrap();
    let mut lexer = Lexer::new(file, start, Syntax::of(&Dialect::default()));
    let next = || {
        let token = lexer.next(&mut symbols);
        (token.kind != TokenKind::End).then(|| symbols.spelling(token.symbol).into())
    };
    std::iter::from_fn(next).collect()
}

/// Whether `tokens` are `name` alone, or `name` and one pair of parentheses with all that is in them.
/// Where a body has a lone parenthesis, an expanded argument can seem to close the pair.
fn is_call(tokens: &[BString], name: &BString, is_balanced: bool) -> bool {
    let mut depth = 0;
    let closes = |token: &BString| {
        depth += i32::from(token == "(") - i32::from(token == ")");
        depth <= 0
    };
    match tokens {
        [first] => first == name,
        [first, open, .., close] if !is_balanced => first == name && open == "(" && close == ")",
        [first, rest @ ..] => {
            first == name && rest[0] == "(" && rest.iter().position(closes) == Some(rest.len() - 1)
        }
        [] => false,
    }
}

#[test]
fn each_step_replaces_one_call_and_the_last_gives_the_units_tokens() {
    let (mut programs, mut steps) = (0, 0);
    for seed in 0..1500 {
        let program = macro_program(seed).replace("\\\n", "").replace("/*\n*/", " ");
        let (directives, text): (Vec<_>, Vec<_>) =
            program.lines().partition(|line| line.starts_with('#'));
        let line = text.join(" ");
        let deeper = |depth: u32, c| (depth + u32::from(c == '(')).checked_sub((c == ')').into());
        let is_balanced = directives.iter().all(|it| it.chars().try_fold(0, deeper) == Some(0));
        let program = format!("{}\n{line}\n", directives.join("\n"));

        let mut unit = open(&program);
        let next = || unit.next_token().map(|token| unit.spelling(token.symbol).into());
        let expected: Vec<BString> = std::iter::from_fn(next).collect();
        if !unit.diagnostics().is_empty() {
            continue;
        }
        let (mut observer, mut tokens) = (Steps::default(), lex(line.as_bytes()));
        open(&program).observe(&mut observer);
        for (name, text, new) in &observer.0 {
            let (before, after) = (lex(&text[..new.start]), lex(&text[new.end..]));
            let call = tokens.strip_prefix(&before[..]).and_then(|it| it.strip_suffix(&after[..]));
            assert!(
                call.is_some_and(|call| is_call(call, name, is_balanced)),
                "{name} turns {tokens:?} into {:?} in\n{program}",
                BString::from(&text[..])
            );
            tokens = lex(text);
        }
        assert_eq!(tokens, expected, "{program}");
        (programs, steps) = (programs + 1, steps + observer.0.len());
    }
    assert!(programs > 400 && steps > 5000, "only {programs} programs with {steps} steps");
}
