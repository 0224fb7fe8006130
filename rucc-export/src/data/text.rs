//! Static data for people: a row for each member and for padding, with a column for each target.

use std::io::{self, Write};

use super::rows::Row;
use super::sheet::Entry;
use crate::side_by_side::{Line, Versions, line_up, write_lines, write_title};
use crate::visible::visible;

pub(super) fn write(
    objects: &[Versions<'_, Entry>],
    triples: &[&str],
    out: &mut dyn Write,
) -> io::Result<()> {
    for (index, versions) in objects.iter().enumerate() {
        let Some(first) = versions.iter().flatten().next() else { continue };
        let title = [if first.is_thread_local { "_Thread_local " } else { "" }, &first.declaration]
            .concat();
        write_title(index, &title, (&first.file, first.line), out)?;
        let mut table = lines(versions);
        // Bytes are read from the left.
        let width = table.iter().flat_map(|it| &it.0).map(|it| it[1].len()).max().unwrap_or(0);
        table
            .iter_mut()
            .flat_map(|it| &mut it.0)
            .for_each(|it| it[1] = format!("{:width$}", it[1]));
        write_lines(&table, triples, out)?;
    }
    Ok(())
}

fn lines(versions: &Versions<'_, Entry>) -> Vec<Line> {
    let rows: Vec<_> = versions.iter().map(|it| it.map_or(&[][..], |it| &it.rows)).collect();
    let mut table =
        vec![(vec![["offset", "bytes"].map(str::to_owned); versions.len()], String::new())];
    for line in line_up(&rows, |row| &row.key) {
        let cells = line.iter().map(|row| {
            row.map_or_else(Default::default, |it| [it.offset.clone(), it.bytes.clone()])
        });
        table.push((cells.collect(), visible(describe(&line).as_bytes()).into_owned()));
    }
    let images = || versions.iter().map(|it| it.and_then(|it| it.image.as_ref().ok()));
    let sizes =
        images().map(|image| [image.map_or("-".into(), |it| it.size().to_string()), String::new()]);
    let reason = versions.iter().flatten().find_map(|it| it.image.as_ref().err());
    table.push((sizes.collect(), reason.map_or("(end)".into(), |it| format!("(left out: {it})"))));
    table
}

/// Its path and its value, or its value on each target if they differ.
fn describe(line: &Versions<'_, Row>) -> String {
    let mut values: Vec<_> =
        line.iter().map(|row| row.and_then(|it| it.value.as_deref()).unwrap_or("-")).collect();
    if values.windows(2).all(|pair| pair[0] == pair[1]) {
        values.truncate(1);
    }
    match line.iter().flatten().next() {
        Some(row) if row.is_padding() => "(padding)".into(),
        Some(row) if row.value.is_some() => {
            format!("{} = {}", row.key.0, values.join(" / ")).trim_start().into()
        }
        _ => String::new(),
    }
}
