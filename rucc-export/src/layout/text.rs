//! Layouts for people: a row for each member and each hole, with a column for each target.

use std::io::{self, Write};

use super::sheet::{Row, RowKind, Versions};
use crate::side_by_side::{Line, line_up, offset, write_lines, write_title};
use crate::visible::visible;

pub(super) fn write(
    records: &[Versions<'_>],
    triples: &[&str],
    out: &mut dyn Write,
) -> io::Result<()> {
    for (index, versions) in records.iter().enumerate() {
        let Some(first) = versions.iter().flatten().next() else { continue };
        write_title(index, &first.name, (&first.file, first.line), out)?;
        write_record(versions, triples, out)?;
    }
    Ok(())
}

fn write_record(versions: &Versions<'_>, triples: &[&str], out: &mut dyn Write) -> io::Result<()> {
    let rows: Vec<_> = versions.iter().map(|it| it.map_or(&[][..], |it| &it.rows)).collect();
    let mut table: Vec<Line> = Vec::new();
    table.push((
        triples.iter().map(|_| ["offset", "size"].map(str::to_owned)).collect(),
        String::new(),
    ));
    for line in line_up(&rows, |row| (row.kind, &row.key)) {
        let cells = line.iter().map(|row| {
            row.map_or_else(Default::default, |row| [offset(row.start), size(row.bits)])
        });
        let text = line.iter().flatten().next().map(|row| "  ".repeat(row.depth) + &describe(row));
        table.push((cells.collect(), text.unwrap_or_default()));
    }
    for (title, is_size) in [("size", true), ("alignment", false)] {
        let numbers =
            versions.iter().map(|it| it.map(|it| if is_size { it.size } else { it.align }));
        let cells = numbers
            .map(|number| [String::new(), number.map_or("-".to_owned(), |it| it.to_string())]);
        table.push((cells.collect(), format!("= {title}")));
    }

    if versions.iter().flatten().any(|it| it.reversed.is_some()) {
        let cells = versions
            .iter()
            .map(|it| [String::new(), it.and_then(|it| it.reversed).unwrap_or("-").to_owned()]);
        table.push((cells.collect(), "= storage order".to_owned()));
    }

    write_lines(&table, triples, out)
}

fn size(bits: u128) -> String {
    match bits {
        1 => "1 bit".to_owned(),
        _ if bits.is_multiple_of(8) => (bits / 8).to_string(),
        _ => format!("{bits} bits"),
    }
}

fn describe(row: &Row) -> String {
    let text = match row.kind {
        RowKind::Member | RowKind::Anonymous => row.declaration.clone(),
        RowKind::BitField => format!("{} : {}", row.declaration, row.bits),
        RowKind::Hole => "(hole)".to_owned(),
        RowKind::Padding => "(padding)".to_owned(),
    };
    visible(text.as_bytes()).into_owned()
}
