//! Places the members of a struct or union.

use rucc_ast::{DeclFlags, DeclId, DeclKind, FieldDemand, RecordId, RecordRules, Type};
use rucc_lex::Location;

use super::room::DerivedTypes;
use crate::check::types::Class;

impl DerivedTypes<'_, '_> {
    pub(in crate::check) fn place_fields(
        &mut self,
        id: RecordId,
        fields: &[DeclId],
        demands: &[FieldDemand],
        rules: RecordRules,
        at: Location,
    ) {
        let list = self.cx.tree_mut().add_decls(fields.iter().copied());
        let Ok(places) = self.cx.types_mut().lay_out(id, list, demands, rules) else {
            say!(self.cx, TooLarge, at, "this type");
            return;
        };
        let (mut is_adrift, is_union) = (false, self.cx.types()[id].is_union());
        for ((&field, demand), (bits, align)) in fields.iter().zip(demands).zip(places) {
            self.cx[field].flags_mut().set(DeclFlags::VARIABLE_OFFSET, is_adrift);
            is_adrift |= !is_union && self.cx.types().has_variable_size(demand.ty);
            self.cx[field].set_kind(DeclKind::Field {
                offset: (bits / 8) as u64,
                bit: (bits % 8) as u8,
                width: demand.width,
            });
            if demand.width.is_none()
                && self
                    .cx
                    .types()
                    .loose_layout(demand.ty)
                    .is_some_and(|it| it.preferred_align() != align.into())
            {
                self.cx.records_mut().note_align(field, align);
            }
        }
    }

    /// Returns whether `ty` is a union that can be transparent.
    pub(in crate::check) fn may_be_transparent(&mut self, ty: Type, at: Location) -> bool {
        let Some(id) = self
            .cx
            .types()
            .record(ty)
            .filter(|&id| self.cx.types()[id].is_union() && self.cx.types()[id].is_complete())
        else {
            return false;
        };
        let first = self.cx[self.cx.types()[id].fields()].first().map(|&field| self.cx[field].ty());
        let can_be = first.is_some_and(|first| {
            self.cx.size_of(first) == self.cx.size_of(ty) && self.cx.class(first) != Class::Float
        });
        _ = !can_be && say!(self.cx, NotTransparent, at);
        can_be
    }
}
