//! Which language a text is in, and which compiler's reading of it to follow.

use std::fmt;

use rucc_target::{Family, Libc, Target};

/// An edition of C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CStandard {
    /// ANSI C, also called C90.
    C89,
    /// C89 with its first amendment, which added digraphs.
    C94,
    /// C99.
    C99,
    /// C11.
    C11,
    /// C17.
    C17,
    /// C23, which gcc 13 and earlier call C2x.
    C23,
    /// The draft after C23.
    C2y,
}

/// An edition of C++.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CxxStandard {
    /// C++98 and C++03.
    Cxx98,
    /// C++11.
    Cxx11,
    /// C++14.
    Cxx14,
    /// C++17.
    Cxx17,
    /// C++20.
    Cxx20,
    /// C++23.
    Cxx23,
    /// The draft of C++26.
    Cxx26,
}

/// A language, with its edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// C.
    C(CStandard),
    /// C++.
    Cxx(CxxStandard),
    /// gcc's `assembler-with-cpp`, which linker scripts and device trees also use.
    Assembler,
}

/// The release of gcc that rucc claims to be, and whose behaviour it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GccVersion {
    /// The value of `__GNUC__`.
    pub major: u32,
    /// The value of `__GNUC_MINOR__`.
    pub minor: u32,
    /// The value of `__GNUC_PATCHLEVEL__`.
    pub patch: u32,
}

impl GccVersion {
    /// Reads `13`, `13.3` or `13.3.0`. Missing parts are zero.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '.').map(str::parse);
        let mut next = || parts.next().unwrap_or(Ok(0)).ok();
        Some(Self { major: next()?, minor: next()?, patch: next()? })
    }
}

impl Default for GccVersion {
    /// The version claimed where no gcc is installed.
    fn default() -> Self {
        Self { major: 13, minor: 3, patch: 0 }
    }
}

impl fmt::Display for GccVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

/// A release of clang, and the mode that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clang {
    /// The value of `__clang_major__` and its kin.
    pub version: GccVersion,
    /// `-fms-extensions`.
    pub has_microsoft_extensions: bool,
    /// `-fms-compatibility`.
    pub is_msvc_compatible: bool,
}

impl Clang {
    /// The release that was measured, which is claimed where none is installed.
    pub const MEASURED: GccVersion = GccVersion { major: 22, minor: 1, patch: 8 };
    /// The release of gcc that every clang claims to be.
    pub const CLAIMED_GCC: GccVersion = GccVersion { major: 4, minor: 2, patch: 1 };
}

/// What `-x` and `-std=` choose, as one release of a compiler understands it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Dialect {
    /// The language and its edition.
    pub language: Language,
    /// Whether this is the GNU dialect (`gnu17`) and not the ISO one (`c17`).
    pub gnu: bool,
    /// The release of gcc to follow. On a target of clang's, it only sets `__GNUC__`.
    pub gcc: GccVersion,
    clang: Option<Clang>,
}

impl Dialect {
    /// This dialect as the target's compiler reads it.
    #[must_use]
    pub fn on(self, target: &Target) -> Self {
        match (target.family(), self.clang) {
            (Family::Gcc, _) => Self { clang: None, ..self },
            (Family::Clang, Some(clang)) => self.in_clang(clang.version, target),
            (Family::Clang, None) => {
                Self { gcc: Clang::CLAIMED_GCC, ..self }.in_clang(Clang::MEASURED, target)
            }
        }
    }

    /// This dialect as one release of clang reads it for the target.
    #[must_use]
    pub fn in_clang(self, version: GccVersion, target: &Target) -> Self {
        let clang = Clang {
            version,
            has_microsoft_extensions: target.ms_extensions,
            is_msvc_compatible: target.ms_extensions && target.libc == Libc::Msvc,
        };
        Self { clang: Some(clang), ..self }
    }

    /// The clang that is followed, if it is not a gcc.
    #[inline]
    pub fn clang(&self) -> Option<Clang> {
        self.clang
    }

    /// gcc's `assembler-with-cpp`.
    pub fn assembler(gcc: GccVersion) -> Self {
        Self::gnu_dialect(Language::Assembler, gcc)
    }

    pub(crate) fn gnu_dialect(language: Language, gcc: GccVersion) -> Self {
        Self { language, gnu: true, gcc, clang: None }
    }

    /// The dialect that `-std=NAME` names.
    pub fn from_std(name: &str, gcc: GccVersion) -> Option<Self> {
        use {CStandard::*, CxxStandard::*, Language::*};
        let (gnu, edition) = match name {
            "iso9899:1990" => (false, "89"),
            "iso9899:199409" => {
                return Some(Self { language: C(C94), gnu: false, gcc, clang: None });
            }
            "iso9899:1999" | "iso9899:199x" => (false, "99"),
            "iso9899:2011" => (false, "11"),
            "iso9899:2017" | "iso9899:2018" => (false, "17"),
            "iso9899:2024" => (false, "23"),
            _ => match name.strip_prefix("gnu") {
                Some(edition) => (true, edition),
                None => (false, name.strip_prefix('c')?),
            },
        };
        let language = match edition {
            "89" | "90" => C(C89),
            "99" | "9x" => C(C99),
            "11" | "1x" => C(C11),
            "17" | "18" => C(C17),
            "23" | "2x" => C(C23),
            "2y" => C(C2y),
            "++98" | "++03" => Cxx(Cxx98),
            "++11" | "++0x" => Cxx(Cxx11),
            "++14" | "++1y" => Cxx(Cxx14),
            "++17" | "++1z" => Cxx(Cxx17),
            "++20" | "++2a" => Cxx(Cxx20),
            "++23" | "++2b" => Cxx(Cxx23),
            "++26" | "++2c" => Cxx(Cxx26),
            _ => return None,
        };
        Some(Self { language, gnu, gcc, clang: None })
    }

    /// Whether this is C, in `edition` or a later one.
    pub fn is_c_since(&self, edition: CStandard) -> bool {
        matches!(self.language, Language::C(standard) if standard >= edition)
    }

    /// Whether this is C++, in `edition` or a later one.
    pub fn is_cxx_since(&self, edition: CxxStandard) -> bool {
        matches!(self.language, Language::Cxx(standard) if standard >= edition)
    }

    /// Whether this is at least the given edition of whichever of C and C++ it is.
    pub fn is_since(&self, c: CStandard, cxx: CxxStandard) -> bool {
        self.is_c_since(c) || self.is_cxx_since(cxx)
    }

    /// Whether this is any edition of C++.
    pub fn is_cxx(&self) -> bool {
        matches!(self.language, Language::Cxx(_))
    }

    /// Whether this is `assembler-with-cpp`.
    pub fn is_assembler(&self) -> bool {
        self.language == Language::Assembler
    }
}
