//! Diagnostics for people, laid out as gcc's are, so that editors can follow them.

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use rucc_lex::{Diagnostic, FixIt, Location, Place, Severity, SourceMap};

use super::excerpt::Excerpt;
use super::extent::{Extent, Extents};
use super::fix_its::{new_lines, parseable, under_line};
use super::includers::includers;
use crate::color::Color;
use crate::visible::visible;

/// Gives the path by which a file is shown.
type Paths<'a> = &'a dyn Fn(&[u8]) -> Cow<'_, [u8]>;

/// The parameters of a terminal's "select graphic rendition".
#[derive(Clone, Copy)]
struct Paint(&'static str);

const PLACE: Paint = Paint("1");
const ERROR: Paint = Paint("1;31");
const WARNING: Paint = Paint("1;35");
const NOTE: Paint = Paint("1;36");
const EDIT: Paint = Paint("32");

/// A diagnostic or one of its notes.
struct Message<'a> {
    label: &'a str,
    paint: Paint,
    text: &'a str,
    option: Option<&'a str>,
    location: Option<Location>,
    ranges: &'a [RangeInclusive<Location>],
    /// Those that are on its line.
    edits: &'a [&'a FixIt],
}

/// Renders diagnostics in gcc's layout. No control character of a source or a path is in its text raw.
///
/// ```
/// use std::sync::Arc;
/// use rucc_export::diagnostics::Renderer;
/// use rucc_lex::{Diagnostic, Label, SourceFile, SourceMap};
///
/// let mut sources = SourceMap::default();
/// let start = sources.add_file(Arc::new(SourceFile::new("x = y;")), Label::new("a.c")).unwrap();
///
/// let mut renderer = Renderer::new("tool");
/// renderer.add(&Diagnostic::error(start.advanced(4), "what is y?"), Some(&sources));
/// assert_eq!(renderer.into_text(), "\
/// a.c:1:5: error: what is y?
///     1 | x = y;
///       |     ^
/// ");
/// ```
#[derive(Debug)]
pub struct Renderer {
    program: String,
    color: Color,
    shows_source: bool,
    lists_fix_its: bool,
    text: String,
    extents: Extents,
    /// The include chain that was last shown. It is not repeated.
    last_includer: Option<Location>,
}

impl Renderer {
    /// It starts without colour. A message that has no place starts with `program`.
    pub fn new(program: &str) -> Self {
        let program = visible(program.as_bytes()).into_owned();
        let (text, extents, last_includer) = Default::default();
        Self {
            program,
            color: Color::Never,
            shows_source: true,
            lists_fix_its: false,
            text,
            extents,
            last_includer,
        }
    }

    /// Chooses the colour of what is added from now on.
    pub fn set_color(&mut self, color: Color) {
        self.color = color;
    }

    /// Chooses whether a message is followed by its line of source.
    pub fn show_source(&mut self, is_shown: bool) {
        self.shows_source = is_shown;
    }

    /// Chooses whether fix-its get lines of their own, as under gcc's `-fdiagnostics-parseable-fixits`.
    pub fn list_fix_its(&mut self, is_listed: bool) {
        self.lists_fix_its = is_listed;
    }

    /// What has been added so far.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// All that was added.
    pub fn into_text(self) -> String {
        self.text
    }

    /// Adds a line that is not a diagnostic.
    pub fn add_line(&mut self, text: &[u8]) {
        self.text += &visible(text);
        self.text.push('\n');
    }

    /// Adds a diagnostic and its notes. Without `sources`, it has no place.
    pub fn add(&mut self, diagnostic: &Diagnostic, sources: Option<&SourceMap>) {
        self.add_with_paths(diagnostic, sources, &|path| path.into());
    }

