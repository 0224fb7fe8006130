//! Turns tables of processors into the arrays that `src/processor/table.rs` reads.
//!
//! Implications end here: adding a feature becomes adding all that it needs, and removing one becomes
//! removing all that needs it.

use std::collections::{BTreeMap, BTreeSet};

use crate::lines::{self, Line};
use crate::term::{BUILT_IN, MOST_FEATURES, Term};

/// The arrays, which all tables share. Each row is Rust's text.
#[derive(Default)]
pub(crate) struct Output {
    text: String,
    terms: Vec<u16>,
    /// Where each string and each list of terms already is.
    spans: BTreeMap<(String, Vec<u16>), String>,
    flags: Vec<String>,
    rules: Vec<String>,
    macros: Vec<String>,
    by_name: Vec<String>,
    tables: String,
}

/// For each feature that a line touches, whether it is present afterwards.
type Effect = BTreeMap<u16, bool>;

#[derive(Clone)]
struct Flag<'a> {
    spelling: String,
    effect: Effect,
    condition: &'a [&'a str],
    macros: Vec<&'a str>,
}

struct Table<'a> {
    name: &'a str,
    lines: &'a [Line<'a>],
    features: Vec<&'a str>,
    /// All that each feature needs, itself included.
    needs: Vec<BTreeSet<u16>>,
    flags: Vec<Flag<'a>>,
}

fn is_macro(word: &&str) -> bool {
    word.starts_with(['_', ':'])
}

/// The feature that `crc`, `+crc` or `-mcrc` declares.
fn feature_of(name: &str) -> &str {
    name.strip_prefix('+').or(name.strip_prefix("-m")).unwrap_or(name)
}

fn name_of(word: &str) -> &str {
    word.split_once('=').map_or(word, |(name, _)| name)
}

impl<'a> Table<'a> {
    fn new(name: &'a str, lines: &'a [Line<'a>]) -> Self {
        let mut table =
            Self { name, lines, features: BUILT_IN.to_vec(), needs: vec![], flags: vec![] };
        let declared = table.section("features").flat_map(|line| &line.names);
        for feature in table.heading("system").unwrap_or_default().iter().chain(declared) {
            assert!(!table.features.contains(&feature_of(feature)), "{name} repeats {feature}");
            table.features.push(feature_of(feature));
        }
        assert!(table.features.len() <= MOST_FEATURES, "{name} has too many features");
        let mut direct = vec![Vec::new(); table.features.len()];
        for line in table.section("features") {
            let needed = line.words.iter().filter(|word| !is_macro(word));
            for name in &line.names {
                direct[usize::from(table.id(feature_of(name)))] =
                    needed.clone().map(|it| table.id(it)).collect();
            }
        }
        for id in 0..direct.len() as u16 {
            let (mut needs, mut waiting) = (BTreeSet::new(), vec![id]);
            while let Some(next) = waiting.pop() {
                if needs.insert(next) {
                    waiting.extend(&direct[usize::from(next)]);
                }
            }
            table.needs.push(needs);
        }
        table.read_flags();
        table
    }

    fn section(&self, name: &'a str) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.lines.iter().filter(move |line| line.section == name)
    }

    fn heading(&self, title: &str) -> Option<&'a [&'a str]> {
        self.section("").find(|line| line.names == [title]).map(|line| &line.words[..])
    }

    fn id(&self, feature: &str) -> u16 {
        let id = self.features.iter().position(|&known| known == feature);
        id.unwrap_or_else(|| panic!("{} has no feature {feature}", self.name)) as u16
    }

