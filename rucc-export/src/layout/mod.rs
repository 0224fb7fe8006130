//! Where each member of a struct or union lies, on one target or on several side by side.

mod json;
mod sheet;
mod text;

use std::io::{self, BufWriter, Write};

use foldhash::HashMap;

use crate::declarations::ListForm;
pub use sheet::Sheet;
use sheet::{Diagram, Versions};

/// Prints each record on each target, or only those whose layouts differ. Returns how many there are
/// in all.
///
/// # Errors
/// Those of `out`.
pub fn write_layouts(
    sheets: &[Sheet],
    keeps_differing: bool,
    form: ListForm,
    out: &mut dyn Write,
) -> io::Result<usize> {
    let mut records = join(sheets);
    let count = records.len();
    if keeps_differing {
        records.retain(|versions| !Diagram::all_agree(versions));
    }
    let triples: Vec<_> = sheets.iter().map(Sheet::triple).collect();
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match form {
        ListForm::Table => {
            records.sort_by_key(|versions| !versions.iter().flatten().any(|it| it.is_wanted));
            text::write(&records, &triples, &mut out)
        }
        ListForm::Json => json::write(&records, &triples, &mut out),
    }?;
    out.flush().map(|()| count)
}

/// Lines the targets' records up by name.
fn join(sheets: &[Sheet]) -> Vec<Versions<'_>> {
    let (mut records, mut indices) = (Vec::<Versions<'_>>::new(), HashMap::default());
    for (column, sheet) in sheets.iter().enumerate() {
        for diagram in sheet.diagrams() {
            let mut index = *indices.entry(&diagram.name).or_insert(records.len());
            // A tag may be defined again inside a prototype.
            if records.get(index).is_none_or(|versions| versions[column].is_some()) {
                index = records.len();
                records.push(vec![None; sheets.len()]);
            }
            records[index][column] = Some(diagram);
        }
    }
    records
}
