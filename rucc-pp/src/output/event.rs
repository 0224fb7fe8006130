//! What happens between tokens.

use std::sync::Arc;

use rucc_lex::{FileKind, Location, Symbol};
use rucc_target::Target;

use crate::line::SourceLine;
use crate::macros::MacroId;
use crate::piece::Piece;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileReason {
    /// The file was included by a directive that ends on this line.
    Enter {
        from_line: u32,
    },
    Leave,
    Rename,
}

/// The text that follows is in another file, or is said to be.
#[derive(Clone)]
pub(crate) struct FileChange {
    pub(crate) reason: FileReason,
    pub(crate) name: Arc<[u8]>,
    pub(crate) line: u32,
    pub(crate) kind: FileKind,
    pub(crate) location: Location,
}

/// A pragma that is for the compiler.
#[derive(Clone)]
pub(crate) struct PassedPragma {
    pub(crate) line: u32,
    pub(crate) location: Location,
    /// Everything after `#pragma`.
    pub(crate) tokens: Vec<Piece>,
    /// For a pragma that gcc's compiler has registered, how many of the tokens are its name. gcc
    /// prints such a pragma as part of the token stream.
    pub(crate) registered: Option<usize>,
}

#[derive(Clone)]
pub(crate) struct Bytes(pub(crate) Vec<u8>);

/// Something in the output that is not a token.
#[derive(Clone)]
pub(crate) enum Event {
    /// A logical line starts, with a token in this column. That token may expand to nothing.
    LineStart {
        line: SourceLine,
        column: u32,
    },
    /// The block of runs before this has taken the output to this line.
    LineReached(SourceLine),
    /// The tokens that follow are on a later physical line of the same logical one.
    LineMove(SourceLine),
    /// The output goes to the line of this number, and does not start it.
    LineSkip(u32),
    /// The output goes back to a line that it has already started, as it does around a pragma.
    LineRestart {
        number: u32,
        column: u32,
    },
    File(Box<FileChange>),
    Pragma(Box<PassedPragma>),
    /// A pragma has chosen this target.
    Target(Box<Target>),
    /// `#ident`, with its string.
    Ident {
        line: u32,
        text: Symbol,
    },
    Define {
        line: u32,
        id: MacroId,
    },
    Undefine {
        line: u32,
        name: Symbol,
        location: Location,
    },
    /// An include directive as it is written, without its `#`.
    Include {
        line: u32,
        text: Symbol,
    },
    /// The first use of a macro since it was defined, or the first test of a name that is not one.
    Use {
        name: Symbol,
        id: Option<MacroId>,
    },
    /// The middle of a long `#embed`.
    Bytes {
        line: u32,
        bytes: Box<Bytes>,
    },
    /// An include directive has found a file that is not to be read again.
    Refused {
        path: Box<Arc<[u8]>>,
        location: Location,
    },
    /// A conditional skipped the text between these places.
    Skipped {
        start: Location,
        end: Location,
    },
    /// The unit has this many diagnostics now.
    Diagnostics(usize),
}
