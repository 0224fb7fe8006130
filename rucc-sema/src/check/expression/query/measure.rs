//! The operators that ask about a type: `sizeof`, `_Alignof`, `typeof` and `offsetof`.

use rucc_ast::{
    ArrayLength, BinaryOperator, Conversion, DeclFlags, ExprId, ExprKind, Layout, Span, Type,
    TypeKind, UnaryOperator, Value,
};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::room::Queries;
use crate::check::expression::node::Holding;
use crate::check::types::Class;

impl Queries<'_, '_> {
    /// `_Countof` of an array, or `__builtin_vectorelements` or `vec_step` of a vector.
    pub(crate) fn count_of(&mut self, keyword: Symbol, ty: Type, span: Span) -> ExprId {
        let count = match (self.cx.spelling(keyword) == "_Countof", self.cx.types().kind(ty)) {
            (true, TypeKind::Array(_, ArrayLength::Fixed(count))) => count,
            (false, TypeKind::Vector(_, lanes)) => lanes.into(),
            (true, TypeKind::Array(_, ArrayLength::Variable(_))) => {
                say!(self.cx, UnsupportedBuiltin, span.first(), "'_Countof' of a variable array");
                return self.nodes().invalid(span);
            }
            _ => {
                say!(self.cx, BadOperand, span.first(), self.cx.spelling(keyword).to_owned(), ty);
                return self.nodes().invalid(span);
            }
        };
        let ty = self.cx.rules().size_type();
        self.nodes().integer_node(ExprKind::Implied, ty, span, count)
    }

    /// The layout of what `operator` is applied to. C23 6.5.4.
    fn measured_layout(&mut self, ty: Type, operator: &str, at: Location) -> Option<Layout> {
        match self.cx.class(ty) {
            Class::Function if operator == "_Alignof" => _ = say!(self.cx, AlignOfFunction, at),
            Class::Function if operator != "sizeof" => {}
            Class::Array
                if operator != "sizeof" && self.cx.does(Behaviour::AlignsUnsizedArrays) => {}
            Class::Void | Class::Function => _ = say!(self.cx, SizelessOperand, at, operator, ty),
            _ if !self.cx.require_complete(ty, &format!("the operand of '{operator}'"), at) => {
                return None;
            }
            _ => {}
        }
        self.cx.types().loose_layout(ty)
    }

    fn sized(&mut self, kind: ExprKind, ty: Type, span: Span, at: Location) -> ExprId {
        let Some(layout) =
            self.cx.types().layout(ty).or_else(|| self.measured_layout(ty, "sizeof", at))
        else {
            return self.nodes().invalid(span);
        };
        match self.cx.types().has_variable_size(ty) {
            true => {
                let ty = self.cx.rules().size_type();
                self.nodes().node(kind, ty, span, span.first())
            }
            false => {
                let ty = self.cx.rules().size_type();
                self.nodes().integer_node(kind, ty, span, layout.size())
            }
        }
    }

    pub(crate) fn size_of_type(&mut self, ty: Type, span: Span, at: Location) -> ExprId {
        self.sized(ExprKind::SizeOfType(ty), ty, span, at)
    }

    /// `sizeof operand`. C23 6.5.4.
    pub(crate) fn size_of_expression(&mut self, operand: ExprId, at: Location) -> ExprId {
        let (own, span) = (self.cx[operand].span(), Span::new(at, self.cx[operand].span().last()));
        if self.values().bit_field_width(operand).is_some() {
            say!(self.cx, MeasuredBitField, operand, "sizeof");
            return self.nodes().invalid(span);
        }
        if let ExprKind::Name(decl) = self.cx[operand].kind()
            && self.cx[decl].flags().contains(DeclFlags::WRITTEN_AS_ARRAY)
        {
            say!(self.cx, SizeOfArrayParameter, (own.first(), operand), decl, self.cx[decl].ty());
        }
        self.sized(ExprKind::SizeOf(operand), self.cx.type_of(operand), span, own.first())
    }

