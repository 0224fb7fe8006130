//! Casts.

use rucc_ast::{Expr, ExprFlags, ExprId, ExprKind, Qualifiers, Span, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::operand::INTEGER;
use crate::check::checker::Checker;
use crate::check::types::Class;

impl Checker<'_> {
    /// `(ty) operand`, whose `(` is at `at`.
    pub(crate) fn cast(&mut self, ty: Type, operand: ExprId, at: Location) -> ExprId {
        let span = Span::new(at, self.tree[operand].span().last());
        let ty = self.tree.types_mut().plain(ty);
        let value = if self.class(ty) == Class::Void {
            self.value_of(operand)
        } else {
            self.usable_value(operand)
        };
        let from = self.type_of(value);
        if self.class(from).is_real()
            && self.class(ty) == Class::Vector
            && self.takes_splat(ty, value)
        {
            return self.splat(value, ty, at).flatten().unwrap_or_else(|| self.invalid(span));
        }
        if !self.check_cast(value, ty, at) {
            if !self.is_lost(ty) {
                say!(self, BadCast, (at, value), from, ty);
            }
            return self.invalid(span);
        }
        let cast = self.converted(value, ty, (span, at), true, ExprKind::Cast);
        if self.tree.has_side_effects(ty) {
            self.tree[cast] =
                Expr::new(self.tree[cast].kind(), ty, span, at, ExprFlags::SIDE_EFFECTS);
            return cast;
        }
        let is_literal = (matches!(self.tree[value].kind(), ExprKind::Literal(_))
            || self.names_constexpr(value))
            && self.class(from) == Class::Float;
        let is_null = self.class(from) == Class::Integer
            && self.is_null_pointer_constant(value)
            && self
                .types()
                .pointee(ty)
                .is_some_and(|pointee| self.types().canonical(pointee) == Type::VOID);
        if is_null {
            *self.tree[cast].flags_mut() |= ExprFlags::NULL_POINTER;
        } else if is_literal && self.class(ty) == Class::Integer && self.tree[cast].holds_value() {
            *self.tree[cast].flags_mut() |= INTEGER;
        }
        cast
    }

    /// Whether `value` may be cast to `ty`. It warns of what is doubtful.
    fn check_cast(&mut self, value: ExprId, ty: Type, at: Location) -> bool {
        let from = self.type_of(value);
        let is_resized = |checker: &Self| {
            let bits = |ty| {
                checker
                    .types()
                    .integer_format(ty)
                    .map_or(checker.target().pointer.bits(), |format| format.bits())
            };
            bits(from) != bits(ty)
        };
        match (self.class(from), self.class(ty)) {
            (Class::Invalid, _) | (_, Class::Void) => true,
            (_, Class::Integer | Class::Record) if !self.types().is_complete(ty) => false,
            (a, b) if a.is_arithmetic() && b.is_arithmetic() => true,
            (Class::Pointer, Class::Pointer) => {
                if self.is_pedantic() {
                    let is_function = |ty| {
                        self.types().pointee(ty).is_some_and(|it| self.class(it) == Class::Function)
                    };
                    if is_function(from) != is_function(ty) && !self.is_null_pointer_constant(value)
                    {
                        say!(self, FunctionCast, at);
                    }
                }
                let space = |ty| {
                    self.types().pointee(ty).map(|it| it.qualifiers() & Qualifiers::ADDRESS_SPACES)
                };
                if space(from) != space(ty)
                    && !self.does(Behaviour::SpacesOverlap)
                    && !self.is_null_pointer_constant(value)
                {
                    say!(self, CastAcrossSpaces, at, from, ty);
                }
                true
            }
            (Class::Pointer, Class::Integer) => {
                if is_resized(self) && self.is_plain_integer(ty) {
                    say!(self, PointerToIntegerCast, (at, value), ty);
                }
                true
            }
            (Class::Integer, Class::Pointer) => {
                if is_resized(self)
                    && self.is_plain_integer(from)
                    && self.folded_integer(value).is_none()
                {
                    say!(self, IntegerToPointerCast, (at, value), from);
                }
                true
            }
            (Class::NullPointer, to) => {
                matches!(to, Class::Pointer | Class::NullPointer) || self.bare(ty) == Type::BOOL
            }
            (_, Class::NullPointer) => self.is_null_pointer_constant(value),
            (Class::Vector | Class::Integer, Class::Vector) | (Class::Vector, Class::Integer) => {
                self.size_of(from) == self.size_of(ty)
                    && ![from, ty].iter().any(|&it| self.bare(it) == Type::BOOL)
            }
            (Class::Record, Class::Record) if self.are_compatible(from, ty) => {
                say!(self, RecordCast, at);
                true
            }
            (_, Class::Record) => {
                let record = self
                    .types()
                    .record(ty)
                    .map(|id| &self.types()[id])
                    .filter(|record| record.is_union());
                let fields = &self.tree[record.map(|record| record.fields()).unwrap_or_default()];
                let has_member = fields
                    .iter()
                    .any(|&field| self.are_compatible(self.tree[field].ty().unqualified(), from));
                if has_member {
                    say!(self, UnionCast, at);
                }
                has_member
            }
            _ => false,
        }
    }
}
