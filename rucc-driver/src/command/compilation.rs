//! Which of the programs that an entry runs compiles its file, and in what language.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use rucc_pp::{PathBytes, normalized};

use super::argument::Word;
use super::flags::Command;
use super::language::{SourceKind, SourceLanguage};
use super::parse::look_up;
use crate::toolchain::{ProgramName, Tool};

/// One run of a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Invocation {
    pub(crate) directory: PathBuf,
    pub(crate) program: PathBuf,
    pub(crate) words: Vec<Word>,
    /// Those that are set for it. The last of a name counts, and an empty one is unset.
    pub(crate) variables: Vec<(OsString, OsString)>,
    /// Only a shell could tell what it is given.
    pub(crate) has_expansion: bool,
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
        let judged = invocations.into_iter().map(|it| (it.reading_of(&whole, shared), it));
        let (reading, invocation) = judged.min_by_key(|(it, _)| (!it.compiles, !it.names_file))?;
        let file = if invocation.directory == directory { file } else { whole };
        Some(Self { invocation, file, object, kind: reading.kind.filter(|_| reading.compiles) })
    }

    /// Whether the extension of `file` names a language of the C family.
    pub(crate) fn is_source(file: &Path) -> bool {
        SourceKind::of(file, Tool::Compiler).is_some()
    }

    /// Whether it compiles a language that `shared` can work on.
    pub(crate) fn suits(&self, shared: &Command) -> bool {
        let is_c = |kind| shared.kind.unwrap_or(kind).language == SourceLanguage::C;
        self.kind.is_some_and(|kind| is_c(kind) || !shared.needs_c())
    }
}

/// What a program makes of a file.
struct Reading {
    compiles: bool,
    names_file: bool,
    kind: Option<SourceKind>,
}

impl Invocation {
    pub(super) fn tool(&self) -> Tool {
        ProgramName::parse(&self.program).unwrap_or_default().tool
    }

    /// The flags need not be ones that rucc takes, since they may be for Fortran or a linker.
    fn reading_of(&self, file: &Path, shared: &Command) -> Reading {
        let tool = self.tool();
        let expanded = self.words.iter().any(|word| word.starts_with(b"@")).then(|| {
            let (directory, reads) = (self.directory.clone(), shared.reads.clone());
            let reader = Command { directory, tool, reads, ..Command::default() };
            reader.read_response_files(self.words.clone()).ok()
        });
        let expanded = expanded.flatten();
        let mut words = expanded.as_ref().unwrap_or(&self.words).iter().map(Vec::as_slice);
        let is_file = |word: &[u8]| {
            let path = word.as_path();
            path.file_name() == file.file_name() && normalized(&self.directory.join(path)) == file
        };
        let name = self.program.file_name().unwrap_or_default().as_encoded_bytes();
        let mut compiles = tool == Tool::Cl
            || ["cc", "++", "cpp", "clang"].iter().any(|part| name.contains_str(part));
        let by_name = SourceKind::of(file, tool);
        // The language of the last `-x`, the one in force at the file, and Microsoft's for all files.
        let (mut current, mut at_file, mut for_all) = (by_name, None, None);
        while let Some(word) = words.next() {
            compiles |= matches!(word, b"-c" | b"/c") || word.starts_with(b"-std=");
            match word {
                [b'/' | b'-', b'T', letter @ (b'C' | b'P' | b'c' | b'p'), rest @ ..]
                    if tool == Tool::Cl =>
                {
                    let is_c = letter.eq_ignore_ascii_case(&b'c');
                    let kind = Some(if is_c { SourceKind::C } else { SourceKind::CXX });
                    if letter.is_ascii_uppercase() {
                        for_all = Some(kind);
                    } else if Some(rest)
                        .filter(|it| !it.is_empty())
                        .or_else(|| words.next())
                        .is_some_and(is_file)
                    {
                        return Reading { compiles, names_file: true, kind };
                    }
                }
                // Most flags are these, which take no second word.
                [b'-', b'D' | b'I' | b'W' | b'O', _, ..] => {}
                [b'-', _, ..] => {
                    let Some((name, _, value)) = look_up(word) else { continue };
                    let value = value.or_else(|| words.next()).unwrap_or_default();
                    if name == "-x" {
                        let known = SourceKind::ALL.iter().find(|(it, ..)| it.as_bytes() == value);
                        current = if value == b"none" { by_name } else { known.map(|row| row.2) };
                    }
                }
                _ if is_file(word) => _ = at_file.get_or_insert(current),
                _ => {}
            }
        }
        Reading {
            compiles,
            names_file: at_file.is_some(),
            kind: for_all.or(at_file).unwrap_or(current),
        }
    }
}
