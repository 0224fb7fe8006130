//! Parses a unit by a plan, and notes what each item that is checked does.

use std::ops::Range;

use rucc_ast::inspection::Inspector;
use rucc_lex::Diagnostic;
use rucc_pp::Preprocessor;

use super::findings::Findings;
use super::hash::Hashes;
use super::items::{Item, Items};
use super::outline::Outliner;
use super::steps::{Plan, Treatment};
use crate::check::{Aftermath, Depth, Effects, Observer};
use crate::parse::{Parser, declarations_until, in_unit, lone_tag};
use crate::report::Audience;
use crate::token::{Kind, Kinds};

pub(super) struct Reading<'a> {
    pub(super) plan: &'a Plan,
    /// The plan may leave out a definition that is needed.
    pub(super) has_guesses: bool,
    pub(super) items: &'a Items<'a>,
    pub(super) hashes: &'a Hashes,
}

impl Reading<'_> {
    /// There are no diagnostics if a guess has failed.
    pub(super) fn run(
        self,
        unit: &mut Preprocessor,
        inspectors: &mut [&mut dyn Inspector],
        kinds: &mut Option<Kinds>,
        findings: &mut Findings,
    ) -> Option<Vec<Diagnostic>> {
        let parts = parts(self.plan, self.items.all());
        unit.choose(parts.iter().flat_map(|it| it.1.clone()));
        inspectors.iter_mut().for_each(|it| _ = it.restart());
        let (mut parser, mut outcome) = (Parser::new(unit, Depth::Verdict), None);
        parser.kinds().take_over(kinds.take());
        in_unit(&mut parser, inspectors, |parser, inspectors| {
            outcome = self.read(parts, parser, inspectors, findings)
        });
        *kinds = Some(parser.kinds().hand_on());
        outcome?;
        // The end of a unit looks into tags too, such as that of a tentative definition.
        let last = Observer::consulted_since(parser.checker());
        let mut last = last.into_iter().map(|it| self.hashes.tag(parser.cx().unit().spelling(it)));
        let has_missed = self.has_guesses && last.any(|it| self.plan.leaves_out(it, usize::MAX));
        (!has_missed).then(|| parser.cx_mut().reporter_mut().restart(Audience::Evaluation))
    }

    /// Gives up at the first item that looks into a tag whose definition is left out.
    fn read(
        &self,
        parts: Vec<(Part, [Range<usize>; 2])>,
        parser: &mut Parser<'_>,
        inspectors: &mut [&mut dyn Inspector],
        findings: &mut Findings,
    ) -> Option<()> {
        let (mut outliner, mut effects, mut end) =
            (Outliner::new(self.items, self.hashes), Effects::default(), 0);
        for (part, [head, rest]) in parts {
            let start = end;
            end += head.len() + rest.len();
            match part {
                Part::Tag(keyword) => lone_tag(parser, keyword),
                Part::Declaration => declarations_until(parser, end, &mut []),
                Part::Check(index) => {
                    let (item, observer) =
                        (&self.items.all()[index], Observer::start(parser.checker()));
                    declarations_until(parser, end, inspectors);
                    observer.finish(parser.checker(), item.has_pragmas, &mut effects);
                    if parser.position() != end {
                        effects.aftermath = effects.aftermath.max(Aftermath::Disorder);
                    }
                    let outline =
                        outliner.outline((item, start), &effects, parser.cx().unit().symbols());
                    if self.has_guesses
                        && outline.consulted().any(|it| self.plan.leaves_out(it, index))
                    {
                        return None;
                    }
                    findings.add(index, outline, effects.is_silent);
                }
            }
        }
        Some(())
    }
}

enum Part {
    Tag(Kind),
    Declaration,
    /// With the item's index.
    Check(usize),
}

/// What the parser reads in turn, with the tokens that it gets. A function that is only declared has nothing between its braces.
fn parts(plan: &Plan, items: &[Item]) -> Vec<(Part, [Range<usize>; 2])> {
    let (mut all, mut tags) = (Vec::new(), plan.lone_tags.iter().peekable());
    for (index, (step, item)) in plan.steps.iter().zip(items).enumerate() {
        let [start, head_end, end] =
            [item.tokens.start, item.head_end, item.tokens.end].map(|it| it as usize);
        let last = end.saturating_sub(1);
        match step.treatment {
            Treatment::Check => all.push((Part::Check(index), [start..end, end..end])),
            Treatment::Declare => {
                all.push((Part::Declaration, [start..head_end, head_end.max(last)..end]))
            }
            Treatment::Skip => {
                while let Some(tag) = tags.next_if(|it| it.item == index) {
                    all.push((Part::Tag(tag.keyword), [tag.token..tag.token + 1, last..end]));
                }
            }
        }
    }
    all
}
