//! From a pointer or an aggregate to an object: `*`, `&`, `[]`, `.` and `->`.

use rucc_ast::{
    Conversion, DeclFlags, DeclId, DeclKind, Expr, ExprFlags, ExprId, ExprKind, Span, Type,
    UnaryOperator, Value,
};
use rucc_compiler::Behaviour;
use rucc_lex::{CStandard, Location, Symbol, Warning};

use super::operand::CONTAGIOUS;
use crate::check::checker::Checker;
use crate::check::tags::named_members;
use crate::check::types::Class;

impl Checker<'_> {
    /// The flags of what a pointer to `ty` leads to.
    fn designating(&self, ty: Type) -> ExprFlags {
        if self.class(ty) == Class::Function { ExprFlags::empty() } else { ExprFlags::LVALUE }
    }

    pub(super) fn dereference(&mut self, operand: ExprId, at: Location) -> ExprId {
        let pointer = self.usable_value(operand);
        let (node, span) = (self.tree[pointer], Span::new(at, self.tree[operand].span().last()));
        let Some(ty) = self.types().pointee(node.ty()) else {
            say!(self, NotPointer, (at, pointer), "*", node.ty());
            return self.invalid(span);
        };
        if self.class(ty) == Class::Void && self.surroundings.unevaluated == 0 {
            say!(self, VoidDereference, (at, pointer));
        }
        let flags = node.flags() & (CONTAGIOUS | ExprFlags::KNOWN_CONTENT) | self.designating(ty);
        self.tree.add_expr(
            Expr::new(ExprKind::Unary(UnaryOperator::Dereference, pointer), ty, span, at, flags)
                .with_value_of(&node),
        )
    }

    pub(super) fn address_of(&mut self, operand: ExprId, at: Location) -> ExprId {
        let (node, span) = (self.tree[operand], Span::new(at, self.tree[operand].span().last()));
        let is_dereference = matches!(node.kind(), ExprKind::Unary(UnaryOperator::Dereference, _));
        match self.class(node.ty()) {
            Class::Invalid => return self.invalid(span),
            Class::Function => self.check_addressable(operand),
            Class::Void
                if node.is_lvalue()
                    && node.ty().qualifiers().is_empty()
                    && !(is_dereference && self.is_since(CStandard::C99)) =>
            {
                say!(self, AddressOfVoid, (at, operand));
            }
            _ if !node.is_lvalue() => {
                say!(self, NotLvalue, (at, operand), "'&'");
                return self.invalid(span);
            }
            _ if self.bit_field_width(operand).is_some() => {
                say!(self, AddressOfBitField, (at, operand));
                return self.invalid(span);
            }
            class
                if !matches!(class, Class::Array | Class::Record | Class::Pointer)
                    && self.is_stored_reversed(operand) =>
            {
                say!(self, AddressOfReversed, (at, operand));
                return self.invalid(span);
            }
            _ if node.flags().contains(ExprFlags::IN_REGISTER) => {
                say!(self, AddressOfRegister, (at, operand));
                return self.invalid(span);
            }
            _ => {}
        }
        let ty = self.tree.types_mut().pointer_to(node.ty());
        let made = Expr::new(
            ExprKind::Unary(UnaryOperator::AddressOf, operand),
            ty,
            span,
            at,
            node.flags() & (CONTAGIOUS | ExprFlags::KNOWN_CONTENT),
        );
        self.tree.add_expr(made.with_value_of(&node))
    }

    /// Whether `lvalue` is a member, or an element of one, of a record that has not the target's byte order.
    fn is_stored_reversed(&self, mut lvalue: ExprId) -> bool {
        loop {
            lvalue = match self.tree[lvalue].kind() {
                ExprKind::Member { base, .. } => {
                    let (types, ty) = (self.types(), self.type_of(base));
                    let record = types.record(types.pointee(ty).unwrap_or(ty));
                    return record
                        .is_some_and(|id| types[id].byte_order() != self.target().byte_order);
                }
                ExprKind::Subscript(inner, _)
                | ExprKind::Convert(Conversion::ArrayToPointer, inner) => inner,
                _ => return false,
            }
        }
    }

    /// The member that `expression` is, if it is one.
    pub(in crate::check) fn member_named(&self, mut expression: ExprId) -> Option<DeclId> {
        loop {
            match self.tree[expression].kind() {
                ExprKind::Member { field, .. } => return Some(field),
                ExprKind::Selection { chosen, .. } => expression = chosen,
                _ => return None,
            }
        }
    }

    pub(crate) fn bit_field_width(&self, expression: ExprId) -> Option<u16> {
        let DeclKind::Field { width, .. } = self.tree[self.member_named(expression)?].kind() else {
            return None;
        };
        width
    }

    /// The type that the value of `field` has.
    pub(in crate::check) fn field_type(&mut self, field: DeclId) -> Type {
        let ty = self.tree[field].ty();
        match (self.tree[field].kind(), self.types().integer_format(ty)) {
            (DeclKind::Field { width: Some(width), .. }, Some(format))
                if u32::from(width) != format.bits()
                    && !self.does(Behaviour::DeclaredBitFields) =>
            {
                if matches!(
                    self.types().kind(ty),
                    rucc_ast::TypeKind::Integer(rucc_lex::literal::IntegerType::BitInt { .. })
                ) {
                    return ty;
                }
                self.tree
                    .types_mut()
                    .bit_field(width, format.is_signed())
                    .qualified(ty.qualifiers())
            }
            _ => ty,
        }
    }

    pub(crate) fn subscript(
        &mut self,
        left: ExprId,
        right: ExprId,
        at: Location,
        end: Location,
    ) -> ExprId {
        let span = Span::new(self.tree[left].span().first(), end);
        let is_swapped =
            self.class_of(left) == Class::Integer && self.class_of(right) != Class::Vector;
        let (base, index) = if is_swapped { (right, left) } else { (left, right) };
        let (class, written) = (self.class_of(base), self.flags(base));
        if class == Class::Array && written.contains(ExprFlags::IN_REGISTER) {
            say!(self, RegisterArray, (at, base));
            *self.tree[base].flags_mut() -= ExprFlags::IN_REGISTER;
        } else if class == Class::Array && !written.contains(ExprFlags::LVALUE) {
            say!(self, TemporaryArray, (at, base));
        }
        let base = if class == Class::Vector { base } else { self.usable_value(base) };
        let index = self.usable_value(index);
        let (base_type, index_type) = (self.type_of(base), self.type_of(index));
        let Some(ty) = self.types().pointee(base_type).or(self.types().element(base_type)) else {
            let shown = if is_swapped { index_type } else { base_type };
            if base_type != Type::INVALID {
                say!(self, NotSubscriptable, (at, left), shown);
            }
            return self.invalid(span);
        };
        if self.class(index_type) != Class::Integer {
            say!(self, NotInteger, (at, index), "a subscript", index_type);
            return self.invalid(span);
        } else if self.class(ty) == Class::Function {
            say!(self, FunctionSubscript, (at, base));
            return self.invalid(span);
        } else if !self.check_pointer_arithmetic(ty, at) {
            return self.invalid(span);
        }
        if self.class(ty) == Class::Void && self.surroundings.unevaluated == 0 {
            say!(self, VoidDereference, (at, base));
        }
        if self.reporter.policy().enables(Warning::CharSubscripts)
            && self.bare(index_type) == Type::CHAR
            && !is_swapped
            && !self.is_constant(index)
        {
            say!(self, CharSubscript, (at, index));
        }
        let index = self.promote(index);
        let mut flags = self.inherited(base, index) & CONTAGIOUS;
        flags |= match class {
            Class::Vector => written & ExprFlags::LVALUE,
            Class::Array => ExprFlags::LVALUE | written & ExprFlags::KNOWN_CONTENT,
            _ => ExprFlags::LVALUE,
        };
        let kind = if is_swapped {
            ExprKind::Subscript(index, base)
        } else {
            ExprKind::Subscript(base, index)
        };
        let element = self.node(kind, ty, span, at, flags);
        if let Some(address) = self.advanced(base, index, ty, 1) {
            self.tree.hold(element, address);
        }
        element
    }

    /// The address that is `sign` times `count` objects of the type `each` after what `base` holds.
    #[inline]
    pub(super) fn advanced(
        &self,
        base: ExprId,
        count: ExprId,
        each: Type,
        sign: i64,
    ) -> Option<Value> {
        if !self.tree[base].holds_value()
            || !self.tree[count].holds_value()
            || self.types().has_variable_size(each)
        {
            return None;
        }
        let Value::Integer(count) = self.tree.held_value(count)? else { return None };
        let count = count.convert(rucc_base::IntegerFormat::signed(64)).value.to_i128()? as i64;
        let size = self.types().loose_layout(each)?.size() as i64;
        self.folder()
            .offset(&self.tree.held_value(base)?, count.wrapping_mul(size).wrapping_mul(sign))
    }

    /// Whether a pointer to `pointee` can be moved.
    #[inline]
    pub(super) fn check_pointer_arithmetic(&mut self, pointee: Type, at: Location) -> bool {
        match self.class(pointee) {
            Class::Void | Class::Function => {
                say!(self, SizelessArithmetic, at, pointee);
                true
            }
            _ => self.require_complete(pointee, "what this pointer points to", at),
        }
    }

    pub(crate) fn member(
        &mut self,
        operand: ExprId,
        name: (Symbol, Location),
        is_arrow: bool,
        at: Location,
    ) -> ExprId {
        let span = Span::new(self.tree[operand].span().first(), name.1);
        let mut base = if is_arrow { self.usable_value(operand) } else { operand };
        let written = self.type_of(base);
        let whole = if is_arrow { self.types().pointee(written) } else { Some(written) };
        let Some((mut whole, mut record)) =
            whole.and_then(|whole| Some((whole, self.types().record(whole)?)))
        else {
            if whole.is_some_and(|it| self.is_extended_vector(it)) {
                let vector = if is_arrow { self.dereference(base, at) } else { base };
                return self.swizzle(vector, name.0, (span, at)).unwrap_or_else(|| {
                    say!(self, NoMember, at, self.type_of(vector), name.0);
                    self.invalid(span)
                });
            }
            match (whole, self.types().pointee(written).and_then(|it| self.types().record(it))) {
                (None, _) => say!(self, NotPointer, (at, base), "->", written),
                (_, Some(_)) => say!(self, DotOnPointer, (at, base), written),
                (Some(whole), None) => say!(self, NotRecord, (at, base), whole, name.0),
            };
            return self.invalid(span);
        };
        let mut is_arrow = is_arrow;
        loop {
            let Some(index) = self.tags.find(&self.tree, record, name.0) else {
                self.missing_member(whole, name.0, at);
                return self.invalid(span);
            };
            let field = self.tree[self.types()[record].fields()][index];
            base = self.select(base, (whole, field), is_arrow, (span, at));
            (whole, is_arrow) = (self.type_of(base), false);
            match self.types().record(whole) {
                Some(inner) if self.tree[field].name().is_none() => record = inner,
                _ => return base,
            }
        }
    }

    #[cold]
    pub(in crate::check) fn missing_member(&mut self, whole: Type, name: Symbol, at: Location) {
        if self.require_complete(whole, "the object", at) {
            say!(self, NoMember, at, whole.unqualified(), name);
            self.suggest(name, |checker| {
                let fields =
                    checker.types().record(whole).map(|record| checker.types()[record].fields());
                checker.tree[fields.unwrap_or_default()]
                    .iter()
                    .flat_map(|&field| named_members(&checker.tree, field))
                    .collect()
            });
        }
    }

    fn select(
        &mut self,
        base: ExprId,
        (whole, field): (Type, DeclId),
        is_arrow: bool,
        (span, at): (Span, Location),
    ) -> ExprId {
        let node = self.tree[base];
        if self.tree[field].flags().contains(DeclFlags::DISCOURAGED) {
            self.discourage(field, at);
        }
        if whole.has(rucc_ast::Qualifiers::ATOMIC) && self.surroundings.unevaluated == 0 {
            say!(self, AtomicMember, (at, base));
        }
        let of_whole = ExprFlags::LVALUE | ExprFlags::KNOWN_CONTENT | ExprFlags::IN_REGISTER;
        let flags = node.flags() & CONTAGIOUS
            | if is_arrow { ExprFlags::LVALUE } else { node.flags() & of_whole };
        let mut ty = self.field_type(field);
        if flags.contains(ExprFlags::LVALUE) {
            ty = ty.qualified(whole.qualifiers());
        }
        let member = self.node(ExprKind::Member { base, field, is_arrow }, ty, span, at, flags);
        if node.holds_value()
            && !self.types().has_variable_size(whole)
            && let DeclKind::Field { offset, .. } = self.tree[field].kind()
            && let Some(address) =
                self.tree.held_value(base).and_then(|it| self.folder().offset(&it, offset as i64))
        {
            self.tree.hold(member, address);
        }
        member
    }
}
