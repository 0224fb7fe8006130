//! Hands each node to the rules that look at its kind.
//!
//! The nodes of a declaration lie in a row in each arena, so one pass over them needs no stack. A rule
//! therefore looks down from its node, and never up.

use rucc_ast::BinaryOperator::{Comma, LogicalAnd, LogicalOr, ShiftLeft, ShiftRight};
use rucc_ast::{
    Conversion, DeclId, DeclKind, ExprId, ExprKind, Initializer, StmtId, StmtKind, UnaryOperator,
};
use rucc_lex::Location;

use crate::rule::{Binary, Call, Converted, Hooks, Occasion};
use crate::view::View;

/// Calls each of the functions of one hook.
macro_rules! run {
    ($visit:ident.$hook:ident($($argument:expr),*)) => {
        $visit.hooks.$hook.iter().for_each(|check| check($visit.cx, $($argument),*))
    };
}

#[derive(Clone, Copy)]
struct Visit<'v, 'a> {
    cx: &'v View<'a>,
    hooks: &'v Hooks,
}

pub(super) fn visit(cx: &View<'_>, hooks: &Hooks) {
    let visit = Visit { cx, hooks };
    cx.exprs().for_each(|node| visit.expression(node));
    cx.stmts().for_each(|node| visit.statement(node));
    cx.decls().for_each(|node| visit.declaration(node));
    run!(visit.end());
}

impl Visit<'_, '_> {
    #[inline(always)]
    fn expression(self, node: ExprId) {
        let cx = self.cx;
        match cx[node].kind() {
            ExprKind::Convert(Conversion::ToBool, operand) => run!(self.condition(operand)),
            ExprKind::Cast(conversion, operand) => {
                run!(self.cast(node, operand));
                if conversion == Conversion::ToBool {
                    run!(self.condition(operand));
                }
            }
            ExprKind::Unary(operator, operand) => {
                run!(self.unary(node, operator, operand));
                match operator {
                    UnaryOperator::Not => run!(self.condition(operand)),
                    UnaryOperator::Dereference => self.accessed(operand),
                    _ => {}
                }
            }
            ExprKind::Member { base, is_arrow: true, .. } => self.accessed(base),
            ExprKind::Subscript(base, index) if cx[index].bits() == Some(0) => self.accessed(base),
            ExprKind::Binary(operator, left, right) => {
                self.binary(Binary { node, operator, left, right })
            }
            ExprKind::Assign(_, right) => {
                run!(self.assignment(node));
                self.stored(right);
            }
            ExprKind::CompoundAssign { operator, left, right, .. } => {
                run!(self.assignment(node));
                if !matches!(operator, ShiftLeft | ShiftRight) {
                    self.converted(
                        right,
                        Occasion::Balance(Some((operator, left))),
                        cx[node].location(),
                    );
                }
            }
            ExprKind::Conditional { condition, then, otherwise } => {
                run!(self.conditional(node));
                // In `a ?: b` it is a value too.
                if then.is_some() {
                    run!(self.condition(condition));
                }
                for branch in then.into_iter().chain([otherwise]) {
                    self.converted(branch, Occasion::Balance(None), cx[node].location());
                }
            }
            ExprKind::Call { callee, arguments } => self.call(Call {
                node,
                callee,
                function: cx.function_named(callee),
                arguments: &cx[arguments],
            }),
            ExprKind::CompoundLiteral(list) => self.initializer(Initializer::List(list)),
            _ => {}
        }
    }

    #[inline]
    fn accessed(self, pointer: ExprId) {
        if let ExprKind::Cast(Conversion::PointerToPointer, _) = self.cx[pointer].kind() {
            run!(self.pun(pointer));
        }
    }

