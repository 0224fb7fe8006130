//! Sorts out an initializer whose designators go backwards or overlap.

use std::collections::BTreeMap;

use rucc_ast::{ArrayLength, Designation, ExprId, ExprKind, Initializer, Span, Type, TypeKind};
use rucc_compiler::Behaviour;
use rucc_pp::Limit;

use super::cursor::Entry;
use super::room::Initializers;

/// By its first index: the last index of a stretch of parts, and what has been said of each, in order.
type Stretches = BTreeMap<u64, (u64, Vec<Initializer>)>;

/// Sees to it that no stretch has both `index` and the one before. Returns how many pieces it copied.
fn split(stretches: &mut Stretches, index: u64) -> usize {
    let Some((&start, _)) = stretches.range(0..index).next_back() else { return 0 };
    let Some((last, pieces)) = stretches.get_mut(&start).filter(|it| it.0 >= index) else {
        return 0;
    };
    let (count, rest) = (pieces.len(), (std::mem::replace(last, index - 1), pieces.clone()));
    stretches.insert(index, rest);
    count
}

impl Initializers<'_, '_> {
    /// `entries` for the parts of a `ty`, in order and without overlaps. One at the index `u64::MAX` is a
    /// string for all of it. Ranges that cross can double the parts at each level, so those have a `budget`.
    pub(super) fn resolve(
        &mut self,
        (ty, is_static): (Type, bool),
        written: Vec<Entry>,
        budget: &mut usize,
    ) -> Vec<Entry> {
        let is_union = self.cx.types().record(ty).is_some_and(|id| self.cx.types()[id].is_union());
        let mut entries = Vec::with_capacity(written.len());
        for entry in written {
            match entry.initializer {
                whole if entry.first == u64::MAX => entries.append(&mut self.entries_of(ty, whole)),
                _ => entries.push(entry),
            }
        }
        let (mut stretches, mut computed) = (Stretches::new(), foldhash::HashSet::default());
        for Entry { first, last, initializer } in entries {
            if is_union && !stretches.contains_key(&first) {
                for (_, (_, lost)) in std::mem::take(&mut stretches) {
                    self.check_replaced(&lost, initializer);
                }
            }
            let copies = split(&mut stretches, first) + split(&mut stretches, last + 1);
            let (mut covered, mut cost) = (Vec::new(), 0);
            while let Some((&start, _)) = stretches.range(first..last + 1).next()
                && let Some((end, pieces)) = stretches.remove(&start)
            {
                cost += if last > first { pieces.len() } else { 0 };
                covered.push((start, (end, pieces)));
            }
            // Without braces of its own, it adds to what there is.
            let adds = matches!(initializer, Initializer::List(list) if !self.cx[list].is_braced());
            // gcc keeps the braces of a range as one value unless they are constant, and cannot add to that.
            if let Initializer::List(list) = initializer
                && last > first
                && !adds
                && !self.cx.does(Behaviour::OverridingInitializerKeepsMembers)
                && !self.is_all_constant(list)
            {
                computed.insert(list);
            }
            let Some(left) = budget.checked_sub(cost + copies + 1) else {
                self.cx.past_limit(Limit::HeldTokens, self.span_of(initializer).first());
                return Vec::new();
            };
            *budget = left;
            let mut next = first;
            for (start, (end, mut pieces)) in covered {
                if !adds {
                    self.check_replaced(&pieces, initializer);
                    continue;
                } else if next < start {
                    stretches.insert(next, (start - 1, vec![initializer]));
                }
                pieces
                    .retain(|it| !matches!(it, Initializer::List(list) if computed.contains(list)));
                if is_static && let Some(first) = pieces.first_mut() {
                    *first = self.literal_in(*first).map_or(*first, Initializer::List);
                }
                pieces.push(initializer);
                stretches.insert(start, (end, pieces));
                next = end + 1;
            }
            if next <= last {
                stretches.insert(next, (last, vec![initializer]));
            }
        }
        let mut resolved = Vec::with_capacity(stretches.len());
        for (first, (last, pieces)) in stretches {
            resolved.push(Entry {
                first,
                last,
                initializer: self.merged(&pieces, is_static, budget),
            });
        }
        resolved
    }

    /// In a static object, a compound literal is as good as its braces: later designators change only what they name.
    fn literal_in(&self, whole: Initializer) -> Option<rucc_ast::InitializerListId> {
        let Initializer::Expr(value) = whole else { return None };
        let ExprKind::Convert(_, literal) = self.cx[value].kind() else { return None };
        if let ExprKind::CompoundLiteral(list) = self.cx[literal].kind() {
            Some(list)
        } else {
            None
        }
    }

