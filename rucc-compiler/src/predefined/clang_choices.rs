//! What was chosen by the flags that only clang has, or that mean something else there.

use rucc_target::Version;

/// `None` leaves a choice to the target.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ClangChoices {
    /// The flags about floating-point arithmetic, in order.
    pub(super) math: Vec<String>,
    pub(super) ms_compatibility: Option<bool>,
    pub(super) ms_version: Option<Version>,
    pub(super) ms_defines_stdc: bool,
    pub(super) ms_volatile: bool,
    /// Whether Microsoft's library is a DLL, and whether it is the one for debugging.
    pub(super) ms_library: Option<(bool, bool)>,
    pub(super) target_os_macros: Option<bool>,
    pub(super) sjlj_exceptions: bool,
    pub(super) no_cxx_exceptions: bool,
}
