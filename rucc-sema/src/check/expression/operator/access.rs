//! From a pointer or an aggregate to an object: `*`, `&`, `[]`, `.` and `->`.

use rucc_ast::{
    Conversion, DeclFlags, DeclId, DeclKind, ExprFlags, ExprId, ExprKind, Span, Type, UnaryOperator,
};
use rucc_compiler::Behaviour;
use rucc_lex::{CStandard, Location, Symbol, Warning};

use super::room::Operators;
use crate::check::context::Inside;
use crate::check::expression::node::{Finding, Holding};
use crate::check::types::Class;

impl Operators<'_, '_> {
    /// `*operand`. C23 6.5.4.
    pub(super) fn dereference(&mut self, operand: ExprId, at: Location) -> ExprId {
        let pointer = self.operands().usable_value(operand);
        let (node, span) = (self.cx[pointer], Span::new(at, self.cx[operand].span().last()));
        let Some(ty) = self.cx.types().pointee(node.ty()) else {
            say!(self.cx, NotPointer, (at, pointer), "*", node.ty());
            return self.nodes().invalid(span);
        };
        if self.cx.class(ty) == Class::Void && !self.cx.is_inside(Inside::UNEVALUATED) {
            say!(self.cx, VoidDereference, (at, pointer));
        }
        let kind = ExprKind::Unary(UnaryOperator::Dereference, pointer);
        self.nodes().node_holding(kind, ty, span, at, Holding::ValueOf(pointer))
    }

    /// `&operand`. C23 6.5.4.
    pub(super) fn address_of(&mut self, operand: ExprId, at: Location) -> ExprId {
        let (node, span) = (self.cx[operand], Span::new(at, self.cx[operand].span().last()));
        let is_dereference = matches!(node.kind(), ExprKind::Unary(UnaryOperator::Dereference, _));
        match self.cx.class(node.ty()) {
            Class::Invalid => return self.nodes().invalid(span),
            Class::Function => self.operands().check_addressable(operand),
            Class::Void
                if node.is_lvalue()
                    && node.ty().qualifiers().is_empty()
                    && !(is_dereference && self.cx.is_since(CStandard::C99)) =>
            {
                say!(self.cx, AddressOfVoid, (at, operand));
            }
            _ if !node.is_lvalue() => {
                say!(self.cx, NotLvalue, (at, operand), "'&'");
                return self.nodes().invalid(span);
            }
            _ if self.values().bit_field_width(operand).is_some() => {
                say!(self.cx, AddressOfBitField, (at, operand));
                return self.nodes().invalid(span);
            }
            class
                if !matches!(class, Class::Array | Class::Record | Class::Pointer)
                    && self.is_stored_reversed(operand) =>
            {
                say!(self.cx, AddressOfReversed, (at, operand));
                return self.nodes().invalid(span);
            }
            _ if node.flags().contains(ExprFlags::IN_REGISTER) => {
                say!(self.cx, AddressOfRegister, (at, operand));
                return self.nodes().invalid(span);
            }
            _ => {}
        }
        let ty = self.cx.types_mut().pointer_to(node.ty());
        let kind = ExprKind::Unary(UnaryOperator::AddressOf, operand);
        self.nodes().node_holding(kind, ty, span, at, Holding::ValueOf(operand))
    }

    /// Whether `lvalue` is a member, or an element of one, of a record that has not the target's byte order.
    fn is_stored_reversed(&self, mut lvalue: ExprId) -> bool {
        loop {
            lvalue = match self.cx[lvalue].kind() {
                ExprKind::Member { base, .. } => {
                    let (types, ty) = (self.cx.types(), self.cx.type_of(base));
                    let record = types.record(types.pointee(ty).unwrap_or(ty));
                    return record
                        .is_some_and(|id| types[id].byte_order() != self.cx.target().byte_order);
                }
                ExprKind::Subscript(inner, _)
                | ExprKind::Convert(Conversion::ArrayToPointer, inner) => inner,
                _ => return false,
            }
        }
    }

    /// `left[right]`. C23 6.5.3.2.
    pub(crate) fn subscript(
        &mut self,
        left: ExprId,
        right: ExprId,
        at: Location,
        end: Location,
    ) -> ExprId {
        let span = Span::new(self.cx[left].span().first(), end);
        let is_swapped =
            self.cx.class_of(left) == Class::Integer && self.cx.class_of(right) != Class::Vector;
        let (base, index) = if is_swapped { (right, left) } else { (left, right) };
        let (class, written) = (self.cx.class_of(base), self.cx[base].flags());
        if class == Class::Array && written.contains(ExprFlags::IN_REGISTER) {
            say!(self.cx, RegisterArray, (at, base));
            self.nodes().amend(base, Finding::SubscriptedRegister);
        } else if class == Class::Array && !written.contains(ExprFlags::LVALUE) {
            say!(self.cx, TemporaryArray, (at, base));
        }
        let base = if class == Class::Vector { base } else { self.operands().usable_value(base) };
        let index = self.operands().usable_value(index);
        let (base_type, index_type) = (self.cx.type_of(base), self.cx.type_of(index));
        let Some(ty) = self.cx.types().pointee(base_type).or(self.cx.types().element(base_type))
        else {
            let shown = if is_swapped { index_type } else { base_type };
            if base_type != Type::INVALID {
                say!(self.cx, NotSubscriptable, (at, left), shown);
            }
            return self.nodes().invalid(span);
        };
        if self.cx.class(index_type) != Class::Integer {
            say!(self.cx, NotInteger, (at, index), "a subscript", index_type);
            return self.nodes().invalid(span);
        } else if self.cx.class(ty) == Class::Function {
            say!(self.cx, FunctionSubscript, (at, base));
            return self.nodes().invalid(span);
        } else if !self.check_pointer_arithmetic(ty, at) {
            return self.nodes().invalid(span);
        }
        if self.cx.class(ty) == Class::Void && !self.cx.is_inside(Inside::UNEVALUATED) {
            say!(self.cx, VoidDereference, (at, base));
        }
        if self.cx.policy().enables(Warning::CharSubscripts)
            && self.cx.bare(index_type) == Type::CHAR
            && !is_swapped
            && !self.values().is_constant(index)
        {
            // gcc knows no place for a variable that stands alone.
            let has_place = self.cx.does(Behaviour::BlamesSubscriptItself)
                && self.values().variable_read(index).is_none();
            say!(
                self.cx,
                CharSubscript,
                (if has_place { self.cx[index].location() } else { at }, index)
            );
        }
        let index = self.operands().promote(index);
        let kind = if is_swapped {
            ExprKind::Subscript(index, base)
        } else {
            ExprKind::Subscript(base, index)
        };
        let element = self.nodes().node(kind, ty, span, at);
        if let Some(address) = self.values().advanced(base, index, ty, 1) {
            self.cx.tree_mut().hold(element, address);
        }
        element
    }

