//! What a run knows of the world, apart from its arguments and the files.

use std::ffi::OsString;
use std::path::PathBuf;

use rucc::Host;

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
    /// Whether `-march=native` may ask this machine's processor.
    pub asks_processor: bool,
    /// Asked when a large unit, or the replacing of many files, could use a second thread. If it may, returns what that is to do first.
    pub spare_core: rucc_pp::SpareCore,
}

impl Environment {
    /// The names of the variables that have an effect.
    pub const VARIABLES: &[&str] = Host::VARIABLES;

    /// All of it that a unit can depend on.
    pub(crate) fn host(&self) -> Host {
        // Here the first of a name counts.
        let variables = self.variables.iter().rev().map(|(name, value)| (name, value));
        let host = Host::default().in_directory(&self.directory).with_variables(variables);
        let host = self.now.into_iter().fold(host.with_time_zone(self.utc_offset), Host::with_time);
        if self.asks_processor { host.with_own_processor() } else { host }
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
            asks_processor: false,
            spare_core: || None,
        }
    }
}
