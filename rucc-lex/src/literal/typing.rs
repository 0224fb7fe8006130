//! Gives a number its type and value on a target.
//!
//! An integer takes the first type of the standard's list that holds it. gcc reads only 64 bits of
//! it, unless it ends in `wb`. A float is rounded once, straight to its type's format.

use super::constant::Real;
use super::error::Error;
use super::integer_type::IntegerType;
use super::number::{FloatNumber, IntegerNumber, digit_values};
use super::remark::Remark;
use super::suffix::{FloatSuffix, IntegerSuffix};
use crate::behaviour::TextBehaviour;
use crate::dialect::{CStandard, CxxStandard, Dialect};
use rucc_base::{
    Category, Decimal, DecimalFormat, Float, Integer, IntegerFormat, Rounding, Status,
};
use rucc_target::{FloatType, IntRank, IntType, Target};
use std::borrow::Cow;

/// gcc's limit. clang allows millions of bits, which take quadratic time to read and to print.
const MAX_BIT_INT_WIDTH: u32 = 65535;

pub(super) fn integer(
    number: &IntegerNumber<'_>,
    dialect: &Dialect,
    target: &Target,
    remarks: &mut Vec<Remark>,
) -> Result<Real, Error> {
    let ty = match number.suffix {
        IntegerSuffix::None => first_that_fits(number, IntRank::Int, dialect, target, remarks),
        IntegerSuffix::Long => first_that_fits(number, IntRank::Long, dialect, target, remarks),
        IntegerSuffix::I8 => exact_width(number, 8, target)?,
        IntegerSuffix::I16 => exact_width(number, 16, target)?,
        IntegerSuffix::I32 => exact_width(number, 32, target)?,
        IntegerSuffix::I64 => exact_width(number, 64, target)?,
        IntegerSuffix::I128 => exact_width(number, 128, target)?,
        IntegerSuffix::LongLong
            if !number.is_unsigned && dialect.has(TextBehaviour::MsvcQuirks) =>
        {
            IntegerType::Standard(IntRank::LongLong.signed())
        }
        IntegerSuffix::LongLong => {
            first_that_fits(number, IntRank::LongLong, dialect, target, remarks)
        }
        IntegerSuffix::Size => IntegerType::Standard(IntType {
            rank: target.size_rank,
            is_signed: !number.is_unsigned,
        }),
        IntegerSuffix::BitInt => {
            // These two concern 64 bits, which is no limit here.
            remarks.retain(|it| !matches!(it, Remark::IntegerTooLarge | Remark::TooLargeForSigned));
            return bit_int(number, target);
        }
    };
    let is_long_long = matches!(ty, IntegerType::Standard(it) if it.rank == IntRank::LongLong);
    if is_long_long && matches!(number.suffix, IntegerSuffix::None | IntegerSuffix::Long) {
        remarks.extend(IntegerSuffix::LongLong.remark(dialect));
    }
    Ok(Real::Integer(ty, Integer::from_u128(ty.format(target), number.low_bits.into()).value))
}

fn exact_width(
    number: &IntegerNumber<'_>,
    bits: u32,
    target: &Target,
) -> Result<IntegerType, Error> {
    let is_signed = !number.is_unsigned;
    match IntRank::ALL.into_iter().find(|&rank| target.int_width(rank) == bits) {
        _ if number.low_bits.unbounded_shr(bits) != 0 => Err(Error::DoesNotFit),
        Some(IntRank::Char) if is_signed => Ok(IntegerType::Char),
        Some(rank) => Ok(IntegerType::Standard(IntType { rank, is_signed })),
        None if target.int128.is_some() => Ok(IntegerType::Int128 { is_signed }),
        None => Err(Error::TypeNotOnTarget("__int128")),
    }
}

fn first_that_fits(
    number: &IntegerNumber<'_>,
    lowest: IntRank,
    dialect: &Dialect,
    target: &Target,
    remarks: &mut Vec<Remark>,
) -> IntegerType {
    let bits = u64::BITS - number.low_bits.leading_zeros();
    let is_c90 = !dialect.is_since(CStandard::C99, CxxStandard::Cxx11);
    for rank in IntRank::ALL.into_iter().filter(|&rank| rank >= lowest) {
        let width = target.int_width(rank);
        if bits < width && !number.is_unsigned {
            return IntegerType::Standard(rank.signed());
        }
        if bits <= width && (number.is_unsigned || number.radix != 10) {
            return IntegerType::Standard(rank.unsigned());
        }
        if bits <= width && is_c90 && rank >= IntRank::Long {
            remarks.push(Remark::UnsignedOnlyInC90);
            return IntegerType::Standard(rank.unsigned());
        }
    }
    // In gcc a decimal constant stays signed, even where it then wraps.
    match target.int128 {
        _ if dialect.has(TextBehaviour::LargeDecimalsAreUnsigned) => {
            IntegerType::Standard(IntRank::LongLong.unsigned())
        }
        Some(_) => IntegerType::Int128 { is_signed: true },
        None => IntegerType::Standard(IntRank::LongLong.signed()),
    }
}

