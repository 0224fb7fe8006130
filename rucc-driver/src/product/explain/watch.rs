//! Picks the observations that are about the line, and counts those that the limits leave out.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use foldhash::HashMap;
use rucc_lex::SourceMap;
use rucc_pp::observe::{Observation, Observer, Reason, Step};

use super::form::{Form, Row};
use super::request::{Line, names_file};
use crate::product::picks::Picks;

/// The text of all steps together, unless the limit on steps is lifted. Each step holds the whole line.
const MOST_BYTES: usize = 64 << 20;
/// How many macros a summary names.
const COMMONEST: usize = 5;

/// How near the unit came to the line.
#[derive(Clone, Copy)]
pub(super) enum Sighting {
    Nothing,
    File { last_line: u32 },
    Line,
}

pub(super) struct Watch<'a> {
    line: &'a Line,
    directory: &'a Path,
    picks: &'a Picks,
    form: &'a mut dyn Form,
    out: &'a mut dyn Write,
    result: io::Result<()>,
    /// The last file that was asked about, and whether it is the one.
    file: (Vec<u8>, bool),
    sighting: Sighting,
    most_steps: usize,
    bytes_left: usize,
    visits: usize,
    visit: Visit,
}

/// One time that the line is reached.
#[derive(Default)]
struct Visit {
    /// Only its start has been written.
    is_bare: bool,
    steps: usize,
    shown: usize,
    /// Whether the last step was left out, and with it what is said of its operands.
    is_muted: bool,
    omitted: HashMap<Vec<u8>, usize>,
}

impl<'a> Watch<'a> {
    pub(super) fn new(
        (line, directory): (&'a Line, &'a Path),
        most_steps: Option<usize>,
        picks: &'a Picks,
        form: &'a mut dyn Form,
        out: &'a mut dyn Write,
    ) -> Self {
        let most_steps = most_steps.unwrap_or(form.most_steps());
        let bytes_left = if most_steps == usize::MAX { usize::MAX } else { MOST_BYTES };
        let (result, sighting, (file, visits, visit)) =
            (Ok(()), Sighting::Nothing, Default::default());
        Self {
            line,
            directory,
            picks,
            form,
            out,
            result,
            file,
            sighting,
            most_steps,
            bytes_left,
            visits,
            visit,
        }
    }

    pub(super) fn finish(mut self) -> io::Result<Sighting> {
        self.end_visit();
        if self.visits > self.most_steps {
            self.write(Row::OmittedVisits(self.visits - self.most_steps));
        }
        self.result.map(|()| self.sighting)
    }

    fn write(&mut self, row: Row<'_>) {
        if self.result.is_ok() {
            let mut text = Vec::new();
            self.form.row(row, &mut text);
            self.result = self.out.write_all(&text);
        }
    }

    fn step(&mut self, step: Step<'_>, sources: &SourceMap) {
        let visit = &mut self.visit;
        visit.steps += 1;
        visit.is_muted = visit.shown == self.most_steps
            || self.bytes_left == 0
            || !self.picks.takes_name(&String::from_utf8_lossy(step.name()));
        if visit.is_muted {
            match visit.omitted.get_mut(step.name()) {
                Some(count) => *count += 1,
                None => _ = visit.omitted.insert(step.name().to_vec(), 1),
            }
            return;
        }
        visit.shown += 1;
        let (number, (text, new)) = (visit.steps, step.text());
        self.bytes_left = self.bytes_left.saturating_sub(text.len());
        self.write(Row::Step(step, number, (&text, new), sources));
    }

    fn end_visit(&mut self) {
        self.summarize();
        if std::mem::take(&mut self.visit).is_bare {
            self.write(Row::Nothing);
        }
    }

    fn summarize(&mut self) {
        let mut macros: Vec<_> = self.visit.omitted.drain().collect();
        let count = macros.iter().map(|(_, count)| count).sum();
        macros.sort_unstable_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
        macros.truncate(COMMONEST);
        if count > 0 {
            self.write(Row::OmittedSteps(count, &macros));
        }
    }
}

impl Observer for Watch<'_> {
    fn wants(&mut self, file: &[u8], lines: RangeInclusive<u32>) -> bool {
        if self.file.0 != file {
            self.file = (file.to_vec(), names_file(&self.line.file, file, self.directory));
        }
        if !self.file.1 {
            return false;
        }
        let is_wanted = lines.contains(&self.line.number);
        self.sighting = match self.sighting {
            _ if is_wanted => Sighting::Line,
            Sighting::Nothing => Sighting::File { last_line: *lines.end() },
            Sighting::File { last_line } => {
                Sighting::File { last_line: last_line.max(*lines.end()) }
            }
            Sighting::Line => Sighting::Line,
        };
        is_wanted && self.result.is_ok()
    }

    fn observe(&mut self, observation: Observation<'_>, sources: &SourceMap) {
        if matches!(observation, Observation::Line(_) | Observation::Skipped(..)) {
            self.end_visit();
            self.visits += 1;
        }
        self.visit.is_bare =
            matches!(observation, Observation::Line(_)) && self.visits <= self.most_steps;
        match observation {
            _ if self.visits > self.most_steps => {}
            Observation::Step(step) => self.step(step, sources),
            Observation::LeftAlone(_, reason) if is_of_step(reason) && self.visit.is_muted => {}
            _ => {
                if !matches!(observation, Observation::LeftAlone(_, it) if is_of_step(it)) {
                    self.summarize();
                }
                self.write(Row::Other(observation, sources));
            }
        }
    }
}

/// Whether it is about an operand of the last step, and not about the line's result.
fn is_of_step(reason: Reason) -> bool {
    matches!(reason, Reason::Stringized | Reason::Pasted)
}
