//! What gcc remembers between two tokens of an expansion.
//!
//! gcc puts invisible padding tokens around each macro call and each substituted argument. They
//! decide where `-E` and `#` put spaces, so they must be modelled exactly. A padding either carries
//! the spacing of the token that it replaces (a *source*), or only forbids an accidental paste (a
//! *gap*). A run of them is read from the left: the first source wins, except that a gap cancels a
//! source without a space.
//!
//! Only eight runs can be told apart that way. So each token holds the run before it in three bits,
//! and no padding token ever exists.

/// A run of paddings.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Padding(u8);

/// The run ends with a gap.
const GAP: u8 = 1;
/// What the run up to its last source leaves standing.
const SOURCE: u8 = 6;
/// A source without a space.
const TIGHT: u8 = 2;
/// A source with a space, unless an earlier source without one still stands.
const SPACED: u8 = 4;
/// A source with a space, whatever came before.
const ALWAYS_SPACED: u8 = 6;

static JOINED: [u8; 64] = {
    let mut table = [0; 64];
    let mut pair = 0;
    while pair < 64 {
        let (left, right) = (pair >> 3, pair & 7);
        table[pair as usize] = match (left & SOURCE, left & GAP != 0, right & SOURCE) {
            (_, _, 0) => left | right,
            (ALWAYS_SPACED, _, _) | (_, _, ALWAYS_SPACED) | (_, true, SPACED) => {
                ALWAYS_SPACED | right & GAP
            }
            (0, _, _) => right,
            (source, _, _) => source | right & GAP,
        };
        pair += 1;
    }
    table
};

impl Padding {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const GAP: Self = Self(GAP);

    /// The padding that stands for a token with or without a space before it.
    #[inline]
    pub(crate) fn source(spaced: bool) -> Self {
        Self(TIGHT << u8::from(spaced))
    }

    /// This run followed by `next`.
    #[inline]
    pub(crate) fn then(self, next: Self) -> Self {
        Self(JOINED[usize::from(self.0 << 3 | next.0) & 63])
    }

    /// Whether the token after this run is spaced, given whether it was spaced where it was written.
    #[inline]
    pub(crate) fn spaces(self, written_spaced: bool) -> bool {
        (self.0 & SPACED != 0) | (written_spaced & (self.0 != TIGHT))
    }

    /// What is left of the run after gcc has looked past it for a `(` and found none.
    pub(crate) fn collapsed(self) -> Self {
        match self.0 {
            0 => self,
            run if run & SPACED != 0 => Self(SPACED | GAP),
            TIGHT => Self(TIGHT | GAP),
            _ => Self::GAP,
        }
    }

    /// At the start of an output line gcc forgets the sources of a run, but not that there is one.
    #[inline]
    pub(crate) fn at_line_start(self) -> Self {
        Self::GAP.when(self != Self::NONE)
    }

    pub(crate) fn without_gap(self) -> Self {
        Self(self.0 & SOURCE)
    }

    /// This run if `wanted`, and otherwise none. Directives are expanded without padding.
    #[inline]
    pub(crate) fn when(self, wanted: bool) -> Self {
        Self(self.0 * u8::from(wanted))
    }

    #[inline]
    pub(crate) fn to_bits(self) -> u32 {
        self.0.into()
    }

    #[inline]
    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits as u8 & 7)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a run one padding at a time. `None` is a gap.
    fn standing(run: &[Option<bool>]) -> Option<bool> {
        run.iter().fold(None, |standing, &next| match (standing, next) {
            (None, _) | (Some(false), None) => next,
            _ => standing,
        })
    }

    #[test]
    fn three_bits_space_a_token_as_the_whole_run_would() {
        let fold = |run: &[Option<bool>]| {
            run.iter()
                .fold(Padding::NONE, |all, one| all.then(one.map_or(Padding::GAP, Padding::source)))
        };
        for code in 0..3_usize.pow(7) {
            let run: Vec<_> = (0..7)
                .map(|n| [None, Some(false), Some(true)][code / 3_usize.pow(n) % 3])
                .collect();
            for (split, end) in (0..=7).flat_map(|end| (0..=end).map(move |split| (split, end))) {
                let joined = fold(&run[..split]).then(fold(&run[split..end]));
                for written in [false, true] {
                    assert_eq!(
                        joined.spaces(written),
                        standing(&run[..end]).unwrap_or(written),
                        "{run:?}"
                    );
                }
            }
        }
    }
}
