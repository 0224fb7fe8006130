//! `-Warray-parameter` and `-Wvla-parameter`: declarations of one function that disagree about the bound of a
//! parameter, which its type has lost.

use rucc_ast::ArrayLength::{Fixed, Unknown, Variable};
use rucc_ast::{ArrayLength, DeclFlags, DeclId, DeclKind, ExprId, ExprKind, List, Type, TypeKind};
use rucc_lex::Warning;

use super::declarator::{Declarator, Declarators, Derivation};
use super::declare::Declarations;
use crate::check::context::Context;

/// The first prototype is looked for among so many declarations.
const MOST_DECLARATIONS: usize = 16;
/// Bounds that are alike to this depth are taken to be equal.
const DEEPEST: usize = 8;

fn is_wanted(cx: &Context<'_>) -> bool {
    cx.wants(Warning::ArrayParameter) || cx.wants(Warning::VlaParameter)
}

impl Declarators<'_, '_> {
    /// Remembers the bound of a `parameter` that is `written` as an array.
    pub(super) fn keep_bound(&mut self, parameter: DeclId, written: Type, by: &Declarator<'_>) {
        if let TypeKind::Array(_, length) = self.cx.types().kind(written)
            && is_wanted(self.cx)
        {
            let is_static =
                matches!(by.derivations.first(), Some(Derivation::Array { is_static: true, .. }));
            self.prototypes.bounds.insert(parameter, (length, is_static));
        }
    }
}

impl Declarations<'_, '_> {
    /// Compares the parameters of `later` with those of the first prototype of the same function.
    pub(super) fn compare_bounds(&mut self, earlier: DeclId, later: DeclId) {
        let Some(new) = self.own_parameters(later).filter(|_| is_wanted(self.cx)) else { return };
        let known = self.cx.tree().declarations_back_from(earlier).take(MOST_DECLARATIONS);
        let old = self
            .own_parameters(self.cx.tree().first_declaration(earlier))
            .or_else(|| known.filter_map(|it| self.own_parameters(it)).last());
        let Some(old) = old.filter(|it| it.len() == new.len()) else { return };
        for index in 0..new.len() {
            let pair = [old, new].map(|list| self.cx[list][index]);
            let [Some((first, _)), Some((second, is_static))] = pair.map(|it| self.bound(it))
            else {
                continue;
            };
            let at = self.cx[pair[1]].location();
            let count = |length| if let Fixed(count) = length { count } else { 0 };
            let is_said = match (first, second) {
                (Variable(None), Variable(_)) => false,
                (Variable(Some(a)), Variable(Some(b))) if !self.differ([a, b], [old, new], 0) => {
                    false
                }
                (Variable(_), _) | (_, Variable(_)) => {
                    say!(self.cx, OtherVariableBound, at, index + 1)
                }
                _ => {
                    let is_array = self.cx[pair[1]].flags().contains(DeclFlags::WRITTEN_AS_ARRAY);
                    count(first) != count(second)
                        && (is_static
                            || !is_array
                            || self.cx.policy().level(Warning::ArrayParameter) > 1)
                        && say!(self.cx, OtherBound, at, index + 1)
                }
            };
            if is_said {
                note!(self.cx, EarlierOne, self.cx[pair[0]].location());
            }
        }
    }

    fn own_parameters(&self, function: DeclId) -> Option<List<DeclId>> {
        let DeclKind::Function { parameters, .. } = self.cx[function].kind() else { return None };
        let is_written =
            !self.cx[function].flags().intersects(DeclFlags::OLD_STYLE | DeclFlags::IMPLICIT);
        (is_written && !parameters.is_empty()).then_some(parameters)
    }

    /// A pointer's is unknown. There is none if the warnings were off where the array was declared.
    fn bound(&self, parameter: DeclId) -> Option<(ArrayLength, bool)> {
        match self.cx[parameter].flags().contains(DeclFlags::WRITTEN_AS_ARRAY) {
            true => self.prototypes.bounds.get(&parameter).copied(),
            false => Some((Unknown, false)),
        }
    }

    /// Whether two bounds surely differ. Each may name those of its own list of `parameters`.
    fn differ(&self, pair: [ExprId; 2], parameters: [List<DeclId>; 2], depth: usize) -> bool {
        let differ = |a, b| depth < DEEPEST && self.differ([a, b], parameters, depth + 1);
        if let [Some(a), Some(b)] = pair.map(|it| self.values().folded_integer(it)) {
            return a.to_u128() != b.to_u128();
        }
        match (self.cx[pair[0]].kind(), self.cx[pair[1]].kind()) {
            (ExprKind::Convert(_, a) | ExprKind::Cast(_, a), _) => differ(a, pair[1]),
            (_, ExprKind::Convert(_, b) | ExprKind::Cast(_, b)) => differ(pair[0], b),
            (ExprKind::Name(a), ExprKind::Name(b)) => {
                // The parameters of a list were made in order.
                match (
                    self.cx[parameters[0]].binary_search(&a),
                    self.cx[parameters[1]].binary_search(&b),
                ) {
                    (Err(_), Err(_)) => self.cx[a].name() != self.cx[b].name(),
                    (first, second) => first != second,
                }
            }
            (ExprKind::Binary(one, a, b), ExprKind::Binary(other, c, d)) => {
                one == other && (differ(a, c) || differ(b, d)) && (differ(a, d) || differ(b, c))
            }
            (ExprKind::Name(_), ExprKind::Binary(..))
            | (ExprKind::Binary(..), ExprKind::Name(_)) => true,
            _ => false,
        }
    }
}
