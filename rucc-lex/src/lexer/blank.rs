//! White space and comments.

use super::remark::{Directions, RemarkKind};
use super::state::{Lexer, Reach};
use crate::scan;
use crate::symbol::Symbols;
use crate::syntax::Syntax;
use crate::token::{Token, TokenFlags, TokenKind};

/// A comment's kind, with the offset after its opening.
#[derive(Clone, Copy)]
pub(super) enum Comment {
    Block(usize),
    Line(usize),
}

impl Lexer {
    /// Steps over the blanks, splices and comments before the next token of this line.
    pub(super) fn skip_blanks_in_line(&mut self) {
        while self.skip_blank(Reach::Line) {}
    }

    /// Steps over one run of blanks, one splice, or one comment that is not kept.
    #[inline]
    pub(super) fn skip_blank(&mut self, reach: Reach) -> bool {
        let at = self.at;
        match self.file.padded()[at] {
            b' ' | b'\t' => self.at += 1,
            b'\x0b' | b'\x0c' => {
                if reach == Reach::Directive && self.has(Syntax::PEDANTIC) {
                    self.remark(at, RemarkKind::PageBreakInDirective);
                }
                self.at += 1;
            }
            0 => {
                self.remark(at, RemarkKind::NulIgnored);
                self.at += self.file.padded()[at..]
                    .iter()
                    .take_while(|byte| b"\0 \t".contains(byte))
                    .count();
            }
            b'\\' | b'?' => {
                let Some(end) = self.splice_end(at) else { return false };
                self.pass_splice(at, end);
                self.at = end;
                return true;
            }
            b'/' => {
                let keep = if reach == Reach::File {
                    Syntax::KEEP_COMMENTS
                } else {
                    Syntax::KEEP_DIRECTIVE_COMMENTS
                };
                match self.comment_at(at, reach) {
                    Some(comment) if !self.has(keep) => self.at = self.pass_comment(at, comment),
                    _ => return false,
                }
            }
            _ => return false,
        }
        self.flags |= TokenFlags::SPACE_BEFORE;
        true
    }

    /// The comment that the slash at `at` opens.
    #[inline]
    pub(super) fn comment_at(&self, at: usize, reach: Reach) -> Option<Comment> {
        match self.peek(at + 1) {
            (b'*', body) => Some(Comment::Block(body)),
            // In C89 `a //* b */ c` divides, and a directive may hold two slashes.
            (b'/', body)
                if self.has(Syntax::LINE_COMMENTS)
                    || (reach == Reach::File && self.peek(body).0 != b'*') =>
            {
                Some(Comment::Line(body))
            }
            _ => None,
        }
    }

    /// The comment at `self.at`, as a token.
    pub(super) fn comment(&mut self, reach: Reach, symbols: &mut Symbols) -> Token {
        let start = self.at;
        self.mark_irregular();
        self.at = self
            .comment_at(start, reach)
            .map_or(start + 1, |comment| self.pass_comment(start, comment));
        let spelling = self.comment_spelling(start, self.at);
        let flags = std::mem::take(&mut self.flags);
        Token::new(TokenKind::Comment, flags, symbols.intern(&spelling), self.base.advanced(start))
    }

    /// gcc closes up a line's splices in place and then copies the comment, so after such a line
    /// come as many of its last bytes as were removed. glibc's headers show this under `-C`.
    fn comment_spelling(&self, start: usize, end: usize) -> Vec<u8> {
        let text = self.file.padded();
        let mut spelling = Vec::new();
        let (mut line, mut at) = (start, start);
        while at < end {
            if let Some(after) = self.splice_end(at) {
                at = after;
            } else if matches!(text[at], b'\n' | b'\r') {
                at = self.after_line_end(at).min(end);
                let (raw, clean) =
                    (with_line_feeds(&text[line..at]), with_line_feeds(&self.cleaned(line, at)));
                spelling.extend(clean.iter().chain(raw.iter().skip(clean.len())));
                line = at;
            } else {
                at += 1;
            }
        }
        spelling.extend(self.cleaned(line, end));
        spelling
    }

