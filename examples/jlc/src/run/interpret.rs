//! `--run`: walks the checked program. It is kept plain, because it is the oracle for the compiler.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{DEEPEST_CALLS, Fault, MOST_VALUES, print_double, print_line, read_double, read_int};
use crate::language::Value::{self, Boolean, Double, Int};
use crate::language::{Binary, Builtin, Unary};
use crate::typed::{Callee, Expression, ExpressionKind, Program, Statement};

/// The stack that the caller's thread needs. Only the part that is used takes memory.
pub(crate) const STACK_SIZE: usize = 512 << 20;
/// Enough for the deepest function that the parser lets through, from one call to the next.
const STACK_RESERVE: usize = 64 << 20;

type Run<T> = Result<T, Fault>;

/// Runs `main` and returns its result.
pub(crate) fn interpret(program: &Program) -> Run<i32> {
    let mut machine =
        Machine { program, values: Vec::new(), frame: 0, depth: 0, stack_start: stack_address() };
    match machine.enter(program.main, 0)? {
        Some(Int(result)) => Ok(result),
        _ => unreachable!("main returns an int"),
    }
}

struct Machine<'a> {
    program: &'a Program,
    /// The variables of all the calls that are under way.
    values: Vec<Value>,
    /// Where those of the innermost call start.
    frame: usize,
    depth: usize,
    stack_start: usize,
}

impl Machine<'_> {
    fn call(&mut self, callee: &Callee, arguments: &[Expression]) -> Run<Option<Value>> {
        let frame = self.values.len();
        for argument in arguments {
            let value = self.evaluate(argument)?;
            self.values.push(value);
        }
        let result = match *callee {
            Callee::Defined(index, _) => self.enter(index, frame),
            Callee::Builtin(builtin) => call_builtin(builtin, &self.values[frame..]),
        };
        self.values.truncate(frame);
        result
    }

    /// Runs a function whose arguments start at `frame`.
    fn enter(&mut self, index: usize, frame: usize) -> Run<Option<Value>> {
        let function = &self.program.functions[index];
        let end = frame + function.header.variables.len();
        let has_stack = self.stack_start.abs_diff(stack_address()) < STACK_SIZE - STACK_RESERVE;
        if self.depth == DEEPEST_CALLS || end > MOST_VALUES || !has_stack {
            return Err(Fault::TooDeep);
        }
        // A declaration assigns its variable before anything can read it.
        self.values.resize(end, Int(0));
        let caller = std::mem::replace(&mut self.frame, frame);
        self.depth += 1;
        let result = self.execute(&function.body)?.break_value().flatten();
        self.depth -= 1;
        self.frame = caller;
        Ok(result)
    }

    /// Breaks with what a `return` gives.
    fn execute(&mut self, statements: &[Statement]) -> Run<ControlFlow<Option<Value>>> {
        for statement in statements {
            match statement {
                Statement::Assign(variable, value) => {
                    let value = self.evaluate(value)?;
                    self.values[self.frame + variable.index] = value;
                }
                Statement::Call(callee, arguments) => _ = self.call(callee, arguments)?,
                Statement::PrintString(bytes) => print_line(bytes)?,
                Statement::If(condition, then, otherwise) => {
                    let branch = if self.holds(condition)? { then } else { otherwise };
                    if let Break(result) = self.execute(branch)? {
                        return Ok(Break(result));
                    }
                }
                Statement::While(condition, body) => {
                    while self.holds(condition)? {
                        if let Break(result) = self.execute(body)? {
                            return Ok(Break(result));
                        }
                    }
                }
                Statement::Return(None) => return Ok(Break(None)),
                Statement::Return(Some(value)) => return Ok(Break(Some(self.evaluate(value)?))),
            }
        }
        Ok(Continue(()))
    }

    fn holds(&mut self, condition: &Expression) -> Run<bool> {
        Ok(self.evaluate(condition)? == Boolean(true))
    }

    fn evaluate(&mut self, expression: &Expression) -> Run<Value> {
        Ok(match &expression.kind {
            ExpressionKind::Constant(value) => *value,
            ExpressionKind::Variable(variable) => self.values[self.frame + variable.index],
            ExpressionKind::Call(callee, arguments) => {
                self.call(callee, arguments)?.expect("every path returns a value")
            }
            ExpressionKind::Unary(operator, operand) => match (operator, self.evaluate(operand)?) {
                (Unary::Negate, Int(value)) => Int(value.wrapping_neg()),
                (Unary::Negate, Double(value)) => Double(-value),
                (Unary::Not, Boolean(value)) => Boolean(!value),
                _ => unreachable!("the types are checked"),
            },
            ExpressionKind::Binary(operator, both) => {
                binary(*operator, self.evaluate(&both[0])?, self.evaluate(&both[1])?)?
            }
            ExpressionKind::Conditional(parts) => {
                let chosen = if self.holds(&parts[0])? { &parts[1] } else { &parts[2] };
                self.evaluate(chosen)?
            }
        })
    }
}

fn binary(operator: Binary, left: Value, right: Value) -> Run<Value> {
    use Binary::*;
    Ok(match (operator, left, right) {
        (Less, ..) => Boolean(left < right),
        (LessOrEqual, ..) => Boolean(left <= right),
        (Greater, ..) => Boolean(left > right),
        (GreaterOrEqual, ..) => Boolean(left >= right),
        (Equal, ..) => Boolean(left == right),
        (NotEqual, ..) => Boolean(left != right),
        (Divide | Remainder, _, Int(0)) => return Err(Fault::DivisionByZero),
        (Add, Int(left), Int(right)) => Int(left.wrapping_add(right)),
        (Subtract, Int(left), Int(right)) => Int(left.wrapping_sub(right)),
        (Multiply, Int(left), Int(right)) => Int(left.wrapping_mul(right)),
        (Divide, Int(left), Int(right)) => Int(left.wrapping_div(right)),
        (Remainder, Int(left), Int(right)) => Int(left.wrapping_rem(right)),
        (Add, Double(left), Double(right)) => Double(left + right),
        (Subtract, Double(left), Double(right)) => Double(left - right),
        (Multiply, Double(left), Double(right)) => Double(left * right),
        (Divide, Double(left), Double(right)) => Double(left / right),
        _ => unreachable!("the types are checked"),
    })
}

fn call_builtin(builtin: Builtin, arguments: &[Value]) -> Run<Option<Value>> {
    match (builtin, arguments) {
        (Builtin::PrintInt, &[Int(value)]) => print_line(value.to_string()).map(|()| None),
        (Builtin::PrintDouble, &[Double(value)]) => print_double(value).map(|()| None),
        (Builtin::ReadInt, []) => Ok(Some(Int(read_int()?))),
        (Builtin::ReadDouble, []) => Ok(Some(Double(read_double()?))),
        _ => unreachable!("the types are checked"),
    }
}

/// Roughly where the top of this thread's stack is.
fn stack_address() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(&marker).addr()
}
