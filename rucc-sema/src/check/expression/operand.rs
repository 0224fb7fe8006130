//! Makes nodes, and turns operands into values: C's section 6.3.

use rucc_ast::{
    Conversion, Expr, ExprFlags, ExprId, ExprKind, Qualifiers, Span, Type, TypeKind, Value,
};
use rucc_base::IntegerFormat;
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use crate::check::checker::Checker;
use crate::check::types::Class;
use crate::fold::Folded;

/// What a result has if any operand has it.
pub(super) const CONTAGIOUS: ExprFlags = ExprFlags::SIDE_EFFECTS
    .union(ExprFlags::FROM_OBJECT)
    .union(ExprFlags::BEYOND_ISO)
    .union(ExprFlags::OVERFLOWED);
/// What an integer constant expression has.
pub(in crate::check) const INTEGER: ExprFlags =
    ExprFlags::INTEGER_CONSTANT.union(ExprFlags::INTEGER_OPERANDS);

/// `bits` cut to `format`, and extended by its sign if it has one.
#[inline]
pub(super) fn wrapped(bits: u64, format: IntegerFormat) -> u64 {
    let spare = 64 - format.bits();
    if format.is_signed() {
        ((bits << spare) as i64 >> spare) as u64
    } else {
        bits << spare >> spare
    }
}

