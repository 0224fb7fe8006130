//! `--emit=typed`: each variable has its index, and each expression its type.

use std::fmt::{self, Display};

use super::{Expression, ExpressionKind, Program, Statement};
use crate::outline::{Outline, list, quoted};

impl Program {
    pub(crate) fn print(&self, out: &mut Outline) {
        self.functions.iter().for_each(|function| block(&function.header, &function.body, out));
    }
}

fn block(heading: impl Display, body: &[Statement], out: &mut Outline) {
    out.section(heading, |out| body.iter().for_each(|inner| statement(inner, out)));
}

fn statement(statement: &Statement, out: &mut Outline) {
    match statement {
        Statement::Assign(variable, value) => out.line(format_args!("{variable} = {value}")),
        Statement::Call(callee, arguments) => out.line(format!("{callee}({})", list(arguments))),
        Statement::PrintString(bytes) => out.line(format!("printString({})", quoted(bytes))),
        Statement::If(condition, then, otherwise) => {
            block(format_args!("if {condition}"), then, out);
            if !otherwise.is_empty() {
                block("else", otherwise, out);
            }
        }
        Statement::While(condition, body) => block(format_args!("while {condition}"), body, out),
        Statement::Return(Some(value)) => out.line(format_args!("return {value}")),
        Statement::Return(None) => out.line("return"),
    }
}

impl Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            ExpressionKind::Constant(value) => write!(f, "{value}"),
            ExpressionKind::Variable(variable) => write!(f, "{variable}"),
            ExpressionKind::Call(callee, arguments) => write!(f, "{callee}({})", list(arguments)),
            ExpressionKind::Unary(operator, operand) => write!(f, "({operator}{operand})"),
            ExpressionKind::Binary(operator, both) => {
                write!(f, "({} {operator} {})", both[0], both[1])
            }
            ExpressionKind::Conditional(parts) => {
                write!(f, "({} ? {} : {})", parts[0], parts[1], parts[2])
            }
        }?;
        write!(f, ":{}", self.ty)
    }
}