    fn is_all_constant(&self, list: rucc_ast::InitializerListId) -> bool {
        let (mut pending, mut seen) = (vec![list], foldhash::HashSet::default());
        while let Some(list) = pending.pop() {
            for element in &self.cx[self.cx[list].elements()] {
                match element.initializer() {
                    Initializer::List(inner) => pending.extend(seen.insert(inner).then_some(inner)),
                    Initializer::Expr(value)
                        if self.values().is_constant(value) || self.string_in(value).is_some() => {}
                    Initializer::Expr(_) => return false,
                }
            }
        }
        true
    }

    fn span_of(&self, initializer: Initializer) -> Span {
        match initializer {
            Initializer::Expr(value) => self.cx[value].span(),
            Initializer::List(list) => self.cx[list].span(),
        }
    }

    fn check_replaced(&mut self, lost: &[Initializer], by: Initializer) {
        if lost
            .iter()
            .any(|&it| matches!(it, Initializer::Expr(value) if self.cx[value].has_side_effects()))
        {
            say!(self.cx, ReplacedEffects, self.span_of(by).first());
        } else if !matches!(by, Initializer::List(list) if !self.cx[list].is_braced()) {
            say!(self.cx, Replaced, self.span_of(by).first());
        }
    }

    /// One initializer for `pieces`, of which all but the first are lists.
    fn merged(
        &mut self,
        pieces: &[Initializer],
        is_static: bool,
        budget: &mut usize,
    ) -> Initializer {
        let &[first, .., last @ Initializer::List(list)] = pieces else { return pieces[0] };
        let ty = self.cx[list].ty();
        let base = self.base_of(first, ty);
        if base.is_none() {
            self.check_replaced(&[first], last);
        }
        let mut entries = Vec::new();
        for &piece in pieces {
            entries.append(&mut self.entries_of(ty, piece));
        }
        let mut entries = self.resolve((ty, is_static), entries, budget);
        if let Some(initializer) = base {
            entries.insert(0, Entry { first: u64::MAX, last: u64::MAX, initializer });
        }
        let is_braced = !matches!(first, Initializer::List(list) if !self.cx[list].is_braced());
        self.make_list(
            ty,
            &entries,
            Span::new(self.span_of(first).first(), self.span_of(last).last()),
            is_braced,
        )
    }

    /// The value of a whole record in `first`, if later designators change only the members that they name.
    fn base_of(&self, first: Initializer, ty: Type) -> Option<Initializer> {
        (self.cx.does(Behaviour::OverridingInitializerKeepsMembers)
            && self.cx.types().record(ty).is_some())
        .then_some(())?;
        let Initializer::List(list) = first else { return Some(first) };
        let whole = self.cx[self.cx[list].elements()]
            .first()
            .filter(|it| it.designation() == Designation::Whole);
        whole.map(|it| it.initializer())
    }

    /// What `whole` says of single parts of a `ty`.
    fn entries_of(&mut self, ty: Type, whole: Initializer) -> Vec<Entry> {
        let list = match whole {
            Initializer::List(list) => self.cx[list].elements(),
            Initializer::Expr(value) => return self.characters(ty, value),
        };
        let fields = &self.cx
            [self.cx.types().record(ty).map(|id| self.cx.types()[id].fields()).unwrap_or_default()];
        let entry = |element: &rucc_ast::Element| {
            let (first, last) = match element.designation() {
                Designation::Field(field) => {
                    fields.binary_search(&field).ok().map(|index| (index as u64, index as u64))?
                }
                Designation::Indices(first, last) => (first, last),
                _ => return None,
            };
            Some(Entry { first, last, initializer: element.initializer() })
        };
        self.cx[list].iter().filter_map(entry).collect()
    }

    fn characters(&mut self, ty: Type, string: ExprId) -> Vec<Entry> {
        let (Some((_, text)), TypeKind::Array(element, length)) =
            (self.string_in(string), self.cx.types().kind(ty))
        else {
            return Vec::new();
        };
        let (span, length) = (
            self.cx[string].span(),
            if let ArrayLength::Fixed(length) = length { length } else { u64::MAX },
        );
        let mut entries = Vec::new();
        for index in 0..length.min(self.cx[text].elements().len() as u64) {
            let code = self.cx[text].elements()[index as usize];
            let code = self.nodes().integer_node(
                ExprKind::Implied,
                rucc_target::IntRank::LongLong.signed().into(),
                span,
                code.into(),
            );
            let initializer = Initializer::Expr(self.operands().convert(code, element, true));
            entries.push(Entry { first: index, last: index, initializer });
        }
        entries
    }
}
