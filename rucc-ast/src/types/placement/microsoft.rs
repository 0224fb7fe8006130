//! Where Microsoft's compiler puts the members of a struct or union, as clang imitates it.
//!
//! An alignment that is written down is *required*: no packing lowers it, in the record that has
//! the member or in any around that. A bit-field opens a unit the size of its type, which later
//! ones share only if their types have the same size.

use super::record::{Field, Placement, RecordRules, bits, capped};
use crate::types::id::Qualifiers;
use crate::types::shape::{LayoutFault, Shape};
use crate::types::table::Types;

/// The size of a record that has no bytes.
const EMPTY_SIZE: u32 = 4;

pub(super) fn place(
    types: &Types,
    fields: &[Field],
    rules: RecordRules,
    is_union: bool,
) -> Result<Placement, LayoutFault> {
    // A pragma that asks for more than a pointer's size is ignored.
    let initial = types.target.max_member_alignment.map(|most| most.get());
    let packing = rules.packing.filter(|&most| most <= types.target.pointer.size).or(initial);
    let packing = if rules.is_packed { Some(1) } else { packing };
    let (mut size, mut align, mut required) = (0_u128, 1, 0);
    // The size of the open unit of bit-fields, and its free bits.
    let mut run: Option<(u64, u128)> = None;
    let mut places = Vec::with_capacity(fields.len());
    for field in fields {
        let (own, demanded) = microsoft_alignment(types, field, packing);
        let (bytes, width) = (field.shape.size, field.width.map(u128::from));
        let start = if is_union { 0 } else { size.next_multiple_of(own.into()) };
        let offset = match (width, run.take()) {
            (Some(0), None) => bits(if is_union { 0 } else { size }),
            (Some(width @ 1..), Some((unit, free)))
                if !is_union && unit == bytes && width <= free =>
            {
                run = Some((unit, free - width));
                bits(size) - free
            }
            _ => {
                let is_empty = width == Some(0) && !is_union;
                size = size.max(start + if is_empty { 0 } else { u128::from(bytes) });
                align = if is_union && width.is_some() { align } else { align.max(own) };
                required = if width.is_some() { required } else { required.max(demanded) };
                run = width.filter(|&it| it > 0).map(|width| (bytes, bits(bytes) - width));
                bits(start)
            }
        };
        places.push((offset, own));
    }
    size = size.next_multiple_of(align.into());
    required = required.max(rules.align.unwrap_or(0));
    align = align.max(required);
    size = match size.next_multiple_of(capped(align, packing).max(required).into()) {
        0 if required >= EMPTY_SIZE => align.into(),
        0 => EMPTY_SIZE.into(),
        size => size,
    };
    let shape = Shape::new(types.check_size(size)?, align);
    let shape = Shape { is_requested: rules.align.is_some(), ..shape };
    Ok(Placement { places, shape, required_align: required })
}

/// The alignment of a member, and how much of that is required.
fn microsoft_alignment(types: &Types, field: &Field, packing: Option<u32>) -> (u32, u32) {
    let atomic = field.ty.qualifiers() & Qualifiers::ATOMIC;
    let natural = match atomic.is_empty() {
        true => types.natural_shape(field.ty),
        false => types.shape(types.canonical(field.ty)),
    };
    let base = types.innermost_element(field.ty);
    let inner = types.record(base).filter(|_| !base.has(Qualifiers::ATOMIC));
    let required = (field.align.unwrap_or(0))
        .max(if field.shape.is_requested { field.shape.align } else { 0 })
        .max(inner.map_or(0, |id| types[id].required_align));
    let natural = natural.map_or(1, |shape| shape.member_align);
    (capped(if field.is_packed { 1 } else { natural }, packing).max(required), required)
}
