//! What flags say of a unit, before anything is known of the target.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use rucc_pp::Limits;

use super::argument::Word;
use super::code::CodeFlags;
use super::compiler::CompilerChoice;
use super::folders::FolderFlags;
use super::input::{Input, Operands};
use super::kind::SourceKind;
use super::language::LanguageFlags;
use super::macros::MacroFlags;
use super::origin::Origin;
use super::precedence::put_before;
use super::warnings::WarningFlags;
use crate::error::Error;
use crate::files::{Reads, decode};
use crate::toolchain::{Tool, triple_in};
use rucc_target::Charset;

/// A compiler's flags, as far as they decide what a unit means.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub(super) origin: Origin,
    pub(super) operands: Operands,
    pub(super) compiler: CompilerChoice,
    pub(super) code: CodeFlags,
    pub(super) language: LanguageFlags,
    pub(super) macros: MacroFlags,
    pub(super) folders: FolderFlags,
    pub(super) warnings: WarningFlags,
    pub(super) limits: Limits,
    /// What `-Wp,` and `-Xpreprocessor` pass on. gcc puts it after all other flags.
    pub(super) deferred: Vec<Word>,
}

impl Flags {
    /// No flags yet, for a program of this name whose relative paths start from `directory`.
    ///
    /// The name `cpp` stands for `-E`, `g++` reads C as C++, `cl` takes Microsoft's flags, and
    /// `TRIPLE-` before a name chooses the target.
    pub fn new(program: &Path, directory: &Path) -> Self {
        let mut flags = Self::default();
        (flags.origin.directory, flags.compiler.triple) = (directory.into(), triple_in(program));
        flags.be(Tool::of(program));
        flags
    }

    /// Takes on the ways of `tool`.
    pub(super) fn be(&mut self, tool: Tool) {
        self.origin.tool = tool;
        if tool == Tool::Cpp {
            self.deferred.insert(0, b"-E".into());
        }
        if tool == Tool::Cl && self.macros.of_runtime.is_empty() {
            self.macros.of_runtime = &["_MT"];
            put_before(
                &mut self.code.flags,
                vec!["-fstack-protector-strong".into(), "-fno-exceptions".into()],
            );
        }
    }

    /// Whether they are those of `cpp`, whose second operand is its output.
    pub fn is_cpp(&self) -> bool {
        self.origin.tool == Tool::Cpp
    }

    /// The folder from which relative paths are followed.
    pub fn directory(&self) -> &Path {
        &self.origin.directory
    }

    /// Takes out the words that were no flags, in order.
    pub fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.operands.inputs)
    }

    /// The language of the last `-x`.
    pub fn kind(&self) -> Option<SourceKind> {
        self.operands.kind
    }

    /// The language of `input`, unless the compiler would not preprocess it.
    pub fn kind_of(&self, input: &Input) -> Option<SourceKind> {
        input.kind.or_else(|| SourceKind::of(&input.path, self.origin.tool))
    }

    /// Each `--target`. The last one counts.
    pub fn targets(&self) -> &[String] {
        &self.compiler.named_triples
    }

    /// The same flags, with `triple` as the target that counts.
    #[must_use]
    pub fn for_target(&self, triple: &str) -> Self {
        let mut flags = self.clone();
        flags.compiler.triple = Some(triple.into());
        flags
    }

    /// The level of `-g`, from 0 to 3.
    pub fn debug_level(&self) -> u8 {
        self.code.debug_level
    }

    /// The limits, as flags such as `-fmax-errors=` have left them.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The text of a source that came from no file, under `-finput-charset`.
    ///
    /// # Errors
    /// If it is not in that encoding.
    pub fn decode(&self, bytes: Vec<u8>) -> io::Result<Vec<u8>> {
        decode(self.charset(), bytes)
    }

    /// Reads a file that a flag names. A byte order mark gives its encoding, and without one its bytes stay.
    ///
    /// # Errors
    /// If it cannot be read, or has more than `limit` bytes.
    pub fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
        self.origin.read_file(path, limit)
    }

    /// The files that were read for them, such as response files.
    pub fn reads(&self) -> &Reads {
        &self.origin.reads
    }

    pub(crate) fn charset(&self) -> Option<Charset> {
        self.language.charset
    }

    pub(crate) fn variables(&self) -> &[(OsString, OsString)] {
        &self.origin.variables
    }
}
