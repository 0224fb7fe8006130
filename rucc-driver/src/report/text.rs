//! Diagnostics for people, laid out as gcc's are, so that editors can follow them.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use rucc_export::visible;
use rucc_lex::{Diagnostic, Location, Place, Severity, SourceMap};

use super::excerpt::Excerpt;
use super::extent::{Extent, Extents};
use super::includers::includers;
use super::paths::Paths;
use super::style::Style;

/// The parameters of a terminal's "select graphic rendition".
#[derive(Clone, Copy)]
struct Paint(&'static str);

const PLACE: Paint = Paint("1");
const ERROR: Paint = Paint("1;31");
const WARNING: Paint = Paint("1;35");
const NOTE: Paint = Paint("1;36");

/// A diagnostic or one of its notes.
struct Message<'a> {
    label: &'a str,
    paint: Paint,
    text: &'a str,
    option: Option<&'a str>,
    location: Option<Location>,
    ranges: &'a [RangeInclusive<Location>],
}

/// Lines for a terminal.
#[derive(Debug)]
pub(super) struct Text {
    program: Cow<'static, str>,
    style: Style,
    paths: Paths,
    wants_color: fn() -> bool,
    text: String,
    extents: Extents,
    /// The include chain that was last shown. It is not repeated.
    last_includer: Option<Location>,
}

impl Text {
    pub(super) fn new(
        program: Cow<'static, str>,
        style: Style,
        paths: Paths,
        wants_color: fn() -> bool,
    ) -> Self {
        let (text, extents, last_includer) = Default::default();
        Self { program, style, paths, wants_color, text, extents, last_includer }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.text.into_bytes()
    }

    pub(super) fn line(&mut self, text: &[u8]) {
        self.text += &visible(text);
        self.text.push('\n');
    }

    pub(super) fn add(&mut self, diagnostic: &Diagnostic, sources: Option<&SourceMap>) {
        self.style.color.get_or_insert_with(self.wants_color);
        if let Some((sources, location)) = sources.zip(diagnostic.location) {
            self.write_includers(sources, location);
        }
        let message = Message {
            label: &diagnostic.severity.to_string(),
            paint: if diagnostic.severity == Severity::Warning { WARNING } else { ERROR },
            text: &diagnostic.message,
            option: diagnostic.option.as_deref(),
            location: diagnostic.location,
            ranges: diagnostic.ranges(),
        };
        self.write_message(&message, sources);
        for note in &diagnostic.notes {
            let note = Message {
                label: "note",
                paint: NOTE,
                text: &note.message,
                option: None,
                location: note.location,
                ranges: &[],
            };
            self.write_message(&note, sources);
        }
    }

    fn write_includers(&mut self, sources: &SourceMap, location: Location) {
        let first = sources.label(location).included_from;
        if std::mem::replace(&mut self.last_includer, first) == first {
            return;
        }
        for (index, includer) in includers(sources, location).enumerate() {
            self.text +=
                if index == 0 { "In file included from " } else { ",\n                 from " };
            let place = sources.place(includer);
            self.paint(
                PLACE,
                &match place.line {
                    0 => visible(&self.paths.shown(place.file)).into_owned(),
                    line => format!("{}:{line}", visible(&self.paths.shown(place.file))),
                },
            );
        }
        self.text += if first.is_some() { ":\n" } else { "" };
    }

    fn write_message(&mut self, message: &Message<'_>, sources: Option<&SourceMap>) {
        let place =
            sources.zip(message.location).map(|(sources, location)| sources.place(location));
        self.paint(
            PLACE,
            &match place {
                None => format!("{}:", self.program),
                Some(Place { file, line: 0, .. }) => {
                    format!("{}:", visible(&self.paths.shown(file)))
                }
                Some(Place { file, line, column, .. }) => {
                    format!("{}:{line}:{column}:", visible(&self.paths.shown(file)))
                }
            },
        );
        self.text.push(' ');
        self.paint(message.paint, &format!("{}:", message.label));
        self.text.push(' ');
        self.text += &visible(message.text.as_bytes());
        if let Some(option) = message.option {
            self.text += " [";
            self.paint(message.paint, option);
            self.text.push(']');
        }
        self.text.push('\n');
        if let Some((sources, caret)) = sources.zip(message.location)
            && let Some(place) = place.filter(|place| place.line > 0 && !self.style.hides_source)
        {
            let extents = self.extents.of(sources, caret, message.ranges);
            let underlined = bytes_in_line(&extents, place.column as usize - 1);
            self.write_excerpt(&place, &underlined, message.paint);
        }
    }

    fn write_excerpt(&mut self, place: &Place<'_>, underlined: &[Range<usize>], paint: Paint) {
        let Excerpt { text, marks } =
            Excerpt::new(place.line_text, place.column as usize - 1, underlined);
        let (margin, shown) = (format!("{:5}", place.line), marks.trim_start());
        let (width, indent) = (margin.len(), marks.len() - shown.len());
        self.text += &format!("{margin} | {text}\n{:width$} | {:indent$}", "", "");
        self.paint(paint, shown);
        self.text.push('\n');
    }

    fn paint(&mut self, Paint(code): Paint, text: &str) {
        match self.style.color {
            Some(true) => self.text.extend(["\x1b[", code, "m", text, "\x1b[0m"]),
            _ => self.text += text,
        }
    }
}

/// `extents` as offsets in the line that has the first one's caret at `caret`.
fn bytes_in_line(extents: &[Extent], caret: usize) -> Vec<Range<usize>> {
    let origin = extents[0].caret.to_bits() as usize;
    let offset =
        |at: Location, past: usize| (at.to_bits() as usize + past + caret).saturating_sub(origin);
    extents.iter().map(|extent| offset(extent.start, 0)..offset(extent.finish, 1)).collect()
}
