//! No mix of processor flags gives a wrong macro: rucc gives the compiler's, or says that it does not follow.

use rucc_tests::mixes::{SAMPLE, Subject, digest, theirs};

#[test]
fn the_macros_are_those_that_were_recorded() {
    let (mut subjects, mut faults) = (Vec::new(), Vec::new());
    let text = std::fs::read_to_string(SAMPLE).unwrap();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        let (expected, flags) = line.split_once(' ').unwrap();
        if expected == "=" {
            subjects.push(
                Subject::all().find(|it| format!("{} {}", it.family, it.triple) == flags).unwrap(),
            );
            continue;
        }
        let subject = subjects.last().unwrap();
        let is_right = match subject.ours(flags) {
            Some(macros) => digest(&macros) == expected.trim_start_matches('?'),
            None => expected.starts_with('?'),
        };
        if !is_right {
            faults.push(format!("{} {} {flags}", subject.family, subject.triple));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(subjects.len(), Subject::all().count());
}

/// `SEED` picks other mixes, `MIXES` says how many for each compiler, and `ONLY` keeps those whose name has it.
#[test]
#[ignore = "runs Debian's gccs and clang-22"]
fn random_mixes_have_the_macros_of_the_compiler() {
    let number = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().expect(name));
    let (seed, count) = (number("SEED", 1), number("MIXES", 100) as usize);
    let mut faults = Vec::new();
    let only = std::env::var("ONLY").unwrap_or_default();
    for subject in
        Subject::all().filter(|it| format!("{} {}", it.family, it.triple).contains(&only))
    {
        let name = format!("{} {}", subject.family, subject.triple);
        let Some(compiler) = subject.compiler() else {
            println!("{name} is not installed");
            continue;
        };
        let accepted =
            subject.mixes(seed).filter_map(|flags| Some((theirs(&compiler, &flags)?, flags)));
        let mut unfollowed = 0;
        for (expected, flags) in accepted.take(count) {
            match subject.ours(&flags) {
                None => unfollowed += 1,
                Some(ours) if ours == expected => {}
                Some(ours) => faults.push(format!(
                    "{name} {flags}: lacks {:?}, adds {:?}",
                    &expected - &ours,
                    &ours - &expected
                )),
            }
        }
        println!("{name}: {unfollowed} of {count} are not followed");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
