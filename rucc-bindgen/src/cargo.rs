//! Telling cargo what the bindings depend on.

use crate::callbacks::ParseCallbacks;

/// Callbacks that have cargo run the build script again when a header or a variable changes.
#[derive(Debug)]
pub struct CargoCallbacks {
    watches_own_headers: bool,
}

/// The same, but for the headers that the builder was given.
#[allow(non_upper_case_globals, reason = "it was a unit struct")]
pub const CargoCallbacks: CargoCallbacks = CargoCallbacks { watches_own_headers: false };

impl CargoCallbacks {
    /// Those that watch everything.
    pub fn new() -> Self {
        Self { watches_own_headers: true }
    }

    /// Whether to watch the headers that the builder was given too, and not only those that they include.
    #[must_use]
    pub fn rerun_on_header_files(self, is_on: bool) -> Self {
        Self { watches_own_headers: is_on }
    }
}

impl Default for CargoCallbacks {
    fn default() -> Self {
        Self::new()
    }
}

impl ParseCallbacks for CargoCallbacks {
    fn header_file(&self, path: &str) {
        if self.watches_own_headers {
            self.include_file(path);
        }
    }

    fn include_file(&self, path: &str) {
        rucc_bindings::tell_cargo("rerun-if-changed", path);
    }

    fn read_env_var(&self, name: &str) {
        rucc_bindings::tell_cargo("rerun-if-env-changed", name);
    }
}
