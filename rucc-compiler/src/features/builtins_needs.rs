//! The built-in functions that gcc declares only where the processor has some extension.

use rucc_lex::Dialect;
use rucc_target::{Cpu, Target, X86Cpu, X86Feature, X86Features};

use super::availability::{in_dialect, on_target};
use super::name_index::NameIndex;

static NEEDS: NameIndex = NameIndex::new(
    include_str!("builtins_needs.txt"),
    include_bytes!(concat!(env!("OUT_DIR"), "/needs.index")),
);

/// What `#pragma GCC target` has switched on so far. The functions that it declares outlast it.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct PragmaTargets {
    /// The extensions of x86.
    extensions: X86Features,
    /// Whether a pragma may have declared functions that `extensions` does not tell of.
    has_unknown: bool,
}

impl PragmaTargets {
    /// Notes the target that a pragma has chosen, and whether all its options were followed.
    pub fn note(&mut self, target: &Target, is_followed: bool, dialect: &Dialect) {
        self.has_unknown |= !is_followed || !target.arch.is_x86();
        if let Cpu::X86(cpu) = &target.cpu {
            self.extensions =
                self.extensions.iter().chain(extensions_of(cpu, dialect).iter()).collect();
        }
    }
}

fn extensions_of(cpu: &X86Cpu, dialect: &Dialect) -> X86Features {
    cpu.features_in_release(dialect.gcc.major, dialect.gcc.minor)
}

/// A choice of sets of extensions, such as `a|b+c`.
#[derive(Clone, Copy)]
pub(super) struct Needs(&'static str);

impl Needs {
    /// What the function `__builtin_STEM` needs, unless it is the same on all of this architecture.
    pub(super) fn of(stem: &[u8], target: &Target, dialect: &Dialect) -> Option<Self> {
        NEEDS.entries(stem).find_map(|entry| {
            let (since, needs) = entry.conditions.split_once(':')?;
            (in_dialect(since, dialect) && on_target(Some(entry.platforms), target))
                .then_some(Self(needs))
        })
    }

    /// Whether the command line's processor meets them.
    pub(super) fn are_met(self, target: &Target, dialect: &Dialect) -> bool {
        match &target.cpu {
            Cpu::X86(cpu) => self.are_among(extensions_of(cpu, dialect)),
            Cpu::Measured(cpu) => self.hold(|need| match need.split_once('=') {
                Some((name, body)) => cpu.value(name) == Some(body),
                None => cpu.has(need),
            }),
        }
    }

    /// Whether a pragma has declared the function, if that is known.
    pub(super) fn are_met_by(
        self,
        pragmas: &PragmaTargets,
        target: &Target,
        dialect: &Dialect,
    ) -> Option<bool> {
        let is_new = |extension| {
            pragmas.extensions.contains(extension)
                && !matches!(&target.cpu, Cpu::X86(cpu) if extensions_of(cpu, dialect).contains(extension))
        };
        // A pragma declares some functions for just a part of what they need.
        let is_begun = |needed: X86Feature| {
            pragmas.extensions.contains(needed)
                || needed.with_foundations(dialect.gcc.major).iter().any(is_new)
        };
        let is_partly_met = (self.0.contains('+') || self.0.contains("gfni"))
            && pragmas.extensions.iter().any(is_new)
            || self.0.split(['|', '+']).filter_map(X86Feature::from_name).any(is_begun);
        // Beyond x86, pragmas in the compiler's own headers declare those that no flag does.
        let is_unmeasured = self.0 == "?" && !target.arch.is_x86();
        let are_met = self.are_among(pragmas.extensions);
        (are_met || !(is_partly_met || is_unmeasured || pragmas.has_unknown)).then_some(are_met)
    }

    fn are_among(self, extensions: X86Features) -> bool {
        self.hold(|name| X86Feature::from_name(name).is_some_and(|it| extensions.contains(it)))
    }

    fn hold(self, has: impl Fn(&str) -> bool) -> bool {
        self.0 == "-" || self.0.split('|').any(|choice| choice.split('+').all(&has))
    }
}
