//! The functions of `<math.h>` and `<complex.h>`, and arithmetic on decimal floats, where gcc folds them.
//!
//! Most are folded only from finite arguments to a finite result, which must lose nothing more as a subnormal number.

use rucc_ast::{BinaryOperator, Value};
use rucc_base::{Decimal, DecimalFormat};

use super::complex::unbounded;
use super::convert::{Call, Folded, Folder, NEAREST};
use super::rounded::rounded;

/// gcc folds these, and rucc has no value for them.
const UNCOMPUTED: [&str; 9] = ["erf", "erfc", "tgamma", "j0", "j1", "jn", "y0", "y1", "yn"];

impl Folder<'_> {
    pub(super) fn on_floats(self, call: Call<'_>) -> Folded {
        let fold = |name| {
            let call = Call { name, ..call };
            self.without_maths(call).or_else(|| rounded(call).filter(|_| !self.rounds_late))
        };
        let is_finite = |it: &Value| !matches!(it, Value::Complex(parts) if unbounded(parts).is_none_or(|it| !it.is_finite()));
        match call.stems().find_map(fold) {
            Some(value) => self.convert(value, call.result, true),
            None if self.rounds_late => Folded::Nothing,
            None if call.stems().any(|it| {
                UNCOMPUTED.contains(&it) || it == "cpow" && call.arguments.iter().all(is_finite)
            }) =>
            {
                Folded::Uncomputed
            }
            None => Folded::Nothing,
        }
    }

    /// gcc computes in the widest format, and then rounds again to the type's.
    pub(super) fn on_decimals(
        self,
        operator: BinaryOperator,
        left: Decimal,
        right: Decimal,
    ) -> Folded {
        let operation = match operator {
            BinaryOperator::Add => Decimal::add,
            BinaryOperator::Subtract => Decimal::subtract,
            BinaryOperator::Multiply => Decimal::multiply,
            _ => Decimal::divide,
        };
        let [a, b] = [left, right].map(|it| it.convert(DecimalFormat::Decimal128, NEAREST).value);
        let widest = operation(a, b, NEAREST).value;
        Folded::Value(Value::Decimal(widest.convert(left.format(), NEAREST).value))
    }
}
