//! The edition that a compiler takes without `-std=`.

use crate::behaviour::TextBehaviour;
use crate::dialect::{CStandard, CxxStandard, Dialect, GccVersion, Language};

impl Dialect {
    /// The dialect of C that this gcc takes without `-std=`.
    pub fn c(gcc: GccVersion) -> Self {
        Self::gnu_dialect(Language::C(CStandard::C17), gcc).in_default_edition()
    }

    /// The dialect of C++ that this gcc takes without `-std=`.
    pub fn cxx(gcc: GccVersion) -> Self {
        Self::gnu_dialect(Language::Cxx(CxxStandard::Cxx17), gcc).in_default_edition()
    }

    /// The same language as its compiler takes it without `-std=`.
    #[must_use]
    pub fn in_default_edition(mut self) -> Self {
        use {CStandard::*, CxxStandard::*, Language::*};
        (self.language, self.gnu) = match self.language {
            C(_) if self.has(TextBehaviour::DefaultsToC23) => (C(C23), true),
            C(_) if self.has(TextBehaviour::DefaultsToC17) => (C(C17), true),
            C(_) => (C(C11), true),
            Cxx(_) if self.has(TextBehaviour::MsvcQuirks) => (Cxx(Cxx14), false),
            Cxx(_) if self.has(TextBehaviour::DefaultsToCxx17) => (Cxx(Cxx17), true),
            Cxx(_) if self.has(TextBehaviour::DefaultsToCxx14) => (Cxx(Cxx14), true),
            Cxx(_) => (Cxx(Cxx98), true),
            Assembler => (Assembler, true),
        };
        self
    }
}

impl Default for Dialect {
    /// `gnu17`.
    fn default() -> Self {
        Self::c(GccVersion::default())
    }
}
