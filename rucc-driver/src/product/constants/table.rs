//! A listing as aligned text, with a column of values for each target.

use std::io::{self, Write};

use rucc_export::{visible, write_columns};
use rucc_lex::literal::{Constant, Real};
use rucc_target::Target;

use super::rows::{Line, Origin, Row, Worth, all_agree};

/// Integers from here up are given in hexadecimal too, since so many are masks and codes.
const FIRST_IN_HEXADECIMAL: u128 = 256;
const ABSENT: &str = "-";

type Cells = Vec<String>;

pub(super) fn write(
    lines: &[Line<'_>],
    targets: &[&Target],
    out: &mut impl Write,
) -> io::Result<()> {
    let Some(sample) = lines.iter().flatten().flatten().next() else { return Ok(()) };
    let table = match sample.origin {
        None => of_expressions(lines, targets),
        Some(_) => of_names(lines, targets, sample.value.is_ok()),
    };
    write_columns(&table, out)
}

/// Where the targets disagree about a type, a second row gives each one's.
fn of_names(lines: &[Line<'_>], targets: &[&Target], has_values: bool) -> Vec<Cells> {
    let row = |name: &str, ty: &str, values: Cells, place: String| {
        let start = [Some(name), has_values.then_some(ty)].into_iter().flatten().map(String::from);
        start.chain(values).chain([place]).collect()
    };
    let titles = match targets {
        [_] => vec![if has_values { "value" } else { "reason" }.to_owned()],
        _ => targets.iter().map(|target| target.triple().to_owned()).collect(),
    };
    let mut table = vec![row("name", "type", titles, "defined at".to_owned())];
    for line in lines {
        let Some(first) = line.iter().flatten().next() else { continue };
        let types: Cells = line.iter().map(|row| row.map(type_of).unwrap_or_default()).collect();
        let is_one_type = all_agree(types.iter().filter(|name| !name.is_empty()));
        let ty = if is_one_type { type_of(first) } else { "varies".to_owned() };
        let values = line.iter().map(|row| row.map_or(ABSENT.to_owned(), value_of)).collect();
        let place = first.origin.as_ref().map(place_of).unwrap_or_default();
        table.push(row(&visible(&first.name), &ty, values, place));
        table.extend((!is_one_type).then(|| row("", "", types, String::new())));
    }
    table
}

/// Expressions are few, so each target gets a row. What would be the same in all rows is left out.
fn of_expressions(lines: &[Line<'_>], targets: &[&Target]) -> Vec<Cells> {
    let cells = |(row, target): (&Option<&Row>, &&Target)| {
        let row = (*row)?;
        let text = (lines.len() > 1).then(|| visible(&row.name).into_owned());
        let triple = (targets.len() > 1).then(|| target.triple().to_owned());
        Some(text.into_iter().chain(triple).chain([type_of(row), value_of(row)]).collect())
    };
    lines.iter().flat_map(|line| line.iter().zip(targets).filter_map(cells)).collect()
}

fn place_of(origin: &Origin) -> String {
    match origin.line {
        0 => visible(&origin.file).into_owned(),
        line => format!("{}:{line}", visible(&origin.file)),
    }
}

fn type_of(row: &Row) -> String {
    visible(row.value.as_ref().map(Worth::type_name).unwrap_or_default().as_bytes()).into_owned()
}

fn value_of(row: &Row) -> String {
    let value = match &row.value {
        Ok(Worth::Value(value)) => value,
        Ok(place) => return visible(place.to_string().as_bytes()).into_owned(),
        Err(reason) => return visible(reason.as_bytes()).into_owned(),
    };
    match &value.constant {
        Constant::Real(Real::Integer(_, integer)) if value.pointer_type.is_none() => {
            match integer.to_u128() {
                Some(bits @ FIRST_IN_HEXADECIMAL..) => format!("{bits} ({bits:#x})"),
                _ => integer.to_string(),
            }
        }
        Constant::String(text) => {
            let mut escaped = Vec::new();
            for byte in text.text() {
                match byte {
                    b'"' | b'\\' | b'\n' | b'\r' | b'\t' => escaped.extend(byte.escape_ascii()),
                    _ => escaped.push(byte),
                }
            }
            format!("\"{}\"", visible(&escaped))
        }
        _ => value.to_string(),
    }
}
