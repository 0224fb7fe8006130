//! Seeded random programs, interpreted and compiled.

use std::fs;
use std::ops::Range;

use fastrand::Rng;
use pretty_assertions::assert_eq;

use crate::{RUNNERS, check, generate, jlc, saved};

fn compare(seeds: Range<u64>) {
    let (count, mut finished, mut lines) = (seeds.end - seeds.start, 0, 0);
    for seed in seeds {
        let program = generate::program(seed);
        let (_folder, source) = saved(&program);
        fs::write(source.with_extension("in"), generate::input(seed)).unwrap();
        let [interpreted, compiled] = RUNNERS.map(|runner| jlc([runner], &source));
        assert_eq!(interpreted, compiled, "seed {seed}:\n{program}");
        let is_sound =
            matches!(&*compiled.stderr, "OK\n" | "OK\nrun-time error: division by zero\n");
        assert!(is_sound, "seed {seed}: {}\n{program}", compiled.stderr);
        finished += u64::from(compiled.stderr == "OK\n");
        lines += compiled.stdout.lines().count() as u64;
    }
    println!("{finished} of {count} programs ran to their end, and all printed {lines} lines");
    assert!(count / 2 < finished && finished < count && lines > 10 * count);
}

#[test]
fn random_programs_agree() {
    compare(0..200);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_random_programs_agree() {
    compare(200..10_200);
}

#[test]
fn damaged_programs_get_a_verdict() {
    for seed in 0..200 {
        let (mut random, mut text) = (Rng::with_seed(seed), generate::program(seed).into_bytes());
        let at = random.usize(..text.len());
        match seed % 3 {
            0 => text.truncate(at),
            1 => text[at] = random.u8(..),
            _ => text[at] = *random.choice(b"#\"'\\/*(){};.-0e").unwrap(),
        }
        let outcome = check(&saved(text).1);
        let verdict = (outcome.status, outcome.stderr.lines().next());
        assert!(matches!(verdict, (Some(0), Some("OK")) | (Some(1), Some("ERROR"))), "seed {seed}");
    }
}