    fn binary(self, binary @ Binary { node, operator, left, right }: Binary) {
        match operator.is_comparison() {
            true => run!(self.comparison(binary)),
            false => run!(self.binary(binary)),
        }
        for (operand, other) in [(left, right), (right, left)] {
            match operator {
                LogicalAnd | LogicalOr => run!(self.condition(operand)),
                Comma if operand == left => run!(self.dropped(left)),
                ShiftLeft | ShiftRight | Comma => {}
                _ if operator.is_comparison() => {}
                _ => self.converted(
                    operand,
                    Occasion::Balance(Some((operator, other))),
                    self.cx[node].location(),
                ),
            }
        }
    }

    fn call(self, call: Call<'_>) {
        run!(self.call(call));
        let types = self.cx.types();
        let signature = types.pointee(self.cx[call.callee].ty()).and_then(|it| types.signature(it));
        let declared = signature.map_or(0, |it| it.parameters().len());
        for (index, &argument) in call.arguments.iter().enumerate() {
            self.passed(
                argument,
                if index < declared { Occasion::Store } else { Occasion::Promotion },
            );
        }
    }

    #[inline]
    fn stored(self, value: ExprId) {
        self.converted(value, Occasion::Store, self.cx[value].span().first());
    }

    /// gcc speaks of an argument or a result at its operator, if it has one.
    #[inline]
    fn passed(self, value: ExprId, occasion: Occasion) {
        if let ExprKind::Convert(Conversion::Arithmetic, inner) = self.cx[value].kind() {
            let is_leaf = self.cx.variable(inner).is_some() || self.cx[inner].holds_value();
            let at = if is_leaf {
                self.cx[value].span().first()
            } else {
                self.cx[self.cx.written(inner)].location()
            };
            self.converted(value, occasion, at);
        }
    }

    #[inline]
    fn converted(self, result: ExprId, occasion: Occasion, at: Location) {
        if let ExprKind::Convert(Conversion::Arithmetic, value) = self.cx[result].kind() {
            let (value, to) = (self.cx.unconverted(value), self.cx[result].ty());
            run!(self.conversion(Converted { value, to, occasion, at }));
        }
    }

    fn initializer(self, initializer: Initializer) {
        let (mut next, mut pending) = (Some(initializer), Vec::new());
        while let Some(initializer) = next.take().or_else(|| pending.pop()) {
            match initializer {
                Initializer::Expr(value) => self.stored(value),
                Initializer::List(list) => {
                    for element in
                        self.cx[self.cx[list].elements()].iter().filter(|it| !it.is_repeated())
                    {
                        match element.initializer() {
                            Initializer::Expr(value) => self.stored(value),
                            inner => pending.push(inner),
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn statement(self, node: StmtId) {
        run!(self.statement(node));
        match self.cx[node].kind() {
            StmtKind::If { condition, .. }
            | StmtKind::While(condition, _)
            | StmtKind::DoWhile(_, condition) => self.test(condition),
            StmtKind::For { condition, step, .. } => {
                condition.into_iter().for_each(|it| self.test(it));
                if let Some(step) = step {
                    run!(self.full_expression(step));
                    run!(self.dropped(step));
                }
            }
            StmtKind::Expression(value) => {
                run!(self.full_expression(value));
                run!(self.dropped(value));
            }
            StmtKind::Switch(value, body) => {
                run!(self.full_expression(value));
                run!(self.switch(body));
            }
            StmtKind::Case(value, _) => {
                self.converted(value, Occasion::Store, self.cx[node].span().first())
            }
            StmtKind::Return(Some(value)) => {
                run!(self.full_expression(value));
                self.passed(value, Occasion::Store);
            }
            _ => {}
        }
    }

    fn test(self, condition: ExprId) {
        run!(self.condition(condition));
        run!(self.full_expression(condition));
    }

    #[inline(always)]
    fn declaration(self, decl: DeclId) {
        run!(self.declaration(decl));
        match self.cx[decl].kind() {
            _ if let Some(function) = self.cx.defined_by(decl) => run!(self.function(function)),
            DeclKind::Variable(Some(initializer)) => {
                self.initializer(initializer);
                if let Initializer::Expr(value) = initializer {
                    run!(self.full_expression(value));
                }
            }
            _ => {}
        }
    }
}
