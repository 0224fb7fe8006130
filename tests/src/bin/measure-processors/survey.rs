//! Chooses the commands to run for one table, and writes it.

use std::collections::{BTreeMap, BTreeSet};

use rucc_target::{Processor, ProcessorTable};

use crate::learn::{Case, changes, closure, name_of, rules};
use crate::oracle::{Facts, Flags, Oracle, keep};
use crate::subjects::Subject;

const COMMANDS_IN_A_ROUND: usize = 400;
const FIRST_ROUNDS: usize = 5;
const MOST_LATE_FAULTS: usize = 2;
const MOST_ROUNDS: usize = 40;
/// This many rounds in a row must find no fault.
const CLEAN_ROUNDS: usize = 3;

struct Survey {
    subject: &'static Subject,
    oracle: Oracle,
    models: Vec<(&'static str, Facts)>,
    /// For each extension and switch, the flags that it was tried after.
    tried: BTreeMap<&'static str, BTreeSet<Flags>>,
    /// The rules of those that have had no new case since.
    learnt: BTreeMap<&'static str, Vec<String>>,
    /// How many faults each flag has had since the first rounds. Those with a value count together.
    late_faults: BTreeMap<&'static str, usize>,
    /// The flags that kept having faults, and are now followed only where they were tried.
    alone: BTreeSet<&'static str>,
}

pub(crate) fn table(subject: &'static Subject, mut oracle: Oracle) -> String {
    let names = subject.models();
    oracle.prepare(names.chunks(1));
    let models = names.iter().filter_map(|&name| Some((name, oracle.facts(&[name])?))).collect();
    let (tried, learnt, late_faults, alone) = Default::default();
    let mut survey = Survey { subject, oracle, models, tried, learnt, late_faults, alone };
    survey.try_each_flag();
    survey.try_parts();

    let heading = survey.heading() + &survey.model_lines();
    let mut random = fastrand::Rng::with_seed(1);
    let mut rounds = Vec::new();
    loop {
        let text = heading.clone() + &survey.flag_lines();
        let is_clean =
            rounds.iter().rev().take_while(|&&faults| faults == 0).count() == CLEAN_ROUNDS;
        if is_clean || rounds.len() == MOST_ROUNDS || survey.tried.is_empty() {
            println!("{}: faults in each round {rounds:?}, alone {:?}", subject.name, survey.alone);
            return text;
        }
        rounds.push(survey.try_random(ProcessorTable(keep(text)), &mut random));
        if rounds.len() <= FIRST_ROUNDS {
            survey.late_faults.clear();
        }
        survey.set_apart();
    }
}

impl Survey {
    fn add(&mut self, commands: &[Flags]) {
        let both = commands.iter().flat_map(|flags| [&flags[..], &flags[..flags.len() - 1]]);
        self.oracle.prepare(both);
        for flags in commands {
            let (flag, earlier) = flags.split_last().expect("a flag");
            if self.oracle.facts(flags).is_some()
                && self.oracle.facts(earlier).is_some()
                && self.tried.entry(flag).or_default().insert(earlier.to_vec())
            {
                self.learnt.remove(flag);
            }
        }
    }

    fn try_each_flag(&mut self) {
        let bases = self.subject.bases.split(' ');
        let starts: Vec<Flags> =
            self.varied_models().into_iter().chain(bases).map(|model| vec![model]).collect();
        let flags = self.subject.flags();
        let on_each = |starts: &[Flags]| -> Vec<Flags> {
            let after = |start: &Flags| {
                flags.iter().map(|&flag| [start, &[flag][..]].concat()).collect::<Vec<_>>()
            };
            starts.iter().flat_map(after).collect()
        };
        let mut commands = on_each(&starts);
        commands.retain(|flags| self.subject.may_follow(flags[1], &flags[..1]));
        self.add(&commands);
        let untaken = flags.iter().filter(|flag| !self.tried.contains_key(*flag));
        let on_any = untaken.flat_map(|&flag| self.models.iter().map(move |it| vec![it.0, flag]));
        let commands: Vec<_> = on_any.filter(|it| it[1].contains('=')).collect();
        self.add(&commands);
        // Some facts belong to no model, and only a processor that has them shows what removes them.
        let takes_all = |start: &Flags| self.subject.may_follow("+", start);
        let mut richest =
            starts.into_iter().find(takes_all).expect("a model that takes extensions");
        for &flag in flags.iter().filter(|flag| self.subject.adds_a_feature(flag)) {
            let longer = [&richest, &[flag][..]].concat();
            let count = |oracle: &mut Oracle, flags| oracle.facts(flags).map(|facts| facts.len());
            if count(&mut self.oracle, &longer) > count(&mut self.oracle, &richest) {
                richest = longer;
            }
        }
        let poorest = self.subject.poorest.split_whitespace().collect();
        let mut commands = on_each(&[richest, poorest]);
        // Each flag would cancel an earlier one about the same thing.
        let is_about =
            |flag: &str, other: &str| flag.replace("-mno-", "-m") == other.replace("-mno-", "-m");
        commands.retain(|flags| matches!(&flags[..], [earlier @ .., last] if !earlier.is_empty() && !earlier.iter().any(|it| is_about(it, last))));
        self.add(&commands);
    }

