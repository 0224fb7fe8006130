//! Works out from outlines alone what each word means at each item, and from that which items must be parsed.

use std::hash::{Hash, Hasher};

use foldhash::HashMap;

use super::hash::Hashes;
use super::items::{Item, Items};
use super::ledger::Pages;
use super::outline::{Deed, Outline, TagName};
use crate::check::{Aftermath, Watched};
use crate::words::Word;

/// What the parser does with an item. Each does all that the one before does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Treatment {
    Skip,
    /// It is parsed for what it declares, without a body or inspectors.
    Declare,
    Check,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) treatment: Treatment,
    /// The hash of the outline that the plan goes by.
    pub(super) outline: Option<u64>,
    /// There is none if the item could never be passed over.
    pub(super) key: Option<u64>,
}

/// What a word stands for.
#[derive(Clone, Copy, Debug, Default)]
struct Name {
    /// Zero if it is not declared, other than as a tag.
    meaning: u64,
    /// One more than the index of the last of its [`Link`]s, or zero.
    last_link: u32,
    /// As in [`Deed::Names`], or zero.
    tag: u8,
    watched: Watched,
    /// An item without an outline has written it.
    is_doubtful: bool,
}

/// An item that declares a word.
#[derive(Clone, Copy, Debug)]
struct Link {
    item: u32,
    /// What it takes to have the word declared.
    treatment: Treatment,
    /// As [`Name::last_link`], for those before.
    earlier: u32,
}

pub(super) struct Planner<'a> {
    items: &'a Items<'a>,
    hashes: &'a Hashes,
    kinship: u64,
    names: Vec<Name>,
    links: Vec<Link>,
    /// The meanings of the tags that are defined.
    definitions: HashMap<TagName, u64>,
    /// A hash of the items that have changed the settings since those were plain.
    settings: u64,
}

impl<'a> Planner<'a> {
    pub(super) fn new(items: &'a Items<'a>, hashes: &'a Hashes, kinship: u64) -> Self {
        let names = vec![Name::default(); items.word_count()];
        let (links, definitions, settings) = Default::default();
        Self { items, hashes, kinship, names, links, definitions, settings }
    }

