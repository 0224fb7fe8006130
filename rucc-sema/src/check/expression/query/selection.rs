//! The expressions that stand for another: `_Generic` and `__builtin_choose_expr`.

use rucc_ast::{ExprId, ExprKind, Span, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::Queries;
use crate::check::expression::node::Holding;
use crate::check::types::Class;

/// `type: value`, or `default: value`.
#[derive(Clone, Copy)]
pub(crate) struct Association {
    ty: Option<Type>,
    at: Location,
    value: ExprId,
}

impl Association {
    pub(crate) fn new(ty: Option<Type>, at: Location, value: ExprId) -> Self {
        Self { ty, at, value }
    }
}

impl Queries<'_, '_> {
    fn selection(&mut self, controlling: ExprId, chosen: ExprId, span: Span) -> ExprId {
        let node = self.cx[chosen];
        let kind = ExprKind::Selection { controlling, chosen };
        self.nodes().node_holding(kind, node.ty(), span, node.location(), Holding::ValueOf(chosen))
    }

    /// Stands for a type where `_Generic` takes one in place of an expression.
    pub(crate) fn type_as_operand(&mut self, ty: Type, span: Span) -> ExprId {
        self.nodes().node(ExprKind::Implied, ty, span, span.first())
    }

    /// Whether the association for `ty` is the one that `controlling` selects.
    pub(crate) fn selects(&self, controlling: ExprId, ty: Type) -> bool {
        self.cx.rules().are_compatible(self.cx.type_of(controlling), ty)
    }

    /// `_Generic`. C23 6.5.2.1.
    pub(crate) fn generic(
        &mut self,
        controlling: ExprId,
        associations: &[Association],
        span: Span,
    ) -> ExprId {
        self.check_type_is_sure(controlling);
        let mut seen = foldhash::HashMap::default();
        let mut derived: Vec<&Association> = Vec::new();
        for association in associations {
            let &Association { ty, at, .. } = association;
            let mut earlier = seen.insert(ty.map(|ty| self.cx.types().canonical(ty)), at);
            if let Some(ty) = ty {
                let takes_any = self.cx.does(Behaviour::GenericOfType);
                if self.cx.types().is_variably_modified(ty)
                    || !takes_any && !self.cx.types().is_complete(ty) && !self.cx.is_lost(ty)
                {
                    say!(self.cx, BadAssociation, at, ty);
                }
                // Two records or two floats are compatible only if they are the same.
                if !matches!(self.cx.class(ty), Class::Record | Class::Float | Class::Invalid)
                    && derived.len() < 1000
                {
                    earlier = earlier.or(derived
                        .iter()
                        .find(|it| it.ty.is_some_and(|it| self.cx.rules().are_compatible(it, ty)))
                        .map(|it| it.at));
                    derived.push(association);
                }
            }
            if let Some(earlier) = earlier.filter(|_| ty != Some(Type::INVALID)) {
                say!(self.cx, RepeatedAssociation, at);
                note!(self.cx, EarlierOne, earlier);
            }
        }
        let ty = self.cx.type_of(controlling);
        if self.cx.is_lost(ty) || associations.iter().any(|it| it.ty == Some(Type::INVALID)) {
            return self.nodes().invalid(span);
        }
        let chosen =
            associations.iter().find(|it| it.ty.is_some_and(|it| self.selects(controlling, it)));
        match chosen.or_else(|| associations.iter().find(|it| it.ty.is_none())) {
            Some(chosen) => self.selection(controlling, chosen.value, span),
            None => {
                say!(self.cx, NoAssociation, controlling, ty);
                self.nodes().invalid(span)
            }
        }
    }

    pub(crate) fn choose(
        &mut self,
        condition: ExprId,
        [yes, no]: [ExprId; 2],
        span: Span,
    ) -> ExprId {
        match self.operands().strict_constant(
            condition,
            "the condition of '__builtin_choose_expr'",
            span.first(),
        ) {
            Some(value) => self.selection(condition, if value.is_zero() { no } else { yes }, span),
            None => self.nodes().invalid(span),
        }
    }
}
