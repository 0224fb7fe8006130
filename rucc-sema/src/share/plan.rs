//! Works out from outlines alone what each word means at each item, and from that which items must be checked.

use super::hash::Hashes;
use super::items::{Item, Items};
use super::ledger::Entries;
use super::name::Name;
use super::outline::{Deed, Outline};
use super::sources::{Definition, Role, Sources};
use super::steps::{Plan, Step, Treatment};
use crate::check::Aftermath;

/// It goes through the items in turn.
#[derive(Clone)]
pub(super) struct Planner<'a> {
    items: &'a Items<'a>,
    hashes: &'a Hashes,
    kinship: u64,
    /// One for each item that it has passed.
    steps: Vec<Step>,
    /// By word.
    names: Vec<Name>,
    sources: Sources,
    /// A hash of the items that have changed the settings since those were plain.
    settings: u64,
    /// The gravest of those that it has passed.
    aftermath: Aftermath,
    /// One of them had no outline.
    has_doubts: bool,
}

impl<'a> Planner<'a> {
    pub(super) fn new(items: &'a Items<'a>, hashes: &'a Hashes, kinship: u64) -> Self {
        let steps = Vec::with_capacity(items.all().len());
        let names = vec![Name::default(); items.word_count()];
        let sources = Sources::with_room_for(items.all().len());
        let (settings, aftermath, has_doubts) = Default::default();
        Self { items, hashes, kinship, steps, names, sources, settings, aftermath, has_doubts }
    }

    /// The number of items that it has passed.
    pub(super) fn position(&self) -> usize {
        self.steps.len()
    }

    /// Goes on to the item `end`.
    #[inline(never)]
    pub(super) fn advance(&mut self, end: usize, entries: &Entries<'_>) {
        let items = self.items.all();
        for index in self.position()..end {
            let (item, mut step) = (&items[index], Step::UNKNOWN);
            if let Some(outline) = entries.outline(index) {
                let is_in_doubt = self.has_doubts && self.may_repeat_tag(item, outline);
                step.key = self.pass(index, item, outline);
                step.outline = Some(outline.summary.hash);
                // What is said of an empty unit, and of pragmas at its end, needs the first and the last.
                let is_inside = (1..items.len() - 1).contains(&index);
                if step.key.is_some_and(|it| entries.is_silent(index, it))
                    && is_inside
                    && !is_in_doubt
                {
                    step.treatment = Treatment::Skip;
                }
            } else {
                self.items.words_of_head(item).iter().for_each(|it| self.names[it.index()].doubt());
                self.has_doubts = true;
            }
            self.steps.push(step);
        }
    }

    /// A plan that has only the items to be checked, and nothing that they need. One that `is_settled` has had all said of it.
    pub(super) fn finish(
        mut self,
        entries: &Entries<'_>,
        is_settled: impl Fn(usize) -> bool,
    ) -> Plan {
        self.advance(self.items.all().len(), entries);
        for (index, step) in self.steps.iter_mut().enumerate() {
            if self.aftermath == Aftermath::Entanglement {
                step.treatment = Treatment::Check;
            } else if is_settled(index) {
                step.treatment = Treatment::Skip;
            }
        }
        Plan { steps: self.steps, lone_tags: Vec::new(), sources: self.sources }
    }

    /// Whether it seems to be the first to name a tag, though an item without an outline may have been. To check it is
    /// cheaper than to have the plan fail.
    fn may_repeat_tag(&self, item: &Item, outline: Outline<'_>) -> bool {
        outline.deeds.iter().any(|deed| {
            let &Deed::Names(place, ..) = deed else { return false };
            self.names[self.items.words(item)[place as usize].index()].may_be_tag()
        })
    }

    /// Acts on an item's outline. Returns its key.
    #[inline]
    fn pass(&mut self, index: usize, item: &Item, outline: Outline<'_>) -> Option<u64> {
        let (words, head_words) = (self.items.words(item), self.items.words_of_head(item).len());
        let (hashes, summary, mut names_watched) = (self.hashes, outline.summary, false);
        let (mut head, mut context) =
            (hashes.join(item.head ^ summary.hash, self.settings), item.text);
        // Whether a tag is declared yet differs from unit to unit, and changes no meaning but that of an inner tag.
        for (place, word) in words.iter().enumerate() {
            let name = self.names[word.index()];
            names_watched |= name.is_watched();
            context = hashes.join(context, name.meaning_and_tag());
            head = std::hint::select_unpredictable(
                place < head_words,
                hashes.join(head, name.meaning()),
                head,
            );
        }
        for tag in outline.consulted() {
            head = hashes.join(head, self.sources.definition(tag).map_or(0, |it| it.meaning));
        }
        let context = hashes.join(context, head);

        for &deed in outline.deeds {
            let meaning = |is_in_block: bool, place| {
                let source = if is_in_block || summary.has_inner_tag { context } else { head };
                hashes.join(source, u64::from(place))
            };
            match deed {
                Deed::Consults(_) => {}
                Deed::Needs(place) => self.names[words[place as usize].index()].need(),
                Deed::Defines(place, tag) => {
                    let meaning = meaning(false, place);
                    self.sources.define(tag, Definition { item: index, meaning })
                }
                Deed::Names(place, keyword, offset) => {
                    let word = words[place as usize];
                    if self.names[word.index()].make_tag(keyword) {
                        self.sources.add(word, index, Role::NamesTag(keyword, offset));
                    }
                }
                Deed::Declares(it) => {
                    let word = words[it.name as usize];
                    if !it.is_tag {
                        self.names[word.index()]
                            .declare(meaning(it.is_in_block, it.name), it.watched);
                    }
                    let role = match it {
                        _ if it.is_in_block => Role::DeclaresInBlock,
                        _ if it.is_tag => Role::DefinesTag,
                        _ => Role::Declares(it.name),
                    };
                    self.sources.add(word, index, role);
                }
            }
        }
        self.aftermath = self.aftermath.max(summary.aftermath);
        match summary.aftermath {
            Aftermath::PlainSettings => self.settings = 0,
            Aftermath::OtherSettings => self.settings = hashes.of((self.settings, item.text)),
            _ => {}
        }
        let is_plain =
            summary.aftermath == Aftermath::Nothing && self.aftermath < Aftermath::Disorder;
        let origin = item.origin.filter(|_| is_plain && !names_watched)?;
        Some(hashes.join(hashes.join(context, origin), self.kinship))
    }
}
