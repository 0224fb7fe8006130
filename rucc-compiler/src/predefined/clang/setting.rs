//! What clang's macros are derived from.

use rucc_lex::{CStandard, Clang, CxxStandard, Dialect, GccVersion, Language};
use rucc_target::{Arch, Libc, Os, Processor, Target, Variant, Version};

use super::math::Math;
use crate::predefined::flags::{CompilerFlags, Pic};

/// The version of Microsoft's compiler that clang claims where it finds none.
const USUAL_MICROSOFT: Version = Version { major: 19, minor: 33, patch: 0 };

pub(super) struct Setting<'a> {
    pub(super) target: &'a Target,
    pub(super) dialect: &'a Dialect,
    pub(super) flags: &'a CompilerFlags,
    pub(super) math: Math,
}

impl<'a> Setting<'a> {
    pub(super) fn new(target: &'a Target, dialect: &'a Dialect, flags: &'a CompilerFlags) -> Self {
        Self { target, dialect, flags, math: Math::new(target, flags) }
    }

    pub(super) fn processor(&self) -> &'a Processor {
        self.target.processor().expect("a table describes each of clang's processors")
    }

    /// `-fms-compatibility`.
    pub(super) fn imitates_microsoft(&self) -> bool {
        let by_default = self.target.libc == Libc::Msvc && self.target.ms_extensions;
        self.flags.clang.ms_compatibility.unwrap_or(by_default)
    }

    pub(super) fn microsoft_version(&self) -> Option<Version> {
        let by_default = self.target.ms_extensions.then_some(USUAL_MICROSOFT);
        self.flags.clang.ms_version.or(self.target.version()).or(by_default)
    }

    /// The gcc that clang claims to be, if any.
    pub(super) fn claimed_gcc(&self) -> Option<GccVersion> {
        let version = self.dialect.gcc;
        let is_silent = self.imitates_microsoft() && version == Clang::CLAIMED_GCC;
        (version.major > 0 && !is_silent).then_some(version)
    }

    /// Assembler gets the macros of the default C.
    pub(super) fn is_c_since(&self, edition: CStandard) -> bool {
        match self.dialect.language {
            Language::Assembler => edition <= CStandard::C17,
            _ => self.dialect.is_c_since(edition),
        }
    }

    pub(super) fn has_char8(&self) -> bool {
        match self.dialect.is_cxx() {
            true => self.flags.cxx.char8.unwrap_or(self.dialect.is_cxx_since(CxxStandard::Cxx20)),
            false => self.is_c_since(CStandard::C23),
        }
    }

    pub(super) fn has_exceptions(&self) -> bool {
        self.flags.has_exceptions(self.dialect)
    }

    pub(super) fn has_threads(&self) -> bool {
        self.target.arch != Arch::Wasm32
            || self.flags.pthread
            || self.target.variant() == Variant::Threads
    }

    /// Whether the version of the system was given, and is before this one.
    pub(super) fn is_before(&self, major: u32, minor: u32) -> bool {
        self.target.version().is_some_and(|it| (it.major, it.minor) < (major, minor))
    }

    pub(super) fn pic(&self) -> Pic {
        let target = self.target;
        let by_default = match target.os {
            Os::Windows | Os::Uefi if target.arch == Arch::X86 => return Pic::default(),
            Os::Windows | Os::Uefi => return Pic { code: 2, executable: 0 },
            _ if target.libc == Libc::Apple => return Pic { code: 2, executable: 0 },
            Os::Linux | Os::Android | Os::OpenHarmony | Os::Fuchsia => 2,
            Os::OpenBsd => 1,
            _ => 0,
        };
        self.flags.pic.unwrap_or(Pic { code: by_default, executable: by_default })
    }
}
