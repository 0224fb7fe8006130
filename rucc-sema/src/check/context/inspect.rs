//! Shows each declaration outside functions to the inspectors, before its code is forgotten.

use rucc_ast::Counts;
use rucc_ast::inspection::{Inspection, Inspector};
use rucc_lex::Location;

use super::parts::Context;
use crate::report::History;

/// Where a declaration outside functions began.
#[derive(Clone, Copy)]
pub(crate) struct Outset {
    token: Location,
    counts: Counts,
    faults: usize,
    era: usize,
}

impl Context<'_> {
    pub(crate) fn start_watching(&mut self) {
        self.watch.history = Some(History::new(self.reporter.policy(), &self.conduct));
    }

    /// Notes what the pragma at `at` has made of the warnings.
    pub(in crate::check) fn record_policy(&mut self, at: Location) {
        if let Some(history) = &mut self.watch.history {
            let since = (self.tree.counts(), self.unit.sources().use_location(at));
            history.add(since, self.reporter.policy(), &self.conduct);
        }
    }

    #[inline]
    pub(crate) fn outset(&self, token: Location) -> Outset {
        let era = self.watch.history.as_ref().map_or(0, History::now);
        Outset { token, counts: self.tree.counts(), faults: self.reporter.faults(), era }
    }

    /// Ends the declaration that began at `outset`.
    #[inline]
    pub(crate) fn conclude(&mut self, outset: Outset, inspectors: &mut [&mut dyn Inspector]) {
        if let Some(history) = self.watch.history.as_ref().filter(|_| !inspectors.is_empty()) {
            let sources = self.unit.sources();
            let kind = sources.label(sources.use_location(outset.token)).kind;
            if history.since(outset.era)[0].policy().is_heard_in(kind) {
                self.show(outset, |view| inspectors.iter_mut().for_each(|it| it.inspect(view)));
            }
        }
        self.watch.forget_spent_body(&mut self.tree);
    }

    /// Ends the unit, which began at `outset`.
    pub(crate) fn conclude_unit(&mut self, outset: Outset, inspectors: &mut [&mut dyn Inspector]) {
        let counts = self.tree.counts().with_decls_of(outset.counts);
        self.show(Outset { counts, ..outset }, |view| {
            inspectors.iter_mut().for_each(|it| it.finish(view))
        });
    }

    fn show(&mut self, outset: Outset, inspect: impl FnOnce(&Inspection<'_>)) {
        let is_sound = self.reporter.faults() == outset.faults && !self.reporter.is_stopped();
        let Some(history) = self.watch.history.as_ref().filter(|_| is_sound) else { return };
        let eras = history.since(outset.era);
        let wanted = eras[1..].iter().fold(eras[0].wanted(), |all, era| all.union(era.wanted()));
        // The pragmas before a declaration are read as part of it.
        let opening = eras[1..]
            .iter()
            .take_while(|it| it.precedes_code(outset.counts))
            .last()
            .unwrap_or(&eras[0]);
        let view = Inspection::new(
            (&self.tree, outset.counts),
            (self.unit.symbols(), self.unit.sources()),
            (&self.conduct, self.tree.flags()),
            (opening.policy(), wanted),
        );
        inspect(&view);
        self.watch.traces.is_remembered |= view.is_remembered();
        let mut findings = view.into_findings();
        findings.sort_by_key(|it| self.unit.sources().use_location(it.location()));
        for finding in findings {
            self.reporter.announce(
                (&self.tree, &self.unit, &self.conduct),
                (history, outset.era),
                finding,
            );
        }
    }
}
