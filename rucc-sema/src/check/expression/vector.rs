//! The operators on GNU's vectors.

use rucc_ast::BinaryOperator::{self, *};
use rucc_ast::{Conversion, ExprFlags, ExprId, ExprKind, Span, Type, TypeKind, Value, Variety};
use rucc_base::{IntegerFormat, Rounding};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::arithmetic::Operation;
use super::operand::CONTAGIOUS;
use crate::check::checker::Checker;
use crate::check::types::Class;

impl Checker<'_> {
    pub(in crate::check) fn vector_parts(&self, ty: Type) -> Option<(Type, u32)> {
        if let TypeKind::Vector(element, lanes) = self.types().kind(ty) {
            Some((element, lanes))
        } else {
            None
        }
    }

    pub(super) fn is_extended_vector(&self, ty: Type) -> bool {
        self.types().variety(ty) == Variety::Extended
    }

    /// Whether a cast of the number `value` to the vector `ty` fills each element with it.
    pub(super) fn takes_splat(&self, ty: Type, value: ExprId) -> bool {
        self.is_altivec(ty) && self.size_of(ty) != self.size_of(self.type_of(value))
            || self.is_extended_vector(ty)
    }

    /// Whether `ty` is a vector whose literals may be written as `(type)(1, 2, 3, 4)`.
    pub(crate) fn is_altivec(&self, ty: Type) -> bool {
        self.does(Behaviour::VectorKeyword) && self.class(ty) == Class::Vector
    }

    /// Whether two elements differ at most in their signs.
    fn are_alike(&self, a: Type, b: Type) -> bool {
        a == b
            || self.class(a) == Class::Integer
                && self.class(b) == Class::Integer
                && self.size_of(a) == self.size_of(b)
    }

    /// Whether the vector `value` may be assigned to one of the type `to`.
    pub(super) fn converts_to_vector(&self, value: ExprId, to: Type) -> bool {
        let from = self.type_of(value);
        let Some(((a, m), (b, n))) = self.vector_parts(from).zip(self.vector_parts(to)) else {
            return false;
        };
        // The result of a comparison, or of a target's built-in, suits any vector of its size.
        let is_opaque = match self.tree[value].kind() {
            ExprKind::Binary(operator, ..) => operator.is_comparison(),
            _ => false,
        };
        if self.does(Behaviour::VectorsConvertBySize) {
            let are_both_extended = self.is_extended_vector(from) && self.is_extended_vector(to);
            return (a, m) == (b, n)
                || self.size_of(from) == self.size_of(to) && !are_both_extended;
        }
        let is_lax = self.does(Behaviour::LaxVectors)
            && (self.class(a) == Class::Integer) == (self.class(b) == Class::Integer)
            && (self.class(a) == Class::Integer || m == n);
        self.size_of(from) == self.size_of(to) && (is_opaque || is_lax || self.are_compatible(a, b))
    }

    pub(super) fn vector_operation(
        &mut self,
        operator: BinaryOperator,
        left: ExprId,
        right: ExprId,
        at: Location,
    ) -> Option<Operation> {
        let (left_type, right_type) = (self.type_of(left), self.type_of(right));
        let is_shift = matches!(operator, ShiftLeft | ShiftRight);
        let mut ty = if self.class(left_type) == Class::Vector { left_type } else { right_type };
        let (element, _) = self.vector_parts(ty)?;
        let is_test = operator.is_comparison() || matches!(operator, LogicalAnd | LogicalOr);
        let suits = self.class(element) == Class::Integer
            || is_test
            || matches!(operator, Add | Subtract | Multiply | Divide);
        let operands = match (self.vector_parts(left_type), self.vector_parts(right_type)) {
            _ if !suits => None,
            (Some(_), Some(_)) if self.does(Behaviour::VectorsConvertBySize) && !is_shift => {
                self.converts_to_vector(right, ty).then(|| (left, self.convert(right, ty, false)))
            }
            (Some((a, m)), Some((b, n))) => {
                let is_alike =
                    m == n && (self.are_alike(a, b) || is_shift && self.class(b) == Class::Integer);
                if self.types().integer_format(b).is_some_and(|format| !format.is_signed())
                    && !is_shift
                    && is_alike
                    && self.converts_to_vector(left, right_type)
                {
                    ty = right_type;
                }
                is_alike
                    .then(|| (left, if is_shift { right } else { self.convert(right, ty, false) }))
            }
            (Some(_), None) if is_shift => {
                (self.class(right_type) == Class::Integer).then_some((left, right))
            }
            (Some(_), None) => self.splat(right, ty, at)?.map(|right| (left, right)),
            _ => self.splat(left, ty, at)?.map(|left| (left, right)),
        };
        let Some((left, right)) = operands else {
            return self.unsuited_operands(operator, left, right, at);
        };
        Some(Operation { left, right, ty: if is_test { self.mask_of(ty)? } else { ty } })
    }

    /// The type of a test of each element, if `ty` is a vector.
    #[inline]
    pub(super) fn mask_of(&mut self, ty: Type) -> Option<Type> {
        let ((element, lanes), is_extended) = (self.vector_parts(ty)?, self.is_extended_vector(ty));
        let mask = match (self.size_of(element)?, self.does(Behaviour::MasksPreferCharAndLongLong))
        {
            _ if element == Type::BOOL => element,
            (1, true) => Type::CHAR,
            (8, true) if !is_extended => rucc_target::IntRank::LongLong.signed().into(),
            (size, _) => self.integer_of(size as u32 * 8, true)?,
        };
        let plain = self.tree.types_mut().vector_of(mask, lanes);
        Some(
            self.tree
                .types_mut()
                .in_variety(plain, if is_extended { Variety::Extended } else { Variety::Plain }),
        )
    }

    /// The branches of a `?:` whose `test` is a vector, as vectors of its length.
    pub(super) fn vector_branches(
        &mut self,
        test: ExprId,
        branches: [ExprId; 2],
        at: Location,
    ) -> Option<[ExprId; 2]> {
        let (_, lanes) = self.vector_parts(self.type_of(test))?;
        let [a, b] = branches.map(|it| self.type_of(it));
        let ty = match (self.class(a), self.class(b)) {
            (Class::Vector, _) => a,
            (_, Class::Vector) => b,
            (first, second) => {
                let element =
                    (first.is_real() && second.is_real()).then(|| self.common_type(a, b))??;
                let plain = self.tree.types_mut().vector_of(element, lanes);
                self.tree.types_mut().in_variety(plain, Variety::Extended)
            }
        };
        let [yes, no] = branches.map(|it| match self.class_of(it) {
            Class::Vector => Some(it),
            _ => self.splat(it, ty, at)?,
        });
        yes.zip(no).map(Into::into)
    }

    /// A vector of `scalar`s. The inner `None` is for a type that does not suit.
    pub(super) fn splat(
        &mut self,
        scalar: ExprId,
        vector: Type,
        at: Location,
    ) -> Option<Option<ExprId>> {
        let (element, _) = self.vector_parts(vector)?;
        let mut unpromoted = scalar;
        if let ExprKind::Convert(Conversion::Arithmetic, inner) = self.tree[scalar].kind() {
            unpromoted = inner;
        }
        let (from, types) = (self.type_of(unpromoted), self.types());
        let is_safe = match (
            self.tree.value(scalar),
            types.integer_format(element),
            types.float_format(element),
        ) {
            _ if self.class(from).is_real() && self.is_extended_vector(vector) => true,
            _ if !self.class(from).is_real() || self.class(from) > self.class(element) => {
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
            (_, _, Some(format)) if let Some(own) = types.integer_format(from) => {
                own.bits() - u32::from(own.is_signed()) <= format.precision()
            }
            _ => self.size_of(from) <= self.size_of(element),
        };
        if !is_safe && !self.does(Behaviour::SplatsMayTruncate) {
            say!(self, TruncatedSplat, (at, scalar), from, vector);
            return None;
        }
        let scalar = self.convert(scalar, element, true);
        let (node, is_constant) = (self.tree[scalar], self.is_constant(scalar));
        let flags = node.flags() & CONTAGIOUS
            | if is_constant { ExprFlags::UNCOMPUTED } else { ExprFlags::empty() };
        Some(Some(self.node(
            ExprKind::Convert(Conversion::Splat, scalar),
            vector,
            node.span(),
            node.location(),
            flags,
        )))
    }

    /// `__builtin_convertvector`.
    pub(crate) fn convert_vector(&mut self, operand: ExprId, ty: Type, span: Span) -> ExprId {
        let value = self.usable_value(operand);
        let [from, to] =
            [self.type_of(value), ty].map(|ty| self.vector_parts(ty).map(|parts| parts.1));
        if from.is_none() || from != to {
            say!(self, BadConvertVector, span.first(), self.type_of(value), ty);
            return self.invalid(span);
        }
        self.node(
            ExprKind::ConvertVector(value),
            ty.unqualified(),
            span,
            span.first(),
            self.flags(value) & (CONTAGIOUS | ExprFlags::UNCOMPUTED),
        )
    }
}
