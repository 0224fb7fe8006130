//! Builds one struct or union out of what Rust's `repr` offers, so that each member is where C has it.
//!
//! Rust can pack a record or align it, but not both, and has no attribute for a member. So a member
//! that lies lower than Rust would put it goes into a packed wrapper, and one that lies higher gets
//! an empty, aligned array before it. Bytes of padding are the last resort, since they change how
//! a record is passed.

use rucc_ast::DeclId;
use rucc_target::Target;

use super::options::Style;

rucc_base::flag_set! {
    /// What a type has in it, at any depth.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Contents: u32 {
        const FLOAT = 1;
        const VECTOR = 1 << 1;
        /// Something that Rust has only as bytes, such as `long double`.
        const FOREIGN = 1 << 2;
        const BIT_FIELD = 1 << 3;
        /// Something of no size.
        const EMPTY = 1 << 4;
        /// Bytes that stand for padding.
        const PADDING = 1 << 5;
        /// Eight or more such bytes together, or bit-fields that Rust takes to be misaligned.
        const ODD_WORD = 1 << 6;
        /// A type with `repr(align)`, which no packed one may hold.
        const ALIGNED = 1 << 7;
        const UNION = 1 << 8;
        /// An array at its end that goes on past its size, which a copy would lose.
        const FLEXIBLE = 1 << 11;
        const ATOMIC = 1 << 13;
        const POINTER = 1 << 14;
        const ARRAY = 1 << 15;
        const INTEGER = 1 << 16;
        /// An integer of 128 bits.
        const WIDE = 1 << 17;
        const COMPLEX = 1 << 18;
        /// A member that lies lower than its type asks for.
        const PACKED = 1 << 19;
        /// A member, or the record, that an attribute aligns.
        const REALIGNED = 1 << 20;
        /// A bit-field without a name.
        const UNNAMED = 1 << 21;
        /// A member whose size is no power of two.
        const ODD_SIZE = 1 << 22;
    }
}

impl Contents {
    /// What is passed as integers are, so that bytes can stand for it.
    pub(super) const PLAIN: Self = Self::INTEGER
        .union(Self::POINTER)
        .union(Self::ARRAY)
        .union(Self::UNION)
        .union(Self::BIT_FIELD)
        .union(Self::ODD_SIZE);
}

/// A type as Rust has it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) size: u64,
    pub(super) align: u64,
    pub(super) contents: Contents,
}

/// A member, or a run of bit-fields, which has the shape of its bytes.
pub(super) struct Part {
    pub(super) slot: Slot,
    pub(super) offset: u64,
    pub(super) shape: Shape,
}

