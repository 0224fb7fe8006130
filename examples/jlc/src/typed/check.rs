//! From syntax to the checked program. The first error ends the check.

use rucc_lex::{Diagnostic, Location};

use super::scopes::{Meaning, Scopes, about};
use super::{Callee, Expression, ExpressionKind, Function, Header, Program, Statement, Variable};
use crate::language::{Binary, PRINT_STRING, Type, Unary, Value};
use crate::syntax::{self, Infix, Name};

type Checked<T> = Result<T, Diagnostic>;

pub(crate) fn check(program: &syntax::Program) -> Checked<Program> {
    let mut scopes = Scopes::new();
    for (index, function) in program.functions.iter().enumerate() {
        let meaning = Meaning::Function {
            callee: Callee::Defined(index, function.name.text.as_str().into()),
            parameters: function.parameters.iter().map(|&(ty, _)| ty).collect(),
            result: function.result,
        };
        scopes.declare(&function.name, meaning)?;
    }
    let mut checker = Checker { scopes, variables: Vec::new(), result: Type::Void };
    let functions = program.functions.iter().map(|function| checker.function(function));
    Ok(Program { functions: functions.collect::<Checked<_>>()?, main: find_main(program)? })
}

fn find_main(program: &syntax::Program) -> Checked<usize> {
    match program.functions.iter().enumerate().find(|(_, it)| it.name.text == "main") {
        Some((index, main)) if main.result == Type::Int && main.parameters.is_empty() => Ok(index),
        Some((_, main)) => Err(about(&main.name, "must return int and have no parameters")),
        None => Err(Diagnostic::error(program.start, "the program has no 'int main()'")),
    }
}

/// This never looks at a condition, so a loop never counts.
fn always_returns(statements: &[Statement]) -> bool {
    statements.iter().any(|statement| match statement {
        Statement::Return(_) => true,
        Statement::If(_, then, otherwise) => always_returns(then) && always_returns(otherwise),
        _ => false,
    })
}

struct Checker<'a> {
    scopes: Scopes<'a>,
    /// Those of the function being checked.
    variables: Vec<Variable>,
    result: Type,
}

impl<'a> Checker<'a> {
    fn function(&mut self, function: &'a syntax::Function) -> Checked<Function> {
        let syntax::Function { result, ref name, ref parameters, .. } = *function;
        self.result = result;
        self.scopes.open();
        for (ty, name) in parameters {
            self.declare(*ty, name)?;
        }
        let mut body = Vec::new();
        function.body.iter().try_for_each(|statement| self.statement(statement, &mut body))?;
        self.scopes.close();
        if result != Type::Void && !always_returns(&body) {
            let message = format!("'{}' can end here without returning a value", name.text);
            return Err(Diagnostic::error(function.closing_brace, message));
        }
        let header = Header {
            name: name.text.as_str().into(),
            location: name.location,
            result,
            variables: std::mem::take(&mut self.variables),
            parameter_count: parameters.len(),
        };
        Ok(Function { header, body })
    }

    /// Returns the new variable, and what it starts as.
    fn declare(&mut self, ty: Type, name: &'a Name) -> Checked<(Variable, Value)> {
        let zero = ty.zero().ok_or_else(|| about(name, "cannot be void"))?;
        let variable =
            Variable { name: name.text.as_str().into(), index: self.variables.len(), ty };
        self.scopes.declare(name, Meaning::Variable(variable.clone()))?;
        self.variables.push(variable.clone());
        Ok((variable, zero))
    }

    fn block(&mut self, body: &'a [syntax::Statement], out: &mut Vec<Statement>) -> Checked<()> {
        self.scopes.open();
        body.iter().try_for_each(|statement| self.statement(statement, out))?;
        self.scopes.close();
        Ok(())
    }

    fn branch(&mut self, statement: &'a syntax::Statement) -> Checked<Vec<Statement>> {
        let mut out = Vec::new();
        self.block(std::slice::from_ref(statement), &mut out)?;
        Ok(out)
    }

    fn statement(&mut self, from: &'a syntax::Statement, out: &mut Vec<Statement>) -> Checked<()> {
        use syntax::Statement as S;
        let statement = match from {
            S::Empty => return Ok(()),
            S::Block(body) => return self.block(body, out),
            S::Declare(ty, declarators) => {
                for (name, value) in declarators {
                    // The value comes first: in `int i = i + 7` it means the outer `i`.
                    let value = value.as_ref().map(|value| self.expecting(*ty, value));
                    let (variable, zero) = self.declare(*ty, name)?;
                    out.push(Statement::Assign(variable, value.unwrap_or(Ok(constant(zero)))?));
                }
                return Ok(());
            }
            S::Assign(name, value) => {
                let variable = self.variable(name)?;
                let value = self.expecting(variable.ty, value)?;
                Statement::Assign(variable, value)
            }
            S::Step(name, operator) => {
                let variable = self.variable(name)?;
                if variable.ty != Type::Int {
                    return Err(about(name, &format!("must be an int for '{operator}{operator}'")));
                }
                let operands = [read(variable.clone()), constant(Value::Int(1))];
                Statement::Assign(variable, binary(*operator, operands, name.location)?)
            }
            S::If(condition, then, otherwise) => Statement::If(
                self.expecting(Type::Boolean, condition)?,
                self.branch(then)?,
                otherwise.as_ref().map_or(Ok(Vec::new()), |otherwise| self.branch(otherwise))?,
            ),
            S::While(condition, body) => {
                Statement::While(self.expecting(Type::Boolean, condition)?, self.branch(body)?)
            }
            S::Return(location, value) => match (value, self.result) {
                (None, Type::Void) => Statement::Return(None),
                (None, _) | (_, Type::Void) => {
                    let message = format!("this function returns {}", self.result);
                    return Err(Diagnostic::error(*location, message));
                }
                (Some(value), result) => Statement::Return(Some(self.expecting(result, value)?)),
            },
            S::Evaluate(expression) => self.void_call(expression)?,
        };
        out.push(statement);
        Ok(())
    }

