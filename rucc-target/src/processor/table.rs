//! The tables, as the build script has compiled them.

use std::ops::Range;

use super::term::{Features, Term};
use crate::platform::{Arch, Family};

include!(concat!(env!("OUT_DIR"), "/processors.rs"));

// Bytes cost the compiler nothing, where twenty thousand rows of Rust would take it a while.
macro_rules! rows {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name)).as_chunks().0
    };
}

static TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/text"));
static TERMS: &[[u8; 2]] = rows!("terms");
static BY_NAME: &[[u8; 2]] = rows!("by_name");
static FLAGS: &[[u8; 6 * 8]] = rows!("flags");
static RULES: &[[u8; 2 * 8]] = rows!("rules");
static MACROS: &[[u8; 4 * 8]] = rows!("macros");

/// A stretch of one of the arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span(u32, u32);

impl Span {
    /// The one at `index` of a row, which has eight bytes for each.
    #[inline]
    fn at(row: &[u8], index: usize) -> Self {
        let bits = u64::from_le_bytes(row.as_chunks().0[index]);
        Self(bits as u32, (bits >> 32) as u32)
    }

    fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }

    fn text(self) -> &'static str {
        &TEXT[self.range()]
    }

    fn terms(self) -> impl Iterator<Item = Term> {
        TERMS[self.range()].iter().map(|&bytes| Term(u16::from_le_bytes(bytes)))
    }

    pub(super) fn macros(self) -> impl Iterator<Item = Macro> {
        MACROS[self.range()].iter().map(Macro)
    }
}

/// What one compiler makes of the processor flags of one architecture.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Table {
    models: Span,
    kept: Span,
    /// Sorted by their spelling.
    flags: Span,
    implications: Span,
    rules: Span,
    macros: Span,
    /// The places among `macros`, sorted by the macro's name.
    by_name: Span,
}

/// One line of a model, an extension or a switch: its rule, its spelling, what a switch is about, its stage and its macros.
#[derive(Clone, Copy)]
struct Flag<'a>(&'a [u8; 6 * 8]);

/// Its name, its body, whether that is a bit, and its condition.
#[derive(Clone, Copy)]
pub(super) struct Macro(&'static [u8; 4 * 8]);

/// All the lines of a model, an extension or a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry(&'static [[u8; 6 * 8]]);

impl Table {
    /// `None` for gcc on x86, which has code of its own.
    pub(crate) fn of(family: Family, arch: Arch) -> Option<&'static Self> {
        use {Arch::*, Family::*};
        Some(match (family, arch) {
            (Gcc, Aarch64) => &GCC_AARCH64,
            (Gcc, Arm) => &GCC_ARM,
            (Gcc, Avr) => &GCC_AVR,
            (Gcc, PowerPc64) => &GCC_POWER,
            (Gcc, Riscv32 | Riscv64) => &GCC_RISCV,
            (Gcc, S390x) => &GCC_S390X,
            (Gcc, _) => return None,
            (Clang, Aarch64) => &CLANG_AARCH64,
            (Clang, Arm) => &CLANG_ARM,
            (Clang, Avr) => &CLANG_AVR,
            (Clang, LoongArch64) => &CLANG_LOONGARCH64,
            (Clang, Nvptx64) => &CLANG_NVPTX64,
            (Clang, PowerPc | PowerPc64) => &CLANG_POWER,
            (Clang, Riscv32 | Riscv64) => &CLANG_RISCV,
            (Clang, S390x) => &CLANG_S390X,
            (Clang, Sparc64) => &CLANG_SPARC64,
            (Clang, Wasm32) => &CLANG_WASM32,
            (Clang, X86 | X86_64) => &CLANG_X86,
        })
    }

    /// How little `flag` counts among those that name a model, if it is one.
    pub(super) fn model_rank(&self, flag: &str) -> Option<usize> {
        self.models.text().split(' ').position(|start| flag.starts_with(start))
    }

    pub(super) fn entry(&self, spelling: &str) -> Option<Entry> {
        let flags = &FLAGS[self.flags.range()];
        let start = flags.partition_point(|row| Flag(row).spelling().text() < spelling);
        let mut end = start;
        while end < flags.len() && Flag(&flags[end]).spelling().text() == spelling {
            end += 1;
        }
        (end > start).then_some(Entry(&flags[start..end]))
    }

    pub(super) fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        let flags =
            FLAGS[self.flags.range()].chunk_by(|a, b| Flag(a).spelling() == Flag(b).spelling());
        flags.map(|lines| Entry(lines).spelling())
    }

    /// Applies the first line of `entry` whose condition is met, and gives that line's own macros.
    pub(super) fn apply(&self, entry: Entry, features: &mut Features) -> Option<Span> {
        let row = entry.0.iter().find(|row| apply_rule(*row, features))?;
        apply_rules(self.implications, features);
        Some(Flag(row).macros())
    }

    /// Applies the rules that act once all flags have.
    pub(super) fn conclude(&self, features: &mut Features) {
        apply_rules(self.rules, features);
    }

    /// The features that outlast the model that brought them.
    pub(super) fn kept(&self) -> impl Iterator<Item = Term> + use<> {
        self.kept.terms()
    }

    pub(super) fn macros(&self) -> impl Iterator<Item = Macro> + use<> {
        self.macros.macros()
    }

    /// The first line of the macro `name` whose condition is met.
    pub(super) fn definition(&self, name: &str, features: &Features) -> Option<Macro> {
        let (macros, places) = (&MACROS[self.macros.range()], &BY_NAME[self.by_name.range()]);
        let at = |&place: &[u8; 2]| Macro(&macros[usize::from(u16::from_le_bytes(place))]);
        for place in &places[places.partition_point(|place| at(place).name() < name)..] {
            match at(place) {
                line if line.name() != name => break,
                line if line.is_defined(features) => return Some(line),
                _ => {}
            }
        }
        None
    }
}

/// A rule is an effect and its condition. Returns whether that was met.
fn apply_rule(rule: &[u8], features: &mut Features) -> bool {
    let is_met = features.meet(Span::at(rule, 1).terms());
    if is_met {
        for term in Span::at(rule, 0).terms() {
            features.set(term);
        }
    }
    is_met
}

fn apply_rules(rules: Span, features: &mut Features) {
    for rule in &RULES[rules.range()] {
        apply_rule(rule, features);
    }
}

impl Flag<'_> {
    fn spelling(self) -> Span {
        Span::at(self.0, 2)
    }

    fn subject(self) -> Span {
        Span::at(self.0, 3)
    }

    fn stage(self) -> u32 {
        Span::at(self.0, 4).0
    }

    fn macros(self) -> Span {
        Span::at(self.0, 5)
    }
}

impl Entry {
    fn first(self) -> Flag<'static> {
        Flag(&self.0[0])
    }

    pub(super) fn spelling(self) -> &'static str {
        self.first().spelling().text()
    }

    pub(super) fn has_subject_of(self, other: Self) -> bool {
        self.first().subject() == other.first().subject()
    }

    pub(super) fn stage(self) -> u32 {
        self.first().stage()
    }
}

impl Macro {
    pub(super) fn name(self) -> &'static str {
        Span::at(self.0, 0).text()
    }

    pub(super) fn body(self) -> &'static str {
        Span::at(self.0, 1).text()
    }

    /// Whether the body is one bit of a number that several lines make up.
    pub(super) fn is_bit(self) -> bool {
        Span::at(self.0, 2).0 != 0
    }

    pub(super) fn is_defined(self, features: &Features) -> bool {
        features.meet(Span::at(self.0, 3).terms())
    }
}