#[derive(Clone, Debug)]
pub(super) enum Slot {
    Member {
        field: DeclId,
        is_wrapped: bool,
    },
    BitFields {
        offset: u64,
        size: u64,
        fields: Vec<DeclId>,
    },
    Padding(u64),
    /// The same as one integer.
    PaddingWord(u64),
    /// An array of no elements with this alignment.
    Aligner(u64),
    /// The bytes of an opaque record.
    Bytes(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repr {
    Plain,
    Packed(u64),
    Aligned(u64),
}

#[derive(Debug)]
pub(super) struct Plan {
    pub(super) shape: Shape,
    pub(super) repr: Repr,
    pub(super) slots: Vec<Slot>,
}

/// What C says of the record as a whole.
pub(super) struct Goal {
    pub(super) size: u64,
    pub(super) align: u64,
    /// The part of its alignment that must come from a field, since that is passed in another way
    /// than one that comes from an attribute.
    pub(super) field_align: u64,
    pub(super) is_union: bool,
    /// It says which padding gets a field.
    pub(super) style: Style,
}

/// Rust's unsigned integer that is as large as its alignment, if there is one.
pub(super) fn primitive(align: u64, target: &Target) -> Option<&'static str> {
    let widest = target.int128.map_or(0, |layout| layout.align).max(target.long_long.align);
    let name = ["u8", "u16", "u32", "u64", "u128"].get(align.ilog2() as usize)?;
    (align <= widest.into()).then_some(name)
}

impl Plan {
    pub(super) fn new(parts: Vec<Part>, goal: &Goal, target: &Target) -> Self {
        let must_wrap = |part: &Part, packing: Option<u64>| {
            let align = part.shape.align.min(packing.unwrap_or(u64::MAX));
            let is_barred = packing.is_some() && part.shape.contents.contains(Contents::ALIGNED);
            !part.offset.is_multiple_of(align) || align > goal.align || is_barred
        };
        let wrapped = |packing| parts.iter().filter(|part| must_wrap(part, packing)).count();
        let may_pack = primitive(goal.align, target).is_some();
        let packing = Some(goal.align).filter(|&it| may_pack && wrapped(Some(it)) < wrapped(None));

        let shape = Shape { size: goal.size, align: goal.align, contents: Contents::empty() };
        let mut plan =
            Self { shape, repr: packing.map_or(Repr::Plain, Repr::Packed), slots: Vec::new() };
        let (mut end, mut reached) = (0, 1);
        for mut part in parts {
            let is_wrapped = must_wrap(&part, packing);
            let align = if is_wrapped { 1 } else { part.shape.align.min(goal.align) };
            let is_gap = match goal.style {
                style if style.contains(Style::ALL_PADDING_FIELDS) => end < part.offset,
                style => {
                    style.contains(Style::PADDING_FIELDS)
                        && end.next_multiple_of(align) < part.offset
                }
            };
            if is_gap {
                plan.pad(part.offset - end);
            } else if !goal.is_union {
                reached = reached.max(plan.skip(end, align, part.offset, target));
            }
            if !part.offset.is_multiple_of(part.shape.align) || part.shape.align > goal.align {
                plan.shape.contents.set(
                    Contents::ODD_WORD,
                    part.shape.contents.contains(Contents::BIT_FIELD)
                        || plan.shape.contents.contains(Contents::ODD_WORD),
                );
            }
            if let Slot::Member { is_wrapped: wraps, .. } = &mut part.slot {
                *wraps = is_wrapped;
            }
            if is_wrapped || packing.is_some() {
                plan.shape.contents |= Contents::PACKED;
            }
            part.shape.contents.set(
                Contents::ALIGNED,
                !is_wrapped && part.shape.contents.contains(Contents::ALIGNED),
            );
            plan.shape.contents |= part.shape.contents;
            plan.slots.push(part.slot);
            (end, reached) = (end.max(part.offset + part.shape.size), reached.max(align));
        }
        plan.pad_end(end, goal);
        let by_field = if packing.is_some() { goal.align } else { goal.field_align };
        if reached < by_field {
            plan.align_to(by_field, 0, target);
        }
        if reached.max(by_field) < goal.align {
            plan.repr = Repr::Aligned(goal.align);
            plan.shape.contents |= Contents::ALIGNED;
        }
        plan.shape
            .contents
            .set(Contents::UNION, goal.is_union || plan.shape.contents.contains(Contents::UNION));
        plan.shape
            .contents
            .set(Contents::EMPTY, goal.size == 0 || plan.shape.contents.contains(Contents::EMPTY));
        plan
    }

    fn pad_end(&mut self, end: u64, goal: &Goal) {
        let (rest, has) =
            (goal.size.saturating_sub(end), |style| goal.style.contains(style) && !goal.is_union);
        let follows_bits =
            has(Style::PADDING_FIELDS) && matches!(self.slots.last(), Some(Slot::BitFields { .. }));
        let is_open = self.shape.contents.contains(Contents::FLEXIBLE);
        if follows_bits
            && !has(Style::ALL_PADDING_FIELDS)
            && matches!(rest, 2 | 4)
            && rest <= goal.align
        {
            self.slots.push(Slot::PaddingWord(rest));
            self.shape.contents |= Contents::PADDING;
        } else if end.next_multiple_of(goal.align) < goal.size
            || rest > 0 && (follows_bits || has(Style::ALL_PADDING_FIELDS) && !is_open)
        {
            self.pad(if goal.is_union { goal.size } else { rest });
        }
    }

    /// Moves from the byte `end` to `offset`, for a member with this alignment. Returns the alignment that it used.
    fn skip(&mut self, end: u64, align: u64, offset: u64, target: &Target) -> u64 {
        if end.next_multiple_of(align) >= offset {
            return 1;
        }
        let aligns = (1..=self.shape.align.ilog2()).map(|power| 1 << power);
        match aligns.into_iter().find(|&it| end.next_multiple_of(it) == offset) {
            Some(enough) => {
                self.align_to(enough, self.slots.len(), target);
                enough
            }
            None => {
                self.pad(offset - end);
                1
            }
        }
    }

    fn align_to(&mut self, align: u64, place: usize, target: &Target) {
        self.slots.insert(place, Slot::Aligner(align));
        if primitive(align, target).is_none() {
            self.shape.contents |= Contents::ALIGNED;
        }
    }

    fn pad(&mut self, bytes: u64) {
        self.slots.push(if bytes == 1 { Slot::PaddingWord(1) } else { Slot::Padding(bytes) });
        self.shape.contents |=
            if bytes >= 8 { Contents::PADDING | Contents::ODD_WORD } else { Contents::PADDING };
    }
}
