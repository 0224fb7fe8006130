//! `--explain`: why one line is what it is.
//!
//! `watch` follows the unit and keeps to the limits. `text` and `json` write what it lets through.

mod json;
mod request;
mod text;
mod watch;

use std::io::{self, Write};
use std::path::Path;

use rucc_export::{Color, visible};
use rucc_lex::{Diagnostic, Severity};
use rucc_pp::Preprocessor;

use self::json::Json;
pub(crate) use self::request::{Request, names_file};
use self::text::Text;
use self::watch::{Form, Sighting, Watch};
use super::format::Format;
use super::picks::Picks;
use crate::message::{advised, error};

impl Request {
    /// Reads `unit`, whose paths start from `directory`. Returns the error if the line is never reached.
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
        let mut watch = Watch::new((self, directory), picks, form, out);
        unit.observe(&mut watch);
        let sighting = watch.finish()?;
        let (file, line) = (visible(self.file()), self.line());
        let never = |why| Some(error(format!("line {line} of '{file}' is never reached: {why}")));
        Ok(match sighting {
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
            Sighting::Nothing if self.is_about(unit, directory) => {
                never("the file has no tokens".into())
            }
            Sighting::Nothing => Some(advised(
                error(format!("no file of this unit has a path that ends in '{file}'")),
                "-H lists the files that it reads",
            )),
        })
    }

    /// Whether `unit`, which has been read, includes the file.
    pub(crate) fn is_about(&self, unit: &Preprocessor, directory: &Path) -> bool {
        unit.inclusions().iter().any(|it| names_file(self.file(), &it.path, directory))
    }
}
