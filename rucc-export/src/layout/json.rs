//! Layouts as JSON: one object a line, for each record on each target.

use std::io::{self, Write};

use super::sheet::{Diagram, Row, RowKind, Versions};
use crate::json::Object;

pub(super) fn write(
    records: &[Versions<'_>],
    triples: &[&str],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    for (diagram, triple) in records.iter().flat_map(|versions| versions.iter().zip(triples)) {
        let Some(diagram) = diagram else { continue };
        line.clear();
        Object::write(&mut line, |object| describe(diagram, triple, object));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

fn describe(diagram: &Diagram, triple: &str, object: &mut Object<'_>) {
    object.string("name", &diagram.name);
    object.string("target", triple);
    object.string("file", &diagram.file);
    object.number("line", diagram.line);
    object.number("size", diagram.size);
    object.number("align", diagram.align);
    object.number("padding", diagram.padding());
    diagram.reordered_size.inspect(|&size| object.number("reordered_size", size));
    object.string("byte_order", diagram.byte_order);
    object.array("rows", &diagram.rows, |row, out| Object::write(out, |it| describe_row(row, it)));
}

fn describe_row(row: &Row, object: &mut Object<'_>) {
    let (kind, is_named) = match row.kind {
        RowKind::Member => ("member", true),
        RowKind::BitField => ("bit-field", true),
        RowKind::Anonymous => ("anonymous", false),
        RowKind::Hole => ("hole", false),
        RowKind::Padding => ("padding", false),
    };
    object.string("kind", kind);
    if is_named {
        object.string("name", &row.key);
    }
    if !row.ty.is_empty() {
        object.string("type", &row.ty);
    }
    row.line.inspect(|&line| object.number("line", line));
    object.number("depth", row.depth as u64);
    for (keys, bits) in [(["offset", "bit"], row.start), (["size", "bits"], row.bits)] {
        object.number(keys[0], (bits / 8) as u64);
        object.number(keys[1], (bits % 8) as u64);
    }
}
