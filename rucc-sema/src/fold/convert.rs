//! Conversions: from lvalues to values, casts, promotions, and the common type of two operands.

use rucc_base::{Float, Format, Integer, IntegerFormat, Rounding};
use rucc_lex::literal::IntegerType;
use rucc_target::{FloatType, IntRank};

use super::access::LINKED_ADDRESS;
use super::binary::UNSUITED;
use super::numbers::as_input;
use super::{Folder, Operand, Value};
use crate::fault::Result;
use crate::types::{Arithmetic, INT, Kind, Type, Types};

impl Types {
    pub(crate) fn promoted(&self, integer: IntegerType) -> IntegerType {
        match integer {
            IntegerType::Int128 { .. } | IntegerType::BitInt { .. } => integer,
            IntegerType::Standard(standard) if standard.rank >= IntRank::Int => integer,
            _ => self.int_or_unsigned(self.format(integer)),
        }
    }

    /// `int` if it holds every value of `format`.
    fn int_or_unsigned(&self, format: IntegerFormat) -> IntegerType {
        match format.is_signed() || format.bits() < self.target.int.bits() {
            true => INT,
            false => IntegerType::Standard(IntRank::Int.unsigned()),
        }
    }

    /// The type in which operations on `float` are carried out.
    pub(crate) fn computed_as(&self, float: FloatType) -> FloatType {
        let precision = |float| self.float_format(float).precision();
        self.generation
            .least_float
            .filter(|&least| precision(least) > precision(float))
            .unwrap_or(float)
    }

    fn common_integer(&self, left: IntegerType, right: IntegerType) -> IntegerType {
        let rank = |integer| match integer {
            IntegerType::Standard(standard) => (self.format(integer).bits(), Some(standard.rank)),
            IntegerType::Int128 { .. } => (128, Some(IntRank::LongLong)),
            _ => (self.format(integer).bits(), None),
        };
        let (low, high) = if rank(left) < rank(right) { (left, right) } else { (right, left) };
        let (low_format, high_format) = (self.format(low), self.format(high));
        match high {
            _ if low_format.is_signed() || low_format.bits() < high_format.bits() => high,
            IntegerType::Standard(standard) => IntegerType::Standard(standard.rank.unsigned()),
            IntegerType::Int128 { .. } => IntegerType::Int128 { is_signed: false },
            _ => low,
        }
    }

    /// `None` for PowerPC's two 128-bit formats, of which neither holds the other.
    fn common_float(&self, left: FloatType, right: FloatType) -> Option<FloatType> {
        use FloatType::*;
        let formats = [left, right].map(|float| self.float_format(float));
        let rank = |float| {
            let among_equals = match float {
                Float16 | Float32 | Float64 | Float128 => 4,
                LongDouble => 3,
                Double => 2,
                Float => 1,
                _ => 0,
            };
            (self.float_format(float).precision(), among_equals)
        };
        let clash = |a, b| formats.contains(&a) && formats.contains(&b);
        (!clash(Format::DOUBLE_DOUBLE, Format::BINARY128)
            && !clash(Format::BINARY16, Format::BFLOAT16))
        .then(|| std::cmp::max_by_key(left, right, |&float| rank(float)))
    }

    /// The real type of `ty` or of its parts.
    pub(super) fn part(&self, ty: Type) -> Option<Arithmetic> {
        if let Kind::Complex(part) = ty.kind { Some(part) } else { self.real(ty) }
    }

    pub(crate) fn is_scalar(&self, ty: Type) -> bool {
        ty.is_pointer() || self.part(ty).is_some()
    }
}

