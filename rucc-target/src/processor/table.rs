//! The tables, as the build script has compiled them.

use std::ops::Range;

use super::term::{Features, Term};
use crate::platform::{Arch, Family};

include!(concat!(env!("OUT_DIR"), "/processors.rs"));

/// A stretch of one of the arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span(u32, u32);

impl Span {
    fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }

    fn text(self) -> &'static str {
        &TEXT[self.range()]
    }

    fn terms(self) -> impl Iterator<Item = Term> {
        TERMS[self.range()].iter().map(|&bits| Term(bits))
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

/// One line of a model, an extension or a switch.
#[derive(Debug, PartialEq, Eq)]
struct Flag {
    spelling: Span,
    /// What a switch is about.
    subject: Span,
    stage: u8,
    rule: Rule,
    macros: Span,
}

#[derive(Debug, PartialEq, Eq)]
struct Rule {
    effect: Span,
    condition: Span,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Macro {
    name: Span,
    body: Span,
    /// Whether the body is one bit of a number that several lines make up.
    pub(super) is_bit: bool,
    condition: Span,
}

/// All the lines of a model, an extension or a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry(&'static [Flag]);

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
        let rest = &flags[flags.partition_point(|flag| flag.spelling.text() < spelling)..];
        let count = rest.iter().take_while(|flag| flag.spelling.text() == spelling).count();
        (count > 0).then(|| Entry(&rest[..count]))
    }

    pub(super) fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        let flags = FLAGS[self.flags.range()].chunk_by(|a, b| a.spelling == b.spelling);
        flags.map(|lines| Entry(lines).spelling())
    }

    /// Applies the first line of `entry` whose condition is met, and gives that line's own macros.
    pub(super) fn apply(&self, entry: Entry, features: &mut Features) -> Option<&'static [Macro]> {
        let flag = entry.0.iter().find(|flag| flag.rule.apply(features))?;
        RULES[self.implications.range()].iter().for_each(|rule| _ = rule.apply(features));
        Some(&MACROS[flag.macros.range()])
    }

    /// Applies the rules that act once all flags have.
    pub(super) fn conclude(&self, features: &mut Features) {
        RULES[self.rules.range()].iter().for_each(|rule| _ = rule.apply(features));
    }

    /// The features that outlast the model that brought them.
    pub(super) fn kept(&self) -> impl Iterator<Item = Term> + use<> {
        self.kept.terms()
    }

    pub(super) fn macros(&self) -> &'static [Macro] {
        &MACROS[self.macros.range()]
    }

    /// The lines of the macro `name`, in order.
    pub(super) fn macros_named(&self, name: &str) -> impl Iterator<Item = &'static Macro> {
        let (macros, places) = (self.macros(), &BY_NAME[self.by_name.range()]);
        let at = move |&place: &u16| &macros[usize::from(place)];
        let start = places.partition_point(|place| at(place).name() < name);
        places[start..].iter().map(at).take_while(move |it| it.name() == name)
    }
}

impl Rule {
    /// Returns whether the condition was met.
    fn apply(&self, features: &mut Features) -> bool {
        let is_met = features.meet(self.condition.terms());
        if is_met {
            self.effect.terms().for_each(|term| features.set(term));
        }
        is_met
    }
}

impl Entry {
    pub(super) fn spelling(self) -> &'static str {
        self.0[0].spelling.text()
    }

    pub(super) fn has_subject_of(self, other: Self) -> bool {
        self.0[0].subject == other.0[0].subject
    }

    pub(super) fn stage(self) -> u8 {
        self.0[0].stage
    }
}

impl Macro {
    pub(super) fn name(&self) -> &'static str {
        self.name.text()
    }

    pub(super) fn body(&self) -> &'static str {
        self.body.text()
    }

    pub(super) fn has_name_of(&self, other: &Self) -> bool {
        // Each string is in the text once.
        self.name == other.name
    }

    pub(super) fn is_defined(&self, features: &Features) -> bool {
        features.meet(self.condition.terms())
    }
}
