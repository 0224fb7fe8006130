//! Hashes that are the same for every thread of a project, and random for each run.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::{FoldHasher, RandomState};

const PRIME: u64 = (1 << 61) - 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Hashes(RandomState);

impl Hashes {
    #[inline]
    pub(super) fn of(&self, value: impl Hash) -> u64 {
        self.0.hash_one(value)
    }

    #[inline]
    pub(super) fn start(&self) -> FoldHasher<'static> {
        self.0.build_hasher()
    }

    /// That of one token.
    pub(super) fn token(&self, spelling: &[u8]) -> TokenHash {
        TokenHash(self.of(spelling) % PRIME)
    }

    /// The hash of `tokens`.
    #[inline]
    pub(super) fn text(&self, tokens: impl Iterator<Item = TokenHash>) -> TextHash {
        let shift = self.of(0) % PRIME;
        tokens.fold(TextHash::EMPTY, |text, it| text.then(TextHash { value: it.0, shift }))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TokenHash(u64);

/// The hash of some tokens, however they were cut up: a polynomial of theirs, modulo a prime.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct TextHash {
    value: u64,
    /// The variable, to the power of the number of tokens.
    shift: u64,
}

impl TextHash {
    pub(super) const EMPTY: Self = Self { value: 0, shift: 1 };

    #[inline]
    pub(super) fn then(self, next: Self) -> Self {
        let reduced = |wide: u128| {
            let sum = (wide as u64 & PRIME) + (wide >> 61) as u64;
            sum.min(sum.wrapping_sub(PRIME))
        };
        let shifted = |factor: u64| u128::from(factor) * u128::from(next.shift);
        Self {
            value: reduced(shifted(self.value) + u128::from(next.value)),
            shift: reduced(shifted(self.shift)),
        }
    }
}
