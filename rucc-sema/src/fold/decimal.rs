//! Conversions to decimal floats. gcc goes by way of the widest format.

use rucc_ast::Value;
use rucc_base::DecimalFormat::{self, Decimal128};
use rucc_base::{Category, Decimal, Float, Rounding::TiesToEven};

pub(super) fn to_decimal(value: &Value, format: DecimalFormat) -> Option<Decimal> {
    let widest = match value {
        // Converting would make a signaling NaN quiet.
        Value::Decimal(value) if value.format() == format => return Some(*value),
        Value::Decimal(value) => *value,
        Value::Integer(value) => Decimal::from_integer(Decimal128, value, TiesToEven).value,
        Value::Float(value) => from_binary(*value),
        _ => return None,
    };
    Some(widest.convert(format, TiesToEven).value)
}

/// gcc goes through text such as `1.0e+2`, which has no more zeros than it needs for two digits.
fn from_binary(value: Float) -> Decimal {
    let rounded = Decimal::from_float(Decimal128, value, TiesToEven);
    let Some((mut coefficient, mut exponent)) =
        rounded.value.parts().filter(|_| rounded.status.is_empty())
    else {
        return rounded.value.with_sign(value.is_negative() && value.category() != Category::Nan);
    };
    while coefficient != 0 && coefficient % 10 == 0 {
        (coefficient, exponent) = (coefficient / 10, exponent + 1);
    }
    if coefficient < 10 {
        (coefficient, exponent) = (coefficient * 10, exponent - 1);
    }
    Decimal::new(Decimal128, coefficient, exponent, TiesToEven).value.with_sign(value.is_negative())
}