impl Checker<'_> {
    #[inline]
    pub(in crate::check) fn flags(&self, expression: ExprId) -> ExprFlags {
        self.tree[expression].flags()
    }

    #[inline]
    pub(in crate::check) fn joined(&self, first: ExprId, last: ExprId) -> Span {
        Span::new(self.tree[first].span().first(), self.tree[last].span().last())
    }

    /// The flags that a result takes from two operands.
    #[inline]
    pub(super) fn inherited(&self, a: ExprId, b: ExprId) -> ExprFlags {
        let (a, b) = (self.flags(a), self.flags(b));
        (a | b) & CONTAGIOUS | a & b & INTEGER
    }

    #[inline]
    pub(in crate::check) fn node(
        &mut self,
        kind: ExprKind,
        ty: Type,
        span: Span,
        at: Location,
        flags: ExprFlags,
    ) -> ExprId {
        self.tree.add_expr(Expr::new(kind, ty, span, at, flags))
    }

    /// Stands for something of which an error has been reported.
    #[cold]
    pub(crate) fn invalid(&mut self, span: impl Into<Span>) -> ExprId {
        let span = span.into();
        self.reporter.inherit_fault();
        self.node(ExprKind::Invalid, Type::INVALID, span, span.first(), ExprFlags::empty())
    }

    #[cold]
    pub(in crate::check) fn spoiled(&mut self, expression: ExprId) -> ExprId {
        self.invalid(self.tree[expression].span())
    }

    /// An integer constant expression that has no operands to fold.
    pub(in crate::check) fn integer_node(
        &mut self,
        kind: ExprKind,
        ty: Type,
        span: Span,
        value: u64,
    ) -> ExprId {
        self.tree.add_expr(Expr::new(kind, ty, span, span.first(), INTEGER).with_bits(value))
    }

    /// Gives `expression` its value, and the flags that go with having one or not.
    #[inline]
    pub(in crate::check) fn settle(&mut self, expression: ExprId, folded: Folded) -> ExprId {
        let mut flags = self.flags(expression);
        flags.set(ExprFlags::UNCOMPUTED, matches!(folded, Folded::Uncomputed));
        flags |= if matches!(folded, Folded::Overflowed(_)) {
            ExprFlags::OVERFLOWED
        } else {
            ExprFlags::empty()
        };
        match folded.value() {
            Some(value) => self.tree.hold(expression, value),
            None => flags -= ExprFlags::INTEGER_CONSTANT | ExprFlags::OVERFLOWED,
        }
        if flags.intersects(INTEGER) && self.class_of(expression) != Class::Integer {
            flags -= INTEGER;
        }
        *self.tree[expression].flags_mut() = flags;
        expression
    }

    /// Whether `expression` would do as a static initializer.
    #[inline]
    pub(in crate::check) fn is_constant(&self, expression: ExprId) -> bool {
        self.tree[expression].holds_value()
            || self.flags(expression).contains(ExprFlags::UNCOMPUTED)
    }

    /// What `fold` makes of the values of `operands`, if they all have one.
    #[inline]
    pub(in crate::check) fn fold<const N: usize>(
        &self,
        operands: [ExprId; N],
        fold: impl FnOnce([Value; N]) -> Folded,
    ) -> Folded {
        if !operands.iter().all(|&operand| self.is_constant(operand)) {
            return Folded::Nothing;
        }
        let values = operands.map(|operand| self.tree.held_value(operand));
        match values.iter().all(Option::is_some) {
            true => fold(values.map(|value| value.expect("all have a value"))),
            false => Folded::Uncomputed,
        }
    }

    /// Whether the scalar `value` differs from zero, if that is known.
    #[inline]
    pub(crate) fn truth(&self, value: ExprId) -> Option<bool> {
        let node = &self.tree[value];
        match node.bits() {
            _ if !node.holds_value() => None,
            Some(bits) => Some(bits != 0),
            None => self.folder().truth(&self.tree.held_value(value)?),
        }
    }

    #[inline]
    pub(in crate::check) fn is_null_pointer_constant(&self, value: ExprId) -> bool {
        let flags = self.flags(value);
        flags.contains(ExprFlags::NULL_POINTER)
            || flags & (INTEGER | ExprFlags::OVERFLOWED) == INTEGER
                && self.truth(value) == Some(false)
    }

    /// The operand as a value: an lvalue is read, and an array or a function becomes a pointer.
    #[inline]
    pub(crate) fn value_of(&mut self, operand: ExprId) -> ExprId {
        let node = self.tree[operand];
        match self.class(node.ty()) {
            Class::Array => self.decay(operand),
            Class::Function => {
                self.check_addressable(operand);
                self.decay(operand)
            }
            _ if !node.is_lvalue() => operand,
            class => {
                let mut flags = node.flags() & ExprFlags::SIDE_EFFECTS;
                if node.ty().has(Qualifiers::VOLATILE | Qualifiers::ATOMIC) {
                    flags |= ExprFlags::SIDE_EFFECTS;
                }
                if !self.types().is_complete(node.ty())
                    && class != Class::Void
                    && !self.require_complete(node.ty(), "this value", operand)
                {
                    return self.spoiled(operand);
                }
                let kind = ExprKind::Convert(Conversion::Load, operand);
                let load =
                    self.node(kind, node.ty().unqualified(), node.span(), node.location(), flags);
                if node.flags().contains(ExprFlags::KNOWN_CONTENT) && flags.is_empty() {
                    self.read_known_content(load, operand);
                }
                load
            }
        }
    }

    /// The operand as a value that nothing takes.
    #[inline]
    pub(crate) fn unused_value(&mut self, operand: ExprId) -> ExprId {
        if self.class_of(operand) == Class::Function {
            self.decay(operand)
        } else {
            self.value_of(operand)
        }
    }

    /// The operand as what is called.
    #[inline]
    pub(in crate::check) fn callee(&mut self, operand: ExprId) -> ExprId {
        if self.class_of(operand) == Class::Function {
            self.decay(operand)
        } else {
            self.usable_value(operand)
        }
    }

    fn decay(&mut self, operand: ExprId) -> ExprId {
        let node = self.tree[operand];
        let (conversion, pointee) = match self.types().element(node.ty()) {
            Some(element) => (Conversion::ArrayToPointer, element),
            None => (Conversion::FunctionToPointer, node.ty()),
        };
        if node.flags().contains(ExprFlags::IN_REGISTER) {
            say!(self, AddressOfRegister, operand);
            return self.spoiled(operand);
        }
        let ty = self.tree.types_mut().pointer_to(pointee);
        let flags = node.flags() & (CONTAGIOUS | ExprFlags::KNOWN_CONTENT);
        let pointer = Expr::new(
            ExprKind::Convert(conversion, operand),
            ty,
            node.span(),
            node.location(),
            flags,
        );
        self.tree.add_expr(pointer.with_value_of(&node))
    }

    /// The operand as a value that is not `void`.
    #[inline]
    pub(in crate::check) fn usable_value(&mut self, operand: ExprId) -> ExprId {
        let value = self.value_of(operand);
        if self.class_of(value) == Class::Void {
            say!(self, VoidValue, value);
            return self.spoiled(value);
        }
        value
    }

    /// `value` after the integer promotions.
    #[inline]
    pub(in crate::check) fn promote(&mut self, value: ExprId) -> ExprId {
        let ty = self.type_of(value);
        match self.promoted_value(value) {
            promoted if promoted == ty => value,
            promoted => self.convert(value, promoted, false),
        }
    }

    /// The type of `value` after the integer promotions, which heed the width of a bit-field.
    #[inline]
    pub(super) fn promoted_value(&self, value: ExprId) -> Type {
        let ty = self.type_of(value);
        if self.does(Behaviour::DeclaredBitFields)
            && let Some(place) = self.source_of(value)
            && let Some((width, format)) =
                self.bit_field_width(place).zip(self.types().integer_format(ty))
            && u32::from(width) <= self.target().int.bits()
            && !matches!(
                self.types().kind(ty),
                TypeKind::Integer(rucc_lex::literal::IntegerType::BitInt { .. })
            )
        {
            let is_signed = format.is_signed() || u32::from(width) < self.target().int.bits();
            return rucc_target::IntType { rank: rucc_target::IntRank::Int, is_signed }.into();
        }
        self.promoted(ty)
    }

    /// The object that `value` is what is now stored in, if clang keeps track of that.
    fn source_of(&self, mut value: ExprId) -> Option<ExprId> {
        use rucc_ast::UnaryOperator::{PreDecrement, PreIncrement};
        loop {
            value = match self.tree[value].kind() {
                ExprKind::Convert(Conversion::Load, place)
                | ExprKind::Assign(place, _)
                | ExprKind::CompoundAssign { left: place, .. }
                | ExprKind::Unary(PreIncrement | PreDecrement, place) => return Some(place),
                ExprKind::Binary(rucc_ast::BinaryOperator::Comma, _, last)
                | ExprKind::Selection { chosen: last, .. } => last,
                _ => return None,
            }
        }
    }

    /// The operand as what `if` or `!` tests.
    #[inline]
    pub(crate) fn condition(&mut self, operand: ExprId) -> ExprId {
        let value = self.usable_value(operand);
        if self.class_of(value).is_scalar() {
            return value;
        }
        say!(self, NotScalar, value, self.type_of(value));
        self.spoiled(value)
    }

    /// The operand as what a logical operator or `?:` tests, which may be an extended vector.
    #[inline]
    pub(crate) fn tested(&mut self, operand: ExprId) -> ExprId {
        match self.is_extended_vector(self.type_of(operand)) {
            true => self.value_of(operand),
            false => self.condition(operand),
        }
    }

    /// `value` as a `ty`, to which it may be converted. A float is rounded to that type if it `is_final`.
    #[inline]
    pub(in crate::check) fn convert(&mut self, value: ExprId, ty: Type, is_final: bool) -> ExprId {
        let node = &self.tree[value];
        let is_same = node.ty() == ty || self.bare(node.ty()) == self.bare(ty);
        // A float that was computed with more precision is rounded by assignment.
        if is_same
            && !(is_final
                && node.holds_value()
                && node.bits().is_none()
                && self.has_excess_precision(value))
        {
            return value;
        }
        let (span, at) = (node.span(), node.location());
        self.converted(value, ty.unqualified(), (span, at), is_final, ExprKind::Convert)
    }

    fn has_excess_precision(&self, value: ExprId) -> bool {
        self.tree.value(value) != self.tree.held_value(value)
    }

    /// A node that converts `value` to `ty`.
    pub(super) fn converted(
        &mut self,
        value: ExprId,
        ty: Type,
        (span, at): (Span, Location),
        is_final: bool,
        kind: fn(Conversion, ExprId) -> ExprKind,
    ) -> ExprId {
        let node = self.tree[value];
        let (from, to) = (self.class(node.ty()), self.class(ty));
        let conversion = match (from, to) {
            (Class::Invalid, _) | (_, Class::Invalid) => return self.invalid(span),
            (_, Class::Void) => Conversion::ToVoid,
            _ if self.bare(node.ty()) == self.bare(ty) => Conversion::Identity,
            _ if self.bare(ty) == Type::BOOL => Conversion::ToBool,
            _ if from.is_arithmetic() && to.is_arithmetic() => Conversion::Arithmetic,
            (_, Class::Pointer | Class::NullPointer)
                if from == Class::NullPointer || self.is_null_pointer_constant(value) =>
            {
                Conversion::NullToPointer
            }
            (Class::Pointer, Class::Pointer) => Conversion::PointerToPointer,
            (Class::Integer, Class::Pointer) => Conversion::IntegerToPointer,
            (Class::Pointer, Class::Integer) => Conversion::PointerToInteger,
            (Class::Record, Class::Record) if self.are_compatible(node.ty(), ty) => {
                Conversion::Identity
            }
            (_, Class::Record) => Conversion::ToUnion,
            _ => Conversion::Reinterpret,
        };
        let mut flags = node.flags() & (CONTAGIOUS | INTEGER);
        if to != Class::Integer {
            flags -= INTEGER;
        }
        let made = Expr::new(kind(conversion, value), ty, span, at, flags);
        if !self.is_constant(value) || to == Class::Void {
            return self.tree.add_expr(Expr::new(
                made.kind(),
                ty,
                span,
                at,
                flags - ExprFlags::OVERFLOWED,
            ));
        }
        let format = self.types().integer_format(ty).filter(|format| format.bits() <= 64);
        if let (Some(bits), Some(format), Conversion::Arithmetic) =
            (node.bits(), format, conversion)
        {
            return self.tree.add_expr(made.with_bits(wrapped(bits, format)));
        }
        let folded = self.fold([value], |[value]| match (value, conversion) {
            // The value of such a pointer is not kept, since it has another width.
            _ if to == Class::Pointer
                && self.size_of(ty) != Some(self.target().pointer.size.into()) =>
            {
                Folded::Uncomputed
            }
            (value, Conversion::PointerToPointer) => Folded::Value(value),
            (_, Conversion::Reinterpret) => Folded::Uncomputed,
            // gcc extends the sign of a pointer.
            (Value::Integer(address), Conversion::PointerToInteger)
                if self.does(Behaviour::ExtendsSignOfPointers) =>
            {
                let signed = address.convert(IntegerFormat::signed(address.format().bits())).value;
                self.folder().convert(Value::Integer(signed), ty, true)
            }
            (value, _) => self.folder().convert(value, ty, is_final),
        });
        let made = self.tree.add_expr(made);
        self.settle(made, folded)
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
            && self.tree[result].holds_value()
            && self.tree[result]
                .bits()
                .is_none_or(|bits| Some(bits) != self.tree[value].bits() || (bits as i64) < 0)
        {
            self.check_conversion(value, result, at);
        }
        result
    }

    fn check_conversion(&mut self, value: ExprId, result: ExprId, at: Location) {
        let (ty, flags) = (self.type_of(result), self.flags(value));
        let is_hidden = flags.contains(ExprFlags::FROM_OBJECT) && !self.may_read_objects();
        if self.surroundings.unevaluated > 0
            || flags.contains(ExprFlags::OVERFLOWED)
            || is_hidden
            || self.bare(ty) == Type::BOOL
        {
            return;
        }
        let (Some(before), Some(Value::Integer(after))) =
            (self.tree.held_value(value), self.tree.held_value(result))
        else {
            return;
        };
        let format = after.format();
        let (is_lost, before) = match before {
            Value::Integer(before) if self.class_of(value) == Class::Integer => {
                let fits = |is_signed| {
                    !before.convert(IntegerFormat::new(format.bits(), is_signed)).overflowed
                };
                let is_narrowed = before.format().bits() != format.bits()
                    || matches!(self.types().kind(self.type_of(value)), TypeKind::Enum(_));
                let is_strict = format.is_signed() && is_narrowed && self.is_pedantic();
                (
                    !fits(format.is_signed()) && (!fits(!format.is_signed()) || is_strict),
                    before.to_string(),
                )
            }
            Value::Float(before) => {
                let is_finite = before.category() == rucc_base::Category::Nonzero;
                (
                    self.flags(result).contains(ExprFlags::OVERFLOWED)
                        && (is_finite || self.surroundings.needs_constant),
                    before.to_string(),
                )
            }
            _ => return,
        };
        if is_lost {
            say!(self, ConversionOverflow, (at, value), before, ty, after.to_string());
        }
    }

    /// One more use of an expression that has been read before.
    pub(crate) fn copy_of(&mut self, expression: ExprId) -> ExprId {
        self.tree.add_expr(self.tree[expression])
    }

    /// `( inner )`.
    #[inline]
    pub(crate) fn parenthesize(&mut self, inner: ExprId, span: Span) -> ExprId {
        let node = &mut self.tree[inner];
        node.set_span(span);
        *node.flags_mut() |= ExprFlags::PARENTHESIZED;
        inner
    }
}
