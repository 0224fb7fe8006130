//! Stage 2: the checked program.
//!
//! Names are resolved, so scopes are gone: each declaration has a variable of its own. What is left
//! is smaller than the syntax. A declaration and `x++` are assignments, and `a && b` is
//! `a ? b : false`.

mod check;
mod print;
mod scopes;

use std::fmt;
use std::rc::Rc;

use rucc_lex::Location;

pub(crate) use check::check;

use crate::language::{Binary, Builtin, Type, Unary, Value};

pub(crate) struct Program {
    pub(crate) functions: Vec<Function>,
    pub(crate) main: usize,
}

pub(crate) struct Function {
    pub(crate) header: Header,
    pub(crate) body: Vec<Statement>,
}

/// All of a function but its body.
#[derive(Clone)]
pub(crate) struct Header {
    pub(crate) name: Rc<str>,
    pub(crate) location: Location,
    pub(crate) result: Type,
    /// In the order of their indices, which starts with the parameters.
    pub(crate) variables: Vec<Variable>,
    pub(crate) parameter_count: usize,
}

#[derive(Clone)]
pub(crate) struct Variable {
    pub(crate) name: Rc<str>,
    pub(crate) index: usize,
    pub(crate) ty: Type,
}

#[derive(Clone)]
pub(crate) enum Callee {
    Builtin(Builtin),
    /// An index into the program's functions, and the name.
    Defined(usize, Rc<str>),
}

pub(crate) enum Statement {
    Assign(Variable, Expression),
    Call(Callee, Vec<Expression>),
    PrintString(Vec<u8>),
    If(Expression, Vec<Statement>, Vec<Statement>),
    While(Expression, Vec<Statement>),
    Return(Option<Expression>),
}

/// Something with a value: its type is never `void`.
pub(crate) struct Expression {
    pub(crate) ty: Type,
    pub(crate) kind: ExpressionKind,
}

pub(crate) enum ExpressionKind {
    Constant(Value),
    Variable(Variable),
    Call(Callee, Vec<Expression>),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<[Expression; 2]>),
    /// A condition, the value if it holds, and the value if not.
    Conditional(Box<[Expression; 3]>),
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters = self.variables[..self.parameter_count].iter();
        let parameters = crate::outline::list(parameters.map(|it| format!("{} {it}", it.ty)));
        write!(f, "{} {}({parameters})", self.result, self.name)
    }
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.name, self.index)
    }
}

impl fmt::Display for Callee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Builtin(builtin) => builtin.signature().0,
            Self::Defined(_, name) => name,
        })
    }
}
