//! Translation phases 1 and 2, one character at a time: line endings, trigraphs and splices.

use super::remark::RemarkKind;
use super::state::Lexer;
use crate::syntax::Syntax;

impl Lexer {
    /// The character at `at` and the offset after it. Splices before it are stepped over.
    #[inline(always)]
    pub(super) fn peek(&self, at: usize) -> (u8, usize) {
        match self.file.padded()[at] {
            b'\\' | b'?' => self.peek_irregular(at),
            byte => (byte, at + 1),
        }
    }

    #[cold]
    fn peek_irregular(&self, mut at: usize) -> (u8, usize) {
        while let Some(end) = self.splice_end(at) {
            at = end;
        }
        self.translated(at)
    }

    /// The character at `at` after trigraphs, and the offset after it.
    fn translated(&self, at: usize) -> (u8, usize) {
        match self.trigraph(at) {
            Some(meaning) if self.has(Syntax::TRIGRAPHS) => (meaning, at + 3),
            _ => (self.file.padded()[at], at + 1),
        }
    }

    /// What the trigraph at `at` means, whether or not trigraphs are on.
    pub(super) fn trigraph(&self, at: usize) -> Option<u8> {
        let [b'?', b'?', third, ..] = self.file.padded()[at..] else { return None };
        b"=(/)'<!>-".iter().position(|&known| known == third).map(|index| b"#[\\]^{|}~"[index])
    }

    /// The offset after the splice at `at`. Like gcc, this allows blanks after the backslash.
    pub(super) fn splice_end(&self, at: usize) -> Option<usize> {
        let (b'\\', mut at) = self.translated(at) else { return None };
        let text = self.file.text();
        while matches!(text.get(at)?, b' ' | b'\t' | b'\x0b' | b'\x0c' | 0) {
            at += 1;
        }
        (matches!(text[at], b'\n' | b'\r') && !self.has(Syntax::NO_SPLICES))
            .then(|| self.after_line_end(at))
    }

    /// The offset after the LF, CRLF or lone CR at `at`, which is inside the text.
    #[inline]
    pub(super) fn after_line_end(&self, at: usize) -> usize {
        let is_pair =
            self.file.padded()[at] == b'\r' && self.file.text().get(at + 1) == Some(&b'\n');
        at + 1 + usize::from(is_pair)
    }

    /// Steps over the splice from `at` to `end`.
    pub(super) fn pass_splice(&mut self, at: usize, end: usize) {
        let (_, after_backslash) = self.translated(at);
        if after_backslash > at + 1 {
            self.remark(at, RemarkKind::TrigraphReplaced(b'/'));
        }
        if !matches!(self.file.padded()[after_backslash], b'\n' | b'\r') {
            self.remark(at, RemarkKind::BlankInSplice);
        }
        if end == self.file.end() {
            self.remark(at, RemarkKind::SpliceAtEnd);
        }
        (self.line, self.line_start) = (self.line + 1, end);
    }

    /// Whether there is surely no splice or trigraph in a token, nor a trigraph that starts at its end.
    #[inline]
    pub(super) fn is_clean(&self, start: usize, end: usize) -> bool {
        let text = self.file.padded();
        text[start..end].iter().zip(start..).all(|(byte, at)| match byte {
            b'\\' => self.splice_end(at).is_none(),
            b'?' => text[at + 1] != b'?',
            _ => true,
        })
    }

    /// The characters of a token.
    pub(super) fn cleaned(&self, mut at: usize, end: usize) -> Vec<u8> {
        let mut spelling = Vec::with_capacity(end - at);
        while at < end {
            let (byte, next) = self.peek(at);
            if next <= end {
                spelling.push(byte);
            }
            at = next;
        }
        spelling
    }

    /// Counts the splices and remarks on the trigraphs of a token.
    #[cold]
    pub(super) fn account_for(&mut self, mut at: usize, end: usize) {
        while at < end {
            if let Some(next) = self.splice_end(at) {
                self.pass_splice(at, next);
                at = next;
                continue;
            }
            if self.trigraph(at).is_some() && !self.has(Syntax::NO_SPLICES) {
                let third = self.file.padded()[at + 2];
                let replaced = self.has(Syntax::TRIGRAPHS);
                // gcc counts a trigraph as one column.
                self.line_start += 2 * usize::from(replaced);
                self.remark(
                    at,
                    if replaced {
                        RemarkKind::TrigraphReplaced(third)
                    } else {
                        RemarkKind::TrigraphIgnored(third)
                    },
                );
            }
            at += 1;
        }
    }

    /// Counts each trigraph from `start` to `end`, which are on the current line, as one column.
    #[inline(never)]
    pub(super) fn narrow_trigraphs(&mut self, start: usize, end: usize) {
        let marks = memchr::memchr_iter(b'?', &self.file.padded()[start..end]);
        self.line_start += 2 * marks.filter(|&at| self.trigraph(start + at).is_some()).count();
    }

    /// Counts the line breaks of a raw string.
    pub(super) fn count_lines(&mut self, mut at: usize, end: usize) {
        while let Some(found) = memchr::memchr2(b'\n', b'\r', &self.file.padded()[at.min(end)..end])
        {
            at = self.after_line_end(at + found);
            (self.line, self.line_start) = (self.line + 1, at);
        }
    }
}
