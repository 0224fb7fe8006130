//! Integers that take the place of an expression.

use rucc_ast::{ExprId, TypeKind, Value};
use rucc_base::Integer;
use rucc_lex::literal::IntegerType;
use rucc_target::IntRank;

use super::piece::{Level, Piece};
use super::printer::Printer;

impl Printer<'_> {
    /// Puts the value of `expression` where its type does not matter, as in a `case`.
    pub(super) fn number(&mut self, expression: ExprId) {
        match self.unit.value(expression) {
            Some(Value::Integer(value)) => put!(self, exact(&value)),
            _ => put!(self, Piece::Unprintable("this value")),
        }
    }

    /// Puts the value of `expression`, with its type.
    pub(super) fn typed_number(&mut self, expression: ExprId) -> Level {
        let ty = self.unit[expression].ty();
        if let Some(Value::Integer(value)) = self.unit.value(expression)
            && let TypeKind::Integer(IntegerType::Standard(integer)) = self.types.kind(ty)
            && integer.rank >= IntRank::Int
            && !value.is_negative()
        {
            let rank = match integer.rank {
                IntRank::Long => "L",
                IntRank::LongLong => "LL",
                _ => "",
            };
            put!(self, format!("{value}{}{rank}", if integer.is_signed { "" } else { "U" }));
            return Level::Postfix;
        }
        self.cast_to(ty);
        self.number(expression);
        Level::Unary
    }
}

/// A constant expression for `value`, of any type that holds it.
fn exact(value: &Integer) -> String {
    const MOST: i128 = i64::MAX as i128;
    match (value.to_i128(), value.to_u128()) {
        // Up to here, a decimal has a signed type in every dialect and on every target.
        (Some(-0x7fff_ffff..=0x7fff_ffff), _) => value.to_string(),
        (Some(it), _) if (-MOST..=MOST).contains(&it) => format!("{it}LL"),
        (Some(it), _) if it == -MOST - 1 => format!("(-{MOST}LL - 1)"),
        (_, Some(it)) if it >> 64 == 0 => format!("{it}ULL"),
        (Some(it), None) if value.format().bits() == 128 => {
            format!("(~((__int128){}LL << 64 | {}ULL))", !it >> 64, !it as u64)
        }
        (_, Some(it)) if value.format().bits() == 128 => {
            format!("((unsigned __int128){}ULL << 64 | {}ULL)", it >> 64, it as u64)
        }
        _ => format!("{value}{}wb", if value.is_negative() { "" } else { "u" }),
    }
}
