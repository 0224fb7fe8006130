//! Expressions. The tree has a node for each conversion, so operands come in the types that are needed.

use rucc::ast::BinaryOperator::{Comma, LogicalAnd, LogicalOr};
use rucc::ast::Conversion::{ArrayToPointer, FunctionToPointer, ToUnion};
use rucc::ast::UnaryOperator::{AddressOf, Dereference};
use rucc::ast::{self, ExprId, ExprKind::*, Qualifiers, Type};
use rucc::lower::{Amount, BuiltinCall, Update};

use crate::{Function, Kind, Value};

impl Function<'_> {
    /// Evaluates an expression. An lvalue is read.
    pub(crate) fn value(&mut self, id: ExprId) -> Value {
        let (unit, ty) = (self.unit, self.unit[id].ty());
        let folded = unit.value(id).filter(|_| !unit[id].has_side_effects());
        if Kind::of(self.types, ty) == Kind::Unsupported {
            return self.refuse(id, &format!("a value of the type '{}'", unit.type_name(ty)));
        } else if let Some(constant) = folded.and_then(|it| self.constant(&it, ty)) {
            return constant;
        } else if matches!(unit[id].kind(), Cast(..) | VaArg(_)) {
            self.measure(ty);
        }
        let value = match unit[id].kind() {
            _ if let Some(update) = Update::of(unit, id) => self.update(update, id),
            _ if let Some(call) = BuiltinCall::of(unit, id) => self.builtin(call, id),
            Convert(ArrayToPointer | FunctionToPointer, it)
            | Unary(AddressOf, it)
            | OffsetOf(it) => {
                let place = self.place(it);
                self.pointer(place.address)
            }
            Convert(ToUnion, it) | Cast(ToUnion, it) => {
                let member = self.value(it);
                let room = self.spill(member, self.fixed_size(ty));
                self.typed(ty, room)
            }
            Convert(_, it) | Cast(_, it) | Selection { chosen: it, .. } => self.value(it),
            Unary(operator, it) if operator != Dereference && !unit[id].is_lvalue() => {
                let operand = self.value(it);
                self.unary(operator, operand)
            }
            Binary(Comma, left, right) => (self.value(left), self.value(right)).1,
            Binary(operator @ (LogicalAnd | LogicalOr), left, right) => {
                let (left, goes_on) = (self.condition(left), operator == LogicalAnd);
                self.choose(&left, ty, |f, it| {
                    if it == goes_on { f.condition(right) } else { left.clone() }
                })
            }
            Binary(operator, left, right) => {
                let operands = [self.value(left), self.value(right)];
                self.binary(operator, operands, ty, id)
            }
            Assign(left, right) => {
                let (value, place) = (self.value(right), self.place(left));
                self.store(&place, value)
            }
            Conditional { condition, then, otherwise } => {
                let first = self.value(condition);
                let (condition, arms) = (self.truth(first.clone()), [Some(otherwise), then]);
                self.choose(&condition, ty, |f, it| {
                    arms[it as usize].map_or(first.clone(), |it| f.value(it))
                })
            }
            Call { callee, arguments } => {
                let callee = self.value(callee);
                let arguments = unit[arguments].iter().map(|&it| self.value(it)).collect();
                self.invoke(&callee.text, self.module.calls.of_expression(id), arguments)
            }
            Statements(block) => self.statement(block),
            SizeOf(it) => (self.value(it), self.size(unit[it].ty())).1,
            SizeOfType(it) => (self.measure(it), self.size(it)).1,
            VaArg(list) => self.va_arg(list, id),
            LabelAddress(label) => self.pointer(self.module.label_address(self.decl, label)),
            Name(_)
            | String(_)
            | CompoundLiteral(_)
            | Unary(..)
            | Subscript(..)
            | Member { .. } => {
                let place = self.place(id);
                self.load(&place)
            }
            _ => self.refuse(id, "this expression"),
        };
        self.convert(value, ty)
    }

    /// Whether a scalar differs from zero.
    pub(crate) fn condition(&mut self, id: ExprId) -> Value {
        let value = self.value(id);
        self.truth(value)
    }

    /// A value that rucc has worked out.
    fn constant(&mut self, value: &ast::Value, ty: Type) -> Option<Value> {
        let text = match (value, Kind::of(self.types, ty)) {
            (ast::Value::Integer(it), Kind::Pointer) => {
                format!("inttoptr ({} to ptr)", self.word(it))
            }
            (ast::Value::Integer(it), Kind::Integer(_)) => it.to_string(),
            (ast::Value::Address(it), Kind::Pointer)
                if let Some(start) = self.module.find(it.base()) =>
            {
                format!("getelementptr (i8, ptr {start}, i64 {})", it.offset())
            }
            (ast::Value::Float(it), kind) => {
                // LLVM has the larger double of a pair in the lower bits.
                let turn = if it.format() == rucc::base::Format::DOUBLE_DOUBLE { 64 } else { 0 };
                let (width, bits) = (it.format().storage_bits(), it.to_bits().rotate_left(turn));
                format!("bitcast (i{width} {bits} to {kind})")
            }
            (ast::Value::Complex(parts), Kind::Complex(part)) => {
                let parts = [self.constant(&parts[0], part)?, self.constant(&parts[1], part)?];
                return Some(self.complex(ty, parts));
            }
            _ => return None,
        };
        Some(self.typed(ty, text))
    }

    /// The `ty` that `arm` gives for `true` or for `false`, as `test` says.
    fn choose(&mut self, test: &Value, ty: Type, arm: impl Fn(&mut Self, bool) -> Value) -> Value {
        let room = self.temporary(ty, 0);
        let result = self.at(ty.unqualified(), room);
        self.branch(test, |f, holds| {
            let value = arm(f, holds);
            f.store(&result, value);
        });
        self.load(&result)
    }

    /// `++`, `--`, `+=` and their like.
    fn update(&mut self, update: Update, id: ExprId) -> Value {
        let operand = match update.operand() {
            Amount::Written(operand) => self.value(operand),
            Amount::One(ty) => self.convert(self.typed(Type::INT, 1), ty),
        };
        let place = self.place(update.target());
        let compute = |f: &mut Self, old| {
            let old = f.convert(old, update.computed_as());
            f.binary(update.operator(), [old, operand], update.result(), id)
        };
        let (old, new) = if place.ty.has(Qualifiers::ATOMIC) {
            self.atomic_update(&place, compute)
        } else {
            let old = self.load(&place);
            let new = compute(self, old.clone());
            (old, self.store(&place, new))
        };
        if update.gives_old_value() { old } else { new }
    }
}
