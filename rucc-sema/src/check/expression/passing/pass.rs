//! Which values may be assigned to which types.

use rucc_ast::{DeclId, ExprId, Marks, Type, TypeKind};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Warning};

use super::room::Passing;
use crate::check::types::Class;
use crate::report::Argument;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::check) enum Purpose {
    Assignment,
    Initializer,
    Result,
    /// Counted from one, with the function if it is named.
    Argument(usize, Option<DeclId>),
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

impl Passing<'_, '_> {
    /// `value` as a `to`. C23 6.5.17.2.
    #[inline]
    pub(in crate::check) fn pass(
        &mut self,
        value: ExprId,
        to: Type,
        purpose: Purpose,
        at: Location,
    ) -> ExprId {
        let (from, to) = (self.cx.type_of(value), to.unqualified());
        if self.cx.wants(Warning::CxxCompat) && self.needs_cast_in_cxx(value, to) {
            say!(self.cx, CxxConversion, (at, value), purpose, from, to);
        }
        match (self.cx.class(from), self.cx.class(to)) {
            (a, b) if a.is_arithmetic() && b.is_arithmetic() => {
                return self.operands().convert_with_care(value, to, true, at);
            }
            (Class::Pointer, Class::Pointer) => {
                if !self.entities.overloads().is_empty()
                    && let Some(chosen) = self.references().resolve_address(value, to)
                {
                    return self.operands().convert(chosen, to, true);
                }
                if self.cx.bare(from) != self.cx.bare(to) {
                    self.check_pointer_passing(value, to, purpose, at);
                } else if self.cx.types().marks(to).contains(Marks::NEVER_RETURNS)
                    && self.may_return(value)
                {
                    say!(self.cx, GainedNoreturn, (at, value), purpose);
                }
                self.check_packed_address(value, to);
                if self.cx.does(Behaviour::WarnsOfPackedPointers) {
                    self.check_packed_pointer(value, to);
                }
            }
            (Class::Record, Class::Record)
                if self.cx.rules().are_compatible(from.unqualified(), to) => {}
            (Class::Integer, Class::Pointer)
                if self.values().is_null_pointer_constant(value)
                    && (self.cx.rules().is_plain_integer(from)
                        || self.cx.does(Behaviour::AnyZeroIsNull)) => {}
            _ => return self.pass_across_classes(value, to, purpose, at),
        }
        self.operands().convert(value, to, true)
    }

    /// The rest of [`Self::pass`], for types of different kinds. C23 6.5.17.2.
    fn pass_across_classes(
        &mut self,
        value: ExprId,
        to: Type,
        purpose: Purpose,
        at: Location,
    ) -> ExprId {
        let from = self.cx.type_of(value);
        if matches!(self.cx.class(from), Class::Integer | Class::Float)
            && self.cx.rules().is_extended_vector(to)
            && let Some(Some(vector)) = self.operands().splat(value, to, at)
        {
            return vector;
        }
        match (self.cx.class(from), self.cx.class(to)) {
            (Class::Invalid, _) | (_, Class::Invalid) => return self.nodes().spoiled(value),
            (Class::Pointer | Class::NullPointer, _) if self.cx.bare(to) == Type::BOOL => {}
            (Class::NullPointer, Class::Pointer | Class::NullPointer) => {}
            (_, Class::NullPointer) if self.values().is_null_pointer_constant(value) => {}
            (Class::Vector, Class::Vector) if self.values().converts_to_vector(value, to) => {}

            (Class::Integer, Class::Vector) | (Class::Vector, Class::Integer)
                if self.cx.does(Behaviour::VectorsConvertBySize)
                    && self.cx.size_of(from) == self.cx.size_of(to) => {}
            (Class::Integer, Class::Pointer)
                if self.cx.rules().is_plain_integer(from)
                    || self.cx.does(Behaviour::EnumsMixWithPointers) =>
            {
                say!(self.cx, IntegerAsPointer, (at, value), purpose, to);
            }
            (Class::Pointer, Class::Integer)
                if !matches!(self.cx.types().kind(to), TypeKind::Enum(_))
                    || self.cx.does(Behaviour::EnumsMixWithPointers) =>
            {
                say!(self.cx, PointerAsInteger, (at, value), purpose, from);
            }
            _ => {
                if let Purpose::Argument(_, callee) = purpose
                    && let Some(member) = self.values().transparent_member(to, value)
                {
                    if self.cx.is_pedantic() && !callee.is_some_and(|it| self.cx.is_of_system(it)) {
                        say!(self.cx, TransparentUnion, (at, value));
                    }
                    let member = self.pass(value, member, purpose, at);
                    return self.operands().convert(member, to, true);
                }
                say!(self.cx, CannotPass, (at, value), purpose, from, to);
                return self.nodes().spoiled(value);
            }
        }
        self.operands().convert(value, to, true)
    }
}