fn bit_int(number: &IntegerNumber<'_>, target: &Target) -> Result<Real, Error> {
    let limit = target.bit_int.ok_or(Error::TypeNotOnTarget("_BitInt"))?.max_width;
    let limit = limit.min(MAX_BIT_INT_WIDTH);
    let digits = || digit_values(number.digits).skip_while(|&digit| digit == 0);
    let count = digits().count();
    // Refuse what is plainly too long before converting it.
    if count.saturating_sub(1) * number.radix.ilog2() as usize >= limit as usize {
        return Err(Error::BitIntTooWide(limit));
    }
    let roomy = IntegerFormat::unsigned(4 * count as u32);
    let value = Integer::from_digits(roomy, number.radix, digits()).value;
    let is_signed = !number.is_unsigned;
    let width = value.magnitude_bits().max(1) + u32::from(is_signed);
    if width > limit {
        return Err(Error::BitIntTooWide(limit));
    }
    let ty = IntegerType::BitInt { width, is_signed };
    Ok(Real::Integer(ty, value.convert(ty.format(target)).value))
}

pub(super) fn float(
    number: &FloatNumber<'_>,
    dialect: &Dialect,
    target: &Target,
    remarks: &mut Vec<Remark>,
) -> Result<Real, Error> {
    let ty = match number.suffix {
        FloatSuffix::None => FloatType::Double,
        FloatSuffix::Type(ty) => ty,
        FloatSuffix::Decimal(format) => return decimal(number, format, target, remarks),
        // Only C++ tells `__float128` from `_Float128`.
        FloatSuffix::Q if dialect.is_cxx() && target.has_gnu_float128 => FloatType::GnuFloat128,
        FloatSuffix::Q => target.q_suffix.ok_or(Error::TypeNotOnTarget("__float128"))?,
        FloatSuffix::W => target.w_suffix().ok_or(Error::TypeNotOnTarget("__float80"))?,
    };
    let format = target.float_layout(ty).ok_or(Error::TypeNotOnTarget(ty.name()))?.format;
    let since = match ty {
        FloatType::Float16 => target.float16_since_gcc,
        FloatType::BFloat16 => target.bfloat16_since_gcc,
        _ => None,
    };
    if let Some(since) = since.filter(|&since| dialect.is_gcc_before(since)) {
        return Err(Error::TypeNeedsNewerGcc { name: ty.name(), since });
    }

    let rounded = Float::parse(format, digits(number), Rounding::TiesToEven)
        .map_err(|_| Error::NotALiteral)?;
    if rounded.status.contains(Status::OVERFLOW) {
        remarks.push(Remark::FloatOverflow(ty));
    } else if rounded.status.contains(Status::UNDERFLOW)
        && rounded.value.category() == Category::Zero
    {
        remarks.push(Remark::FloatUnderflow(ty));
    }
    Ok(Real::Float(ty, rounded.value))
}

/// Without the separators.
fn digits<'a>(number: &FloatNumber<'a>) -> Cow<'a, [u8]> {
    let mut text = Cow::from(number.text);
    if text.contains(&b'\'') {
        text.to_mut().retain(|&byte| byte != b'\'');
    }
    text
}

/// gcc rounds twice, first to the widest format.
fn decimal(
    number: &FloatNumber<'_>,
    format: DecimalFormat,
    target: &Target,
    remarks: &mut Vec<Remark>,
) -> Result<Real, Error> {
    target.decimal_encoding().ok_or(Error::DecimalFloat)?;
    let widest = Decimal::parse(DecimalFormat::Decimal128, digits(number), Rounding::TiesToEven)
        .map_err(|_| Error::NotALiteral)?;
    let value = widest.value.convert(format, Rounding::TiesToEven).value;
    let was_zero = widest.value.category() == Category::Zero && widest.status.is_empty();
    if value.category() != Category::Nonzero && !was_zero {
        remarks.push(Remark::DecimalOutOfRange);
    }
    Ok(Real::Decimal(value))
}
