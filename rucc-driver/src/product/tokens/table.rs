//! Prints tokens, in aligned columns or as lines of JSON.

use std::io::{self, Write};

use rucc_export::json::{Object, hexadecimal};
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

/// One token.
pub(super) struct Row<'a> {
    pub(super) place: Place<'a>,
    pub(super) kind: &'static str,
    pub(super) spelling: &'a [u8],
    pub(super) literal: Option<Literal>,
}

/// A constant, as text.
pub(super) struct Literal {
    type_name: String,
    value: String,
    bytes: String,
    user_suffix: Option<Vec<u8>>,
}

impl Literal {
    pub(super) fn new(decoded: &Decoded<'_, Constant>, target: &Target) -> Self {
        Self {
            type_name: decoded.value.type_name(),
            value: decoded.value.to_string(),
            bytes: hexadecimal(&decoded.value.bytes(target)),
            user_suffix: decoded.user_suffix.map(Vec::from),
        }
    }
}

pub(super) struct Table<'a> {
    format: Format,
    out: &'a mut dyn Write,
    buffer: Vec<u8>,
    /// The rows of text that wait for their page to fill.
    page: Vec<[String; COLUMNS]>,
    widths: [usize; COLUMNS],
    rows: usize,
}

impl<'a> Table<'a> {
    pub(super) fn new(format: Format, out: &'a mut dyn Write) -> Self {
        Self { format, out, buffer: Vec::new(), page: Vec::new(), widths: [0; COLUMNS], rows: 0 }
    }

    pub(super) fn push(&mut self, row: Row<'_>) -> io::Result<()> {
        match self.format {
            Format::Json => self.add_object(&row),
            _ => self.add_cells(row),
        }
        self.rows += 1;
        if self.rows.is_multiple_of(PAGE) { self.write_page() } else { Ok(()) }
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.write_page()
    }

    fn add_object(&mut self, row: &Row<'_>) {
        Object::write(&mut self.buffer, |object| {
            object.string("file", row.place.file);
            object.number("line", row.place.line);
            object.number("column", row.place.column);
            object.string("kind", row.kind);
            object.string("spelling", row.spelling);
            if let Some(literal) = &row.literal {
                object.string("type", &literal.type_name);
                object.string("value", &literal.value);
                object.string("bytes", &literal.bytes);
                literal.user_suffix.iter().for_each(|suffix| object.string("suffix", suffix));
            }
        });
        self.buffer.push(b'\n');
    }

    fn add_cells(&mut self, row: Row<'_>) {
        let Place { file, line, column, .. } = row.place;
        let [type_name, value, bytes] = row.literal.map_or_else(Default::default, |literal| {
            [literal.type_name, visible(literal.value.as_bytes()).into(), literal.bytes]
        });
        let place = format!("{}:{line}:{column}", visible(file));
        let cells =
            [place, row.kind.to_owned(), visible(row.spelling).into(), type_name, value, bytes];
        for ((width, cell), widest) in self.widths.iter_mut().zip(&cells).zip(WIDEST) {
            if cell.width() <= widest {
                *width = cell.width().max(*width);
            }
        }
        self.page.push(cells);
    }

    fn write_page(&mut self) -> io::Result<()> {
        for cells in self.page.drain(..) {
            let last = cells.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
            for (cell, width) in cells[..last].iter().zip(self.widths) {
                self.buffer.extend(cell.bytes());
                self.buffer
                    .extend(std::iter::repeat_n(b' ', width.saturating_sub(cell.width()) + 2));
            }
            self.buffer.extend(cells[last].bytes().chain([b'\n']));
        }
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }
}
