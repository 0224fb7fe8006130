//! Raises the precision until the rounding is sure.

use super::ball::Ball;
use crate::float::{Float, Rounded, Rounding, Unrounded};
use crate::format::Format;

/// A first try has this many bits to spare. A formula loses about ten, so one call in a million needs a second.
pub(super) const GUARD_BITS: u32 = 32;

/// What is known of a result's magnitude without computing it.
///
/// The sine of `2^-16000` differs from it only after 32,000 bits, and the side matters to directed rounding. Knowing
/// the side spares that precision.
#[derive(Clone, Copy, Debug)]
pub(super) enum Side {
    Unknown,
    Below(Unrounded),
    Above(Unrounded),
}

impl Side {
    pub(super) fn of(pivot: Float, is_above: bool) -> Self {
        if is_above { Self::Above(pivot.magnitude()) } else { Self::Below(pivot.magnitude()) }
    }

    fn narrow(self, [low, high]: [Unrounded; 2]) -> [Unrounded; 2] {
        let key = |it: &Unrounded| (it.exponent, it.significand);
        let just_above = |it: Unrounded| Unrounded { significand: it.significand | 1, ..it };
        let just_below =
            |it: Unrounded| just_above(Unrounded::new(it.significand - 1, it.exponent - 127));
        match self {
            Self::Unknown => [just_above(low), just_above(high)],
            Self::Below(pivot) => {
                [just_above(low), core::cmp::min_by_key(just_above(high), just_below(pivot), key)]
            }
            Self::Above(pivot) => {
                [just_above(core::cmp::max_by_key(low, pivot, key)), just_above(high)]
            }
        }
    }
}

/// What all of `ball` rounds to, as a result that is not exact.
pub(super) fn agreed(
    ball: &Ball,
    format: Format,
    rounding: Rounding,
    side: Side,
) -> Option<Rounded<Float>> {
    let [low, high] =
        side.narrow(ball.bounds()?).map(|it| it.round(format, ball.is_negative(), rounding));
    (low == high).then_some(low)
}

/// The result that `formula` closes in on as it is given more precision. That result must be neither a number of the
/// format nor halfway between two, or this would not end.
pub(super) fn settle(
    format: Format,
    rounding: Rounding,
    side: Side,
    formula: impl Fn(u32) -> Ball,
) -> Rounded<Float> {
    let mut precision = format.precision() + GUARD_BITS;
    loop {
        if let Some(result) = agreed(&formula(precision), format, rounding, side) {
            return result;
        }
        precision *= 2;
    }
}
