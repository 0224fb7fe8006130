//! The `-m` flags of Arm, in both widths.

bitflags::bitflags! {
    /// Extensions of AArch64, under the names that `-march=` gives them.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[doc(hidden)]
    pub struct Aarch64Features: u32 {
        /// Scalar floating point.
        const FP = 1;
        /// Advanced SIMD.
        const SIMD = 1 << 1;
        /// CRC-32.
        const CRC = 1 << 2;
        /// Atomic instructions.
        const LSE = 1 << 3;
        /// Rounding doubling multiply-accumulate.
        const RDMA = 1 << 4;
        /// The legacy name for AES with SHA-2.
        const CRYPTO = 1 << 5;
        /// AES.
        const AES = 1 << 6;
        /// SHA-1 and SHA-256.
        const SHA2 = 1 << 7;
        /// SHA-3 and SHA-512.
        const SHA3 = 1 << 8;
        /// SM3 and SM4.
        const SM4 = 1 << 9;
        /// Dot products.
        const DOTPROD = 1 << 10;
        /// Half-precision arithmetic.
        const FP16 = 1 << 11;
        /// Widening half-precision multiply-accumulate.
        const FP16FML = 1 << 12;
        /// The Scalable Vector Extension.
        const SVE = 1 << 13;
        /// Its second version.
        const SVE2 = 1 << 14;
        /// 8-bit matrix multiplication.
        const I8MM = 1 << 15;
        /// bfloat16 arithmetic.
        const BF16 = 1 << 16;
        /// Random numbers.
        const RNG = 1 << 17;
        /// 64-byte loads and stores.
        const LS64 = 1 << 18;
    }
}

use Aarch64Features as F;

/// Each extension's name, and all that it builds on.
const EXTENSIONS: [(&str, F, F); 19] = {
    const SIMD: F = F::FP.union(F::SIMD);
    const SVE: F = SIMD.union(F::FP16).union(F::SVE);
    [
        ("fp", F::FP, F::empty()),
        ("simd", F::SIMD, F::FP),
        ("crc", F::CRC, F::empty()),
        ("lse", F::LSE, F::empty()),
        ("rdma", F::RDMA, SIMD),
        ("crypto", F::CRYPTO, SIMD.union(F::AES).union(F::SHA2)),
        ("aes", F::AES, SIMD),
        ("sha2", F::SHA2, SIMD),
        ("sha3", F::SHA3, SIMD.union(F::SHA2)),
        ("sm4", F::SM4, SIMD),
        ("dotprod", F::DOTPROD, SIMD),
        ("fp16", F::FP16, F::FP),
        ("fp16fml", F::FP16FML, F::FP.union(F::FP16)),
        ("sve", F::SVE, SVE),
        ("sve2", F::SVE2, SVE),
        ("i8mm", F::I8MM, SIMD),
        ("bf16", F::BF16, F::FP),
        ("rng", F::RNG, F::empty()),
        ("ls64", F::LS64, F::empty()),
    ]
};

/// What each revision of Armv8 adds.
const REVISIONS: [(u8, F); 5] = [
    (0, F::FP.union(F::SIMD)),
    (1, F::CRC.union(F::LSE).union(F::RDMA)),
    (4, F::DOTPROD.union(F::FP16FML)),
    (6, F::I8MM.union(F::BF16)),
    (7, F::LS64),
];

/// How return addresses are signed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(hidden)]
pub struct ReturnSigning {
    /// Whether the B key is used and not the A key.
    pub b_key: bool,
    /// Whether leaf functions sign too.
    pub leaf: bool,
}

/// A 64-bit Arm processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Aarch64Cpu {
    /// The architecture's major version: 8 or 9.
    pub version: u8,
    /// The revision of Armv8 that it includes, as 2 for Armv8.2.
    pub revision: u8,
    /// Its extensions. [`FP16FML`](F::FP16FML) counts only beside [`FP16`](F::FP16).
    pub features: Aarch64Features,
    /// Whether `-mgeneral-regs-only` forbids the floating-point and vector registers.
    pub general_regs_only: bool,
    /// Whether branch targets are marked.
    pub marks_branch_targets: bool,
    /// How return addresses are signed, if they are.
    pub return_signing: Option<ReturnSigning>,
}

impl Aarch64Cpu {
    pub(crate) const ARMV8: Self = Self {
        version: 8,
        revision: 0,
        features: REVISIONS[0].1,
        general_regs_only: false,
        marks_branch_targets: false,
        return_signing: None,
    };

    pub(crate) const APPLE_M1: Self = Self {
        revision: 4,
        features: Self::ARMV8
            .features
            .union(REVISIONS[1].1)
            .union(REVISIONS[2].1)
            .union(F::CRYPTO.union(F::AES).union(F::SHA2).union(F::SHA3).union(F::FP16)),
        ..Self::ARMV8
    };

