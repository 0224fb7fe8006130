//! Where a lexer is, and what it is asked with.

use std::sync::Arc;

use super::remark::Remark;
use crate::scan;
use crate::source::{Location, SourceFile};
use crate::symbol::{Symbol, Symbols};
use crate::syntax::Syntax;
use crate::token::TokenFlags;

/// What the lexer needs to know about names. [`Symbols`] is enough for text without macros.
pub trait Names {
    /// The table in which spellings are interned.
    fn symbols(&mut self) -> &mut Symbols;

    /// Whether `name` is a macro. gcc does not take one as the suffix of a literal: `"%"PRId64`.
    fn is_macro(&mut self, name: Symbol) -> bool;
}

impl Names for Symbols {
    #[inline]
    fn symbols(&mut self) -> &mut Symbols {
        self
    }

    fn is_macro(&mut self, _: Symbol) -> bool {
        false
    }
}

/// A physical line of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its number, counted from one.
    pub number: u32,
    /// Where its columns are counted from: its first byte, but for trigraphs.
    pub start: Location,
}

/// A place between two tokens, to which any lexer of the same file can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub(super) at: usize,
    pub(super) line: u32,
    pub(super) line_start: usize,
    pub(super) flags: TokenFlags,
}

impl Bookmark {
    /// How far into the file it is.
    pub fn offset(self) -> usize {
        self.at
    }
}

/// How far a request for a token may look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    File,
    /// To the end of a line that is being skipped.
    Line,
    Directive,
}

/// Reads the preprocessing tokens of one file.
#[derive(Clone, Debug)]
pub struct Lexer {
    pub(super) file: Arc<SourceFile>,
    /// The location of the file's first byte.
    pub(super) base: Location,
    pub(super) syntax: Syntax,
    pub(super) at: usize,
    pub(super) line: u32,
    pub(super) line_start: usize,
    /// What is already known about the next token.
    pub(super) flags: TokenFlags,
    /// The last token that was [`TokenFlags::IRREGULAR`] started on this line.
    pub(super) irregular_line: Line,
    pub(super) known_line_end: usize,
    /// No run starts before this offset.
    pub(super) next_run: usize,
    pub(super) vectors: scan::Vectors,
    pub(super) remarks: Vec<Remark>,
}
