//! The flags that change what C a compiler takes.

use rucc_target::{Libc, Target};

rucc_base::flag_set! {
    /// What the flags ask for. Whether the compiler heeds it is a [`Behaviour`](crate::Behaviour).
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct LanguageFlags: u16 {
        const OPTIMIZE = 1;
        const GNU89_INLINE = 1 << 1;
        const UNSIGNED_BITFIELDS = 1 << 2;
        const LAX_VECTOR_CONVERSIONS = 1 << 3;
        const COND_MISMATCH = 1 << 4;
        const WRAPV = 1 << 5;
        const NO_ASM = 1 << 6;
        const PLAN9_EXTENSIONS = 1 << 7;
        const PERMISSIVE = 1 << 8;
        const BLOCKS = 1 << 9;
        const NO_BLOCKS = 1 << 10;
        const DECLSPEC = 1 << 11;
        const ROUNDING_MATH = 1 << 12;
    }
}

impl LanguageFlags {
    /// Blocks are the default on Apple's systems.
    pub(crate) fn has_blocks(self, target: &Target) -> bool {
        self.contains(Self::BLOCKS) || target.libc == Libc::Apple && !self.contains(Self::NO_BLOCKS)
    }

    /// Whether `flag` turns one of these on or off.
    pub(super) fn is_flag(flag: &str) -> bool {
        flag.strip_prefix("-f")
            .is_some_and(|name| Self::empty().apply(name.trim_start_matches("no-"), true))
    }

    /// Takes `-f{name}` or `-fno-{name}`, if it is one of these.
    pub(super) fn apply(&mut self, name: &str, on: bool) -> bool {
        let (flag, is_set) = match name {
            "unsigned-bitfields" => (Self::UNSIGNED_BITFIELDS, on),
            "signed-bitfields" => (Self::UNSIGNED_BITFIELDS, !on),
            "lax-vector-conversions" => (Self::LAX_VECTOR_CONVERSIONS, on),
            "cond-mismatch" => (Self::COND_MISMATCH, on),
            "wrapv" => (Self::WRAPV, on),
            "strict-overflow" => (Self::WRAPV, !on),
            "asm" => (Self::NO_ASM, !on),
            "plan9-extensions" => (Self::PLAN9_EXTENSIONS, on),
            "permissive" => (Self::PERMISSIVE, on),
            "declspec" => (Self::DECLSPEC, on),
            "blocks" => {
                self.set(Self::NO_BLOCKS, !on);
                (Self::BLOCKS, on)
            }
            _ => return false,
        };
        self.set(flag, is_set);
        true
    }
}
