//! Which of the programs that an entry runs compiles its file, and in what language.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use rucc::flags::{Flags, Input, SourceKind, Word};
use rucc_pp::normalized;

use super::line::Command;

/// One run of a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Invocation {
    pub(super) directory: PathBuf,
    pub(super) program: PathBuf,
    pub(super) words: Vec<Word>,
    /// Those that are set for it. The last of a name counts, and an empty one is unset.
    pub(super) variables: Vec<(OsString, OsString)>,
    /// Only a shell could tell what it is given.
    pub(super) has_expansion: bool,
}

/// One step of a build.
#[derive(Clone, Debug)]
pub(crate) struct Compilation {
    pub(super) invocation: Invocation,
    pub(super) file: PathBuf,
    pub(super) object: Option<Word>,
    /// None for link steps, other languages, and programs that copy or read a source.
    kind: Option<SourceKind>,
}

impl Compilation {
    /// The one of `invocations` that makes `object` of `file`, whose path starts from `directory`.
    pub(crate) fn among(
        invocations: Vec<Invocation>,
        (directory, file): (&Path, PathBuf),
        object: Option<Word>,
        shared: &Command,
    ) -> Option<Self> {
        let whole = normalized(&directory.join(&file));
        let judged = invocations
            .into_iter()
            .map(|it| (shared.flags.skim((&it.program, &it.directory), &it.words, &whole), it));
        let (reading, invocation) =
            judged.min_by_key(|(it, _)| (!it.compiles(), !it.names_file()))?;
        let file = if invocation.directory == directory { file } else { whole };
        Some(Self { invocation, file, object, kind: reading.kind() })
    }

    /// Whether the extension of `file` names a language of the C family.
    pub(crate) fn is_source(file: &Path) -> bool {
        Flags::default().kind_of(&Input::new(file)).is_some()
    }

    /// Whether it compiles a language that `shared` can work on.
    pub(crate) fn suits(&self, shared: &Command) -> bool {
        let is_c = |kind| shared.flags.kind().unwrap_or(kind).is_c();
        self.kind.is_some_and(|kind| is_c(kind) || !shared.needs_c())
    }
}

impl Invocation {
    /// Nothing is run yet.
    pub(crate) fn starting_in(directory: &Path) -> Self {
        Self { directory: directory.into(), ..Self::default() }
    }

    pub(crate) fn enter(&mut self, folder: &Path) {
        self.directory.push(folder);
    }

    pub(crate) fn set(&mut self, variables: impl IntoIterator<Item = (OsString, OsString)>) {
        self.variables.extend(variables);
    }

    pub(crate) fn note_expansion(&mut self, has_expansion: bool) {
        self.has_expansion |= has_expansion;
    }

    pub(crate) fn running(self, program: PathBuf, words: Vec<Word>) -> Self {
        Self { program, words, ..self }
    }
}
