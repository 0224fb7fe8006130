//! Makes plans for a unit, until what the checker does bears one out.

use std::sync::Mutex;

use rucc_ast::inspection::Inspector;
use rucc_lex::{Diagnostic, Syntax};
use rucc_pp::{Options, Preprocessor};

use super::cut::Cutter;
use super::findings::{Finding, Findings};
use super::items::Items;
use super::ledger::{Entries, Ledger};
use super::needs::Needs;
use super::plan::Planner;
use super::reading::Reading;
use super::steps::{Plan, Step, Treatment};
use crate::check::Aftermath;
use crate::token::Kinds;

/// After so many plans have failed, everything is checked.
const MOST_PLANS: usize = 2;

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
    let (transcript, memo) = (unit.transcript()?, unit.memo::<Mutex<Memo>>()?);
    let Memo { cutter, kinds } = &mut *memo.lock().ok()?;
    let kinship = ledger.write().kinship(unit.options(), rules);
    let items = Items::new(transcript, cutter, (unit.symbols(), unit.options()), &ledger.hashes);
    let findings = Findings::new(items.all().len());
    let work = Work { items: &items, ledger: &ledger, kinship, findings, kinds, may_guess: true };
    Some(work.run(unit, inspectors))
}

/// What lasts as long as a unit's symbols do.
#[derive(Default)]
struct Memo {
    cutter: Cutter,
    kinds: Option<Kinds>,
}

struct Work<'a> {
    items: &'a Items<'a>,
    ledger: &'a Ledger,
    kinship: u64,
    findings: Findings,
    kinds: &'a mut Option<Kinds>,
    /// No guess at what an item needs has failed.
    may_guess: bool,
}

impl<'a> Work<'a> {
    fn run(
        mut self,
        unit: &mut Preprocessor,
        inspectors: &mut [&mut dyn Inspector],
    ) -> Vec<Diagnostic> {
        let ((mut plan, mut bookmark), mut failures) = (self.first_plan(unit), 0);
        loop {
            let bookmark = bookmark.take();
            let Some(diagnostics) = self.parse(&plan, unit, inspectors) else {
                plan = self.plan(unit);
                continue;
            };
            let Some(surprise) = self.first_surprise(&plan.steps) else {
                self.learn(&plan.steps, &plan.steps);
                return diagnostics;
            };
            let resumed = bookmark.filter(|it| it.position() <= surprise).map(|it| self.resume(it));
            let mut wanted =
                resumed.filter(|it| plan.has_foreseen(it)).unwrap_or_else(|| self.plan(unit));
            let is_orderly = |it: &Finding| it.summary.aftermath < Aftermath::Disorder;
            if !plan.covers(&wanted) && self.findings.all().iter().all(is_orderly) {
                self.check_the_rest(&plan.steps, unit, inspectors);
                wanted = self.plan(unit);
            }
            if plan.covers(&wanted) {
                self.learn(&plan.steps, &wanted.steps);
                return diagnostics;
            }
            (plan, failures) = (wanted, failures + 1);
            if failures >= MOST_PLANS {
                plan.check_all();
            }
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
        let plan = self.plan_without(unit, |index| {
            done[index].treatment == Treatment::Check
                && self
                    .findings
                    .get(index)
                    .is_some_and(|it| it.summary.aftermath <= Aftermath::Trace)
        });
        let (findings, may_guess) = (self.findings.clone(), self.may_guess);
        // One that says something gets no key in the ledger, so the unit is parsed again.
        if self.parse(&plan, unit, inspectors).is_some()
            && self.first_surprise(&plan.steps).is_none()
        {
            self.learn(&plan.steps, &plan.steps);
        }
        // The next plan is to judge the first parse, by what that one saw.
        (self.findings, self.may_guess) = (findings, may_guess);
    }

    /// The first item whose finding could change the plan that has these `steps`.
    fn first_surprise(&self, steps: &[Step]) -> Option<usize> {
        let surprises = self.findings.all().iter().filter(|Finding { item, summary, .. }| {
            steps[*item].outline != Some(summary.hash)
                && (*item < self.items.shared() || summary.aftermath == Aftermath::Entanglement)
        });
        surprises.map(|it| it.item).min()
    }

    /// With the planner as it was before the first shared item that has no outline, if there is one.
    fn first_plan(&self, unit: &Preprocessor) -> (Plan, Option<Planner<'a>>) {
        let (pages, mut planner) = (self.ledger.read(), self.planner());
        let entries = pages.entries(self.items.all(), 0, &self.findings);
        let unknown = (0..self.items.shared()).find(|&index| entries.outline(index).is_none());
        let bookmark = unknown.map(|index| {
            planner.advance(index, &entries);
            planner.clone()
        });
        (self.with_needs(planner.finish(&entries, |_| false), &entries, unit), bookmark)
    }

    /// A plan without what its items need.
    fn resume(&self, planner: Planner<'_>) -> Plan {
        let pages = self.ledger.read();
        let entries = pages.entries(self.items.all(), planner.position(), &self.findings);
        planner.finish(&entries, |_| false)
    }

    fn plan(&self, unit: &Preprocessor) -> Plan {
        self.plan_without(unit, |_| false)
    }

    /// A plan that checks no item for its own sake which `is_settled`.
    fn plan_without(&self, unit: &Preprocessor, is_settled: impl Fn(usize) -> bool) -> Plan {
        let pages = self.ledger.read();
        let entries = pages.entries(self.items.all(), 0, &self.findings);
        self.with_needs(self.planner().finish(&entries, is_settled), &entries, unit)
    }

    fn planner(&self) -> Planner<'a> {
        Planner::new(self.items, &self.ledger.hashes, self.kinship)
    }

    fn with_needs(&self, mut plan: Plan, entries: &Entries<'_>, unit: &Preprocessor) -> Plan {
        let tokens = unit.transcript().expect("the items were cut from it");
        Needs::new(self.items, tokens, &mut plan)
            .add(entries, self.may_guess.then_some(&self.findings));
        plan
    }

    /// There are no diagnostics if a guess has failed. No more are made then.
    fn parse(
        &mut self,
        plan: &Plan,
        unit: &mut Preprocessor,
        inspectors: &mut [&mut dyn Inspector],
    ) -> Option<Vec<Diagnostic>> {
        let (items, hashes, has_guesses) = (self.items, &self.ledger.hashes, self.may_guess);
        let reading = Reading { plan, has_guesses, items, hashes };
        let diagnostics = reading.run(unit, inspectors, self.kinds, &mut self.findings);
        self.may_guess &= diagnostics.is_some();
        diagnostics
    }

    /// Tells the ledger of the items that were checked in `done`, under the keys of `wanted`.
    fn learn(&self, done: &[Step], wanted: &[Step]) {
        let (items, mut pages) = (self.items.all(), self.ledger.write());
        for &Finding { item, is_silent, .. } in self.findings.all() {
            let is_news = item < self.items.shared() && done[item].treatment == Treatment::Check;
            if let Some(outline) = self.findings.outline(item).filter(|_| is_news) {
                pages.learn(items[item].text, outline, wanted[item].key.filter(|_| is_silent));
            }
        }
    }
}
