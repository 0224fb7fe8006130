//! Reads `compile_commands.json`.

use std::fmt;
use std::path::{Path, PathBuf};

use bstr::{BString, ByteSlice};
use rucc::flags::{Word, split_for_windows};
use rucc_export::json::restore_bytes;
use rucc_lex::Diagnostic;
use rucc_pp::PathBytes;
use serde_core::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use super::launch;
use super::shell::{self, Simple};
use crate::command::Invocation;
use crate::message::error;

/// One compilation, as the database spells it.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    directory: BString,
    file: BString,
    arguments: Option<Vec<BString>>,
    command: Option<BString>,
    output: Option<BString>,
}

// Deriving this would make each build script that uses rucc compile a parser of Rust first.
impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntryVisitor)
    }
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a directory, a file and a command")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entry, A::Error> {
        let (mut directory, mut file, mut arguments, mut command, mut output) = Default::default();
        while let Some(key) = map.next_key::<String>()? {
            match &*key {
                "directory" => directory = Some(map.next_value()?),
                "file" => file = Some(map.next_value()?),
                "arguments" => arguments = map.next_value()?,
                "command" => command = map.next_value()?,
                "output" => output = map.next_value()?,
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        let directory = Option::ok_or_else(directory, || Error::missing_field("directory"))?;
        let file = Option::ok_or_else(file, || Error::missing_field("file"))?;
        Ok(Entry { directory, file, arguments, command, output })
    }
}

pub(super) fn parse(text: &[u8], path: &Path) -> Result<Vec<Entry>, Diagnostic> {
    serde_json::from_slice(text).map_err(|cause| {
        error(format!("'{}' is not a compilation database: {cause}", path.display()))
    })
}

impl Entry {
    pub(super) fn directory(&self) -> PathBuf {
        restore_bytes(&self.directory).as_path().into_owned()
    }

    pub(super) fn file(&self) -> PathBuf {
        restore_bytes(&self.file).as_path().into_owned()
    }

    pub(super) fn output(&self) -> Option<Word> {
        self.output.as_ref().map(|path| restore_bytes(path))
    }

    /// Whether it runs nothing, as ninja's aliases do.
    pub(super) fn is_phony(&self) -> bool {
        self.arguments.is_none() && self.command.as_ref().is_some_and(|command| command.is_empty())
    }

    /// The programs that it runs, if it starts in `directory`.
    pub(super) fn invocations(&self, directory: &Path) -> Result<Vec<Invocation>, Diagnostic> {
        let commands = match (&self.arguments, &self.command) {
            (Some(words), _) => {
                shell::group(&Vec::from_iter(words.iter().map(|it| restore_bytes(it))))
            }
            (None, Some(command)) => split(&restore_bytes(command))
                .ok_or_else(|| error("its command has an unclosed quote"))?,
            (None, None) => return Err(error("it has neither 'arguments' nor 'command'")),
        };
        Ok(launch::invocations(commands, directory))
    }
}

/// A command that runs an `.exe` was written on Windows, wherever it is read.
fn split(command: &[u8]) -> Option<Vec<Simple>> {
    let program = match command.strip_prefix(b"\"") {
        Some(quoted) => quoted.split_str("\"").next(),
        None => command.split_str(" ").next(),
    };
    match cfg!(windows) || program.is_some_and(|it| it.to_ascii_lowercase().ends_with(b".exe")) {
        true => Some(shell::group(&split_for_windows(command))),
        false => shell::split(command),
    }
}