    fn flag(&self, spelling: &str) -> Option<&Flag<'a>> {
        self.flags.iter().find(|flag| flag.spelling == spelling)
    }

    fn effect(&self, words: &[&str]) -> Effect {
        let mut effect = Effect::new();
        for word in words.iter().filter(|word| !is_macro(word)) {
            if let Some(spelling) = word.strip_prefix('@') {
                effect.extend(&self.flag(spelling).expect(spelling).effect);
            } else if let Some(removed) = word.strip_prefix('-').map(|name| self.id(name)) {
                let all = (0..).zip(&self.needs).filter(|(_, needs)| needs.contains(&removed));
                effect.extend(all.map(|(id, _)| (id, false)));
            } else {
                effect.extend(self.needs[usize::from(self.id(word))].iter().map(|&id| (id, true)));
            }
        }
        effect
    }

    fn read_flags(&mut self) {
        for line in self.section("flags") {
            let mut macros: Vec<_> = line.words.iter().copied().filter(is_macro).collect();
            let parent = line.words.iter().find_map(|word| self.flag(word.strip_prefix('@')?));
            if let Some(parent) = parent.filter(|_| macros.is_empty()) {
                macros.clone_from(&parent.macros);
            }
            let (effect, condition) = (self.effect(&line.words), &line.condition[..]);
            let flag = Flag { spelling: String::new(), effect, condition, macros };
            let named = |name: &&str| Flag { spelling: name.to_string(), ..flag.clone() };
            self.flags.extend(line.names.iter().map(named));
        }
        for &name in self.heading("system").unwrap_or_default() {
            self.imply_flag(name.to_owned(), self.effect(&[name]));
        }
        for &name in self.section("features").flat_map(|line| &line.names) {
            let feature = feature_of(name);
            if feature != name {
                let no = if name.starts_with('+') { "+no" } else { "-mno-" };
                self.imply_flag(name.to_owned(), self.effect(&[feature]));
                self.imply_flag([no, feature].concat(), self.effect(&[&format!("-{feature}")]));
            }
        }
        for (alias, usual) in self.aliases() {
            self.imply_flag(alias.to_owned(), self.flag(usual).expect(usual).effect.clone());
        }
        if self.heading("tuning").is_some() {
            let kept = self.effect(self.heading("kept").unwrap_or_default());
            for model in self.flags.clone() {
                let Some(name) = model.spelling.strip_prefix("-mcpu=") else { continue };
                let effect = kept.keys().map(|&id| (id, model.effect.get(&id) == Some(&true)));
                self.imply_flag(format!("-mtune={name}"), effect.collect());
            }
        }
    }

    /// Adds a flag that has no line of its own.
    fn imply_flag(&mut self, spelling: String, effect: Effect) {
        if self.flag(&spelling).is_none() {
            self.flags.push(Flag { spelling, effect, condition: &[], macros: Vec::new() });
        }
    }

    /// Each other spelling of a flag, with the usual one.
    fn aliases(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.heading("aliases").unwrap_or_default().iter().filter_map(|it| it.split_once('='))
    }

    /// What a switch is about. A later one about the same cancels it.
    fn subject(&self, spelling: &str) -> String {
        let usual = self.aliases().find(|it| it.0 == spelling).map_or(spelling, |it| it.1);
        match self.stage(usual) {
            0 => name_of(usual.strip_prefix("-mno-").unwrap_or(feature_of(usual))).to_owned(),
            stage => stage.to_string(),
        }
    }

    /// The place of a flag among `stages`, from 1, or else 0.
    fn stage(&self, spelling: &str) -> usize {
        let is_in = |stage: &&str| stage.split('|').any(|it| name_of(it) == name_of(spelling));
        self.heading("stages").unwrap_or_default().iter().position(is_in).map_or(0, |it| it + 1)
    }

    fn condition(&self, words: &[&str]) -> Vec<Term> {
        let mut terms = Vec::new();
        for word in words {
            let mut choices = word.split('|').peekable();
            while let Some(choice) = choices.next() {
                let term =
                    Term::new(self.id(choice.trim_start_matches('!')), !choice.starts_with('!'));
                terms.push(if choices.peek().is_some() { term.or_next() } else { term });
            }
        }
        terms
    }
}

/// Appends rows to an array, and gives their span.
fn append<T>(array: &mut Vec<T>, rows: Vec<T>) -> String {
    let start = array.len();
    array.extend(rows);
    format!("Span({start},{})", array.len())
}