    /// Models among which each fact is present and absent, the richest first.
    fn varied_models(&self) -> Vec<&'static str> {
        let mut distinct: Vec<_> = self.models.iter().collect();
        distinct.sort_by_key(|(_, facts)| std::cmp::Reverse(facts.len()));
        if self.subject.is_irregular {
            let mut seen = BTreeSet::new();
            distinct.retain(|(name, facts)| name.starts_with("-march") | seen.insert(facts));
            return distinct.iter().map(|(name, _)| *name).collect();
        }
        let count = |fact| distinct.iter().filter(|(_, facts)| facts.contains(fact)).count();
        // A fact that few models have is their name, which no flag changes.
        let facts: BTreeSet<_> = distinct.iter().flat_map(|(_, facts)| facts).collect();
        let facts = facts.into_iter().filter(|fact| count(fact) > distinct.len() / 16);
        let mut unseen: Vec<_> = facts.flat_map(|fact| [(fact, true), (fact, false)]).collect();
        let (mut chosen, mut next) = (Vec::new(), Some(distinct[0]));
        while let Some((name, facts)) = next {
            chosen.push(*name);
            unseen.retain(|(fact, is_in)| facts.contains(fact) != *is_in);
            let news = |facts: &Facts| {
                unseen.iter().filter(|(fact, is_in)| facts.contains(fact) == *is_in).count()
            };
            next =
                distinct.iter().copied().max_by_key(|it| news(&it.1)).filter(|it| news(&it.1) > 0);
        }
        chosen
    }

    /// Some extensions are the name of a set of others, and appear when the last of those does.
    fn try_parts(&mut self) {
        let flags = self
            .tried
            .keys()
            .copied()
            .filter(|flag| flag.starts_with('+') && !flag.starts_with("+no"));
        let flags: Vec<_> = flags.collect();
        let mut commands = Vec::new();
        for base in self.subject.bases.split_whitespace() {
            let before = self.oracle.facts(&[base]).expect(base);
            let singly: Vec<_> = flags.iter().map(|&flag| vec![base, flag]).collect();
            self.add(&singly);
            let adds = |flags: &Flags| {
                Some((flags[1], BTreeSet::from_iter(changes(&before, &self.oracle.facts(flags)?))))
            };
            let added: Vec<_> =
                singly.iter().filter_map(adds).filter(|it| !it.1.is_empty()).collect();
            for (_, whole) in &added {
                let is_part =
                    |part: &BTreeSet<_>, of: &BTreeSet<_>| part.is_subset(of) && part != of;
                let parts: Vec<_> = added.iter().filter(|it| is_part(&it.1, whole)).collect();
                let largest =
                    parts.iter().filter(|it| !parts.iter().any(|other| is_part(&it.1, &other.1)));
                let largest: Vec<_> = largest.map(|it| it.0).collect();
                let with = |omitted: &str, last| -> Flags {
                    let others = largest.iter().copied().filter(|&it| it != omitted && it != last);
                    [base].into_iter().chain(others).chain([last]).collect()
                };
                let gives_whole =
                    |facts| whole.is_subset(&changes(&before, &facts).into_iter().collect());
                if largest.len() > 1
                    && self.oracle.facts(&with("", largest[0])).is_some_and(gives_whole)
                {
                    commands.extend(
                        largest
                            .iter()
                            .flat_map(|&last| largest.iter().map(move |&it| (it, last)))
                            .map(|(omitted, last)| with(omitted, last)),
                    );
                }
            }
        }
        self.add(&commands);
    }

