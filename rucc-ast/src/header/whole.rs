//! A header as a whole.

use rucc_compiler::FlagClass;

use super::data::Definition;
use crate::unit::TranslationUnit;

/// A unit without the bodies of its functions, and the macros that it ends with. `rucc_sema::read_header` makes one.
#[derive(Debug)]
pub struct Header {
    unit: TranslationUnit,
    macros: Vec<Definition>,
    unfollowed: Vec<(String, FlagClass)>,
}

impl Header {
    /// `unfollowed` are the flags that it was read under, and that rucc does not follow.
    #[doc(hidden)]
    pub fn new(
        unit: TranslationUnit,
        macros: Vec<Definition>,
        unfollowed: Vec<(String, FlagClass)>,
    ) -> Self {
        Self { unit, macros, unfollowed }
    }

    /// A flag of at least this `class` that rucc does not follow.
    pub fn unfollowed_flag(&self, class: FlagClass) -> Option<&str> {
        self.unfollowed.iter().find(|it| it.1 >= class).map(|it| &*it.0)
    }

    /// The declarations, and the errors in them.
    pub fn unit(&self) -> &TranslationUnit {
        &self.unit
    }

    /// The macros that were wanted, in the order of their definitions.
    pub fn macros(&self) -> &[Definition] {
        &self.macros
    }
}
