//! Text that goes from the source to the output without becoming tokens.
//!
//! Runs that follow each other are joined here, with the line ends and indents that the printer
//! would put between them. It then sees a whole block of plain lines as one token.

use rucc_lex::{Run, TokenFlags};

use super::buffer::Buffer;

/// A gap of this many lines gets a marker and not blank lines.
pub(crate) const LONG_GAP: u32 = 8;
/// gcc does not keep track of columns beyond this one.
const LAST_COLUMN: u32 = 4046;

/// How many spaces go before a line whose first token is in `column`. That token brings one more.
#[inline]
pub(crate) fn indent_for(column: u32) -> usize {
    if column <= LAST_COLUMN { column.saturating_sub(2) as usize } else { 0 }
}

/// The blocks of one batch.
#[derive(Default)]
pub(crate) struct Runs {
    text: Buffer,
    starts: Vec<usize>,
    taken: usize,
}

/// How far runs can be joined.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Joining {
    /// Something may have to be printed at the end of each line.
    #[default]
    WithinLines,
    /// A short gap is filled with blank lines.
    AcrossShortGaps,
    /// No gap is kept.
    AcrossLines,
}

impl Runs {
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.starts.clear();
        self.taken = 0;
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.text.filled().len() > 16 << 10
    }

    /// Starts a block.
    #[inline(always)]
    pub(super) fn push(&mut self, run: &Run<'_>) {
        self.starts.push(self.text.filled().len());
        self.text.run(0, 0, run);
    }

    /// Adds to the last block a run that is `lines` further down, in this `column`. Returns whether it could.
    #[inline(always)]
    pub(super) fn join(
        &mut self,
        run: &Run<'_>,
        lines: u32,
        column: u32,
        joining: Joining,
    ) -> bool {
        let (feeds, indent) = match joining {
            _ if !run.flags.contains(TokenFlags::STARTS_LINE) => (0, 0),
            Joining::AcrossShortGaps if (1..=LONG_GAP).contains(&lines) => {
                (lines as usize, indent_for(column))
            }
            Joining::AcrossLines => (1, indent_for(column)),
            _ => return false,
        };
        self.text.run(
            feeds,
            indent + usize::from(run.flags.contains(TokenFlags::SPACE_BEFORE)),
            run,
        );
        true
    }

    /// The next block.
    #[inline]
    pub(crate) fn take(&mut self) -> &[u8] {
        self.taken += 1;
        let text = self.text.filled();
        &text[self.starts[self.taken - 1]
            ..self.starts.get(self.taken).map_or(text.len(), |&next| next)]
    }
}
