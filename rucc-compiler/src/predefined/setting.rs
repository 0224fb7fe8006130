//! What the macros are derived from.

use rucc_lex::{CStandard, CxxStandard, Dialect, Language};
use rucc_target::{Arch, Target};

use super::abilities::Abilities;
use super::flags::CompilerFlags;
use super::math::MathRules;

pub(super) struct Setting<'a> {
    pub(super) target: &'a Target,
    pub(super) dialect: &'a Dialect,
    pub(super) flags: &'a CompilerFlags,
    pub(super) math: MathRules,
    pub(super) abilities: Abilities,
}

impl<'a> Setting<'a> {
    pub(super) fn new(target: &'a Target, dialect: &'a Dialect, flags: &'a CompilerFlags) -> Self {
        let math = flags.math.resolve(flags.optimization, dialect);
        let abilities = Abilities::new(target, dialect.gcc, &math);
        Self { target, dialect, flags, math, abilities }
    }

    /// AArch64 has had them since gcc 13.
    pub(super) fn has_decimal_floats(&self) -> bool {
        self.target.has_decimal_floats || self.target.arch == Arch::Aarch64 && self.gcc() >= 13
    }

    /// The major version of the gcc that is followed.
    pub(super) fn gcc(&self) -> u32 {
        self.dialect.gcc.major
    }

    /// Whether it is as old as Debian's gcc for AVR, which lacks many macros. No version between
    /// that and 12 was measured.
    pub(super) fn is_gcc_5(&self) -> bool {
        self.gcc() <= 5
    }

    /// Whether this is C of at least this edition. Assembler gets the macros of the default C.
    pub(super) fn is_c_since(&self, edition: CStandard) -> bool {
        match self.dialect.language {
            Language::Assembler => Dialect::c(self.dialect.gcc).is_c_since(edition),
            _ => self.dialect.is_c_since(edition),
        }
    }

    pub(super) fn has_char8(&self) -> bool {
        match self.dialect.is_cxx() {
            true => self.flags.cxx.char8.unwrap_or(self.dialect.is_cxx_since(CxxStandard::Cxx20)),
            false => self.gcc() >= 13 && self.is_c_since(CStandard::C23),
        }
    }
}
