//! Where clang puts the members of a struct or union, on every system but Microsoft's.
//!
//! It agrees with gcc on plain records. It parts from it in small ways once a record is packed,
//! has `aligned` bit-fields or imitates Microsoft's runs of bit-fields, as MinGW's do.

use rucc_lex::literal::IntegerType;
use rucc_target::BitFieldRules;

use super::record::{Field, Placement, RecordRules, bits, capped};
use crate::types::id::Qualifiers;
use crate::types::kind::{ArrayLength, TypeKind};
use crate::types::shape::{LayoutFault, Shape};
use crate::types::table::Types;

struct Placer<'a> {
    types: &'a Types,
    rules: RecordRules,
    /// The end of the bytes that are taken, in bits.
    end: u128,
    /// How many bits before that are still free for a bit-field.
    free: u128,
    /// The bits of the unit that Microsoft's rules have open, or zero.
    unit: u128,
}

pub(super) fn place(
    types: &Types,
    fields: &[Field],
    rules: RecordRules,
    is_union: bool,
) -> Result<Placement, LayoutFault> {
    let mut placer = Placer { types, rules, end: 0, free: 0, unit: 0 };
    let (mut align, mut size) = (rules.align.unwrap_or(1), 0);
    let mut places = Vec::with_capacity(fields.len());
    for field in fields {
        if is_union {
            (placer.end, placer.free, placer.unit) = (0, 0, 0);
        }
        let (offset, own) = match field.width {
            None => placer.whole(field),
            Some(width) if placer.is_microsoft() => placer.in_run(field, width.into(), is_union),
            Some(width) => placer.bit_field(field, width.into()),
        };
        places.push((offset, own));
        (align, size) = (align.max(own), size.max(placer.end));
    }
    let size = types.check_size(size.next_multiple_of(bits(align)) / 8)?;
    let shape = Shape { is_requested: rules.align.is_some(), ..Shape::new(size, align) };
    Ok(Placement { places, shape, required_align: 0 })
}

/// Each way to place a member returns its offset in bits, and the alignment that it asks of the record.
impl Placer<'_> {
    fn is_microsoft(&self) -> bool {
        self.rules.bit_fields == BitFieldRules::Microsoft
    }

    fn whole(&mut self, field: &Field) -> (u128, u32) {
        let mut align = field.shape.member_align;
        let is_flexible =
            matches!(self.types.kind(field.ty), TypeKind::Array(_, ArrayLength::Unknown));
        if self.is_microsoft() && !is_flexible {
            // A number is aligned to its size, whatever its typedef or the target says.
            let base = self.types.innermost_element(field.ty);
            let is_number = match self.types.kind(base) {
                TypeKind::Integer(IntegerType::BitInt { .. }) => false,
                TypeKind::Integer(_) | TypeKind::Float(_) => !base.has(Qualifiers::ATOMIC),
                _ => false,
            };
            let size = self.types.shape(base).map_or(0, |shape| shape.size as u32);
            align = if is_number && size.is_power_of_two() { align.max(size) } else { align };
        }
        let align = if field.is_packed { 1 } else { align };
        let align = capped(align.max(field.align.unwrap_or(1)), self.rules.packing);
        let offset = self.end.next_multiple_of(bits(align));
        (self.end, self.free, self.unit) = (offset + bits(field.shape.size), 0, 0);
        (offset, align)
    }

    /// The alignment in bits of a bit-field whose type has `natural`.
    fn alignment(&self, field: &Field, natural: u128, is_loose: bool) -> u128 {
        let stated = field.align.map_or(1, bits);
        let unpacked = natural.max(stated);
        match self.rules.packing {
            _ if field.width == Some(0) => unpacked,
            // Under a pragma, the attribute `packed` does not lower it.
            Some(most) => unpacked.min(bits(most)),
            None if is_loose => stated,
            None => unpacked,
        }
    }

    fn bit_field(&mut self, field: &Field, width: u128) -> (u128, u32) {
        let align = self.alignment(field, bits(field.shape.member_align), field.is_packed);
        let (mut offset, packing) = (self.end - self.free, self.rules.packing);
        if width == 0 || packing.is_none() && offset % align + width > bits(field.shape.size) {
            offset = offset.next_multiple_of(align);
        } else if let Some(stated) = field.align.filter(|&it| capped(it, packing) == it) {
            offset = offset.next_multiple_of(bits(stated));
        }
        self.end = (offset + width).next_multiple_of(8);
        self.free = self.end - offset - width;
        let counts = field.is_named || self.rules.bit_fields == BitFieldRules::Aapcs;
        (offset, if counts { align.div_ceil(8) as u32 } else { 1 })
    }

    fn in_run(&mut self, field: &Field, width: u128, is_union: bool) -> (u128, u32) {
        let unit = bits(field.shape.size);
        if is_union {
            self.end = if width == 0 { 8 } else { unit };
            return (0, 1);
        }
        // A width of zero aligns only after a bit-field.
        let natural = if width == 0 && self.unit == 0 { 1 } else { unit };
        if self.unit != unit || self.free < width {
            self.free = 0;
        }
        let align = self.alignment(field, natural, false);
        let mut offset = self.end - self.free;
        if width == 0 {
            offset = offset.next_multiple_of(align);
            (self.end, self.free, self.unit) = (offset.next_multiple_of(8), 0, 0);
        } else {
            if self.free == 0 {
                offset = offset.next_multiple_of(align);
                (self.end, self.free) = (offset + unit, unit);
            }
            (self.free, self.unit) = (self.free - width, unit);
        }
        (offset, align.div_ceil(8) as u32)
    }
}