    /// Learns from the random commands that `table` gets wrong, and counts them.
    fn try_random(&mut self, table: ProcessorTable, random: &mut fastrand::Rng) -> usize {
        let commands: Vec<_> =
            (0..COMMANDS_IN_A_ROUND).filter_map(|_| self.random_processor(table, random)).collect();
        let mut flags: Vec<Flags> =
            commands.iter().map(|processor| processor.flags().collect()).collect();
        flags.extend(self.least_causes(table));
        let challenges = (0..COMMANDS_IN_A_ROUND / 2).filter_map(|_| self.challenge(table, random));
        flags.extend(challenges.map(|processor| processor.flags().collect()));
        self.oracle.prepare(flags.iter().map(Vec::as_slice));
        let mut lessons = Vec::new();
        let mut faults = 0;
        for flags in &flags {
            if !self.is_wrong(table, flags) {
                continue;
            }
            faults += 1;
            let length = (2..flags.len()).find(|&length| self.is_wrong(table, &flags[..length]));
            let (&flag, earlier) =
                flags[..length.unwrap_or(flags.len())].split_last().expect("a flag");
            eprintln!("  wrong: {flag} after {}", earlier.join(" "));
            // RISC-V has no processor without several extensions, and Arm none without a float ABI.
            // In gcc, Debian's default model has an extension that -mfpu= overrides.
            let is_needed = flag.starts_with("-mfloat-abi")
                || flag.starts_with("-mfpu") && !self.subject.is_clang();
            if !self.subject.is_riscv() && !is_needed {
                *self.late_faults.entry(name_of(flag)).or_default() += 1;
            }
            // The same mistake is likely in the flags like it, and its cause shows among near cases.
            let mut others = self.related(flag);
            random.shuffle(&mut others);
            others.retain(|other| {
                !earlier.contains(other) && self.subject.may_follow(other, earlier)
            });
            lessons.extend(
                others.into_iter().take(12).chain([flag]).map(|last| [earlier, &[last]].concat()),
            );
            lessons.extend(
                (1..earlier.len()).map(|omitted| {
                    [&earlier[..omitted], &earlier[omitted + 1..], &[flag]].concat()
                }),
            );
            let models = random.choose_multiple(self.models.iter().map(|it| it.0), 6);
            let models = models
                .into_iter()
                .filter(|model| model.starts_with("-march") || !self.subject.is_riscv());
            lessons.extend(models.map(|model| [&[model], &earlier[1..], &[flag]].concat()));
        }
        lessons.retain(|flags| {
            self.processor(table, flags).is_some_and(|it| it.flags().eq(flags.iter().copied()))
        });
        self.add(&lessons);
        faults
    }

    /// Gives up on what the unruly flags do among others, and tries them on every model instead.
    fn set_apart(&mut self) {
        let is_unruly = |flag: &&str| self.late_faults.get(name_of(flag)) > Some(&MOST_LATE_FAULTS);
        let unruly: Vec<_> = self.tried.keys().copied().filter(is_unruly).collect();
        for flag in unruly {
            if self.alone.insert(flag) {
                self.tried.insert(flag, BTreeSet::new());
                self.learnt.remove(flag);
                let mut commands: Vec<_> =
                    self.models.iter().map(|model| vec![model.0, flag]).collect();
                commands.retain(|flags| self.subject.may_follow(flag, &flags[..1]));
                self.add(&commands);
            }
        }
    }

