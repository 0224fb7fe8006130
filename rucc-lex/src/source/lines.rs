//! Where the lines of a text start. A listing asks for each token's, so that takes one look at memory and no search.

const BLOCK: usize = 64;

#[derive(Clone, Copy, Debug)]
struct Block {
    /// A bit for each byte that is the last of a line's ending.
    ends: u64,
    /// The number of the line that it starts in, and the offset of that line.
    line: u32,
    start: u32,
}

#[derive(Debug)]
pub(super) struct Lines(Vec<Block>);

/// A bit for each byte of `block` that is `wanted`.
#[inline]
fn places(block: &[u8; BLOCK], wanted: u8) -> u64 {
    // The comparisons become vector instructions, and a product gathers eight of their results.
    let flags = block.map(|byte| u8::from(byte == wanted));
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |all, eight| all << 8 | gather(eight))
}

impl Lines {
    /// The first line starts at `first`, after any byte order mark.
    pub(super) fn of(text: &[u8], first: usize) -> Self {
        let ((whole, rest), mut last) = (text.as_chunks(), [0; BLOCK]);
        last[..rest.len()].copy_from_slice(rest);
        let has_returns = memchr::memchr(b'\r', text).is_some();
        let (mut line, mut start) = (1, first as u32);
        let describe = |(index, bytes): (usize, &[u8; BLOCK])| {
            let mut ends = places(bytes, b'\n');
            if has_returns {
                let is_next_feed = text.get((index + 1) * BLOCK) == Some(&b'\n');
                ends |=
                    places(bytes, b'\r') & !(ends >> 1 | u64::from(is_next_feed) << (BLOCK - 1));
            }
            let block = Block { ends, line, start };
            (line, start) = block.after(ends, index);
            block
        };
        Self(whole.iter().chain([&last]).enumerate().map(describe).collect())
    }

    /// The number of the line that has `offset`, from one, and where that line starts.
    #[inline]
    pub(super) fn at(&self, offset: usize) -> (u32, usize) {
        let offset = offset.min(self.0.len() * BLOCK - 1);
        let block = self.0[offset / BLOCK];
        let (line, start) = block.after(block.ends & ((1 << (offset % BLOCK)) - 1), offset / BLOCK);
        (line, start as usize)
    }

    /// Where the line after that one starts, if there is one.
    pub(super) fn next_start(&self, offset: usize) -> Option<usize> {
        let (line, first) = (self.at(offset).0, (offset / BLOCK).min(self.0.len() - 1));
        let index = first + self.0[first + 1..].partition_point(|it| it.line == line);
        let later = self.0[index].ends
            & if index == first { u64::MAX << (offset % BLOCK) } else { u64::MAX };
        (later != 0).then(|| index * BLOCK + later.trailing_zeros() as usize + 1)
    }
}

impl Block {
    /// The line that follows some of its `ends`, and its start. `index` is the block's own.
    #[inline]
    fn after(self, ends: u64, index: usize) -> (u32, u32) {
        let start = ((index + 1) * BLOCK) as u32 - ends.leading_zeros();
        (self.line + ends.count_ones(), if ends == 0 { self.start } else { start })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_offset_is_in_the_line_that_counting_gives() {
        for seed in 0..200 {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let (length, letters) = (rng.usize(..300), rng.usize(1..150));
            let text = Vec::from_iter(
                (0..length).map(|_| *b"\n\r\r\n".get(rng.usize(..3 + letters)).unwrap_or(&b'a')),
            );
            let is_end =
                |&at: &usize| matches!(text[at], b'\n' | b'\r') && !text[at..].starts_with(b"\r\n");
            let (starts, lines) =
                (Vec::from_iter((0..length).filter(is_end).map(|it| it + 1)), Lines::of(&text, 0));
            for offset in 0..=length {
                let before = starts.partition_point(|&it| it <= offset);
                let start = before.checked_sub(1).map_or(0, |it| starts[it]);
                assert_eq!(lines.at(offset), (before as u32 + 1, start), "seed {seed}");
                assert_eq!(lines.next_start(offset), starts.get(before).copied(), "seed {seed}");
            }
        }
    }
}
