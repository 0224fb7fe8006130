//! `--dump-data`: the static objects of a unit, on each target.

use std::io::{self, Write};

use rucc_export::{DataSheet, write_data};
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

use super::format::Format;
use super::picks::Picks;

/// Reads `unit` to its end. There is no sheet if it has errors.
pub(crate) fn survey(
    unit: &mut Preprocessor,
    picks: &Picks,
    format: Format,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<DataSheet> {
    let checked = rucc_sema::parse(unit);
    diagnostics.extend_from_slice(checked.diagnostics());
    let sheet =
        (!checked.has_errors()).then(|| DataSheet::new(&checked, picks, format.list_form()))?;
    diagnostics.extend_from_slice(sheet.warnings());
    Some(sheet)
}

/// Returns a warning if the patterns pick nothing.
pub(crate) fn print(
    sheets: &[DataSheet],
    picks: &Picks,
    out: &mut dyn Write,
) -> io::Result<Option<Diagnostic>> {
    Ok(picks.missed(write_data(sheets, picks.keeps_differing(), out)?, "static object"))
}
