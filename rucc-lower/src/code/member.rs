//! How a member is reached.

use rucc_ast::{DeclId, DeclKind, Tree, Type};
use rucc_lex::Diagnostic;
use rucc_target::ByteOrder;

/// The storage unit of a bit-field: an integer in the target's byte order, and the field's bits in it.
///
/// The unit is the fewest bytes that hold the field. So it never reaches past the record, nor into a member that another
/// thread may write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitField {
    size: u32,
    shift: u32,
    width: u32,
    is_signed: bool,
}

impl BitField {
    /// The bytes of the unit. They need not be a power of two.
    pub fn size(self) -> u32 {
        self.size
    }

    /// How many bits of the unit are less significant than the field.
    pub fn shift(self) -> u32 {
        self.shift
    }

    /// The bits of the field.
    pub fn width(self) -> u32 {
        self.width
    }

    /// Whether its top bit is a sign.
    pub fn is_signed(self) -> bool {
        self.is_signed
    }
}

/// Where a member is in its struct or union.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Member {
    offset: u64,
    bits: Option<BitField>,
}

impl Member {
    /// That of `field`, which is a member of `record` itself.
    ///
    /// # Errors
    /// Its offset is no constant, or `scalar_storage_order` has turned its bytes round.
    pub fn of(tree: &Tree, record: Type, field: DeclId) -> Result<Self, Diagnostic> {
        let (types, node) = (tree.types(), &tree[field]);
        let order = types.target().byte_order;
        let fault = match (node.kind(), types.record(record)) {
            _ if node.has_variable_offset() => {
                "rucc does not lower a member after one of a variable size"
            }
            (_, Some(id)) if types[id].byte_order() != order => {
                "rucc does not lower a member in the other byte order"
            }
            (DeclKind::Field { offset, bit, width }, Some(_)) => {
                let unit = |width: u32| {
                    let (bit, size) = (u32::from(bit), (u32::from(bit) + width).div_ceil(8));
                    let is_signed =
                        types.integer_format(node.ty()).is_some_and(|it| it.is_signed());
                    BitField {
                        size,
                        shift: if order == ByteOrder::Big { 8 * size - bit - width } else { bit },
                        width,
                        is_signed,
                    }
                };
                return Ok(Self { offset, bits: width.map(|it| unit(it.into())) });
            }
            _ => "this is no member",
        };
        Err(Diagnostic::error(node.location(), fault))
    }

    /// The bytes before it, or before its storage unit.
    pub fn offset(self) -> u64 {
        self.offset
    }

    /// Its storage unit, if it is a bit-field.
    pub fn bits(self) -> Option<BitField> {
        self.bits
    }
}
