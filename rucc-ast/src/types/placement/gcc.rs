//! Where gcc puts the members of a struct or union.
//!
//! Members are placed in order, at a position counted in bits. An ordinary member goes to the next
//! multiple of its alignment. Bit-fields follow one of two sets of rules:
//!
//! - System V and Arm: a bit-field goes at the next free bit, unless it would then straddle more
//!   aligned units than its type does.
//! - Microsoft: a bit-field opens a unit the size of its type. Later ones share that unit only if
//!   their types have the same size, and whatever ends the run leaves the unit's rest unused.

use rucc_target::{Arch, BitFieldRules};

use super::record::{Field, Packing, Placement, RecordRules, bits, capped};
use crate::types::kind::{ArrayLength, TypeKind};
use crate::types::shape::{Holding, LayoutFault, Shape};
use crate::types::table::Types;

/// Microsoft's open unit of bit-fields.
#[derive(Clone, Copy)]
struct Run {
    unit_size: u64,
    free_bits: u128,
    /// Whether a bit-field of width zero opened it.
    is_empty: bool,
}

struct Placer<'a> {
    types: &'a Types,
    rules: RecordRules,
    /// The next free bit.
    position: u128,
    align: u32,
    is_requested: bool,
    run: Option<Run>,
}

/// How one field is to be aligned.
struct Demand {
    /// In bytes. A bit-field may have none.
    align: Option<u32>,
    is_packed: bool,
    /// Whether it is a bit-field that fills an aligned integer, and so is placed as one.
    is_whole: bool,
}

pub(super) fn place(
    types: &Types,
    fields: &[Field],
    rules: RecordRules,
    is_union: bool,
) -> Result<Placement, LayoutFault> {
    let (align, is_requested) = (rules.align.unwrap_or(1), rules.align.is_some());
    let mut placer = Placer { types, rules, position: 0, align, is_requested, run: None };
    let (mut places, mut end) = (Vec::with_capacity(fields.len()), 0);
    for field in fields {
        places.push(placer.place(field, is_union));
        end = end.max(placer.position);
    }
    let Placer { align, is_requested, run, .. } = placer;
    end += run.filter(|run| !run.is_empty).map_or(0, |run| run.free_bits);
    let size = types.check_size(end.next_multiple_of(bits(align)) / 8)?;
    let holding = record_holding(types, fields, size, is_union);
    // Where a register needs this alignment anyway, gcc forgets that it was asked for.
    let is_pair =
        |it: &Field| matches!(types.kind(it.ty), TypeKind::Complex(_)) && it.shape.size == size;
    let register =
        if holding == Holding::Register && fields.iter().any(is_pair) { size / 2 } else { size };
    let is_natural = types.target.strict_alignment
        && holding != Holding::Memory
        && u64::from(align) == register.min(types.target.biggest_alignment.into());
    let shape = Shape { is_requested: is_requested && !is_natural, ..Shape::new(size, align) };
    Ok(Placement { places, shape: types.held(shape, holding), required_align: 0 })
}

fn record_holding(types: &Types, fields: &[Field], size: u64, is_union: bool) -> Holding {
    let needs_memory = |field: &Field| {
        let is_flexible = matches!(types.kind(field.ty), TypeKind::Array(_, ArrayLength::Unknown));
        is_flexible || field.shape.holding == Holding::Memory && field.shape.size > 0
    };
    match fields.iter().find(|field| field.shape.size == size && field.width.is_none()) {
        _ if fields.iter().any(needs_memory) => Holding::Memory,
        Some(only) if !is_union => only.shape.holding,
        _ => types.holding_of(size),
    }
}

