//! What is said of a record's layout: `-Wpadded`, `-Wpacked` and `-Wpacked-not-aligned`.

use rucc_ast::{DeclId, DeclKind, RecordId, RecordRules};
use rucc_compiler::Conduct;
use rucc_lex::{Location, Warning};

use super::tag::Tags;

/// Where a member lies, in bits.
struct Stretch {
    start: u128,
    end: u128,
    width: Option<u16>,
}

impl Tags<'_, '_> {
    /// Judges a record that has just been laid out. What is about all of it is said at `next`, the token after it,
    /// or at its tag `at` if no line has begun since, as when its `last` token comes from the same macro.
    pub(super) fn check_layout(
        &mut self,
        id: RecordId,
        rules: RecordRules,
        [at, last, next]: [Location; 3],
    ) {
        let (ty, sources) = (self.cx.types()[id].ty(), self.cx.unit().sources());
        let warnings = [Warning::Padded, Warning::Packed, Warning::PackedNotAligned];
        if !warnings.into_iter().any(|it| self.cx.wants(it)) {
            return;
        }
        let next = sources.use_location(next);
        let start = sources.use_location(at);
        let is_one_line = start == sources.use_location(last) || sources.share_line(start, next);
        let next = if is_one_line { at } else { next };
        if !self.cx.types().is_complete(ty) || self.cx.types().has_variable_size(ty) {
            return;
        }
        if self.cx.wants(Warning::Padded) {
            self.check_padding(id, rules, next);
        }
        if self.cx.wants(Warning::Packed) {
            self.check_packing(id, rules, next);
        }
        if self.cx.wants(Warning::PackedNotAligned) {
            self.check_stated_alignments(id, next);
        }
    }

    /// `packed` on a member whose type needs no alignment does nothing.
    pub(super) fn check_packed_member(&mut self, field: DeclId) {
        let node = self.cx[field];
        if node.is_packed() && self.natural_align(field) == 1 {
            say!(self.cx, NeedlessMemberPacking, self.cx.where_read(node.location()), field);
        }
    }

    fn natural_align(&self, field: DeclId) -> u64 {
        self.cx.types().loose_layout(self.cx[field].ty()).map_or(0, |it| it.align())
    }

    fn stretch(&self, field: DeclId) -> Stretch {
        let DeclKind::Field { offset, bit, width } = self.cx[field].kind() else {
            return Stretch { start: 0, end: 0, width: None };
        };
        let start = u128::from(offset) * 8 + u128::from(bit);
        let whole = || u128::from(self.cx.size_of(self.cx[field].ty()).unwrap_or(0)) * 8;
        Stretch { start, end: start + width.map_or_else(whole, u128::from), width }
    }

    fn check_padding(&mut self, id: RecordId, rules: RecordRules, next: Location) {
        let (record, mut filled) = (&self.cx.types()[id], 0);
        let (ty, fields, is_union) = (record.ty(), record.fields(), record.is_union());
        for index in 0..fields.len() {
            let field = self.cx[fields][index];
            let (node, Stretch { start, end, width }) = (self.cx[field], self.stretch(field));
            // A bit-field that only moves so as not to straddle a unit is passed.
            let is_aligned = width.is_none_or(|it| it == 0) || node.requested_align().is_some();
            if start > filled && is_aligned && rules.bit_fields != Conduct::FOREIGN_BIT_FIELDS {
                let at = match node.name() {
                    Some(_) => node.location(),
                    None => self.cx.unit().sources().use_location(node.span().last()),
                };
                say!(self.cx, PaddedMember, at, field);
            }
            filled = filled.max(if is_union { end.next_multiple_of(8) } else { end });
        }
        let size = u128::from(self.cx.size_of(ty).unwrap_or(0)) * 8;
        let has_bit_fields = || self.cx[fields].iter().any(|&it| self.stretch(it).width.is_some());
        if size > filled && !(rules.bit_fields == Conduct::FOREIGN_BIT_FIELDS && has_bit_fields()) {
            say!(self.cx, PaddedEnd, next, ty, (size - filled) as u64);
        }
    }

    fn check_packing(&mut self, id: RecordId, rules: RecordRules, next: Location) {
        let record = &self.cx.types()[id];
        let (ty, fields, is_union) = (record.ty(), record.fields(), record.is_union());
        let (mut is_needed, mut align) = (is_union, 1);
        for index in 0..fields.len() {
            let field = self.cx[fields][index];
            let natural = self.natural_align(field).max(1);
            let is_in_place = self.stretch(field).start.is_multiple_of(u128::from(natural) * 8);
            if is_in_place
                && natural > 1
                && self.cx[field].is_packed()
                && !rules.is_packed
                && !is_union
            {
                say!(self.cx, NeedlessMemberPacking, self.cx[field].location(), field);
            }
            is_needed |= !is_in_place;
            align = align.max(natural);
        }
        if rules.is_packed
            && !is_needed
            && self.cx.size_of(ty).is_some_and(|it| it.is_multiple_of(align))
        {
            say!(self.cx, NeedlessPacking, next, ty);
        }
    }

    /// Only the alignment that a member's struct or union states for itself counts.
    fn check_stated_alignments(&mut self, id: RecordId, next: Location) {
        let (ty, fields) = (self.cx.types()[id].ty(), self.cx.types()[id].fields());
        for index in 0..fields.len() {
            let field = self.cx[fields][index];
            let inner = self.cx.types().record(self.cx[field].ty());
            let tag = inner.and_then(|it| self.cx.types()[it].declaration());
            if tag.is_none_or(|it| self.cx[it].requested_align().is_none()) {
                continue;
            }
            let (asked, offset) =
                (self.natural_align(field), (self.stretch(field).start / 8) as u64);
            if self.cx.types().layout(ty).is_some_and(|it| it.preferred_align() < asked) {
                say!(self.cx, MisalignedRecord, next, ty, field);
            }
            if !offset.is_multiple_of(asked.max(1)) {
                say!(self.cx, MisalignedMember, self.cx[field].location(), field, offset, asked);
            }
        }
    }
}
