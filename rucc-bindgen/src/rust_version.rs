//! The Rust that bindings are written for.

use std::str::FromStr;
use std::{fmt, io};

/// A release of Rust, or the nightly one. From 1.57 on, the bindings use nothing that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RustTarget {
    minor: u64,
    patch: u64,
}

/// The newest release that bindings use anything of.
pub const LATEST_STABLE_RUST: RustTarget = RustTarget::Stable_1_82;

/// The error of a number that is no release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidRustTarget;

impl fmt::Display for InvalidRustTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("that is no release of Rust")
    }
}

impl std::error::Error for InvalidRustTarget {}

macro_rules! releases {
    ($($name:ident $minor:literal)*) => {$(
        #[doc = concat!("Rust 1.", $minor, ".")]
        pub const $name: Self = Self { minor: $minor, patch: 0 };
    )*};
}

#[allow(non_upper_case_globals, reason = "they were an enum's variants")]
impl RustTarget {
    releases! {
        Stable_1_0 0 Stable_1_17 17 Stable_1_19 19 Stable_1_20 20 Stable_1_21 21 Stable_1_25 25 Stable_1_26 26
        Stable_1_27 27 Stable_1_28 28 Stable_1_30 30 Stable_1_33 33 Stable_1_36 36 Stable_1_40 40 Stable_1_47 47
        Stable_1_51 51 Stable_1_59 59 Stable_1_64 64 Stable_1_68 68 Stable_1_71 71 Stable_1_73 73 Stable_1_77 77
        Stable_1_82 82
    }

    /// The nightly Rust.
    pub const Nightly: Self = Self::nightly();

    /// The same.
    pub const fn nightly() -> Self {
        Self { minor: u64::MAX, patch: 0 }
    }

    /// Rust 1.`minor`.`patch`.
    ///
    /// # Errors
    /// If no release has that number.
    pub fn stable(minor: u64, patch: u64) -> Result<Self, InvalidRustTarget> {
        Some(Self { minor, patch }).filter(|it| *it < Self::Nightly).ok_or(InvalidRustTarget)
    }

    pub(crate) fn minor(self) -> u64 {
        self.minor
    }
}

impl Default for RustTarget {
    fn default() -> Self {
        LATEST_STABLE_RUST
    }
}

impl fmt::Display for RustTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Nightly => f.write_str("nightly"),
            Self { minor, patch } => write!(f, "1.{minor}.{patch}"),
        }
    }
}

impl FromStr for RustTarget {
    type Err = io::Error;

    /// Takes `1.70`, `1.70.1`, `1.83.0-beta.2` or `nightly`.
    fn from_str(text: &str) -> io::Result<Self> {
        let release = || {
            let numbers = text.split('-').next()?.strip_prefix("1.")?;
            let (minor, patch) = numbers.split_once('.').unwrap_or((numbers, "0"));
            Self::stable(minor.parse().ok()?, patch.parse().ok()?).ok()
        };
        let found = if text == "nightly" { Some(Self::Nightly) } else { release() };
        found.ok_or_else(|| crate::choices::unknown(text, "release of Rust"))
    }
}

/// An edition of Rust. The bindings compile in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RustEdition {
    /// 2018.
    Edition2018,
    /// 2021.
    #[default]
    Edition2021,
    /// 2024.
    Edition2024,
}

crate::choices::spelled!(RustEdition, "edition": "2018" Self::Edition2018, "2021" Self::Edition2021, "2024" Self::Edition2024);

impl RustEdition {
    /// The first release that has it.
    pub(crate) fn first(self) -> RustTarget {
        RustTarget { minor: [31, 56, 85][self as usize], patch: 0 }
    }
}
