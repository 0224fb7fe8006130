//! The environment of a build script, which remembers what it was asked for.

use std::ffi::OsString;

pub(crate) struct Variables<'a> {
    /// They hide the process's. The last of a name counts.
    given: &'a [(String, OsString)],
    asked: Vec<String>,
}

impl<'a> Variables<'a> {
    pub(crate) fn new(given: &'a [(String, OsString)]) -> Self {
        Self { given, asked: Vec::new() }
    }

    /// A variable that cargo sets, or whose changes are no reason to build again. An empty one is unset.
    pub(crate) fn unwatched(&self, name: &str) -> Option<OsString> {
        let given = self.given.iter().rfind(|(known, _)| known == name);
        given
            .map(|(_, value)| value.clone())
            .or_else(|| std::env::var_os(name))
            .filter(|it| !it.is_empty())
    }

    /// A variable on which the bindings depend.
    pub(crate) fn watched(&mut self, name: &str) -> Option<OsString> {
        self.asked.push(name.to_owned());
        self.unwatched(name)
    }

    pub(crate) fn asked(&self) -> &[String] {
        &self.asked
    }
}
