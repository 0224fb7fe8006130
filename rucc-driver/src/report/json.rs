//! Diagnostics for tools, with the keys of gcc's `-fdiagnostics-format=json`.

use rucc_lex::{Diagnostic, Location, SourceMap};

use super::{Report, includers};
use crate::json::Object;

impl Report {
    pub(super) fn add_json(&mut self, diagnostic: &Diagnostic, sources: Option<&SourceMap>) {
        if !self.json.is_empty() {
            self.json.push(b',');
        }
        Object::write(&mut self.json, |object| {
            write_message(
                object,
                &diagnostic.severity.to_string(),
                &diagnostic.message,
                sources.zip(diagnostic.location),
            );
            if let Some(option) = &diagnostic.option {
                object.string("option", option);
            }
            if let Some((sources, location)) = sources.zip(diagnostic.location) {
                let chain = includers(sources, sources.label(location).included_from);
                object.array("included-from", chain, |includer, out| {
                    write_place(sources, includer, out)
                });
            }
            object.array("children", &diagnostic.notes, |note, out| {
                Object::write(out, |object| {
                    write_message(object, "note", &note.message, sources.zip(note.location))
                });
            });
        });
    }
}

fn write_message(
    object: &mut Object<'_>,
    kind: &str,
    message: &str,
    at: Option<(&SourceMap, Location)>,
) {
    object.string("kind", kind);
    object.string("message", message);
    object.array("locations", at, |(sources, location), out| {
        Object::write(out, |object| write_place(sources, location, object.key("caret")));
    });
}

fn write_place(sources: &SourceMap, location: Location, out: &mut Vec<u8>) {
    let place = sources.place(location);
    Object::write(out, |object| {
        object.string("file", place.file);
        object.number("line", place.line);
        object.number("column", place.column);
    });
}
