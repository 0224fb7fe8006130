//! Hashes that are the same for every thread of a project, and random for each run.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::{FoldHasher, RandomState};

/// A tag, by a hash of its spelling.
pub(super) type TagName = u64;

const PRIME: u64 = (1 << 61) - 1;

#[derive(Clone)]
pub(super) struct Hashes {
    state: RandomState,
    salt: u64,
    /// That of a [`TextHash`].
    variable: u64,
}

impl Default for Hashes {
    fn default() -> Self {
        let state = RandomState::default();
        Self { salt: state.hash_one(1), variable: state.hash_one(0) % PRIME, state }
    }
}

impl Hashes {
    #[inline]
    pub(super) fn of(&self, value: impl Hash) -> u64 {
        self.state.hash_one(value)
    }

    /// That of a `hash` and any number.
    #[inline]
    pub(super) fn join(&self, hash: u64, number: u64) -> u64 {
        let product = u128::from(hash) * u128::from(number ^ self.salt);
        product as u64 ^ (product >> 64) as u64
    }

    #[inline]
    pub(super) fn start(&self) -> FoldHasher<'static> {
        self.state.build_hasher()
    }

    pub(super) fn tag(&self, spelling: &[u8]) -> TagName {
        self.of(spelling)
    }

    /// That of one token.
    pub(super) fn token(&self, spelling: &[u8]) -> TokenHash {
        TokenHash(self.of(spelling) % PRIME)
    }

    #[inline]
    pub(super) fn append(&self, text: TextHash, token: TokenHash) -> TextHash {
        text.then(TextHash { value: token.0, shift: self.variable })
    }
}

#[derive(Clone, Copy)]
pub(super) struct TokenHash(u64);

/// The hash of some tokens, however they were cut up: a polynomial of theirs, modulo a prime.
#[derive(Clone, Copy, Hash)]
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
