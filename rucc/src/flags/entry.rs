//! The flags of a command that a build runs, as an entry of a compilation database has it.

use std::ffi::OsString;
use std::path::Path;

use bstr::ByteSlice;
use rucc_pp::{PathBytes, normalized};

use super::argument::Word;
use super::groups::Flags;
use super::input::Input;
use super::kind::SourceKind;
use super::origin::Origin;
use super::parse::Known;
use super::passed_over::PassedOver;
use crate::error::{Error, error};
use crate::toolchain::{Tool, is_launcher, triple_in};

/// What a program makes of a file.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    compiles: bool,
    names_file: bool,
    kind: Option<SourceKind>,
}

impl Reading {
    /// Whether the program is a compiler, and not one that only copies or reads sources.
    pub fn compiles(self) -> bool {
        self.compiles
    }

    /// Whether its words name the file.
    pub fn names_file(self) -> bool {
        self.names_file
    }

    /// The language that it compiles the file in, if that is of the C family.
    pub fn kind(self) -> Option<SourceKind> {
        self.kind.filter(|_| self.compiles)
    }
}

impl Flags {
    /// What `program` makes of `file`, whose path is whole and [plain](normalized), when it is run with `words`
    /// in `directory`. The words need not be ones that rucc takes, since they may be for Fortran or a linker.
    pub fn skim(
        &self,
        (program, directory): (&Path, &Path),
        words: &[Word],
        file: &Path,
    ) -> Reading {
        let tool = Tool::of(program);
        let expanded = words.iter().any(|word| word.starts_with(b"@")).then(|| {
            let origin = Origin { tool, ..self.origin.another_in(directory) };
            Self { origin, ..Self::default() }.read_response_files(words.to_vec()).ok()
        });
        let expanded = expanded.flatten();
        let mut words = expanded.as_deref().unwrap_or(words).iter().map(Vec::as_slice);
        let is_file = |word: &[u8]| {
            let path = word.as_path();
            path.file_name() == file.file_name() && normalized(&directory.join(path)) == file
        };
        let name = program.file_name().unwrap_or_default().as_encoded_bytes();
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
                    let (name, value) = match Known::<PassedOver>::look_up(word) {
                        Some(Known::Unit(found)) => (found.name, found.value),
                        Some(Known::Own(found)) => (found.name, found.value),
                        None => continue,
                    };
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

    /// No flags yet, for a compiler that is run in `directory` with `variables` set. The files that are read for
    /// them count among [these flags' own](Self::reads).
    #[must_use]
    pub fn for_entry(
        &self,
        (program, directory): (&Path, &Path),
        variables: &[(OsString, OsString)],
    ) -> Self {
        let origin = Origin { variables: variables.to_vec(), ..self.origin.another_in(directory) };
        let mut flags = Self { origin, ..Self::default() };
        // `distcc -c a.c` runs the default compiler.
        flags.compiler.program = (!is_launcher(program)).then(|| program.into());
        flags.be(if self.origin.tool == Tool::Cl { Tool::Cl } else { Tool::of(program) });
        flags
    }

    /// Notes something in the command that rucc does not follow, such as a shell's variable.
    pub fn add_unfollowed(&mut self, what: &str) {
        self.code.unfollowed.push(what.into());
    }

    /// Ends the words that an entry gives to `program`, so that gcc's flags can follow, whatever the compiler.
    /// Returns the input that is `file`, as those words spell it, and the object that `/Fo` names.
    ///
    /// # Errors
    /// If `program` turns out to start a compiler in a way that rucc does not know.
    pub fn end_entry(
        &mut self,
        program: &Path,
        file: &Path,
    ) -> Result<(Input, Option<Word>), Error> {
        let operands = std::mem::take(&mut self.operands);
        // Passing over a compiler would lose the target that its name gives.
        if let Some(hidden) = operands.inputs.iter().find(|input| names_target(&input.path)) {
            return Err(Error::Unsupported(error(format!(
                "'{}' is run through '{}', which is no launcher that rucc knows",
                hidden.path.display(),
                program.display()
            ))));
        }
        if self.origin.tool == Tool::Cl {
            self.origin.tool = Tool::Compiler;
        }
        // `__FILE__` shows the spelling.
        let locate = |path: &Path| normalized(&self.directory().join(path));
        let (wanted, inputs) = (locate(file), &operands.inputs[..]);
        let input = match (inputs.iter().find(|input| locate(&input.path) == wanted), inputs) {
            (Some(input), _) | (None, [input]) => input.clone(),
            (None, _) => Input::of_kind(file, operands.kind),
        };
        Ok((input, operands.object))
    }
}

/// Whether `path` is a compiler with a triple in its name, and no source or object file.
fn names_target(path: &Path) -> bool {
    triple_in(path).is_some_and(|triple| rucc_target::Target::from_triple(&triple).is_ok())
        && path.extension().is_none_or(|extension| extension == "exe")
}