    /// A command that puts a rule to the test: its flag, after others that bring about its conditions.
    fn challenge(&self, table: ProcessorTable, random: &mut fastrand::Rng) -> Option<Processor> {
        let lines =
            self.learnt.iter().flat_map(|(&flag, lines)| lines.iter().map(move |it| (flag, it)));
        let rules: Vec<_> =
            lines.filter_map(|(flag, line)| Some((flag, line.split_once(" if ")?.1))).collect();
        let (flag, conditions) = random.choice(rules)?;
        let takes_any = random.bool();
        let models =
            self.models.iter().map(|it| it.0).filter(|it| takes_any || it.starts_with("-march"));
        let mut flags = vec![random.choice(models.collect::<Vec<_>>())?];
        for condition in conditions.split(' ') {
            let name = name_of(condition.trim_start_matches('!'));
            let changes_it = |line: &String| {
                line.split(' ')
                    .take_while(|word| *word != "if")
                    .any(|word| name_of(&word[1..]) == name)
            };
            let causes = self.learnt.iter().filter(|(_, lines)| lines.iter().any(changes_it));
            let causes: Vec<_> = causes.map(|(&cause, _)| cause).collect();
            flags.extend(random.choice(causes).filter(|_| flags.len() < 3 && random.bool()));
        }
        flags.push(flag);
        self.processor(table, &flags)
    }

    /// For each rule about what extensions imply together, a processor with just those that it names.
    fn least_causes(&self, table: ProcessorTable) -> Vec<Flags> {
        let extension = |condition: &str| {
            let name = name_of(condition).strip_prefix("__riscv_")?;
            self.tried.keys().copied().find(|flag| flag[1..] == *name)
        };
        let rules =
            table.0.lines().filter_map(|line| line.strip_prefix("then ")?.split_once(" if "));
        let causes =
            rules.map(|(_, conditions)| conditions.split(' ').filter_map(extension).collect());
        let on_bases = |cause: Flags| {
            self.subject.bases.split(' ').map(move |base| [&[base], &cause[..]].concat())
        };
        causes.filter(|cause: &Flags| !cause.is_empty()).flat_map(on_bases).collect()
    }

    fn is_wrong(&mut self, table: ProcessorTable, flags: &[&'static str]) -> bool {
        let Some(processor) = self.processor(table, flags) else { return false };
        let differs =
            |facts: Facts| BTreeSet::from_iter(&facts) != BTreeSet::from_iter(processor.facts());
        self.oracle.facts(flags).is_some_and(differs)
    }

    fn processor(&self, table: ProcessorTable, flags: &[&'static str]) -> Option<Processor> {
        let (model, switches) = self.subject.join(flags);
        let mut processor = Processor::new(table, &model)?;
        switches.iter().all(|flag| processor.apply(flag)).then_some(processor)
    }

    /// The flags whose rules name a fact that those of `flag` do. These are the ones that interfere.
    fn related(&self, flag: &str) -> Vec<&'static str> {
        let named = |flag: &str| {
            let words =
                self.learnt.get(flag).into_iter().flatten().flat_map(|line| line.split(' '));
            words
                .filter(|word| *word != "if")
                .map(|word| name_of(word.trim_start_matches(['+', '-', '!'])))
        };
        let own: BTreeSet<_> = named(flag).collect();
        self.tried.keys().copied().filter(|other| named(other).any(|it| own.contains(it))).collect()
    }

    fn random_processor(
        &self,
        table: ProcessorTable,
        random: &mut fastrand::Rng,
    ) -> Option<Processor> {
        let mut flags = vec![random.choice(&self.models).expect("a model").0];
        let effective: Vec<_> =
            self.tried.keys().copied().filter(|flag| !self.learnt[flag].is_empty()).collect();
        let known: Vec<_> = self.tried.keys().copied().collect();
        for _ in 0..random.usize(1..=3) {
            let related =
                flags[1..].last().map_or_else(|| effective.clone(), |last| self.related(last));
            let pool = [&known, &effective, &related, &related][random.usize(..4)];
            let fits = |flag: &&str| {
                !self.subject.is_irregular
                    || !flag.starts_with('+')
                    || self.tried[flag].iter().any(|earlier| earlier[0] == flags[0])
            };
            let next = (0..20).find_map(|_| random.choice(pool).copied().filter(fits));
            flags.extend(next);
        }
        // The stages are where a real command differs from the model alone.
        for stage in self.subject.stages.split_whitespace() {
            let is_in = |flag: &&str| stage.split('|').any(|it| name_of(it) == name_of(flag));
            let choices: Vec<_> = known.iter().copied().filter(is_in).collect();
            flags.extend(
                random
                    .choice(choices)
                    .filter(|_| random.usize(..5) < 1 + usize::from(stage.starts_with("-m"))),
            );
        }
        self.processor(table, &flags)
    }

    fn heading(&mut self) -> String {
        let Subject { program, model_flags, stages, .. } = self.subject;
        let mut text =
            format!("# Written by measure-processors from {program}. table.rs explains it.\n");
        text += &format!("models {model_flags}\nstages {stages}\n");
        if !self.subject.is_clang() {
            text += &format!("order {}\n", self.order().join(" "));
        }
        text
    }

    /// An order of the macros that agrees with each run.
    fn order(&mut self) -> Vec<&'static str> {
        let mut commands: Vec<Flags> = self.models.iter().map(|it| vec![it.0]).collect();
        for (flag, earlier) in &self.tried {
            commands.extend(earlier.iter().map(|earlier| [earlier, &[*flag][..]].concat()));
        }
        let mut comes_after: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for facts in commands.iter().filter_map(|flags| self.oracle.facts(flags)) {
            // What a driver adds for a device comes last, and so needs no place.
            let names =
                facts.iter().take_while(|it| !it.starts_with("__AVR_AT") && !it.starts_with(':'));
            let mut previous = None;
            for name in names.map(|fact| name_of(fact)) {
                comes_after.entry(name).or_default().extend(previous.replace(name));
            }
        }
        let mut order = Vec::new();
        while let Some((&next, _)) = comes_after.iter().min_by_key(|(_, earlier)| earlier.len()) {
            order.push(next);
            comes_after.remove(next);
            comes_after.values_mut().for_each(|earlier| _ = earlier.remove(next));
        }
        order
    }

