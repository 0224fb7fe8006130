//! The standard library's traits that can be derived.

rucc_base::flag_set! {
    with bitflags;
    /// Some of the traits that the standard library derives.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Traits: u16 {
        /// `Debug`.
        const DEBUG = 1;
        /// `Default`. A record's is all zeros.
        const DEFAULT = 1 << 1;
        /// `Copy`.
        const COPY = 1 << 2;
        /// `Clone`.
        const CLONE = 1 << 3;
        /// `Hash`.
        const HASH = 1 << 4;
        /// `PartialOrd`.
        const PARTIAL_ORD = 1 << 5;
        /// `Ord`.
        const ORD = 1 << 6;
        /// `PartialEq`.
        const PARTIAL_EQ = 1 << 7;
        /// `Eq`.
        const EQ = 1 << 8;
    }
}

/// Each with the others that it needs.
const ALL: [(Traits, &str, Traits); 9] = [
    (Traits::DEBUG, "Debug", Traits::empty()),
    (Traits::DEFAULT, "Default", Traits::empty()),
    (Traits::COPY, "Copy", Traits::CLONE),
    (Traits::CLONE, "Clone", Traits::empty()),
    (Traits::HASH, "Hash", Traits::empty()),
    (Traits::PARTIAL_ORD, "PartialOrd", Traits::PARTIAL_EQ),
    (Traits::ORD, "Ord", Traits::PARTIAL_ORD.union(Traits::EQ).union(Traits::PARTIAL_EQ)),
    (Traits::PARTIAL_EQ, "PartialEq", Traits::empty()),
    (Traits::EQ, "Eq", Traits::PARTIAL_EQ),
];

impl Traits {
    /// The one that Rust calls `name`, if it is among them.
    pub fn named(name: &str) -> Option<Self> {
        ALL.iter().find(|it| it.1 == name).map(|it| it.0)
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        ALL.iter().filter(move |it| self.contains(it.0)).map(|it| it.1)
    }

    pub(crate) fn with_needs(self) -> Self {
        ALL.iter().filter(|it| self.contains(it.0)).fold(self, |all, it| all | it.2)
    }

    pub(crate) fn without_unmet(self) -> Self {
        ALL.iter().filter(|it| !self.contains(it.2)).fold(self, |all, it| all - it.0)
    }
}
