//! The instruction-set extensions of x86, and which of them gcc turns on together.

use std::ops::RangeInclusive;

/// Declares [`X86Feature`] from rows of `Variant "flag" gcc-versions => what it implies;`. An
/// implication followed by `@ N` began in gcc N.
macro_rules! features {
    (@versions) => { 0..=u32::MAX };
    (@versions $first:literal) => { $first..=u32::MAX };
    (@versions $first:literal $last:literal) => { $first..=$last };
    ($($variant:ident $name:literal $($first:literal $(..= $last:literal)?)?
        $(=> $($implied:ident $(@ $since:literal)?)+)?;)*) => {
        /// An extension that has its own `-m` flag, in the order in which gcc defines their macros.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[doc(hidden)]
        pub enum X86Feature {
            $(#[doc = concat!("`-m", $name, "`")] $variant,)*
        }

        impl X86Feature {
            /// Every extension.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name of its flag, without the `-m`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The extension with this [`name`](Self::name).
            pub fn from_name(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$variant),)* _ => None }
            }

            /// The major versions of gcc that have it.
            pub(super) fn versions(self) -> RangeInclusive<u32> {
                match self { $(Self::$variant => features!(@versions $($first $($last)?)?),)* }
            }

            /// The extensions that it builds on directly, each with the first gcc that says so.
            const fn implies(self) -> &'static [(Self, u32)] {
                match self { $(Self::$variant => &[$($((Self::$implied, 0 $(+ $since)?)),+)?],)* }
            }
        }
    };
}

features! {
    Wbnoinvd "wbnoinvd";
    Avx512Vp2intersect "avx512vp2intersect" => Avx512Dq;
    Mmx "mmx";
    Amd3dNow "3dnow" => Mmx;
    Amd3dNowA "3dnowa" => Amd3dNow;
    Sse "sse";
    Sse2 "sse2" => Sse;
    Sse3 "sse3" => Sse2;
    Ssse3 "ssse3" => Sse3;
    Sse41 "sse4.1" => Ssse3;
    Sse42 "sse4.2" => Sse41;
    Aes "aes" => Sse2;
    Sha "sha" => Sse2;
    Pclmul "pclmul" => Sse2;
    Avx "avx" => Sse42 Xsave;
    Avx2 "avx2" => Avx;
    Avx512F "avx512f" => Avx2;
    Avx512Er "avx512er" 0..=14 => Avx512F;
    Avx512Cd "avx512cd" => Avx512F;
    Avx512Pf "avx512pf" 0..=14 => Avx512F;
    Avx512Dq "avx512dq" => Avx512F;
    Avx512Bw "avx512bw" => Avx512F;
    Avx512Vl "avx512vl" => Avx512F;
    Avx512Vbmi "avx512vbmi" => Avx512Bw;
    Avx512Ifma "avx512ifma" => Avx512F;
    Avx5124Vnniw "avx5124vnniw" 0..=14 => Avx512F;
    Avx512Vbmi2 "avx512vbmi2" => Avx512F Avx512Bw @ 14;
    Avx512Vnni "avx512vnni" => Avx512F;
    Pconfig "pconfig";
    Sgx "sgx";
    Avx5124Fmaps "avx5124fmaps" 0..=14 => Avx512F;
    Avx512Bitalg "avx512bitalg" => Avx512F Avx512Bw @ 14;
    Avx512Vpopcntdq "avx512vpopcntdq" => Avx512F;
    Fma "fma" => Avx;
    Rtm "rtm";
    Sse4a "sse4a" => Sse3;
    Fma4 "fma4" => Avx Sse4a;
    Xop "xop" => Fma4;
    Lwp "lwp";
    Abm "abm";
    Bmi "bmi";
    Bmi2 "bmi2";
    Lzcnt "lzcnt";
    Tbm "tbm";
    Crc32 "crc32";
    Popcnt "popcnt";
    Fsgsbase "fsgsbase";
    Rdrnd "rdrnd";
    F16c "f16c" => Avx;
    Rdseed "rdseed";
    Prfchw "prfchw";
    Adx "adx";
    Fxsr "fxsr";
    Xsave "xsave";
    Xsaveopt "xsaveopt" => Xsave;
    Prefetchwt1 "prefetchwt1" 0..=14;
    Clflushopt "clflushopt";
    Clzero "clzero";
    Xsavec "xsavec" => Xsave;
    Xsaves "xsaves" => Xsave;
    Clwb "clwb";
    Mwaitx "mwaitx";
    Pku "pku";
    Rdpid "rdpid";
    Gfni "gfni";
    Shstk "shstk";
    Vaes "vaes" => Avx @ 14;
    Vpclmulqdq "vpclmulqdq" => Avx @ 14 Pclmul @ 14;
    Movdiri "movdiri";
    Movdir64b "movdir64b";
    Waitpkg "waitpkg";
    Cldemote "cldemote";
    Serialize "serialize";
    Ptwrite "ptwrite";
    Avx512Bf16 "avx512bf16" => Avx512Bw;
    Avx512Fp16 "avx512fp16" => Avx512Bw;
    Enqcmd "enqcmd";
    Tsxldtrk "tsxldtrk";
    AmxTile "amx-tile" => Xsave;
    AmxInt8 "amx-int8" => AmxTile @ 13;
    AmxBf16 "amx-bf16" => AmxTile @ 13;
    Sahf "sahf";
    Movbe "movbe";
    Uintr "uintr";
    Hreset "hreset";
    Kl "kl" => Sse2;
    Widekl "widekl" => Kl;
    AvxVnni "avxvnni" => Avx2;
    AvxIfma "avxifma" 13 => Avx2;
    AvxVnniInt8 "avxvnniint8" 13 => Avx2;
    AvxNeConvert "avxneconvert" 13 => Avx2;
    Cmpccxadd "cmpccxadd" 13;
    AmxFp16 "amx-fp16" 13 => AmxTile;
    Prefetchi "prefetchi" 13;
    Raoint "raoint" 13;
    AmxComplex "amx-complex" 13 => AmxTile;
    AvxVnniInt16 "avxvnniint16" 14 => Avx2;
    Sm3 "sm3" 14 => Avx;
    Sha512 "sha512" 14 => Avx;
    Sm4 "sm4" 14 => Avx;
    Evex512 "evex512" 14;
    UserMsr "usermsr" 14;
    ApxF "apxf" 14;
    AmxAvx512 "amx-avx512" 15 => AmxTile Avx512F;
    AmxTf32 "amx-tf32" 15 => AmxTile;
    AmxTranspose "amx-transpose" 15 => AmxTile;
    AmxFp8 "amx-fp8" 15 => AmxTile;
    Movrs "movrs" 15;
    AmxMovrs "amx-movrs" 15 => AmxTile;
    Cx16 "cx16";
}

