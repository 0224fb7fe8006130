//! Casts.

use rucc_ast::{ExprId, ExprKind, Qualifiers, Span, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::Operators;
use crate::check::expression::node::Finding;
use crate::check::types::Class;

impl Operators<'_, '_> {
    /// `(ty) operand`, whose `(` is at `at`. C23 6.5.5.
    pub(crate) fn cast(&mut self, ty: Type, operand: ExprId, at: Location) -> ExprId {
        let span = Span::new(at, self.cx[operand].span().last());
        let ty = self.cx.types_mut().plain(ty);
        let value = if self.cx.class(ty) == Class::Void {
            self.operands().value_of(operand)
        } else {
            self.operands().usable_value(operand)
        };
        let from = self.cx.type_of(value);
        if self.cx.class(from).is_real()
            && self.cx.class(ty) == Class::Vector
            && self.values().takes_splat(ty, value)
        {
            return self
                .operands()
                .splat(value, ty, at)
                .flatten()
                .unwrap_or_else(|| self.nodes().invalid(span));
        }
        if !self.check_cast(value, ty, at) {
            if !self.cx.is_lost(ty) {
                say!(self.cx, BadCast, (at, value), from, ty);
            }
            return self.nodes().invalid(span);
        }
        let cast = self.operands().converted(value, ty, (span, at), true, ExprKind::Cast);
        if self.cx.tree().has_side_effects(ty) {
            self.nodes().amend(cast, Finding::TypeHasEffects);
            return cast;
        }
        let is_literal = (matches!(self.cx[value].kind(), ExprKind::Literal(_))
            || self.values().names_constexpr(value))
            && self.cx.class(from) == Class::Float;
        let is_null = self.cx.class(from) == Class::Integer
            && self.values().is_null_pointer_constant(value)
            && self
                .cx
                .types()
                .pointee(ty)
                .is_some_and(|pointee| self.cx.types().canonical(pointee) == Type::VOID);
        if is_null {
            self.nodes().amend(cast, Finding::NullPointer);
        } else if is_literal && self.cx.class(ty) == Class::Integer && self.cx[cast].holds_value() {
            self.nodes().amend(cast, Finding::IntegerConstant);
        }
        cast
    }

    /// Whether `value` may be cast to `ty`. It warns of what is doubtful. C23 6.5.5.
    fn check_cast(&mut self, value: ExprId, ty: Type, at: Location) -> bool {
        let from = self.cx.type_of(value);
        let is_resized = |this: &Self| {
            let bits = |ty| {
                this.cx
                    .types()
                    .integer_format(ty)
                    .map_or(this.cx.target().pointer.bits(), |format| format.bits())
            };
            bits(from) != bits(ty)
        };
        match (self.cx.class(from), self.cx.class(ty)) {
            (Class::Invalid, _) | (_, Class::Void) => true,
            (_, Class::Integer | Class::Record) if !self.cx.types().is_complete(ty) => false,
            (a, b) if a.is_arithmetic() && b.is_arithmetic() => true,
            (Class::Pointer, Class::Pointer) => {
                if self.cx.is_pedantic() {
                    let is_function = |ty| {
                        self.cx
                            .types()
                            .pointee(ty)
                            .is_some_and(|it| self.cx.class(it) == Class::Function)
                    };
                    if is_function(from) != is_function(ty)
                        && !self.values().is_null_pointer_constant(value)
                    {
                        say!(self.cx, FunctionCast, at);
                    }
                }
                let space = |ty| {
                    self.cx
                        .types()
                        .pointee(ty)
                        .map(|it| it.qualifiers() & Qualifiers::ADDRESS_SPACES)
                };
                if space(from) != space(ty)
                    && !self.cx.does(Behaviour::SpacesOverlap)
                    && !self.values().is_null_pointer_constant(value)
                {
                    say!(self.cx, CastAcrossSpaces, at, from, ty);
                }
                true
            }
            (Class::Pointer, Class::Integer) => {
                if is_resized(self) && self.cx.rules().is_plain_integer(ty) {
                    say!(self.cx, PointerToIntegerCast, (at, value), ty);
                }
                true
            }
            (Class::Integer, Class::Pointer) => {
                if is_resized(self)
                    && self.cx.rules().is_plain_integer(from)
                    && self.values().folded_integer(value).is_none()
                {
                    say!(self.cx, IntegerToPointerCast, (at, value), from);
                }
                true
            }
            (Class::NullPointer, to) => {
                matches!(to, Class::Pointer | Class::NullPointer) || self.cx.bare(ty) == Type::BOOL
            }
            (_, Class::NullPointer) => self.values().is_null_pointer_constant(value),
            (Class::Vector | Class::Integer, Class::Vector) | (Class::Vector, Class::Integer) => {
                self.cx.size_of(from) == self.cx.size_of(ty)
                    && ![from, ty].iter().any(|&it| self.cx.bare(it) == Type::BOOL)
            }
            (Class::Record, Class::Record) if self.cx.rules().are_compatible(from, ty) => {
                say!(self.cx, RecordCast, at);
                true
            }
            (_, Class::Record) => {
                let record = self
                    .cx
                    .types()
                    .record(ty)
                    .map(|id| &self.cx.types()[id])
                    .filter(|record| record.is_union());
                let fields = &self.cx[record.map(|record| record.fields()).unwrap_or_default()];
                let has_member = fields.iter().any(|&field| {
                    self.cx.rules().are_compatible(self.cx[field].ty().unqualified(), from)
                });
                if has_member {
                    say!(self.cx, UnionCast, at);
                }
                has_member
            }
            _ => false,
        }
    }

    /// `__builtin_bit_cast`.
    pub(crate) fn bit_cast(&mut self, ty: Type, operand: ExprId, span: Span) -> ExprId {
        let from = self.cx.type_of(operand);
        if self.cx.size_of(from).is_none() || self.cx.size_of(from) != self.cx.size_of(ty) {
            say!(self.cx, BadCast, (span.first(), operand), from, ty);
            return self.nodes().invalid(span);
        }
        let value = if self.cx.types().element(from).is_some() {
            operand
        } else {
            self.operands().value_of(operand)
        };
        let node =
            self.nodes().node(ExprKind::BitCast(value), ty.unqualified(), span, span.first());
        let folded =
            self.values().fold([value], |[value]| self.cx.folder().reinterpret(&value, from, ty));
        self.nodes().settle(node, folded)
    }
}
