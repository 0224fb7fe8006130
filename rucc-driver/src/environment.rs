//! What a run knows of the world, apart from its arguments and the files.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use crate::processor::Processor;

/// The folder, variables, clock and terminal of a run. The default has none of them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Environment {
    /// The folder from which relative paths are followed. If it is empty, that is the process's.
    pub directory: PathBuf,
    /// Environment variables, by name. Only [`Self::VARIABLES`] are looked at.
    pub variables: Vec<(OsString, OsString)>,
    /// The present, in seconds since 1970.
    pub now: Option<i64>,
    /// How many seconds local time is ahead of UTC at a given time. It is asked only when needed.
    pub utc_offset: fn(i64) -> i64,
    /// Whether diagnostics get colour when no flag decides. It is asked only when there is one.
    pub wants_color: fn() -> bool,
    /// Likewise for a tree or an explanation on standard output.
    pub wants_output_color: fn() -> bool,
    /// The machine's processor, if it is an x86.
    #[doc(hidden)]
    pub processor: Option<Processor>,
    /// Whether a large unit may start a second thread.
    #[doc(hidden)]
    pub spare_core: rucc_pp::SpareCore,
}

impl Environment {
    /// The names of the variables that have an effect.
    pub const VARIABLES: &[&str] = &[
        "CPATH",
        "C_INCLUDE_PATH",
        "CPLUS_INCLUDE_PATH",
        "DEPENDENCIES_OUTPUT",
        "SUNPRO_DEPENDENCIES",
        "SOURCE_DATE_EPOCH",
        "SDKROOT",
        "INCLUDE",
        "NIX_CFLAGS_COMPILE",
        "PWD",
        "PATH",
    ];

    /// This environment under `changes`, of which the last counts.
    pub(crate) fn with(&self, changes: &[(OsString, OsString)]) -> Cow<'_, Self> {
        let mut changed = Cow::Borrowed(self);
        changes.iter().for_each(|change| changed.to_mut().variables.insert(0, change.clone()));
        changed
    }

    /// The value of a variable. An empty one counts as unset.
    pub(crate) fn variable(&self, name: &str) -> Option<&OsStr> {
        let (_, value) = self.variables.iter().find(|(known, _)| known == name)?;
        Some(value.as_os_str()).filter(|value| !value.is_empty())
    }
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            directory: PathBuf::new(),
            variables: Vec::new(),
            now: None,
            utc_offset: |_| 0,
            wants_color: || false,
            wants_output_color: || false,
            processor: None,
            spare_core: || None,
        }
    }
}
