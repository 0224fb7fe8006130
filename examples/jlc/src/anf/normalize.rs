//! From the checked program to A-normal form. Whatever an operand needs is appended to `out`
//! before the statement that uses it.

use super::{Atom, Computation, Function, Operation, Program, Statement, Temporary};
use crate::typed::{self, Callee, Expression, ExpressionKind};

pub(crate) fn normalize(program: &typed::Program) -> Program {
    let functions = program.functions.iter().map(|function| Function {
        header: function.header.clone(),
        body: Normalizer { temporary_count: 0 }.block(&function.body),
    });
    Program { functions: functions.collect(), main: program.main }
}

struct Normalizer {
    temporary_count: usize,
}

impl Normalizer {
    fn block(&mut self, statements: &[typed::Statement]) -> Vec<Statement> {
        let mut out = Vec::new();
        for statement in statements {
            let last = self.statement(statement, &mut out);
            out.push(last);
        }
        out
    }

    fn statement(&mut self, from: &typed::Statement, out: &mut Vec<Statement>) -> Statement {
        use typed::Statement as S;
        match from {
            S::Assign(to, value) => Statement::Assign(to.clone(), self.operation(value, out)),
            S::Call(callee, arguments) => Statement::Do(self.call(callee, arguments, out)),
            S::PrintString(bytes) => Statement::Do(Operation::PrintString(bytes.clone())),
            S::If(condition, then, otherwise) => {
                Statement::If(self.atom(condition, out), self.block(then), self.block(otherwise))
            }
            S::While(test, body) => Statement::While(self.computation(test), self.block(body)),
            S::Return(value) => Statement::Return(value.as_ref().map(|it| self.operation(it, out))),
        }
    }

    /// An expression that may run many times or never keeps its steps to itself.
    fn computation(&mut self, from: &Expression) -> Computation {
        let mut steps = Vec::new();
        let result = self.operation(from, &mut steps);
        Computation { steps, result }
    }

    fn operation(&mut self, from: &Expression, out: &mut Vec<Statement>) -> Operation {
        match &from.kind {
            ExpressionKind::Constant(value) => Operation::Atom(Atom::Constant(*value)),
            ExpressionKind::Variable(variable) => Operation::Atom(Atom::Variable(variable.clone())),
            ExpressionKind::Call(callee, arguments) => self.call(callee, arguments, out),
            ExpressionKind::Unary(operator, one) => {
                Operation::Unary(*operator, self.atom(one, out))
            }
            ExpressionKind::Binary(operator, both) => {
                Operation::Binary(*operator, self.atom(&both[0], out), self.atom(&both[1], out))
            }
            ExpressionKind::Conditional(parts) => {
                let condition = self.atom(&parts[0], out);
                let branches = [self.computation(&parts[1]), self.computation(&parts[2])];
                Operation::Conditional(from.ty, condition, branches.into())
            }
        }
    }

    fn call(
        &mut self,
        callee: &Callee,
        from: &[Expression],
        out: &mut Vec<Statement>,
    ) -> Operation {
        Operation::Call(callee.clone(), from.iter().map(|it| self.atom(it, out)).collect())
    }

    fn atom(&mut self, from: &Expression, out: &mut Vec<Statement>) -> Atom {
        match self.operation(from, out) {
            Operation::Atom(atom) => atom,
            operation => {
                let temporary = Temporary { index: self.temporary_count, ty: from.ty };
                self.temporary_count += 1;
                out.push(Statement::Let(temporary, operation));
                Atom::Temporary(temporary)
            }
        }
    }
}