    /// Each model as its difference from the nearest one before it.
    fn model_lines(&self) -> String {
        let mut text = String::new();
        let mut depths: Vec<usize> = Vec::new();
        for (index, (name, facts)) in self.models.iter().enumerate() {
            let from = |parent: usize| changes(&self.models[parent].1, facts);
            let parent = (0..index).min_by_key(|&parent| from(parent).len() + depths[parent]);
            depths.push(parent.map_or(0, |parent| depths[parent] + 1));
            let words = match parent {
                Some(parent) => {
                    [vec![format!("@{}", self.models[parent].0)], from(parent)].concat()
                }
                None => changes(&Vec::new(), facts),
            };
            text += &format!("{name} {}\n", words.join(" "));
        }
        text
    }

    fn flag_lines(&mut self) -> String {
        let mut text = String::new();
        let mut unions = Vec::new();
        for (&flag, tried) in &self.tried {
            let case = |earlier: &Flags| {
                let after = self.oracle.facts(&[earlier, &[flag][..]].concat())?;
                Some(Case { before: self.oracle.facts(earlier)?, after, earlier: earlier.clone() })
            };
            let cases: Vec<_> = tried.iter().filter_map(case).collect();
            let is_additive = self.subject.is_riscv() && flag.starts_with('+');
            let learn = if is_additive { closure } else { rules };
            let lines = self.learnt.entry(flag).or_insert_with(|| learn(&cases));
            if self.alone.contains(flag) {
                text += &format!("{flag} alone\n");
            }
            match &lines[..] {
                [] => text += &format!("{flag} .\n"),
                _ => lines.iter().for_each(|line| text += &format!("{flag} {line}\n")),
            }
            unions.extend(cases.into_iter().filter(|_| is_additive).map(|case| (flag, case)));
        }
        // RISC-V's extensions only add up. What the sum implies is learnt once, for all of them.
        let sum = |(flag, case): (&'static str, Case)| {
            let mut before = self.oracle.facts(&case.earlier[..1]).expect("a model");
            let lines = case.earlier[1..]
                .iter()
                .chain([&flag])
                .filter_map(|flag| self.learnt.get(flag))
                .flatten();
            for word in lines.flat_map(|line| line.split(' ')) {
                before.extend(
                    case.after.iter().find(|it| **it == &word[1..] && !before.contains(it)),
                );
            }
            Case { before, after: case.after, earlier: Vec::new() }
        };
        let sums: Vec<_> = unions.into_iter().map(sum).collect();
        rules(&sums).iter().for_each(|line| text += &format!("then {line}\n"));
        text
    }
}
