//! The environment of a build script.

use std::ffi::{OsStr, OsString};

use rucc::target::Target;

/// What cargo would set, for a builder that runs outside it.
const DEFAULTS: [(&str, &str); 3] =
    [("TARGET", Target::HOST_TRIPLE), ("HOST", Target::HOST_TRIPLE), ("OPT_LEVEL", "0")];

/// The process's variables, under those that the builder was given.
pub(crate) struct Variables {
    /// Each name once.
    all: Vec<(OsString, OsString)>,
    are_the_processes: bool,
}

impl Variables {
    /// The last of a name counts, and an empty one is unset.
    pub(crate) fn new(given: &[(String, OsString)]) -> Self {
        let mut variables = Self { all: std::env::vars_os().collect(), are_the_processes: true };
        for (name, value) in given {
            if name == "TARGET" && variables.get(name) != Some(value) {
                // These describe the target that cargo named.
                variables.remove(&|name| name.as_encoded_bytes().starts_with(b"CARGO_CFG_TARGET_"));
            }
            variables.set(name, value);
        }
        for (name, value) in DEFAULTS {
            if variables.get(name).is_none() {
                variables.set(name, value.as_ref());
            }
        }
        variables
    }

    fn set(&mut self, name: &str, value: &OsStr) {
        if value.is_empty() || self.get(name) != Some(value) {
            self.remove(&|other| other == name);
        }
        if !value.is_empty() && self.get(name).is_none() {
            self.all.push((name.into(), value.into()));
            self.are_the_processes = false;
        }
    }

    fn remove(&mut self, is_gone: &dyn Fn(&OsStr) -> bool) {
        let count = self.all.len();
        self.all.retain(|(name, _)| !is_gone(name));
        self.are_the_processes &= self.all.len() == count;
    }

    pub(crate) fn get(&self, name: &str) -> Option<&OsStr> {
        Some(&self.all.iter().rfind(|(other, _)| other == name)?.1)
    }

    /// `build` under these variables. It keeps its own if there is nothing to change.
    pub(crate) fn apply(&self, mut build: cc::Build) -> cc::Build {
        if !self.are_the_processes {
            build.set_envs_snapshot(self.all.clone());
        }
        build
    }

    /// A build that knows only the machine, and so shows what `cc` picks when nobody chooses.
    pub(crate) fn unguided_build(&self) -> cc::Build {
        let mut kept = self.all.clone();
        kept.retain(|(name, _)| {
            name.eq_ignore_ascii_case("PATH") || DEFAULTS.iter().any(|(own, _)| name == own)
        });
        let mut build = cc::Build::new();
        build.set_envs_snapshot(kept);
        build.cargo_metadata(false).cargo_warnings(false).no_default_flags(true);
        build
    }
}