/// A set of [`X86Feature`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct X86Features(u128);

const _: () = assert!(X86Feature::ALL.len() <= u128::BITS as usize);

impl X86Features {
    /// Whether the set has this extension.
    pub fn contains(self, feature: X86Feature) -> bool {
        self.0 >> feature as u8 & 1 != 0
    }

    /// The extensions in the set, in order.
    pub fn iter(self) -> impl Iterator<Item = X86Feature> {
        X86Feature::ALL.iter().copied().filter(move |&feature| self.contains(feature))
    }

    pub(super) fn insert(&mut self, feature: X86Feature) {
        self.0 |= 1 << feature as u8;
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<X86Feature> for X86Features {
    fn from_iter<I: IntoIterator<Item = X86Feature>>(features: I) -> Self {
        let mut set = Self(0);
        for feature in features {
            set.insert(feature);
        }
        set
    }
}

/// All that each extension builds on, itself included, in gcc 12, 13 and 14.
static FOUNDATIONS: [[X86Features; X86Feature::ALL.len()]; 3] = {
    const fn closure(feature: X86Feature, gcc_major: u32) -> u128 {
        let (mut set, mut rest) = (1 << feature as u8, feature.implies());
        while let [(implied, since), others @ ..] = rest {
            if gcc_major >= *since {
                set |= closure(*implied, gcc_major);
            }
            rest = others;
        }
        set
    }
    let mut table = [[X86Features(0); X86Feature::ALL.len()]; 3];
    let mut index = 0;
    while index < table.len() * X86Feature::ALL.len() {
        let (version, feature) = (index / X86Feature::ALL.len(), index % X86Feature::ALL.len());
        table[version][feature] =
            X86Features(closure(X86Feature::ALL[feature], 12 + version as u32));
        index += 1;
    }
    table
};

impl X86Feature {
    fn foundations(self, gcc_major: u32) -> X86Features {
        FOUNDATIONS[gcc_major.clamp(12, 14) as usize - 12][self as usize]
    }

    /// What `-mNAME` turns on.
    pub fn with_foundations(self, gcc_major: u32) -> X86Features {
        let set = self.foundations(gcc_major);
        // The AMX extensions bring the tiles but, unlike `-mamx-tile`, not XSAVE.
        let omits_xsave =
            self != Self::AmxTile && set.contains(Self::AmxTile) && !set.contains(Self::Avx);
        set.without(omits_xsave.then_some(Self::Xsave).into_iter().collect())
    }

    /// What `-mno-NAME` turns off.
    pub(super) fn with_dependents(self, gcc_major: u32) -> X86Features {
        let depends = |other: &Self| match other {
            // These bring SSE2 with them, and yet outlast it.
            Self::Aes | Self::Sha | Self::Pclmul => *other == self,
            _ => other.foundations(gcc_major).contains(self),
        };
        Self::ALL.iter().copied().filter(depends).collect()
    }
}
