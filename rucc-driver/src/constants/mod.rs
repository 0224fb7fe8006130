//! `--dump-constants` and `--eval`: what a unit's names and expressions are worth on each target.
//!
//! Each target's unit is read into a [`Survey`]. The surveys are then joined by name into the lines
//! of one listing, which `table`, `json` or `rust` prints.

mod json;
mod rust;
mod table;

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use glob::Pattern;
use rucc_lex::{Diagnostic, Severity};
use rucc_pp::Preprocessor;
use rucc_sema::{DefinitionKind, Unit, Value};
use rucc_target::Target;

use crate::command::Format;

/// What the flags ask of a listing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    /// `--eval`. If there are any, they are listed in place of the unit's names.
    pub(crate) expressions: Vec<Vec<u8>>,
    /// `--only`.
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) lists_skipped: bool,
    pub(crate) keeps_differing: bool,
}

/// One name or expression on one target.
struct Row {
    name: Vec<u8>,
    /// `None` for an expression.
    origin: Option<Origin>,
    /// The value, or the reason why there is none.
    value: Result<Value, String>,
}

struct Origin {
    kind: DefinitionKind,
    file: Arc<[u8]>,
    line: u32,
}

/// What one target makes of the unit.
pub(crate) struct Survey {
    target: Target,
    rows: Vec<Row>,
}

/// The rows of one name, with a place for each survey.
type Line<'a> = Vec<Option<&'a Row>>;

impl Request {
    /// Reads `preprocessor` to its end. There is no survey if the unit has errors.
    pub(crate) fn survey(
        &self,
        preprocessor: &mut Preprocessor,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Survey> {
        let target = preprocessor.options().target.clone();
        let mut unit = Unit::read(preprocessor);
        diagnostics.extend_from_slice(unit.diagnostics());
        if unit.has_errors() {
            return None;
        }
        let rows = match self.expressions.is_empty() {
            true => {
                self.names(&mut unit, diagnostics).map_err(|error| diagnostics.push(error)).ok()?
            }
            false => self.evaluate(&mut unit, diagnostics),
        };
        Some(Survey { target, rows })
    }

    fn evaluate(&self, unit: &mut Unit<'_>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Row> {
        let row = |text: &Vec<u8>| {
            let value = unit.evaluate(text).map_err(|mut error| {
                let sources = unit.preprocessor().sources();
                let used_at = error.location.map(|location| sources.use_location(location));
                if used_at != error.location {
                    error.add_note(used_at, "in the macro that is expanded here");
                }
                diagnostics.push(error)
            });
            Some(Row { name: text.clone(), origin: None, value: Ok(value.ok()?) })
        };
        self.expressions.iter().filter_map(row).collect()
    }

    fn names(
        &self,
        unit: &mut Unit<'_>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Row>, Diagnostic> {
        let is_wanted = |name: &str| {
            self.patterns.is_empty() || self.patterns.iter().any(|it| it.matches(name))
        };
        let definitions = unit.definitions(is_wanted)?;
        let sources = unit.preprocessor().sources();
        let listed = definitions.into_iter().filter(|it| it.value.is_err() == self.lists_skipped);
        let rows = listed.map(|definition| {
            let file = sources.label(definition.location).name.clone();
            let line = sources.place(definition.location).line;
            let origin = Some(Origin { kind: definition.kind, file, line });
            Row {
                name: definition.name.into(),
                origin,
                value: definition.value.map_err(|it| it.message),
            }
        });
        let rows: Vec<_> = rows.collect();
        if rows.is_empty() && !self.patterns.is_empty() && !self.lists_skipped {
            let message = "no constant matches --only, where '*' stands for any text; --skipped shows what is not constant";
            diagnostics.push(Diagnostic::new(Severity::Warning, None, message));
        }
        Ok(rows)
    }

    pub(crate) fn print(
        &self,
        surveys: &[Survey],
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut lines = match surveys {
            [only] if format != Format::Rust => {
                only.rows.iter().map(|row| vec![Some(row)]).collect()
            }
            _ => join(surveys),
        };
        if self.keeps_differing {
            lines.retain(|line| !all_agree(line.iter().map(|row| row.map(Row::meaning))));
        }
        let targets: Vec<_> = surveys.iter().map(|survey| &survey.target).collect();
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        match format {
            Format::Text => table::write(&lines, &targets, &mut out),
            Format::Json => json::write(&lines, &targets, &mut out),
            Format::Rust => rust::write(&lines, targets[0], &mut out),
        }?;
        out.flush()
    }
}

impl Row {
    /// What is compared between targets. The bytes are not, or all would differ with the byte order.
    fn meaning(&self) -> Result<(String, String), &String> {
        self.value.as_ref().map(|value| (value.type_name(), value.to_string()))
    }
}

fn all_agree<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

/// One line for each name. A macro hides an enumerator of the same name, as it does in C.
fn join(surveys: &[Survey]) -> Vec<Line<'_>> {
    let (mut lines, mut indices) = (Vec::<Line<'_>>::new(), HashMap::new());
    for (column, survey) in surveys.iter().enumerate() {
        for row in &survey.rows {
            let index = *indices.entry(&row.name).or_insert(lines.len());
            if index == lines.len() {
                lines.push(vec![None; surveys.len()]);
            }
            let cell = &mut lines[index][column];
            if cell.is_none()
                || row.origin.as_ref().is_some_and(|it| it.kind == DefinitionKind::Macro)
            {
                *cell = Some(row);
            }
        }
    }
    lines
}
