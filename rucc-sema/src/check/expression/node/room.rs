//! Makes nodes, and gives them their values.

use rucc_ast::{DeclId, Expr, ExprId, ExprKind, Span, Type};
use rucc_lex::{Location, Symbol};

use super::flags;
use super::flags::Finding;
use crate::check::context::Context;
use crate::fold::Folded;

/// The value or the address that a node has from the start.
#[derive(Clone, Copy)]
pub(in crate::check) enum Holding {
    Nothing,
    Bits(u64),
    /// What this other node holds.
    ValueOf(ExprId),
    /// The address of this first declaration.
    AddressOf(DeclId),
}

/// Makes the nodes of expressions. Nothing else gives one its flags.
pub(crate) struct Nodes<'r, 'a> {
    cx: &'r mut Context<'a>,
}

impl<'r, 'a> Nodes<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(cx: &'r mut Context<'a>) -> Self {
        Self { cx }
    }

    #[inline(always)]
    pub(in crate::check) fn node(
        &mut self,
        kind: ExprKind,
        ty: Type,
        span: Span,
        at: Location,
    ) -> ExprId {
        self.node_holding(kind, ty, span, at, Holding::Nothing)
    }

    #[inline(always)]
    pub(in crate::check) fn node_holding(
        &mut self,
        kind: ExprKind,
        ty: Type,
        span: Span,
        at: Location,
        holding: Holding,
    ) -> ExprId {
        let node = Expr::new(kind, ty, span, at, flags::derived(self.cx, kind, ty));
        let node = match holding {
            Holding::Nothing => node,
            Holding::Bits(bits) => node.with_bits(bits),
            Holding::ValueOf(other) => node.with_value_of(&self.cx[other]),
            Holding::AddressOf(decl) => node.with_address_of(decl),
        };
        self.cx.tree_mut().add_expr(node)
    }

    /// An integer constant expression that has no operands to fold.
    #[inline]
    pub(in crate::check) fn integer_node(
        &mut self,
        kind: ExprKind,
        ty: Type,
        span: Span,
        value: u64,
    ) -> ExprId {
        self.cx
            .tree_mut()
            .add_expr(Expr::new(kind, ty, span, span.first(), flags::INTEGER).with_bits(value))
    }

    /// A bare word among an attribute's arguments.
    pub(crate) fn word(&mut self, word: Symbol, at: Location) -> ExprId {
        self.node(ExprKind::Word(word), Type::VOID, at.into(), at)
    }

    /// Stands for something of which an error has been reported.
    #[cold]
    pub(crate) fn invalid(&mut self, span: impl Into<Span>) -> ExprId {
        let span = span.into();
        self.cx.reporter_mut().inherit_fault();
        self.node(ExprKind::Invalid, Type::INVALID, span, span.first())
    }

    /// The same, in the place of `expression`.
    #[cold]
    pub(in crate::check) fn spoiled(&mut self, expression: ExprId) -> ExprId {
        self.invalid(self.cx[expression].span())
    }

    /// One more use of an expression that has been read before.
    pub(crate) fn copy_of(&mut self, expression: ExprId) -> ExprId {
        let node = self.cx[expression];
        self.cx.tree_mut().add_expr(node)
    }

    /// `( inner )`.
    #[inline]
    pub(crate) fn parenthesize(&mut self, inner: ExprId, span: Span) -> ExprId {
        self.cx[inner].set_span(span);
        self.amend(inner, Finding::Parenthesized);
        inner
    }

    #[inline(always)]
    pub(in crate::check) fn amend(&mut self, node: ExprId, finding: Finding) {
        let (old, flags) = (self.cx[node], flags::amended(self.cx, node, finding));
        match finding {
            // A value would hide the effects.
            Finding::TypeHasEffects => {
                self.cx[node] = Expr::new(old.kind(), old.ty(), old.span(), old.location(), flags)
            }
            _ => *self.cx[node].flags_mut() = flags,
        }
    }

    /// Gives `node` its value, and the flags that go with having one or not.
    #[inline]
    pub(in crate::check) fn settle(&mut self, node: ExprId, folded: Folded) -> ExprId {
        *self.cx[node].flags_mut() = flags::settled(self.cx, node, &folded);
        if let Some(value) = folded.value() {
            self.cx.tree_mut().hold(node, value);
        }
        node
    }

    /// Gives the result of a test of `operands` its value.
    #[inline]
    pub(in crate::check) fn settle_truth(
        &mut self,
        node: ExprId,
        truth: Option<bool>,
        operands: [ExprId; 2],
    ) -> ExprId {
        *self.cx[node].flags_mut() = flags::settled_test(self.cx, node, truth.is_some(), operands);
        if let Some(truth) = truth {
            self.cx[node] = self.cx[node].with_bits(truth.into());
        }
        node
    }
}
