//! `?:`.

use rucc_ast::{ExprFlags, ExprId, ExprKind, Qualifiers, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::operand::{CONTAGIOUS, INTEGER};
use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::Folded;

impl Checker<'_> {
    /// `test` is a [condition](Self::condition) already. `at` is the colon.
    pub(crate) fn conditional(
        &mut self,
        test: ExprId,
        then: Option<ExprId>,
        otherwise: ExprId,
        at: Location,
    ) -> ExprId {
        let span = self.joined(test, otherwise);
        let [yes, no] = [then.unwrap_or(test), otherwise].map(|branch| {
            let value = self.value_of(branch);
            self.promote(value)
        });
        let [yes, no] = self.vector_branches(test, [yes, no], at).unwrap_or([yes, no]);
        let Some(ty) =
            self.merged_type(yes, no, at).filter(|_| self.class_of(test) != Class::Invalid)
        else {
            return self.invalid(span);
        };
        let [yes, no] = [yes, no].map(|branch| self.convert(branch, ty, false));
        let truth = self.truth(test);
        let chosen = truth.map(|truth| if truth { yes } else { no });
        let of_test = self.flags(test) - ExprFlags::OVERFLOWED;
        let mut flags = match chosen {
            Some(chosen) => {
                (of_test | self.flags(chosen)) & CONTAGIOUS | of_test & self.flags(chosen) & INTEGER
            }
            None => (of_test | self.inherited(yes, no)) & CONTAGIOUS | of_test & INTEGER,
        };
        if !self.inherited(yes, no).contains(ExprFlags::INTEGER_OPERANDS) {
            flags -= INTEGER;
        }
        // gcc takes any constant after `__builtin_constant_p(x) ?` for an integer constant expression.
        if self.asks_if_constant(test) && chosen.is_some_and(|it| self.folded_integer(it).is_some())
        {
            flags = (flags | INTEGER) - ExprFlags::BEYOND_ISO;
        }
        let folded = match chosen {
            Some(chosen) => self.fold([chosen], |[value]| Folded::Value(value)),
            None if self.flags(test).contains(ExprFlags::UNCOMPUTED)
                && self.is_constant(yes)
                && self.is_constant(no) =>
            {
                Folded::Uncomputed
            }
            // gcc sees that the test does not matter.
            None if !flags.contains(ExprFlags::SIDE_EFFECTS)
                && self.does(Behaviour::FoldsByAlgebra)
                && self.tree[yes].bits().is_some()
                && self.tree[yes].bits() == self.tree[no].bits() =>
            {
                self.tree.held_value(yes).into()
            }
            None => Folded::Nothing,
        };
        let node = self.node(
            ExprKind::Conditional { condition: test, then: then.map(|_| yes), otherwise: no },
            ty,
            span,
            at,
            flags,
        );
        self.settle(node, folded)
    }

    fn merged_type(&mut self, yes: ExprId, no: ExprId, at: Location) -> Option<Type> {
        let (a, b) = (self.type_of(yes), self.type_of(no));
        let merged = match (self.class(a), self.class(b)) {
            (Class::Invalid, _) | (_, Class::Invalid) => return None,
            _ if self.bare(a) == self.bare(b) => {
                Some(if a == b { a } else { self.tree.types_mut().plain(a) })
            }
            (first, second) if first.is_arithmetic() && second.is_arithmetic() => {
                self.common_type(a, b)
            }
            (Class::Void, _) | (_, Class::Void) => {
                say!(self, OneVoidBranch, at);
                Some(Type::VOID)
            }
            (Class::Pointer, Class::Pointer) => Some(self.merged_pointer(yes, no, at)),
            (Class::Pointer, Class::NullPointer) => Some(a),
            (Class::NullPointer, Class::Pointer) => Some(b),
            (Class::Pointer, Class::Integer) | (Class::Integer, Class::Pointer) => {
                let (pointer, integer) =
                    if self.class(a) == Class::Pointer { (a, no) } else { (b, yes) };
                if !self.is_null_pointer_constant(integer) {
                    say!(self, PointerOrInteger, at);
                }
                Some(pointer)
            }
            (Class::Vector, Class::Vector) if self.does(Behaviour::VectorsConvertBySize) => {
                self.converts_to_vector(no, a).then_some(a)
            }
            (Class::Record, Class::Record) | (Class::Vector, Class::Vector) => {
                self.are_compatible(a, b).then_some(a)
            }
            _ => None,
        };
        if merged.is_none() && !self.does(Behaviour::MismatchedBranches) {
            say!(self, BranchMismatch, at, a, b);
            return None;
        }
        merged.or(Some(Type::VOID))
    }

    fn merged_pointer(&mut self, yes: ExprId, no: ExprId, at: Location) -> Type {
        let types = [yes, no].map(|branch| self.type_of(branch));
        let [a, b] = types.map(|ty| self.types().pointee(ty).unwrap_or(ty));
        let qualifiers = (a.qualifiers() | b.qualifiers()) - Qualifiers::ATOMIC;
        let is_void = [a, b].map(|ty| self.class(ty) == Class::Void && !ty.has(Qualifiers::ATOMIC));
        let pointee = match self.common_pointee(a, b) {
            Some(common) => {
                self.check_array_qualifiers(a, b, at);
                common
            }
            None if self.is_null_pointer_constant(yes) => return types[1],
            None if self.is_null_pointer_constant(no) => return types[0],
            None if is_void.contains(&true) => {
                let (void, other) = if is_void[0] { (a, b) } else { (b, a) };
                let mut qualifiers = qualifiers;
                if self.class(other) == Class::Function {
                    say!(self, FunctionWithVoid, at);
                } else if self.class(other) == Class::Array
                    && !void.qualifiers().contains(other.qualifiers())
                    && !self.is_since(rucc_lex::CStandard::C23)
                {
                    say!(self, BranchLosesQualifier, at, other);
                    qualifiers = void.qualifiers();
                }
                Type::VOID.qualified(qualifiers)
            }
            None => {
                say!(self, BranchPointers, at, types[0], types[1]);
                Type::VOID.qualified(qualifiers & Qualifiers::ADDRESS_SPACES)
            }
        };
        if a.qualifiers() & Qualifiers::ADDRESS_SPACES
            != b.qualifiers() & Qualifiers::ADDRESS_SPACES
            && !self.does(Behaviour::SpacesOverlap)
        {
            say!(self, DisjointSpaces, at, types[0], types[1]);
        }
        let (variety, pointer) =
            (self.types().variety(types[0]), self.tree.types_mut().pointer_to(pointee));
        match self.class(pointee) {
            Class::Function => self.tree.types_mut().in_variety(pointer, variety),
            _ => pointer,
        }
    }
}
