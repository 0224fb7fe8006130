//! The built-in functions that gcc folds when their arguments are constants.
//!
//! Most come in families whose suffix names a type: `inf`, `inff` and `infl`; `clz`, `clzl` and
//! `clzll`. Those that take a type, or leave an argument unevaluated, belong to the parser.

use std::cmp::Ordering::{Greater, Less};

use rucc_base::{Category, Float, IntegerFormat};
use rucc_lex::Dialect;
use rucc_lex::literal::IntegerType;
use rucc_target::{FloatType, IntRank};

use super::{Folder, Operand, Operator, Value};
use crate::fault::Result;
use crate::types::{Arithmetic, INT, Kind};

const INTEGER_SUFFIXES: [(&str, IntRank); 3] =
    [("ll", IntRank::LongLong), ("l", IntRank::Long), ("", IntRank::Int)];

impl Folder<'_> {
    /// The result of `__builtin_NAME(arguments)`, or `None` if there is no such function here.
    pub(crate) fn builtin(
        &mut self,
        name: &str,
        arguments: &[Operand],
        dialect: &Dialect,
    ) -> Option<Result<Operand>> {
        let long = IntegerType::Standard(IntRank::Long.signed());
        let comparison = |op| (op, arguments.first().cloned().zip(arguments.get(1).cloned()));
        let (op, operands) = match (name, arguments) {
            ("expect", [value, _]) | ("expect_with_probability", [value, _, _]) => {
                return Some(self.cast(value.clone(), long.into()));
            }
            ("strlen", [text]) => {
                let length = self.text(text).map(|text| self.size(text.len() as u64).value);
                return Some(Ok(Operand::new(self.types.size_type(), length)));
            }
            ("strcmp", [a, b]) => {
                let order = self.text(a).and_then(|a| Ok(a.cmp(&self.text(b)?)));
                return Some(Ok(Operand::new(
                    INT,
                    order.map(|it| self.integer(INT, it as i8).value),
                )));
            }
            ("complex", [real, imaginary]) => {
                let part @ Arithmetic::Float(_) = self.types.real(real.ty)? else { return None };
                let [real, imaginary] =
                    [real, imaginary].map(|it| self.convert(it.value.clone(), part));
                return Some(Ok(Operand::new(
                    Kind::Complex(part),
                    Value::complex(real, imaginary),
                )));
            }
            ("isless", [_, _]) => comparison(Operator::Is(Less)),
            ("isgreater", [_, _]) => comparison(Operator::Is(Greater)),
            ("islessequal", [_, _]) => comparison(Operator::IsNot(Greater)),
            ("isgreaterequal", [_, _]) => comparison(Operator::IsNot(Less)),
            _ => {
                return (self.on_bits(name, arguments))
                    .or_else(|| self.make_float(name, arguments, dialect))
                    .or_else(|| self.classify(name, arguments).map(Ok));
            }
        };
        operands.map(|(left, right)| self.binary(op, left, right))
    }

    /// A narrow string, up to its first zero.
    fn text(&self, operand: &Operand) -> Result<Vec<u8>> {
        operand.value.truth()?;
        let bytes =
            if let Value::String(text) = &operand.value { text.narrow_bytes() } else { None };
        let bytes = bytes.ok_or_else(|| self.fault("a string literal is needed here"))?;
        Ok(bytes.into_iter().take_while(|&byte| byte != 0).collect())
    }

    fn on_bits(&mut self, name: &str, arguments: &[Operand]) -> Option<Result<Operand>> {
        let [argument] = arguments else { return None };
        let standard = |rank: IntRank| IntegerType::Standard(rank.signed());
        let (function, ty) = match name {
            "bswap16" | "bswap32" | "bswap64" => {
                let index = name[5..].parse::<usize>().ok()?.ilog2() as usize - 3;
                ("bswap", IntegerType::Standard(self.types.target.exact_ranks[index].unsigned()))
            }
            "bswap128" => ("bswap", self.types.integer_holding(128, false)?),
            "abs" => ("abs", INT),
            "labs" => ("abs", standard(IntRank::Long)),
            "llabs" => ("abs", standard(IntRank::LongLong)),
            _ => INTEGER_SUFFIXES.iter().find_map(|&(suffix, rank)| {
                let known = ["clz", "ctz", "clrsb", "ffs", "popcount", "parity"];
                Some((name.strip_suffix(suffix).filter(|it| known.contains(it))?, standard(rank)))
            })?,
        };
        let result_type = if matches!(function, "bswap" | "abs") { ty } else { INT };
        Some(self.cast(argument.clone(), ty.into()).map(|argument| {
            let value = self.known_integer(argument).and_then(|value| {
                let width = value.format().bits();
                let unsigned = |it: &rucc_base::Integer| {
                    it.convert(IntegerFormat::unsigned(width)).value.to_u128().unwrap_or_default()
                };
                let (bits, spare) = (unsigned(&value), 128 - width);
                let result = match function {
                    "bswap" => bits.swap_bytes() >> spare,
                    "abs" if value.is_negative() => unsigned(&value.negate().value),
                    "abs" => bits,
                    "clz" | "ctz" if bits == 0 => {
                        return Err(self.fault("this is undefined for zero"));
                    }
                    "clz" => (bits.leading_zeros() - spare).into(),
                    "ctz" => bits.trailing_zeros().into(),
                    "clrsb" => {
                        let bits = if value.is_negative() { unsigned(&value.not()) } else { bits };
                        (bits.leading_zeros() - spare - 1).into()
                    }
                    "ffs" => ((bits.trailing_zeros() + 1) % 129).into(),
                    "popcount" => bits.count_ones().into(),
                    _ => (bits.count_ones() % 2).into(),
                };
                Ok(self.integer(result_type, result as i128).value)
            });
            Operand::new(result_type, value)
        }))
    }

    fn float_suffix(&self, suffix: &str, dialect: &Dialect) -> Option<FloatType> {
        let float = match suffix {
            "" => FloatType::Double,
            "f" => FloatType::Float,
            "l" => FloatType::LongDouble,
            "q" => self.types.target.q_suffix.filter(|_| self.types.target.has_gnu_float128)?,
            _ => {
                let width = suffix.strip_prefix('f')?;
                FloatType::ALL
                    .iter()
                    .copied()
                    .find(|it| it.name().strip_prefix("_Float") == Some(width))?
            }
        };
        self.types.float(float, dialect)
    }

    fn make_float(
        &mut self,
        name: &str,
        arguments: &[Operand],
        dialect: &Dialect,
    ) -> Option<Result<Operand>> {
        let families = ["inf", "huge_val", "nans", "nan", "fabs", "copysign"];
        let (function, ty) = families.into_iter().find_map(|function| {
            Some((function, self.float_suffix(name.strip_prefix(function)?, dialect)?))
        })?;
        let format = self.types.float_format(ty);
        let float = |argument: &Operand| self.float(argument, Arithmetic::Float(ty));
        let value = match (function, arguments) {
            ("inf" | "huge_val", []) => Ok(Float::infinity(format)),
            ("nan", [text]) => self.payload(text).map(|it| Float::nan(format, it)),
            ("nans", [text]) => self.payload(text).map(|it| Float::signaling_nan(format, it)),
            ("fabs", [value]) => float(value).map(|value| value.with_sign(false)),
            ("copysign", [value, sign]) => {
                float(value).and_then(|value| Ok(value.with_sign(float(sign)?.is_negative())))
            }
            _ => return None,
        };
        Some(Ok(Operand::new(ty, value.map(Value::Float))))
    }

    fn float(&self, operand: &Operand, ty: Arithmetic) -> Result<Float> {
        match self.convert(operand.value.clone(), ty) {
            Value::Float(value) => Ok(value),
            Value::Unknown(reason) => Err(reason),
            _ => Err(self.fault("a floating-point number is needed here")),
        }
    }

    /// The number in the string that `__builtin_nan` takes.
    fn payload(&self, operand: &Operand) -> Result<u128> {
        let text = String::from_utf8(self.text(operand)?).unwrap_or_else(|_| "?".into());
        let (digits, radix) = match text.as_bytes() {
            [] => ("0", 10),
            [b'0', b'x' | b'X', ..] => (&text[2..], 16),
            [b'0', ..] => (&*text, 8),
            _ => (&*text, 10),
        };
        u128::from_str_radix(digits, radix)
            .map_err(|_| self.fault("a NaN's payload must be a number"))
    }

    fn classify(&self, name: &str, arguments: &[Operand]) -> Option<Operand> {
        let (last, choices) = arguments.split_last()?;
        let value = self.float(last, self.types.real(last.ty)?);
        let test: fn(Float) -> i8 = match (name, choices) {
            ("isnan", []) => |it| (it.category() == Category::Nan).into(),
            ("isfinite", []) => {
                |it| matches!(it.category(), Category::Zero | Category::Nonzero).into()
            }
            ("isnormal", []) => {
                |it| (it.category() == Category::Nonzero && !it.is_subnormal()).into()
            }
            ("signbit" | "signbitf" | "signbitl", []) => |it| it.is_negative().into(),
            ("isinf" | "isinf_sign", []) => |it| match it.category() {
                Category::Infinite if it.is_negative() => -1,
                Category::Infinite => 1,
                _ => 0,
            },
            ("fpclassify", [nan, infinite, normal, subnormal, zero]) => {
                let chosen = value.map(|value| match value.category() {
                    Category::Nan => nan,
                    Category::Infinite => infinite,
                    Category::Zero => zero,
                    Category::Nonzero if value.is_subnormal() => subnormal,
                    Category::Nonzero => normal,
                });
                let int = Arithmetic::Integer(INT);
                return Some(Operand::new(
                    INT,
                    chosen.map(|it| self.convert(it.value.clone(), int)),
                ));
            }
            _ => return None,
        };
        Some(Operand::new(INT, value.map(|value| self.integer(INT, test(value)).value)))
    }
}