    /// Takes the flag `-m{name}`, if it is one that is modelled.
    pub(crate) fn apply(&mut self, name: &str) -> Option<()> {
        *self = match name.split_once('=') {
            Some(("arch", value)) => self.with_architecture(value)?,
            Some(("branch-protection", value)) => self.with_branch_protection(value)?,
            None if name == "general-regs-only" => Self { general_regs_only: true, ..*self },
            _ => return None,
        };
        Some(())
    }

    /// Reads a value such as `armv8.2-a+crypto+nolse`.
    fn with_architecture(self, value: &str) -> Option<Self> {
        let mut parts = value.split('+');
        let (version, revision, mut features) = match parts.next()?.as_bytes() {
            b"armv8-a" => (8, 0, F::empty()),
            b"armv9-a" => (9, 5, F::SVE | F::SVE2 | F::FP16),
            [b'a', b'r', b'm', b'v', b'8', b'.', digit @ b'1'..=b'8', b'-', b'a'] => {
                (8, digit - b'0', F::empty())
            }
            _ => return None,
        };
        features.extend(
            REVISIONS.iter().filter(|(first, _)| revision >= *first).map(|(_, added)| *added),
        );
        for part in parts {
            let name = part.strip_prefix("no").unwrap_or(part);
            let &(_, feature, foundations) =
                EXTENSIONS.iter().find(|extension| extension.0 == name)?;
            if name == part {
                // Which of these turn SIMD back on differs between the versions of gcc.
                features.contains(F::SIMD).then_some(())?;
                features |= feature | foundations;
                continue;
            }
            let removed = if feature == F::CRYPTO { F::AES | F::SHA2 | F::SM4 } else { feature };
            for (_, other, foundations) in EXTENSIONS {
                if removed.intersects(other | foundations) {
                    features -= other;
                }
            }
        }
        Some(Self { version, revision, features, ..self })
    }

    /// Reads a value such as `pac-ret+leaf+bti`.
    fn with_branch_protection(self, value: &str) -> Option<Self> {
        let mut cpu = Self { marks_branch_targets: false, return_signing: None, ..self };
        let parts = match value {
            "none" => return Some(cpu),
            "standard" => "pac-ret+bti",
            _ => value,
        };
        for part in parts.split('+') {
            match part {
                "bti" => cpu.marks_branch_targets = true,
                "pac-ret" => cpu.return_signing = Some(ReturnSigning::default()),
                "leaf" => cpu.return_signing.as_mut()?.leaf = true,
                "b-key" => cpu.return_signing.as_mut()?.b_key = true,
                _ => return None,
            }
        }
        Some(cpu)
    }
}

/// A 32-bit Arm processor of version 7, with a floating-point unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(hidden)]
pub struct ArmCpu {
    /// Whether it is of the M profile and not the A profile.
    pub is_microcontroller: bool,
    /// Whether code is in the Thumb instruction set.
    pub thumb: bool,
    /// Whether loads and stores may be unaligned.
    pub unaligned_access: bool,
    /// Whether it has NEON.
    pub neon: bool,
    /// Whether it has VFPv4, with fused multiply-add and half-precision conversions.
    pub vfp4: bool,
}

impl ArmCpu {
    pub(crate) const ARMV7_A: Self = Self {
        is_microcontroller: false,
        thumb: true,
        unaligned_access: true,
        neon: false,
        vfp4: false,
    };
    pub(crate) const ARMV7E_M: Self =
        Self { is_microcontroller: true, vfp4: true, ..Self::ARMV7_A };

    /// Takes the flag `-m{name}`, if it is one that is modelled.
    pub(crate) fn apply(&mut self, name: &str) -> Option<()> {
        match name {
            "thumb" => self.thumb = true,
            "unaligned-access" => self.unaligned_access = true,
            "no-unaligned-access" => self.unaligned_access = false,
            "float-abi=hard" => {}
            "cpu=cortex-m4" | "arch=armv7e-m+fp" | "fpu=fpv4-sp-d16" if self.is_microcontroller => {
            }
            _ if self.is_microcontroller => return None,
            "arm" => self.thumb = false,
            "fpu=vfpv3" | "fpu=vfpv3-d16" => (self.neon, self.vfp4) = (false, false),
            "fpu=vfpv4" | "fpu=vfpv4-d16" => (self.neon, self.vfp4) = (false, true),
            "fpu=neon" | "fpu=neon-vfpv3" => (self.neon, self.vfp4) = (true, false),
            "fpu=neon-vfpv4" => (self.neon, self.vfp4) = (true, true),
            _ => return None,
        }
        Some(())
    }
}
