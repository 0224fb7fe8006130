//! `-ffast-math` and its parts. In clang each simply overrides those before it.

use rucc_target::{Arch, Libc, Os, Target};

use crate::predefined::flags::CompilerFlags;
use crate::predefined::optimization::Optimization;

rucc_base::flag_set! {
    /// The liberties that clang may take with arithmetic.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Math: u16 {
        const NO_INFINITIES = 1;
        const NO_NANS = 1 << 1;
        const NO_ERRNO = 1 << 2;
        const ASSOCIATIVE = 1 << 3;
        const RECIPROCAL = 1 << 4;
        const APPROXIMATE = 1 << 5;
        const NO_SIGNED_ZEROS = 1 << 6;
        const NO_TRAPS = 1 << 7;
        const FIXED_ROUNDING = 1 << 8;
        const CONTRACTS = 1 << 9;

        const FINITE = Self::NO_INFINITIES.bits() | Self::NO_NANS.bits();
        const UNSAFE = Self::ASSOCIATIVE.bits() | Self::RECIPROCAL.bits() | Self::APPROXIMATE.bits()
            | Self::NO_SIGNED_ZEROS.bits();
        const USUAL = Self::NO_TRAPS.bits() | Self::FIXED_ROUNDING.bits() | Self::CONTRACTS.bits();
    }
}

impl Math {
    pub(super) fn new(target: &Target, flags: &CompilerFlags) -> Self {
        let sets_errno = target.libc == Libc::Glibc
            || matches!(target.os, Os::Windows | Os::Uefi | Os::Solaris | Os::BareMetal)
                && !matches!(target.arch, Arch::Wasm32 | Arch::Nvptx64);
        let usual = if sets_errno { Self::USUAL } else { Self::USUAL | Self::NO_ERRNO };
        let implied = (flags.optimization == Optimization::Fast).then_some("-ffast-math");
        let given = implied.into_iter().chain(flags.clang.math.iter().map(String::as_str));
        given.fold(usual, |math, flag| math.under(flag, usual).unwrap_or(math))
    }

    /// What `flag` makes of these, if it is about arithmetic. `usual` is the target's default.
    pub(super) fn under(self, flag: &str, usual: Self) -> Option<Self> {
        let name = flag.strip_prefix("-f")?;
        let (name, on) = name.strip_prefix("no-").map_or((name, true), |name| (name, false));
        let (liberties, are_taken) = match name {
            "fast-math" if on => return Some(Self::all()),
            "fast-math" => return Some((usual - Self::USUAL) | (self & Self::USUAL)),
            "fp-model=aggressive" => return Some(Self::all()),
            "fp-model=fast" => return Some(Self::all() - Self::FINITE),
            "fp-model=precise" => return Some(usual),
            "fp-model=strict" => return Some(usual - Self::USUAL),
            "unsafe-math-optimizations" if on => {
                (Self::UNSAFE | Self::NO_TRAPS | Self::CONTRACTS, true)
            }
            "unsafe-math-optimizations" => (Self::UNSAFE, false),
            "finite-math-only" => (Self::FINITE, on),
            "honor-infinities" => (Self::NO_INFINITIES, !on),
            "honor-nans" => (Self::NO_NANS, !on),
            "math-errno" => (Self::NO_ERRNO, !on),
            "associative-math" => (Self::ASSOCIATIVE, on),
            "reciprocal-math" => (Self::RECIPROCAL, on),
            "approx-func" => (Self::APPROXIMATE, on),
            "signed-zeros" => (Self::NO_SIGNED_ZEROS, !on),
            "trapping-math" => (Self::NO_TRAPS, !on),
            "rounding-math" => (Self::FIXED_ROUNDING, !on),
            "fp-contract=off" => (Self::CONTRACTS, false),
            "fp-contract=on" | "fp-contract=fast" => (Self::CONTRACTS, true),
            _ => return None,
        };
        Some(if are_taken { self | liberties } else { self - liberties })
    }

    pub(super) fn is_fast(self) -> bool {
        self | Self::CONTRACTS == Self::all()
    }

    /// Whether any result may differ from that of IEC 60559. Reassociation needs two more liberties.
    pub(super) fn is_imprecise(self) -> bool {
        self.intersects(Self::FINITE | (Self::UNSAFE - Self::ASSOCIATIVE))
    }
}
