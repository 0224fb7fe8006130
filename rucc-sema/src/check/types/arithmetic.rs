//! The common type of two numbers.

use rucc_ast::{DeclId, DeclKind, Type, TypeKind, Variety};
use rucc_base::Format;
use rucc_compiler::Behaviour;
use rucc_lex::literal::IntegerType;
use rucc_target::{FloatType, IntRank};

use super::rules::{TypeMaker, TypeRules};

impl TypeRules<'_> {
    #[inline]
    pub(in crate::check) fn size_type(&self) -> Type {
        self.target().size_type().into()
    }

    /// gcc's result is one operand's own type, with its alignment, unless it breaks a tie by naming a type.
    fn common_with_alignment(&self, left: Type, right: Type, common: Type) -> Type {
        if !self.conduct.does(Behaviour::ArithmeticKeepsAlignment) {
            return common;
        }
        let types = self.types();
        let width = |ty| (types.integer_format(ty).map(|it| it.bits()), types.float_format(ty));
        let is_named = match types.kind(common) {
            TypeKind::Integer(IntegerType::Standard(standard)) => standard.rank > IntRank::Int,
            TypeKind::Float(_) => true,
            _ => false,
        };
        let is_unsigned = types.integer_format(left).is_some_and(|it| !it.is_signed());
        let chosen = match width(left) == width(right) {
            true if is_named => common,
            true if is_unsigned => left,
            false if self.bare(left) == common => left,
            _ => right,
        };
        if self.bare(chosen) == common { chosen } else { common }
    }

    /// `None` for decimal with binary, and for two formats of which neither holds the other.
    fn common_float(&self, left: Type, right: Type) -> Option<Type> {
        use FloatType::*;
        let (a, b) = match (self.types().kind(left), self.types().kind(right)) {
            (TypeKind::Float(a), TypeKind::Float(b)) => (a, b),
            (TypeKind::Extended(a), TypeKind::Extended(b)) => {
                return Some(if a > b { left } else { right });
            }
            _ => return None,
        };
        let formats = [self.types().float_format(left)?, self.types().float_format(right)?];
        let among_equals = |float| match float {
            Float16 | Float32 | Float64 | Float128 => 4,
            LongDouble => 3,
            Double => 2,
            Float => 1,
            _ => 0,
        };
        let clash = |a, b| formats.contains(&a) && formats.contains(&b);
        let is_right =
            (formats[1].precision(), among_equals(b)) >= (formats[0].precision(), among_equals(a));
        (!clash(Format::DOUBLE_DOUBLE, Format::BINARY128)
            && !clash(Format::BINARY16, Format::BFLOAT16))
        .then_some(if is_right { right } else { left })
    }
}

