//! A processor is a set of features. A flag adds and removes features, and a macro is a condition on the set.
//!
//! Each compiler has a table for each architecture, in `gcc/` and `clang/`. gcc on x86 has code of its
//! own. In a table, `#` starts a comment, and an
//! indented line goes on with the one before.
//!
//! | part | line | meaning |
//! | --- | --- | --- |
//! | headings | `models -march= -mcpu=` | The flags that name a model. Where both are given, the first counts. |
//! | | `kept a b` | The features that the other one still contributes |
//! | | `tuning` | `-mtune=` takes those from the `-mcpu=` of the same name |
//! | | `stages -mfpu= -marm\|-mthumb` | Switches that act last, in this order. Of each stage the last one counts. |
//! | | `aliases -ma=-mb` | `-ma` is another spelling of `-mb` |
//! | | `system 64bit` | Features that only the triple gives, or for `gcc13` and its kin the version |
//! | `[features]` | `a b: c __A__` | `a` and `b` each need `c`, and define `__A__` |
//! | | `+a`, `-ma` | The same, with the flags `+a` and `+noa`, or `-ma` and `-mno-a` |
//! | `[flags]` | `+x +y: a -b @+z if c` | What each adds, removes, and does as `+z` does. The first line that holds counts, and a flag with none is not followed. |
//! | | `-mcpu=x: a __X__` | A model, and its own macros. One that has none takes those after its `@`. |
//! | `[implications]` | `a -b if c` | Applied after each flag |
//! | `[rules]` | `a -b if c` | Applied at the end. With the feature `unknown`, the last flag is not followed. |
//! | `[macros]` | `A B=2 if c` | Macros in the compiler's order, with `~` for a space. The first line of a name that holds counts. |
//! | | `A\|=4 if c` | One bit of a number |
//!
//! Adding a feature adds all that it needs, and removing one removes all that needs it. A condition
//! such as `a !b c|d` holds with `a`, without `b`, and with `c` or `d`. A name such as `:swap4` is no
//! macro but a trait, from which general macros and types follow. `term.rs` has the features that need
//! no declaration.

mod model;
mod table;
mod term;

use std::borrow::Cow;

pub(crate) use table::Table;

use model::Model;
use table::{Entry, Macro, Span};
use term::{DEFAULT_MODEL, Features, OVERRULED_EXTENSIONS, TWO_MODELS, UNKNOWN};

/// The rank of a model that no flag of the user's has named.
const DEFAULT_RANK: usize = usize::MAX;

/// A processor, with the flags that were applied to it. What it can do is told by the macros that its
/// compiler defines for it.
///
/// ```
/// let mut target = rucc_target::Target::from_triple("aarch64-linux-gnu")?;
/// assert!(target.apply_flag("-march=armv8-a+crc"));
/// assert!(target.processor().is_some_and(|it| it.has("__ARM_FEATURE_CRC32")));
/// # Ok::<(), rucc_target::UnknownTriple>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Processor {
    table: &'static Table,
    /// The features that the triple gives.
    system: Features,
    /// Each with its rank, and the one that counts last.
    models: Vec<(usize, Model)>,
    /// In the order in which they act.
    switches: Vec<Entry>,
    /// What all those amount to.
    features: Features,
    own_macros: Span,
}

