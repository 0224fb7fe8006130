//! The rows of a listing, and how those of several targets line up.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use rucc_export::ListedValue;
use rucc_lex::Diagnostic;
use rucc_lex::literal::{Constant, Real};
use rucc_sema::{Definition, DefinitionKind, LinkedAddress, Register, Value};
use rucc_target::Target;

/// One name or expression on one target.
pub(super) struct Row {
    pub(super) name: Vec<u8>,
    /// `None` for an expression.
    pub(super) origin: Option<Origin>,
    /// The value, or the reason why there is none.
    pub(super) value: Result<Worth, String>,
}

pub(super) enum Worth {
    Value(Value),
    /// Its bytes are not known before the program is linked.
    Address(LinkedAddress),
    /// Its bytes are not known before the program runs.
    Register(Register),
}

impl Worth {
    /// The value, or else the place, or else why there is neither.
    pub(super) fn of(definition: Definition) -> Result<Self, Diagnostic> {
        let address = definition.address().cloned().map(Self::Address);
        let place = address.or_else(|| definition.register().cloned().map(Self::Register));
        definition.value.map(Self::Value).or_else(|reason| place.ok_or(reason))
    }

    pub(super) fn type_name(&self) -> String {
        match self {
            Self::Value(value) => value.type_name(),
            Self::Address(address) => address.type_name().into(),
            Self::Register(register) => register.type_name().into(),
        }
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::Address(address) => address.fmt(f),
            Self::Register(register) => register.fmt(f),
        }
    }
}

pub(super) struct Origin {
    pub(super) kind: DefinitionKind,
    pub(super) file: Arc<[u8]>,
    pub(super) line: u32,
}

/// What one target makes of the unit.
pub(crate) struct Survey {
    pub(super) target: Target,
    pub(super) rows: Vec<Row>,
}

/// The rows of one name, with a place for each survey.
pub(super) type Line<'a> = Vec<Option<&'a Row>>;

impl Row {
    /// Its name and its value, unless only a linker knows that.
    pub(super) fn for_rust(&self) -> Option<(&[u8], ListedValue<'_>)> {
        let value = match self.value.as_ref().ok()? {
            Worth::Value(value) => match &value.constant {
                Constant::Real(Real::Integer(_, address)) if value.pointer_type.is_some() => {
                    ListedValue::Pointer(address)
                }
                constant => ListedValue::Constant(constant),
            },
            Worth::Register(register) => ListedValue::Register {
                address: register.address(),
                type_name: register.type_name(),
                integer: register.integer_format(),
                is_const: register.is_const(),
            },
            Worth::Address(_) => return None,
        };
        Some((&self.name, value))
    }

    /// What is compared between targets. The bytes are not, or all would differ with the byte order.
    pub(super) fn meaning(&self) -> Result<(String, String), &String> {
        self.value.as_ref().map(|value| (value.type_name(), value.to_string()))
    }
}

pub(super) fn all_agree<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

/// One line for each name. A macro hides an enumerator of the same name, as it does in C.
pub(super) fn join(surveys: &[Survey]) -> Vec<Line<'_>> {
    let (mut lines, mut indices) = (Vec::<Line<'_>>::new(), HashMap::new());
    for (column, survey) in surveys.iter().enumerate() {
        for row in &survey.rows {
            let index = *indices.entry(&row.name).or_insert(lines.len());
            if index == lines.len() {
                lines.push(vec![None; surveys.len()]);
            }
            let cell = &mut lines[index][column];
            if cell.is_none()
                || row.origin.as_ref().is_some_and(|it| it.kind == DefinitionKind::Macro)
            {
                *cell = Some(row);
            }
        }
    }
    lines
}
