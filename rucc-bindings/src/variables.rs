//! The environment of a build script.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};

/// What cargo would set, for a builder that runs outside it.
const DEFAULTS: [(&str, &str); 3] =
    [("TARGET", env!("RUCC_HOST")), ("HOST", env!("RUCC_HOST")), ("OPT_LEVEL", "0")];

/// The process's variables, under those that the builder was given.
pub(crate) struct Variables {
    all: BTreeMap<OsString, OsString>,
    are_the_processes: bool,
}

impl Variables {
    /// The last of a name counts, and an empty one is unset.
    pub(crate) fn new(given: &[(String, OsString)]) -> Self {
        let inherited: BTreeMap<_, _> = std::env::vars_os().collect();
        let mut all = inherited.clone();
        for (name, value) in given {
            if name == "TARGET" && all.get(OsStr::new(name)) != Some(value) {
                // These describe the target that cargo named.
                all.retain(|name, _| !name.as_encoded_bytes().starts_with(b"CARGO_CFG_TARGET_"));
            }
            match value.is_empty() {
                true => all.remove(OsStr::new(name)),
                false => all.insert(name.into(), value.clone()),
            };
        }
        for (name, value) in DEFAULTS {
            all.entry(name.into()).or_insert_with(|| value.into());
        }
        Self { are_the_processes: all == inherited, all }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&OsStr> {
        self.all.get(OsStr::new(name)).map(OsString::as_os_str)
    }

    /// `build` under these variables. It keeps its own if there is nothing to change.
    pub(crate) fn apply(&self, mut build: cc::Build) -> cc::Build {
        if !self.are_the_processes {
            build.set_envs_snapshot(&self.all);
        }
        build
    }

    /// A build that knows only the machine, and so shows what `cc` picks when nobody chooses.
    pub(crate) fn unguided_build(&self) -> cc::Build {
        let is_kept = |name: &OsString| {
            name.eq_ignore_ascii_case("PATH") || DEFAULTS.iter().any(|(kept, _)| name == kept)
        };
        let mut build = cc::Build::new();
        build.set_envs_snapshot(self.all.iter().filter(|(name, _)| is_kept(name)));
        build.cargo_metadata(false).cargo_warnings(false).no_default_flags(true);
        build
    }
}
