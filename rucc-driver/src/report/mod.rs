//! What a run says on standard error: diagnostics for people or for tools, and plain lines.

mod columns;
mod excerpt;
mod extent;
mod includers;
mod json;
mod style;
mod text;

use rucc_export::visible;
use rucc_lex::{Diagnostic, Severity, SourceMap};

pub(crate) use style::{Reader, Style};

use self::json::Json;
use self::text::Text;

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
    text: Text,
    /// If there is one, it takes the diagnostics, and `text` has only plain lines.
    json: Option<Box<Json>>,
    has_errors: bool,
}

impl Report {
    pub(crate) fn new(style: Style, wants_color: fn() -> bool) -> Self {
        Self {
            text: Text::new("rucc".into(), style, wants_color),
            json: (style.reader == Reader::Tool).then(Box::default),
            has_errors: false,
        }
    }

    /// An empty report in gcc's layout, without colour. A message that has no place starts with
    /// `program`. [`Session::report`](crate::Session::report) makes one that follows gcc's flags.
    pub fn plain(program: &str) -> Self {
        let program = visible(program.as_bytes()).into_owned().into();
        Self { text: Text::new(program, Style::default(), || false), json: None, has_errors: false }
    }

    /// Renders a diagnostic. Without `sources`, it has no place.
    pub fn add(&mut self, diagnostic: &Diagnostic, sources: Option<&SourceMap>) {
        self.has_errors |= diagnostic.severity > Severity::Warning;
        match &mut self.json {
            Some(json) => json.add(diagnostic, sources),
            None => self.text.add(diagnostic, sources),
        }
    }

    /// Adds a line that is not a diagnostic.
    pub(crate) fn line(&mut self, text: impl AsRef<[u8]>) {
        self.text.line(text.as_ref());
    }

    /// Whether an error has been added.
    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// Whether nothing has been added.
    #[doc(hidden)]
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.json.as_ref().is_none_or(|json| json.is_empty())
    }

    /// The bytes for standard error. If there is nothing to say, text has none and JSON is `[]`.
    pub fn into_bytes(self) -> Vec<u8> {
        let mut bytes = self.text.into_bytes();
        if let Some(json) = self.json {
            json.write(&mut bytes);
        }
        bytes
    }
}
