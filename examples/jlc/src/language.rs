//! What all the stages share: Javalette's types, values, operators and built-in functions.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Int,
    Double,
    Boolean,
    Void,
}

impl Type {
    pub(crate) const ALL: [Self; 4] = [Self::Int, Self::Double, Self::Boolean, Self::Void];

    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Int => "int",
            Self::Double => "double",
            Self::Boolean => "boolean",
            Self::Void => "void",
        }
    }

    /// What a variable starts as. `void` has no values.
    pub(crate) fn zero(self) -> Option<Value> {
        match self {
            Self::Int => Some(Value::Int(0)),
            Self::Double => Some(Value::Double(0.0)),
            Self::Boolean => Some(Value::Boolean(false)),
            Self::Void => None,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

/// Only values of one type are ever compared, so the derived order is the language's.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Value {
    Int(i32),
    Double(f64),
    Boolean(bool),
}

impl Value {
    pub(crate) fn ty(self) -> Type {
        match self {
            Self::Int(_) => Type::Int,
            Self::Double(_) => Type::Double,
            Self::Boolean(_) => Type::Boolean,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(value) => write!(f, "{value}"),
            Self::Double(value) => write!(f, "{value:?}"),
            Self::Boolean(value) => write!(f, "{value}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negate,
    Not,
}

impl fmt::Display for Unary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Negate { "-" } else { "!" })
    }
}

/// An operator that always evaluates both operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
}

impl fmt::Display for Binary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
        })
    }
}

/// The built-in function that has no [`Builtin`], because a string is not a [`Value`].
pub(crate) const PRINT_STRING: &str = "printString";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Builtin {
    PrintInt,
    PrintDouble,
    ReadInt,
    ReadDouble,
}

impl Builtin {
    pub(crate) const ALL: [Self; 4] =
        [Self::PrintInt, Self::PrintDouble, Self::ReadInt, Self::ReadDouble];

    /// The name, the parameters and the result.
    pub(crate) fn signature(self) -> (&'static str, &'static [Type], Type) {
        match self {
            Self::PrintInt => ("printInt", &[Type::Int], Type::Void),
            Self::PrintDouble => ("printDouble", &[Type::Double], Type::Void),
            Self::ReadInt => ("readInt", &[], Type::Int),
            Self::ReadDouble => ("readDouble", &[], Type::Double),
        }
    }
}