impl Processor {
    /// The processor that a compiler assumes: `model` until a flag names another, and `others`, which
    /// are switches and features of the system.
    pub(crate) fn new<'a>(
        table: &'static Table,
        model: &str,
        others: impl Iterator<Item = &'a str>,
    ) -> Option<Self> {
        let models = vec![(DEFAULT_RANK, Model::parse(table, model)?)];
        let (system, switches, features, own_macros) = Default::default();
        let mut processor = Self { table, system, models, switches, features, own_macros };
        for other in others {
            let entry = table.entry(other)?;
            match other.starts_with('-') {
                true => processor.add_switch(entry),
                false => _ = table.apply(entry, &mut processor.system)?,
            }
        }
        processor.worked_out()
    }

    /// Takes a flag such as `-mcpu=cortex-m33+nodsp` or `-mthumb`, if the table follows it.
    #[must_use]
    pub fn apply(&mut self, flag: &str) -> bool {
        self.with(flag).map(|changed| *self = changed).is_some()
    }

    fn with(&self, flag: &str) -> Option<Self> {
        let mut changed = self.clone();
        match self.table.model_rank(flag) {
            Some(rank) => {
                changed.models.retain(|&(other, _)| other != rank && other != DEFAULT_RANK);
                let index = changed.models.partition_point(|&(other, _)| other > rank);
                changed.models.insert(index, (rank, Model::parse(self.table, flag)?));
            }
            None => changed.add_switch(self.table.entry(flag)?),
        }
        changed.worked_out()
    }

    /// Takes an option of `#pragma GCC target`, such as `+crc`, `arch=armv8.2-a` or `fpu=neon`.
    pub(crate) fn apply_pragma(&mut self, option: &str) -> bool {
        let mut changed = self.clone();
        let flag = match (option.starts_with('+'), self.models.last()) {
            (true, Some((_, model))) => [&model.flag, option].concat(),
            _ => ["-m", option].concat(),
        };
        if option.starts_with('+') || self.table.model_rank(&flag).is_some() {
            let rank = self.table.model_rank(&flag).unwrap_or(DEFAULT_RANK);
            let Some(model) = Model::parse(self.table, &flag) else { return false };
            changed.models = vec![(rank, model)];
            return changed.worked_out().map(|changed| *self = changed).is_some();
        }
        self.apply(&flag)
    }

    /// The processor as this major version of gcc reads the same flags, unless they are not followed there.
    pub fn in_gcc(&self, major: u32) -> Option<Cow<'_, Self>> {
        let versions = [(13, "gcc13"), (14, "gcc14"), (15, "gcc15")].into_iter();
        let mut system = self.system;
        for (_, name) in versions.take_while(|&(first, _)| first <= major) {
            self.table.entry(name).and_then(|entry| self.table.apply(entry, &mut system));
        }
        match system == self.system {
            true => Some(Cow::Borrowed(self)),
            false => Self { system, ..self.clone() }.worked_out().map(Cow::Owned),
        }
    }

    /// Whether `flag` is one about the processor, even if it is not followed.
    pub fn knows(&self, flag: &str) -> bool {
        self.table.model_rank(flag).is_some()
            || flag.starts_with("-m") && self.table.entry(flag).is_some()
    }

    /// Every model, extension and switch of its table.
    pub fn spellings(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.table.spellings()
    }

    /// Makes the model a default, which any flag that names one replaces.
    pub(crate) fn settle(&mut self) {
        self.models.iter_mut().for_each(|(rank, _)| *rank = DEFAULT_RANK);
    }

    /// Keeps the flags of `earlier`, which described the same processor for another ABI or system.
    pub(crate) fn inherit(&mut self, earlier: &Self) -> bool {
        let models = earlier.models.iter().filter(|(rank, _)| *rank != DEFAULT_RANK);
        let switches = earlier.switches.iter().map(|switch| switch.spelling());
        models.map(|(_, model)| &model.flag[..]).chain(switches).all(|flag| self.apply(flag))
    }

    /// As in the compilers' drivers, a switch cancels an earlier one about the same thing.
    fn add_switch(&mut self, switch: Entry) {
        self.switches.retain(|other| !other.has_subject_of(switch));
        let index = self.switches.partition_point(|other| other.stage() <= switch.stage());
        self.switches.insert(index, switch);
    }

    /// Works out the features from the flags, unless those are not followed.
    fn worked_out(mut self) -> Option<Self> {
        let mut start = self.system;
        match &self.models[..] {
            [(DEFAULT_RANK, _)] => start.set(DEFAULT_MODEL),
            [(_, overruled), _] => {
                start.set(TWO_MODELS);
                if !overruled.extensions.is_empty() {
                    start.set(OVERRULED_EXTENSIONS);
                }
            }
            _ => {}
        }
        let mut features = start;
        for (_, model) in &self.models {
            let earlier = std::mem::replace(&mut features, start);
            self.table.kept().filter(|&term| earlier.agrees(term)).for_each(|it| features.set(it));
            self.own_macros = self.table.apply(model.base, &mut features)?;
            for &extension in &model.extensions {
                self.table.apply(extension, &mut features)?;
            }
        }
        for &switch in &self.switches {
            self.table.apply(switch, &mut features)?;
        }
        self.table.conclude(&mut features);
        self.features = features;
        (!features.agrees(UNKNOWN)).then_some(self)
    }

    fn definition(&self, name: &str) -> Option<Macro> {
        let listed = self.table.definition(name, &self.features);
        listed.or_else(|| self.own_macros.macros().find(|it| it.name() == name))
    }

    /// The body of a macro, unless it is a set of bits, as that of `__ARM_FP` is.
    pub fn value(&self, name: &str) -> Option<&'static str> {
        self.definition(name).filter(|it| !it.is_bit()).map(Macro::body)
    }

    /// Whether it has this macro. The names that start with `:` are rucc's own, and may change.
    pub fn has(&self, name: &str) -> bool {
        self.definition(name).is_some()
    }

    /// Each macro's name and body, in the compiler's order. `context` has flags such as `-fPIC`,
    /// which are not about the processor and yet change the macros of some.
    pub fn macros(&self, context: &[&str]) -> Vec<(&'static str, Cow<'static, str>)> {
        let mut features = self.features;
        for flag in context {
            if !flag.is_empty()
                && let Some(entry) = self.table.entry(flag)
            {
                self.table.apply(entry, &mut features);
            }
        }
        let mut defined: Vec<(&str, Cow<str>)> = Vec::with_capacity(64);
        for line in self.table.macros().chain(self.own_macros.macros()) {
            if !line.is_defined(&features) || line.name().starts_with(':') {
                continue;
            }
            let name = line.name();
            // The build script puts each string in the text once.
            match defined.iter_mut().find(|earlier| std::ptr::eq(earlier.0, name)) {
                Some((_, bits)) if line.is_bit() => *bits = with_bit(bits, line.body()).into(),
                Some(_) => {}
                None => defined.push((name, line.body().into())),
            }
        }
        defined
    }
}

