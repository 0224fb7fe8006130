//! Completes a record by the rules of the unit's compiler.

use super::placement::{self, FieldDemand, Placement, RecordRules};
use super::shape::LayoutFault;
use super::table::Types;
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
        let Placement { places, shape, required_align } =
            placement::place(self, demands, rules, self[id].is_union)?;
        let is_variable = demands.iter().any(|field| self.has_variable_size(field.ty));
        let record = &mut self.records[id.index()];
        (record.shape, record.fields, record.is_variable) =
            (Some(shape), declarations, is_variable);
        (record.packing, record.bit_fields, record.required_align) =
            (rules.packing.map(|most| most as u8), rules.bit_fields, required_align);
        (record.is_packed, record.byte_order) = (rules.is_packed, rules.byte_order);
        Ok(places)
    }
}
