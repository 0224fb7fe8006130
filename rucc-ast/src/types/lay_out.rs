//! Completes a record by the rules of the unit's compiler.

use super::placement::{Field, FieldDemand, Placement, RecordRules, clang, gcc, microsoft};
use super::shape::{LayoutFault, Shape};
use super::table::{LayoutRules, Types};
use crate::id::{DeclId, List, RecordId};

impl Types {
    /// Completes a record whose members are `declarations`. Returns the offset in bits and the
    /// alignment of each.
    #[doc(hidden)]
    pub fn lay_out(
        &mut self,
        id: RecordId,
        declarations: List<DeclId>,
        demands: &[FieldDemand],
        rules: RecordRules,
    ) -> Result<Vec<(u128, u32)>, LayoutFault> {
        let field = |&FieldDemand { is_named, ty, width, align, is_packed }| Field {
            is_named,
            ty,
            shape: self.shape(ty).unwrap_or(Shape::new(0, 1)),
            width,
            align,
            is_packed,
        };
        let (fields, is_union) =
            (&demands.iter().map(field).collect::<Vec<_>>(), self[id].is_union);
        let Placement { places, shape, required_align } = match self.machine.rules {
            LayoutRules::Gcc => gcc::place(self, fields, rules, is_union),
            LayoutRules::Clang => clang::place(self, fields, rules, is_union),
            LayoutRules::Microsoft => microsoft::place(self, fields, rules, is_union),
        }?;
        let is_variable = fields.iter().any(|field| self.has_variable_size(field.ty));
        let record = &mut self.records[id.index()];
        (record.shape, record.fields, record.is_variable) =
            (Some(shape), declarations, is_variable);
        (record.packing, record.bit_fields, record.required_align) =
            (rules.packing.map(|most| most as u8), rules.bit_fields, required_align);
        record.byte_order = rules.byte_order;
        Ok(places)
    }
}
