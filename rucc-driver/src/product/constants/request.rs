//! What is asked of a listing, and how a unit answers it.

use std::io::{self, Write};

use rucc_export::write_rust_constants;
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;
use rucc_sema::Unit;

use super::rows::{Origin, Row, Survey, Worth, all_agree, join};
use super::{json, table};
use crate::product::format::Format;
use crate::product::picks::Picks;

/// What the flags ask of a listing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    /// `--eval`. If there are any, they are listed in place of the unit's names.
    expressions: Vec<Vec<u8>>,
}

impl Request {
    pub(crate) fn add_expression(&mut self, text: Vec<u8>) {
        self.expressions.push(text);
    }

    pub(crate) fn lists_names(&self) -> bool {
        self.expressions.is_empty()
    }

    /// Reads `preprocessor` to its end. There is no survey if the unit has errors.
    pub(crate) fn survey(
        &self,
        preprocessor: &mut Preprocessor,
        picks: &Picks,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Survey> {
        let target = preprocessor.options().target.clone();
        let mut unit = Unit::read(preprocessor);
        diagnostics.extend_from_slice(unit.diagnostics());
        if unit.has_errors() {
            return None;
        }
        let rows = match self.expressions.is_empty() {
            true => self
                .names(&mut unit, picks, diagnostics)
                .map_err(|error| diagnostics.push(error))
                .ok()?,
            false => self.evaluate(&mut unit, diagnostics),
        };
        Some(Survey { target, rows })
    }

    fn evaluate(&self, unit: &mut Unit<'_>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Row> {
        let row = |text: &Vec<u8>| {
            let value = Worth::of(unit.examine(text)).map_err(|mut error| {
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
        picks: &Picks,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Row>, Diagnostic> {
        let definitions = unit.definitions(|name| picks.takes_name(name))?;
        let sources = unit.preprocessor().sources();
        let listed = definitions
            .into_iter()
            .filter(|it| picks.takes_file(&sources.label(it.location).name))
            .filter(|it| {
                (it.value.is_err() && it.address().is_none() && it.register().is_none())
                    == picks.lists_skipped()
            });
        let rows = listed.map(|mut definition| {
            let file = sources.label(definition.location).name.clone();
            let line = sources.place(definition.location).line;
            let origin = Some(Origin { kind: definition.kind, file, line });

            Row {
                name: std::mem::take(&mut definition.name).into(),
                origin,
                value: Worth::of(definition).map_err(|it| it.message),
            }
        });
        let rows: Vec<_> = rows.collect();
        if let Some(mut missed) =
            picks.missed(rows.len(), "constant").filter(|_| !picks.lists_skipped())
        {
            missed.message += "; --skipped shows what is not constant";
            diagnostics.push(missed);
        }
        Ok(rows)
    }

    pub(crate) fn print(
        &self,
        surveys: &[Survey],
        picks: &Picks,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut lines = match surveys {
            [only] if format != Format::Rust => {
                only.rows.iter().map(|row| vec![Some(row)]).collect()
            }
            _ => join(surveys),
        };
        if picks.keeps_differing() {
            lines.retain(|line| !all_agree(line.iter().map(|row| row.map(Row::meaning))));
        }
        let targets: Vec<_> = surveys.iter().map(|survey| &survey.target).collect();
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        match format {
            Format::Text | Format::C => table::write(&lines, &targets, &mut out),
            Format::Json => json::write(&lines, &targets, &mut out),
            Format::Rust => {
                let rows = lines.iter().flatten().flatten();
                let constants = Vec::from_iter(rows.filter_map(|row| row.for_rust()));
                write_rust_constants(&constants, targets[0], &mut out)
            }
        }?;
        out.flush()
    }
}
