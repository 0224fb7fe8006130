//! Conversions and operators, on values that have been computed.

use rucc::ast::BinaryOperator::{self, *};
use rucc::ast::{ExprId, Type, UnaryOperator};
use rucc::lower::complex_routine;

use crate::Result;
use crate::function::{Function, unsupported};
use crate::types::{Kind, Value};

/// LLVM's instruction for signed integers, for unsigned ones and for floats.
fn instructions(operator: BinaryOperator) -> [&'static str; 3] {
    match operator {
        Multiply => ["mul", "mul", "fmul"],
        Divide => ["sdiv", "udiv", "fdiv"],
        Remainder => ["srem", "urem", "frem"],
        Add => ["add", "add", "fadd"],
        Subtract => ["sub", "sub", "fsub"],
        ShiftLeft => ["shl"; 3],
        ShiftRight => ["ashr", "lshr", ""],
        Less => ["icmp slt", "icmp ult", "fcmp olt"],
        Greater => ["icmp sgt", "icmp ugt", "fcmp ogt"],
        LessOrEqual => ["icmp sle", "icmp ule", "fcmp ole"],
        GreaterOrEqual => ["icmp sge", "icmp uge", "fcmp oge"],
        Equal => ["icmp eq", "icmp eq", "fcmp oeq"],
        NotEqual => ["icmp ne", "icmp ne", "fcmp une"],
        And => ["and"; 3],
        Xor => ["xor"; 3],
        _ => ["or"; 3],
    }
}