impl TypeMaker<'_> {
    /// The usual arithmetic conversions, for types that are promoted. Some floating types have none.
    /// C23 6.3.1.8.
    #[inline]
    pub(in crate::check) fn common_type(&mut self, left: Type, right: Type) -> Option<Type> {
        if left == right {
            return Some(left);
        }
        let [a, b] = [left, right].map(|ty| self.rules().bare(self.types().real_part(ty)));
        let mut common = match (
            self.types().integer_format(a).is_some(),
            self.types().integer_format(b).is_some(),
        ) {
            _ if a == b => a,
            (true, true) => self.common_integer(a, b)?,
            (true, false) => b,
            (false, true) => a,
            (false, false) => self.rules().common_float(a, b)?,
        };
        if [left, right].iter().any(|&ty| self.types().real_part(ty) != ty) {
            let is_extended = matches!(self.types().kind(common), TypeKind::Extended(_));
            common = (!is_extended).then(|| self.tree.types_mut().complex(common))?;
        }
        if [left, right].iter().any(|&ty| self.types().requested_align(ty).is_some()) {
            return Some(self.rules().common_with_alignment(left, right, common));
        }
        // `(mode_t)4 | 2` is still a `mode_t` to its reader.
        let is_name = |&ty: &Type| ty != common && self.rules().bare(ty) == common;
        Some([left, right].into_iter().find(is_name).unwrap_or(common))
    }

    fn common_integer(&mut self, left: Type, right: Type) -> Option<Type> {
        let format = |ty| self.types().integer_format(ty);
        let rank = |ty| match self.types().kind(ty) {
            TypeKind::Integer(IntegerType::Standard(standard)) => Some(standard.rank),
            TypeKind::Integer(IntegerType::Int128 { .. }) => Some(IntRank::LongLong),
            TypeKind::Integer(IntegerType::Int24 { .. }) => Some(IntRank::Int),
            _ => None,
        };
        let is_lower = (format(left)?.bits(), rank(left)) < (format(right)?.bits(), rank(right));
        let (low, high) = if is_lower { (left, right) } else { (right, left) };
        let (low_format, high_format) = (format(low)?, format(high)?);
        Some(match self.types().kind(high) {
            _ if low_format.is_signed() || low_format.bits() < high_format.bits() => high,
            TypeKind::Integer(IntegerType::Standard(standard)) => standard.rank.unsigned().into(),
            TypeKind::Integer(IntegerType::Int128 { .. }) => {
                self.tree.types_mut().integer(IntegerType::Int128 { is_signed: false })
            }
            TypeKind::Integer(IntegerType::Int24 { .. }) => {
                self.tree.types_mut().integer(IntegerType::Int24 { is_signed: false })
            }
            _ => low,
        })
    }

    /// The type that the value of `field` has.
    pub(in crate::check) fn field_type(&mut self, field: DeclId) -> Type {
        let ty = self.tree[field].ty();
        match (self.tree[field].kind(), self.types().integer_format(ty)) {
            (DeclKind::Field { width: Some(width), .. }, Some(format))
                if u32::from(width) != format.bits()
                    && !self.conduct.does(Behaviour::DeclaredBitFields) =>
            {
                if matches!(
                    self.types().kind(ty),
                    rucc_ast::TypeKind::Integer(rucc_lex::literal::IntegerType::BitInt { .. })
                ) {
                    return ty;
                }
                self.tree
                    .types_mut()
                    .bit_field(width, format.is_signed())
                    .qualified(ty.qualifiers())
            }
            _ => ty,
        }
    }

    /// The type of a test of each element, if `ty` is a vector.
    #[inline]
    pub(in crate::check) fn mask_of(&mut self, ty: Type) -> Option<Type> {
        let ((element, lanes), is_extended) =
            (self.rules().vector_parts(ty)?, self.rules().is_extended_vector(ty));
        let mask = match (
            self.rules().size_of(element)?,
            self.conduct.does(Behaviour::MasksPreferCharAndLongLong),
        ) {
            _ if element == Type::BOOL => element,
            (1, true) => Type::CHAR,
            (8, true) if !is_extended => rucc_target::IntRank::LongLong.signed().into(),
            (size, _) => self.integer_of(size as u32 * 8, true)?,
        };
        let plain = self.tree.types_mut().vector_of(mask, lanes);
        Some(
            self.tree
                .types_mut()
                .in_variety(plain, if is_extended { Variety::Extended } else { Variety::Plain }),
        )
    }

    pub(in crate::check) fn as_unsigned(&mut self, ty: Type) -> Type {
        let rank = match self.types().kind(ty) {
            TypeKind::Integer(IntegerType::Standard(standard))
                if standard.rank != rucc_target::IntRank::Char =>
            {
                standard.rank
            }
            TypeKind::Integer(IntegerType::Char) => rucc_target::IntRank::Char,
            TypeKind::Integer(IntegerType::Int128 { .. }) => {
                let unsigned =
                    self.tree.types_mut().integer(IntegerType::Int128 { is_signed: false });
                return unsigned.qualified(ty.qualifiers());
            }
            _ => return ty,
        };
        Type::from(rank.unsigned()).qualified(ty.qualifiers())
    }

    pub(in crate::check) fn integer_of(&mut self, bits: u32, is_signed: bool) -> Option<Type> {
        let integer = self.types().integer_holding(bits, is_signed)?;
        Some(self.tree.types_mut().integer(integer))
    }
}
