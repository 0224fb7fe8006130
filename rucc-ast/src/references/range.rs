//! Bytes of a real file.

use std::ops::Range;

use rucc_lex::{Dialect, Lexer, Location, SourceMap, Symbols};

/// Some bytes of a file, as it is on disk or in its buffer. No `#line` changes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceRange<'u> {
    path: &'u [u8],
    file: &'u [u8],
    bytes: Range<usize>,
}

impl<'u> SourceRange<'u> {
    /// So many bytes from where `start` is spelled.
    pub(super) fn new(sources: &'u SourceMap, start: Location, length: usize) -> Self {
        let (file, offset) = sources.file(start);
        Self {
            path: sources.path(start),
            file: file.text(),
            bytes: offset..file.text().len().min(offset + length),
        }
    }

    /// The file's path as it was opened, which need not be UTF-8.
    pub fn path(&self) -> &'u [u8] {
        self.path
    }

    /// The offsets.
    pub fn bytes(&self) -> Range<usize> {
        self.bytes.clone()
    }

    /// What is written there.
    pub fn text(&self) -> &'u [u8] {
        &self.file[self.bytes()]
    }

    /// Of the `comments` of its file, those that end just before it, and those that follow it on its last line.
    pub(super) fn comments(&self, comments: &[Range<usize>]) -> Vec<Self> {
        let is_break = |byte: &u8| b"\r\n".contains(byte);
        let (before, after) = (
            comments.partition_point(|it| it.end <= self.bytes.start),
            comments.partition_point(|it| it.start < self.bytes.end),
        );
        let (mut found, mut edge) = (Vec::new(), self.bytes.start);
        for comment in comments[..before].iter().rev() {
            let gap = &self.file[comment.end..edge];
            let breaks = gap.iter().filter(|&&it| it == b'\n').count();
            let lead = self.file[..comment.start].iter().rev().find(|it| !b" \t".contains(it));
            // A blank line parts it from the node, and one that ends a line of code is about that.
            if !gap.trim_ascii().is_empty()
                || breaks > 1
                || breaks == 1 && lead.is_some_and(|it| !is_break(it) && !b"/\xbf".contains(it))
            {
                break;
            }
            found.push(comment);
            edge = comment.start;
        }
        found.reverse();
        edge = self.bytes.end;
        for comment in &comments[after..] {
            if !self.file[edge..comment.start].iter().all(|it| b" \t;,".contains(it)) {
                break;
            }
            found.push(comment);
            edge = comment.end;
        }
        found.into_iter().map(|it| Self { bytes: it.clone(), ..*self }).collect()
    }
}

/// The bytes of the token that is written at `start`.
pub(super) fn token_length(
    sources: &SourceMap,
    dialect: &Dialect,
    start: Location,
    symbols: &mut Symbols,
) -> usize {
    let mut lexer = Lexer::at(sources, start, dialect);
    lexer.next_in_line(symbols);
    (lexer.location().to_bits() - start.to_bits()) as usize
}
