//! Turns operands into values: C23 6.3.2.

use rucc_ast::{Conversion, ExprFlags, ExprId, ExprKind, Initializer, Type, UnaryOperator, Value};
use rucc_compiler::{Behaviour, has_builtin};

use super::room::Operands;
use crate::check::expression::node::{Finding, Holding};
use crate::check::expression::value::{Content, wrapped};
use crate::check::types::Class;
use crate::fold::Folded;

impl Operands<'_, '_> {
    /// Gives `load` the value that the `const` object `lvalue` was initialized with.
    fn read_known_content(&mut self, load: ExprId, lvalue: ExprId) {
        let (whole, part) = match self.cx[lvalue].kind() {
            ExprKind::Unary(part @ (UnaryOperator::Real | UnaryOperator::Imaginary), whole) => {
                (whole, Some(part))
            }
            _ => (lvalue, None),
        };
        let Some((content, is_constexpr)) = self.values().known_content(whole) else { return };
        let (ty, is_scalar) = (self.cx.type_of(load), self.cx.class_of(load).is_scalar());
        let has_overflowed = matches!(content, Content::Initial(Initializer::Expr(value)) if is_scalar && self.cx[value].flags().contains(ExprFlags::OVERFLOWED));
        let folded = match content {
            Content::Initial(Initializer::Expr(value)) => {
                self.values().fold([value], |[value]| match (value, part) {
                    (Value::Complex(parts), Some(part)) => {
                        Folded::Value(parts[usize::from(part == UnaryOperator::Imaginary)].clone())
                    }
                    (value, _) => Folded::Value(value),
                })
            }
            Content::Initial(Initializer::List(list)) if !is_scalar => {
                self.cx.folder().listed(list)
            }
            _ if !is_scalar => Folded::Uncomputed,
            Content::Bits(bits)
                if self.cx.types().integer_format(ty).is_some_and(|it| it.bits() <= 64) =>
            {
                let number =
                    self.cx.types().integer_format(ty).map(|format| wrapped(bits, format) as i64);
                number.and_then(|it| self.cx.folder().integer(ty, it.into())).into()
            }
            _ => self
                .cx
                .folder()
                .integer(Type::INT, 0)
                .map_or(Folded::Nothing, |zero| self.cx.folder().convert(zero, ty, true)),
        };
        // Where a bit-field has its declared type, its initializer has not been cut to its width.
        let folded = match (folded, self.values().bit_field_width(whole)) {
            (Folded::Value(Value::Integer(value)), Some(width)) => {
                let own = rucc_base::IntegerFormat::new(width.into(), value.format().is_signed());
                Folded::Value(Value::Integer(
                    value.convert(own).value.convert(value.format()).value,
                ))
            }
            (folded, _) => folded,
        };
        self.nodes().amend(load, Finding::ReadFromObject { is_constexpr, has_overflowed });
        self.nodes().settle(load, folded);
    }

    /// The operand as a value: an lvalue is read, and an array or a function becomes a pointer. C23 6.3.2.1.
    #[inline]
    pub(crate) fn value_of(&mut self, operand: ExprId) -> ExprId {
        let node = self.cx[operand];
        match self.cx.class(node.ty()) {
            Class::Array => self.decay(operand),
            Class::Function => {
                self.check_addressable(operand);
                self.decay(operand)
            }
            _ if !node.is_lvalue() => operand,
            class => {
                if !self.cx.types().is_complete(node.ty())
                    && class != Class::Void
                    && !self.cx.require_complete(node.ty(), "this value", operand)
                {
                    return self.nodes().spoiled(operand);
                }
                let kind = ExprKind::Convert(Conversion::Load, operand);
                let load =
                    self.nodes().node(kind, node.ty().unqualified(), node.span(), node.location());
                if node.flags().contains(ExprFlags::KNOWN_CONTENT)
                    && !self.cx[load].has_side_effects()
                {
                    self.read_known_content(load, operand);
                }
                load
            }
        }
    }

    /// The operand as a value that nothing takes.
    #[inline]
    pub(crate) fn unused_value(&mut self, operand: ExprId) -> ExprId {
        if self.cx.class_of(operand) == Class::Function {
            self.decay(operand)
        } else {
            self.value_of(operand)
        }
    }

    /// The operand as what is called.
    #[inline]
    pub(in crate::check) fn callee(&mut self, operand: ExprId) -> ExprId {
        if self.cx.class_of(operand) == Class::Function {
            self.decay(operand)
        } else {
            self.usable_value(operand)
        }
    }

    /// The pointer that an array or a function becomes. C23 6.3.2.1.
    fn decay(&mut self, operand: ExprId) -> ExprId {
        let node = self.cx[operand];
        let (conversion, pointee) = match self.cx.types().element(node.ty()) {
            Some(element) => (Conversion::ArrayToPointer, element),
            None => (Conversion::FunctionToPointer, node.ty()),
        };
        if node.flags().contains(ExprFlags::IN_REGISTER) {
            say!(self.cx, AddressOfRegister, operand);
            return self.nodes().spoiled(operand);
        }
        let ty = self.cx.types_mut().pointer_to(pointee);
        let kind = ExprKind::Convert(conversion, operand);
        self.nodes().node_holding(kind, ty, node.span(), node.location(), Holding::ValueOf(operand))
    }

    /// The operand as a value that is not `void`. C23 6.3.2.2.
    #[inline]
    pub(in crate::check) fn usable_value(&mut self, operand: ExprId) -> ExprId {
        let value = self.value_of(operand);
        if self.cx.class_of(value) == Class::Void {
            say!(self.cx, VoidValue, value);
            return self.nodes().spoiled(value);
        }
        value
    }

    /// The operand as what `if` or `!` tests. C23 6.8.5.2, 6.8.6.1.
    #[inline]
    pub(crate) fn condition(&mut self, operand: ExprId) -> ExprId {
        let value = self.usable_value(operand);
        if self.cx.class_of(value).is_scalar() {
            return value;
        }
        say!(self.cx, NotScalar, value, self.cx.type_of(value));
        self.nodes().spoiled(value)
    }

    /// The operand as what a logical operator or `?:` tests, which may be an extended vector.
    #[inline]
    pub(crate) fn tested(&mut self, operand: ExprId) -> ExprId {
        match self.cx.rules().is_extended_vector(self.cx.type_of(operand)) {
            true => self.value_of(operand),
            false => self.condition(operand),
        }
    }

    /// An expression among an attribute's arguments. A string stays one.
    pub(crate) fn attribute_argument(&mut self, argument: ExprId) -> ExprId {
        if matches!(self.cx.class_of(argument), Class::Array | Class::Function) {
            argument
        } else {
            self.value_of(argument)
        }
    }

    /// Refuses the address of a built-in function that no library has.
    pub(in crate::check) fn check_addressable(&mut self, function: ExprId) {
        let rucc_ast::ExprKind::Name(decl) = self.cx[function].kind() else { return };
        let name = self.cx[decl]
            .name()
            .filter(|_| self.cx[decl].is_builtin() && self.cx[decl].is_implicit());
        let Some(stem) =
            name.and_then(|it| self.cx.unit().spelling(it).strip_prefix(b"__builtin_"))
        else {
            return;
        };
        let mut permissive = *self.cx.conduct().dialect();
        permissive.gnu = true;
        if !self.cx.does(Behaviour::BuiltinsHaveLibraryAddress)
            || has_builtin(stem, self.cx.target(), &permissive, &Default::default()) == 0
        {
            say!(self.cx, BuiltinNotCalled, function, decl);
        }
    }
}
