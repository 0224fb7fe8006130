//! Constant expressions against gcc and clang.
//!
//! To add a case, put it in `data/constants/expressions.txt` and run `measure-constants`.

use rucc_target::Arch;
use rucc_tests::compilers::Compiler;
use rucc_tests::expressions::{self, Group, outcome};
use rucc_tests::{probe, units};

const MEASURED: &str = include_str!("../data/constants/values.txt");

#[test]
fn expressions_have_the_values_that_gcc_gave() {
    compare(MEASURED, &units::SEALED, expressions::groups, 1000);
}

#[test]
fn expressions_have_the_values_that_clang_gave() {
    let measured = include_str!("../data/constants/clang-values.txt");
    compare(measured, &units::SEALED_CLANG, expressions::clang_groups, 100);
}

fn compare(measured: &str, sealed: &[&str], groups: fn() -> Vec<Group>, at_least: usize) {
    let (triples, cases) = measured.split_once("\n= ").unwrap().1.split_once('\n').unwrap();
    let (mut checked, mut wrong) = (0, Vec::new());
    for (triple, digit) in triples.split(' ').zip('0'..) {
        let rows = cases.lines().filter_map(|line| line.strip_prefix('\t')?.split_once(' '));
        let mut answers =
            rows.filter(|(digits, _)| digits.contains(digit)).map(|(_, answer)| answer);
        for group in groups() {
            let flags = [sealed, &group.flags].concat();
            let mut preprocessor = units::preprocessor(triple, &flags, group.prelude);
            let mut unit = units::read(&mut preprocessor);
            for expression in group.expressions {
                let (ours, theirs) = (outcome(&mut unit, expression), answers.next().unwrap());
                if ours != theirs {
                    wrong.push(format!("{expression} on {triple}: expected {theirs}, rucc {ours}"));
                }
                checked += 1;
            }
        }
    }
    assert!(checked > at_least, "only {checked} measurements were read");
    assert!(wrong.is_empty(), "{} of {checked} differ:\n{}", wrong.len(), wrong.join("\n"));
}

/// Either side may fold what the other does not, as gcc does with `0 * (1 / 0)`. That must be rare,
/// and where both have a value it must be the same.
#[test]
#[ignore = "needs Debian's eight gccs"]
fn random_expressions_have_the_values_that_gcc_gives() {
    let mut rng =
        fastrand::Rng::with_seed(std::env::var("SEED").map_or(1, |it| it.parse().unwrap()));
    let mut wrong = Vec::new();
    for compiler in Compiler::debian_gccs() {
        for standard in ["-std=gnu17", "-std=c17"] {
            let texts: Vec<_> = (0..2000).map(|_| expressions::random(&mut rng, 3)).collect();
            // Under excess precision, gcc 12 gives `!0.1` the type `double`.
            let is_miscompiled = |text: &&str| {
                matches!(compiler.target.arch, Arch::X86 | Arch::S390x)
                    && standard == "-std=c17"
                    && text.contains("! ")
            };
            let texts: Vec<_> =
                texts.iter().map(String::as_str).filter(|it| !is_miscompiled(it)).collect();
            let triple = compiler.target.triple();
            let mut preprocessor = units::preprocessor(triple, &[standard], "");
            let mut unit = units::read(&mut preprocessor);
            let (mut same, mut one_sided) = (0, 0);
            for (text, theirs) in
                texts.iter().zip(probe::constants(&compiler, &[standard], "", &texts))
            {
                match (&*outcome(&mut unit, text), &*theirs) {
                    ("-", "-") => {}
                    ("-", _) | (_, "-") => one_sided += 1,
                    (ours, theirs) if ours == theirs => same += 1,
                    (ours, _) => wrong
                        .push(format!("{text} on {triple} {standard}: gcc {theirs}, rucc {ours}")),
                }
            }
            println!(
                "{triple} {standard}: {same} values agree, {one_sided} are folded by one side"
            );
            assert!(same > 10 * one_sided);
        }
    }
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
}
