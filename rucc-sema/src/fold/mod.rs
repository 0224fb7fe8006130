//! The meaning of C's operators: the type of each result, and its value where gcc folds it.
//!
//! There is no tree. The parser hands [`Operand`]s to a [`Folder`] as it meets operators. An operand
//! always has a type, and its value may be [`Value::Unknown`], which carries the reason and spreads
//! to whatever needs it. So `sizeof x` and `0 && 1/0` need no special mode: they ignore a value.
//! An `Err` is for what gcc would refuse even there.

mod access;
mod binary;
mod convert;
mod functions;
mod numbers;

use std::sync::Arc;

use rucc_base::{Category, Float, Integer};
use rucc_lex::Location;
use rucc_lex::literal::{Constant, IntegerType, Real, StringLiteral};

pub(crate) use self::binary::Operator;
use crate::fault::{Fault, Result};
use crate::types::{Arithmetic, INT, Kind, Type, Types};

#[derive(Clone, Debug)]
pub(crate) enum Value {
    /// Also a pointer, as its address.
    Integer(Integer),
    /// Its format can be wider than its type's, where the target computes in excess precision.
    Float(Float),
    Complex(Box<[Value; 2]>),
    /// A string literal, or the pointer that it decays to.
    String(Arc<StringLiteral>),
    Unknown(Fault),
}

impl Value {
    /// Whether it differs from zero.
    pub(crate) fn truth(&self) -> Result<bool> {
        match self {
            Self::Integer(integer) => Ok(!integer.is_zero()),
            Self::Float(float) => Ok(float.category() != Category::Zero),
            Self::Complex(parts) => Ok(parts[0].truth()? | parts[1].truth()?),
            Self::String(_) => Ok(true),
            Self::Unknown(fault) => Err(fault.clone()),
        }
    }

    fn complex(real: Self, imaginary: Self) -> Self {
        match (real, imaginary) {
            (unknown @ Self::Unknown(_), _) | (_, unknown @ Self::Unknown(_)) => unknown,
            (real, imaginary) => Self::Complex(Box::new([real, imaginary])),
        }
    }
}

impl From<Result<Value>> for Value {
    fn from(result: Result<Value>) -> Self {
        result.unwrap_or_else(Self::Unknown)
    }
}

/// What is known of the object that an lvalue designates.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    /// Known only if it was reached from an integer, as in `((struct s *)0)->member`.
    pub(crate) address: Option<u64>,
    /// The width of a bit-field.
    pub(crate) width: Option<u32>,
    /// The alignment of a variable or member, where it may not be its type's.
    pub(crate) align: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Operand {
    pub(crate) ty: Type,
    pub(crate) value: Value,
    pub(crate) place: Option<Place>,
}

impl Operand {
    pub(crate) fn new(ty: impl Into<Type>, value: impl Into<Value>) -> Self {
        Self { ty: ty.into(), value: value.into(), place: None }
    }

    pub(crate) fn unknown(ty: impl Into<Type>, reason: Fault) -> Self {
        Self::new(ty, Value::Unknown(reason))
    }

    pub(crate) fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }
}

/// Applies the operator that stands at one location.
pub(crate) struct Folder<'a> {
    pub(crate) types: &'a mut Types,
    pub(crate) at: Location,
}

impl Folder<'_> {
    fn fault(&self, message: &'static str) -> Fault {
        Fault::new(self.at, message)
    }

    pub(crate) fn integer(&self, ty: IntegerType, value: impl Into<i128>) -> Operand {
        Operand::new(
            ty,
            Value::Integer(Integer::from_i128(self.types.format(ty), value.into()).value),
        )
    }

    pub(crate) fn size(&self, bytes: u64) -> Operand {
        self.integer(self.types.size_type(), bytes)
    }

    /// 1 or 0, as an `int`.
    pub(crate) fn boolean(&self, truth: Result<bool>) -> Operand {
        truth.map_or_else(|reason| Operand::unknown(INT, reason), |truth| self.integer(INT, truth))
    }

    pub(crate) fn literal(&mut self, constant: Constant) -> Result<Operand> {
        let unsupported = self.fault("this kind of literal is not supported");
        let split = |real| match real {
            Real::Integer(ty, value) => Ok((Arithmetic::Integer(ty), Value::Integer(value))),
            Real::Float(ty, value) => Ok((Arithmetic::Float(ty), Value::Float(value))),
            _ => Err(unsupported.clone()),
        };
        match constant {
            Constant::Real(real) => {
                let (ty, value) = split(real)?;
                Ok(Operand::new(Kind::Real(ty), value))
            }
            Constant::Complex { real, imaginary } => {
                let ((ty, real), (_, imaginary)) = (split(real)?, split(imaginary)?);
                Ok(Operand::new(Kind::Complex(ty), Value::complex(real, imaginary)))
            }
            Constant::String(text) => {
                let length = text.elements().len() as u64 + 1;
                let ty = self.types.array_of(text.element_type().into(), Some(length), self.at)?;
                Ok(Operand::new(ty, Value::String(text.into())).at(Place::default()))
            }
            _ => Err(unsupported),
        }
    }

    /// The value of an operand that must be an integer constant.
    pub(crate) fn known_integer(&self, operand: Operand) -> Result<Integer> {
        match operand.value {
            Value::Unknown(reason) => Err(reason),
            Value::Integer(value) if self.types.integer(operand.ty).is_some() => Ok(value),
            _ => Err(self.fault("an integer is needed here")),
        }
    }

    /// The operand as a result for users. A pointer is given as an integer of its size.
    pub(crate) fn constant(&mut self, operand: Operand) -> Result<Constant> {
        if let (Kind::Array(_), Value::String(text)) = (operand.ty.kind, &operand.value) {
            return Ok(Constant::String(StringLiteral::clone(text)));
        }
        let ty = operand.ty;
        if let Value::Unknown(reason) = operand.value {
            return Err(reason);
        }
        let real = |ty, value| match (ty, value) {
            (Arithmetic::Integer(ty), Value::Integer(value)) => Some(Real::Integer(ty, value)),
            (Arithmetic::Float(ty), Value::Float(value)) => Some(Real::Float(ty, value)),
            _ => None,
        };
        let constant = match (ty.kind, self.cast(operand, ty)?.value) {
            (_, Value::Unknown(reason)) => return Err(reason),
            (Kind::Complex(part), Value::Complex(parts)) => {
                let [a, b] = parts.map(|value| real(part, value));
                a.zip(b).map(|(real, imaginary)| Constant::Complex { real, imaginary })
            }
            (_, value) => {
                let address = Arithmetic::Integer(self.types.size_type());
                real(self.types.real(ty).unwrap_or(address), value).map(Constant::Real)
            }
        };
        constant.ok_or_else(|| self.fault(access::LINKED_ADDRESS))
    }
}
