//! Layouts for people: a row for each member and each hole, with a column for each target.

use std::io::{self, Write};

use foldhash::HashMap;

use super::sheet::{Row, RowKind, Versions};
use crate::visible::visible;

/// One member or hole, on each target that has it.
type Line<'a> = Vec<Option<&'a Row>>;

pub(super) fn write(
    records: &[Versions<'_>],
    triples: &[&str],
    out: &mut dyn Write,
) -> io::Result<()> {
    for (index, versions) in records.iter().enumerate() {
        let Some(first) = versions.iter().flatten().next() else { continue };
        let place = if first.line == 0 {
            String::new()
        } else {
            format!("  {}:{}", visible(&first.file), first.line)
        };
        writeln!(
            out,
            "{}{}{place}",
            if index == 0 { "" } else { "\n" },
            visible(first.name.as_bytes())
        )?;
        write_record(versions, triples, out)?;
    }
    Ok(())
}

fn write_record(versions: &Versions<'_>, triples: &[&str], out: &mut dyn Write) -> io::Result<()> {
    // Each row has two cells for each target, and then a text.
    let mut table: Vec<(Vec<[String; 2]>, String)> = Vec::new();
    table.push((
        triples.iter().map(|_| ["offset", "size"].map(str::to_owned)).collect(),
        String::new(),
    ));
    for line in merge(versions) {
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

    let width = |column: usize, part: usize| {
        table.iter().map(|row| row.0[column][part].len()).max().unwrap_or(0)
    };
    let widths: Vec<_> =
        (0..triples.len()).map(|column| (width(column, 0), width(column, 1))).collect();
    let whole = |column: usize| match triples {
        [_] => widths[column].0 + 2 + widths[column].1,
        _ => (widths[column].0 + 2 + widths[column].1).max(triples[column].len()),
    };
    if triples.len() > 1 {
        let titles =
            triples.iter().enumerate().map(|(column, it)| format!("   {it:>0$}", whole(column)));
        writeln!(out, " {}", titles.collect::<String>())?;
    }
    for (cells, text) in &table {
        let differs = cells.windows(2).any(|pair| pair[0] != pair[1]);
        let mut line = String::from(if differs { "*" } else { " " });
        for (column, [offset, size]) in cells.iter().enumerate() {
            line += &format!(
                "   {:>1$}",
                format!("{offset}  {size:>0$}", widths[column].1),
                whole(column)
            );
        }
        writeln!(out, "{}", format!("{line}   {text}").trim_end())?;
    }
    Ok(())
}

/// Lines up the rows of the targets. One that an earlier target lacks goes after the row before it.
fn merge<'a>(versions: &Versions<'a>) -> Vec<Line<'a>> {
    let mut lines: Vec<(Line<'a>, Option<usize>)> = vec![(Vec::new(), None)];
    let mut indices = HashMap::default();
    for (column, diagram) in versions.iter().enumerate() {
        let mut previous = 0;
        for row in diagram.iter().flat_map(|diagram| &diagram.rows) {
            previous = *indices.entry((row.kind, &row.key)).or_insert_with(|| {
                let index = lines.len();
                let next = lines[previous].1.replace(index);
                lines.push((vec![None; versions.len()], next));
                index
            });
            lines[previous].0[column] = Some(row);
        }
    }
    let order: Vec<_> = std::iter::successors(lines[0].1, |&index| lines[index].1).collect();
    order.into_iter().map(|index| std::mem::take(&mut lines[index].0)).collect()
}

fn offset(bits: u128) -> String {
    if bits.is_multiple_of(8) {
        (bits / 8).to_string()
    } else {
        format!("{}:{}", bits / 8, bits % 8)
    }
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
