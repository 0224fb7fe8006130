//! Compatible types, and the composite of two.
//!
//! Typedefs can make a type as deep as the unit is long, and share its parts. So the comparison keeps a
//! list of pairs, and looks at each pair of functions or records once.

use foldhash::HashSet;
use rucc_ast::{
    ArrayLength, DeclId, DeclKind, List, Marks, Property, RecordId, Signature, Type, TypeKind,
    Value,
};
use rucc_compiler::Behaviour;
use rucc_lex::Symbol;

use super::rules::TypeRules;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check) enum Likeness {
    Incompatible,
    Compatible,
    Same,
}

#[derive(Default)]
struct Comparison {
    pending: Vec<(Type, Type)>,
    seen: HashSet<(Type, Type)>,
}

impl TypeRules<'_> {
    /// Whether two types are compatible. C23 6.2.7.
    #[inline]
    pub(in crate::check) fn are_compatible(&self, a: Type, b: Type) -> bool {
        self.likeness(a, b) != Likeness::Incompatible
    }

    #[inline]
    pub(in crate::check) fn likeness(&self, a: Type, b: Type) -> Likeness {
        let (a, b) = (self.types().canonical(a), self.types().canonical(b));
        if a == b { Likeness::Same } else { self.compare_apart(a, b, false) }
    }

    /// Whether a tag that is defined again has the same contents.
    pub(in crate::check) fn are_defined_alike(&self, a: Type, b: Type) -> bool {
        self.compare_apart(a, b, true) != Likeness::Incompatible
    }

    /// If it `is_strict`, neither type may say more than the other.
    fn compare_apart(&self, a: Type, b: Type, is_strict: bool) -> Likeness {
        let (mut comparison, mut next) = (Comparison::default(), Some((a, b)));
        while let Some((a, b)) = next.take().or_else(|| comparison.pending.pop()) {
            let (a, b) = (self.types().canonical(a), self.types().canonical(b));
            let agree = match (self.types().kind(a), self.types().kind(b)) {
                _ if a == b => true,
                (TypeKind::Invalid, _) | (_, TypeKind::Invalid) => true,
                _ if a.qualifiers() != b.qualifiers() => false,

                (TypeKind::Vector(a, m), TypeKind::Vector(b, n)) => (a, m) == (b, n),
                _ if self.types().variety(a) != self.types().variety(b) => false,
                (TypeKind::Enum(id), TypeKind::Integer(_)) if !is_strict => {
                    self.types()[id].underlying() == Some(b.unqualified())
                }
                (TypeKind::Integer(_), TypeKind::Enum(id)) if !is_strict => {
                    self.types()[id].underlying() == Some(a.unqualified())
                }
                (TypeKind::Pointer(a), TypeKind::Pointer(b)) => next.replace((a, b)).is_none(),
                (TypeKind::Array(a, first), TypeKind::Array(b, second)) => {
                    next = Some((a, b));
                    match (first, second) {
                        (ArrayLength::Fixed(m), ArrayLength::Fixed(n)) => m == n,
                        _ => {
                            !is_strict
                                || std::mem::discriminant(&first) == std::mem::discriminant(&second)
                        }
                    }
                }
                (TypeKind::Function(first), TypeKind::Function(second)) => {
                    !comparison.seen.insert((a, b))
                        || self.compare_functions(first, second, &mut comparison)
                }
                (TypeKind::Record(first), TypeKind::Record(second))
                    if self.conduct.does(Behaviour::RepeatedTags) =>
                {
                    !comparison.seen.insert((a, b))
                        || self.compare_records(first, second, &mut comparison)
                }
                (TypeKind::Enum(first), TypeKind::Enum(second))
                    if self.conduct.does(Behaviour::RepeatedTags) =>
                {
                    let (first, second) = (&self.types()[first], &self.types()[second]);
                    first.tag().is_some()
                        && first.tag() == second.tag()
                        && first.underlying() == second.underlying()
                        && self.by_name(first.enumerators()) == self.by_name(second.enumerators())
                }
                _ => false,
            };
            if !agree {
                return Likeness::Incompatible;
            }
        }
        Likeness::Compatible
    }

    /// Adds the parts of two functions to the `comparison`. C23 6.7.7.4.
    fn compare_functions(&self, a: Signature, b: Signature, comparison: &mut Comparison) -> bool {
        comparison.pending.push((a.result(), b.result()));
        let (first, second) = (&self.tree[a.parameters()], &self.tree[b.parameters()]);
        let takes_promoted = |it: Signature| {
            let is_promoted = |&ty: &Type| {
                matches!(self.types().kind(ty), TypeKind::Enum(_))
                    && self.size_of(ty) >= self.size_of(Type::INT)
                    || self.bare(self.types().promoted_argument(ty)) == self.bare(ty)
            };
            !it.is_variadic() && self.tree[it.parameters()].iter().all(is_promoted)
        };
        if a.convention() != b.convention() {
            return false;
        } else if !a.has_prototype() || !b.has_prototype() {
            return takes_promoted(a) && takes_promoted(b);
        }
        for (&a, &b) in first.iter().zip(second) {
            if !self.passes_as(a, b) && !self.passes_as(b, a) {
                comparison.pending.push((a, b));
            }
        }
        first.len() == second.len() && a.is_variadic() == b.is_variadic()
    }

    /// Whether `ty` is a union that takes an argument of any member's type. In gcc that can hold of one typedef alone.
    pub(in crate::check) fn is_transparent(&self, ty: Type) -> bool {
        let is_marked = |union| self.tree.properties(union).contains(&Property::Transparent);
        self.types().marks(ty).contains(Marks::TRANSPARENT)
            || self.types().tag_declaration(ty).is_some_and(is_marked)
    }

    /// Whether `union` is a transparent one with a member of the type `member`.
    fn passes_as(&self, union: Type, member: Type) -> bool {
        self.types().record(union).is_some_and(|id| {
            let record = &self.types()[id];
            let is_like =
                |&field: &rucc_ast::DeclId| self.bare(self.tree[field].ty()) == self.bare(member);
            (self.is_transparent(union) || record.is_union() && record.tag().is_none())
                && self.size_of(union) == self.size_of(member)
                && self.tree[record.fields()].iter().any(is_like)
        })
    }

    /// The names and values of `enumerators`, in an order that does not depend on theirs.
    fn by_name(&self, enumerators: List<DeclId>) -> Vec<(Option<usize>, Option<Value>)> {
        let mut values = Vec::new();
        for &decl in &self.tree[enumerators] {
            values.push((self.tree[decl].name().map(Symbol::index), self.enumerator_value(decl)));
        }
        rucc_base::sort_by(&mut values, |a, b| a.0.cmp(&b.0));
        values
    }

    /// Adds the members of two records to the `comparison`. C23 6.2.7.
    fn compare_records(&self, a: RecordId, b: RecordId, comparison: &mut Comparison) -> bool {
        let (a, b) = (&self.types()[a], &self.types()[b]);
        let (first, second) = (&self.tree[a.fields()], &self.tree[b.fields()]);
        let mut are_alike = first.len() == second.len();
        for (&a, &b) in first.iter().zip(second) {
            let (a, b) = (&self.tree[a], &self.tree[b]);
            comparison.pending.push((a.ty(), b.ty()));
            are_alike &= a.name() == b.name()
                && a.kind() == b.kind()
                && a.requested_align() == b.requested_align()
                && matches!(a.kind(), DeclKind::Field { .. });
        }
        let is_inner = comparison.seen.len() > 1;
        (a.tag().is_some() || is_inner)
            && a.tag() == b.tag()
            && a.is_union() == b.is_union()
            && a.is_complete()
            && b.is_complete()
            && self.types().layout(a.ty()) == self.types().layout(b.ty())
            && are_alike
    }
}
