//! Prints tokens, in aligned columns or as lines of JSON.

use std::io::{self, Write};

use rucc_export::json::{Object, hexadecimal, write_string};
use rucc_export::visible;
use rucc_lex::Place;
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
    /// The bytes and the width of each cell, up to the last that has any.
    cells: Vec<(usize, usize)>,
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
                cells.push((cell.len(), if cell.is_ascii() { cell.len() } else { cell.width() }));
            }
            cells.truncate(cells.iter().rposition(|it| it.0 > 0).map_or(0, |last| last + 1));
        }
        Self { text, cells }
    }
}

pub(super) struct Table<'a> {
    format: Format,
    out: &'a mut dyn Write,
    buffer: Vec<u8>,
    /// The file and the line of the last row.
    line: (Vec<u8>, Option<u32>),
    /// The start of a row in that file, and then on that line. The numbers are the bytes and the width of the former.
    start: (Vec<u8>, usize, usize),
    /// The rows of text that wait for their page to fill: their cells' text, and the column, bytes and width of each.
    page: (Vec<u8>, Vec<[usize; 3]>),
    widths: [usize; COLUMNS],
    rows: usize,
}

impl<'a> Table<'a> {
    pub(super) fn new(format: Format, out: &'a mut dyn Write) -> Self {
        let (buffer, line, start, page) = Default::default();
        Self { format, out, buffer, line, start, page, widths: [0; COLUMNS], rows: 0 }
    }

    pub(super) fn push(&mut self, place: Place<'_>, token: &Description) -> io::Result<()> {
        if self.line.1 != Some(place.line) || self.line.0 != place.file {
            self.move_to(place);
        }
        let (mut digits, (start, file_bytes, file_width)) = (itoa::Buffer::new(), &self.start);
        let column = digits.format(place.column).as_bytes();
        let text = if self.format == Format::Json { &mut self.buffer } else { &mut self.page.0 };
        [start, column, &token.text].iter().for_each(|it| text.extend_from_slice(it));
        if self.format == Format::Json {
            text.push(b'\n');
        } else {
            let bytes = start.len() + column.len();
            let cells = [(bytes, bytes - file_bytes + file_width)]
                .into_iter()
                .chain(token.cells.iter().copied());
            for (index, (bytes, width)) in cells.enumerate() {
                self.widths[index] =
                    self.widths[index].max(if width <= WIDEST[index] { width } else { 0 });
                self.page.1.push([index, bytes, width]);
            }
        }
        self.rows += 1;
        if self.rows.is_multiple_of(PAGE) { self.write_page() } else { Ok(()) }
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.write_page()
    }

    fn move_to(&mut self, place: Place<'_>) {
        let (is_json, (start, file_bytes, file_width)) =
            (self.format == Format::Json, &mut self.start);
        if self.line.1.is_none() || self.line.0 != place.file {
            place.file.clone_into(&mut self.line.0);
            start.clear();
            if is_json {
                start.extend_from_slice(b"{\"file\":");
                write_string(place.file, start);
            } else {
                let shown = visible(place.file);
                *file_width = shown.width();
                start.extend_from_slice(shown.as_bytes());
            }
            *file_bytes = start.len();
        }
        self.line.1 = Some(place.line);
        start.truncate(*file_bytes);
        let [before, after] = if is_json { [",\"line\":", ",\"column\":"] } else { [":", ":"] };
        [before, itoa::Buffer::new().format(place.line), after]
            .iter()
            .for_each(|it| start.extend_from_slice(it.as_bytes()));
    }

    fn write_page(&mut self) -> io::Result<()> {
        let (mut text, mut cells) = (&self.page.0[..], self.page.1.iter().peekable());
        while let Some(&[index, bytes, width]) = cells.next() {
            let cell;
            (cell, text) = text.split_at(bytes);
            self.buffer.extend_from_slice(cell);
            match cells.peek() {
                Some([next, ..]) if *next > 0 => self
                    .buffer
                    .resize(self.buffer.len() + self.widths[index].saturating_sub(width) + 2, b' '),
                _ => self.buffer.push(b'\n'),
            }
        }
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        self.page.0.clear();
        self.page.1.clear();
        Ok(())
    }
}
