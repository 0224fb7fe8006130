//! Tables that have two columns for each target.

use std::hash::Hash;
use std::io::{self, Write};

use foldhash::HashMap;

use crate::visible::visible;

/// One thing, on each target that has it.
pub(crate) type Versions<'a, T> = Vec<Option<&'a T>>;

/// Two cells for each target, and then a text.
pub(crate) type Line = (Vec<[String; 2]>, String);

/// Lines up the items of the targets by their keys. One that an earlier target lacks goes after the item before it.
pub(crate) fn line_up<'a, T, K: Hash + Eq>(
    targets: &[&'a [T]],
    key: impl Fn(&'a T) -> K,
) -> Vec<Versions<'a, T>> {
    if let [only] = targets {
        return only.iter().map(|it| vec![Some(it)]).collect();
    }
    let mut lines: Vec<(Versions<'a, T>, Option<usize>)> = vec![(Vec::new(), None)];
    let mut indices = HashMap::default();
    for (column, items) in targets.iter().enumerate() {
        let mut previous = 0;
        for item in *items {
            previous = *indices.entry(key(item)).or_insert_with(|| {
                let index = lines.len();
                let next = lines[previous].1.replace(index);
                lines.push((vec![None; targets.len()], next));
                index
            });
            lines[previous].0[column] = Some(item);
        }
    }
    let order: Vec<_> = std::iter::successors(lines[0].1, |&index| lines[index].1).collect();
    order.into_iter().map(|index| std::mem::take(&mut lines[index].0)).collect()
}

/// Starts the table with this `index`. A `line` of zero is no place.
pub(crate) fn write_title(
    index: usize,
    title: &str,
    (file, line): (&[u8], u32),
    out: &mut dyn Write,
) -> io::Result<()> {
    let place = if line == 0 { String::new() } else { format!("  {}:{line}", visible(file)) };
    writeln!(out, "{}{}{place}", if index == 0 { "" } else { "\n" }, visible(title.as_bytes()))
}

/// A star marks the lines in which the targets differ.
pub(crate) fn write_lines(table: &[Line], triples: &[&str], out: &mut dyn Write) -> io::Result<()> {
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
    for (cells, text) in table {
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

/// Bytes, and after a colon any further bits.
pub(crate) fn offset(bits: u128) -> String {
    if bits.is_multiple_of(8) {
        (bits / 8).to_string()
    } else {
        format!("{}:{}", bits / 8, bits % 8)
    }
}
