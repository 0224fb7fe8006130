//! Diagnostics for tools, with the keys of gcc's `-fdiagnostics-format=json`.

use std::ops::RangeInclusive;

use rucc_export::diagnostics::{Columns, Extent, Extents, includers};
use rucc_export::json::Object;
use rucc_lex::{Diagnostic, Location, SourceMap};

use super::paths::Paths;

/// An array of diagnostics.
#[derive(Debug)]
pub(super) struct Json {
    items: Vec<Vec<u8>>,
    places: Places,
}

#[derive(Debug, Default)]
struct Places {
    paths: Paths,
    columns: Columns,
    extents: Extents,
}

impl Json {
    pub(super) fn new(paths: Paths) -> Self {
        Self { items: Vec::new(), places: Places { paths, ..Places::default() } }
    }

    pub(super) fn add(&mut self, diagnostic: &Diagnostic, sources: Option<&SourceMap>) {
        let Self { items, places } = self;
        Object::write(items.push_mut(Vec::new()), |object| {
            let at = sources.zip(diagnostic.location);
            let kind = diagnostic.severity.to_string();
            places.write_message(object, &kind, &diagnostic.message, at, diagnostic.ranges());
            if let Some(option) = &diagnostic.option {
                object.string("option", option);
            }
            if let Some((sources, location)) = at {
                object.array("included-from", includers(sources, location), |includer, out| {
                    places.write(sources, includer, out)
                });
            }
            if let Some(sources) = sources.filter(|_| !diagnostic.fix_its().is_empty()) {
                object.array("fixits", diagnostic.fix_its(), |edit, out| {
                    Object::write(out, |object| {
                        places.write(sources, edit.replaced().start, object.key("start"));
                        places.write(sources, edit.replaced().end, object.key("next"));
                        object.string("string", edit.text());
                    })
                });
            }
            object.array("children", &diagnostic.notes, |note, out| {
                Object::write(out, |object| {
                    let at = sources.zip(note.location);
                    places.write_message(object, "note", &note.message, at, &[])
                });
            });
        });
    }

    pub(super) fn items_mut(&mut self) -> &mut Vec<Vec<u8>> {
        &mut self.items
    }

    /// Appends the array as one line.
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        out.extend([b"[", &self.items.join(&b',')[..], b"]\n"].into_iter().flatten());
    }
}

impl Places {
    fn write_message(
        &mut self,
        object: &mut Object<'_>,
        kind: &str,
        message: &str,
        at: Option<(&SourceMap, Location)>,
        ranges: &[RangeInclusive<Location>],
    ) {
        object.string("kind", kind);
        object.string("message", message);
        let Some((sources, caret)) = at else { return object.array("locations", None, |(), _| ()) };
        let extents = self.extents.of(sources, caret, ranges);
        object.array("locations", extents, |Extent { start, caret, finish, .. }, out| {
            Object::write(out, |object| {
                self.write(sources, caret, object.key("caret"));
                for (key, end) in [("start", start), ("finish", finish)] {
                    if end != caret {
                        self.write(sources, end, object.key(key));
                    }
                }
            });
        });
    }

    fn write(&mut self, sources: &SourceMap, location: Location, out: &mut Vec<u8>) {
        let place = sources.place(location);
        let file = sources.file(location).0;
        let display_column = self.columns.width(file, place.line_text, place.column as usize);
        Object::write(out, |object| {
            object.string("file", self.paths.shown(place.file));
            object.number("line", place.line);
            object.number("column", place.column);
            object.number("byte-column", place.column);
            object.number("display-column", display_column);
        });
    }
}
