//! `--emit=syntax`: indentation shows the statements, and parentheses show the expressions.

use std::fmt;

use super::{Expression, ExpressionKind, Infix, Program, Statement};
use crate::outline::{Outline, list, quoted};

impl Program {
    pub(crate) fn print(&self, out: &mut Outline) {
        for function in &self.functions {
            let parameters =
                list(function.parameters.iter().map(|(ty, name)| format!("{ty} {}", name.text)));
            let heading = format!("{} {}({parameters})", function.result, function.name.text);
            out.section(heading, |out| function.body.iter().for_each(|inner| inner.print(out)));
        }
    }
}

impl Statement {
    fn print(&self, out: &mut Outline) {
        match self {
            Self::Empty => out.line(";"),
            Self::Block(body) => {
                out.section("block", |out| body.iter().for_each(|inner| inner.print(out)));
            }
            Self::Declare(ty, declarators) => {
                let declarators = declarators.iter().map(|(name, value)| match value {
                    Some(value) => format!("{} = {value}", name.text),
                    None => name.text.clone(),
                });
                out.line(format_args!("{ty} {}", list(declarators)));
            }
            Self::Assign(name, value) => out.line(format_args!("{} = {value}", name.text)),
            Self::Step(name, sign) => out.line(format_args!("{}{sign}{sign}", name.text)),
            Self::If(condition, then, otherwise) => {
                out.section(format_args!("if {condition}"), |out| then.print(out));
                if let Some(otherwise) = otherwise {
                    out.section("else", |out| otherwise.print(out));
                }
            }
            Self::While(condition, body) => {
                out.section(format_args!("while {condition}"), |out| body.print(out));
            }
            Self::Return(_, Some(value)) => out.line(format_args!("return {value}")),
            Self::Return(_, None) => out.line("return"),
            Self::Evaluate(expression) => out.line(expression),
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            ExpressionKind::Constant(value) => write!(f, "{value}"),
            ExpressionKind::String(bytes) => f.write_str(&quoted(bytes)),
            ExpressionKind::Variable(name) => f.write_str(&name.text),
            ExpressionKind::Call(name, arguments) => {
                write!(f, "{}({})", name.text, list(arguments))
            }
            ExpressionKind::Unary(operator, operand) => write!(f, "({operator}{operand})"),
            ExpressionKind::Infix(Infix::Or, left, right) => write!(f, "({left} || {right})"),
            ExpressionKind::Infix(Infix::And, left, right) => write!(f, "({left} && {right})"),
            ExpressionKind::Infix(Infix::Strict(operator), left, right) => {
                write!(f, "({left} {operator} {right})")
            }
        }
    }
}
