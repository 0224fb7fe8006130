//! Text in aligned columns.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// A cell wider than this pushes its own row out of line, and does not widen the column.
const WIDEST: usize = 52;

/// Writes the rows, of which the first has a cell for each column.
pub fn write_columns(table: &[Vec<String>], out: &mut dyn Write) -> io::Result<()> {
    let width = |column: usize| {
        let widths = table.iter().filter_map(|cells| cells.get(column)).map(|it| width_of(it));
        widths.filter(|&width| width <= WIDEST).max().unwrap_or(WIDEST)
    };
    let widths: Vec<_> = (0..table.first().map_or(0, Vec::len)).map(width).collect();
    let (mut text, spaces) = (String::new(), " ".repeat(WIDEST + 2));
    for cells in table {
        text.clear();
        for (cell, &width) in cells.iter().zip(&widths) {
            text += cell;
            text += &spaces[..width.saturating_sub(width_of(cell)) + 2];
        }
        writeln!(out, "{}", text.trim_end_matches(' '))?;
    }
    Ok(())
}

fn width_of(cell: &str) -> usize {
    if cell.is_ascii() { cell.len() } else { cell.width() }
}
