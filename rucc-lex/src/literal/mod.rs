//! Spellings to values: the type and the exact bits of a literal on a target.
//!
//! A decoder takes a token's spelling, without splices or trigraphs, and returns a value with
//! [`Remark`]s, or an [`Error`]. It reports nothing itself: the caller decides what is a warning.
//! [`constant`] decodes any literal. [`Number::parse`], [`character`] and [`string`] give what a
//! preprocessor needs, where types do not exist yet.
//!
//! ```
//! use rucc_lex::{Dialect, literal};
//! use rucc_target::Target;
//!
//! let arm = Target::from_triple("aarch64-linux-gnu")?;
//! let decoded = literal::constant(&[r"'\x1ff'"], &Dialect::default(), &arm)?;
//! assert_eq!(decoded.value.type_name(), "int");
//! assert_eq!(decoded.value.to_string(), "255");
//! assert_eq!(decoded.value.bytes(&arm), [0xff, 0, 0, 0]);
//! assert_eq!(decoded.remarks, [literal::Remark::HexEscapeOutOfRange]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod constant;
mod decoded;
mod error;
mod escape;
mod integer_type;
mod number;
mod remark;
mod suffix;
mod text;
mod typing;

pub use constant::{Constant, Real};
pub use decoded::Decoded;
pub use error::Error;
pub use integer_type::IntegerType;
pub use number::{FloatNumber, IntegerNumber, Number};
pub use remark::{Extension, Remark};
pub use suffix::{FloatSuffix, IntegerSuffix};
pub use text::{Character, Encoding, StringLiteral, character, string, untranslated_string};

use crate::dialect::Dialect;
use rucc_target::Target;

/// The type and value of a number, a character constant, or a run of adjacent string literals.
///
/// # Errors
/// If the literal is malformed, or the target lacks its type.
pub fn constant<'a, S: AsRef<[u8]>>(
    spellings: &'a [S],
    dialect: &Dialect,
    target: &Target,
) -> Result<Decoded<'a, Constant>, Error> {
    if let [spelling] = spellings {
        let spelling = spelling.as_ref();
        if matches!(spelling, [b'0'..=b'9' | b'.', ..]) {
            return number(spelling, dialect, target);
        }
        if spelling.iter().find(|&&byte| byte == b'\'' || byte == b'"') == Some(&b'\'') {
            return Ok(character(spelling, dialect, target)?.map(|it| it.to_constant(target)));
        }
    }
    Ok(string(spellings, dialect, target)?.map(Constant::String))
}

/// The type and value of an integer or floating constant.
///
/// # Errors
/// If the number is malformed, or the target lacks its type.
pub fn number<'a>(
    spelling: &'a [u8],
    dialect: &Dialect,
    target: &Target,
) -> Result<Decoded<'a, Constant>, Error> {
    let Decoded { value, user_suffix, mut remarks } = Number::parse(spelling, dialect)?;
    let (real, is_imaginary) = match value {
        Number::Integer(it) => {
            (typing::integer(&it, dialect, target, &mut remarks)?, it.is_imaginary)
        }
        Number::Float(it) => (typing::float(&it, dialect, target, &mut remarks)?, it.is_imaginary),
    };
    let value = match is_imaginary {
        true => Constant::Complex { real: real.zero_like(), imaginary: real },
        false => Constant::Real(real),
    };
    Ok(Decoded { value, user_suffix, remarks })
}
