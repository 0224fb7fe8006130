//! What a session knows of the machine that it runs on, apart from the files.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::processor::Processor;

/// The folder, variables, clock and processor of a session. The default has none of them, so that a
/// result depends on the flags and the files alone.
///
/// ```
/// let host = rucc::Host::default().with_variables(std::env::vars_os());
/// assert_eq!(host.variable("PATH"), std::env::var_os("PATH").as_deref());
/// let session = rucc::Session::new(host);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Host {
    directory: PathBuf,
    variables: Vec<(OsString, OsString)>,
    now: Option<i64>,
    utc_offset: Option<fn(i64) -> i64>,
    processor: Option<Processor>,
}

impl Host {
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

    /// Follows relative paths from `directory`, and not from the process's.
    pub fn in_directory(self, directory: impl Into<PathBuf>) -> Self {
        Self { directory: directory.into(), ..self }
    }

    /// Sets those of `variables` that [have an effect](Self::VARIABLES). The last of a name counts, and an
    /// empty one is unset.
    pub fn with_variables(
        mut self,
        variables: impl IntoIterator<Item = (impl AsRef<OsStr>, impl AsRef<OsStr>)>,
    ) -> Self {
        for (name, value) in variables {
            let name = name.as_ref();
            let is_it = |known: &&&str| {
                name == **known || (cfg!(windows) && name.eq_ignore_ascii_case(known))
            };
            let known = Self::VARIABLES.iter().find(is_it);
            self.variables.extend(known.map(|known| (known.into(), value.as_ref().into())));
        }
        self
    }

    /// Takes the present, for `__DATE__` and `__TIME__`, to be so many seconds after 1970.
    pub fn with_time(self, seconds: i64) -> Self {
        Self { now: Some(seconds), ..self }
    }

    /// Asks `utc_offset`, only when needed, how many seconds local time is ahead of UTC at a given time.
    pub fn with_time_zone(self, utc_offset: fn(i64) -> i64) -> Self {
        Self { utc_offset: Some(utc_offset), ..self }
    }

    /// Lets `-march=native` ask this machine's processor, if that is an x86.
    pub fn with_own_processor(self) -> Self {
        Self { processor: Processor::HOST, ..self }
    }

    /// The value of a variable, if it is set and has an effect.
    pub fn variable(&self, name: &str) -> Option<&OsStr> {
        let (_, value) = self.variables.iter().rfind(|(known, _)| known == name)?;
        Some(value.as_os_str()).filter(|value| !value.is_empty())
    }

    pub(crate) fn directory(&self) -> &Path {
        &self.directory
    }

    pub(crate) fn now(&self) -> Option<i64> {
        self.now
    }

    pub(crate) fn utc_offset(&self) -> fn(i64) -> i64 {
        self.utc_offset.unwrap_or(|_| 0)
    }

    pub(crate) fn processor(&self) -> Option<Processor> {
        self.processor
    }
}
