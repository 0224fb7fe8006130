//! The relational and equality operators.

use rucc_ast::BinaryOperator::*;
use rucc_ast::{AddressBase, BinaryOperator, DeclFlags, ExprId, ExprKind, Qualifiers, Type, Value};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::arithmetic::Operation;
use super::room::Operators;
use crate::check::types::Class;
use crate::fold::{Folded, compare};

impl Operators<'_, '_> {
    pub(super) fn comparison(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> ExprId {
        let span = self.values().joined(left, right);
        let Some(Operation { left, right, ty }) = self.compared(operator, left, right, at) else {
            return self.nodes().invalid(span);
        };
        let node = self.nodes().node(ExprKind::Binary(operator, left, right), ty, span, at);
        if self.cx.class(ty) == Class::Vector {
            let folded = self.values().fold([left, right], |operands| {
                let [Value::Vector(a), Value::Vector(b)] = operands else {
                    return Folded::Uncomputed;
                };
                let folder = self.cx.folder();
                folder.filled(ty, |it| {
                    folder
                        .integer(Type::INT, -i128::from(compare(operator, a.get(it)?, b.get(it)?)?))
                })
            });
            return self.nodes().settle(node, folded);
        }
        let value = |operand| self.values().widened(self.cx.tree().held_value(operand)?, operand);
        let values = (self.cx[left].holds_value() && self.cx[right].holds_value())
            .then(|| value(left).zip(value(right)));
        let truth = values.flatten().and_then(|(a, b)| {
            compare(operator, &a, &b).or_else(|| {
                (matches!(operator, Equal | NotEqual) && self.are_apart(&a, &b))
                    .then_some(operator == NotEqual)
            })
        });
        let is_itself = || {
            self.cx.class_of(left) == Class::Integer
                && self.cx.does(Behaviour::FoldsByAlgebra)
                && !self.cx[left].has_side_effects()
                && self
                    .values()
                    .variable_read(left)
                    .is_some_and(|it| self.values().variable_read(right) == Some(it))
        };
        let truth = truth.or_else(|| {
            is_itself().then_some(matches!(operator, Equal | LessOrEqual | GreaterOrEqual))
        });
        self.nodes().settle_truth(node, truth, [left, right])
    }

    /// Whether two addresses surely differ.
    fn are_apart(&self, a: &Value, b: &Value) -> bool {
        let is_own_object = |address: &rucc_ast::Address| match address.base() {
            AddressBase::Decl(decl) => {
                address.offset() == 0
                    && !self.cx[decl].flags().intersects(DeclFlags::WEAK | DeclFlags::ALIAS)
            }
            _ => false,
        };
        match (a, b) {
            (Value::Address(a), Value::Address(b)) => is_own_object(a) && is_own_object(b),
            (a, b) => self
                .cx
                .folder()
                .truth(a)
                .zip(self.cx.folder().truth(b))
                .is_some_and(|(a, b)| a != b),
        }
    }

    /// Checks and converts the operands of a comparison. C23 6.5.9, 6.5.10.
    fn compared(
        &mut self,
        operator: BinaryOperator,
        written_left: ExprId,
        written_right: ExprId,
        at: Location,
    ) -> Option<Operation> {
        let (left, right) =
            (self.operands().promote(written_left), self.operands().promote(written_right));
        let (left_type, right_type, is_equality) =
            (self.cx.type_of(left), self.cx.type_of(right), matches!(operator, Equal | NotEqual));
        let common = match (self.cx.class(left_type), self.cx.class(right_type)) {
            (a, b)
                if a.is_real() && b.is_real()
                    || is_equality && a.is_arithmetic() && b.is_arithmetic() =>
            {
                self.cx.maker().common_type(left_type, right_type)
            }
            (Class::Pointer, Class::Pointer) => {
                Some(self.compared_pointers(is_equality, left, right, at))
            }
            (Class::Pointer, Class::Integer) => {
                Some(self.pointer_with_integer(is_equality, left_type, written_right, at))
            }
            (Class::Integer, Class::Pointer) => {
                Some(self.pointer_with_integer(is_equality, right_type, written_left, at))
            }
            (Class::NullPointer, class) | (class, Class::NullPointer) if is_equality => match class
            {
                Class::Pointer => {
                    Some(if self.cx.class(left_type) == class { left_type } else { right_type })
                }
                Class::NullPointer => Some(left_type),
                _ => (class == Class::Integer
                    && [left, right].iter().any(|&it| {
                        self.cx.class_of(it) == class && self.values().is_null_pointer_constant(it)
                    }))
                .then_some(Type::NULL_POINTER),
            },
            (Class::Vector, _) | (_, Class::Vector) => {
                return self.vector_operation(operator, left, right, at);
            }
            _ => None,
        };
        let Some(common) = common else { return self.unsuited_operands(operator, left, right, at) };
        Some(Operation {
            left: self.operands().convert(left, common, false),
            right: self.operands().convert(right, common, false),
            ty: Type::INT,
        })
    }

    /// The type in which two pointers are compared. C23 6.5.9, 6.5.10.
    fn compared_pointers(
        &mut self,
        is_equality: bool,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Type {
        let (left_type, right_type) = (self.cx.type_of(left), self.cx.type_of(right));
        let is_null = [left, right].map(|it| self.values().is_null_pointer_constant(it));
        if is_equality && (left_type == right_type || is_null[1]) {
            return left_type;
        } else if is_equality && is_null[0] {
            return right_type;
        }
        let [a, b] = [left_type, right_type].map(|ty| self.cx.types().pointee(ty).unwrap_or(ty));
        let (classes, qualifiers) =
            ([self.cx.class(a), self.cx.class(b)], a.qualifiers() | b.qualifiers());
        if a.qualifiers() & Qualifiers::ADDRESS_SPACES
            != b.qualifiers() & Qualifiers::ADDRESS_SPACES
            && !self.cx.does(Behaviour::SpacesOverlap)
        {
            say!(self.cx, DisjointSpaces, at, left_type, right_type);
        }
        let is_void = |ty: Type, class| class == Class::Void && !ty.has(Qualifiers::ATOMIC);
        let pointee = match self.cx.maker().common_pointee(a, b) {
            Some(common) => {
                self.passing().check_array_qualifiers(a, b, at);
                if !is_equality && classes[0] == Class::Function {
                    say!(self.cx, OrderedFunctions, at);
                } else if !is_equality
                    && self.cx.types().is_complete(a) != self.cx.types().is_complete(b)
                {
                    say!(self.cx, OrderedIncomplete, at);
                } else if !is_equality && is_null.contains(&true) {
                    say!(self.cx, OrderedNull, at);
                }
                common
            }
            None if is_equality && (is_void(a, classes[0]) || is_void(b, classes[1])) => {
                if classes.contains(&Class::Function) {
                    say!(self.cx, FunctionWithVoid, at);
                }
                Type::VOID.qualified(qualifiers - Qualifiers::ATOMIC - Qualifiers::RESTRICT)
            }
            None => {
                say!(self.cx, DistinctPointers, at, left_type, right_type);
                Type::VOID.qualified(qualifiers & Qualifiers::ADDRESS_SPACES)
            }
        };
        self.cx.types_mut().pointer_to(pointee)
    }

    /// Only a null pointer constant may be compared with a pointer. C23 6.5.10.
    fn pointer_with_integer(
        &mut self,
        is_equality: bool,
        pointer: Type,
        integer: ExprId,
        at: Location,
    ) -> Type {
        let is_character = matches!(self.cx[integer].kind(), ExprKind::Literal(spelling) if self.cx.unit().spelling(spelling).ends_with(b"'"))
            || self.cx.bare(self.cx.type_of(integer)) == Type::CHAR;
        match (self.values().is_null_pointer_constant(integer), is_equality) {
            (false, _) => say!(self.cx, PointerWithInteger, (at, integer)),
            (true, false) if self.cx.is_pedantic() => say!(self.cx, OrderedZero, at),
            (true, false) => say!(self.cx, OrderedNull, at),
            (true, true) => is_character && say!(self.cx, PointerWithCharacter, (at, integer)),
        };
        pointer
    }
}
