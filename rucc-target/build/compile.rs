//! Works out what each flag of a table of processors does.
//!
//! Implications end here: adding a feature becomes adding all that it needs, and removing one becomes
//! removing all that needs it.

use crate::lines::Line;
use crate::term::{BUILT_IN, MOST_FEATURES, Term};

/// For each feature that a line touches, whether it is present afterwards.
pub(crate) type Effect = [Option<bool>; MOST_FEATURES];

#[derive(Clone)]
pub(crate) struct Flag<'a> {
    pub(crate) spelling: String,
    pub(crate) effect: Effect,
    pub(crate) condition: &'a [&'a str],
    pub(crate) macros: Vec<&'a str>,
}

pub(crate) struct Table<'a> {
    name: &'a str,
    lines: &'a [Line<'a>],
    features: Vec<&'a str>,
    /// All that each feature needs, itself included.
    needs: Vec<Vec<usize>>,
    /// By their spelling. The lines of one flag are in the table's order.
    flags: Vec<Flag<'a>>,
}

fn is_macro(word: &str) -> bool {
    word.starts_with(['_', ':'])
}

pub(crate) fn macros_of<'a>(line: &Line<'a>) -> Vec<&'a str> {
    let mut words = line.words.clone();
    words.retain(|word| is_macro(word));
    words
}

/// The feature that `crc`, `+crc` or `-mcrc` declares.
pub(crate) fn feature_of(name: &str) -> &str {
    name.strip_prefix('+').or(name.strip_prefix("-m")).unwrap_or(name)
}

pub(crate) fn name_of(word: &str) -> &str {
    word.split_once('=').map_or(word, |(name, _)| name)
}

impl<'a> Table<'a> {
    pub(crate) fn new(name: &'a str, lines: &'a [Line<'a>]) -> Self {
        let mut table =
            Self { name, lines, features: BUILT_IN.to_vec(), needs: vec![], flags: vec![] };
        table.declare(table.heading("system"));
        for line in table.section("features") {
            table.declare(&line.names);
        }
        assert!(table.features.len() <= MOST_FEATURES, "{name} has too many features");
        let mut direct = vec![&[][..]; table.features.len()];
        for line in table.section("features") {
            for name in &line.names {
                direct[table.id(feature_of(name))] = &line.words[..];
            }
        }
        for id in 0..direct.len() {
            let (mut needs, mut followed) = (vec![id], 0);
            while followed < needs.len() {
                for word in direct[needs[followed]] {
                    if !is_macro(word) && !needs.contains(&table.id(word)) {
                        needs.push(table.id(word));
                    }
                }
                followed += 1;
            }
            table.needs.push(needs);
        }
        table.read_flags();
        table.imply_flags();
        table
    }

    fn declare(&mut self, names: &[&'a str]) {
        for name in names {
            assert!(!self.features.contains(&feature_of(name)), "{} repeats {name}", self.name);
            self.features.push(feature_of(name));
        }
    }

    pub(crate) fn section(&self, name: &'a str) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.lines.iter().filter(move |line| line.section == name)
    }

    fn find_heading(&self, title: &str) -> Option<&'a Line<'a>> {
        self.lines.iter().take_while(|line| line.section.is_empty()).find(|it| it.names[0] == title)
    }

    pub(crate) fn heading(&self, title: &str) -> &'a [&'a str] {
        self.find_heading(title).map_or(&[], |line| &line.words)
    }

    fn id(&self, feature: &str) -> usize {
        let id = self.features.iter().position(|&known| known == feature);
        id.unwrap_or_else(|| panic!("{} has no feature {feature}", self.name))
    }

    pub(crate) fn flags(&self) -> &[Flag<'a>] {
        &self.flags
    }

    fn flag(&self, spelling: &str) -> Option<&Flag<'a>> {
        let first = self.flags.partition_point(|flag| *flag.spelling < *spelling);
        self.flags.get(first).filter(|flag| flag.spelling == spelling)
    }

    fn add_flag(&mut self, flag: Flag<'a>) {
        self.flags.insert(self.flags.partition_point(|it| it.spelling <= flag.spelling), flag);
    }

