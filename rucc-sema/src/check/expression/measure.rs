//! The operators that ask about a type: `sizeof`, `_Alignof`, `typeof` and `offsetof`.

use rucc_ast::{
    BinaryOperator, Conversion, DeclFlags, Expr, ExprFlags, ExprId, ExprKind, Layout, Span, Type,
    UnaryOperator, Value,
};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::operand::INTEGER;
use crate::check::checker::Checker;
use crate::check::types::Class;

impl Checker<'_> {
    fn measured_layout(&mut self, ty: Type, operator: &str, at: Location) -> Option<Layout> {
        match self.class(ty) {
            Class::Function if operator == "_Alignof" => _ = say!(self, AlignOfFunction, at),
            Class::Function if operator != "sizeof" => {}
            Class::Array if operator != "sizeof" && self.does(Behaviour::AlignsUnsizedArrays) => {}
            Class::Void | Class::Function => _ = say!(self, SizelessOperand, at, operator, ty),
            _ if !self.require_complete(ty, &format!("the operand of '{operator}'"), at) => {
                return None;
            }
            _ => {}
        }
        self.types().loose_layout(ty)
    }

    fn sized(&mut self, kind: ExprKind, ty: Type, span: Span, at: Location) -> ExprId {
        let Some(layout) =
            self.types().layout(ty).or_else(|| self.measured_layout(ty, "sizeof", at))
        else {
            return self.invalid(span);
        };
        match self.types().has_variable_size(ty) {
            true => {
                let has_effects = match kind {
                    ExprKind::SizeOf(operand) => self.tree[operand].has_side_effects(),
                    _ => self.tree.has_side_effects(ty),
                };
                let flags = if has_effects { ExprFlags::SIDE_EFFECTS } else { ExprFlags::empty() };
                self.node(kind, self.size_type(), span, span.first(), flags)
            }
            false => self.integer_node(kind, self.size_type(), span, layout.size()),
        }
    }

    pub(crate) fn size_of_type(&mut self, ty: Type, span: Span, at: Location) -> ExprId {
        self.sized(ExprKind::SizeOfType(ty), ty, span, at)
    }

    pub(crate) fn size_of_expression(&mut self, operand: ExprId, at: Location) -> ExprId {
        let (own, span) =
            (self.tree[operand].span(), Span::new(at, self.tree[operand].span().last()));
        if self.bit_field_width(operand).is_some() {
            say!(self, MeasuredBitField, operand, "sizeof");
            return self.invalid(span);
        }
        if let ExprKind::Name(decl) = self.tree[operand].kind()
            && self.tree[decl].flags().contains(DeclFlags::WRITTEN_AS_ARRAY)
        {
            say!(self, SizeOfArrayParameter, (own.first(), operand), decl, self.tree[decl].ty());
        }
        self.sized(ExprKind::SizeOf(operand), self.type_of(operand), span, own.first())
    }

    /// `_Alignof` if it `is_standard`, and else `__alignof__`.
    pub(crate) fn align_of_type(&mut self, ty: Type, is_standard: bool, span: Span) -> ExprId {
        let operator = if is_standard { "_Alignof" } else { "__alignof__" };
        let Some(layout) = self.measured_layout(ty, operator, span.first()) else {
            return self.invalid(span);
        };
        let align = if is_standard { layout.align() } else { layout.preferred_align() };
        self.integer_node(ExprKind::AlignOfType(ty), self.size_type(), span, align)
    }

    pub(crate) fn align_of_expression(&mut self, operand: ExprId, at: Location) -> ExprId {
        let (span, mut ty) =
            (Span::new(at, self.tree[operand].span().last()), self.type_of(operand));
        let natural = |checker: &Self, ty| {
            checker.types().loose_layout(ty).map(|layout| layout.preferred_align())
        };
        let own = match self.tree[self.designated(operand)].kind() {
            _ if self.bit_field_width(operand).is_some() => {
                say!(self, MeasuredBitField, operand, "__alignof__");
                return self.invalid(span);
            }
            ExprKind::Name(decl) if self.class(ty) == Class::Function => {
                self.tree[decl].requested_align().max(natural(self, ty))
            }
            ExprKind::Name(decl) => self.tree[if self.does(Behaviour::AlignmentOutlivesBlock) {
                self.latest_declaration(decl)
            } else {
                decl
            }]
            .requested_align()
            .or(natural(self, ty))
            .or(self.tree[operand].is_lvalue().then_some(1)),
            ExprKind::Member { field, .. } => {
                self.tags.align_of(field).map(u64::from).or(natural(self, self.tree[field].ty()))
            }
            // gcc looks through casts for a pointer that promises more.
            ExprKind::Unary(UnaryOperator::Dereference, mut pointer) => {
                while let ExprKind::Cast(Conversion::PointerToPointer | Conversion::Identity, inner) =
                    self.tree[pointer].kind()
                    && !matches!(self.tree.held_value(inner), Some(Value::Integer(_)))
                    && self.does(Behaviour::AlignmentSeesThroughPointers)
                {
                    pointer = inner;
                }
                let inner = self.types().pointee(self.type_of(pointer));
                ty = inner.filter(|&inner| natural(self, inner) > natural(self, ty)).unwrap_or(ty);
                None
            }
            _ => None,
        };
        match own
            .or_else(|| self.measured_layout(ty, "__alignof__", at).map(Layout::preferred_align))
        {
            Some(align) => {
                self.integer_node(ExprKind::AlignOf(operand), self.size_type(), span, align)
            }
            None => self.invalid(span),
        }
    }

    /// What `operand` stands for, once gcc has folded `*&x` to `x`.
    fn designated(&self, mut operand: ExprId) -> ExprId {
        let is_zero =
            |it: ExprId| self.tree[it].is_integer_constant() && self.tree[it].bits() == Some(0);
        let sees_through = self.does(Behaviour::AlignmentSeesThroughPointers);
        loop {
            let mut pointer = match self.tree[operand].kind() {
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
                pointer = match self.tree[pointer].kind() {
                    ExprKind::Unary(UnaryOperator::AddressOf, object)
                        if self.types().canonical(self.type_of(object))
                            == self.types().canonical(self.type_of(operand)) =>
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
        if !self.does(Behaviour::FullBitFieldsHaveOwnType) {
            return;
        }
        let unsure = |node| {
            let rucc_ast::Node::Expr(expression) = node else { return None };
            let (field, width) =
                self.member_named(expression).zip(self.bit_field_width(expression))?;
            let is_full =
                self.types().integer_format(self.tree[field].ty())?.bits() == u32::from(width);
            (is_full && self.tree[field].flags().contains(DeclFlags::SIGNED)).then_some(field)
        };
        let found = self.tree.descendants(operand).find_map(unsure);
        if let Some(field) = found {
            say!(self, UnsureBitField, operand, field);
        }
    }

    /// `typeof(operand)`.
    pub(crate) fn type_taken_from(&mut self, operand: ExprId) -> Type {
        self.check_type_is_sure(operand);
        let ty = self.type_of(operand);
        if self.bit_field_width(operand).is_some() {
            say!(self, MeasuredBitField, operand, "typeof");
            return Type::INVALID;
        }
        if self.types().is_variably_modified(ty) {
            self.tree.types_mut().taken_from(ty, operand)
        } else {
            ty
        }
    }

    /// An object of the type `ty` at address zero, in which `offsetof` finds its member.
    pub(crate) fn origin(&mut self, ty: Type, at: Location) -> ExprId {
        let pointer = self.tree.types_mut().pointer_to(ty);
        let null = self.tree.add_expr(
            Expr::new(ExprKind::Implied, pointer, at.into(), at, ExprFlags::empty()).with_bits(0),
        );
        let object = Expr::new(
            ExprKind::Unary(UnaryOperator::Dereference, null),
            ty,
            at.into(),
            at,
            ExprFlags::LVALUE,
        );
        self.tree.add_expr(object.with_bits(0))
    }

    pub(crate) fn offset_of(&mut self, member: ExprId, span: Span) -> ExprId {
        if self.bit_field_width(member).is_some() {
            say!(self, AddressOfBitField, member);
        }
        let mut part = member;
        loop {
            part = match self.tree[part].kind() {
                ExprKind::Member { base, .. }
                | ExprKind::Subscript(base, _)
                | ExprKind::Convert(Conversion::ArrayToPointer, base) => base,
                ExprKind::Unary(UnaryOperator::Dereference, _) => break,
                ExprKind::Invalid => return self.invalid(span),
                _ => {
                    say!(self, OffsetThroughPointer, member);
                    return self.invalid(span);
                }
            }
        }
        let flags = self.flags(member) & ExprFlags::SIDE_EFFECTS;
        let offset = self.tree.held_value(member).filter(|it| matches!(it, Value::Integer(_)));
        let flags = if offset.is_some() { flags | INTEGER } else { flags };
        let node =
            self.node(ExprKind::OffsetOf(member), self.size_type(), span, span.first(), flags);
        self.settle(node, offset.into())
    }

    /// `__builtin_types_compatible_p`.
    pub(crate) fn types_compatible(&mut self, a: Type, b: Type, span: Span) -> ExprId {
        if self.is_lost(a) || self.is_lost(b) {
            return self.invalid(span);
        }
        let are_compatible = self.are_compatible(a.unqualified(), b.unqualified());
        self.integer_node(ExprKind::TypesCompatible(a, b), Type::INT, span, are_compatible.into())
    }
}
