//! This stands in for `complex.rs` and `math.rs` without the feature `maths`.

use rucc_ast::{BinaryOperator, Value};
use rucc_base::Decimal;

use super::convert::{Call, Folded, Folder};

impl Folder<'_> {
    pub(super) fn on_complex(self, _: BinaryOperator, _: &[Value; 2], _: &[Value; 2]) -> Folded {
        Folded::Uncomputed
    }

    pub(super) fn on_decimals(self, _: BinaryOperator, _: Decimal, _: Decimal) -> Folded {
        Folded::Uncomputed
    }

    pub(super) fn on_floats(self, call: Call<'_>) -> Folded {
        let is_floating = |it: &Value| matches!(it, Value::Float(_) | Value::Complex(_));
        match call.stems().find_map(|name| self.without_maths(Call { name, ..call })) {
            Some(value) => self.convert(value, call.result, true),
            None if call.arguments.iter().any(is_floating) => Folded::Uncomputed,
            None => Folded::Nothing,
        }
    }
}