impl Folder<'_> {
    /// The operand as a value: an array or function decays, and qualifiers go.
    pub(crate) fn load(&mut self, operand: Operand) -> Operand {
        let ty = self.types.decay(operand.ty);
        match (operand.ty.kind, &operand.value) {
            (Kind::Array(_) | Kind::Function(_), Value::Unknown(_)) => {
                Operand::new(ty, self.address(operand.place.and_then(|place| place.address)))
            }
            _ => Operand::new(ty, operand.value),
        }
    }

    /// The operand after the integer promotions.
    pub(crate) fn promote(&mut self, operand: Operand) -> Operand {
        let width = operand.place.and_then(|place| place.width);
        let operand = self.load(operand);
        let Some(integer) = self.types.integer(operand.ty) else { return operand };
        let promoted = match width.filter(|&width| width <= self.types.target.int.bits()) {
            Some(width) if !matches!(integer, IntegerType::BitInt { .. }) => {
                let is_signed = self.types.format(integer).is_signed();
                self.types.int_or_unsigned(IntegerFormat::new(width, is_signed))
            }
            _ => self.types.promoted(integer),
        };
        match operand.ty.kind == Type::from(promoted).kind {
            true => operand,
            false => {
                Operand::new(promoted, self.convert(operand.value, Arithmetic::Integer(promoted)))
            }
        }
    }

    /// The usual arithmetic conversions, for operands that are already promoted.
    pub(super) fn common_type(&self, left: Type, right: Type) -> Result<Type> {
        use Arithmetic::{Float, Integer};
        let part = match (self.types.part(left), self.types.part(right)) {
            (Some(Integer(a)), Some(Integer(b))) => Some(Integer(self.types.common_integer(a, b))),
            (Some(Float(a)), Some(Float(b))) => self.types.common_float(a, b).map(Float),
            (Some(float @ Float(_)), Some(_)) | (Some(_), Some(float)) => Some(float),
            _ => None,
        };
        let part = part.ok_or_else(|| self.fault(UNSUITED))?;
        let is_complex = [left, right].iter().any(|ty| matches!(ty.kind, Kind::Complex(_)));
        let kind = if is_complex { Kind::Complex(part) } else { Kind::Real(part) };
        // `(mode_t)4 | 2` is still a `mode_t` to its reader.
        let named = [left, right].into_iter().find(|ty| ty.kind == kind && ty.alias.is_some());
        Ok(named.and_then(|ty| ty.alias).map_or(kind.into(), |alias| Type::from(kind).named(alias)))
    }

    /// `value` in the precision in which the arithmetic type `ty` is computed.
    pub(super) fn widen(&self, value: Value, ty: Type) -> Value {
        let wide = |part| match part {
            Arithmetic::Float(float) => Arithmetic::Float(self.types.computed_as(float)),
            integer => integer,
        };
        match ty.kind {
            Kind::Real(real) => self.convert(value, wide(real)),
            Kind::Complex(part) => self.convert_to_complex(value, wide(part)),
            _ => value,
        }
    }

    pub(crate) fn cast(&mut self, operand: Operand, ty: Type) -> Result<Operand> {
        let (Operand { ty: from, value, .. }, ty) = (self.load(operand), ty.plain());
        let is_address = |ty: Type| ty.is_pointer() || self.types.integer(ty).is_some();
        let invalid = || self.fault("this conversion is not allowed");
        if matches!(ty.kind, Kind::Array(_) | Kind::Function(_)) {
            return Err(invalid());
        }
        self.types.sized_shape(ty, self.at)?;
        if !self.types.is_scalar(ty) || !self.types.is_scalar(from) {
            let reason = self.fault("the value is not a number, a pointer or a string");
            return Ok(Operand::unknown(ty, reason));
        }
        if (ty.is_pointer() || from.is_pointer()) && !(is_address(ty) && is_address(from)) {
            return Err(invalid());
        }
        let value = match (ty.kind, self.types.real(ty), value) {
            (Kind::Complex(part), _, value) => self.convert_to_complex(value, part),
            // gcc extends the sign of a pointer.
            (_, Some(real), Value::Integer(address)) if from.is_pointer() => {
                let signed = IntegerFormat::signed(address.format().bits());
                self.convert(Value::Integer(address.convert(signed).value), real)
            }
            (_, Some(real), value) => self.convert(value, real),
            (_, None, text @ Value::String(_)) => text,
            (_, None, value) => self.convert(value, Arithmetic::Integer(self.types.size_type())),
        };
        Ok(Operand::new(ty, value))
    }

    fn convert_to_complex(&self, value: Value, part: Arithmetic) -> Value {
        let [real, imaginary] = match value {
            Value::Complex(parts) => *parts,
            real => [real, self.integer(INT, 0).value],
        };
        Value::complex(self.convert(real, part), self.convert(imaginary, part))
    }

    pub(super) fn convert(&self, value: Value, to: Arithmetic) -> Value {
        const NEAREST: Rounding = Rounding::TiesToEven;
        match (value, to) {
            (value, Arithmetic::Integer(IntegerType::Bool)) => {
                let format = self.types.format(IntegerType::Bool);
                value
                    .truth()
                    .map(|it| Value::Integer(Integer::from_u128(format, it.into()).value))
                    .into()
            }
            (Value::Integer(value), Arithmetic::Integer(ty)) => {
                Value::Integer(value.convert(self.types.format(ty)).value)
            }
            (Value::Integer(value), Arithmetic::Float(ty)) => Value::Float(
                Float::from_integer(self.types.float_format(ty), &value, NEAREST).value,
            ),
            (Value::Float(value), Arithmetic::Integer(ty)) => {
                Value::Integer(value.to_integer(self.types.format(ty), Rounding::TowardZero).value)
            }
            (Value::Float(value), Arithmetic::Float(ty)) => match self.types.float_format(ty) {
                // Converting would make a signaling NaN quiet.
                format if format == value.format() => Value::Float(value),
                format => Value::Float(as_input(value).convert(format, NEAREST).value),
            },
            (Value::Complex(parts), _) => {
                let [real, _] = *parts;
                self.convert(real, to)
            }
            (Value::String(_), _) => Value::Unknown(self.fault(LINKED_ADDRESS)),
            (unknown @ Value::Unknown(_), _) => unknown,
        }
    }
}
