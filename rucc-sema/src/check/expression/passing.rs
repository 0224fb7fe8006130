//! Conversion as if by assignment, which initializers, arguments and results share.

use rucc_ast::{
    Conversion, DeclKind, ExprId, ExprKind, Qualifiers, RecordId, Type, TypeKind, UnaryOperator,
};
use rucc_compiler::Behaviour;
use rucc_lex::literal::IntegerType;
use rucc_lex::{CStandard, Location, Symbol, Warning};

use crate::check::checker::Checker;
use crate::check::tags::RecordFacts;
use crate::check::types::Class;
use crate::report::Argument;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) enum Purpose {
    Assignment,
    Initializer,
    Result,
    /// Counted from one, with the function's name.
    Argument(usize, Option<Symbol>),
}

impl From<Purpose> for Argument<'_> {
    fn from(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Assignment => "this assignment".into(),
            Purpose::Initializer => "this initializer".into(),
            Purpose::Result => "this 'return'".into(),
            Purpose::Argument(index, function) => Self::Passing(index, function),
        }
    }
}

impl Checker<'_> {
    /// `value` as a `to`.
    #[inline]
    pub(in crate::check) fn pass(
        &mut self,
        value: ExprId,
        to: Type,
        purpose: Purpose,
        at: Location,
    ) -> ExprId {
        let (from, to) = (self.type_of(value), to.unqualified());
        match (self.class(from), self.class(to)) {
            (a, b) if a.is_arithmetic() && b.is_arithmetic() => {
                return self.convert_with_care(value, to, true, at);
            }
            (Class::Pointer, Class::Pointer) => {
                if !self.known.overloads.is_empty()
                    && let Some(chosen) = self.resolve_address(value, to)
                {
                    return self.convert(chosen, to, true);
                }
                if self.bare(from) != self.bare(to) {
                    self.check_pointer_passing(value, to, purpose, at);
                }
                if self.known.has_packed_members {
                    self.check_packed_address(value, to);
                    if self.does(Behaviour::WarnsOfPackedPointers) {
                        self.check_packed_pointer(value, to);
                    }
                }
            }
            (Class::Record, Class::Record) if self.are_compatible(from.unqualified(), to) => {}
            (Class::Integer, Class::Pointer)
                if self.is_null_pointer_constant(value)
                    && (self.is_plain_integer(from) || self.does(Behaviour::AnyZeroIsNull)) => {}
            _ => return self.pass_across_classes(value, to, purpose, at),
        }
        self.convert(value, to, true)
    }

    fn pass_across_classes(
        &mut self,
        value: ExprId,
        to: Type,
        purpose: Purpose,
        at: Location,
    ) -> ExprId {
        let from = self.type_of(value);
        match (self.class(from), self.class(to)) {
            (Class::Invalid, _) | (_, Class::Invalid) => return self.spoiled(value),
            (Class::Pointer | Class::NullPointer, _) if self.bare(to) == Type::BOOL => {}
            (Class::NullPointer, Class::Pointer | Class::NullPointer) => {}
            (_, Class::NullPointer) if self.is_null_pointer_constant(value) => {}
            (Class::Vector, Class::Vector) if self.converts_to_vector(value, to) => {}
            (Class::Integer | Class::Float, Class::Vector)
                if self.is_extended_vector(to)
                    && let Some(Some(vector)) = self.splat(value, to, at) =>
            {
                return vector;
            }
            (Class::Integer, Class::Vector) | (Class::Vector, Class::Integer)
                if self.does(Behaviour::VectorsConvertBySize)
                    && self.size_of(from) == self.size_of(to) => {}
            (Class::Integer, Class::Pointer)
                if self.is_plain_integer(from) || self.does(Behaviour::EnumsMixWithPointers) =>
            {
                say!(self, IntegerAsPointer, (at, value), purpose, to);
            }
            (Class::Pointer, Class::Integer)
                if !matches!(self.types().kind(to), TypeKind::Enum(_))
                    || self.does(Behaviour::EnumsMixWithPointers) =>
            {
                say!(self, PointerAsInteger, (at, value), purpose, from);
            }
            (_, Class::Record)
                if let (Purpose::Argument(_, callee), Some(union)) =
                    (purpose, self.types().record(to))
                    && let Some(member) = self.transparent_member(union, value) =>
            {
                if self.is_pedantic()
                    && !callee
                        .and_then(|it| self.scopes.get(it))
                        .is_some_and(|it| self.is_of_system(it))
                {
                    say!(self, TransparentUnion, (at, value));
                }
                let member = self.pass(value, member, purpose, at);
                return self.convert(member, to, true);
            }
            _ => {
                say!(self, CannotPass, (at, value), purpose, from, to);
                return self.spoiled(value);
            }
        }
        self.convert(value, to, true)
    }

    /// The type of the member of a transparent union that takes `value`.
    pub(super) fn transparent_member(&self, union: RecordId, value: ExprId) -> Option<Type> {
        self.tags.facts(union).contains(RecordFacts::IS_TRANSPARENT).then_some(())?;
        let (from, is_null) = (self.type_of(value), self.is_null_pointer_constant(value));
        let members: Vec<_> = self.tree[self.types()[union].fields()]
            .iter()
            .map(|&it| self.tree[it].ty().unqualified())
            .collect();
        let mut fitting = members.into_iter().filter_map(|member| {
            let kept = match (self.types().pointee(member), self.types().pointee(from)) {
                _ if self.are_compatible(member, from) => true,
                (Some(_), _) if is_null => true,
                (Some(a), Some(b))
                    if [a, b].iter().any(|&it| self.class(it) == Class::Void)
                        || self.are_compatible(a.unqualified(), b.unqualified()) =>
                {
                    a.qualifiers().contains(b.qualifiers())
                }
                _ => return None,
            };
            Some((member, kept))
        });
        let first = fitting.next()?;
        Some(if first.1 { first } else { fitting.find(|it| it.1).unwrap_or(first) }.0)
    }

    fn check_pointer_passing(&mut self, value: ExprId, to: Type, purpose: Purpose, at: Location) {
        let (from, site) = (self.type_of(value), (at, value));
        let [source, target] = [from, to].map(|ty| self.types().pointee(ty).unwrap_or(ty));
        let lost = source.qualifiers()
            - target.qualifiers()
            - Qualifiers::ATOMIC
            - Qualifiers::UNALIGNED
            - Qualifiers::ADDRESS_SPACES;
        let classes = [self.class(source), self.class(target)];
        let is_void = |ty: Type, class| class == Class::Void && !ty.has(Qualifiers::ATOMIC);
        let has_void = is_void(source, classes[0]) || is_void(target, classes[1]);
        let space = |ty: Type| ty.qualifiers() & Qualifiers::ADDRESS_SPACES;
        if space(source) != space(target)
            && !self.is_null_pointer_constant(value)
            && !self.does(Behaviour::SpacesOverlap)
        {
            say!(self, DisjointSpaces, site, from, to);
            return;
        }
        let atomic = |ty: Type| ty.unqualified().qualified(ty.qualifiers() & Qualifiers::ATOMIC);
        let is_compatible = has_void
            || self.are_compatible(atomic(source), atomic(target))
            || classes == [Class::Vector; 2]
                && self.does(Behaviour::LaxVectors)
                && self.size_of(source) == self.size_of(target);
        if !is_compatible
            && self.does(Behaviour::InnerQualifiersOnlyWarn)
            && self.differ_in_inner_qualifiers(source, target)
        {
            say!(self, InnerQualifiers, site, purpose, from, to);
            return;
        }
        if !is_compatible
            && (source.has(Qualifiers::ATOMIC) != target.has(Qualifiers::ATOMIC)
                || !self.differ_in_sign(source, target))
        {
            let has_own_option = classes == [Class::Function; 2]
                && self.does(Behaviour::NamesFunctionPointerMismatch)
                && self.reporter.policy().names(Warning::IncompatibleFunctionPointerTypes);
            match has_own_option {
                true => say!(self, IncompatibleFunction, site, purpose, from, to),
                false => say!(self, IncompatiblePointer, site, purpose, from, to),
            };
            return;
        }
        let keyword = || lost.keywords().collect::<Vec<_>>().join(" ");
        if classes.contains(&Class::Function) {
            if has_void && !self.is_null_pointer_constant(value) {
                say!(self, FunctionWithVoid, site);
            }
        } else if classes[0] == Class::Array && !lost.is_empty() {
            say!(self, DroppedArrayQualifier, site, purpose, keyword(), from);
        } else if !lost.is_empty() {
            say!(self, DroppedQualifier, site, purpose, keyword(), from);
        } else if !is_compatible {
            say!(self, PointerSign, site, purpose, from, to);
        }
        self.check_array_qualifiers(source, target, at);
    }

    /// Whether two pointers lead to the same type, but for qualifiers on the way.
    fn differ_in_inner_qualifiers(&self, a: Type, b: Type) -> bool {
        let inner = |&(a, b): &(Type, Type)| self.types().pointee(a).zip(self.types().pointee(b));
        let ends = std::iter::successors(inner(&(a, b)), inner).take(64).last();
        ends.is_some_and(|(a, b)| self.bare(a) == self.bare(b))
    }

    fn differ_in_sign(&self, a: Type, b: Type) -> bool {
        let [a, b] = [a, b].map(|ty| match self.types().kind(ty) {
            TypeKind::Enum(id) if self.does(Behaviour::EnumsDifferInSign) => {
                self.types()[id].underlying().unwrap_or(ty)
            }
            _ => ty,
        });
        let rank = |ty| match self.types().kind(ty) {
            TypeKind::Integer(IntegerType::Standard(standard)) => Some(Some(standard.rank)),
            TypeKind::Integer(IntegerType::Char) => Some(Some(rucc_target::IntRank::Char)),
            TypeKind::Integer(IntegerType::Int128 { .. }) => Some(None),
            _ => None,
        };
        rank(a).is_some() && rank(a) == rank(b)
    }

    /// Warns under `-pedantic` of pointers to arrays whose elements differ in their qualifiers.
    pub(super) fn check_array_qualifiers(&mut self, a: Type, b: Type, at: Location) {
        if a.qualifiers() != b.qualifiers()
            && [a, b].iter().all(|&it| self.class(it) == Class::Array)
            && !self.is_since(CStandard::C23)
        {
            say!(self, QualifiedArrays, at);
        }
    }

    /// Warns if `value` is a variable that points to a packed struct, and was cast to what is more aligned.
    fn check_packed_pointer(&mut self, value: ExprId, to: Type) {
        let ExprKind::Cast(_, inner) = self.tree[value].kind() else { return };
        let is_plain = self.variable_read(inner).is_some()
            || matches!(self.tree[inner].kind(), ExprKind::Call { .. });
        let [from, to] = [self.type_of(inner), to].map(|ty| self.types().pointee(ty));
        let is_packed = |&ty: &Type| {
            self.class(ty) == Class::Record
                && self.types().tag_declaration(ty).is_some_and(|it| self.tree[it].is_packed())
        };
        let align = |ty| self.types().layout(ty).map_or(1, |layout| layout.align());
        if let Some((from, to)) =
            from.filter(is_packed).zip(to).filter(|&(from, to)| is_plain && align(from) < align(to))
        {
            say!(self, PackedPointer, value, from, to);
        }
    }

    /// Warns if `value` is the address of a packed member that is less aligned than a `to` promises.
    fn check_packed_address(&mut self, value: ExprId, to: Type) {
        let (ExprKind::Unary(UnaryOperator::AddressOf, mut part)
        | ExprKind::Convert(Conversion::ArrayToPointer, mut part)) = self.tree[value].kind()
        else {
            return;
        };
        let align_of = |ty| self.types().loose_layout(ty).map_or(1, |layout| layout.align());
        let wanted = self.types().pointee(to).map_or(1, align_of);
        while wanted > 1 && self.reporter.policy().enables(Warning::AddressOfPackedMember) {
            part = match self.tree[part].kind() {
                ExprKind::Member { base, field, is_arrow } => {
                    let whole = self
                        .types()
                        .pointee(self.type_of(base))
                        .filter(|_| is_arrow)
                        .unwrap_or(self.type_of(base));
                    let is_misplaced = matches!(self.tree[field].kind(), DeclKind::Field { offset, .. } if offset % wanted != 0);
                    if self.tree[field].is_packed() && (is_misplaced || align_of(whole) < wanted) {
                        say!(self, PackedAddress, value, whole.unqualified(), to);
                        return;
                    }
                    if is_arrow { return } else { base }
                }
                ExprKind::Subscript(inner, _)
                | ExprKind::Convert(Conversion::ArrayToPointer, inner) => inner,
                _ => return,
            }
        }
    }
}
