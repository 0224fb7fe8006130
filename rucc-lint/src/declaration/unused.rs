//! Parameters that are never used, variables that are never read, and static functions that are never defined.

use rucc_ast::{
    BinaryOperator, Conversion, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, Linkage, StmtKind,
    UnaryOperator,
};
use rucc_lex::Warning::{
    UnusedButSetParameter, UnusedButSetVariable, UnusedFunction, UnusedParameter,
};

use crate::rule::Function;
use crate::view::View;

fn may_be_unused(cx: &View<'_>, decl: DeclId) -> bool {
    let ty = cx[decl].ty();
    let holders =
        [Some(decl), cx.types().typedef(ty).map(|it| it.0), cx.types().tag_declaration(ty)];
    holders.into_iter().flatten().any(|it| cx[it].flags().contains(DeclFlags::MAY_BE_UNUSED))
}

pub(super) fn parameters(cx: &View<'_>, Function { decl, parameters, .. }: Function<'_>) {
    for &parameter in parameters {
        if !cx.is_used(parameter)
            && cx[parameter].name().is_some()
            && !cx[parameter].flags().contains(DeclFlags::MAY_BE_UNUSED)
            && !cx.has_attribute(decl, "naked")
        {
            cx.warn(
                UnusedParameter,
                parameter,
                format!("the parameter '{}' is never used", cx.name(parameter)),
            );
        }
    }
}

/// The variable of which `dropped` sets all or a part with `=`. Were its value used, that would count as a read.
fn set_by(cx: &View<'_>, mut dropped: ExprId) -> Option<DeclId> {
    while let ExprKind::Binary(BinaryOperator::Comma, _, last) = cx[dropped].kind() {
        dropped = last;
    }
    let ExprKind::Assign(mut target, _) = cx[dropped].kind() else { return None };
    loop {
        target = match cx[target].kind() {
            ExprKind::Name(decl) => return Some(decl),
            ExprKind::Member { base, is_arrow: false, .. }
            | ExprKind::Unary(UnaryOperator::Real | UnaryOperator::Imaginary, base) => base,
            ExprKind::Subscript(base, _) => match cx[base].kind() {
                ExprKind::Convert(Conversion::ArrayToPointer, array) => array,
                _ if cx[base].is_lvalue() => base,
                _ => return None,
            },
            _ => return None,
        }
    }
}

pub(super) fn only_set(cx: &View<'_>, Function { decl: function, .. }: Function<'_>) {
    // The outermost function speaks for those in it.
    let Some(first) = cx.decls().next().filter(|_| !cx[function].is_local()) else { return };
    // For each declaration, how often it is named other than as what `=` sets.
    let mut reads = vec![0_i32; cx.decls().size_hint().0];
    let mut count = |decl: DeclId, change| {
        reads
            .get_mut(decl.index().wrapping_sub(first.index()))
            .into_iter()
            .for_each(|it| *it += change)
    };
    for node in cx.exprs() {
        match cx[node].kind() {
            ExprKind::Name(decl) => count(decl, 1),
            // The last statement is counted below like any other, though its value is used.
            ExprKind::Statements(block) => cx
                .last_expression(block)
                .and_then(|it| set_by(cx, it))
                .into_iter()
                .for_each(|it| count(it, 1)),
            ExprKind::Binary(BinaryOperator::Comma, left, _) => {
                set_by(cx, left).into_iter().for_each(|it| count(it, -1))
            }
            _ => {}
        }
    }
    for node in cx.stmts() {
        if let StmtKind::Expression(dropped) | StmtKind::For { step: Some(dropped), .. } =
            cx[node].kind()
            && let Some(decl) = set_by(cx, dropped)
        {
            count(decl, -1);
        }
    }
    for (decl, _) in cx.decls().zip(reads).filter(|it| it.1 == 0) {
        let warning = match cx[decl].kind() {
            DeclKind::Variable(_) if cx[decl].linkage() == Linkage::None => UnusedButSetVariable,
            DeclKind::Parameter => UnusedButSetParameter,
            _ => continue,
        };
        if cx.is_used(decl) && !may_be_unused(cx, decl) && !cx[decl].is_implicit() {
            cx.warn(warning, decl, format!("'{}' is set, and never read", cx.name(decl)));
        }
    }
}

pub(super) fn never_defined(cx: &View<'_>) {
    let mut judged = foldhash::HashSet::default();
    for &decl in cx.declarations().iter().rev() {
        let node = &cx[decl];
        if node.linkage() == Linkage::Internal
            && matches!(node.kind(), DeclKind::Function { .. })
            && cx.definition(decl).is_none()
            && !cx.is_used(decl)
            && judged.insert(cx.first_declaration(decl))
            && !node.flags().intersects(DeclFlags::ALIAS)
        {
            cx.warn(
                UnusedFunction,
                decl,
                format!("'{}' is static, and is never defined", cx.name(decl)),
            );
        }
    }
}
