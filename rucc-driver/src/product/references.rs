//! `--dump-references`: each written name, with what it means.

use std::io::{self, Write};

use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

use super::format::Format;
use super::picks::Picks;

/// Reads `unit`, and lists what could be read even if it has errors. Returns its diagnostics.
pub(crate) fn print(
    unit: &mut Preprocessor,
    picks: &Picks,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<Vec<Diagnostic>> {
    unit.record_references();
    let checked = rucc_sema::parse(unit);
    let count = rucc_export::write_references(&checked, picks, format.list_form(), out)?;
    Ok(checked.diagnostics().iter().cloned().chain(picks.missed(count, "name")).collect())
}
