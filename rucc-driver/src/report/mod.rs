//! What a run says on standard error: diagnostics for people or for tools, and plain lines.

mod json;
mod paths;
mod repeats;
mod sarif;
mod style;
mod uri;

use std::path::{Path, PathBuf};

use rucc_export::Color;
use rucc_export::diagnostics::Renderer;
use rucc_lex::{Diagnostic, Severity, SourceMap};

pub(crate) use style::{Reader, Style};

use self::json::Json;
use self::paths::Paths;
use self::repeats::{Heard, Piece, Saying};
use self::sarif::{Log, Sarif};
use crate::environment::Environment;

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
    text: Renderer,
    form: Form,
    has_errors: bool,
    directory: PathBuf,
    pieces: Vec<Piece>,
}

/// What takes the diagnostics. Plain lines are always text.
#[derive(Debug)]
enum Form {
    Text {
        paths: Paths,
        color: Option<bool>,
        /// It is asked once, when there is a diagnostic and no flag has decided.
        wants_color: fn() -> bool,
    },
    Json(Box<Json>),
    Sarif(Box<Sarif>),
}

impl Form {
    fn items_mut(&mut self) -> Option<&mut Vec<Vec<u8>>> {
        match self {
            Self::Text { .. } => None,
            Self::Json(json) => Some(json.items_mut()),
            Self::Sarif(sarif) => Some(sarif.results_mut()),
        }
    }
}

impl Report {
    /// Relative paths start from `directory`.
    pub(crate) fn new(style: Style, directory: &Path, environment: &Environment) -> Self {
        let paths = Paths::new(directory, &environment.directory);
        let mut text = Renderer::new("rucc");
        text.show_source(!style.hides_source);
        text.list_fix_its(style.lists_fix_its);
        Self {
            text,
            form: match style.reader {
                Reader::Person => {
                    Form::Text { paths, color: style.color, wants_color: environment.wants_color }
                }
                Reader::Tool => Form::Json(Box::new(Json::new(paths))),
                Reader::Service => Form::Sarif(Box::new(Sarif::new(directory))),
            },
            has_errors: false,
            directory: directory.into(),
            pieces: Vec::new(),
        }
    }

    /// An empty report in gcc's layout, without colour. A message that has no place starts with
    /// `program`. [`Session::report`](crate::Session::report) makes one that follows gcc's flags.
    pub fn plain(program: &str) -> Self {
        let form = Form::Text { paths: Paths::default(), color: None, wants_color: || false };
        Self {
            text: Renderer::new(program),
            form,
            has_errors: false,
            directory: PathBuf::new(),
            pieces: Vec::new(),
        }
    }

    /// Renders a diagnostic. Without `sources`, it has no place.
    pub fn add(&mut self, diagnostic: &Diagnostic, sources: Option<&SourceMap>) {
        self.has_errors |= diagnostic.severity > Severity::Warning;
        let start = self.length();
        let (mut middle, at) = (start, sources.zip(diagnostic.location));
        match &mut self.form {
            Form::Json(json) => json.add(diagnostic, sources),
            Form::Sarif(sarif) => sarif.add(diagnostic, sources),
            Form::Text { paths, color, wants_color } => {
                if *color.get_or_insert_with(*wants_color) {
                    self.text.set_color(Color::Always);
                }
                if let Some((sources, location)) = at {
                    self.text.add_includers(sources, location, &|path| paths.shown(path));
                    middle = self.text.text().len();
                }
                self.text.add_with_paths(diagnostic, sources, &|path| paths.shown(path));
            }
        }
        if let Some((sources, location)) = at {
            let (saying, body) =
                (Saying::of(diagnostic, sources, &self.directory), middle..self.length());
            let is_in_header = sources.label(location).included_from.is_some();
            self.pieces.push(Piece { saying, chain: start..middle, body, is_in_header });
        }
    }

    /// In bytes of text, or else in items.
    fn length(&mut self) -> usize {
        self.form.items_mut().map_or(self.text.text().len(), |items| items.len())
    }

    /// Adds an error that only sums up the others.
    pub(crate) fn sum_up(&mut self, diagnostic: &Diagnostic) {
        match &mut self.form {
            Form::Sarif(sarif) => sarif.notify(diagnostic),
            _ => self.add(diagnostic, None),
        }
    }

    /// Adds a line that is not a diagnostic.
    pub(crate) fn line(&mut self, text: impl AsRef<[u8]>) {
        self.text.add_line(text.as_ref());
    }

    /// Whether an error has been added.
    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// The bytes for standard error. If there is nothing to say, text has none, JSON is `[]`, and SARIF
    /// is a log without results.
    pub fn into_bytes(self) -> Vec<u8> {
        let mut transcript = Transcript::default();
        let mut bytes = transcript.pass(self);
        bytes.extend(transcript.finish());
        bytes
    }
}

/// Joins the reports of one run, since a reader of SARIF takes a single document.
#[derive(Debug, Default)]
pub struct Transcript {
    log: Option<Log>,
    heard: Heard,
}

impl Transcript {
    /// The bytes of `report` that need not wait for the end of the run.
    pub fn pass(&mut self, report: Report) -> Vec<u8> {
        let mut bytes = report.text.into_text().into_bytes();
        match report.form {
            Form::Text { .. } => {}
            Form::Json(json) => json.write(&mut bytes),
            Form::Sarif(sarif) => self.log.get_or_insert_default().append(sarif.into_log()),
        }
        bytes
    }

    /// As [`Self::pass`], without the warnings in headers that an earlier call of this has passed.
    pub fn pass_news(&mut self, mut report: Report) -> Vec<u8> {
        match report.form.items_mut() {
            Some(items) => self.heard.thin_items(&report.pieces, items),
            None => return self.heard.thin_text(&report.pieces, report.text.text()).into_bytes(),
        }
        self.pass(report)
    }

    /// The bytes that had to wait.
    pub fn finish(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.log.inspect(|log| log.write(&mut bytes));
        bytes
    }
}
