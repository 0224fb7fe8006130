//! What is still to be printed, and the text that it ends in.

use std::borrow::Cow;

use rucc_ast::{DeclId, ExprId, Initializer, StmtId};

/// Deeper blocks are indented no further, so that the text stays linear in size.
const MOST_INDENTS: usize = 32;

/// Text, or a node that stands for further pieces.
#[derive(Clone, Debug)]
pub(super) enum Piece<'a> {
    Text(Cow<'a, [u8]>),
    /// A prefix operator, which must not join the one before it.
    Prefix(&'static str),
    /// A line of its own, after `#pragma`.
    Pragma(Cow<'a, [u8]>),
    /// Starts a line, unless one has just been started.
    Line,
    Indent,
    Outdent,
    /// An expression, in parentheses if it binds less tightly than this.
    Expr(ExprId, Level, Role),
    Stmt(StmtId),
    Decl(DeclId),
    Initializer(Initializer),
    /// Something that cannot be written so that it means the same, by its name in a message.
    Unprintable(&'static str),
}

impl<'a> From<&'a str> for Piece<'a> {
    fn from(text: &'a str) -> Self {
        text.as_bytes().into()
    }
}

impl<'a> From<&'a [u8]> for Piece<'a> {
    fn from(text: &'a [u8]) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Piece<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into_bytes().into())
    }
}

impl<'a> From<Cow<'a, str>> for Piece<'a> {
    fn from(text: Cow<'a, str>) -> Self {
        match text {
            Cow::Borrowed(text) => text.into(),
            Cow::Owned(text) => text.into(),
        }
    }
}

impl<'a> From<Cow<'a, [u8]>> for Piece<'a> {
    fn from(text: Cow<'a, [u8]>) -> Self {
        Self::Text(text)
    }
}

/// How tightly an expression binds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Comma,
    Assignment,
    Conditional,
    LogicalOr,
    LogicalAnd,
    Or,
    Xor,
    And,
    Equality,
    Relation,
    Shift,
    Sum,
    Product,
    Unary,
    Postfix,
}

/// What an expression is there for, as far as its conversion goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Value,
    /// It takes part in arithmetic, or is a branch of `?:`.
    Operand,
    /// It is called, subscripted or cast, so an array or a function is best left as it is.
    Designator,
}

/// `expression` where a comma would end it.
pub(super) fn value(expression: ExprId) -> Piece<'static> {
    Piece::Expr(expression, Level::Assignment, Role::Value)
}

/// `expression` where nothing can end it early.
pub(super) fn whole(expression: ExprId) -> Piece<'static> {
    Piece::Expr(expression, Level::Comma, Role::Value)
}

/// Indented lines.
#[derive(Debug, Default)]
pub(super) struct Page {
    text: Vec<u8>,
    depth: usize,
}

impl Page {
    fn is_at_margin(&self) -> bool {
        self.text.last().is_none_or(|&last| last == b'\n')
    }

    pub(super) fn write(&mut self, text: &[u8]) {
        if self.is_at_margin() && !text.is_empty() {
            self.text.resize(self.text.len() + 4 * self.depth.min(MOST_INDENTS), b' ');
        }
        self.text.extend_from_slice(text);
    }

    pub(super) fn write_prefix(&mut self, operator: &str) {
        let first = operator.as_bytes().first();
        if self.text.last() == first && matches!(first, Some(b'+' | b'-' | b'&')) {
            self.text.push(b' ');
        }
        self.write(operator.as_bytes());
    }

    /// In preprocessed text, gcc sees a directive only at the margin.
    pub(super) fn write_pragma(&mut self, text: &[u8]) {
        self.end_line();
        self.text.extend_from_slice(&[b"#pragma ", text, b"\n"].concat());
    }

    pub(super) fn end_line(&mut self) {
        if !self.is_at_margin() {
            self.text.push(b'\n');
        }
    }

    pub(super) fn indent(&mut self) {
        self.depth += 1;
    }

    pub(super) fn outdent(&mut self) {
        self.depth -= 1;
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.end_line();
        self.text
    }
}
