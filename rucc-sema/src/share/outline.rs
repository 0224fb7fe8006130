//! What an item does, in terms that hold in any unit and on any thread.

use rucc_lex::{Symbol, Symbols};

use super::hash::{Hashes, TagName};
use super::items::{Item, Items};
use crate::check::{Aftermath, Declared, Effects, NamedTag};
use crate::token::Kind;

/// A word of an item, by its place among them.
pub(super) type Place = u32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Deed {
    Declares(Declared<Place>),
    Defines(Place, TagName),
    /// It declares the tag unless that has been done, with this keyword, after so many of its tokens.
    Names(Place, Kind, u32),
    Consults(TagName),
    Needs(Place),
}

/// An outline but for its deeds, which lie in a list that many share.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    /// Where its deeds start and end in that list.
    deeds: [u32; 2],
    pub(super) has_inner_tag: bool,
    pub(super) aftermath: Aftermath,
    /// Of the whole outline.
    pub(super) hash: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Outline<'a> {
    pub(super) summary: Summary,
    pub(super) deeds: &'a [Deed],
}

impl Outline<'_> {
    /// The tags whose definitions it goes by, or would repeat.
    #[inline]
    pub(super) fn consulted(self) -> impl Iterator<Item = TagName> {
        self.deeds.iter().filter_map(|it| match *it {
            Deed::Consults(tag) | Deed::Defines(_, tag) => Some(tag),
            _ => None,
        })
    }
}

/// The deeds of many outlines. Those of one header lie together, so reading them seldom waits for memory.
#[derive(Clone, Default)]
pub(super) struct Deeds(Vec<Deed>);

impl Deeds {
    #[inline]
    pub(super) fn outline(&self, summary: Summary) -> Outline<'_> {
        Outline { summary, deeds: &self.0[summary.deeds[0] as usize..summary.deeds[1] as usize] }
    }

    pub(super) fn add(&mut self, outline: Outline<'_>) -> Summary {
        let start = self.0.len() as u32;
        self.0.extend(outline.deeds);
        Summary { deeds: [start, self.0.len() as u32], ..outline.summary }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}

/// Makes outlines.
pub(super) struct Outliner<'a> {
    items: &'a Items<'a>,
    hashes: &'a Hashes,
    /// By word: its place in the last item that had it.
    places: Vec<Place>,
    deeds: Vec<Deed>,
}

impl<'a> Outliner<'a> {
    pub(super) fn new(items: &'a Items<'a>, hashes: &'a Hashes) -> Self {
        Self { items, hashes, places: vec![0; items.word_count()], deeds: Vec::new() }
    }

    /// The parser had passed `start` tokens before `item`.
    pub(super) fn outline(
        &mut self,
        (item, start): (&Item, usize),
        effects: &Effects,
        symbols: &Symbols,
    ) -> Outline<'_> {
        let Self { items, hashes, places, deeds } = self;
        let words = items.words(item);
        words.iter().zip(0..).for_each(|(word, place)| places[word.index()] = place);
        let place = |name: Symbol| {
            let word = items.word(name)?;
            Some(places[word.index()]).filter(|&it| words.get(it as usize) == Some(&word))
        };
        let tag_name = |tag| hashes.tag(symbols.spelling(tag));
        let declares = |&Declared { name, is_tag, is_in_block, watched, kinds }: &_| {
            let own = Declared { name: place(name)?, is_tag, is_in_block, watched, kinds };
            Some((Deed::Declares(own), is_tag.then(|| Deed::Defines(own.name, tag_name(name)))))
        };
        let mut is_whole = true;
        deeds.clear();
        for &NamedTag { keyword, tag, position } in &effects.tags {
            let names = |place| Deed::Names(place, keyword, (position - start) as u32);
            is_whole &= place(tag).inspect(|&it| deeds.push(names(it))).is_some();
        }
        deeds.extend(effects.consulted.iter().map(|&it| Deed::Consults(tag_name(it))));
        let subject = |deed: &Deed| match *deed {
            Deed::Names(place, ..) => Some((false, u64::from(place))),
            Deed::Consults(tag) => Some((true, tag)),
            _ => None,
        };
        deeds.sort_by_key(subject);
        deeds.dedup_by_key(|it| subject(it));
        deeds.extend(effects.needed.iter().filter_map(|&it| place(it)).map(Deed::Needs));
        deeds.dedup();
        for declared in &effects.declared {
            let both = declares(declared);
            deeds.extend(
                both.into_iter().flat_map(|(first, second)| second.into_iter().chain([first])),
            );
            is_whole &= both.is_some();
        }
        // A name that is not among its words was not seen to be needed.
        let aftermath = if is_whole { effects.aftermath } else { Aftermath::Entanglement };
        let has_inner_tag = effects.has_inner_tag;
        let hash = hashes.of((&deeds, has_inner_tag, aftermath));
        Outline { summary: Summary { deeds: [0; 2], has_inner_tag, aftermath, hash }, deeds }
    }
}
