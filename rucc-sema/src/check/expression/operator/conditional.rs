//! `?:`.

use rucc_ast::{ExprFlags, ExprId, ExprKind, Qualifiers, Type};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::Operators;
use crate::check::types::Class;
use crate::fold::Folded;

impl Operators<'_, '_> {
    /// `test` is a [condition](Self::condition) already. `at` is the colon. C23 6.5.16.
    pub(crate) fn conditional(
        &mut self,
        test: ExprId,
        then: Option<ExprId>,
        otherwise: ExprId,
        at: Location,
    ) -> ExprId {
        let span = self.values().joined(test, otherwise);
        let [yes, no] = [then.unwrap_or(test), otherwise].map(|branch| {
            let value = self.operands().value_of(branch);
            self.operands().promote(value)
        });
        let [yes, no] = self.vector_branches(test, [yes, no], at).unwrap_or([yes, no]);
        let Some(ty) =
            self.merged_type(yes, no, at).filter(|_| self.cx.class_of(test) != Class::Invalid)
        else {
            return self.nodes().invalid(span);
        };
        let [yes, no] = [yes, no].map(|branch| self.operands().convert(branch, ty, false));
        let truth = self.values().truth(test);
        let chosen = truth.map(|truth| if truth { yes } else { no });
        let kind =
            ExprKind::Conditional { condition: test, then: then.map(|_| yes), otherwise: no };
        let node = self.nodes().node(kind, ty, span, at);
        let folded = match chosen {
            Some(chosen) => self.values().fold([chosen], |[value]| Folded::Value(value)),
            None if self.cx[test].flags().contains(ExprFlags::UNCOMPUTED)
                && self.values().is_constant(yes)
                && self.values().is_constant(no) =>
            {
                Folded::Uncomputed
            }
            // gcc sees that the test does not matter.
            None if !self.cx[node].has_side_effects()
                && self.cx.does(Behaviour::FoldsByAlgebra)
                && self.cx[yes].bits().is_some()
                && self.cx[yes].bits() == self.cx[no].bits() =>
            {
                self.cx.tree().held_value(yes).into()
            }
            None => Folded::Nothing,
        };
        self.nodes().settle(node, folded)
    }

    /// The type of a `?:` with these branches. C23 6.5.16.
    fn merged_type(&mut self, yes: ExprId, no: ExprId, at: Location) -> Option<Type> {
        let (a, b) = (self.cx.type_of(yes), self.cx.type_of(no));
        let merged = match (self.cx.class(a), self.cx.class(b)) {
            (Class::Invalid, _) | (_, Class::Invalid) => return None,
            _ if self.cx.bare(a) == self.cx.bare(b) => {
                Some(if a == b { a } else { self.cx.types_mut().plain(a) })
            }
            (first, second) if first.is_arithmetic() && second.is_arithmetic() => {
                self.cx.maker().common_type(a, b)
            }
            (Class::Void, _) | (_, Class::Void) => {
                say!(self.cx, OneVoidBranch, at);
                Some(Type::VOID)
            }
            (Class::Pointer, Class::Pointer) => Some(self.merged_pointer(yes, no, at)),
            (Class::Pointer, Class::NullPointer) => Some(a),
            (Class::NullPointer, Class::Pointer) => Some(b),
            (Class::Pointer, Class::Integer) | (Class::Integer, Class::Pointer) => {
                let (pointer, integer) =
                    if self.cx.class(a) == Class::Pointer { (a, no) } else { (b, yes) };
                if !self.values().is_null_pointer_constant(integer) {
                    say!(self.cx, PointerOrInteger, at);
                }
                Some(pointer)
            }
            (Class::Vector, Class::Vector) if self.cx.does(Behaviour::VectorsConvertBySize) => {
                self.values().converts_to_vector(no, a).then_some(a)
            }
            (Class::Record, Class::Record) | (Class::Vector, Class::Vector) => {
                self.cx.rules().are_compatible(a, b).then_some(a)
            }
            _ => None,
        };
        if merged.is_none() && !self.cx.does(Behaviour::MismatchedBranches) {
            say!(self.cx, BranchMismatch, at, a, b);
            return None;
        }
        merged.or(Some(Type::VOID))
    }

    /// The same, where both are pointers. C23 6.5.16.
    fn merged_pointer(&mut self, yes: ExprId, no: ExprId, at: Location) -> Type {
        let types = [yes, no].map(|branch| self.cx.type_of(branch));
        let [a, b] = types.map(|ty| self.cx.types().pointee(ty).unwrap_or(ty));
        let qualifiers = (a.qualifiers() | b.qualifiers()) - Qualifiers::ATOMIC;
        let is_void =
            [a, b].map(|ty| self.cx.class(ty) == Class::Void && !ty.has(Qualifiers::ATOMIC));
        let pointee = match self.cx.maker().common_pointee(a, b) {
            Some(common) => {
                self.passing().check_array_qualifiers(a, b, at);
                common
            }
            None if self.values().is_null_pointer_constant(yes) => return types[1],
            None if self.values().is_null_pointer_constant(no) => return types[0],
            None if is_void.contains(&true) => {
                let (void, other) = if is_void[0] { (a, b) } else { (b, a) };
                let mut qualifiers = qualifiers;
                if self.cx.class(other) == Class::Function {
                    say!(self.cx, FunctionWithVoid, at);
                } else if self.cx.class(other) == Class::Array
                    && !void.qualifiers().contains(other.qualifiers())
                    && !self.cx.is_since(rucc_lex::CStandard::C23)
                {
                    say!(self.cx, BranchLosesQualifier, at, other);
                    qualifiers = void.qualifiers();
                }
                Type::VOID.qualified(qualifiers)
            }
            None => {
                say!(self.cx, BranchPointers, at, types[0], types[1]);
                Type::VOID.qualified(qualifiers & Qualifiers::ADDRESS_SPACES)
            }
        };
        if a.qualifiers() & Qualifiers::ADDRESS_SPACES
            != b.qualifiers() & Qualifiers::ADDRESS_SPACES
            && !self.cx.does(Behaviour::SpacesOverlap)
        {
            say!(self.cx, DisjointSpaces, at, types[0], types[1]);
        }
        let (variety, pointer) =
            (self.cx.types().variety(types[0]), self.cx.types_mut().pointer_to(pointee));
        match self.cx.class(pointee) {
            Class::Function => self.cx.types_mut().in_variety(pointer, variety),
            _ => pointer,
        }
    }
}
