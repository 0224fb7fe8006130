//! Flags that cannot stand together.

use std::fmt;

/// A flag that gcc would refuse once it had read the whole command line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FlagConflict {
    /// The flag belongs to other versions of gcc.
    NotInVersion {
        /// The flag.
        flag: String,
        /// The version that lacks it.
        gcc_major: u32,
    },
    /// The flag names a 32-bit processor, and the target is 64-bit.
    Not64Bit {
        /// The flag.
        flag: String,
    },
    /// What this version makes of the processor's flags is not known.
    NotFollowed {
        /// The version.
        gcc_major: u32,
    },
}

impl fmt::Display for FlagConflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotInVersion { flag, gcc_major } => {
                write!(
                    f,
                    "gcc {gcc_major} has no '{flag}'; -fgnuc-version= chooses another version"
                )
            }
            Self::NotFollowed { gcc_major } => {
                write!(f, "rucc does not follow this mix of processor flags in gcc {gcc_major}")
            }
            Self::Not64Bit { flag } => {
                write!(f, "'{flag}' names a 32-bit processor, so it needs -m32")
            }
        }
    }
}

impl std::error::Error for FlagConflict {}