    /// Returns the offset after the comment that starts at `start`.
    pub(super) fn pass_comment(&mut self, start: usize, comment: Comment) -> usize {
        let (Comment::Block(body) | Comment::Line(body)) = comment;
        if body > start + 2 {
            self.account_for(start, body);
        }
        match comment {
            Comment::Block(_) => self.block_comment_end(start, body),
            Comment::Line(_) => self.line_comment_end(start, body),
        }
    }

    #[inline]
    fn block_comment_end(&mut self, start: usize, body: usize) -> usize {
        let mut at = body;
        let mut directions = Directions::default();
        loop {
            let text = self.file.padded();
            let stop = self.vectors.comment_stop(text, at);
            self.line += stop.lines;
            self.line_start = self.line_start.max(stop.line_start);
            at = stop.at + 1;
            match text[stop.at] {
                b'/' if self.follows_star(stop.at, body) => {
                    self.remark_on_directions(directions);
                    if self.has(Syntax::TRIGRAPHS) {
                        self.narrow_trigraphs(body.max(self.line_start), at);
                    }
                    return at;
                }
                b'/' if text[at] == b'*' && text[at + 1] != b'/' => {
                    self.remark(stop.at, RemarkKind::CommentInComment)
                }
                b'\r' if text[at] != b'\n' => (self.line, self.line_start) = (self.line + 1, at),
                0xe2 => directions.see(text, stop.at, self.line),
                0 if stop.at > self.file.end() => {
                    // The line feed of the padding was counted.
                    (self.line, self.line_start) = (self.line - 1, self.file.end());
                    self.remark(start, RemarkKind::UnterminatedComment);
                    return self.file.end();
                }
                _ => {}
            }
        }
    }

    /// Whether the character before the slash at `at` is a star of the comment's `body`.
    #[inline]
    fn follows_star(&self, mut at: usize, body: usize) -> bool {
        let text = self.file.padded();
        while matches!(text[at - 1], b'\n' | b'\r') {
            let line_end = at - 1 - usize::from(text[..at].ends_with(b"\r\n"));
            let blanks = text[..line_end]
                .iter()
                .rev()
                .take_while(|byte| b" \t\x0b\x0c\0".contains(byte))
                .count();
            let mut starts =
                [1, 3].into_iter().filter_map(|length| (line_end - blanks).checked_sub(length));
            match starts.find(|&start| self.splice_end(start) == Some(at)) {
                Some(start) => at = start,
                None => return false,
            }
        }
        at > body && text[at - 1] == b'*'
    }

    fn line_comment_end(&mut self, start: usize, mut at: usize) -> usize {
        if !self.has(Syntax::LINE_COMMENTS) {
            self.remark(start, RemarkKind::LineCommentInC89);
        } else if self.has(Syntax::PEDANTIC) {
            self.remark(start, RemarkKind::LineComment);
        }
        let first_line = self.line;
        let mut directions = Directions::default();
        loop {
            at = scan::line_stop::<false>(self.file.padded(), at);
            match self.file.padded()[at] {
                b'\n' | b'\r' => break,
                b'\\' | b'?' => {
                    if let Some(end) = self.splice_end(at) {
                        (self.line, self.line_start) = (self.line + 1, end);
                        at = end;
                        continue;
                    }
                }
                0xe2 => directions.see(self.file.padded(), at, first_line),
                _ => {}
            }
            at += 1;
        }
        if self.line != first_line {
            self.remark(start, RemarkKind::LineCommentContinues);
        }
        self.remark_on_directions(directions);
        at
    }

    #[inline]
    pub(super) fn remark_on_directions(&mut self, directions: Directions) {
        if let Some(at) = directions.unpaired() {
            self.remark(at, RemarkKind::UnpairedDirection);
        }
    }
}

/// `text` with each CRLF and lone CR as a line feed.
pub(super) fn with_line_feeds(text: &[u8]) -> Vec<u8> {
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| if text[at] == b'\r' { b'\n' } else { text[at] }).collect()
}
