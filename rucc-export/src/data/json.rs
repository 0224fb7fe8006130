//! Static data as JSON: one line for each object on each target.

use std::io::{self, Write};

use super::sheet::Entry;
use crate::json::Object;
use crate::side_by_side::Versions;

pub(super) fn write(
    objects: &[Versions<'_, Entry>],
    triples: &[&str],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    for (entry, triple) in objects.iter().flat_map(|versions| versions.iter().zip(triples)) {
        let Some(entry) = entry else { continue };
        line.clear();
        Object::write(&mut line, |object| describe(entry, triple, object));
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

fn describe(entry: &Entry, triple: &str, object: &mut Object<'_>) {
    entry.name.iter().for_each(|it| object.string("name", it));
    entry.function.iter().for_each(|it| object.string("function", it));
    object.string("symbol", &entry.symbol);
    object.string("target", triple);
    object.string("file", &entry.file);
    object.number("line", entry.line);
    object.string("type", &entry.ty);
    object.flag("thread_local", entry.is_thread_local);
    let image = match &entry.image {
        Ok(image) => image,
        Err(reason) => return object.string("reason", reason),
    };
    object.number("size", image.size());
    object.number("align", image.align());
    if image.has_bytes() {
        object.bytes("bytes", &image.bytes(0..image.size()));
    }
    object.array("relocations", image.relocations(), |relocation, out| {
        Object::write(out, |object| {
            let (symbol, subtracted) = entry.symbols_of(relocation);
            object.number("offset", relocation.offset());
            object.number("size", relocation.size());
            object.string("symbol", symbol);
            subtracted.into_iter().for_each(|it| object.string("minus", it));
            object
                .key("addend")
                .extend(itoa::Buffer::new().format(relocation.target().offset()).bytes());
        })
    });
}
