//! Conversions of values.

use rucc_ast::{ExtendedType, Tree, Type, TypeKind, Value};
use rucc_base::{Category, Float, Format, Integer, IntegerFormat, Rounded, Rounding, Wrapped};
use rucc_compiler::{Behaviour, Conduct};
use rucc_target::FloatType;

use super::decimal::to_decimal;

pub(super) const NEAREST: Rounding = Rounding::TiesToEven;
const SUFFIXES: [&str; 14] =
    ["", "f", "l", "q", "f16", "f16b", "f32", "f64", "f128", "f32x", "f64x", "d32", "d64", "d128"];

#[derive(Clone, Copy)]
pub(crate) struct Folder<'a> {
    pub(super) tree: &'a Tree,
    /// Narrower floating types are computed in this one, until a cast rounds them.
    least_float: Option<FloatType>,
    pub(super) conduct: &'a Conduct,
    /// Whether the mode of rounding is known only when the program runs.
    pub(super) rounds_late: bool,
}

/// A call of `__builtin_NAME`.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub(super) name: &'a str,
    pub(super) arguments: &'a [Value],
    pub(super) result: Type,
}

impl<'a> Call<'a> {
    pub(crate) fn new(name: &'a str, arguments: &'a [Value], result: Type) -> Self {
        Self { name, arguments, result }
    }

    /// What its name may be without the suffix for a floating type.
    pub(super) fn stems(self) -> impl Iterator<Item = &'a str> {
        SUFFIXES.iter().filter_map(move |suffix| self.name.strip_suffix(suffix))
    }
}

/// What comes of an operation on constants.
#[derive(Clone)]
pub(crate) enum Folded {
    Value(Value),
    /// A signed result that has wrapped around, or a float that is out of an integer's range.
    Overflowed(Value),
    /// gcc has a value for it, and rucc does not.
    Uncomputed,
    /// It is left to run time.
    Nothing,
}

impl From<Option<Value>> for Folded {
    fn from(value: Option<Value>) -> Self {
        value.map_or(Self::Nothing, Self::Value)
    }
}

impl From<Wrapped> for Folded {
    fn from(Wrapped { value, overflowed, .. }: Wrapped) -> Self {
        match overflowed && value.format().is_signed() {
            true => Self::Overflowed(Value::Integer(value)),
            false => Self::Value(Value::Integer(value)),
        }
    }
}

impl From<Rounded<Integer>> for Folded {
    fn from(Rounded { value, status }: Rounded<Integer>) -> Self {
        match status.contains(rucc_base::Status::INVALID) {
            true => Self::Overflowed(Value::Integer(value)),
            false => Self::Value(Value::Integer(value)),
        }
    }
}

impl Folded {
    pub(crate) fn value(self) -> Option<Value> {
        match self {
            Self::Value(value) | Self::Overflowed(value) => Some(value),
            Self::Uncomputed | Self::Nothing => None,
        }
    }

    pub(crate) fn complex(real: Self, imaginary: Self) -> Self {
        match (real, imaginary) {
            (Self::Nothing, _) | (_, Self::Nothing) => Self::Nothing,
            (real, imaginary) => match real.value().zip(imaginary.value()) {
                Some(parts) => Self::Value(Value::Complex(Box::new(parts.into()))),
                None => Self::Uncomputed,
            },
        }
    }
}

/// A signaling NaN without a payload has one bit set, so as not to be an infinity. gcc drops that
/// bit when an operation makes the NaN quiet.
pub(super) fn as_input(value: Float) -> Float {
    match value.with_sign(false) == Float::signaling_nan(value.format(), 0) {
        true => Float::nan(value.format(), 0).with_sign(value.is_negative()),
        false => value,
    }
}

impl<'a> Folder<'a> {
    /// Where a constant `is_needed`, rounding cannot wait.
    pub(crate) fn new(
        tree: &'a Tree,
        conduct: &'a Conduct,
        least_float: Option<FloatType>,
        is_needed: bool,
    ) -> Self {
        let rounds_late = conduct.does(Behaviour::RoundsAtRunTime) && !is_needed;
        Self { tree, least_float, conduct, rounds_late }
    }

    /// The format in which operations on the floating type `ty` are carried out.
    pub(crate) fn working_format(self, ty: Type) -> Option<Format> {
        let format = |ty| self.tree.types().float_format(ty);
        let own = format(ty)?;
        let least = self.least_float.and_then(|least| format(least.into()));
        Some(least.filter(|least| least.precision() > own.precision()).unwrap_or(own))
    }

