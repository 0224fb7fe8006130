//! The bytes of one part.

use rucc_ast::{DeclKind, Designation, Tree, Value};
use rucc_base::IntegerFormat;
use rucc_target::ByteOrder;

use super::parts::{Content, Part};

/// Puts in `bytes` what `part` adds to those that it touches. `None` if its value is not made of bytes.
pub(super) fn encode(tree: &Tree, part: &Part, bytes: &mut Vec<u8>) -> Option<()> {
    let types = tree.types();
    let is_bit_field = matches!(part.designation, Designation::Field(it) if matches!(tree[it].kind(), DeclKind::Field { width: Some(_), .. }));
    bytes.clear();
    match &part.content {
        Content::Value(value) if is_bit_field => encode_bits(value, part, bytes)?,
        Content::Value(value) if part.byte_order == types.target().byte_order => {
            rucc_ast::encode(types, value, part.ty, bytes)?
        }
        Content::Value(Value::Vector(_)) => return None,
        Content::Value(value) => {
            rucc_ast::encode(types, value, part.ty, bytes)?;
            reverse_each(bytes, types.layout(types.real_part(part.ty))?.size());
        }
        // gcc keeps a string in the target's order, even in a record that has the other.
        &Content::Text(text) => {
            let size = types.layout(types.element(part.ty)?)?.size();
            let room = usize::try_from((part.bits.end - part.bits.start) / 8 / u128::from(size))
                .unwrap_or(usize::MAX);
            bytes.extend(
                tree[text]
                    .elements()
                    .iter()
                    .take(room)
                    .flat_map(|it| it.to_le_bytes().into_iter().take(size as usize)),
            );
            if types.target().byte_order == ByteOrder::Big {
                reverse_each(bytes, size);
            }
        }
        _ => {}
    }
    Some(())
}

fn reverse_each(bytes: &mut [u8], size: u64) {
    bytes.chunks_mut(size as usize).for_each(<[u8]>::reverse);
}

fn encode_bits(value: &Value, part: &Part, bytes: &mut Vec<u8>) -> Option<()> {
    let Value::Integer(value) = value else { return None };
    let (skipped, width) = ((part.bits.start % 8) as u32, (part.bits.end - part.bits.start) as u32);
    let length = (skipped + width).div_ceil(8);
    let bits = value
        .convert(IntegerFormat::unsigned(width))
        .value
        .convert(IntegerFormat::unsigned(8 * length))
        .value;
    let below =
        if part.byte_order == ByteOrder::Big { 8 * length - skipped - width } else { skipped };
    bytes.extend(bits.shift_left(below).value.to_le_bytes(length as usize));
    if part.byte_order == ByteOrder::Big {
        bytes.reverse();
    }
    Some(())
}
