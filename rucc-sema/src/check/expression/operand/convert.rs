//! Conversions between types: C23 6.3.

use rucc_ast::{Conversion, ExprFlags, ExprId, ExprKind, Span, Type, TypeKind, Value};
use rucc_base::{IntegerFormat, Rounding};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::room::Operands;
use crate::check::context::Inside;
use crate::check::expression::value::wrapped;
use crate::check::types::Class;
use crate::fold::Folded;

impl Operands<'_, '_> {
    /// A vector of `scalar`s. The inner `None` is for a type that does not suit.
    pub(in crate::check) fn splat(
        &mut self,
        scalar: ExprId,
        vector: Type,
        at: Location,
    ) -> Option<Option<ExprId>> {
        let (element, _) = self.cx.rules().vector_parts(vector)?;
        let mut unpromoted = scalar;
        if let ExprKind::Convert(Conversion::Arithmetic, inner) = self.cx[scalar].kind() {
            unpromoted = inner;
        }
        let (from, types) = (self.cx.type_of(unpromoted), self.cx.types());
        let is_safe = match (
            self.cx.tree().value(scalar),
            types.integer_format(element),
            types.float_format(element),
        ) {
            _ if self.cx.class(from).is_real() && self.cx.rules().is_extended_vector(vector) => {
                true
            }
            _ if !self.cx.class(from).is_real() || self.cx.class(from) > self.cx.class(element) => {
                return Some(None);
            }
            (Some(Value::Integer(value)), Some(format), _) => {
                let fits = |is_signed| {
                    !value.convert(IntegerFormat::new(format.bits(), is_signed)).overflowed
                };
                fits(true) || fits(false)
            }
            (Some(Value::Integer(value)), _, Some(format)) => {
                rucc_base::Float::from_integer(format, &value, Rounding::TiesToEven)
                    .status
                    .is_empty()
            }
            (Some(Value::Float(value)), _, Some(format)) => {
                value.convert(format, Rounding::TiesToEven).status.is_empty()
            }
            (_, _, Some(format)) if types.integer_format(from).is_some() => types
                .integer_format(from)
                .is_some_and(|own| own.bits() - u32::from(own.is_signed()) <= format.precision()),
            _ => self.cx.size_of(from) <= self.cx.size_of(element),
        };
        if !is_safe && !self.cx.does(Behaviour::SplatsMayTruncate) {
            say!(self.cx, TruncatedSplat, (at, scalar), from, vector);
            return None;
        }
        let scalar = self.convert(scalar, element, true);
        let node = self.cx[scalar];
        let splat = self.nodes().node(
            ExprKind::Convert(Conversion::Splat, scalar),
            vector,
            node.span(),
            node.location(),
        );
        let folded = self
            .values()
            .fold([scalar], |[value]| self.cx.folder().filled(vector, |_| Some(value.clone())));
        Some(Some(self.nodes().settle(splat, folded)))
    }

    /// `value` after the integer promotions. C23 6.3.1.1.
    #[inline]
    pub(in crate::check) fn promote(&mut self, value: ExprId) -> ExprId {
        let ty = self.cx.type_of(value);
        match self.values().promoted_value(value) {
            promoted if promoted == ty => value,
            promoted => self.convert(value, promoted, false),
        }
    }

    /// `value` as a `ty`, to which it may be converted. A float is rounded to that type if it `is_final`.
    #[inline]
    pub(in crate::check) fn convert(&mut self, value: ExprId, ty: Type, is_final: bool) -> ExprId {
        let node = &self.cx[value];
        let is_same = node.ty() == ty || self.cx.bare(node.ty()) == self.cx.bare(ty);
        // A float that was computed with more precision is rounded by assignment.
        if is_same
            && !(is_final
                && node.holds_value()
                && node.bits().is_none()
                && self.values().has_excess_precision(value))
        {
            return value;
        }
        let (span, at) = (node.span(), node.location());
        self.converted(value, ty.unqualified(), (span, at), is_final, ExprKind::Convert)
    }

