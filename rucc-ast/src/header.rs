//! What a header offers to other programs: its declarations, and what its macros are worth.

use rucc_compiler::FlagClass;
use rucc_lex::literal::Constant;
use rucc_lex::{Location, Symbol};

use crate::types::Type;
use crate::unit::TranslationUnit;

/// A unit without the bodies of its functions, and the macros that it ends with.
#[derive(Debug)]
pub struct Header {
    unit: TranslationUnit,
    macros: Vec<MacroValue>,
    unfollowed: Vec<(String, FlagClass)>,
}

/// A macro that is not predefined.
#[derive(Clone, Debug)]
pub struct MacroValue {
    name: Symbol,
    location: Location,
    value: Result<(Type, Constant), String>,
}

impl Header {
    /// Joins the two.
    pub fn new(unit: TranslationUnit, macros: Vec<MacroValue>) -> Self {
        Self { unit, macros, unfollowed: Vec::new() }
    }

    /// Notes the flags that it was read under, and that rucc does not follow.
    #[doc(hidden)]
    pub fn under(self, unfollowed: Vec<(String, FlagClass)>) -> Self {
        Self { unfollowed, ..self }
    }

    /// A flag of at least this `class` that rucc does not follow.
    pub fn unfollowed_flag(&self, class: FlagClass) -> Option<&str> {
        self.unfollowed.iter().find(|it| it.1 >= class).map(|it| &*it.0)
    }

    /// The declarations, and the errors in them.
    pub fn unit(&self) -> &TranslationUnit {
        &self.unit
    }

    /// The macros, in the order of their definitions.
    pub fn macros(&self) -> &[MacroValue] {
        &self.macros
    }
}

impl MacroValue {
    /// The macro that is defined at `location`.
    pub fn new(name: Symbol, location: Location, value: Result<(Type, Constant), String>) -> Self {
        Self { name, location, value }
    }

    /// Its name.
    pub fn name(&self) -> Symbol {
        self.name
    }

    /// Where its name is defined.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Its type as it is written and its value, or why it is no constant. A pointer is an integer.
    pub fn value(&self) -> Result<(Type, &Constant), &str> {
        self.value.as_ref().map(|(ty, constant)| (*ty, constant)).map_err(String::as_str)
    }
}
