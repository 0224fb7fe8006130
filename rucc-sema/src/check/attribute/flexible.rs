//! gcc's attributes of a member that is an array: `counted_by` and `strict_flex_array`.

use rucc_ast::DeclId;
use rucc_compiler::Behaviour;

use super::room::Attributes;
use crate::check::types::{Class, named_members};

impl Attributes<'_, '_> {
    /// Checks those of `field`, which is one of `fields`.
    pub(in crate::check) fn check_array_attributes(&mut self, field: DeclId, fields: &[DeclId]) {
        let (list, ty) = (self.cx[field].attributes(), self.cx[field].ty());
        for index in 0..list.len() {
            let attribute = self.cx[list][index];
            let level = self.cx[attribute.arguments()].first().and_then(|&it| self.cx[it].bits());
            let is_count = |it: DeclId| {
                self.cx[it].name() == self.values().counter(&attribute)
                    && self.cx.class(self.cx[it].ty()) == Class::Integer
            };
            let members = || fields.iter().flat_map(|&it| named_members(self.cx.tree(), it));
            let count =
                self.values().counter(&attribute).and_then(|_| members().find(|&it| is_count(it)));
            count.into_iter().for_each(|it| {
                self.cx.note_use(it, self.cx[self.cx[attribute.arguments()][0]].location())
            });
            let need = match self.cx.unit().spelling(attribute.name()) {
                b"counted_by" if !self.cx.rules().is_unsized_array(ty) => "a flexible array",
                b"counted_by" if count.is_none() => "the name of an integer in the same struct",
                b"strict_flex_array" if self.cx.class(ty) != Class::Array => "an array",
                b"strict_flex_array" if level.is_none_or(|it| it > 3) => "a level from 0 to 3",
                _ => continue,
            };
            if self.cx.does(Behaviour::ChecksPlacesOfAttributes)
                && self.attribute_names().attribute_named(attribute.name()).1.is_some()
            {
                say!(self.cx, AttributeNeeds, attribute.location(), attribute.name(), need);
            }
        }
    }
}