    /// A node that converts `value` to `ty`.
    pub(in crate::check) fn converted(
        &mut self,
        value: ExprId,
        ty: Type,
        (span, at): (Span, Location),
        is_final: bool,
        kind: fn(Conversion, ExprId) -> ExprKind,
    ) -> ExprId {
        let node = self.cx[value];
        let (from, to) = (self.cx.class(node.ty()), self.cx.class(ty));
        let conversion = match (from, to) {
            (Class::Invalid, _) | (_, Class::Invalid) => return self.nodes().invalid(span),
            (_, Class::Void) => Conversion::ToVoid,
            _ if self.cx.bare(node.ty()) == self.cx.bare(ty) => Conversion::Identity,
            _ if self.cx.bare(ty) == Type::BOOL => Conversion::ToBool,
            _ if from.is_arithmetic() && to.is_arithmetic() => Conversion::Arithmetic,
            (_, Class::Pointer | Class::NullPointer)
                if from == Class::NullPointer || self.values().is_null_pointer_constant(value) =>
            {
                Conversion::NullToPointer
            }
            (Class::Pointer, Class::Pointer) => Conversion::PointerToPointer,
            (Class::Integer, Class::Pointer) => Conversion::IntegerToPointer,
            (Class::Pointer, Class::Integer) => Conversion::PointerToInteger,
            (Class::Record, Class::Record) if self.cx.rules().are_compatible(node.ty(), ty) => {
                Conversion::Identity
            }
            (_, Class::Record) => Conversion::ToUnion,
            _ => Conversion::Reinterpret,
        };
        let made = self.nodes().node(kind(conversion, value), ty, span, at);
        if !self.values().is_constant(value) || to == Class::Void {
            return made;
        }
        let format = self.cx.types().integer_format(ty).filter(|format| format.bits() <= 64);
        if let (Some(bits), Some(format), Conversion::Arithmetic) =
            (node.bits(), format, conversion)
        {
            self.cx[made] = self.cx[made].with_bits(wrapped(bits, format));
            return made;
        }
        let folded = self.values().fold([value], |[value]| match (value, conversion) {
            // The value of such a pointer is not kept, since it has another width.
            _ if to == Class::Pointer
                && self.cx.size_of(ty) != Some(self.cx.target().pointer.size.into()) =>
            {
                Folded::Uncomputed
            }
            (value, Conversion::PointerToPointer) => Folded::Value(value),
            (value, Conversion::Reinterpret) => self.cx.folder().reinterpret(&value, node.ty(), ty),
            (_, Conversion::ToUnion) => Folded::Uncomputed,
            // gcc extends the sign of a pointer.
            (Value::Integer(address), Conversion::PointerToInteger)
                if self.cx.does(Behaviour::ExtendsSignOfPointers) =>
            {
                let signed = address.convert(IntegerFormat::signed(address.format().bits())).value;
                self.cx.folder().convert(Value::Integer(signed), ty, true)
            }
            (value, _) => self.cx.folder().convert(value, ty, is_final),
        });
        self.nodes().settle(made, folded)
    }

    /// Like [`Self::convert`], with a warning if a constant does not survive it.
    #[inline]
    pub(in crate::check) fn convert_with_care(
        &mut self,
        value: ExprId,
        ty: Type,
        is_final: bool,
        at: Location,
    ) -> ExprId {
        let result = self.convert(value, ty, is_final);
        if result != value
            && self.cx[result].holds_value()
            && self.cx[result]
                .bits()
                .is_none_or(|bits| Some(bits) != self.cx[value].bits() || (bits as i64) < 0)
        {
            self.check_conversion(value, result, at);
        }
        result
    }

    fn check_conversion(&mut self, value: ExprId, result: ExprId, at: Location) {
        let (ty, flags) = (self.cx.type_of(result), self.cx[value].flags());
        let is_hidden = flags.contains(ExprFlags::FROM_OBJECT) && !self.values().may_read_objects();
        if self.cx.is_inside(Inside::UNEVALUATED)
            || flags.contains(ExprFlags::OVERFLOWED)
            || is_hidden
            || self.cx.bare(ty) == Type::BOOL
        {
            return;
        }
        let (Some(before), Some(Value::Integer(after))) =
            (self.cx.tree().held_value(value), self.cx.tree().held_value(result))
        else {
            return;
        };
        let format = after.format();
        let (is_lost, before) = match before {
            Value::Integer(before) if self.cx.class_of(value) == Class::Integer => {
                let fits = |is_signed| {
                    !before.convert(IntegerFormat::new(format.bits(), is_signed)).overflowed
                };
                let is_narrowed = before.format().bits() != format.bits()
                    || matches!(self.cx.types().kind(self.cx.type_of(value)), TypeKind::Enum(_));
                let is_strict = format.is_signed() && is_narrowed && self.cx.is_pedantic();
                (
                    !fits(format.is_signed()) && (!fits(!format.is_signed()) || is_strict),
                    before.to_string(),
                )
            }
            Value::Float(before) => {
                let is_finite = before.category() == rucc_base::Category::Nonzero;
                (
                    self.cx[result].flags().contains(ExprFlags::OVERFLOWED)
                        && (is_finite || self.cx.is_inside(Inside::CONSTANT)),
                    before.to_string(),
                )
            }
            _ => return,
        };
        if is_lost {
            say!(self.cx, ConversionOverflow, (at, value), before, ty, after.to_string());
        }
    }
}