    /// A step for each item. The outlines that have been `seen` in this unit go before those of the `ledger`.
    /// An item that `is_settled` has had all said of it, and is parsed only if another needs it.
    pub(super) fn plan<'o>(
        mut self,
        seen: impl Fn(usize) -> Option<Outline<'o>>,
        is_settled: impl Fn(usize) -> bool,
        ledger: &'o Pages,
    ) -> Vec<Step> {
        let items = self.items.all();
        let mut steps =
            vec![Step { treatment: Treatment::Check, outline: None, key: None }; items.len()];
        let (mut ledger, mut is_orderly, mut has_doubts) = (ledger.reader(), true, false);
        for (index, item) in items.iter().enumerate() {
            let entry = ledger.find(item.text);
            let Some(outline) = seen(index).or_else(|| Some(ledger.outline(entry?))) else {
                let words = self.items.words_of_head(item);
                words.iter().for_each(|word| self.names[word.index()].is_doubtful = true);
                has_doubts = true;
                continue;
            };
            let is_in_doubt = has_doubts && self.may_repeat_tag(item, outline);
            let key = self.pass(index as u32, item, outline);
            steps[index].outline = Some(outline.summary.hash);
            match outline.summary.aftermath {
                Aftermath::Nothing if is_orderly => steps[index].key = key,
                Aftermath::Nothing | Aftermath::Trace => {}
                Aftermath::PlainSettings => self.settings = 0,
                Aftermath::OtherSettings => {
                    self.settings = self.hashes.of((self.settings, item.text))
                }
                Aftermath::Disorder => is_orderly = false,
                Aftermath::Entanglement => {
                    steps.iter_mut().for_each(|it| it.treatment = Treatment::Check);
                    return steps;
                }
            }
            let is_silent = entry
                .zip(steps[index].key)
                .is_some_and(|(entry, key)| ledger.is_silent(entry, key));
            // What is said of an empty unit, and of pragmas at its end, needs the first and the last.
            let is_inside = (1..items.len() - 1).contains(&index);
            if is_settled(index) || (is_silent && is_inside && !is_in_doubt) {
                steps[index].treatment = Treatment::Skip;
            }
        }
        self.add_needs(&mut steps);
        steps
    }

    /// Whether it seems to be the first to name a tag, though an item without an outline may have been. To check it is
    /// cheaper than to have the plan fail.
    fn may_repeat_tag(&self, item: &Item, outline: Outline<'_>) -> bool {
        outline.deeds.iter().any(|deed| {
            let &Deed::Names(place, _) = deed else { return false };
            let name = self.names[self.items.words(item)[place as usize].index()];
            name.tag == 0 && name.is_doubtful
        })
    }

    /// Acts on an item's outline. Returns its key.
    #[inline]
    fn pass(&mut self, index: u32, item: &Item, outline: Outline<'_>) -> Option<u64> {
        let (words, head_words) = (self.items.words(item), self.items.words_of_head(item).len());
        let (mut head, mut context) = (self.hashes.start(), self.hashes.start());
        (item.head, self.settings, outline.summary.hash).hash(&mut head);
        let mut names_watched = false;
        // Whether a tag is declared yet differs from unit to unit, and changes no meaning but that of an inner tag.
        for (place, word) in words.iter().enumerate() {
            let name = self.names[word.index()];
            names_watched |= name.watched != Watched::Never;
            context.write_u64(name.meaning ^ u64::from(name.tag));
            if place < head_words {
                head.write_u64(name.meaning);
            }
        }
        for deed in outline.deeds {
            if let Deed::Consults(tag) | Deed::Defines(_, tag) = deed {
                head.write_u64(self.definitions.get(tag).copied().unwrap_or(0));
            }
        }
        let head = head.finish();
        (head, item.text).hash(&mut context);
        let context = context.finish();

        for &deed in outline.deeds {
            let meaning = |is_in_block: bool, place| {
                let source =
                    if is_in_block || outline.summary.has_inner_tag { context } else { head };
                self.hashes.of((source, place))
            };
            match deed {
                Deed::Consults(_) => {}
                Deed::Needs(place) => {
                    let name = &mut self.names[words[place as usize].index()];
                    if name.watched == Watched::UntilNeeded {
                        name.watched = Watched::Never;
                    }
                }
                Deed::Defines(place, tag) => {
                    _ = self.definitions.insert(tag, meaning(false, place))
                }
                Deed::Names(place, keyword) => {
                    let word = words[place as usize];
                    if self.names[word.index()].tag == 0 {
                        self.names[word.index()].tag = keyword;
                        self.link(word, index, Treatment::Declare);
                    }
                }
                Deed::Declares(it) => {
                    let word = words[it.name as usize];
                    if !it.is_tag {
                        let name = &mut self.names[word.index()];
                        name.meaning = meaning(it.is_in_block, it.name);
                        name.watched = it.watched;
                    }
                    let treatment =
                        if it.is_in_block { Treatment::Check } else { Treatment::Declare };
                    self.link(word, index, treatment);
                }
            }
        }
        let origin = item.origin.filter(|_| !names_watched)?;
        Some(self.hashes.of((context, origin, self.kinship)))
    }

    fn link(&mut self, word: Word, item: u32, treatment: Treatment) {
        let last = &mut self.names[word.index()].last_link;
        self.links.push(Link { item, treatment, earlier: *last });
        *last = self.links.len() as u32;
    }

    /// Has every item parsed that declares a word of one that is.
    fn add_needs(&mut self, steps: &mut [Step]) {
        let is_checked = |&index: &usize| steps[index].treatment == Treatment::Check;
        let mut pending = Vec::from_iter((0..steps.len()).filter(is_checked));
        while let Some(index) = pending.pop() {
            let item = &self.items.all()[index];
            let words = match steps[index].treatment {
                Treatment::Check => self.items.words(item),
                _ => self.items.words_of_head(item),
            };
            for word in words {
                let mut next = std::mem::take(&mut self.names[word.index()].last_link);
                while let Some(link) = next.checked_sub(1).map(|it| self.links[it as usize]) {
                    let step = &mut steps[link.item as usize];
                    if step.treatment < link.treatment {
                        step.treatment = link.treatment;
                        pending.push(link.item as usize);
                    }
                    next = link.earlier;
                }
            }
        }
    }
}
