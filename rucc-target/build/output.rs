//! Writes tables of processors as the arrays that `src/processor/table.rs` reads.

use std::collections::HashMap;
use std::path::Path;
use std::{fmt, fs, io};

use crate::compile::{Effect, Flag, Table, feature_of, macros_of, name_of};
use crate::lines;
use crate::term::Term;

/// A stretch of one of the arrays, or else a number and a zero.
#[derive(Clone, Copy)]
struct Span(usize, usize);

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Span({}, {})", self.0, self.1)
    }
}

/// An array whose rows are `N` spans.
#[derive(Default)]
struct Rows<const N: usize>(Vec<u8>);

impl<const N: usize> Rows<N> {
    fn len(&self) -> usize {
        self.0.len() / (8 * N)
    }

    fn push(&mut self, row: [Span; N]) {
        for span in &row {
            self.0.extend_from_slice(&(span.0 as u64 | (span.1 as u64) << 32).to_le_bytes());
        }
    }
}

/// Bytes in which each piece that is asked for stands once.
#[derive(Default)]
struct Pool {
    bytes: Vec<u8>,
    starts: HashMap<Vec<u8>, usize>,
}

impl Pool {
    /// Where `piece` is, in units of `width` bytes.
    fn place(&mut self, piece: &[u8], width: usize) -> Span {
        if !self.starts.contains_key(piece) {
            self.starts.insert(piece.to_vec(), self.bytes.len());
            self.bytes.extend_from_slice(piece);
        }
        let start = self.starts[piece];
        Span(start / width, (start + piece.len()) / width)
    }
}

/// The arrays, which all tables share.
#[derive(Default)]
pub(crate) struct Output {
    text: Pool,
    terms: Pool,
    flags: Rows<6>,
    rules: Rows<2>,
    macros: Rows<4>,
    by_name: Vec<u8>,
    /// A `static` for each table, in Rust.
    tables: String,
}

impl Output {
    pub(crate) fn add_table(&mut self, name: &str, text: &str) {
        let lines = lines::read(text);
        let table = Table::new(name, &lines);
        let flags = self.flags(&table);
        let (implications, rules) =
            (self.rules(&table, "implications"), self.rules(&table, "rules"));
        let (macros, by_name) = self.definitions(&table);
        let models = self.string(&table.heading("models").join(" "));
        let kept = self.terms(&table.condition(table.heading("kept")));
        self.tables += &format!(
            "static {name}: Table = Table {{ models: {models}, kept: {kept}, flags: {flags}, \
             implications: {implications}, rules: {rules}, macros: {macros}, by_name: {by_name} }};\n"
        );
    }

    fn flags(&mut self, table: &Table) -> Span {
        let start = self.flags.len();
        for Flag { spelling, effect, condition, macros } in table.flags() {
            let first = self.macros.len();
            for word in macros {
                self.define(word, &[]);
            }
            let row = [
                self.effect(effect),
                self.terms(&table.condition(condition)),
                self.string(spelling),
                self.string(&table.subject(spelling)),
                Span(table.stage(spelling), 0),
                Span(first, self.macros.len()),
            ];
            self.flags.push(row);
        }
        Span(start, self.flags.len())
    }

    fn rules<'a>(&mut self, table: &Table<'a>, section: &'a str) -> Span {
        let start = self.rules.len();
        for line in table.section(section) {
            let effect = self.effect(&table.effect(&line.words));
            let condition = self.terms(&table.condition(&line.condition));
            self.rules.push([effect, condition]);
        }
        Span(start, self.rules.len())
    }

    /// The spans of a table's macros, and of their index by name.
    fn definitions(&mut self, table: &Table) -> (Span, Span) {
        let (start, mut names) = (self.macros.len(), Vec::new());
        let mut define = |words: &[&str], condition: &[&str]| {
            for word in words {
                self.define(word, &table.condition(condition));
                let named = (name_of(word).trim_end_matches('|').to_owned(), names.len() as u16);
                names.insert(names.partition_point(|it| *it < named), named);
            }
        };
        for line in table.section("features") {
            for name in &line.names {
                define(&macros_of(line), &[feature_of(name)]);
            }
        }
        for line in table.section("macros") {
            define(&line.words, &line.condition);
        }
        let first = self.by_name.len() / 2;
        for (_, place) in &names {
            self.by_name.extend_from_slice(&place.to_le_bytes());
        }
        (Span(start, self.macros.len()), Span(first, first + names.len()))
    }

    fn define(&mut self, word: &str, condition: &[Term]) {
        let (name, body) = word.split_once('=').unwrap_or((word, "1"));
        let row = [
            self.string(name.trim_end_matches('|')),
            self.string(&body.replace('~', " ")),
            Span(name.ends_with('|').into(), 0),
            self.terms(condition),
        ];
        self.macros.push(row);
    }

    fn effect(&mut self, effect: &Effect) -> Span {
        let mut terms = Vec::new();
        for (id, state) in effect.iter().enumerate() {
            if let Some(is_present) = *state {
                terms.push(Term::new(id as u16, is_present));
            }
        }
        self.terms(&terms)
    }

    fn string(&mut self, string: &str) -> Span {
        self.text.place(string.as_bytes(), 1)
    }

    fn terms(&mut self, terms: &[Term]) -> Span {
        let mut bytes = Vec::new();
        for term in terms {
            bytes.extend_from_slice(&term.0.to_le_bytes());
        }
        self.terms.place(&bytes, 2)
    }

    pub(crate) fn write(&self, folder: &Path) -> io::Result<()> {
        let write = |name: &str, bytes: &[u8]| fs::write(folder.join(name), bytes);
        write("text", &self.text.bytes)?;
        write("terms", &self.terms.bytes)?;
        write("flags", &self.flags.0)?;
        write("rules", &self.rules.0)?;
        write("macros", &self.macros.0)?;
        write("by_name", &self.by_name)?;
        write("processors.rs", self.tables.as_bytes())
    }
}
