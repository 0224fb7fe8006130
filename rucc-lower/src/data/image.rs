//! An object's bytes. Zeros are left out, and a range of elements is kept once.

use std::ops::Range;

use rucc_ast::{Address, AddressBase, DeclId, Designation, Tree, TypeKind, Value};
use rucc_lex::Diagnostic;

use super::parts::{Content, Part, Parts, is_flexible};
use super::store::encode;

/// Fewer zeros than these stay among the bytes around them.
const LEAST_GAP: u64 = 32;

/// Bytes that the linker fills in. In the image they are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    offset: u64,
    size: u64,
    target: Address,
    subtracted: Option<DeclId>,
}

impl Relocation {
    /// Where they start in the object.
    pub fn offset(self) -> u64 {
        self.offset
    }

    /// How many there are.
    pub fn size(self) -> u64 {
        self.size
    }

    /// The address that they hold.
    pub fn target(self) -> Address {
        self.target
    }

    /// For a difference of labels, the one whose address is taken away.
    pub fn subtracted(self) -> Option<DeclId> {
        self.subtracted
    }
}

/// Pieces do not overlap, and are in order.
#[derive(Clone, Debug)]
enum Piece {
    Bytes(u64, Vec<u8>),
    Relocation(Relocation),
    /// The pieces of the first of some elements. Each is at least twice as large as one in it, so few nest.
    Repeat {
        start: u64,
        stride: u64,
        count: u64,
        first: Vec<Piece>,
    },
}

impl Piece {
    fn extent(&self) -> Range<u64> {
        match *self {
            Self::Bytes(start, ref bytes) => start..start + bytes.len() as u64,
            Self::Relocation(it) => it.offset..it.offset + it.size,
            Self::Repeat { start, stride, count, .. } => start..start + stride * count,
        }
    }
}

/// An object as it lies in the target's memory when the program starts. Padding is zero.
#[derive(Clone, Debug)]
pub struct Image {
    size: u64,
    align: u64,
    pieces: Vec<Piece>,
}

impl Image {
    /// That of a variable with static storage. One that is declared several times is given by its last declaration.
    ///
    /// # Errors
    /// The reason why there is none, as for a variable that another unit defines.
    pub fn of(tree: &Tree, variable: DeclId) -> Result<Self, Diagnostic> {
        Self::at(tree, AddressBase::Decl(variable))
    }

    /// The same for whatever an address is counted from, literals included.
    ///
    /// # Errors
    /// As for [`Self::of`].
    pub fn at(tree: &Tree, object: AddressBase) -> Result<Self, Diagnostic> {
        let (mut builder, mut size, mut align) = (Builder::default(), 0, 1);
        for part in Parts::of(tree, object) {
            let part = part?;
            let (start, length) =
                ((part.bits.start / 8) as u64, ((part.bits.end - part.bits.start) / 8) as u64);
            if part.depth == 0 {
                (size, align) =
                    (length, tree.types().layout(part.ty).map_or(1, |it| it.preferred_align()));
            } else if part.depth == 1 && is_flexible(tree, part.ty) {
                size = tree.types().size_with_tail(size, start, length);
            }
            builder.add(tree, &part).ok_or_else(|| {
                Diagnostic::error(part.at, "rucc does not know how this value is stored here")
            })?;
        }
        builder.close_down_to(0);
        let requested = match object {
            AddressBase::Decl(last) => {
                tree.declarations_back_from(last).filter_map(|it| tree[it].requested_align()).max()
            }
            _ => None,
        };
        Ok(Self { size, align: requested.unwrap_or(align), pieces: builder.pieces })
    }

    /// Its size, with the elements that a flexible array is given.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Its `__alignof__`. A compiler may give it more.
    pub fn align(&self) -> u64 {
        self.align
    }

    /// Whether any of its bytes is not zero. It may have relocations either way.
    pub fn has_bytes(&self) -> bool {
        fn has_bytes(pieces: &[Piece]) -> bool {
            pieces.iter().any(|piece| match piece {
                Piece::Bytes(..) => true,
                Piece::Relocation(_) => false,
                Piece::Repeat { first, .. } => has_bytes(first),
            })
        }
        has_bytes(&self.pieces)
    }

    /// The bytes at those of these offsets that it has.
    pub fn bytes(&self, range: Range<u64>) -> Vec<u8> {
        let mut bytes = vec![0; range.end.min(self.size).saturating_sub(range.start) as usize];
        read(&self.pieces, range.start, &mut bytes);
        bytes
    }

    /// Its relocations, in order.
    pub fn relocations(&self) -> impl Iterator<Item = Relocation> {
        relocations(&self.pieces, 0, u64::MAX)
    }

    /// What its relocations refer to, with a range of elements counted as one.
    pub(crate) fn targets(&self) -> impl Iterator<Item = AddressBase> {
        relocations(&self.pieces, 0, 1)
            .flat_map(|it| [Some(it.target.base()), it.subtracted.map(AddressBase::Decl)])
            .flatten()
    }
}