    /// `_Alignof` if it `is_standard`, and else `__alignof__`. C23 6.5.4.
    pub(crate) fn align_of_type(&mut self, ty: Type, is_standard: bool, span: Span) -> ExprId {
        let operator = if is_standard { "_Alignof" } else { "__alignof__" };
        let Some(layout) = self.measured_layout(ty, operator, span.first()) else {
            return self.nodes().invalid(span);
        };
        let align = if is_standard { layout.align() } else { layout.preferred_align() };
        let size_type = self.cx.rules().size_type();
        self.nodes().integer_node(ExprKind::AlignOfType(ty), size_type, span, align)
    }

    pub(crate) fn align_of_expression(&mut self, operand: ExprId, at: Location) -> ExprId {
        let (span, mut ty) =
            (Span::new(at, self.cx[operand].span().last()), self.cx.type_of(operand));
        let natural = |this: &Self, ty| {
            this.cx.types().loose_layout(ty).map(|layout| layout.preferred_align())
        };
        let own = match self.cx[self.designated(operand)].kind() {
            _ if self.values().bit_field_width(operand).is_some() => {
                say!(self.cx, MeasuredBitField, operand, "__alignof__");
                return self.nodes().invalid(span);
            }
            ExprKind::Name(decl) if self.cx.class(ty) == Class::Function => {
                self.cx[decl].requested_align().max(natural(self, ty))
            }
            ExprKind::Name(decl) => self.cx[if self.cx.does(Behaviour::AlignmentOutlivesBlock) {
                self.scopes.latest(self.cx.tree(), decl)
            } else {
                decl
            }]
            .requested_align()
            .or(natural(self, ty))
            .or(self.cx[operand].is_lvalue().then_some(1)),
            ExprKind::Member { field, .. } => self
                .cx
                .records()
                .align_of(field)
                .map(u64::from)
                .or(natural(self, self.cx[field].ty())),
            // gcc looks through casts for a pointer that promises more.
            ExprKind::Unary(UnaryOperator::Dereference, mut pointer) => {
                while let ExprKind::Cast(Conversion::PointerToPointer | Conversion::Identity, inner) =
                    self.cx[pointer].kind()
                    && !matches!(self.cx.tree().held_value(inner), Some(Value::Integer(_)))
                    && self.cx.does(Behaviour::AlignmentSeesThroughPointers)
                {
                    pointer = inner;
                }
                let inner = self.cx.types().pointee(self.cx.type_of(pointer));
                ty = inner.filter(|&inner| natural(self, inner) > natural(self, ty)).unwrap_or(ty);
                None
            }
            _ => None,
        };
        match own
            .or_else(|| self.measured_layout(ty, "__alignof__", at).map(Layout::preferred_align))
        {
            Some(align) => {
                let ty = self.cx.rules().size_type();
                self.nodes().integer_node(ExprKind::AlignOf(operand), ty, span, align)
            }
            None => self.nodes().invalid(span),
        }
    }

    /// What `operand` stands for, once gcc has folded `*&x` to `x`.
    fn designated(&self, mut operand: ExprId) -> ExprId {
        let is_zero =
            |it: ExprId| self.cx[it].is_integer_constant() && self.cx[it].bits() == Some(0);
        let sees_through = self.cx.does(Behaviour::AlignmentSeesThroughPointers);
        loop {
            let mut pointer = match self.cx[operand].kind() {
                ExprKind::Selection { chosen, .. } => {
                    operand = chosen;
                    continue;
                }
                ExprKind::Unary(UnaryOperator::Dereference, pointer) if sees_through => pointer,
                ExprKind::Subscript(pointer, zero) | ExprKind::Subscript(zero, pointer)
                    if sees_through && is_zero(zero) =>
                {
                    pointer
                }
                _ => return operand,
            };
            operand = loop {
                pointer = match self.cx[pointer].kind() {
                    ExprKind::Unary(UnaryOperator::AddressOf, object)
                        if self.cx.types().canonical(self.cx.type_of(object))
                            == self.cx.types().canonical(self.cx.type_of(operand)) =>
                    {
                        break object;
                    }
                    ExprKind::Cast(Conversion::Identity | Conversion::PointerToPointer, inner) => {
                        inner
                    }
                    ExprKind::Binary(
                        BinaryOperator::Add | BinaryOperator::Subtract,
                        inner,
                        zero,
                    )
                    | ExprKind::Binary(BinaryOperator::Add, zero, inner)
                        if is_zero(zero) =>
                    {
                        inner
                    }
                    _ => return operand,
                }
            };
        }
    }

