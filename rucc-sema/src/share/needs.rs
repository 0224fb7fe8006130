//! Finds what must be parsed for the sake of the items that are checked.
//!
//! Each word of a parsed item must be declared. A tag need be defined only if the item looks into it, and most are merely
//! pointed at. An outline tells which. For an item that is yet to be checked, they are guessed: those that it writes, and those
//! that are written before one of its names or members where that is declared, and so on from there.

use foldhash::HashSet;
use rucc_lex::{Punctuator, Symbol, TokenKind};
use rucc_pp::Transcript;

use super::findings::Findings;
use super::items::Items;
use super::ledger::Entries;
use super::outline::{Deed, Outline, Place};
use super::sources::{Role, Source};
use super::steps::{LoneTag, Plan, Treatment};
use crate::token::Kind;
use crate::words::Word;

/// How much is needed of a word. Each is more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Nothing,
    Declarations,
    /// And the definitions of the tags that it leads to.
    Definitions,
}

/// One more than the index of a source, or zero.
type Link = u32;

pub(super) struct Needs<'a> {
    items: &'a Items<'a>,
    tokens: Transcript<'a>,
    plan: &'a mut Plan,
    /// By word: its last source. By source: the one before it for the same word.
    last: Vec<Link>,
    earlier: Vec<Link>,
    /// By word.
    needs: Vec<Need>,
    /// By item: how many of its first words are wanted with their definitions. An enum has many names to ask for them.
    leads: Vec<Place>,
    /// The members that the guesses go by.
    members: HashSet<Symbol>,
    pending_items: Vec<usize>,
    pending_words: Vec<(Word, Need)>,
}

impl<'a> Needs<'a> {
    pub(super) fn new(items: &'a Items<'a>, tokens: Transcript<'a>, plan: &'a mut Plan) -> Self {
        let (mut last, needs) =
            (vec![0; items.word_count()], vec![Need::Nothing; items.word_count()]);
        let links = plan.sources.all().iter().zip(1..);
        let earlier =
            links.map(|(it, link)| std::mem::replace(&mut last[it.word.index()], link)).collect();
        let (members, pending_items, pending_words) = Default::default();
        let leads = vec![0; items.all().len()];
        Self {
            items,
            tokens,
            plan,
            last,
            earlier,
            needs,
            leads,
            members,
            pending_items,
            pending_words,
        }
    }

    /// Adds them to the plan. It guesses for the items that `findings` lacks. With `None` it makes no guess, and has every
    /// tag in reach defined.
    #[inline(never)]
    pub(super) fn add(mut self, entries: &Entries<'_>, findings: Option<&Findings>) {
        let findings = findings.filter(|_| !self.plan.sources.has_repeats());
        let is_checked = |&index: &usize| self.plan.steps[index].treatment == Treatment::Check;
        self.pending_items = (0..self.plan.steps.len()).filter(is_checked).collect();
        if self.pending_items.len() == self.plan.steps.len() {
            return;
        }
        for index in self.pending_items.clone() {
            if findings.is_some_and(|it| it.get(index).is_none()) {
                self.guess(index);
            }
        }
        let need = if findings.is_some() { Need::Declarations } else { Need::Definitions };
        loop {
            while let Some((word, need)) = self.pending_words.pop() {
                self.provide(word, need);
            }
            let Some(index) = self.pending_items.pop() else { break };
            self.follow(index, entries.outline(index), need);
        }
        let Plan { steps, lone_tags, .. } = self.plan;
        lone_tags.retain(|it| steps[it.item].treatment == Treatment::Skip);
        lone_tags.sort_unstable_by_key(|it| it.token);
        lone_tags.dedup_by_key(|it| it.token);
    }

    fn guess(&mut self, index: usize) {
        let (item, mut is_member) = (&self.items.all()[index], false);
        self.want(self.items.words(item), Need::Definitions);
        self.tokens.between(item.tokens.start as usize..item.tokens.end as usize).for_each(
            |token| {
                if is_member {
                    self.members.insert(token.symbol);
                }
                is_member = matches!(token.punctuator(), Some(Punctuator::Dot | Punctuator::Arrow));
            },
        );
    }

    #[inline]
    fn want(&mut self, words: &[Word], need: Need) {
        for &word in words {
            if self.needs[word.index()] < need {
                self.needs[word.index()] = need;
                self.pending_words.push((word, need));
            }
        }
    }

    fn treat(&mut self, index: usize, treatment: Treatment) {
        if self.plan.steps[index].treatment < treatment {
            self.plan.steps[index].treatment = treatment;
            self.pending_items.push(index);
        }
    }

    fn provide(&mut self, word: Word, need: Need) {
        let mut link = self.last[word.index()];
        while let Some(at) = (link as usize).checked_sub(1) {
            let Source { item, role, .. } = self.plan.sources.all()[at];
            let (index, item) = (item as usize, &self.items.all()[item as usize]);
            link = self.earlier[at];
            match role {
                Role::Declares(place) => {
                    self.treat(index, Treatment::Declare);
                    if need == Need::Definitions && self.leads[index] < place {
                        let done = std::mem::replace(&mut self.leads[index], place);
                        self.want(&self.items.words(item)[done as usize..place as usize], need);
                    }
                }
                Role::DeclaresInBlock => self.treat(index, Treatment::Check),
                Role::DefinesTag if need == Need::Declarations => {}
                Role::DefinesTag | Role::NamesTag(Kind::Enum, _) => {
                    self.treat(index, Treatment::Declare)
                }
                Role::NamesTag(keyword, offset) => {
                    let token = (item.tokens.start + offset) as usize;
                    self.plan.lone_tags.push(LoneTag { token, item: index, keyword })
                }
            }
        }
    }

    /// Asks for what an item needs that is to be parsed.
    fn follow(&mut self, index: usize, outline: Option<Outline<'_>>, need: Need) {
        let (item, treatment) = (&self.items.all()[index], self.plan.steps[index].treatment);
        match treatment {
            Treatment::Check => self.want(self.items.words(item), need),
            _ => self.want(self.items.words_of_head(item), need),
        }
        let Some(outline) = outline else { return };
        for tag in outline.consulted() {
            if let Some(definition) = self.plan.sources.definition(tag).filter(|it| it.item < index)
            {
                self.treat(definition.item, Treatment::Declare);
            }
        }
        if treatment == Treatment::Declare
            && !self.members.is_empty()
            && outline.deeds.iter().any(|it| matches!(it, Deed::Defines(..)))
        {
            self.follow_members(index);
        }
    }

    /// Asks for the types of those members of an item that the guesses go by.
    fn follow_members(&mut self, index: usize) {
        let item = &self.items.all()[index];
        // Of the names in parentheses only the first can be a member's. The others are parameters.
        let (mut before, mut depth, mut is_in_parameters) = (Vec::new(), 0, false);
        self.tokens.between(item.tokens.start as usize..item.head_end as usize).for_each(|token| {
            match token.punctuator() {
                Some(Punctuator::Semicolon | Punctuator::LeftBrace | Punctuator::RightBrace) => {
                    before.clear();
                    is_in_parameters = false;
                }
                Some(Punctuator::LeftParen) => depth += 1,
                Some(Punctuator::RightParen) => depth -= 1,
                None if token.kind == TokenKind::Identifier => {
                    if !(is_in_parameters && depth > 0) && self.members.contains(&token.symbol) {
                        for symbol in before.drain(..) {
                            self.want(self.items.word(symbol).as_slice(), Need::Definitions);
                        }
                    }
                    is_in_parameters = depth > 0;
                    before.push(token.symbol);
                }
                _ => {}
            }
        });
    }
}