    /// As [`Self::add`], with each file shown by the path that `paths` gives for it.
    pub fn add_with_paths(
        &mut self,
        diagnostic: &Diagnostic,
        sources: Option<&SourceMap>,
        paths: Paths<'_>,
    ) {
        if let Some((sources, location)) = sources.zip(diagnostic.location) {
            self.add_includers(sources, location, paths);
        }
        // Each edit goes under the first message on its line, but a new line under the note that points at it.
        let mut places = vec![diagnostic.location];
        for note in &diagnostic.notes {
            places.push(note.location);
        }
        let owner = |edit: &FixIt| {
            let (sources, start) = (sources?, edit.replaced().start);
            let is_beside = |at: Location| {
                let at = sources.spelling_location(at);
                sources.place(at).line_text.as_ptr() == sources.place(start).line_text.as_ptr()
            };
            places
                .iter()
                .rposition(|&it| it == Some(start) && edit.text().ends_with('\n'))
                .or_else(|| places.iter().position(|it| it.is_some_and(is_beside)))
        };
        let edits_of = |index| {
            let mut edits = Vec::new();
            for edit in diagnostic.fix_its() {
                if owner(edit) == Some(index) {
                    edits.push(edit);
                }
            }
            edits
        };
        let message = Message {
            label: &diagnostic.severity.to_string(),
            paint: if diagnostic.severity == Severity::Warning { WARNING } else { ERROR },
            text: &diagnostic.message,
            option: diagnostic.option.as_deref(),
            location: diagnostic.location,
            ranges: diagnostic.ranges(),
            edits: &edits_of(0),
        };
        self.write_message(&message, sources, paths);
        if let Some(sources) = sources.filter(|_| self.lists_fix_its) {
            for edit in diagnostic.fix_its() {
                self.text += &parseable(edit, sources, paths);
            }
        }
        for (index, note) in (1..).zip(&diagnostic.notes) {
            let note = Message {
                label: "note",
                paint: NOTE,
                text: &note.message,
                option: None,
                location: note.location,
                ranges: &[],
                edits: &edits_of(index),
            };
            self.write_message(&note, sources, paths);
        }
    }

    /// Adds the includes that lead to `location`, unless they were the last to be shown. A diagnostic does so itself.
    pub fn add_includers(&mut self, sources: &SourceMap, location: Location, paths: Paths<'_>) {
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
                    0 => visible(&paths(place.file)).into_owned(),
                    line => format!("{}:{line}", visible(&paths(place.file))),
                },
            );
        }
        self.text += if first.is_some() { ":\n" } else { "" };
    }

    fn write_message(
        &mut self,
        message: &Message<'_>,
        sources: Option<&SourceMap>,
        paths: Paths<'_>,
    ) {
        let place =
            sources.zip(message.location).map(|(sources, location)| sources.place(location));
        self.paint(
            PLACE,
            &match place {
                None => format!("{}:", self.program),
                Some(Place { file, line: 0, .. }) => {
                    format!("{}:", visible(&paths(file)))
                }
                Some(Place { file, line, column, .. }) => {
                    format!("{}:{line}:{column}:", visible(&paths(file)))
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
            && let Some(place) = place.filter(|place| place.line > 0 && self.shows_source)
        {
            let extents = self.extents.of(sources, caret, message.ranges);
            let underlined = bytes_in_line(&extents, place.column as usize - 1);
            self.write_excerpt(&place, &underlined, message, sources);
        }
    }

    fn write_excerpt(
        &mut self,
        place: &Place<'_>,
        underlined: &[Range<usize>],
        message: &Message<'_>,
        sources: &SourceMap,
    ) {
        let excerpt = Excerpt::new(place.line_text, place.column as usize - 1, underlined);
        let margin = format!("{:5}", place.line);
        for line in new_lines(message.edits) {
            self.text += &format!("{:>1$} |", "+++", margin.len());
            self.paint(EDIT, &format!("+{line}"));
            self.text.push('\n');
        }
        self.text += &format!("{margin} | {}\n", excerpt.text);
        self.write_under(margin.len(), &excerpt.marks, message.paint);
        for row in under_line(message.edits, &excerpt, sources) {
            self.write_under(margin.len(), &row, EDIT);
        }
    }

    fn write_under(&mut self, margin: usize, row: &str, paint: Paint) {
        let shown = row.trim_start();
        self.text += &format!("{:margin$} | {}", "", &row[..row.len() - shown.len()]);
        self.paint(paint, shown);
        self.text.push('\n');
    }

    fn paint(&mut self, Paint(code): Paint, text: &str) {
        match self.color {
            Color::Always => self.text.extend(["\x1b[", code, "m", text, "\x1b[0m"]),
            Color::Never => self.text += text,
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
