//! Text that a printer can copy without making its tokens.

use super::class::{Class, class};
use super::state::{Lexer, Line, Reach};
use crate::filter::NameFilter;
use crate::scan;
use crate::source::Location;
use crate::token::TokenFlags;

/// Whole tokens of one line, with no more than single spaces between them. None is a literal in
/// quotes, and nothing that follows can join the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Run<'a> {
    /// The file from the first token on, so that a short run can be copied with one wide move.
    pub onward: &'a [u8],
    /// How many of those bytes are the run.
    pub length: usize,
    /// The flags of the first.
    pub flags: TokenFlags,
    /// Where the first starts.
    pub location: Location,
    /// The line that they are on.
    pub line: Line,
}

impl Lexer {
    /// Reads a run in which no name is in `filter`, if one is next. It starts a logical line that is
    /// no directive, or else it is on the physical line that starts at `line_start`. If it must be
    /// `apart`, nothing before it could join its first token.
    #[inline(always)]
    #[doc(hidden)]
    pub fn next_run(
        &mut self,
        filter: &NameFilter,
        line_start: Location,
        apart: bool,
    ) -> Option<Run<'_>> {
        if self.at < self.next_run {
            return None;
        }
        let first = self.skip_to_token();
        let may_start = if self.flags.contains(TokenFlags::STARTS_LINE) {
            first != b'#' && first != b'%'
        } else {
            self.line().start == line_start
                && (!apart || !self.flags.is_empty() || class(first) == Class::Single)
        };
        if !may_start {
            return None;
        }
        let (start, found) = (self.at, self.vectors.run_end(self.file.padded(), self.at, filter));
        (self.at, self.next_run) =
            (found.end, found.stop + usize::from(found.end < found.stop || found.end == start));
        (found.end > start).then(|| Run {
            flags: std::mem::take(&mut self.flags),
            onward: &self.file.padded()[start..],
            length: found.end - start,
            location: self.base.advanced(start),
            line: self.line(),
        })
    }

    /// Steps over blanks, line ends and comments, and returns the byte after them.
    #[inline(always)]
    fn skip_to_token(&mut self) -> u8 {
        loop {
            let text = self.file.padded();
            let end = scan::blanks_end(text, self.at);
            self.flags |= TokenFlags::from_bits_retain(
                u8::from(end > self.at) * TokenFlags::SPACE_BEFORE.bits(),
            );
            self.at = end;
            let byte = text[end];
            match byte {
                b'\n' | b'\r' if end < self.file.end() => {
                    self.at = self.after_line_end(end);
                    (self.line, self.line_start, self.flags) =
                        (self.line + 1, self.at, TokenFlags::STARTS_LINE);
                }
                b'/' if self.skip_blank(Reach::File) => {}
                _ => return byte,
            }
        }
    }
}
