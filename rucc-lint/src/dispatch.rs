//! Hands each node to the rules that are on and that look at its kind.
//!
//! The nodes of a declaration lie in a row in each arena, so one pass over them needs no stack. A rule
//! therefore looks down from its node, and never up.

use rucc_ast::inspection::{Inspection, Inspector};
use rucc_ast::{
    BinaryOperator, Conversion, DeclKind, ExprId, ExprKind, StmtId, StmtKind, UnaryOperator,
};
use rucc_lex::WarningSet;

use crate::rule::{Binary, Call, Function, Hooks, Rule};
use crate::view::{Memory, View};
use crate::{call, declaration, expression, flow, format, statement};

static OF_FRONT_END: [&[Rule]; 5] =
    [expression::RULES, call::RULES, format::RULES, statement::RULES, declaration::RULES];

/// Gives those of gcc's warnings that flags and pragmas ask for. Use one for each unit.
#[derive(Debug)]
pub struct Lints {
    follows_flow: bool,
    /// The warnings that `hooks` were chosen for.
    chosen: Option<WarningSet>,
    hooks: Hooks,
    is_idle: bool,
    memory: Memory,
}

impl Lints {
    /// Those of `gcc -fsyntax-only`.
    pub fn of_front_end() -> Self {
        let (chosen, hooks, is_idle, memory) = Default::default();
        Self { follows_flow: false, chosen, hooks, is_idle, memory }
    }

    /// Also those that gcc gives only when it compiles, and that need no optimiser.
    pub fn of_compiler() -> Self {
        Self { follows_flow: true, ..Self::of_front_end() }
    }

    fn choose(&mut self, wanted: &WarningSet) {
        if self.chosen.as_ref() == Some(wanted) {
            return;
        }
        (self.chosen, self.hooks, self.is_idle) = (Some(*wanted), Hooks::default(), true);
        let families = OF_FRONT_END.into_iter().chain(self.follows_flow.then_some(flow::RULES));
        for Rule(warnings, hook) in families.flatten() {
            if warnings.is_empty() || warnings.iter().any(|&it| wanted.contains(it)) {
                self.hooks.add(*hook);
                self.is_idle = false;
            }
        }
    }
}

impl Inspector for Lints {
    fn inspect(&mut self, declaration: &Inspection<'_>) {
        self.choose(declaration.wanted());
        if self.is_idle {
            return;
        }
        let (cx, hooks) = (&View::new(declaration, &self.memory), &self.hooks);
        cx.exprs().for_each(|node| visit_expression(cx, hooks, node));
        cx.stmts().for_each(|node| visit_statement(cx, hooks, node));
        for decl in cx.decls() {
            hooks.declaration.iter().for_each(|check| check(cx, decl));
            if let DeclKind::Function { parameters, body: Some(body) } = cx[decl].kind() {
                let function = Function { decl, parameters: &cx[parameters], body };
                hooks.function.iter().for_each(|check| check(cx, function));
            }
        }
    }

    fn finish(&mut self, unit: &Inspection<'_>) {
        self.choose(unit.wanted());
        let cx = &View::new(unit, &self.memory);
        self.hooks.unit.iter().for_each(|check| check(cx));
    }
}

#[inline]
fn visit_expression(cx: &View<'_>, hooks: &Hooks, node: ExprId) {
    let test = |value| hooks.condition.iter().for_each(|check| check(cx, value));
    match cx[node].kind() {
        ExprKind::Convert(Conversion::Arithmetic, operand) => {
            hooks.conversion.iter().for_each(|check| check(cx, node, operand));
        }
        ExprKind::Convert(Conversion::ToBool, operand) => test(operand),
        ExprKind::Cast(conversion, operand) => {
            hooks.cast.iter().for_each(|check| check(cx, node, operand));
            if conversion == Conversion::ToBool {
                test(operand);
            }
        }
        ExprKind::Unary(operator, operand) => {
            hooks.unary.iter().for_each(|check| check(cx, node, operator, operand));
            if operator == UnaryOperator::Not {
                test(operand);
            }
        }
        ExprKind::Binary(operator, left, right) => {
            let checks = if operator.is_comparison() { &hooks.comparison } else { &hooks.binary };
            checks.iter().for_each(|check| check(cx, Binary { node, operator, left, right }));
            if matches!(operator, BinaryOperator::LogicalAnd | BinaryOperator::LogicalOr) {
                test(left);
                test(right);
            }
        }
        ExprKind::Assign(..) | ExprKind::CompoundAssign { .. } => {
            hooks.assignment.iter().for_each(|check| check(cx, node));
        }
        ExprKind::Conditional { condition, .. } => {
            hooks.conditional.iter().for_each(|check| check(cx, node));
            test(condition);
        }
        ExprKind::Call { callee, arguments } => {
            let call = Call {
                node,
                callee,
                function: cx.function_named(callee),
                arguments: &cx[arguments],
            };
            hooks.call.iter().for_each(|check| check(cx, call));
        }
        _ => {}
    }
}

#[inline]
fn visit_statement(cx: &View<'_>, hooks: &Hooks, node: StmtId) {
    hooks.statement.iter().for_each(|check| check(cx, node));
    if let StmtKind::If { condition, .. }
    | StmtKind::While(condition, _)
    | StmtKind::DoWhile(_, condition)
    | StmtKind::For { condition: Some(condition), .. } = cx[node].kind()
    {
        hooks.condition.iter().for_each(|check| check(cx, condition));
    }
}