impl Placer<'_> {
    /// Returns the field's offset in bits and its alignment.
    fn place(&mut self, field: &Field, is_union: bool) -> (u128, u32) {
        if is_union {
            self.position = 0;
        }
        let demand = self.demand(field);
        self.align = self.align.max(self.share_in_alignment(field, &demand));
        match self.rules.bit_fields {
            _ if is_union => {}
            BitFieldRules::Microsoft => self.advance_as_microsoft(field, &demand),
            _ => self.advance_as_system_v(field, &demand),
        }
        let offset = self.position;
        self.position += field.width.map_or(bits(field.shape.size), u128::from);
        (offset, demand.align.unwrap_or(1))
    }

    fn is_microsoft(&self) -> bool {
        self.rules.bit_fields == BitFieldRules::Microsoft
    }

    /// On AVR, a bit-field takes the next free bits whatever its type.
    fn heeds_bit_field_types(&self) -> bool {
        self.types.target.arch != Arch::Avr
    }

    fn round_up(&mut self, align: Option<u32>) {
        self.position = self.position.next_multiple_of(align.map_or(1, bits));
    }

    /// The packing that `-fpack-struct=N` sets, which alone affects a bit-field of width zero.
    fn initial_packing(&self) -> Packing {
        self.types.target.max_member_alignment.map(|most| most.get())
    }

    fn demand(&mut self, field: &Field) -> Demand {
        let shape = field.shape;
        let is_packed =
            (field.is_packed || self.rules.is_packed) && (field.width.is_some() || shape.align > 1);
        // Where the type asks for more than the member's own attribute, the type decides.
        let of_type = || match field.align {
            Some(own) if own >= shape.align => (Some(own), true),
            _ => (Some(shape.member_align), shape.is_requested),
        };
        let (mut packing, mut is_whole) = (self.rules.packing, false);
        let (align, is_requested) = match field.width {
            Some(0) if !self.is_microsoft() => {
                packing = self.initial_packing();
                if self.heeds_bit_field_types() {
                    of_type()
                } else {
                    (field.align.or(Some(1)), field.align.is_some())
                }
            }
            Some(width) => {
                let whole = self.types.integer_shape(width.into()).filter(|integer| {
                    self.position.is_multiple_of(bits(integer.align))
                        && !(is_packed && integer.align > 1)
                });
                is_whole = whole.is_some();
                match field.align {
                    Some(own) => (whole.map(|it| it.align).max(Some(own)), true),
                    None => (whole.map(|it| it.member_align), false),
                }
            }
            None if is_packed => {
                (field.align.or(Some(1)), field.align.is_some() || shape.is_requested)
            }
            None => of_type(),
        };
        self.is_requested |= is_requested;
        Demand { align: align.map(|align| capped(align, packing)), is_packed, is_whole }
    }

    /// The alignment that `field` asks of its record.
    fn share_in_alignment(&mut self, field: &Field, demand: &Demand) -> u32 {
        let (own, packing) = (demand.align.unwrap_or(1), self.rules.packing);
        if self.is_microsoft() {
            return match field.width {
                None if demand.is_packed => own,
                Some(0) if self.run.is_none_or(|run| run.is_empty) => 1,
                Some(1..) if demand.is_packed => 1,
                _ => capped(field.shape.align.max(own), packing),
            };
        }
        let Some(width) = field.width.filter(|_| self.heeds_bit_field_types()) else { return own };
        if !field.is_named && self.rules.bit_fields != BitFieldRules::Aapcs {
            return 1;
        }
        self.is_requested |= field.shape.is_requested;
        let most = match width {
            0 => self.initial_packing(),
            _ => packing.or(demand.is_packed.then_some(1)),
        };
        capped(field.shape.member_align, most).max(own)
    }

    fn advance_as_system_v(&mut self, field: &Field, demand: &Demand) {
        self.round_up(demand.align);
        let is_free = demand.is_packed || demand.is_whole || self.rules.packing.is_some();
        if let Some(width @ 1..) = field.width.filter(|_| !is_free && self.heeds_bit_field_types())
        {
            let unit = bits(field.shape.member_align);
            if (self.position % unit + u128::from(width)).div_ceil(unit)
                > bits(field.shape.size) / unit
            {
                self.round_up(Some(field.shape.member_align));
            }
            self.is_requested |= field.shape.is_requested;
        }
    }

    fn advance_as_microsoft(&mut self, field: &Field, demand: &Demand) {
        let (unit_size, width) = (field.shape.size, field.width.map(u128::from));
        let was_aligned = self.position.is_multiple_of(demand.align.map_or(1, bits));
        let open = self.run.filter(|run| !run.is_empty);
        let is_same_size = open.is_some_and(|run| run.unit_size == unit_size);
        if let (Some(run), Some(width @ 1..)) = (open, width)
            && is_same_size
            && width <= run.free_bits
        {
            self.run = Some(Run { free_bits: run.free_bits - width, ..run });
            return;
        }
        self.position += open.map_or(0, |run| run.free_bits);
        if !was_aligned {
            self.round_up(demand.align);
        }
        // A width of zero aligns only after a bit-field, and a run that spills over needs no more.
        if width.is_none() || if open.is_some() { !is_same_size } else { width != Some(0) } {
            let align = if demand.is_packed { 1 } else { field.shape.align };
            self.round_up(Some(capped(align, self.rules.packing)));
        }
        self.run = width.map(|width| Run {
            unit_size,
            free_bits: bits(unit_size) - width,
            is_empty: width == 0,
        });
    }
}
