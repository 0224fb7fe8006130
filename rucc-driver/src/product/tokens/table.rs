//! Prints tokens, in aligned columns or as lines of JSON.

use std::io::{self, Write};

use rucc_export::json::{Object, hexadecimal, write_string};
use rucc_export::visible;
use rucc_lex::Position;
use rucc_lex::literal::{Constant, Decoded};
use rucc_target::Target;
use unicode_width::UnicodeWidthStr;

use crate::product::format::Format;

/// Columns are measured over this many rows at a time, so that output starts before the unit ends.
const PAGE: usize = 1024;
/// A cell wider than this pushes its own row out of line, and does not widen the column.
const WIDEST: [usize; COLUMNS] = [100, 12, 32, 24, 44, 0];
const COLUMNS: usize = 6;

/// What a token is, as text. It is the same wherever the token stands, so it is made once for each spelling.
pub(super) struct Description {
    /// The members of its JSON object, with the closing brace, or else the text of its cells.
    text: Vec<u8>,
    /// Up to the last that has any text.
    cells: Vec<Measure>,
}

/// The size of a cell.
#[derive(Clone, Copy, Default)]
struct Measure {
    bytes: usize,
    width: usize,
}

impl Description {
    pub(super) fn new(
        format: Format,
        kind: &str,
        spelling: &[u8],
        literal: Option<(&Decoded<'_, Constant>, &Target)>,
    ) -> Self {
        let (mut text, mut cells) = (Vec::new(), Vec::new());
        let facts = literal.map(|(it, target)| {
            [it.value.type_name(), it.value.to_string(), hexadecimal(&it.value.bytes(target))]
        });
        if format == Format::Json {
            Object::write(&mut text, |object| {
                object.string("kind", kind);
                object.string("spelling", spelling);
                ["type", "value", "bytes"]
                    .iter()
                    .zip(facts.iter().flatten())
                    .for_each(|(key, it)| object.string(key, it));
                literal
                    .and_then(|it| it.0.user_suffix)
                    .inspect(|suffix| object.string("suffix", suffix));
            });
            text[0] = b',';
        } else {
            for cell in [kind.as_bytes(), spelling]
                .into_iter()
                .chain(facts.iter().flatten().map(String::as_bytes))
                .map(visible)
            {
                text.extend_from_slice(cell.as_bytes());
                let width = if cell.is_ascii() { cell.len() } else { cell.width() };
                cells.push(Measure { bytes: cell.len(), width });
            }
            cells.truncate(cells.iter().rposition(|it| it.bytes > 0).map_or(0, |last| last + 1));
        }
        Self { text, cells }
    }
}

pub(super) struct Table<'a> {
    format: Format,
    out: &'a mut dyn Write,
    buffer: Vec<u8>,
    start: RowStart,
    /// The text of the cells that wait for their page to fill, and each one's column and measure.
    page: Vec<u8>,
    cells: Vec<(usize, Measure)>,
    widths: [usize; COLUMNS],
    rows: usize,
}

/// What all rows of one line start with.
#[derive(Default)]
struct RowStart {
    file: Vec<u8>,
    line: Option<u32>,
    text: Vec<u8>,
    /// Of the part of the text that is for the file.
    of_file: Measure,
}

impl RowStart {
    fn move_to(&mut self, place: Position<'_>, is_json: bool) {
        if self.line.is_none() || self.file != place.file {
            place.file.clone_into(&mut self.file);
            self.text.clear();
            if is_json {
                self.text.extend_from_slice(b"{\"file\":");
                write_string(place.file, &mut self.text);
            } else {
                let shown = visible(place.file);
                self.of_file.width = shown.width();
                self.text.extend_from_slice(shown.as_bytes());
            }
            self.of_file.bytes = self.text.len();
        }
        self.line = Some(place.line);
        self.text.truncate(self.of_file.bytes);
        let [before, after] = if is_json { [",\"line\":", ",\"column\":"] } else { [":", ":"] };
        [before, itoa::Buffer::new().format(place.line), after]
            .iter()
            .for_each(|it| self.text.extend_from_slice(it.as_bytes()));
    }
}

impl<'a> Table<'a> {
    pub(super) fn new(format: Format, out: &'a mut dyn Write) -> Self {
        let (buffer, start, page, cells) = Default::default();
        Self { format, out, buffer, start, page, cells, widths: [0; COLUMNS], rows: 0 }
    }

    pub(super) fn push(&mut self, place: Position<'_>, token: &Description) -> io::Result<()> {
        let (start, is_json) = (&mut self.start, self.format == Format::Json);
        if start.line != Some(place.line) || start.file != place.file {
            start.move_to(place, is_json);
        }
        let mut digits = itoa::Buffer::new();
        let column = digits.format(place.column).as_bytes();
        let text = if is_json { &mut self.buffer } else { &mut self.page };
        [&start.text, column, &token.text].iter().for_each(|it| text.extend_from_slice(it));
        if is_json {
            text.push(b'\n');
        } else {
            let bytes = start.text.len() + column.len();
            let first = Measure { bytes, width: bytes - start.of_file.bytes + start.of_file.width };
            for (index, cell) in [first].into_iter().chain(token.cells.iter().copied()).enumerate()
            {
                let width = if cell.width <= WIDEST[index] { cell.width } else { 0 };
                self.widths[index] = self.widths[index].max(width);
                self.cells.push((index, cell));
            }
        }
        self.rows += 1;
        if self.rows.is_multiple_of(PAGE) { self.write_page() } else { Ok(()) }
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.write_page()
    }

    fn write_page(&mut self) -> io::Result<()> {
        let (mut text, mut cells) = (&self.page[..], self.cells.iter().peekable());
        while let Some(&(index, Measure { bytes, width })) = cells.next() {
            let cell;
            (cell, text) = text.split_at(bytes);
            self.buffer.extend_from_slice(cell);
            match cells.peek() {
                Some((1.., _)) => self
                    .buffer
                    .resize(self.buffer.len() + self.widths[index].saturating_sub(width) + 2, b' '),
                _ => self.buffer.push(b'\n'),
            }
        }
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        self.page.clear();
        self.cells.clear();
        Ok(())
    }
}
