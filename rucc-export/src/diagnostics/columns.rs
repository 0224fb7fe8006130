//! Columns that do not count bytes: gcc's display columns, and SARIF's characters.

use std::collections::HashMap;
use std::sync::Arc;

use bstr::ByteSlice;
use rucc_lex::SourceFile;
use unicode_width::UnicodeWidthChar;

use super::excerpt::{TAB_STOP, character_start};

/// The bytes between two marks of a long line.
const STRIDE: usize = 256;

/// Measures lines. Long ones get marks, so that many diagnostics in one line stay cheap.
#[derive(Debug, Default)]
pub struct Columns {
    unit: ColumnUnit,
    /// By the address of the line's text.
    long_lines: HashMap<usize, LongLine>,
}

/// What a column counts.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum ColumnUnit {
    /// A tab reaches the next stop, and a wide character takes two cells.
    #[default]
    Cell,
    /// Each character is one.
    Character,
}

#[derive(Debug)]
struct LongLine {
    /// Keeps the address from being given to another text.
    _file: Arc<SourceFile>,
    /// The bytes and the cells before each mark.
    marks: Vec<(usize, usize)>,
}

impl Columns {
    /// It counts in `unit`.
    pub fn new(unit: ColumnUnit) -> Self {
        Self { unit, ..Self::default() }
    }

    /// The width of the first `bytes` of `line`, which is in `file`.
    pub fn width(&mut self, file: &Arc<SourceFile>, line: &[u8], bytes: usize) -> u32 {
        let (unit, end) = (self.unit, bytes.min(line.len()));
        let (start, cells) = if end <= STRIDE {
            (0, 0)
        } else {
            let known = self.long_lines.entry(line.as_ptr().addr());
            let long =
                known.or_insert_with(|| LongLine { _file: file.clone(), marks: marks(unit, line) });
            long.marks[long.marks.partition_point(|&(offset, _)| offset <= end) - 1]
        };
        u32::try_from(advance(unit, cells, &line[start..end]) + (bytes - end)).unwrap_or(u32::MAX)
    }
}

fn marks(unit: ColumnUnit, line: &[u8]) -> Vec<(usize, usize)> {
    let next = |&(start, cells): &(usize, usize)| {
        let end = character_start(line, start + STRIDE);
        (end < line.len()).then(|| (end, advance(unit, cells, &line[start..end])))
    };
    std::iter::successors(Some((0, 0)), next).collect()
}

/// The cells that are filled once `text` follows `cells` others.
fn advance(unit: ColumnUnit, cells: usize, text: &[u8]) -> usize {
    if let ColumnUnit::Character = unit {
        return cells + text.chars().count();
    }
    text.utf8_chunks().fold(cells, |cells, chunk| {
        let valid = chunk.valid().chars().fold(cells, |cells, character| match character {
            '\t' => (cells + 1).next_multiple_of(TAB_STOP),
            _ => cells + character.width().unwrap_or(1),
        });
        valid + chunk.invalid().len()
    })
}
