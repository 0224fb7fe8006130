//! Works out the rules of one flag from what it did to some processors.
//!
//! Each fact that the flag ever adds or removes is taken alone. A rule starts with no condition,
//! and gains the one that best tells the cases apart, until it holds for no case where it must not.

use std::collections::{BTreeMap, BTreeSet};

use crate::oracle::{Facts, Flags};

/// One use of the flag.
pub(crate) struct Case {
    pub(crate) earlier: Flags,
    pub(crate) before: Facts,
    pub(crate) after: Facts,
}

pub(crate) fn name_of(fact: &str) -> &str {
    fact.split('=').next().unwrap_or(fact)
}

/// The words `+FACT` and `-NAME` that turn `before` into `after`.
pub(crate) fn changes(before: &Facts, after: &Facts) -> Vec<String> {
    let added = after.iter().filter(|fact| !before.contains(fact)).map(|fact| format!("+{fact}"));
    let is_gone = |name: &&str| after.iter().all(|fact| name_of(fact) != *name);
    let removed = before.iter().map(|fact| name_of(fact)).filter(is_gone);
    added.chain(removed.map(|name| format!("-{name}"))).collect()
}

/// The flag's lines in the table, without the flag.
pub(crate) fn rules(cases: &[Case]) -> Vec<String> {
    let conditions = conditions(cases);
    let made: Vec<_> = cases.iter().map(|case| changes(&case.before, &case.after)).collect();
    let mut by_condition: BTreeMap<String, String> = BTreeMap::new();
    for change in made.iter().flatten().collect::<BTreeSet<_>>() {
        let contradicts = |case: &Case| match change.split_at(1) {
            ("+", fact) => !case.after.contains(&fact),
            (_, name) => case.after.iter().any(|fact| name_of(fact) == name),
        };
        let against: Vec<_> =
            (0..cases.len()).filter(|&index| contradicts(&cases[index])).collect();
        let mut unexplained: Vec<_> =
            (0..cases.len()).filter(|&index| made[index].contains(change)).collect();
        while let Some(&seed) = unexplained.first() {
            let Some(rule) = narrow(&conditions, seed, unexplained.clone(), against.clone()) else {
                unexplained.remove(0);
                continue;
            };
            unexplained.retain(|&case| !rule.iter().all(|condition| condition.holds[case]));
            let words: Vec<_> = rule.iter().map(|condition| condition.word.as_str()).collect();
            let key =
                if words.is_empty() { String::new() } else { format!(" if {}", words.join(" ")) };
            let line = by_condition.entry(key).or_default();
            *line = format!("{line} {change}");
        }
    }
    let lines =
        by_condition.iter().map(|(condition, changes)| format!("{}{condition}", changes.trim()));
    lines.collect()
}

struct Condition {
    word: String,
    /// For each case.
    holds: Vec<bool>,
    /// A macro is likelier to be the true cause than its absence, or than the spelling of a flag.
    weight: f64,
}

fn conditions(cases: &[Case]) -> Vec<Condition> {
    let facts: BTreeSet<_> = cases.iter().flat_map(|case| &case.before).collect();
    let flags: BTreeSet<_> = cases.iter().flat_map(|case| &case.earlier).collect();
    let facts = facts.into_iter().map(|fact| {
        let weight = match *fact {
            // It is probed for because it is known to be a cause.
            ":latent" => 1.5,
            _ if fact.starts_with(':') => 0.9,
            _ => 1.0,
        };
        (fact.to_string(), cases.iter().map(|case| case.before.contains(fact)).collect(), weight)
    });
    let flags = flags.into_iter().map(|flag| {
        (format!("?{flag}"), cases.iter().map(|case| case.earlier.contains(flag)).collect(), 0.7)
    });
    let both = |(word, holds, weight): (String, Vec<bool>, f64)| {
        let absent = holds.iter().map(|holds| !holds).collect();
        let negation = Condition { word: format!("!{word}"), holds: absent, weight: weight * 0.95 };
        [Condition { word, holds, weight }, negation]
    };
    facts.chain(flags).flat_map(both).collect()
}

/// Conditions that hold for the case `seed`, for many of `wanted`, and together for none of `against`.
fn narrow(
    conditions: &[Condition],
    seed: usize,
    mut wanted: Vec<usize>,
    mut against: Vec<usize>,
) -> Option<Vec<&Condition>> {
    let (all_against, mut rule) = (against.clone(), Vec::new());
    while !against.is_empty() {
        let purity =
            |wanted: usize, against: usize| (wanted as f64 / (wanted + against) as f64).ln();
        let gain = |condition: &Condition| {
            let count =
                |cases: &[usize]| cases.iter().filter(|&&case| condition.holds[case]).count();
            let (kept, wrong) = (count(&wanted), count(&against));
            let better = purity(kept, wrong) - purity(wanted.len(), against.len());
            (wrong < against.len()).then_some(condition.weight * kept as f64 * better)
        };
        let candidates = conditions.iter().filter(|condition| condition.holds[seed]);
        let gains = candidates.filter_map(|condition| Some((gain(condition)?, condition)));
        let (_, best) = gains.max_by(|a, b| a.0.total_cmp(&b.0))?;
        [&mut wanted, &mut against]
            .into_iter()
            .for_each(|cases| cases.retain(|&case| best.holds[case]));
        rule.push(best);
    }
    // A later condition may have made an earlier one needless.
    for index in (0..rule.len()).rev() {
        let others =
            |case: usize| rule.iter().enumerate().all(|(at, it)| at == index || it.holds[case]);
        if !all_against.iter().any(|&case| others(case)) {
            rule.remove(index);
        }
    }
    rule.sort_by_key(|condition| &condition.word);
    Some(rule)
}

/// The one line of a flag that only adds: the facts that it ever added, and that always follow it.
pub(crate) fn closure(cases: &[Case]) -> Vec<String> {
    let added =
        cases.iter().flat_map(|case| case.after.iter().filter(|it| !case.before.contains(it)));
    let sure = |fact: &&&str| cases.iter().all(|case| case.after.contains(fact));
    // A measure, such as the length of vectors, is what all extensions come to together.
    let is_measure =
        |fact: &&&str| ["len", "len_fp"].iter().any(|end| name_of(fact).ends_with(end));
    let words: BTreeSet<_> =
        added.filter(sure).filter(|it| !is_measure(it)).map(|it| format!("+{it}")).collect();
    Vec::from_iter((!words.is_empty()).then(|| Vec::from_iter(words).join(" ")))
}
