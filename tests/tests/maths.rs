//! The maths functions against gcc, in each format. `measure-data` stores the sample.

use rucc_base::{Float, Format};
use rucc_tests::compilers::Compiler;
use rucc_tests::maths::{self, SUBJECTS, Subject};
use rucc_tests::objects;

fn differences(subject: Subject, calls: &[String], expected: &[String]) -> Vec<String> {
    let ours = maths::results(
        &objects::by_rucc(subject.triple, subject.gcc, &subject.program(calls)),
        calls.len(),
    );
    let rows = calls.iter().zip(expected).zip(&ours).filter(|((_, theirs), ours)| theirs != ours);
    rows.map(|((call, theirs), ours)| {
        format!("{call} in {}: gcc {theirs}, rucc {ours}", subject.format)
    })
    .collect()
}

#[test]
fn calls_have_the_values_that_gcc_gave() {
    let sections: Vec<_> =
        include_str!("../data/constants/maths.txt").split("\n= ").skip(1).collect();
    assert_eq!(sections.len(), SUBJECTS.len());
    for (subject, section) in SUBJECTS.into_iter().zip(sections) {
        let rows = section.lines().skip(1).map(|line| line.rsplit_once(' ').unwrap());
        let (calls, expected): (Vec<_>, Vec<_>) =
            rows.map(|(call, bytes)| (call.to_owned(), bytes.to_owned())).unzip();
        assert_eq!(differences(subject, &calls, &expected), [""; 0]);
    }
}

#[test]
#[ignore = "needs Debian's gccs, and gcc 13 or later in GCC; takes minutes"]
fn calls_have_the_values_that_gcc_gives() {
    let mut rng =
        fastrand::Rng::with_seed(std::env::var("SEED").map_or(1, |it| it.parse().unwrap()));
    let mut wrong = Vec::new();
    for subject in SUBJECTS {
        let program = if subject.gcc > 12 {
            std::env::var("GCC").expect("GCC")
        } else {
            format!("{}-gcc", subject.triple)
        };
        let (compiler, mut counts) = (Compiler::gcc(&program), [0; 2]);
        for function @ (name, arity) in subject.functions() {
            if std::env::var("FUNCTION").is_ok_and(|only| only != name) {
                continue;
            }
            let all = (0..=0xffff)
                .map(|bits| Float::from_bits(Format::BINARY16, bits))
                .filter(|it| it.is_finite());
            let calls = match (subject.format, arity) {
                (Format::BINARY16, 1) => all.map(|it| subject.call(name, &[it])).collect(),
                _ => subject.calls(&mut rng, function, 10_000),
            };
            let source = subject.program(&[&calls[..], &["nan(\"\")".into()]].concat());
            let expected =
                maths::results(&objects::by_compiler(&compiler, &source), calls.len() + 1);
            let folded = expected.iter().filter(|&it| Some(it) != expected.last()).count();
            assert!(
                folded > calls.len() / 5,
                "gcc folds only {folded} calls of {name} in {}",
                subject.format
            );
            counts = [counts[0] + calls.len(), counts[1] + folded];
            wrong.extend(differences(subject, &calls, &expected));
        }
        println!("{}: {} calls, of which gcc folds {}", subject.format, counts[0], counts[1]);
    }
    assert!(wrong.is_empty(), "{} differ:\n{:.4000}", wrong.len(), wrong.join("\n"));
}
