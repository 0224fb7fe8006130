//! `--dump-layout`: the records of a unit, on each target.

use std::io::{self, Write};

use rucc_export::{Sheet, write_layouts};
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

use super::format::Format;
use super::picks::Picks;

/// Reads `unit` to its end. There is no sheet if it has errors.
pub(crate) fn survey(
    unit: &mut Preprocessor,
    picks: &Picks,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Sheet> {
    let header = rucc_sema::read_header(unit, |_, _| false);
    diagnostics.extend_from_slice(header.unit().diagnostics());
    (!header.unit().has_errors()).then(|| Sheet::new(&header, picks))
}

/// Returns a warning if the patterns pick nothing.
pub(crate) fn print(
    sheets: &[Sheet],
    picks: &Picks,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<Option<Diagnostic>> {
    let count = write_layouts(sheets, picks.keeps_differing(), format.list_form(), out)?;
    Ok(picks.missed(count, "struct or union"))
}
