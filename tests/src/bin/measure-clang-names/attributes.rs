//! Measures the answers of `__has_attribute` and its kin.

use std::collections::BTreeMap;

use crate::probe::{NEWEST, Names, Probe, platforms};

pub(crate) const LEGEND: &str = "\
NAME ANSWER..., sorted. An ANSWER is SPELLING:VALUE:PLATFORMS.
SPELLING is gnu for __attribute__, declspec, or else [] or [SCOPE] for what goes between double brackets.
VALUE has one for C and one for C++ where they differ.
PLATFORMS lists the instruction sets, systems and pairs of both that have it or, after !, those that lack it.";

const SCOPES: [&str; 6] = ["gnu", "clang", "msvc", "gsl", "omp", "riscv"];

/// Each spelling, with the question about it.
fn spellings() -> Vec<(String, String)> {
    let bracketed = |name: &str| format!("IN_BRACKETS({name})");
    let plain = [
        ("gnu", "__has_attribute(NAME)".to_owned()),
        ("declspec", "__has_declspec_attribute(NAME)".to_owned()),
        ("[]", bracketed("NAME")),
    ];
    let scoped = SCOPES.iter().map(|it| (format!("[{it}]"), bracketed(&format!("{it}::NAME"))));
    plain.into_iter().map(|(spelling, it)| (spelling.to_owned(), it)).chain(scoped).collect()
}

pub(crate) fn measure(probes: &[Probe], candidates: &Names) -> Vec<String> {
    // Each language has its own operator for brackets, and the other is a plain name or says no.
    let spellings = spellings().into_iter().map(|(spelling, question)| {
        let both = ["c", "cpp"].map(|it| format!("__has_{it}_attribute"));
        (spelling, both.map(|operator| question.replace("IN_BRACKETS", &operator)))
    });
    let spellings: Vec<_> = spellings.collect();
    let candidates = candidates.iter().filter(|name| !name.starts_with("__") || name.len() < 24);
    let candidates: Vec<_> = candidates.filter(|name| is_askable(name)).collect();
    let mut names = Names::new();
    for (index, probe) in probes.iter().enumerate() {
        let asked = if index == 0 { &spellings[..] } else { &spellings[..2] };
        let question: Vec<_> = asked.iter().map(|(_, [_, in_cxx])| in_cxx.as_str()).collect();
        names.extend(probe.ask(NEWEST[1], &question.join(" "), candidates.clone()).into_keys());
    }
    names.extend(["_Noreturn".to_owned()]);
    names.extend(probes[0].ask(NEWEST[0], "__has_attribute(NAME)", candidates).into_keys());

    let mut rows = BTreeMap::<&String, String>::new();
    for (spelling, questions) in &spellings {
        let mut found = BTreeMap::<(&String, [u32; 2]), Vec<usize>>::new();
        for (index, probe) in probes.iter().enumerate() {
            let answers = [0, 1].map(|it| probe.ask(NEWEST[it], &questions[it], &names));
            for name in &names {
                let values = answers.each_ref().map(|it| it.get(name).copied().unwrap_or(0));
                found.entry((name, values)).or_default().push(index);
            }
        }
        for ((name, [in_c, in_cxx]), chosen) in found.into_iter().filter(|it| it.0.1 != [0, 0]) {
            let values = if in_c == in_cxx { in_c.to_string() } else { format!("{in_c}/{in_cxx}") };
            *rows.entry(name).or_default() +=
                &format!(" {spelling}:{values}:{}", platforms(probes, &chosen));
        }
    }
    rows.into_iter().map(|(name, answers)| format!("{name}{answers}")).collect()
}

/// These operators expand their operand, and read `__name__` as `name`.
fn is_askable(name: &str) -> bool {
    let is_macro = ["__has_", "__is_", "__building_", "__identifier", "__pragma", "_Pragma"];
    !(name.starts_with("__") && name.ends_with("__")
        || is_macro.iter().any(|start| name.starts_with(start)))
}
