//! From A-normal form to structured WebAssembly. An operation pushes its atoms and runs one
//! instruction. A `boolean` is an `i32` that is 0 or 1.

use std::collections::HashMap;

use rucc_lex::Diagnostic;
use wasm_encoder::Instruction::{self, *};
use wasm_encoder::ValType;

use super::{Callee, Function, Import, Module, Node, Routine, runtime};
use crate::anf::{self, Atom, Computation, Operation, Statement};
use crate::language::{Binary, Builtin, Type, Unary, Value};
use crate::typed;

/// Engines differ in what they take. All take this much.
const MOST_PARAMETERS: usize = 1_000;
const MOST_LOCALS: usize = 25_000;

pub(crate) fn lower(program: &anf::Program) -> Result<Module, Diagnostic> {
    let mut module = runtime::module(Callee::Defined(program.main));
    for (index, anf::Function { header, body }) in program.functions.iter().enumerate() {
        let mut lowering = Lowering {
            module: &mut module,
            locals: header.variables.iter().filter_map(|it| value_type(it.ty)).collect(),
            live: HashMap::new(),
            free: HashMap::new(),
        };
        let (mut body, result) = (lowering.block(body), value_type(header.result));
        // Every path has returned, but a validator does not see that of an `if` with an `else`.
        body.extend(result.map(|_| Unreachable.into()));
        let mut parameters = lowering.locals;
        if header.parameter_count > MOST_PARAMETERS || parameters.len() > MOST_LOCALS {
            let message = format!(
                "a WebAssembly function has at most {MOST_PARAMETERS} parameters \
                 and {MOST_LOCALS} locals"
            );
            return Err(Diagnostic::error(header.location, message));
        }
        let locals = parameters.split_off(header.parameter_count);
        let (id, name) = (Callee::Defined(index), header.name.to_string());
        module.functions.push(Function { id, name, parameters, result, locals, body });
    }
    Ok(module)
}

struct Lowering<'a> {
    module: &'a mut Module,
    /// The variables, in their own order, and then the locals that hold temporaries.
    locals: Vec<ValType>,
    /// The local of each temporary that has been set and not yet read.
    live: HashMap<usize, u32>,
    /// Locals whose temporary has been read, and that can hold another.
    free: HashMap<ValType, Vec<u32>>,
}

impl Lowering<'_> {
    fn block(&mut self, statements: &[Statement]) -> Vec<Node> {
        let mut out = Vec::new();
        statements.iter().for_each(|statement| self.statement(statement, &mut out));
        out
    }

    fn computation(&mut self, computation: &Computation) -> Vec<Node> {
        let mut out = self.block(&computation.steps);
        self.operation(&computation.result, &mut out);
        out
    }

    fn statement(&mut self, statement: &Statement, out: &mut Vec<Node>) {
        match statement {
            Statement::Let(temporary, value) => {
                self.operation(value, out);
                let ty = value_type(temporary.ty).expect("an operand is not void");
                let local = self.free.entry(ty).or_default().pop().unwrap_or_else(|| {
                    self.locals.push(ty);
                    self.locals.len() as u32 - 1
                });
                self.live.insert(temporary.index, local);
                out.push(LocalSet(local).into());
            }
            Statement::Assign(variable, value) => {
                self.operation(value, out);
                out.push(LocalSet(variable.index as u32).into());
            }
            Statement::Do(effect) => self.operation(effect, out),
            Statement::If(condition, then, otherwise) => {
                out.push(self.push(condition));
                out.push(Node::If(None, self.block(then), self.block(otherwise)));
            }
            Statement::While(condition, body) => {
                out.push(Node::While(self.computation(condition), self.block(body)));
            }
            Statement::Return(value) => {
                value.iter().for_each(|value| self.operation(value, out));
                out.push(Return.into());
            }
        }
    }

    fn operation(&mut self, operation: &Operation, out: &mut Vec<Node>) {
        out.extend(match operation {
            Operation::Atom(atom) => code![self.push(atom)],
            Operation::Call(callee, arguments) => {
                let callee = self.callee(callee);
                arguments.iter().map(|atom| self.push(atom)).chain([callee.into()]).collect()
            }
            Operation::PrintString(bytes) => runtime::print_line(bytes, &mut self.module.data),
            Operation::Unary(operator, atom) => match (operator, atom.ty()) {
                (Unary::Not, _) => code![self.push(atom), I32Eqz],
                (Unary::Negate, Type::Double) => code![self.push(atom), F64Neg],
                (Unary::Negate, _) => code![I32Const(0), self.push(atom), I32Sub],
            },
            Operation::Binary(operator, left, right) => {
                code![self.push(left), self.push(right), binary(*operator, left.ty())]
            }
            Operation::Conditional(ty, condition, branches) => code![
                self.push(condition),
                Node::If(
                    value_type(*ty),
                    self.computation(&branches[0]),
                    self.computation(&branches[1])
                ),
            ],
        });
    }

    fn push(&mut self, atom: &Atom) -> Node {
        Node::Plain(match *atom {
            Atom::Constant(Value::Int(value)) => I32Const(value),
            Atom::Constant(Value::Double(value)) => F64Const(value.into()),
            Atom::Constant(Value::Boolean(value)) => I32Const(value.into()),
            Atom::Variable(ref variable) => LocalGet(variable.index as u32),
            Atom::Temporary(temporary) => {
                let local = self.live.remove(&temporary.index).expect("it is set, then read once");
                self.free.entry(self.locals[local as usize]).or_default().push(local);
                LocalGet(local)
            }
        })
    }

    fn callee(&mut self, callee: &typed::Callee) -> Callee {
        let import = match *callee {
            typed::Callee::Defined(index, _) => return Callee::Defined(index),
            typed::Callee::Builtin(Builtin::PrintInt) => return Routine::PrintInt.into(),
            typed::Callee::Builtin(Builtin::ReadInt) => return Routine::ReadInt.into(),
            typed::Callee::Builtin(Builtin::PrintDouble) => Import::PrintDouble,
            typed::Callee::Builtin(Builtin::ReadDouble) => Import::ReadDouble,
        };
        if !self.module.imports.contains(&import) {
            self.module.imports.push(import);
        }
        import.into()
    }
}

fn value_type(ty: Type) -> Option<ValType> {
    match ty {
        Type::Int | Type::Boolean => Some(ValType::I32),
        Type::Double => Some(ValType::F64),
        Type::Void => None,
    }
}

fn binary(operator: Binary, operands: Type) -> Node {
    let pick = |int, double: Instruction<'static>| match operands {
        Type::Double => Node::Plain(double),
        _ => Node::Plain(int),
    };
    match operator {
        Binary::Add => pick(I32Add, F64Add),
        Binary::Subtract => pick(I32Sub, F64Sub),
        Binary::Multiply => pick(I32Mul, F64Mul),
        Binary::Divide if operands == Type::Double => F64Div.into(),
        Binary::Divide => Routine::Divide.into(),
        Binary::Remainder => Routine::Remainder.into(),
        Binary::Less => pick(I32LtS, F64Lt),
        Binary::LessOrEqual => pick(I32LeS, F64Le),
        Binary::Greater => pick(I32GtS, F64Gt),
        Binary::GreaterOrEqual => pick(I32GeS, F64Ge),
        Binary::Equal => pick(I32Eq, F64Eq),
        Binary::NotEqual => pick(I32Ne, F64Ne),
    }
}