/// The union of two numbers, in their own base.
fn with_bit(bits: &str, bit: &str) -> String {
    let read = |digits, radix| u32::from_str_radix(digits, radix).expect("a bit is a number");
    match bits.strip_prefix("0x").zip(bit.strip_prefix("0x")) {
        Some((bits, bit)) => format!("{:#x}", read(bits, 16) | read(bit, 16)),
        None => (read(bits, 10) | read(bit, 10)).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Family, Target};

    #[test]
    fn the_folder_of_libraries_is_the_one_that_gcc_prints() {
        for (flags, folder) in [
            ("-marm", None),
            ("-march=armv8-a+sb", None),
            ("-mcpu=cortex-m3", Some("thumb/v7-m/nofp")),
            ("-mcpu=cortex-m4", Some("thumb/v7e-m/nofp")),
            ("-mcpu=cortex-m7 -mfloat-abi=hard", Some("thumb/v7e-m+dp/hard")),
            ("-mcpu=cortex-m33 -mfloat-abi=softfp", Some("thumb/v8-m.main+fp/softfp")),
        ] {
            let mut target = Target::for_family("arm-none-eabi", Family::Gcc).unwrap();
            assert!(flags.split(' ').all(|flag| target.apply_flag(flag)));
            assert_eq!(target.multilib(), folder, "{flags}");
        }
    }
}
