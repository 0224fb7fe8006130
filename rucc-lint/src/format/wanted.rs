//! The type that a directive takes, and whether an argument has it.

use rucc_ast::{Conversion, ExprId, ExprKind, Qualifiers, Type, TypeKind};
use rucc_lex::Warning;
use rucc_lex::literal::IntegerType;
use rucc_target::{FloatType, IntRank, IntType, Target};

use super::language::{Edition, Length, Operand};
use crate::call::{Family, Format, Style};
use crate::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Base {
    Integer(IntType),
    Float(FloatType),
    /// With its size in bytes.
    Decimal(u32),
    /// Any of the three.
    Char,
    Void,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Wanted {
    pub(super) base: Base,
    pub(super) pointers: usize,
    pub(super) is_written: bool,
    /// Microsoft's `I32` is for `int` and `long` alike.
    pub(super) takes_int: bool,
    pub(super) edition: Edition,
}

impl Wanted {
    /// What a `*` takes.
    pub(super) const STAR: Self = Self {
        base: Base::Integer(IntRank::Int.signed()),
        pointers: 0,
        is_written: false,
        takes_int: false,
        edition: Edition::C89,
    };

    /// There is none if the length does not go with the conversion.
    pub(super) fn of(
        operand: Operand,
        length: Length,
        format: Format,
        target: &Target,
    ) -> Option<Self> {
        use {Edition::*, Length as L, Operand::*};
        let (scans, is_gnu) = (format.family == Family::Scanf, format.style == Style::Gnu);
        let is_written = scans || operand == Count;
        let (base, edition) = match (operand, length) {
            (Count, L::LongDouble) => return None,
            (Count, L::Size) | (Signed | Unsigned, L::LongDouble) if !is_gnu => return None,
            (Signed | Unsigned | Count, _) => {
                let ty = IntType { rank: rank(length, target)?, is_signed: operand != Unsigned };
                let is_promoted = !is_written && matches!(ty.rank, IntRank::Char | IntRank::Short);
                let edition = if length == L::LongDouble { Extension } else { C89 };
                (if is_promoted { Self::STAR.base } else { Base::Integer(ty) }, edition)
            }
            (Real, L::Plain) if scans => (Base::Float(FloatType::Float), C89),
            (Real | Money, L::Plain) => (Base::Float(FloatType::Double), C89),
            (Real, L::Long) => (Base::Float(FloatType::Double), if scans { C89 } else { C99 }),
            (Real, L::LongDouble) if !is_gnu && scans => return None,
            (Real, L::LongDouble) if !is_gnu => (Base::Float(FloatType::Double), C89),
            (Real | Money, L::LongDouble) => (Base::Float(FloatType::LongDouble), C89),
            (Real, L::Decimal(size)) => (Base::Decimal(size), C23),
            (Character, L::Plain) => (Self::STAR.base, C89),
            (Character | WideCharacter, L::Short) if !is_gnu => (Self::STAR.base, C89),
            (Character, L::Long) | (WideCharacter, L::Plain) => match target.wint_type.rank {
                IntRank::Short => (Self::STAR.base, C99),
                _ => (Base::Integer(target.wint_type), C99),
            },
            (Text, L::Plain) => (Base::Char, C89),
            (Text | WideText, L::Short) if !is_gnu => (Base::Integer(IntRank::Short.signed()), C89),
            (Text, L::Long) | (WideText, L::Plain) => (Base::Integer(target.wchar_type()), C99),
            (Pointer, L::Plain) => (Base::Void, C89),
            _ => return None,
        };
        let pointers = match operand {
            Text | WideText => 1,
            _ => usize::from(is_written) + usize::from(operand == Pointer),
        };
        Some(Self { base, pointers, is_written, takes_int: false, edition })
    }

    pub(super) fn name(self) -> String {
        let base = match self.base {
            Base::Integer(ty) => ty.name().into(),
            Base::Float(ty) => ty.name().into(),
            Base::Decimal(size) => format!("_Decimal{}", size * 8),
            Base::Char => "char".into(),
            Base::Void => "void".into(),
        };
        format!("'{}'", format!("{base} {}", "*".repeat(self.pointers)).trim_end())
    }

    pub(super) fn fits(self, cx: &View<'_>, argument: ExprId) -> bool {
        let mut pointees =
            std::iter::successors(Some(cx[argument].ty()), |&it| cx.types().pointee(it));
        let Some(ty) = pointees.nth(self.pointers) else {
            return self.base == Base::Void && cx.type_kind(argument) == TypeKind::NullPointer;
        };
        let kind = cx.types().kind(ty);
        let is_char = match kind {
            TypeKind::Integer(IntegerType::Standard(it)) => it.rank == IntRank::Char,
            _ => kind == TypeKind::Integer(IntegerType::Char),
        };
        let is_lax = !cx.policy().is_pedantic();
        match (self.base, kind) {
            (Base::Void, _) => kind == TypeKind::Void || is_lax || is_char && self.pointers == 1,
            (Base::Char, _) => {
                is_char && (is_lax || self.pointers == 1 || cx.bare(ty) == Type::CHAR)
            }
            (Base::Float(wanted), _) => kind == TypeKind::Float(wanted),
            (Base::Decimal(size), TypeKind::Extended(it)) => it.size() == size,
            (Base::Integer(wanted), TypeKind::Enum(it)) => {
                cx.types()[it].underlying().is_some_and(|it| cx.bare(it) == wanted.into())
            }
            (Base::Integer(wanted), TypeKind::Integer(IntegerType::Standard(given))) => {
                let is_as_wide =
                    wanted.rank == given.rank || self.takes_int && given.rank == IntRank::Int;
                is_as_wide
                    && (wanted.is_signed == given.is_signed || self.forgives_sign(cx, argument))
            }
            (Base::Integer(wanted), TypeKind::Integer(IntegerType::Char)) => {
                wanted.rank == IntRank::Char && self.forgives_sign(cx, argument)
            }
            _ => false,
        }
    }

    fn forgives_sign(self, cx: &View<'_>, argument: ExprId) -> bool {
        if !cx.wants(Warning::FormatSignedness) {
            return self.pointers == 0 || !cx.policy().is_pedantic();
        }
        // An `unsigned char` is still unsigned after its promotion.
        let (ExprKind::Convert(Conversion::Arithmetic, narrow)
        | ExprKind::Cast(Conversion::Arithmetic, narrow)) = cx[argument].kind()
        else {
            return false;
        };
        self.base == Base::Integer(IntRank::Int.unsigned())
            && [IntRank::Char, IntRank::Short]
                .iter()
                .any(|it| cx.bare_type(narrow) == it.unsigned().into())
    }
}

/// What is wrong with storing through `pointer`.
pub(super) fn unwritable(cx: &View<'_>, pointer: ExprId) -> Option<&'static str> {
    let pointee = cx.types().canonical(cx.types().pointee(cx[pointer].ty())?);
    if cx.integer(pointer) == Some(0) {
        return Some("a null pointer");
    }
    let is_literal = matches!(cx[cx.written(pointer)].kind(), ExprKind::String(_));
    (is_literal || pointee.has(Qualifiers::CONST)).then_some("a pointer to a constant")
}

fn rank(length: Length, target: &Target) -> Option<IntRank> {
    Some(match length {
        Length::Plain => IntRank::Int,
        Length::Char => IntRank::Char,
        Length::Short => IntRank::Short,
        Length::Long => IntRank::Long,
        Length::LongLong | Length::LongDouble => IntRank::LongLong,
        Length::Size => target.size_type().rank,
        Length::Difference => target.ptrdiff_type().rank,
        Length::Greatest => target.intmax_rank,
        Length::Exact(power) => target.exact_ranks[power],
        Length::Fast(power) => target.fast_ranks[power],
        Length::Decimal(_) => return None,
    })
}
