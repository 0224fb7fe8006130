//! `--emit=anf`: one operation a line.

use std::fmt::{self, Display};

use super::{Atom, Computation, Operation, Program, Statement};
use crate::outline::{Outline, list, quoted};

impl Program {
    pub(crate) fn print(&self, out: &mut Outline) {
        for function in &self.functions {
            out.section(&function.header, |out| steps(&function.body, out));
        }
    }
}

fn steps(statements: &[Statement], out: &mut Outline) {
    for statement in statements {
        match statement {
            Statement::Let(temporary, value) => {
                operation(&format!("let %{}: {} = ", temporary.index, temporary.ty), value, out);
            }
            Statement::Assign(variable, value) => operation(&format!("{variable} = "), value, out),
            Statement::Do(effect) => operation("", effect, out),
            Statement::If(condition, then, otherwise) => {
                out.section(format_args!("if {condition}"), |out| steps(then, out));
                if !otherwise.is_empty() {
                    out.section("else", |out| steps(otherwise, out));
                }
            }
            Statement::While(condition, body) => {
                computation("while", condition, out);
                out.section("do", |out| steps(body, out));
            }
            Statement::Return(Some(value)) => operation("return ", value, out),
            Statement::Return(None) => out.line("return"),
        }
    }
}

fn computation(heading: &str, computation: &Computation, out: &mut Outline) {
    out.section(heading, |out| {
        steps(&computation.steps, out);
        operation("", &computation.result, out);
    });
}

fn operation(prefix: &str, operation: &Operation, out: &mut Outline) {
    let text = match operation {
        Operation::Atom(atom) => atom.to_string(),
        Operation::Call(callee, arguments) => format!("{callee}({})", list(arguments)),
        Operation::PrintString(bytes) => format!("printString({})", quoted(bytes)),
        Operation::Unary(operator, operand) => format!("{operator} {operand}"),
        Operation::Binary(operator, left, right) => format!("{left} {operator} {right}"),
        Operation::Conditional(_, condition, branches) => {
            computation(&format!("{prefix}if {condition}"), &branches[0], out);
            return computation("else", &branches[1], out);
        }
    };
    out.line(format_args!("{prefix}{text}"));
}

impl Display for Atom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constant(value) => write!(f, "{value}"),
            Self::Variable(variable) => write!(f, "{variable}"),
            Self::Temporary(temporary) => write!(f, "%{}", temporary.index),
        }
    }
}
