//! The files that are open, innermost on top.

use std::sync::Arc;

use rucc_lex::{FileKind, Label, Lexer, Line, Location, Symbol};

use super::HeaderId;
use crate::event::SourceLine;
use crate::piece::{Origin, Piece};

/// Whether all of a file that has been read so far lies in one `#ifndef`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guard {
    /// Nothing has been read but conditional directives.
    Possible,
    /// The conditional on this macro has closed, and nothing has followed it.
    Closed(Symbol),
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    File(HeaderId),
    /// Text that is in no file and has no lines: `<built-in>` and `<command-line>`.
    Prologue,
}

#[derive(Debug)]
pub(crate) struct Input {
    pub(crate) lexer: Lexer,
    /// A token that was lexed and not used.
    pub(crate) lookahead: Option<Piece>,
    pub(crate) role: Role,
    /// The name, kind and includer that the text has now, after `#line` and line markers.
    pub(crate) name: Arc<[u8]>,
    pub(crate) origin: Origin,
    pub(crate) included_from: Option<Location>,
    /// What to add to a physical line's number, wrapping, to get the one that is shown.
    pub(crate) line_shift: u32,
    /// The name and includer of each file that a line marker has said includes this text.
    pub(crate) marked_includers: Vec<(Arc<[u8]>, Option<Location>)>,
    /// The value of `__INCLUDE_LEVEL__`, line markers aside.
    pub(crate) level: usize,
    pub(crate) modified: Option<i64>,
    pub(crate) guard: Guard,
    /// How many conditionals were open when the file was entered.
    pub(crate) conditionals_below: usize,
    /// Only the file's directives count, as with `-imacros`.
    pub(crate) is_directives_only: bool,
    /// gcc reports a `//` comment once for each file.
    pub(crate) reported_line_comment: bool,
}

impl Input {
    pub(crate) fn new(lexer: Lexer, role: Role, label: &Label) -> Self {
        Self {
            lexer,
            lookahead: None,
            role,
            name: label.name.clone(),
            origin: Origin::of(label.kind),
            included_from: label.included_from,
            line_shift: 0,
            marked_includers: Vec::new(),
            level: 0,
            modified: None,
            guard: Guard::Possible,
            conditionals_below: 0,
            is_directives_only: false,
            reported_line_comment: false,
        }
    }

    pub(crate) fn kind(&self) -> FileKind {
        self.origin.kind()
    }

    #[inline]
    pub(crate) fn shown(&self, line: Line) -> SourceLine {
        let number =
            if self.role == Role::Prologue { 0 } else { line.number.wrapping_add(self.line_shift) };
        SourceLine { number, start: line.start }
    }

    /// The number that is shown for the line that the lexer is on.
    #[inline]
    pub(crate) fn line_number(&self) -> u32 {
        self.shown(self.lexer.line()).number
    }
}

#[derive(Debug)]
pub(crate) struct Inputs {
    pub(crate) top: Input,
    below: Vec<Input>,
    main_name: Arc<[u8]>,
}

impl Inputs {
    pub(crate) fn new(main: Input) -> Self {
        Self { main_name: main.name.clone(), top: main, below: Vec::with_capacity(16) }
    }

    pub(crate) fn push(&mut self, input: Input) {
        self.below.push(std::mem::replace(&mut self.top, input));
    }

    /// Leaves the top file and returns it, unless it is the main one.
    pub(crate) fn pop(&mut self) -> Option<Input> {
        Some(std::mem::replace(&mut self.top, self.below.pop()?))
    }

    pub(crate) fn is_in_main_file(&self) -> bool {
        self.below.is_empty()
    }

    pub(crate) fn include_level(&self) -> usize {
        self.top.level + self.top.marked_includers.len()
    }

    pub(crate) fn main_name(&self) -> &[u8] {
        &self.main_name
    }

    pub(crate) fn set_main_name(&mut self, name: Arc<[u8]>) {
        self.main_name = name;
    }
}
