//! The calls of `rucc-lower` against the declarations in clang's IR. With `STORE` set, the ignored test stores the sample.

use fastrand::Rng;
use rucc_target::{Family, Target};
use rucc_tests::signatures::{CLANG_TARGETS, Signatures, by_clang, by_rucc};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/targets/calls.txt");

fn signatures(triple: &str, seed: u64, count: usize) -> Signatures {
    Signatures::new(
        &mut Rng::with_seed(seed),
        &Target::for_family(triple, Family::Clang).unwrap(),
        count,
        false,
    )
}

fn differences(signatures: &Signatures, triple: &str, expected: &[impl AsRef<str>]) -> Vec<String> {
    let ours = by_rucc(signatures, triple);
    let answered = ours.iter().flatten().count();
    println!("{triple}: {answered} of {} signatures have an answer", ours.len());
    assert!(ours.len() == expected.len() && answered > ours.len() / 3, "{triple}");
    let rows = ours
        .into_iter()
        .zip(expected)
        .enumerate()
        .filter_map(|(index, (ours, theirs))| Some((index, ours?, theirs.as_ref())));
    rows.filter(|it| it.1.trim() != it.2.trim())
        .map(|(index, ours, theirs)| format!("{triple} f{index}\n  rucc  {ours}\n  clang {theirs}"))
        .collect()
}

#[test]
fn calls_are_those_that_clang_declared() {
    let stored = std::fs::read_to_string(SAMPLE).unwrap();
    assert_eq!(stored.matches("= ").count(), CLANG_TARGETS.len());
    for (triple, lines) in stored.split("= ").filter_map(|it| it.split_once('\n')) {
        assert_eq!(
            differences(&signatures(triple, 0, 100), triple, &Vec::from_iter(lines.lines())),
            [""; 0]
        );
    }
}

#[test]
#[ignore = "needs clang-22"]
fn calls_are_those_that_clang_declares() {
    if std::env::var_os("STORE").is_some() {
        let section =
            |it| format!("= {it}\n{}\n", by_clang(&signatures(it, 0, 100), it).join("\n"));
        std::fs::write(SAMPLE, CLANG_TARGETS.map(section).concat()).unwrap();
    }
    let seed = std::env::var("SEED").map_or(1, |it| it.parse().unwrap());
    let wrong = CLANG_TARGETS.map(|triple| {
        let all = signatures(triple, seed, 4000);
        differences(&all, triple, &by_clang(&all, triple))
    });
    let shown = wrong.iter().flat_map(|it| it.iter().take(4)).cloned();
    assert!(
        wrong.concat().is_empty(),
        "{} differ:\n{}",
        wrong.concat().len(),
        Vec::from_iter(shown).join("\n")
    );
}
