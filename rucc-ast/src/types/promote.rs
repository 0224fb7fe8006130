//! The promotions.

use rucc_compiler::ExtendedType;
use rucc_lex::literal::IntegerType;
use rucc_target::{FloatType, IntRank};

use super::id::Type;
use super::kind::TypeKind;
use super::table::Types;

impl Types {
    /// The type that `ty` has after the integer promotions. C23 6.3.1.1.
    #[inline]
    pub fn promoted(&self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Integer(IntegerType::Standard(standard)) if standard.rank >= IntRank::Int => {
                ty
            }
            TypeKind::Integer(IntegerType::Int128 { .. } | IntegerType::BitInt { .. }) => ty,
            TypeKind::Enum(id) => self[id].underlying().map_or(ty, |it| self.promoted_narrow(it)),
            TypeKind::Integer(_) | TypeKind::BitField { .. } => self.promoted_narrow(ty),
            TypeKind::Extended(ExtendedType::Half) => FloatType::Float.into(),
            _ => ty,
        }
    }

    fn promoted_narrow(&self, ty: Type) -> Type {
        let Some(format) = self.integer_format(ty) else { return ty };
        match format.bits().cmp(&self.target().int.bits()) {
            std::cmp::Ordering::Greater => ty,
            std::cmp::Ordering::Equal if !format.is_signed() => IntRank::Int.unsigned().into(),
            _ => Type::INT,
        }
    }

    /// The type that an argument has where no prototype converts it. C23 6.5.3.3.
    pub fn promoted_argument(&self, ty: Type) -> Type {
        match self.kind(ty) {
            TypeKind::Float(FloatType::Float) | TypeKind::Extended(ExtendedType::Half) => {
                FloatType::Double.into()
            }
            _ => self.promoted(ty),
        }
    }
}