/// Copies what `pieces` have from the offset `from` on.
fn read(pieces: &[Piece], from: u64, out: &mut [u8]) {
    let until = from + out.len() as u64;
    let skipped = pieces.partition_point(|it| it.extent().end <= from);
    for piece in pieces[skipped..].iter().take_while(|it| it.extent().start < until) {
        let (low, high) = (piece.extent().start.max(from), piece.extent().end.min(until));
        let window = |low: u64, high: u64, base: u64| (low - base) as usize..(high - base) as usize;
        match *piece {
            Piece::Bytes(start, ref bytes) => {
                out[window(low, high, from)].copy_from_slice(&bytes[window(low, high, start)])
            }
            Piece::Relocation(_) => {}
            Piece::Repeat { start, stride, ref first, .. } => {
                for shift in
                    ((low - start) / stride..(high - start).div_ceil(stride)).map(|it| it * stride)
                {
                    let low = low.max(start + shift);
                    read(
                        first,
                        low - shift,
                        &mut out[window(low, high.min(start + shift + stride), from)],
                    );
                }
            }
        }
    }
}

/// Those of at most `most` elements of each range, moved by `shift`.
fn relocations(
    pieces: &[Piece],
    shift: u64,
    most: u64,
) -> Box<dyn Iterator<Item = Relocation> + '_> {
    Box::new(pieces.iter().flat_map(move |piece| {
        let (own, stride, count, first) = match piece {
            &Piece::Relocation(it) => {
                (Some(Relocation { offset: it.offset + shift, ..it }), 0, 0, &[][..])
            }
            Piece::Repeat { stride, count, first, .. }
                if relocations(first, 0, 1).next().is_some() =>
            {
                (None, *stride, most.min(*count), &**first)
            }
            _ => (None, 0, 0, &[][..]),
        };
        own.into_iter()
            .chain((0..count).flat_map(move |it| relocations(first, shift + it * stride, most)))
    }))
}

/// A range of elements whose first is being built.
#[derive(Debug)]
struct OpenRange {
    depth: usize,
    first: Range<u64>,
    count: u64,
    before: Vec<Piece>,
}

#[derive(Debug, Default)]
struct Builder {
    pieces: Vec<Piece>,
    open: Vec<OpenRange>,
    scratch: Vec<u8>,
}

impl Builder {
    fn add(&mut self, tree: &Tree, part: &Part) -> Option<()> {
        self.close_down_to(part.depth);
        if matches!(part.content, Content::Zero | Content::Padding) {
            return Some(());
        }
        let extent = (part.bits.start / 8) as u64..part.bits.end.div_ceil(8) as u64;
        if let Designation::Indices(first, last) = part.designation
            && first < last
        {
            let before = std::mem::take(&mut self.pieces);
            self.open.push(OpenRange {
                depth: part.depth,
                first: extent.clone(),
                count: last - first + 1,
                before,
            });
        }
        let is_plain = || {
            part.byte_order == tree.types().target().byte_order
                && !matches!(tree.types().kind(part.ty), TypeKind::BitField { .. })
        };
        let (target, subtracted) = match part.content {
            Content::Value(Value::Address(address)) => (address, None),
            Content::Value(Value::LabelDifference(address, label)) => (address, Some(label)),
            _ => {
                encode(tree, part, &mut self.scratch)?;
                self.add_scratch(extent.start);
                return Some(());
            }
        };
        let is_whole = part.bits.start.is_multiple_of(8) && part.bits.end.is_multiple_of(8);
        let relocation = Relocation {
            offset: extent.start,
            size: extent.end - extent.start,
            target,
            subtracted,
        };
        (is_plain() && is_whole).then(|| self.pieces.push(Piece::Relocation(relocation)))
    }

    /// Bit-fields may share a byte with what came before.
    fn add_scratch(&mut self, offset: u64) {
        match self.pieces.last_mut() {
            _ if self.scratch.iter().all(|&it| it == 0) => {}
            Some(Piece::Bytes(start, bytes))
                if offset < *start + bytes.len() as u64 + LEAST_GAP =>
            {
                let at = (offset - *start) as usize;
                bytes.resize(at + self.scratch.len(), 0);
                bytes[at..].iter_mut().zip(&self.scratch).for_each(|(byte, added)| *byte |= added);
            }
            _ => self.pieces.push(Piece::Bytes(offset, self.scratch.clone())),
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        while let Some(OpenRange { first: Range { start, end }, count, before, .. }) =
            self.open.pop_if(|it| it.depth >= depth)
        {
            let first = std::mem::replace(&mut self.pieces, before);
            self.pieces.extend((!first.is_empty()).then_some(Piece::Repeat {
                start,
                stride: end - start,
                count,
                first,
            }));
        }
    }
}
