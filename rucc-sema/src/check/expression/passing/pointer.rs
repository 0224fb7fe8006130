//! Which pointers may be assigned to which.

use rucc_ast::{ExprId, ExprKind, Qualifiers, Type, TypeKind};
use rucc_compiler::Behaviour;
use rucc_lex::literal::IntegerType;
use rucc_lex::{CStandard, Location, Warning};

use super::pass::Purpose;
use super::room::Passing;
use crate::check::types::Class;

impl Passing<'_, '_> {
    /// The pointees must be compatible or `void`, and lose no qualifier. C23 6.5.17.2.
    pub(super) fn check_pointer_passing(
        &mut self,
        value: ExprId,
        to: Type,
        purpose: Purpose,
        at: Location,
    ) {
        let (from, site) = (self.cx.type_of(value), (at, value));
        let [source, target] = [from, to].map(|ty| self.cx.types().pointee(ty).unwrap_or(ty));
        let lost = source.qualifiers()
            - target.qualifiers()
            - Qualifiers::ATOMIC
            - Qualifiers::UNALIGNED
            - Qualifiers::ADDRESS_SPACES;
        let classes = [self.cx.class(source), self.cx.class(target)];
        let is_void = |ty: Type, class| class == Class::Void && !ty.has(Qualifiers::ATOMIC);
        let has_void = is_void(source, classes[0]) || is_void(target, classes[1]);
        let space = |ty: Type| ty.qualifiers() & Qualifiers::ADDRESS_SPACES;
        if space(source) != space(target)
            && !self.values().is_null_pointer_constant(value)
            && !self.cx.does(Behaviour::SpacesOverlap)
        {
            say!(self.cx, DisjointSpaces, site, from, to);
            return;
        }
        let atomic = |ty: Type| ty.unqualified().qualified(ty.qualifiers() & Qualifiers::ATOMIC);
        let is_compatible = has_void
            || self.cx.rules().are_compatible(atomic(source), atomic(target))
            || classes == [Class::Vector; 2]
                && self.cx.does(Behaviour::LaxVectors)
                && self.cx.size_of(source) == self.cx.size_of(target);
        if !is_compatible
            && self.cx.does(Behaviour::InnerQualifiersOnlyWarn)
            && self.differ_in_inner_qualifiers(source, target)
        {
            say!(self.cx, InnerQualifiers, site, purpose, from, to);
            return;
        }
        if !is_compatible
            && (source.has(Qualifiers::ATOMIC) != target.has(Qualifiers::ATOMIC)
                || !self.differ_in_sign(source, target))
        {
            let has_own_option = classes == [Class::Function; 2]
                && self.cx.does(Behaviour::NamesFunctionPointerMismatch)
                && self.cx.policy().names(Warning::IncompatibleFunctionPointerTypes);
            match has_own_option {
                true => say!(self.cx, IncompatibleFunction, site, purpose, from, to),
                false => say!(self.cx, IncompatiblePointer, site, purpose, from, to),
            };
            return;
        }
        let keyword = || lost.keywords().collect::<Vec<_>>().join(" ");
        if classes.contains(&Class::Function) {
            if has_void && !self.values().is_null_pointer_constant(value) {
                say!(self.cx, FunctionWithVoid, site);
            }
        } else if classes[0] == Class::Array && !lost.is_empty() {
            say!(self.cx, DroppedArrayQualifier, site, purpose, keyword(), from);
        } else if !lost.is_empty() {
            say!(self.cx, DroppedQualifier, site, purpose, keyword(), from);
        } else if !is_compatible {
            say!(self.cx, PointerSign, site, purpose, from, to);
        }
        self.check_array_qualifiers(source, target, at);
    }

    /// Whether `pointer` is known to lack `noreturn`, which to gcc is a qualifier of what it points to.
    pub(super) fn may_return(&self, pointer: ExprId) -> bool {
        !self.cx.tree().leads_to_noreturn(pointer)
            && !matches!(self.cx[pointer].kind(), ExprKind::Conditional { .. })
            && self.cx.does(Behaviour::ChecksFitOfAttributes)
    }

    /// Whether two pointers lead to the same type, but for qualifiers on the way.
    fn differ_in_inner_qualifiers(&self, a: Type, b: Type) -> bool {
        let inner =
            |&(a, b): &(Type, Type)| self.cx.types().pointee(a).zip(self.cx.types().pointee(b));
        let ends = std::iter::successors(inner(&(a, b)), inner).take(64).last();
        ends.is_some_and(|(a, b)| self.cx.bare(a) == self.cx.bare(b))
    }

    fn differ_in_sign(&self, a: Type, b: Type) -> bool {
        let [a, b] = [a, b].map(|ty| match self.cx.types().kind(ty) {
            TypeKind::Enum(id) if self.cx.does(Behaviour::EnumsDifferInSign) => {
                self.cx.types()[id].underlying().unwrap_or(ty)
            }
            _ => ty,
        });
        let rank = |ty| match self.cx.types().kind(ty) {
            TypeKind::Integer(IntegerType::Standard(standard)) => Some(Some(standard.rank)),
            TypeKind::Integer(IntegerType::Char) => Some(Some(rucc_target::IntRank::Char)),
            TypeKind::Integer(IntegerType::Int128 { .. }) => Some(None),
            _ => None,
        };
        rank(a).is_some() && rank(a) == rank(b)
    }

    /// Warns under `-pedantic` of pointers to arrays whose elements differ in their qualifiers.
    pub(in crate::check) fn check_array_qualifiers(&mut self, a: Type, b: Type, at: Location) {
        if a.qualifiers() != b.qualifiers()
            && [a, b].iter().all(|&it| self.cx.class(it) == Class::Array)
            && !self.cx.is_since(CStandard::C23)
        {
            say!(self.cx, QualifiedArrays, at);
        }
    }
}