impl Function<'_> {
    pub(crate) fn convert(&mut self, value: Value, to: Type) -> Value {
        let (from, kind) = (self.kind(value.ty), self.kind(to));
        let sign = |it: Kind| if it.is_signed() { 's' } else { 'u' };
        let text = match (from, kind) {
            _ if from == kind => value.text,
            (_, Kind::Void) => String::new(),
            _ if self.types.canonical(to).unqualified() == Type::BOOL => self.truth(value),
            (_, Kind::Complex(part)) => {
                let parts = self.parts(value).map(|it| self.convert(it, part));
                return self.complex(to, parts);
            }
            (Kind::Complex(_), _) => {
                let [real, _] = self.parts(value);
                return self.convert(real, to);
            }
            (Kind::Integer(a), Kind::Integer(b)) => {
                self.resize(&value.text, a.bits(), b.bits(), a.is_signed())
            }
            (Kind::Integer(_), Kind::Float(_)) => {
                compute!(self, "{}itofp {from} {value} to {kind}", sign(from))
            }
            (Kind::Float(_), Kind::Integer(_)) => {
                compute!(self, "fpto{}i {from} {value} to {kind}", sign(kind))
            }
            (Kind::Float(a), Kind::Float(b)) if a.precision() < b.precision() => {
                compute!(self, "fpext {from} {value} to {kind}")
            }
            (Kind::Float(_), Kind::Float(_)) => compute!(self, "fptrunc {from} {value} to {kind}"),
            (Kind::Integer(_), _) => compute!(
                self,
                "inttoptr {} {} to ptr",
                self.kind(self.word()),
                self.convert(value, self.word())
            ),
            (_, Kind::Integer(_)) => {
                let word = compute!(self, "ptrtoint ptr {value} to {}", self.kind(self.word()));
                return self.convert(Value::new(self.word(), word), to);
            }
            _ => value.text,
        };
        Value::new(to, text)
    }

    /// Whether a scalar differs from zero, as an `i1`.
    pub(crate) fn truth(&mut self, value: Value) -> String {
        let Kind::Complex(_) = self.kind(value.ty) else {
            return self.real(NotEqual, &value, &Value::new(value.ty, "zeroinitializer")).text;
        };
        let [real, imaginary] = self.parts(value).map(|it| self.truth(it));
        compute!(self, "or i1 {real}, {imaginary}")
    }

    /// The two parts of any number.
    fn parts(&mut self, value: Value) -> [Value; 2] {
        let Kind::Complex(part) = self.kind(value.ty) else {
            return [value.clone(), Value::new(value.ty, "zeroinitializer")];
        };
        [0, self.fixed_size(part)].map(|offset| {
            Value::new(
                part,
                compute!(
                    self,
                    "load {}, ptr {}, align 1",
                    self.kind(part),
                    self.offset(&value.text, offset)
                ),
            )
        })
    }

    pub(crate) fn complex(&mut self, ty: Type, parts: [Value; 2]) -> Value {
        let (room, size) = (self.temporary(ty, 0), self.fixed_size(parts[0].ty));
        for (part, offset) in parts.iter().zip([0, size]) {
            emit!(
                self,
                "store {} {part}, ptr {}, align 1",
                self.kind(part.ty),
                self.offset(&room, offset)
            );
        }
        Value::new(ty, room)
    }

    pub(crate) fn unary(&mut self, operator: UnaryOperator, value: Value, ty: Type) -> Value {
        match (operator, self.kind(value.ty)) {
            (UnaryOperator::Not, _) => {
                let opposite = compute!(self, "xor i1 {}, true", self.truth(value));
                self.flag(opposite, ty)
            }
            (UnaryOperator::Real, _) => self.parts(value)[0].clone(),
            (UnaryOperator::Imaginary, _) => self.parts(value)[1].clone(),
            (UnaryOperator::Minus | UnaryOperator::Complement, Kind::Complex(part)) => {
                let [real, imaginary] = self.parts(value);
                let real = if operator == UnaryOperator::Minus {
                    self.unary(operator, real, part)
                } else {
                    real
                };
                let imaginary = self.unary(UnaryOperator::Minus, imaginary, part);
                self.complex(ty, [real, imaginary])
            }
            (UnaryOperator::Minus, kind @ Kind::Float(_)) => {
                Value::new(ty, compute!(self, "fneg {kind} {value}"))
            }
            (UnaryOperator::Minus, _) => self.real(Subtract, &Value::new(ty, 0), &value),
            (UnaryOperator::Complement, _) => self.real(Xor, &value, &Value::new(ty, -1)),
            _ => value,
        }
    }

    /// One instruction on two operands of one type. A comparison gives a `_Bool`.
    pub(crate) fn real(&mut self, operator: BinaryOperator, left: &Value, right: &Value) -> Value {
        let kind = self.kind(left.ty);
        let column = if let Kind::Float(_) = kind { 2 } else { usize::from(!kind.is_signed()) };
        let text = compute!(self, "{} {kind} {left}, {right}", instructions(operator)[column]);
        Value::new(if operator.is_comparison() { Type::BOOL } else { left.ty }, text)
    }

    /// Any operator that evaluates both its operands. The result is a `ty`, and `id` is to blame for an error.
    pub(crate) fn binary(
        &mut self,
        operator: BinaryOperator,
        left: Value,
        right: Value,
        ty: Type,
        id: ExprId,
    ) -> Result<Value> {
        let (word, pointee) = (self.word(), self.types.pointee(left.ty).unwrap_or(Type::CHAR));
        let result = match (operator, self.kind(left.ty), self.kind(right.ty)) {
            (Add, Kind::Integer(_), Kind::Pointer) => return self.binary(Add, right, left, ty, id),
            (Add | Subtract, Kind::Pointer, Kind::Integer(_)) => {
                let (count, size) = (self.convert(right, word), self.size(pointee));
                let bytes = self.real(Multiply, &count, &size);
                let bytes = self.real(operator, &Value::new(word, 0), &bytes);
                Value::new(
                    left.ty,
                    compute!(self, "getelementptr i8, ptr {left}, {} {bytes}", self.kind(word)),
                )
            }
            (Subtract, Kind::Pointer, _) => {
                let ([left, right], size) =
                    ([left, right].map(|it| self.convert(it, word)), self.size(pointee));
                let bytes = self.real(Subtract, &left, &right);
                self.real(Divide, &bytes, &size)
            }
            (_, Kind::Complex(_), _) | (_, _, Kind::Complex(_)) => {
                self.on_complex(operator, left, right, ty, id)?
            }
            _ => {
                // The count of a shift has a type of its own.
                let right = self.convert(right, left.ty);
                self.real(operator, &left, &right)
            }
        };
        Ok(self.convert(result, ty))
    }

    /// One operand may be real. It has no imaginary zero, whose sign would show.
    fn on_complex(
        &mut self,
        operator: BinaryOperator,
        left: Value,
        right: Value,
        ty: Type,
        id: ExprId,
    ) -> Result<Value> {
        let is_real = [left.ty, right.ty].map(|it| self.types.real_part(it) == it);
        let ([a, b], [c, d]) = (self.parts(left), self.parts(right));
        let parts = match (operator, is_real) {
            (Equal | NotEqual, _) => {
                let (real, imaginary) = (self.real(operator, &a, &c), self.real(operator, &b, &d));
                return Ok(self.real(if operator == Equal { And } else { Or }, &real, &imaginary));
            }
            (Add | Subtract, [_, true]) => [self.real(operator, &a, &c), b],
            (Add, [true, _]) => [self.real(Add, &a, &c), d],
            (Subtract, [true, _]) => {
                [self.real(Subtract, &a, &c), self.unary(UnaryOperator::Minus, d, a.ty)]
            }
            (Add | Subtract, _) => [self.real(operator, &a, &c), self.real(operator, &b, &d)],
            (_, [_, true]) => [self.real(operator, &a, &c), self.real(operator, &b, &c)],
            (Multiply, [true, _]) => [self.real(Multiply, &a, &c), self.real(Multiply, &a, &d)],
            _ if let Some(name) = complex_routine(self.types, operator, a.ty) => {
                return self.routine(&name, ty, vec![a, b, c, d]);
            }
            (Multiply, _) => {
                let [ac, bd, ad, bc] = [(&a, &c), (&b, &d), (&a, &d), (&b, &c)]
                    .map(|(x, y)| self.real(Multiply, x, y));
                [self.real(Subtract, &ac, &bd), self.real(Add, &ad, &bc)]
            }
            _ => return unsupported(self.unit[id].location(), "a quotient of complex integers"),
        };
        Ok(self.complex(ty, parts))
    }
}
