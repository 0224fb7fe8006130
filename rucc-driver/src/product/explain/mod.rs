//! `--explain`: why one line is what it is, or why a macro is defined or not.
//!
//! `watch` follows the unit to a line and keeps to the limits, and `history` follows it for a macro. `text` and
//! `json` write the rows of either.

mod form;
mod history;
mod json;
mod request;
mod text;
mod watch;

use std::io::{self, Write};
use std::path::Path;

use rucc_export::{Color, visible};
use rucc_lex::{Diagnostic, Severity};
use rucc_pp::Preprocessor;

use self::form::Form;
use self::json::Json;
use self::request::{Line, Subject};
pub(crate) use self::request::{Request, names_file};
use self::text::Text;
use self::watch::{Sighting, Watch};
use super::format::Format;
use super::picks::Picks;
use crate::message::{advised, error};

impl Request {
    /// Reads `unit`, whose paths start from `directory`. Returns the error if it has no such line or macro.
    pub(crate) fn print(
        &self,
        (unit, directory): (&mut Preprocessor, &Path),
        picks: &Picks,
        (format, color): (Format, Color),
        out: &mut dyn Write,
    ) -> io::Result<Option<Diagnostic>> {
        let form: &mut dyn Form = match format {
            Format::Json => &mut Json,
            _ => &mut Text::new(color),
        };
        match self.subject() {
            Some(Subject::Line(line)) => {
                let mut watch = Watch::new((line, directory), self.most_steps(), picks, form, out);
                unit.observe(&mut watch);
                Ok(miss(line, watch.finish()?, unit, directory))
            }
            Some(Subject::Macro(name)) => history::print(unit, name, self.most_steps(), form, out),
            None => Ok(None),
        }
    }
}

/// Why the unit has not reached `wanted`.
fn miss(
    wanted: &Line,
    sighting: Sighting,
    unit: &Preprocessor,
    directory: &Path,
) -> Option<Diagnostic> {
    let (file, line) = (visible(&wanted.file), wanted.number);
    let never = |why| Some(error(format!("line {line} of '{file}' is never reached: {why}")));
    match sighting {
        Sighting::Line => None,
        Sighting::File { last_line } if last_line > line => {
            never("it is blank or a comment, or a #line gives it another number".into())
        }
        _ if unit.diagnostics().iter().any(|it| it.severity == Severity::Fatal) => {
            never("the unit stops before it".into())
        }
        Sighting::File { last_line } => {
            never(format!("the file's last token is on line {last_line}"))
        }
        Sighting::Nothing if wanted.is_in(unit, directory) => {
            never("the file has no tokens".into())
        }
        Sighting::Nothing => Some(advised(
            error(format!("no file of this unit has a path that ends in '{file}'")),
            "-H lists the files that it reads",
        )),
    }
}
