//! What a header offers to other programs: its declarations, and what its macros are worth.

use rucc_lex::literal::Constant;
use rucc_lex::{Location, Symbol};

use crate::types::Type;
use crate::unit::TranslationUnit;

/// A unit without the bodies of its functions, and the macros that it ends with.
#[derive(Debug)]
pub struct Header {
    unit: TranslationUnit,
    macros: Vec<MacroValue>,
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
        Self { unit, macros }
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
