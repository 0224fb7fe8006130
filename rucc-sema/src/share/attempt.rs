//! Parses a unit by a plan, until what the checker does bears the plan out.

use std::ops::Range;
use std::sync::Mutex;

use rucc_ast::inspection::Inspector;
use rucc_lex::{Diagnostic, Syntax};
use rucc_pp::{Options, Preprocessor};

use super::cut::Cutter;
use super::items::{Item, Items};
use super::ledger::Ledger;
use super::outline::{Deeds, Outliner, Summary};
use super::plan::{Planner, Step, Treatment};
use crate::check::{Aftermath, Depth, Effects, Observer};
use crate::parse::{Parser, declarations_until, in_unit};
use crate::report::Audience;

/// After so many plans have failed, everything is checked.
const MOST_PLANS: usize = 2;

/// What checking an item has shown.
#[derive(Clone, Copy)]
struct Seen {
    summary: Summary,
    is_silent: bool,
}

/// The diagnostics of a unit, if it is one of many and its inspectors can share. If not, a parser still gets all its tokens.
pub(crate) fn check_as_one_of_many(
    unit: &mut Preprocessor,
    inspectors: &mut [&mut dyn Inspector],
) -> Option<Vec<Diagnostic>> {
    // A comment would be a token to the transcript, and none to the parser.
    let Options { is_one_of_many, syntax, .. } = *unit.options();
    let may_share = is_one_of_many && !syntax.contains(Syntax::KEEP_COMMENTS);
    let ledger = may_share.then(|| unit.store::<Ledger>())??;
    let rules = inspectors.iter_mut().map(|it| it.restart()).collect::<Option<_>>()?;
    if !unit.transcribe() {
        return None;
    }
    let (transcript, cutter) = (unit.transcript()?, unit.memo::<Mutex<Cutter>>()?);
    let cutter = &mut cutter.lock().ok()?;
    let kinship = ledger.write().kinship(unit.options(), rules);
    let items = Items::new(transcript, cutter, (unit.symbols(), unit.options()), &ledger.hashes);
    let (seen, deeds) = (vec![None; items.all().len()], Deeds::default());
    Some(Work { items, ledger: &ledger, kinship, seen, deeds }.run(unit, inspectors))
}

struct Work<'a> {
    items: Items<'a>,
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
            let is_enough = |wanted: &[Step]| {
                steps.iter().zip(wanted).all(|(done, wanted)| done.treatment >= wanted.treatment)
            };
            let mut wanted = if self.has_surprises(&steps) { self.plan() } else { steps.clone() };
            let is_orderly = |it: &Seen| it.summary.aftermath < Aftermath::Disorder;
            if !is_enough(&wanted) && self.seen.iter().flatten().all(is_orderly) {
                self.check_the_rest(&steps, unit, inspectors);
                wanted = self.plan();
            }
            if is_enough(&wanted) {
                self.learn(&steps, &wanted);
                return diagnostics;
            }
            (steps, failures) = (wanted, failures + 1);
            if failures >= MOST_PLANS {
                steps.iter_mut().for_each(|it| it.treatment = Treatment::Check);
            }
            inspectors.iter_mut().for_each(|it| _ = it.restart());
        }
    }

    /// Checks the items that should have been among those of `done`, for the ledger alone. They are few, and mostly silent,
    /// and then the next plan asks for no more than was done.
    fn check_the_rest(
        &mut self,
        done: &[Step],
        unit: &mut Preprocessor,
        inspectors: &mut [&mut dyn Inspector],
    ) {
        let steps = self.plan_without(|index| {
            done[index].treatment == Treatment::Check
                && self.seen[index].is_some_and(|it| it.summary.aftermath <= Aftermath::Trace)
        });
        let seen = self.seen.clone();
        inspectors.iter_mut().for_each(|it| _ = it.restart());
        // One that says something gets no key in the ledger, so the unit is parsed again.
        self.parse(&steps, unit, inspectors);
        if !self.has_surprises(&steps) {
            self.learn(&steps, &steps);
        }
        // The next plan is to judge the first parse, by what that one saw.
        self.seen = seen;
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
        self.plan_without(|_| false)
    }

    /// A plan that checks no item for its own sake which `is_settled`.
    fn plan_without(&self, is_settled: impl Fn(usize) -> bool) -> Vec<Step> {
        let seen = |index: usize| self.seen[index].map(|it| self.deeds.outline(it.summary));
        let planner = Planner::new(&self.items, &self.ledger.hashes, self.kinship);
        planner.plan(seen, is_settled, &self.ledger.read())
    }

    fn parse(
        &mut self,
        steps: &[Step],
        unit: &mut Preprocessor,
        inspectors: &mut [&mut dyn Inspector],
    ) -> Vec<Diagnostic> {
        let parsed = steps.iter().zip(self.items.all()).enumerate();
        let parsed = parsed.filter(|(_, (step, _))| step.treatment != Treatment::Skip);
        let parsed = Vec::from_iter(
            parsed.map(|(index, (step, item))| (index, tokens(item, step.treatment))),
        );
        unit.choose(parsed.iter().flat_map(|it| it.1.clone()));
        let (mut parser, mut end) = (Parser::new(unit, Depth::Verdict), 0);
        let (mut outliner, mut effects) =
            (Outliner::new(&self.items, &self.ledger.hashes), Effects::default());
        in_unit(&mut parser, inspectors, |parser, inspectors| {
            for (index, [head, rest]) in parsed {
                end += head.len() + rest.len();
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
        parser.cx_mut().reporter_mut().restart(Audience::Evaluation)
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

/// Those that the parser gets. A function that is only declared has nothing between its braces.
fn tokens(item: &Item, treatment: Treatment) -> [Range<usize>; 2] {
    let [start, head_end, end] =
        [item.tokens.start, item.head_end, item.tokens.end].map(|it| it as usize);
    let rest = if treatment == Treatment::Declare {
        head_end.max(end.saturating_sub(1))
    } else {
        head_end
    };
    [start..head_end, rest..end]
}
