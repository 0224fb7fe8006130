//! Which items of a unit declare each word, and define each tag.

use foldhash::{HashMap, HashMapExt};

use super::hash::TagName;
use super::outline::Place;
use crate::token::Kind;
use crate::words::Word;

/// What an item does for a word.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// It declares the word, which has this place among its own, other than as a tag.
    Declares(Place),
    /// It does so in a body.
    DeclaresInBlock,
    DefinesTag,
    /// It is the first to name the tag, with this keyword, after so many of its tokens.
    NamesTag(Kind, u32),
}

#[derive(Clone, Copy)]
pub(super) struct Source {
    pub(super) word: Word,
    pub(super) item: u32,
    pub(super) role: Role,
}

#[derive(Clone, Copy)]
pub(super) struct Definition {
    pub(super) item: usize,
    pub(super) meaning: u64,
}

#[derive(Clone)]
pub(super) struct Sources {
    list: Vec<Source>,
    /// The last of each tag.
    definitions: HashMap<TagName, Definition>,
    has_repeats: bool,
}

impl Sources {
    pub(super) fn with_room_for(items: usize) -> Self {
        let definitions = HashMap::with_capacity(items / 8);
        Self { list: Vec::with_capacity(2 * items), definitions, has_repeats: false }
    }

    pub(super) fn all(&self) -> &[Source] {
        &self.list
    }

    #[inline]
    pub(super) fn add(&mut self, word: Word, item: usize, role: Role) {
        self.list.push(Source { word, item: item as u32, role });
    }

    pub(super) fn define(&mut self, tag: TagName, definition: Definition) {
        self.has_repeats |= self.definitions.insert(tag, definition).is_some();
    }

    /// Whether some tag is defined twice, so that [`Self::definition`] does not tell all.
    pub(super) fn has_repeats(&self) -> bool {
        self.has_repeats
    }

    #[inline]
    pub(super) fn definition(&self, tag: TagName) -> Option<Definition> {
        self.definitions.get(&tag).copied()
    }
}