impl Output {
    pub(crate) fn add_table(&mut self, name: &str, text: &str) {
        let lines = lines::read(text);
        let mut table = Table::new(name, &lines);
        // The sort is stable, so the lines of one flag stay in order.
        table.flags.sort_by(|a, b| a.spelling.cmp(&b.spelling));
        let mut flags = Vec::new();
        for Flag { spelling, effect, condition, macros } in &table.flags {
            let (stage, rule) = (table.stage(spelling), self.rule(&table, effect, condition));
            let macros = macros.iter().map(|word| self.definition(word, &[])).collect();
            let macros = append(&mut self.macros, macros);
            let (subject, spelling) =
                (self.string(&table.subject(spelling)), self.string(spelling));
            flags.push(format!(
                "Flag{{spelling:{spelling},subject:{subject},stage:{stage},rule:{rule},macros:{macros}}}"
            ));
        }
        let flags = append(&mut self.flags, flags);
        let [implications, rules] = ["implications", "rules"].map(|section| {
            let rule = |line: &Line| self.rule(&table, &table.effect(&line.words), &line.condition);
            let rules = table.section(section).map(rule).collect();
            append(&mut self.rules, rules)
        });
        let (macros, by_name) = self.definitions(&table);
        let models = self.string(&table.heading("models").unwrap_or_default().join(" "));
        let kept = self.terms(&table.condition(table.heading("kept").unwrap_or_default()));
        self.tables += &format!(
            "static {name}: Table = Table {{ models: {models}, kept: {kept}, flags: {flags}, \
             implications: {implications}, rules: {rules}, macros: {macros}, by_name: {by_name} }};\n"
        );
    }

    /// The spans of a table's macros, and of their index by name.
    fn definitions(&mut self, table: &Table) -> (String, String) {
        let mut all = Vec::new();
        for line in table.section("features") {
            for name in &line.names {
                let condition = table.condition(&[feature_of(name)]);
                all.extend(
                    line.words.iter().copied().filter(is_macro).map(|it| (it, condition.clone())),
                );
            }
        }
        for line in table.section("macros") {
            all.extend(line.words.iter().map(|&word| (word, table.condition(&line.condition))));
        }
        let mut by_name: Vec<_> = (0..all.len()).collect();
        by_name.sort_by_key(|&index| name_of(all[index].0).trim_end_matches('|'));
        let by_name = append(&mut self.by_name, by_name.iter().map(usize::to_string).collect());
        let rows = all.iter().map(|(word, condition)| self.definition(word, condition)).collect();
        (append(&mut self.macros, rows), by_name)
    }

    fn definition(&mut self, word: &str, condition: &[Term]) -> String {
        let (name, body) = word.split_once('=').unwrap_or((word, "1"));
        let is_bit = name.ends_with('|');
        let (name, body) =
            (self.string(name.trim_end_matches('|')), self.string(&body.replace('~', " ")));
        format!(
            "Macro{{name:{name},body:{body},is_bit:{is_bit},condition:{}}}",
            self.terms(condition)
        )
    }

    fn rule(&mut self, table: &Table, effect: &Effect, condition: &[&str]) -> String {
        let effect: Vec<_> =
            effect.iter().map(|(&id, &is_present)| Term::new(id, is_present)).collect();
        format!(
            "Rule{{effect:{},condition:{}}}",
            self.terms(&effect),
            self.terms(&table.condition(condition))
        )
    }

    fn string(&mut self, string: &str) -> String {
        let place = || {
            self.text += string;
            format!("Span({},{})", self.text.len() - string.len(), self.text.len())
        };
        self.spans.entry((string.to_owned(), Vec::new())).or_insert_with(place).clone()
    }

    fn terms(&mut self, terms: &[Term]) -> String {
        if terms.is_empty() {
            return "Span(0,0)".to_owned();
        }
        let terms: Vec<_> = terms.iter().map(|term| term.0).collect();
        let key = (String::new(), terms.clone());
        self.spans.entry(key).or_insert_with(|| append(&mut self.terms, terms)).clone()
    }

    pub(crate) fn into_rust(self) -> String {
        let terms: Vec<_> = self.terms.iter().map(u16::to_string).collect();
        let arrays = [
            ("TERMS", "u16", terms),
            ("FLAGS", "Flag", self.flags),
            ("RULES", "Rule", self.rules),
            ("MACROS", "Macro", self.macros),
            ("BY_NAME", "u16", self.by_name),
        ];
        let arrays = arrays.map(|(name, row, rows)| {
            format!("static {name}: [{row}; {}] = [\n{}];\n", rows.len(), rows.join(",\n"))
        });
        format!("const TEXT: &str = {:?};\n{}{}", self.text, arrays.concat(), self.tables)
    }
}
