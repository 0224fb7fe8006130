//! gcc's attributes of a member that is an array: `counted_by` and `strict_flex_array`.

use rucc_ast::{Attribute, Conversion, DeclId, ExprId, ExprKind, Span, Type, UnaryOperator};
use rucc_compiler::Behaviour;
use rucc_lex::Symbol;

use crate::check::checker::Checker;
use crate::check::tags::named_members;
use crate::check::types::Class;

impl Checker<'_> {
    /// Checks those of `field`, which is one of `fields`.
    pub(in crate::check) fn check_array_attributes(&mut self, field: DeclId, fields: &[DeclId]) {
        let (list, ty) = (self.tree[field].attributes(), self.tree[field].ty());
        for index in 0..list.len() {
            let attribute = self.tree[list][index];
            let level =
                self.tree[attribute.arguments()].first().and_then(|&it| self.tree[it].bits());
            let is_count = |it: DeclId| {
                self.tree[it].name() == self.counter(&attribute)
                    && self.class(self.tree[it].ty()) == Class::Integer
            };
            let need = match self.unit.spelling(attribute.name()) {
                b"counted_by" if !self.is_unsized_array(ty) => "a flexible array",
                b"counted_by"
                    if !fields
                        .iter()
                        .flat_map(|&it| named_members(&self.tree, it))
                        .any(is_count) =>
                {
                    "the name of an integer in the same struct"
                }
                b"strict_flex_array" if self.class(ty) != Class::Array => "an array",
                b"strict_flex_array" if level.is_none_or(|it| it > 3) => "a level from 0 to 3",
                _ => continue,
            };
            if self.does(Behaviour::ChecksPlacesOfAttributes)
                && self.attribute_named(attribute.name()).1.is_some()
            {
                say!(self, AttributeNeeds, attribute.location(), attribute.name(), need);
            }
        }
    }

    /// The member that `attribute` names, if it is `counted_by`.
    fn counter(&self, attribute: &Attribute) -> Option<Symbol> {
        match self.tree[*self.tree[attribute.arguments()].first()?].kind() {
            ExprKind::Word(name) if self.spelling(attribute.name()) == "counted_by" => Some(name),
            _ => None,
        }
    }

    /// `__builtin_counted_by_ref`: the address of what counts the elements of `argument`, or a null pointer.
    pub(in crate::check) fn address_of_count(
        &mut self,
        function: DeclId,
        argument: ExprId,
        span: Span,
    ) -> ExprId {
        let at = span.first();
        let ExprKind::Convert(Conversion::ArrayToPointer, array) = self.tree[argument].kind()
        else {
            say!(self, BuiltinNeeds, argument, function, "an array", self.type_of(argument));
            return self.invalid(span);
        };
        if let ExprKind::Member { base, field, is_arrow } = self.tree[array].kind()
            && let Some(name) =
                self.tree[self.tree[field].attributes()].iter().find_map(|it| self.counter(it))
        {
            let count = self.member(base, (name, span.last()), is_arrow, at);
            return self.unary(UnaryOperator::AddressOf, count, at);
        }
        let zero = self.integer_node(ExprKind::Implied, Type::INT, span, 0);
        let pointer = self.tree.types_mut().pointer_to(Type::VOID);
        self.cast(pointer, zero, at)
    }
}
