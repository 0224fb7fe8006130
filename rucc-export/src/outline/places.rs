//! The places in the JSON, with the tables of expansions and files that they name.

use std::hint::black_box;
use std::io::{self, Write};

use foldhash::HashMap;
use rucc_ast::{Span, TranslationUnit};
use rucc_lex::{Expansion, Location, Locator};

use super::numbered::Numbered;
use crate::draft::{Draft, write_drafted};
use crate::json::{Object, start_row, write_array, write_number, write_string};

pub(super) enum Gap {
    Place(Location),
    Range(Span),
}

pub(super) struct Places<'a> {
    unit: &'a TranslationUnit,
    locator: Locator,
    expansions: Numbered<Location>,
    files: Vec<&'a [u8]>,
    file_indices: HashMap<&'a [u8], usize>,
    /// The file of the last place, and its index.
    last_file: Option<(&'a [u8], usize)>,
    /// The outermost call behind each macro's name that is deep in others.
    uses: HashMap<Location, Location>,
}

/// A chain of expansions that is no longer than this is followed each time.
const SHORT: usize = 8;

/// Expansions count up from the middle of all locations.
fn key_of(location: Location) -> (usize, usize) {
    (0, (location.to_bits() & u32::MAX >> 1) as usize)
}

impl<'a> Places<'a> {
    pub(super) fn new(unit: &'a TranslationUnit) -> Self {
        let (locator, files, file_indices, last_file, uses) = Default::default();
        Self {
            unit,
            locator,
            expansions: Numbered::default(),
            files,
            file_indices,
            last_file,
            uses,
        }
    }

    pub(super) fn fill(&mut self, gap: Gap, out: &mut Vec<u8>) {
        let span = match gap {
            Gap::Place(location) => return self.place(location, out),
            Gap::Range(span) => span,
        };
        out.push(b'[');
        let start = out.len();
        self.place(span.first(), out);
        let first = start..out.len();
        out.push(b',');
        match span.last() == span.first() {
            true => out.extend_from_within(first),
            false => self.place(span.last(), out),
        }
        out.push(b']');
    }

    /// The file, line and column where the token is used, and then its expansion if it has one.
    fn place(&mut self, location: Location, out: &mut Vec<u8>) {
        let sources = self.unit.sources();
        let Some((depth, outer)) = sources.expansions(location).take(SHORT).enumerate().last()
        else {
            return self.written_place(location, None, out);
        };
        let used = match depth + 1 < SHORT {
            true => outer.call,
            false => {
                *self.uses.entry(outer.call).or_insert_with(|| sources.use_location(outer.call))
            }
        };
        let expansion = self.expansions.index(key_of(location), location);
        self.written_place(used, Some(expansion), out);
    }

    fn written_place(&mut self, location: Location, expansion: Option<usize>, out: &mut Vec<u8>) {
        let place = self.locator.position(location, self.unit.sources());
        let known = self.last_file.filter(|it| std::ptr::eq(it.0, place.file));
        let file = known.map(|it| it.1).unwrap_or_else(|| {
            *self.file_indices.entry(place.file).or_insert_with(|| {
                self.files.push(place.file);
                self.files.len() - 1
            })
        });
        self.last_file = Some((place.file, file));
        for (before, value) in [(b'[', file as u32), (b',', place.line), (b',', place.column)] {
            out.push(before);
            write_number(value, out);
        }
        if let Some(expansion) = expansion {
            out.push(b',');
            write_number(expansion, out);
        }
        out.push(b']');
    }

    /// Writes the two tables, as members of the document.
    pub(super) fn write_tables(mut self, out: &mut dyn Write) -> io::Result<()> {
        let (unit, mut expansions) = (self.unit, std::mem::take(&mut self.expansions));
        let touch = |table: &Numbered<_>, &location: &Location| {
            table.touch(key_of(location));
            black_box(unit.sources().spelling_location(location));
        };
        let draft = |draft: &mut Draft<'_, Location>| {
            draft.add_text(b",\n\"expansions\":[")?;
            while let Some((index, location)) = expansions.take(touch) {
                let mut chain = unit.sources().expansions(location);
                draft.add(|out, gaps| {
                    start_row(index, out);
                    Object::write(out, |object| {
                        let Some(&Expansion { name, spelling, call, .. }) = chain.next() else {
                            return;
                        };
                        object.string("macro", unit.spelling(name));
                        gaps.leave(spelling, object.key("spelling"));
                        if chain.next().is_some() {
                            write_number(expansions.index(key_of(call), call), object.key("outer"));
                        }
                    })
                })?;
            }
            Ok(())
        };
        write_drafted(unit, draft, |at, out| self.written_place(at, None, out), out)?;
        let mut line = b"],\n\"files\":".to_vec();
        write_array(&self.files, &mut line, |file, out| write_string(file, out));
        out.write_all(&line)
    }
}
