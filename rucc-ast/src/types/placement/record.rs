//! What goes into the layout of a record, and what comes of it.

use rucc_target::{BitFieldRules, ByteOrder};

use crate::types::id::Type;
use crate::types::shape::Shape;
use crate::types::tag::Record;

/// The greatest alignment of a member, if there is one.
pub(super) type Packing = Option<u32>;

/// A member as it is declared.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct FieldDemand {
    pub is_named: bool,
    pub ty: Type,
    pub width: Option<u16>,
    pub align: Option<u32>,
    pub is_packed: bool,
}

/// What attributes and pragmas say of a whole record.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct RecordRules {
    pub bit_fields: BitFieldRules,
    pub is_packed: bool,
    pub align: Option<u32>,
    pub packing: Option<u32>,
    pub byte_order: ByteOrder,
}

impl RecordRules {
    /// Those by which `record` was laid out, given the alignment that its declaration asks for.
    pub(crate) fn of(record: &Record, align: Option<u32>) -> Self {
        let Record { bit_fields, is_packed, byte_order, .. } = *record;
        Self { bit_fields, is_packed, align, packing: record.packing.map(Into::into), byte_order }
    }
}

pub(in crate::types) struct Field {
    pub(in crate::types) is_named: bool,
    pub(in crate::types) ty: Type,
    pub(in crate::types) shape: Shape,
    pub(in crate::types) width: Option<u16>,
    pub(in crate::types) align: Option<u32>,
    pub(in crate::types) is_packed: bool,
}

pub(in crate::types) struct Placement {
    /// The offset in bits and the alignment of each member.
    pub(in crate::types) places: Vec<(u128, u32)>,
    pub(in crate::types) shape: Shape,
    /// Under Microsoft's rules, the alignment that no packing takes from a member of this type.
    pub(in crate::types) required_align: u32,
}

pub(super) fn bits(bytes: impl Into<u128>) -> u128 {
    bytes.into() * 8
}

pub(super) fn capped(align: u32, packing: Packing) -> u32 {
    packing.map_or(align, |most| align.min(most))
}
