//! Stage 3: A-normal form.
//!
//! Every operand is an atom, and every intermediate result has a name. The order of evaluation,
//! which was a rule about trees, is now simply the order of the statements.

mod normalize;
mod print;

pub(crate) use normalize::normalize;

use crate::language::{Binary, Type, Unary, Value};
use crate::typed::{Callee, Header, Variable};

pub(crate) struct Program {
    pub(crate) functions: Vec<Function>,
    pub(crate) main: usize,
}

pub(crate) struct Function {
    pub(crate) header: Header,
    pub(crate) body: Vec<Statement>,
}

pub(crate) enum Statement {
    Let(Temporary, Operation),
    Assign(Variable, Operation),
    /// An operation that has no result.
    Do(Operation),
    If(Atom, Vec<Statement>, Vec<Statement>),
    While(Computation, Vec<Statement>),
    Return(Option<Operation>),
}

/// Statements that lead up to a value.
pub(crate) struct Computation {
    pub(crate) steps: Vec<Statement>,
    pub(crate) result: Operation,
}

pub(crate) enum Operation {
    Atom(Atom),
    Call(Callee, Vec<Atom>),
    PrintString(Vec<u8>),
    Unary(Unary, Atom),
    Binary(Binary, Atom, Atom),
    /// Only one of the computations runs. Both give a value of the type.
    Conditional(Type, Atom, Box<[Computation; 2]>),
}

pub(crate) enum Atom {
    Constant(Value),
    /// No expression assigns, so reading a variable later than it is written changes nothing.
    Variable(Variable),
    Temporary(Temporary),
}

/// An intermediate result, which is set once and read once.
#[derive(Clone, Copy)]
pub(crate) struct Temporary {
    pub(crate) index: usize,
    pub(crate) ty: Type,
}

impl Atom {
    pub(crate) fn ty(&self) -> Type {
        match self {
            Self::Constant(value) => value.ty(),
            Self::Variable(variable) => variable.ty,
            Self::Temporary(temporary) => temporary.ty,
        }
    }
}
