//! The relational and equality operators.

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{AddressBase, DeclFlags, ExprId, ExprKind, Qualifiers, Type, Value};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::arithmetic::Operation;
use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::compare;

impl Checker<'_> {
    pub(super) fn comparison(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> ExprId {
        let span = self.joined(left, right);
        let Some(Operation { left, right, ty }) = self.compared(operator, left, right, at) else {
            return self.invalid(span);
        };
        let node = self.node(
            ExprKind::Binary(operator, left, right),
            ty,
            span,
            at,
            self.inherited(left, right),
        );
        let value = |operand| self.widened(self.tree.held_value(operand)?, operand);
        let values = (self.tree[left].holds_value() && self.tree[right].holds_value())
            .then(|| value(left).zip(value(right)));
        let truth = values.flatten().and_then(|(a, b)| {
            compare(operator, &a, &b).or_else(|| {
                (matches!(operator, Equal | NotEqual) && self.are_apart(&a, &b))
                    .then_some(operator == NotEqual)
            })
        });
        let is_itself = || {
            self.class_of(left) == Class::Integer
                && self.does(Behaviour::FoldsByAlgebra)
                && !self.tree[left].has_side_effects()
                && self.variable_read(left).is_some_and(|it| self.variable_read(right) == Some(it))
        };
        let truth = truth.or_else(|| {
            is_itself().then_some(matches!(operator, Equal | LessOrEqual | GreaterOrEqual))
        });
        self.settle_truth(node, truth, [left, right])
    }

    /// Whether two addresses surely differ.
    fn are_apart(&self, a: &Value, b: &Value) -> bool {
        let is_own_object = |address: &rucc_ast::Address| match address.base() {
            AddressBase::Decl(decl) => {
                address.offset() == 0
                    && !self.tree[decl].flags().intersects(DeclFlags::WEAK | DeclFlags::ALIAS)
            }
            _ => false,
        };
        match (a, b) {
            (Value::Address(a), Value::Address(b)) => is_own_object(a) && is_own_object(b),
            (a, b) => {
                self.folder().truth(a).zip(self.folder().truth(b)).is_some_and(|(a, b)| a != b)
            }
        }
    }

    fn compared(
        &mut self,
        operator: BinaryOperator,
        written_left: ExprId,
        written_right: ExprId,
        at: Location,
    ) -> Option<Operation> {
        let (left, right) = (self.promote(written_left), self.promote(written_right));
        let (left_type, right_type, is_equality) =
            (self.type_of(left), self.type_of(right), matches!(operator, Equal | NotEqual));
        let common = match (self.class(left_type), self.class(right_type)) {
            (a, b)
                if a.is_real() && b.is_real()
                    || is_equality && a.is_arithmetic() && b.is_arithmetic() =>
            {
                self.common_type(left_type, right_type)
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
                    Some(if self.class(left_type) == class { left_type } else { right_type })
                }
                Class::NullPointer => Some(left_type),
                _ => (class == Class::Integer
                    && [left, right].iter().any(|&it| {
                        self.class_of(it) == class && self.is_null_pointer_constant(it)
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
            left: self.convert(left, common, false),
            right: self.convert(right, common, false),
            ty: Type::INT,
        })
    }

    /// The type in which two pointers are compared.
    fn compared_pointers(
        &mut self,
        is_equality: bool,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Type {
        let (left_type, right_type) = (self.type_of(left), self.type_of(right));
        let is_null = [left, right].map(|it| self.is_null_pointer_constant(it));
        if is_equality && (left_type == right_type || is_null[1]) {
            return left_type;
        } else if is_equality && is_null[0] {
            return right_type;
        }
        let [a, b] = [left_type, right_type].map(|ty| self.types().pointee(ty).unwrap_or(ty));
        let (classes, qualifiers) =
            ([self.class(a), self.class(b)], a.qualifiers() | b.qualifiers());
        if a.qualifiers() & Qualifiers::ADDRESS_SPACES
            != b.qualifiers() & Qualifiers::ADDRESS_SPACES
            && !self.does(Behaviour::SpacesOverlap)
        {
            say!(self, DisjointSpaces, at, left_type, right_type);
        }
        let is_void = |ty: Type, class| class == Class::Void && !ty.has(Qualifiers::ATOMIC);
        let pointee = match self.common_pointee(a, b) {
            Some(common) => {
                self.check_array_qualifiers(a, b, at);
                if !is_equality && classes[0] == Class::Function {
                    say!(self, OrderedFunctions, at);
                } else if !is_equality && self.types().is_complete(a) != self.types().is_complete(b)
                {
                    say!(self, OrderedIncomplete, at);
                } else if !is_equality && is_null.contains(&true) {
                    say!(self, OrderedNull, at);
                }
                common
            }
            None if is_equality && (is_void(a, classes[0]) || is_void(b, classes[1])) => {
                if classes.contains(&Class::Function) {
                    say!(self, FunctionWithVoid, at);
                }
                Type::VOID.qualified(qualifiers - Qualifiers::ATOMIC - Qualifiers::RESTRICT)
            }
            None => {
                say!(self, DistinctPointers, at, left_type, right_type);
                Type::VOID.qualified(qualifiers & Qualifiers::ADDRESS_SPACES)
            }
        };
        self.tree.types_mut().pointer_to(pointee)
    }

    fn pointer_with_integer(
        &mut self,
        is_equality: bool,
        pointer: Type,
        integer: ExprId,
        at: Location,
    ) -> Type {
        let is_character = matches!(self.tree[integer].kind(), ExprKind::Literal(spelling) if self.unit.spelling(spelling).ends_with(b"'"))
            || self.bare(self.type_of(integer)) == Type::CHAR;
        match (self.is_null_pointer_constant(integer), is_equality) {
            (false, _) => say!(self, PointerWithInteger, (at, integer)),
            (true, false) => say!(self, OrderedZero, at),
            (true, true) => is_character && say!(self, PointerWithCharacter, (at, integer)),
        };
        pointer
    }
}
