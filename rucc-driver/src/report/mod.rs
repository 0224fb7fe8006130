//! What a run says on standard error: diagnostics for people or for tools, and plain lines.

mod excerpt;
mod json;
mod text;
mod visible;

use std::borrow::Cow;
use std::io;
use std::path::Path;

use rucc_lex::{Diagnostic, Location, Severity, SourceMap};

pub(crate) use visible::{is_hidden, visible};

use crate::command::Format;

/// How diagnostics look.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub(crate) format: Format,
    /// `None` leaves it to the environment.
    pub(crate) color: Option<bool>,
    pub(crate) hides_source: bool,
}

/// Rendered diagnostics. No control character of a source or a path is in it raw.
///
/// ```
/// use std::sync::Arc;
/// use rucc_driver::Report;
/// use rucc_lex::{Diagnostic, Label, SourceFile, SourceMap};
///
/// let mut sources = SourceMap::default();
/// let start = sources.add_file(Arc::new(SourceFile::new("x = y;")), Label::new("a.c")).unwrap();
/// let error = Diagnostic::error(start.advanced(4), "what is y?").with_note(None, "giving up");
///
/// let mut report = Report::plain("tool");
/// report.add(&error, Some(&sources));
/// assert_eq!(String::from_utf8(report.into_bytes()).unwrap(), "\
/// a.c:1:5: error: what is y?
///     1 | x = y;
///       |     ^
/// tool: note: giving up
/// ");
/// ```
#[derive(Debug)]
pub struct Report {
    program: Cow<'static, str>,
    style: Style,
    wants_color: fn() -> bool,
    text: String,
    /// The items of the JSON array, without its brackets.
    json: Vec<u8>,
    /// The include chain that was last shown. It is not repeated.
    last_includer: Option<Location>,
    has_errors: bool,
}

impl Report {
    pub(crate) fn new(style: Style, wants_color: fn() -> bool) -> Self {
        Self {
            program: "rucc".into(),
            style,
            wants_color,
            text: String::new(),
            json: Vec::new(),
            last_includer: None,
            has_errors: false,
        }
    }

    /// An empty report in gcc's layout, without colour. A message that has no place starts with
    /// `program`. [`Session::report`](crate::Session::report) makes one that follows gcc's flags.
    pub fn plain(program: &str) -> Self {
        Self {
            program: visible(program.as_bytes()).into_owned().into(),
            ..Self::new(Style::default(), || false)
        }
    }

    /// Renders a diagnostic. Without `sources`, it has no place.
    pub fn add(&mut self, diagnostic: &Diagnostic, sources: Option<&SourceMap>) {
        self.has_errors |= diagnostic.severity > Severity::Warning;
        match self.style.format {
            Format::Json => self.add_json(diagnostic, sources),
            _ => self.add_text(diagnostic, sources),
        }
    }

    /// Adds a line that is not a diagnostic.
    pub(crate) fn line(&mut self, text: impl AsRef<[u8]>) {
        self.text += &visible(text.as_ref());
        self.text.push('\n');
    }

    /// Whether an error has been added.
    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// The bytes for standard error. There are none if there is nothing to say.
    pub fn into_bytes(self) -> Vec<u8> {
        match self.json.is_empty() {
            true => self.text.into_bytes(),
            false => [self.text.as_bytes(), b"[", &self.json, b"]\n"].concat(),
        }
    }
}

/// An error about the run as a whole.
pub(crate) fn error(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(None, message)
}

/// The error for a file that could not be read or written.
pub(crate) fn cannot(verb: &str, path: &Path, cause: &io::Error) -> Diagnostic {
    error(format!("cannot {verb} '{}': {cause}", visible(path.as_os_str().as_encoded_bytes())))
}

/// The directives that led to a file, innermost first.
fn includers(sources: &SourceMap, first: Option<Location>) -> impl Iterator<Item = Location> {
    /// Line markers can make a chain of any length.
    const LONGEST: usize = 200;
    std::iter::successors(first, |&inner| sources.label(inner).included_from).take(LONGEST)
}

/// `diagnostic`, with a note on what to do about it.
pub(crate) fn advised(mut diagnostic: Diagnostic, advice: impl Into<String>) -> Diagnostic {
    diagnostic.add_note(None, advice.into());
    diagnostic
}
