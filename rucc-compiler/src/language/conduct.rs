//! One compiler on one target, under one set of flags.

use rucc_lex::Dialect;
use rucc_target::{Arch, BitFieldRules, Os, Target, Variant};

use super::behaviour::{self, Behaviour, COUNT};
use crate::predefined::{CompilerFlags, oldest_system};

/// What C a compiler takes. Its methods take the target too, which `#pragma GCC target` can change.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Conduct {
    behaviours: [bool; COUNT],
    pub(super) dialect: Dialect,
}

impl Conduct {
    /// That of the compiler which `dialect` follows.
    pub fn new(target: &Target, dialect: &Dialect, flags: &CompilerFlags) -> Self {
        Self { behaviours: behaviour::evaluate(target, dialect, flags), dialect: *dialect }
    }

    /// Whether the compiler does this.
    #[inline]
    pub fn does(&self, behaviour: Behaviour) -> bool {
        self.behaviours[behaviour as usize]
    }

    /// Has it do this from now on, as a pragma asks.
    pub fn adopt(&mut self, behaviour: Behaviour) {
        self.behaviours[behaviour as usize] = true;
    }

    /// The language that it reads.
    #[inline]
    pub fn dialect(&self) -> &Dialect {
        &self.dialect
    }

    /// The layout of bit-fields that `ms_struct` asks for.
    pub const FOREIGN_BIT_FIELDS: BitFieldRules = BitFieldRules::Microsoft;

    /// The layout of bit-fields that `gcc_struct` asks for.
    pub fn native_bit_fields(&self, target: &Target) -> BitFieldRules {
        match (target.bit_fields, target.arch) {
            (BitFieldRules::Microsoft, Arch::Arm | Arch::Aarch64) => BitFieldRules::Aapcs,
            (BitFieldRules::Microsoft, _) => BitFieldRules::SystemV,
            (own, _) => own,
        }
    }

    /// The system's name in the attribute `availability`, and the oldest release that the program is to run on.
    pub fn platform(&self, target: &Target) -> Option<(&'static str, [u32; 3])> {
        let name = match target.os {
            Os::MacOs => "macos",
            Os::Ios if target.variant() == Variant::Catalyst => "maccatalyst",
            Os::Ios => "ios",
            Os::TvOs => "tvos",
            Os::WatchOs => "watchos",
            Os::VisionOs => "visionos",
            _ => return None,
        };
        Some((name, oldest_system(target).into()))
    }
}
