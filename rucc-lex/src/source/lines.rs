//! Where the lines of a text start. A listing asks for each token's, so that takes no search.

use std::ops::Range;

const BLOCK: usize = 64;

#[derive(Debug)]
pub(super) struct Lines {
    /// After the last comes the end of the text.
    starts: Vec<u32>,
    /// The index of the line that each block of the text starts in.
    blocks: Vec<u32>,
}

impl Lines {
    /// The first line starts at `first`, after any byte order mark.
    pub(super) fn of(text: &[u8], first: usize) -> Self {
        let (mut starts, mut blocks) =
            (vec![first as u32], Vec::with_capacity(text.len() / BLOCK + 1));
        for end in
            memchr::memchr2_iter(b'\n', b'\r', text).filter(|&at| !text[at..].starts_with(b"\r\n"))
        {
            blocks.resize(end / BLOCK + 1, starts.len() as u32 - 1);
            starts.push(end as u32 + 1);
        }
        blocks.resize(text.len() / BLOCK + 1, starts.len() as u32 - 1);
        starts.push(text.len() as u32);
        Self { starts, blocks }
    }

    /// The number of the line that has `offset`, from one, and its bytes with their ending.
    #[inline]
    pub(super) fn around(&self, offset: usize) -> (u32, Range<usize>) {
        let mut line = self.blocks[(offset / BLOCK).min(self.blocks.len() - 1)] as usize;
        while line + 2 < self.starts.len() && self.starts[line + 1] as usize <= offset {
            line += 1;
        }
        (line as u32 + 1, self.starts[line] as usize..self.starts[line + 1] as usize)
    }
}