    /// Before gcc 14, a full bit-field that a flag has made unsigned has a type that nothing else has.
    pub(super) fn check_type_is_sure(&mut self, operand: ExprId) {
        if !self.cx.does(Behaviour::FullBitFieldsHaveOwnType) {
            return;
        }
        let unsure = |node| {
            let rucc_ast::Node::Expr(expression) = node else { return None };
            let (field, width) = self
                .values()
                .member_named(expression)
                .zip(self.values().bit_field_width(expression))?;
            let is_full =
                self.cx.types().integer_format(self.cx[field].ty())?.bits() == u32::from(width);
            (is_full && self.cx[field].flags().contains(DeclFlags::SIGNED)).then_some(field)
        };
        let found = self.cx.tree().descendants(operand).find_map(unsure);
        if let Some(field) = found {
            say!(self.cx, UnsureBitField, operand, field);
        }
    }

    /// `typeof(operand)`. C23 6.7.3.6.
    pub(crate) fn type_taken_from(&mut self, operand: ExprId) -> Type {
        self.check_type_is_sure(operand);
        let ty = self.cx.type_of(operand);
        if self.values().bit_field_width(operand).is_some() {
            say!(self.cx, MeasuredBitField, operand, "typeof");
            return Type::INVALID;
        }
        if self.cx.types().is_variably_modified(ty) {
            self.cx.types_mut().taken_from(ty, operand)
        } else {
            ty
        }
    }

    /// An object of the type `ty` at address zero, in which `offsetof` finds its member.
    pub(crate) fn origin(&mut self, ty: Type, at: Location) -> ExprId {
        let pointer = self.cx.types_mut().pointer_to(ty);
        let null =
            self.nodes().node_holding(ExprKind::Implied, pointer, at.into(), at, Holding::Bits(0));
        let kind = ExprKind::Unary(UnaryOperator::Dereference, null);
        self.nodes().node_holding(kind, ty, at.into(), at, Holding::Bits(0))
    }

    pub(crate) fn offset_of(&mut self, member: ExprId, span: Span) -> ExprId {
        if self.values().bit_field_width(member).is_some() {
            say!(self.cx, AddressOfBitField, member);
        }
        let mut part = member;
        loop {
            part = match self.cx[part].kind() {
                ExprKind::Member { base, .. }
                | ExprKind::Subscript(base, _)
                | ExprKind::Convert(Conversion::ArrayToPointer, base) => base,
                ExprKind::Unary(UnaryOperator::Dereference, _) => break,
                ExprKind::Invalid => return self.nodes().invalid(span),
                _ => {
                    say!(self.cx, OffsetThroughPointer, member);
                    return self.nodes().invalid(span);
                }
            }
        }
        let offset = self.cx.tree().held_value(member).filter(|it| matches!(it, Value::Integer(_)));
        let ty = self.cx.rules().size_type();
        let node = self.nodes().node(ExprKind::OffsetOf(member), ty, span, span.first());
        self.nodes().settle(node, offset.into())
    }

    /// `__builtin_types_compatible_p`.
    pub(crate) fn types_compatible(&mut self, a: Type, b: Type, span: Span) -> ExprId {
        if self.cx.is_lost(a) || self.cx.is_lost(b) {
            return self.nodes().invalid(span);
        }
        let are_compatible = self.cx.rules().are_compatible(a.unqualified(), b.unqualified());
        self.nodes().integer_node(
            ExprKind::TypesCompatible(a, b),
            Type::INT,
            span,
            are_compatible.into(),
        )
    }
}
