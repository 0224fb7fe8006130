//! Stage 1: the program as it is written.

mod lex;
mod parse;
mod print;

use rucc_lex::Location;

pub(crate) use parse::parse;

use crate::language::{Binary, Type, Unary, Value};

pub(crate) struct Program {
    pub(crate) functions: Vec<Function>,
    pub(crate) start: Location,
}

pub(crate) struct Function {
    pub(crate) result: Type,
    pub(crate) name: Name,
    pub(crate) parameters: Vec<(Type, Name)>,
    pub(crate) body: Vec<Statement>,
    pub(crate) closing_brace: Location,
}

pub(crate) struct Name {
    pub(crate) text: String,
    pub(crate) location: Location,
}

pub(crate) enum Statement {
    Empty,
    Block(Vec<Statement>),
    Declare(Type, Vec<(Name, Option<Expression>)>),
    Assign(Name, Expression),
    /// `x++` with [`Binary::Add`], or `x--` with [`Binary::Subtract`].
    Step(Name, Binary),
    If(Expression, Box<Statement>, Option<Box<Statement>>),
    While(Expression, Box<Statement>),
    Return(Location, Option<Expression>),
    Evaluate(Expression),
}

pub(crate) struct Expression {
    pub(crate) kind: ExpressionKind,
    /// Its operator, or else its first token.
    pub(crate) location: Location,
    /// The nodes on the longest way down. The parser bounds it, so every stage may recurse.
    height: usize,
}

pub(crate) enum ExpressionKind {
    Constant(Value),
    String(Vec<u8>),
    Variable(Name),
    Call(Name, Vec<Expression>),
    Unary(Unary, Box<Expression>),
    Infix(Infix, Box<Expression>, Box<Expression>),
}

#[derive(Clone, Copy)]
pub(crate) enum Infix {
    Or,
    And,
    Strict(Binary),
}