    /// Whether a pointer to `pointee` can be moved. C23 6.5.7.
    #[inline]
    pub(super) fn check_pointer_arithmetic(&mut self, pointee: Type, at: Location) -> bool {
        match self.cx.class(pointee) {
            Class::Void | Class::Function => {
                say!(self.cx, SizelessArithmetic, at, pointee);
                true
            }
            _ => self.cx.require_complete(pointee, "what this pointer points to", at),
        }
    }

    /// `operand.name` or `operand->name`. C23 6.5.3.4.
    pub(crate) fn member(
        &mut self,
        operand: ExprId,
        name: (Symbol, Location),
        is_arrow: bool,
        at: Location,
    ) -> ExprId {
        let span = Span::new(self.cx[operand].span().first(), name.1);
        let mut base = if is_arrow { self.operands().usable_value(operand) } else { operand };
        let written = self.cx.type_of(base);
        let whole = if is_arrow { self.cx.types().pointee(written) } else { Some(written) };
        let Some((mut whole, mut record)) =
            whole.and_then(|whole| Some((whole, self.cx.types().record(whole)?)))
        else {
            if whole.is_some_and(|it| self.cx.rules().is_extended_vector(it)) {
                let vector = if is_arrow { self.dereference(base, at) } else { base };
                return self.swizzle(vector, name.0, (span, at)).unwrap_or_else(|| {
                    say!(self.cx, NoMember, at, self.cx.type_of(vector), name.0);
                    self.nodes().invalid(span)
                });
            }
            match (
                whole,
                self.cx.types().pointee(written).and_then(|it| self.cx.types().record(it)),
            ) {
                (None, _) => {
                    say!(self.cx, NotPointer, (at, base), "->", written);
                    let record = self.cx.types().record(written);
                    if record.and_then(|it| self.cx.find_member(it, name.0)).is_some() {
                        self.cx.mend(at, "->", ".");
                    }
                }
                (_, Some(record)) => {
                    say!(self.cx, DotOnPointer, (at, base), written);
                    if self.cx.find_member(record, name.0).is_some() {
                        self.cx.mend(at, ".", "->");
                    }
                }
                (Some(whole), None) => _ = say!(self.cx, NotRecord, (at, base), whole, name.0),
            }
            return self.nodes().invalid(span);
        };
        let mut is_arrow = is_arrow;
        loop {
            let Some(index) = self.cx.find_member(record, name.0) else {
                self.cx.missing_member(whole, name, at);
                return self.nodes().invalid(span);
            };
            let field = self.cx[self.cx.types()[record].fields()][index];
            base = self.select(base, (whole, field), is_arrow, (span, at));
            (whole, is_arrow) = (self.cx.type_of(base), false);
            match self.cx.types().record(whole) {
                Some(inner) if self.cx[field].name().is_none() => record = inner,
                _ => {
                    self.cx.note_use(field, name.1);
                    return base;
                }
            }
        }
    }

    /// One step of a member access. The member takes the qualifiers of the whole. C23 6.5.3.4.
    fn select(
        &mut self,
        base: ExprId,
        (whole, field): (Type, DeclId),
        is_arrow: bool,
        (span, at): (Span, Location),
    ) -> ExprId {
        let node = self.cx[base];
        if self.cx[field].flags().contains(DeclFlags::DISCOURAGED) {
            self.references().discourage(field, at);
        }
        if whole.has(rucc_ast::Qualifiers::ATOMIC) && !self.cx.is_inside(Inside::UNEVALUATED) {
            say!(self.cx, AtomicMember, (at, base));
        }
        let mut ty = self.cx.maker().field_type(field);
        if is_arrow || node.is_lvalue() {
            ty = ty.qualified(whole.qualifiers());
        }
        let member = self.nodes().node(ExprKind::Member { base, field, is_arrow }, ty, span, at);
        if node.holds_value()
            && !self.cx.types().has_variable_size(whole)
            && let DeclKind::Field { offset, .. } = self.cx[field].kind()
            && let Some(address) = self
                .cx
                .tree()
                .held_value(base)
                .and_then(|it| self.cx.folder().offset(&it, offset as i64))
        {
            self.cx.tree_mut().hold(member, address);
        }
        member
    }
}