    fn void_call(&self, from: &syntax::Expression) -> Checked<Statement> {
        use syntax::ExpressionKind::{Call, String};
        if let Call(name, arguments) = &from.kind {
            if let Meaning::PrintString = self.scopes.meaning(name)? {
                return match &arguments[..] {
                    [syntax::Expression { kind: String(bytes), .. }] => {
                        Ok(Statement::PrintString(bytes.clone()))
                    }
                    _ => Err(about(name, "takes one string")),
                };
            }
            if let (Type::Void, callee, arguments) = self.call(name, arguments)? {
                return Ok(Statement::Call(callee, arguments));
            }
        }
        Err(mismatch(from.location, Type::Void, self.expression(from)?.ty))
    }

    fn call(
        &self,
        name: &Name,
        arguments: &[syntax::Expression],
    ) -> Checked<(Type, Callee, Vec<Expression>)> {
        let (callee, parameters, result) = match self.scopes.meaning(name)? {
            Meaning::Function { callee, parameters, result } => (callee, parameters, result),
            Meaning::PrintString => return Err(about(name, "returns no value")),
            Meaning::Variable(_) => return Err(about(name, "is a variable here, not a function")),
        };
        let (wanted, given) = (parameters.len(), arguments.len());
        if wanted != given {
            let plural = if wanted == 1 { "" } else { "s" };
            return Err(about(name, &format!("takes {wanted} argument{plural}, not {given}")));
        }
        let arguments = parameters.iter().zip(arguments).map(|(&ty, it)| self.expecting(ty, it));
        Ok((result, callee, arguments.collect::<Checked<_>>()?))
    }

    fn variable(&self, name: &Name) -> Checked<Variable> {
        match self.scopes.meaning(name)? {
            Meaning::Variable(variable) => Ok(variable),
            _ => Err(about(name, "is a function, not a variable")),
        }
    }

    fn expecting(&self, ty: Type, from: &syntax::Expression) -> Checked<Expression> {
        match self.expression(from)? {
            expression if expression.ty == ty => Ok(expression),
            other => Err(mismatch(from.location, ty, other.ty)),
        }
    }

    fn expression(&self, from: &syntax::Expression) -> Checked<Expression> {
        use syntax::ExpressionKind as E;
        match &from.kind {
            E::Constant(value) => Ok(constant(*value)),
            E::String(_) => {
                let message = format!("a string can only be the argument of {PRINT_STRING}");
                Err(Diagnostic::error(from.location, message))
            }
            E::Variable(name) => self.variable(name).map(read),
            E::Call(name, arguments) => match self.call(name, arguments)? {
                (Type::Void, ..) => Err(about(name, "returns no value")),
                (ty, callee, arguments) => {
                    Ok(Expression { ty, kind: ExpressionKind::Call(callee, arguments) })
                }
            },
            E::Unary(operator, operand) => {
                unary(*operator, self.expression(operand)?, from.location)
            }
            E::Infix(Infix::Strict(operator), left, right) => {
                binary(*operator, [self.expression(left)?, self.expression(right)?], from.location)
            }
            E::Infix(lazy, left, right) => {
                let left = self.expecting(Type::Boolean, left)?;
                let right = self.expecting(Type::Boolean, right)?;
                let parts = match lazy {
                    Infix::And => [left, right, constant(Value::Boolean(false))],
                    _ => [left, constant(Value::Boolean(true)), right],
                };
                Ok(Expression {
                    ty: Type::Boolean,
                    kind: ExpressionKind::Conditional(parts.into()),
                })
            }
        }
    }
}

fn constant(value: Value) -> Expression {
    Expression { ty: value.ty(), kind: ExpressionKind::Constant(value) }
}

fn read(variable: Variable) -> Expression {
    Expression { ty: variable.ty, kind: ExpressionKind::Variable(variable) }
}

fn unary(operator: Unary, operand: Expression, location: Location) -> Checked<Expression> {
    let ty = operand.ty;
    if (operator == Unary::Not) != (ty == Type::Boolean) {
        return Err(Diagnostic::error(location, format!("'{operator}' does not take {ty}")));
    }
    Ok(Expression { ty, kind: ExpressionKind::Unary(operator, operand.into()) })
}

fn binary(operator: Binary, operands: [Expression; 2], location: Location) -> Checked<Expression> {
    use Binary::*;
    let [left, right] = [operands[0].ty, operands[1].ty];
    let (ty, is_defined) = match operator {
        Add | Subtract | Multiply | Divide => (left, left != Type::Boolean),
        Remainder => (left, left == Type::Int),
        Less | LessOrEqual | Greater | GreaterOrEqual => (Type::Boolean, left != Type::Boolean),
        Equal | NotEqual => (Type::Boolean, true),
    };
    if left != right || !is_defined {
        let message = format!("'{operator}' does not take {left} and {right}");
        return Err(Diagnostic::error(location, message));
    }
    Ok(Expression { ty, kind: ExpressionKind::Binary(operator, operands.into()) })
}

fn mismatch(location: Location, expected: Type, found: Type) -> Diagnostic {
    Diagnostic::error(location, format!("expected {expected}, found {found}"))
}
