//! Conversions and operators, on values that have been computed.

use rucc::ast::BinaryOperator::{self as Operator, *};
use rucc::ast::UnaryOperator::{self, Complement, Imaginary, Minus, Not, Real};
use rucc::ast::{ExprId, Type};
use rucc::lower::complex_routine;

use crate::{Function, Kind, Value};

/// LLVM's instruction for signed integers, for unsigned ones and for floats.
pub(crate) fn instructions(operator: Operator) -> [&'static str; 3] {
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
        use Kind::{Complex, Float, Integer, Void};
        let (kind, word) = (Kind::of(self.types, to), self.word(0));
        let sign = |it: Kind| if it.is_signed() { 's' } else { 'u' };
        let text = match (value.kind, kind) {
            (from, _) if from == kind || kind == Void => value.text,
            _ if self.types.canonical(to).unqualified() == Type::BOOL => self.truth(value).text,
            (_, Complex(part)) => {
                let parts = self.parts(value).map(|it| self.convert(it, part));
                self.complex(to, parts).text
            }
            (Complex(_), _) => {
                let [real, _] = self.parts(value);
                self.convert(real, to).text
            }
            (Integer(a), Integer(b)) => self.resize(&value.text, a.bits(), b.bits(), a.is_signed()),
            (Integer(_), Float(_)) => compute!(self, "{}itofp {value} to {kind}", sign(value.kind)),
            (Float(_), Integer(_)) => compute!(self, "fpto{}i {value} to {kind}", sign(kind)),
            (Float(a), Float(b)) if a.precision() < b.precision() => {
                compute!(self, "fpext {value} to {kind}")
            }
            (Float(_), Float(_)) => compute!(self, "fptrunc {value} to {kind}"),
            (Integer(_), _) => compute!(self, "inttoptr {} to ptr", self.convert(value, word.ty)),
            (_, Integer(_)) => {
                let text = compute!(self, "ptrtoint {value} to {}", word.kind);
                self.convert(self.word(text), to).text
            }
            _ => value.text,
        };
        self.typed(to, text)
    }

    /// Whether a scalar differs from zero.
    pub(crate) fn truth(&mut self, value: Value) -> Value {
        if let Ok(number) = value.text.parse::<i128>() {
            return self.typed(Type::BOOL, number != 0);
        } else if let Kind::Complex(_) = value.kind {
            let [real, imaginary] = self.parts(value).map(|it| self.truth(it));
            return self.real(Or, &real, &imaginary);
        }
        self.real(NotEqual, &value, &self.typed(value.ty, "zeroinitializer"))
    }

    /// The two parts of any number.
    fn parts(&mut self, value: Value) -> [Value; 2] {
        let zero = self.typed(self.types.real_part(value.ty), "zeroinitializer");
        let Kind::Complex(part) = value.kind else { return [value, zero] };
        let offsets = [0, self.fixed_size(part)];
        offsets.map(|it| Value { text: self.read(zero.kind, &value.text, it), ..zero })
    }

    pub(crate) fn complex(&mut self, ty: Type, [real, imaginary]: [Value; 2]) -> Value {
        let room = self.temporary(ty, 0);
        self.write(&real, &room, 0);
        self.write(imaginary, &room, self.fixed_size(real.ty));
        self.typed(ty, room)
    }

    pub(crate) fn unary(&mut self, operator: UnaryOperator, value: Value) -> Value {
        match (operator, value.kind, value.ty) {
            (Not, ..) => Value {
                text: compute!(self, "xor {}, true", self.truth(value)),
                ..self.typed(Type::BOOL, 0)
            },
            (Real | Imaginary, ..) => self.parts(value)[usize::from(operator != Real)].clone(),
            (Minus | Complement, Kind::Complex(_), ty) => {
                let [real, imaginary] = self.parts(value);
                let real = if operator == Minus { self.unary(Minus, real) } else { real };
                let imaginary = self.unary(Minus, imaginary);
                self.complex(ty, [real, imaginary])
            }
            (Minus, Kind::Float(_), _) => Value { text: compute!(self, "fneg {value}"), ..value },
            (Minus, _, ty) => self.real(Subtract, &self.typed(ty, 0), &value),
            (Complement, _, ty) => self.real(Xor, &value, &self.typed(ty, -1)),
            _ => value,
        }
    }

    /// One instruction on two operands of one type. A comparison gives a `_Bool`.
    pub(crate) fn real(&mut self, operator: Operator, left: &Value, right: &Value) -> Value {
        let is_float = matches!(left.kind, Kind::Float(_));
        let column = if is_float { 2 } else { usize::from(!left.kind.is_signed()) };
        let text = compute!(self, "{} {left}, {right:#}", instructions(operator)[column]);
        self.typed(if operator.is_comparison() { Type::BOOL } else { left.ty }, text)
    }

    /// Any operator that evaluates both its operands. Its type is `ty`, and `id` is to blame for an error.
    pub(crate) fn binary(&mut self, op: Operator, both: [Value; 2], ty: Type, id: ExprId) -> Value {
        let [left, right] = both;
        let (word, pointee) = (self.word(0), self.types.pointee(left.ty).unwrap_or(Type::CHAR));
        match (op, left.kind, right.kind) {
            // C computes these with more precision than their type has, and the tree does not show where.
            (_, Kind::Float(it), _) if it.storage_bits() == 16 && !op.is_comparison() => {
                self.refuse(id, "arithmetic on 16-bit floats")
            }
            (Add, Kind::Integer(_), Kind::Pointer) => self.binary(Add, [right, left], ty, id),
            (Add | Subtract, Kind::Pointer, Kind::Integer(_)) => {
                let (count, size) = (self.convert(right, word.ty), self.size(pointee));
                let bytes = self.real(Multiply, &count, &size);
                let bytes = self.real(op, &word, &bytes);
                Value { text: compute!(self, "getelementptr i8, {left}, {bytes}"), ..left }
            }
            (Subtract, Kind::Pointer, _) => {
                let [left, right] = [left, right].map(|it| self.convert(it, word.ty));
                let (bytes, size) = (self.real(Subtract, &left, &right), self.size(pointee));
                self.real(Divide, &bytes, &size)
            }
            (_, Kind::Complex(_), _) | (_, _, Kind::Complex(_)) => {
                self.on_complex(op, [left, right], ty, id)
            }
            _ => {
                // The count of a shift has a type of its own.
                let right = self.convert(right, left.ty);
                self.real(op, &left, &right)
            }
        }
    }

    /// One operand may be real. It has no imaginary zero, whose sign would show.
    fn on_complex(&mut self, op: Operator, both: [Value; 2], ty: Type, id: ExprId) -> Value {
        let is_real = both.each_ref().map(|it| !matches!(it.kind, Kind::Complex(_)));
        let [[a, b], [c, d]] = both.map(|it| self.parts(it));
        let parts = match (op, is_real) {
            (Equal | NotEqual, _) => {
                let (real, imaginary) = (self.real(op, &a, &c), self.real(op, &b, &d));
                return self.real(if op == Equal { And } else { Or }, &real, &imaginary);
            }
            (Add | Subtract, [_, true]) => [self.real(op, &a, &c), b],
            (Add, [true, _]) => [self.real(Add, &a, &c), d],
            (Subtract, [true, _]) => [self.real(Subtract, &a, &c), self.unary(Minus, d)],
            (Add | Subtract, _) => [self.real(op, &a, &c), self.real(op, &b, &d)],
            (_, [_, true]) => [self.real(op, &a, &c), self.real(op, &b, &c)],
            (Multiply, [true, _]) => [self.real(Multiply, &a, &c), self.real(Multiply, &a, &d)],
            _ if let Some(name) = complex_routine(self.types, op, a.ty) => {
                return self.routine(&name, ty, vec![a, b, c, d]);
            }
            (Multiply, _) => {
                let pairs = [(&a, &c), (&b, &d), (&a, &d), (&b, &c)];
                let [ac, bd, ad, bc] = pairs.map(|(x, y)| self.real(Multiply, x, y));
                [self.real(Subtract, &ac, &bd), self.real(Add, &ad, &bc)]
            }
            _ => return self.refuse(id, "a quotient of complex integers"),
        };
        self.complex(ty, parts)
    }
}
