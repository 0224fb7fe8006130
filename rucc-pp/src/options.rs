//! What a caller chooses before a unit starts.

use std::path::PathBuf;

use rucc_compiler::{CodeGeneration, CompilerFlags};
use rucc_lex::{Dialect, FileKind, Severity, Syntax, WarningPolicy};
use rucc_target::Target;

use crate::limits::Limits;
use crate::path::path_bytes;

/// Everything that decides what a unit preprocesses to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The machine that the code is for.
    pub target: Target,
    /// The language. After changing it, set [`Self::syntax`] to its [`Syntax::of`].
    pub dialect: Dialect,
    /// The lexical features: the dialect's, unless a flag such as `-trigraphs` or `-C` changes them.
    pub syntax: Syntax,
    /// The flags that change predefined macros.
    pub flags: CompilerFlags,
    /// `#define` lines to take in place of the predefined macros.
    pub predefines: Option<Vec<u8>>,
    /// `-D` and `-U`, in order.
    pub macros: Vec<MacroEdit>,
    /// Where headers are looked for.
    pub search: SearchPath,
    /// Files read before the main one, in order.
    pub preludes: Vec<Prelude>,
    /// The folder against which relative paths are opened, if not the process's.
    pub directory: Option<PathBuf>,
    /// Prefixes of file names, and what `__FILE__` shows in their place. The last match wins.
    pub file_prefixes: Vec<(Vec<u8>, Vec<u8>)>,
    /// The time for `__DATE__` and `__TIME__`, in seconds since 1970. Without it they are question marks.
    pub time: Option<i64>,
    /// Whether `time` is shown as local time. gcc shows `SOURCE_DATE_EPOCH` in UTC.
    pub time_is_local: bool,
    /// How many seconds local time is ahead of UTC at a given time. It is asked only when needed.
    pub utc_offset: fn(i64) -> i64,
    /// The text has been preprocessed: nothing is expanded, and most directives are ordinary text.
    pub preprocessed: bool,
    /// Whether C++ takes `and`, `or` and their like as operators.
    pub operator_names: bool,
    /// What to do about a header that is not found.
    pub missing_headers: MissingHeaders,
    /// Which warnings to give.
    pub warnings: WarningPolicy,
    /// The bounds on time and memory.
    pub limits: Limits,
    /// Whether the unit may be preprocessed on a second thread, ahead of its parser, and listed on one. By default it may not.
    /// This is asked only when the unit proves large.
    pub spare_core: SpareCore,
    /// Whether many more units will have the same cache, so that it pays to keep what headers come to.
    /// This changes no result.
    pub is_one_of_many: bool,
    /// How grave it is when rucc does not know what the compiler would do.
    pub doubts: Severity,
    /// The unit ends where the header with this path first does.
    pub last_header: Option<std::sync::Arc<[u8]>>,
}

impl Options {
    /// gcc's defaults, with rucc's own freestanding headers as the only ones.
    pub fn new(target: Target, dialect: Dialect) -> Self {
        let dialect = dialect.on(&target);
        Self {
            target,
            dialect,
            syntax: Syntax::of(&dialect),
            flags: CompilerFlags::default(),
            predefines: None,
            macros: Vec::new(),
            search: SearchPath { system: vec![Folder::Builtin], ..SearchPath::default() },
            preludes: Vec::new(),
            directory: None,
            file_prefixes: Vec::new(),
            time: None,
            time_is_local: false,
            utc_offset: |_| 0,
            preprocessed: false,
            operator_names: true,
            missing_headers: MissingHeaders::Fatal,
            warnings: WarningPolicy::of(&dialect),
            limits: Limits::default(),
            spare_core: || None,
            is_one_of_many: false,
            doubts: Severity::Warning,
            last_header: None,
        }
    }

    /// What a compiler with these options would make of types and arithmetic.
    pub fn code_generation(&self) -> CodeGeneration {
        CodeGeneration::new(&self.target, &self.dialect, &self.flags)
    }
}

/// Returns `None` if no second thread may be started, or else what that is to do first, such as move
/// to a free core.
pub type SpareCore = fn() -> Option<Box<dyn FnOnce() + Send>>;

/// A `-D` or a `-U`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MacroEdit {
    /// `NAME`, `NAME=BODY` or `NAME(PARAMETERS)=BODY`.
    Define(Vec<u8>),
    /// `NAME`.
    Undefine(Vec<u8>),
}

/// A file that is read before the main one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prelude {
    /// `-imacros`: only its macros are kept.
    Macros(PathBuf),
    /// A system header that is included if it exists, as `stdc-predef.h` is.
    Implicit(PathBuf),
    /// `-include`.
    Include(PathBuf),
}

/// The folders in which headers are looked for. Missing and repeated ones are dropped as gcc drops them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchPath {
    /// `-iquote`: only for `#include "name"`, after the includer's own folder.
    pub quote: Vec<Folder>,
    /// `-I` and `-F`.
    pub angle: Vec<Folder>,
    /// `-isystem`, the toolchain's folders, then `-idirafter`.
    pub system: Vec<Folder>,
    /// `--embed-dir`: only for `#embed`.
    pub embed: Vec<PathBuf>,
    /// Advice to add to the error for a header that is not found.
    pub advice: Option<String>,
}

/// One place to look for headers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Folder {
    /// A folder of headers, and whose code they are.
    Headers(PathBuf, FileKind),
    /// A folder of Apple's frameworks, where `<A/b.h>` is `A.framework/Headers/b.h`.
    Frameworks(PathBuf, FileKind),
    /// rucc's own freestanding headers, which are part of the library.
    Builtin,
}

impl Folder {
    /// The path that line markers show.
    pub fn name(&self) -> &[u8] {
        match self {
            Self::Headers(path, _) | Self::Frameworks(path, _) => path_bytes(path),
            Self::Builtin => b"<rucc>",
        }
    }

    pub(crate) fn kind(&self) -> FileKind {
        match self {
            Self::Headers(_, kind) | Self::Frameworks(_, kind) => *kind,
            Self::Builtin => FileKind::SystemC,
        }
    }
}

/// What becomes of a header that is not found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MissingHeaders {
    /// It is a fatal error.
    Fatal,
    /// `-MM`: one in angle brackets, or included by a system header, is passed over.
    FatalUnlessSystem,
    /// `-MG`: the build will generate it, so it is a dependency.
    Generated,
}