    /// Whether `value` differs from zero.
    pub(crate) fn truth(self, value: &Value) -> Option<bool> {
        match value {
            Value::Integer(value) => Some(!value.is_zero()),
            Value::Float(value) => Some(value.category() != Category::Zero),
            Value::Decimal(value) => Some(value.category() != Category::Zero),
            Value::Complex(parts) => Some(self.truth(&parts[0])? || self.truth(&parts[1])?),
            Value::Address(address) => match address.base() {
                rucc_ast::AddressBase::Decl(decl) => {
                    (!self.tree[decl].flags().contains(rucc_ast::DeclFlags::WEAK)).then_some(true)
                }
                _ => Some(true),
            },
            _ => None,
        }
    }

    pub(crate) fn integer(self, ty: Type, number: i128) -> Option<Value> {
        Some(Value::Integer(
            Integer::from_i128(self.tree.types().integer_format(ty)?, number).value,
        ))
    }

    /// `value` as a `to`. A floating result is rounded to that type only if it `is_final`.
    pub(crate) fn convert(self, value: Value, to: Type, is_final: bool) -> Folded {
        let types = self.tree.types();
        let pointer_bits = types.target().pointer.bits();
        match (value, types.kind(to)) {
            (value, TypeKind::Integer(rucc_lex::literal::IntegerType::Bool)) => {
                self.truth(&value).and_then(|truth| self.integer(to, truth.into())).into()
            }
            (Value::Address(address), kind) => {
                let is_wide =
                    types.integer_format(to).is_some_and(|format| format.bits() == pointer_bits);
                (is_wide || matches!(kind, TypeKind::Pointer(_)))
                    .then_some(Value::Address(address))
                    .into()
            }
            (difference @ Value::LabelDifference(..), _) => types
                .integer_format(to)
                .filter(|it| it.bits() <= pointer_bits)
                .map(|_| difference)
                .into(),
            (value @ (Value::Vector(_) | Value::Aggregate(_)), _) => Folded::Value(value),
            (Value::Complex(parts), TypeKind::Extended(_)) => {
                self.convert(parts[0].clone(), to, is_final)
            }
            (value, TypeKind::Extended(it)) if it.decimal_format().is_some() => it
                .decimal_format()
                .and_then(|format| to_decimal(&value, format))
                .map(Value::Decimal)
                .into(),
            (value, TypeKind::Extended(ExtendedType::Half)) => {
                to_float(&value, Format::BINARY16).map(Value::Float).into()
            }
            (_, TypeKind::Extended(_) | TypeKind::Vector(..) | TypeKind::Record(_)) => {
                Folded::Uncomputed
            }
            (Value::Complex(parts), TypeKind::Complex(part)) => {
                let [real, imaginary] = parts.map(|it| self.convert(it, part, is_final));
                Folded::complex(real, imaginary)
            }
            (real, TypeKind::Complex(part)) => {
                let zero = Value::Integer(Integer::zero(IntegerFormat::unsigned(1)));
                Folded::complex(
                    self.convert(real, part, is_final),
                    self.convert(zero, part, is_final),
                )
            }
            (Value::Complex(parts), _) => self.convert(parts[0].clone(), to, is_final),
            (Value::Integer(value), TypeKind::Pointer(_) | TypeKind::NullPointer) => Folded::Value(
                Value::Integer(value.convert(IntegerFormat::unsigned(pointer_bits)).value),
            ),
            (value, TypeKind::Float(_)) => {
                let format =
                    if is_final { types.float_format(to) } else { self.working_format(to) };
                let converted = |format| match value {
                    _ if self.rounds_late && needs_rounding(&value, format) => None,
                    Value::Float(it)
                        if self.conduct.does(Behaviour::KeepsBitOfSignalingNan)
                            && it.format() != format =>
                    {
                        Some(it.convert(format, NEAREST).value)
                    }
                    _ => to_float(&value, format),
                };
                format.and_then(converted).map(Value::Float).into()
            }
            (value, _) => match (value, types.integer_format(to)) {
                (Value::Integer(value), Some(format)) => {
                    Folded::Value(Value::Integer(value.convert(format).value))
                }
                (Value::Float(value), Some(format)) => {
                    value.to_integer(format, Rounding::TowardZero).into()
                }
                (Value::Decimal(value), Some(format)) => {
                    value.to_integer(format, Rounding::TowardZero).into()
                }
                _ => Folded::Nothing,
            },
        }
    }
}

pub(super) fn to_float(value: &Value, format: Format) -> Option<Float> {
    match value {
        Value::Integer(value) => Some(Float::from_integer(format, value, NEAREST).value),
        // Converting would make a signaling NaN quiet.
        Value::Float(value) if value.format() == format => Some(*value),
        Value::Float(value) => Some(as_input(*value).convert(format, NEAREST).value),
        Value::Decimal(value) => Some(value.to_float(format, NEAREST).value),
        _ => None,
    }
}

fn needs_rounding(value: &Value, format: Format) -> bool {
    let status = match value {
        Value::Integer(value) => Float::from_integer(format, value, NEAREST).status,
        Value::Float(value) => value.convert(format, NEAREST).status,
        _ => return false,
    };
    status.contains(rucc_base::Status::INEXACT)
}
