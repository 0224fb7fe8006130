//! The bytes of each static object, on one target or on several side by side.

mod json;
mod rows;
mod sheet;
mod text;

use std::io::{self, BufWriter, Write};

use crate::declarations::ListForm;
use crate::side_by_side::line_up;
pub use sheet::DataSheet;
use sheet::Entry;

/// Prints each object on each target, or only those that differ, in the form that the sheets were made for. Returns
/// how many there are in all.
///
/// # Errors
/// Those of `out`.
pub fn write_data(
    sheets: &[DataSheet],
    keeps_differing: bool,
    out: &mut dyn Write,
) -> io::Result<usize> {
    let mut objects =
        line_up(&Vec::from_iter(sheets.iter().map(|it| &*it.entries)), |it| &it.symbol);
    let count = objects.len();
    objects.retain(|versions| !keeps_differing || !Entry::all_agree(versions));
    let triples: Vec<_> = sheets.iter().map(|it| it.triple).collect();
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match sheets.first().map(|it| it.form) {
        Some(ListForm::Json) => json::write(&objects, &triples, &mut out),
        _ => text::write(&objects, &triples, &mut out),
    }?;
    out.flush().map(|()| count)
}
