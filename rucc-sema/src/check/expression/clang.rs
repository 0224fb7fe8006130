//! The small expressions that only clang has.

use rucc_ast::{ArrayLength, ExprFlags, ExprId, ExprKind, Span, Type, TypeKind};
use rucc_compiler::Behaviour;
use rucc_lex::Symbol;
use rucc_target::IntRank;

use super::operand::CONTAGIOUS;
use crate::check::checker::Checker;
use crate::fold::Folded;

impl Checker<'_> {
    /// `__builtin_bit_cast`.
    pub(crate) fn bit_cast(&mut self, ty: Type, operand: ExprId, span: Span) -> ExprId {
        let from = self.type_of(operand);
        if self.size_of(from).is_none() || self.size_of(from) != self.size_of(ty) {
            say!(self, BadCast, (span.first(), operand), from, ty);
            return self.invalid(span);
        }
        let value =
            if self.types().element(from).is_some() { operand } else { self.value_of(operand) };
        let flags = self.flags(value) & CONTAGIOUS;
        let node = self.node(ExprKind::BitCast(value), ty.unqualified(), span, span.first(), flags);
        self.settle(node, self.fold([value], |_| Folded::Uncomputed))
    }

    pub(crate) fn availability_test(&mut self, span: Span) -> ExprId {
        self.node(ExprKind::Available, Type::BOOL, span, span.first(), ExprFlags::empty())
    }

    /// The type of `__objc_yes`, which is the unit's `BOOL` if it has one.
    pub(super) fn objective_c_bool(&mut self) -> Type {
        let (name, is_truth) =
            (self.unit.intern(b"BOOL"), self.does(Behaviour::ObjectiveBoolIsBool));
        let own = self.is_typedef_name(name).then(|| self.typedef_type(name));
        let usual = if is_truth { Type::BOOL } else { IntRank::Char.signed().into() };
        own.filter(|&it| self.types().integer_format(it).is_some()).unwrap_or(usual)
    }

    pub(crate) fn no_operation(&mut self, span: Span) -> ExprId {
        self.integer_node(ExprKind::Implied, Type::INT, span, 0)
    }

    /// `_Countof` of an array, or `__builtin_vectorelements` or `vec_step` of a vector.
    pub(crate) fn count_of(&mut self, keyword: Symbol, ty: Type, span: Span) -> ExprId {
        let count = match (self.spelling(keyword) == "_Countof", self.types().kind(ty)) {
            (true, TypeKind::Array(_, ArrayLength::Fixed(count))) => count,
            (false, TypeKind::Vector(_, lanes)) => lanes.into(),
            (true, TypeKind::Array(_, ArrayLength::Variable(_))) => {
                say!(self, UnsupportedBuiltin, span.first(), "'_Countof' of a variable array");
                return self.invalid(span);
            }
            _ => {
                say!(self, BadOperand, span.first(), self.spelling(keyword).to_owned(), ty);
                return self.invalid(span);
            }
        };
        self.integer_node(ExprKind::Implied, self.size_type(), span, count)
    }
}