    pub(crate) fn effect(&self, words: &[&str]) -> Effect {
        let mut effect = [None; MOST_FEATURES];
        for word in words {
            if let Some(spelling) = word.strip_prefix('@') {
                let inherited = &self.flag(spelling).expect(spelling).effect;
                for id in 0..self.features.len() {
                    effect[id] = inherited[id].or(effect[id]);
                }
            } else if let Some(name) = word.strip_prefix('-') {
                let removed = self.id(name);
                for (state, needs) in effect.iter_mut().zip(&self.needs) {
                    *state = if needs.contains(&removed) { Some(false) } else { *state };
                }
            } else if !is_macro(word) {
                for &id in &self.needs[self.id(word)] {
                    effect[id] = Some(true);
                }
            }
        }
        effect
    }

    fn read_flags(&mut self) {
        for line in self.section("flags") {
            let mut macros = macros_of(line);
            let parent = line.words.iter().find_map(|word| self.flag(word.strip_prefix('@')?));
            if let Some(parent) = parent
                && macros.is_empty()
            {
                macros = parent.macros.clone();
            }
            let (effect, condition) = (self.effect(&line.words), &line.condition[..]);
            for &name in &line.names {
                self.add_flag(Flag {
                    spelling: name.to_owned(),
                    effect,
                    condition,
                    macros: macros.clone(),
                });
            }
        }
    }

    /// Adds the flags that have no line of their own.
    fn imply_flags(&mut self) {
        for &name in self.heading("system") {
            self.imply_flag(name.to_owned(), self.effect(&[name]));
        }
        for line in self.section("features") {
            for &name in &line.names {
                let feature = feature_of(name);
                if feature != name {
                    let no = if name.starts_with('+') { "+no" } else { "-mno-" };
                    self.imply_flag(name.to_owned(), self.effect(&[feature]));
                    self.imply_flag(
                        format!("{no}{feature}"),
                        self.effect(&[&format!("-{feature}")]),
                    );
                }
            }
        }
        for (alias, usual) in self.aliases() {
            self.imply_flag(alias.to_owned(), self.flag(usual).expect(usual).effect);
        }
        if self.find_heading("tuning").is_some() {
            let kept = self.effect(self.heading("kept"));
            for model in &self.flags.clone() {
                let Some(name) = model.spelling.strip_prefix("-mcpu=") else { continue };
                let mut effect = kept;
                for (state, given) in effect.iter_mut().zip(&model.effect) {
                    *state = state.and(Some(*given == Some(true)));
                }
                self.imply_flag(format!("-mtune={name}"), effect);
            }
        }
    }

    fn imply_flag(&mut self, spelling: String, effect: Effect) {
        if self.flag(&spelling).is_none() {
            self.add_flag(Flag { spelling, effect, condition: &[], macros: Vec::new() });
        }
    }

    /// Each other spelling of a flag, with the usual one.
    fn aliases(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.heading("aliases").iter().filter_map(|it| it.split_once('='))
    }

    /// What a switch is about. A later one about the same cancels it.
    pub(crate) fn subject(&self, spelling: &str) -> String {
        let usual = self.aliases().find(|it| it.0 == spelling).map_or(spelling, |it| it.1);
        match self.stage(usual) {
            0 => name_of(usual.strip_prefix("-mno-").unwrap_or(feature_of(usual))).to_owned(),
            stage => stage.to_string(),
        }
    }

    /// The place of a flag among `stages`, from 1, or else 0.
    pub(crate) fn stage(&self, spelling: &str) -> usize {
        let is_in = |stage: &&str| stage.split('|').any(|it| name_of(it) == name_of(spelling));
        self.heading("stages").iter().position(is_in).map_or(0, |it| it + 1)
    }

    pub(crate) fn condition(&self, words: &[&str]) -> Vec<Term> {
        let mut terms = Vec::new();
        for word in words {
            let mut choices = word.split('|').peekable();
            while let Some(choice) = choices.next() {
                let term = Term::new(
                    self.id(choice.trim_start_matches('!')) as u16,
                    !choice.starts_with('!'),
                );
                terms.push(if choices.peek().is_some() { term.or_next() } else { term });
            }
        }
        terms
    }
}
