//! Values as they lie in the target's memory.

use rucc_lex::literal::{Constant, Real};
use rucc_target::{ByteOrder, FloatType};

use super::id::Type;
use super::kind::TypeKind;
use super::table::Types;
use crate::value::Value;

/// Appends the bytes of a number or a vector of the type `ty`. There are none for what only the linker knows.
pub fn encode(types: &Types, value: &Value, ty: Type, memory: &mut Vec<u8>) -> Option<()> {
    let target = types.target();
    match (value, types.kind(ty)) {
        (Value::Integer(integer), _) => {
            let (size, start) = (types.layout(ty)?.size() as usize, memory.len());
            match integer.to_i128().filter(|_| size <= 16) {
                Some(small) => memory.extend(&small.to_le_bytes()[..size]),
                None => memory.extend(integer.to_le_bytes(size)),
            }
            if target.byte_order == ByteOrder::Big {
                memory[start..].reverse();
            }
        }
        (&Value::Float(float), kind) => {
            let named = if let TypeKind::Float(named) = kind { named } else { FloatType::Float16 };
            memory.extend(Constant::Real(Real::Float(named, float)).bytes(target))
        }
        (&Value::Decimal(decimal), _) => {
            memory.extend(Constant::Real(Real::Decimal(decimal)).bytes(target))
        }
        (Value::Complex(parts), TypeKind::Complex(part)) => {
            parts.iter().try_for_each(|it| encode(types, it, part, memory))?
        }
        (Value::Vector(lanes), TypeKind::Vector(lane, _)) => {
            lanes.iter().try_for_each(|it| encode(types, it, lane, memory))?
        }
        _ => return None,
    }
    Some(())
}
