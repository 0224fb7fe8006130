//! Expressions. The tree has a node for each conversion, so operands come in the types that are needed.

use rucc::ast::{
    self, AddressBase, BinaryOperator, Conversion, ExprId, ExprKind, Qualifiers, Type,
    UnaryOperator,
};
use rucc::lower::{BuiltinCall, Update};

use crate::Result;
use crate::function::{Function, unsupported};
use crate::types::{Kind, Value};

impl Function<'_> {
    /// Evaluates an expression. An lvalue is read.
    pub(crate) fn value(&mut self, id: ExprId) -> Result<Value> {
        let (unit, ty, at) = (self.unit, self.unit[id].ty(), self.unit[id].location());
        if self.kind(ty) == Kind::Unsupported {
            return unsupported(at, &format!("a value of the type '{}'", unit.type_name(ty)));
        } else if let Some(constant) = self.folded(id) {
            return Ok(constant);
        } else if let Some(update) = Update::of(unit, id) {
            return self.update(update, id);
        } else if let Some(call) = BuiltinCall::of(unit, id) {
            return self.builtin(call, id);
        }
        if matches!(unit[id].kind(), ExprKind::Cast(..) | ExprKind::VaArg(_)) {
            self.measure(ty)?;
        }
        Ok(match unit[id].kind() {
            ExprKind::Convert(Conversion::ArrayToPointer | Conversion::FunctionToPointer, it)
            | ExprKind::Unary(UnaryOperator::AddressOf, it) => {
                Value::new(ty, self.place(it)?.address)
            }
            ExprKind::Convert(Conversion::ToUnion, it)
            | ExprKind::Cast(Conversion::ToUnion, it) => {
                let member = self.value(it)?;
                Value::new(ty, self.spill(member, self.fixed_size(ty))?.address)
            }
            ExprKind::Convert(_, it)
            | ExprKind::Cast(_, it)
            | ExprKind::Selection { chosen: it, .. } => {
                self.value(it).map(|it| self.convert(it, ty))?
            }
            ExprKind::Unary(operator, it)
                if operator != UnaryOperator::Dereference && !unit[id].is_lvalue() =>
            {
                let operand = self.value(it)?;
                self.unary(operator, operand, ty)
            }
            ExprKind::Binary(BinaryOperator::Comma, left, right) => {
                self.value(left).and_then(|_| self.value(right))?
            }
            ExprKind::Binary(
                operator @ (BinaryOperator::LogicalAnd | BinaryOperator::LogicalOr),
                left,
                right,
            ) => {
                let (left, settles) =
                    (self.condition(left)?, operator == BinaryOperator::LogicalOr);
                let both = self.choose(&left, Type::BOOL, |f, holds| {
                    Ok(Value::new(
                        Type::BOOL,
                        if holds == settles { holds.to_string() } else { f.condition(right)? },
                    ))
                })?;
                self.convert(both, ty)
            }
            ExprKind::Binary(operator, left, right) => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                self.binary(operator, left, right, ty, id)?
            }
            ExprKind::Assign(left, right) => {
                let (value, place) = (self.value(right)?, self.place(left)?);
                self.store(&place, value)?
            }
            ExprKind::Conditional { condition, then: Some(then), otherwise } => {
                let condition = self.condition(condition)?;
                self.choose(&condition, ty, |f, holds| {
                    f.value(if holds { then } else { otherwise })
                })?
            }
            ExprKind::Conditional { condition, otherwise, .. } => {
                let first = self.value(condition)?;
                let condition = self.truth(first.clone());
                self.choose(&condition, ty, |f, holds| {
                    if holds { Ok(first.clone()) } else { f.value(otherwise) }
                })?
            }
            ExprKind::Call { callee, arguments } => {
                let (call, callee) = (self.module.calls.of_expression(id)?, self.value(callee)?);
                let arguments =
                    unit[arguments].iter().map(|&it| self.value(it)).collect::<Result<_>>()?;
                self.invoke(&callee.text, &call, arguments)?
            }
            ExprKind::Statements(block) => self.statement(block).map(|it| self.convert(it, ty))?,
            ExprKind::SizeOf(it) => {
                self.value(it).map(|_| Value::new(ty, self.size(unit[it].ty())))?
            }
            ExprKind::SizeOfType(it) => self.measure(it).map(|()| Value::new(ty, self.size(it)))?,
            ExprKind::OffsetOf(member) => self
                .place(member)
                .map(|it| self.convert(Value::new(Type::NULL_POINTER, it.address), ty))?,
            ExprKind::VaArg(list) => self.va_arg(list, id)?,
            ExprKind::LabelAddress(label) => Value::new(
                ty,
                format!(
                    "blockaddress({}, %label{})",
                    self.module.address(AddressBase::Decl(self.decl)),
                    label.index()
                ),
            ),
            ExprKind::Name(_)
            | ExprKind::String(_)
            | ExprKind::CompoundLiteral(_)
            | ExprKind::Unary(..)
            | ExprKind::Subscript(..)
            | ExprKind::Member { .. } => self.place(id).and_then(|it| self.load(&it))?,
            _ => return unsupported(at, "this expression"),
        })
    }

    /// Whether a scalar differs from zero, as an `i1`.
    pub(crate) fn condition(&mut self, id: ExprId) -> Result<String> {
        Ok(match self.unit.value(id) {
            Some(ast::Value::Integer(it)) if !self.unit[id].has_side_effects() => {
                (!it.is_zero()).to_string()
            }
            _ => self.value(id).map(|it| self.truth(it))?,
        })
    }

    /// The value of an expression that rucc has worked out.
    fn folded(&mut self, id: ExprId) -> Option<Value> {
        let value = self.unit.value(id).filter(|_| !self.unit[id].has_side_effects())?;
        self.constant(&value, self.unit[id].ty())
    }

    fn constant(&mut self, value: &ast::Value, ty: Type) -> Option<Value> {
        let text = match (value, self.kind(ty)) {
            (ast::Value::Integer(it), Kind::Pointer) => {
                format!("inttoptr ({} {it} to ptr)", self.kind(self.word()))
            }
            (ast::Value::Integer(it), Kind::Integer(_)) => it.to_string(),
            (ast::Value::Float(it), kind) => {
                format!("bitcast (i{} {} to {kind})", it.format().storage_bits(), it.to_bits())
            }
            (ast::Value::Complex(parts), Kind::Complex(part)) => {
                let parts = [self.constant(&parts[0], part)?, self.constant(&parts[1], part)?];
                return Some(self.complex(ty, parts));
            }
            _ => return None,
        };
        Some(Value::new(ty, text))
    }

    /// The value that `arm` gives for `true` or for `false`, as `condition` says.
    pub(crate) fn choose(
        &mut self,
        condition: &str,
        ty: Type,
        mut arm: impl FnMut(&mut Self, bool) -> Result<Value>,
    ) -> Result<Value> {
        let room = self.temporary(ty, 0);
        let result = self.at(ty.unqualified(), room);
        self.branch(condition, |f, holds| {
            arm(f, holds).and_then(|it| f.store(&result, it)).map(drop)
        })?;
        self.load(&result)
    }

    /// `++`, `--`, `+=` and their like.
    fn update(&mut self, update: Update, id: ExprId) -> Result<Value> {
        let operand = match update.operand() {
            Ok(operand) => self.value(operand)?,
            Err(ty) => self.convert(Value::new(Type::INT, 1), ty),
        };
        let place = self.place(update.target())?;
        let compute = |f: &mut Self, old| {
            let old = f.convert(old, update.computed_as());
            f.binary(update.operator(), old, operand.clone(), update.result(), id)
        };
        let [old, new] = if place.ty.has(Qualifiers::ATOMIC) {
            self.atomic_update(&place, compute)?
        } else {
            let old = self.load(&place)?;
            [old.clone(), compute(self, old).and_then(|new| self.store(&place, new))?]
        };
        Ok(self.convert(if update.gives_old_value() { old } else { new }, self.unit[id].ty()))
    }
}
