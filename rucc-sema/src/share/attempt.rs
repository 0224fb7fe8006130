//! Parses a unit by a plan, until what the checker does bears the plan out.

use rucc_ast::inspection::Inspector;
use rucc_lex::Diagnostic;
use rucc_pp::{Preprocessor, Transcript};

use super::items::Items;
use super::ledger::Ledger;
use super::outline::{Deeds, Outliner, Summary};
use super::plan::{Planner, Step, Treatment};
use crate::check::{Aftermath, Depth, Effects, Observer};
use crate::parse::{Parser, declarations_until, in_unit, translation_unit};
use crate::report::Audience;

/// After so many plans have failed, everything is checked.
const MOST_PLANS: usize = 2;

/// What checking an item has shown.
#[derive(Clone, Copy)]
struct Seen {
    summary: Summary,
    is_silent: bool,
}

/// The diagnostics of a unit, if it is one of many and its inspectors can share. If not, nothing has been read.
pub(crate) fn check_as_one_of_many(
    unit: &mut Preprocessor,
    inspectors: &mut [&mut dyn Inspector],
) -> Option<Vec<Diagnostic>> {
    let ledger = unit.options().is_one_of_many.then(|| Transcript::store::<Ledger>(unit))??;
    let rules = inspectors.iter_mut().map(|it| it.restart()).collect::<Option<_>>()?;
    let mut transcript = Transcript::read(unit)?;
    if !transcript.is_whole() {
        let mut parser = Parser::new(unit, Depth::Verdict);
        parser.preload(|unit, to| transcript.feed(0..usize::MAX, unit, to));
        translation_unit(&mut parser, inspectors);
        return Some(said_by(parser));
    }
    let kinship = ledger.write().kinship(unit.options(), rules);
    let items = Items::new(&transcript, (unit.symbols(), unit.options()), &ledger.hashes);
    let seen = vec![None; items.all().len()];
    let deeds = Deeds::default();
    Some(Work { transcript, items, ledger: &ledger, kinship, seen, deeds }.run(unit, inspectors))
}

fn said_by(mut parser: Parser<'_>) -> Vec<Diagnostic> {
    parser.cx_mut().reporter_mut().restart(Audience::Evaluation)
}

struct Work<'a> {
    transcript: Transcript,
    items: Items,
    ledger: &'a Ledger,
    kinship: u64,
    /// By item.
    seen: Vec<Option<Seen>>,
    deeds: Deeds,
}

impl Work<'_> {
    fn run(
        mut self,
        unit: &mut Preprocessor,
        inspectors: &mut [&mut dyn Inspector],
    ) -> Vec<Diagnostic> {
        let (mut steps, mut failures) = (self.plan(), 0);
        loop {
            let diagnostics = self.parse(&steps, unit, inspectors);
            let wanted = if self.has_surprises(&steps) { self.plan() } else { steps.clone() };
            let is_enough = |(done, wanted): &(&Step, &Step)| done.treatment >= wanted.treatment;
            let sound = steps.iter().zip(&wanted).take_while(is_enough).count();
            self.learn(&steps[..sound], &wanted);
            if sound == steps.len() {
                return diagnostics;
            }
            (steps, failures) = (wanted, failures + 1);
            if failures >= MOST_PLANS {
                steps.iter_mut().for_each(|it| it.treatment = Treatment::Check);
            }
            inspectors.iter_mut().for_each(|it| _ = it.restart());
        }
    }

    /// Whether what has been seen could change the plan that has these `steps`.
    fn has_surprises(&self, steps: &[Step]) -> bool {
        self.seen.iter().zip(steps).enumerate().any(|(index, (seen, step))| {
            seen.is_some_and(|Seen { summary, .. }| {
                step.outline != Some(summary.hash)
                    && (index < self.items.shared() || summary.aftermath == Aftermath::Entanglement)
            })
        })
    }

    fn plan(&self) -> Vec<Step> {
        let seen = |index: usize| self.seen[index].map(|it| self.deeds.outline(it.summary));
        Planner::new(&self.items, &self.ledger.hashes, self.kinship).plan(seen, &self.ledger.read())
    }

    fn parse(
        &mut self,
        steps: &[Step],
        unit: &mut Preprocessor,
        inspectors: &mut [&mut dyn Inspector],
    ) -> Vec<Diagnostic> {
        let mut parser = Parser::new(unit, Depth::Verdict);
        let ends = self.preload(steps, &mut parser);
        let (mut outliner, mut effects) =
            (Outliner::new(&self.items, &self.ledger.hashes), Effects::default());
        in_unit(&mut parser, inspectors, |parser, inspectors| {
            for (index, end) in ends {
                if steps[index].treatment == Treatment::Declare {
                    declarations_until(parser, end, &mut []);
                    continue;
                }
                let (item, observer) =
                    (&self.items.all()[index], Observer::start(parser.checker()));
                declarations_until(parser, end, inspectors);
                observer.finish(parser.checker(), item.has_pragmas, &mut effects);
                if parser.position() != end {
                    effects.aftermath = effects.aftermath.max(Aftermath::Disorder);
                }
                let outline = outliner.outline(item, &effects, parser.cx().unit().symbols());
                let summary = self.deeds.add(outline);
                self.seen[index] = Some(Seen { summary, is_silent: effects.is_silent });
            }
        });
        said_by(parser)
    }

    /// Gives the parser its tokens. Returns the index of each item that it has, and how many tokens it has up to its end.
    fn preload(&mut self, steps: &[Step], parser: &mut Parser<'_>) -> Vec<(usize, usize)> {
        let mut ends = Vec::new();
        for (index, (step, item)) in steps.iter().zip(self.items.all()).enumerate() {
            let [start, head_end, end] =
                [item.tokens.start, item.head_end, item.tokens.end].map(|it| it as usize);
            let ranges = match step.treatment {
                Treatment::Skip => continue,
                Treatment::Declare if head_end < end => [start..head_end, end - 1..end],
                _ if index + 1 == steps.len() => [start..end, end..usize::MAX],
                _ => [start..end, end..end],
            };
            let feed = |unit: &mut Preprocessor, to: &mut _| {
                ranges.into_iter().for_each(|range| self.transcript.feed(range, unit, to))
            };
            ends.push((index, parser.preload(feed)));
        }
        ends
    }

    /// Tells the ledger of the items that were checked in `done`, under the keys of `wanted`.
    fn learn(&self, done: &[Step], wanted: &[Step]) {
        let (items, mut pages) = (self.items.all(), self.ledger.write());
        for (index, step) in done.iter().enumerate().take(self.items.shared()) {
            if let Some(seen) =
                self.seen[index].as_ref().filter(|_| step.treatment == Treatment::Check)
            {
                let key = wanted[index].key.filter(|_| seen.is_silent);
                pages.learn(items[index].text, self.deeds.outline(seen.summary), key);
            }
        }
    }
}
