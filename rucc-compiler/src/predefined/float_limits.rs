//! The limits of each binary floating format, whose digits the build script works out.

use rucc_base::Format;

/// A format's characteristics as `<float.h>` names them.
pub(super) struct Limits {
    format: Format,
    /// The precision that sets the number of digits.
    widest_precision: u32,
    /// The values of [`INTEGER_LIMITS`].
    pub(super) integers: [&'static str; 6],
    pub(super) decimal_dig: &'static str,
    /// The digits of [`FLOAT_LIMITS`].
    pub(super) floats: [&'static str; 5],
    /// C23 measures epsilon among normalized numbers, which matters for a pair of doubles.
    pub(super) c23_epsilon: &'static str,
}

pub(super) const INTEGER_LIMITS: [&str; 6] =
    ["_MANT_DIG__", "_DIG__", "_MIN_EXP__", "_MIN_10_EXP__", "_MAX_EXP__", "_MAX_10_EXP__"];
pub(super) const FLOAT_LIMITS: [&str; 5] =
    ["_MAX__", "_NORM_MAX__", "_MIN__", "_EPSILON__", "_DENORM_MIN__"];

const LIMITS: &[Limits] = &include!(concat!(env!("OUT_DIR"), "/float_limits.rs"));

impl Limits {
    /// The limits of `format`, with as many digits as `widest` needs.
    pub(super) fn of(format: Format, widest: Format) -> &'static Self {
        let fits = |it: &&Self| it.format == format && it.widest_precision >= widest.precision();
        LIMITS.iter().rfind(fits).expect("the build script covers every format")
    }
}
