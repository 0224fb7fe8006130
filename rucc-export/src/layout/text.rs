//! Layouts for people: a row for each member and each hole, with a column for each target.

use std::io::{self, Write};

use super::sheet::{Diagram, Row, RowKind, Versions};
use crate::side_by_side::{Line, line_up, offset, write_lines, write_title};
use crate::visible::visible;

type Total = fn(&Diagram) -> Option<String>;

/// The rows after the members. One that no target has is left out.
const TOTALS: [(&str, Total); 5] = [
    ("size", |it| Some(it.size.to_string())),
    ("alignment", |it| Some(it.align.to_string())),
    ("storage order", |it| it.is_reversed.then(|| it.byte_order.to_owned())),
    ("bytes of padding", |it| Some(it.padding().to_string())),
    ("size if reordered", |it| it.reordered_size.map(|size| size.to_string())),
];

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
    for (title, total) in TOTALS {
        let totals: Vec<_> = versions.iter().map(|it| it.and_then(total)).collect();
        if totals.iter().any(Option::is_some) {
            let cell = |total: Option<String>| [String::new(), total.unwrap_or("-".to_owned())];
            table.push((totals.into_iter().map(cell).collect(), format!("= {title}")));
        }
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
