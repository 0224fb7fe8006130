//! The declarations of a unit, as its brackets show them, each with its words and the hashes of its text.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rucc_compiler::{Conduct, builtin_function};
use rucc_lex::{Symbol, Symbols};
use rucc_pp::{Aside, Options, Transcript};

use super::cut::{Cutter, Ending, Piece, Speller};
use super::hash::{Hashes, TextHash};
use crate::words::Word;

#[derive(Clone)]
pub(super) struct Item {
    pub(super) tokens: Range<u32>,
    /// The end of its tokens up to the `{` of its body, or of all if it has none.
    pub(super) head_end: u32,
    /// Where its words start in the unit's list, where those that only its body has start, and where they end.
    words: [u32; 3],
    /// A hash of the spellings of its head, and one of all.
    pub(super) head: u64,
    pub(super) text: u64,
    /// A hash of where its tokens are written, if all are of passages and have no aside.
    pub(super) origin: Option<u64>,
    pub(super) has_pragmas: bool,
}

pub(super) struct Items<'a> {
    items: Vec<Item>,
    shared: usize,
    /// The names that each item writes, in order and once.
    mentions: Vec<Word>,
    cutter: &'a Cutter,
}

impl<'a> Items<'a> {
    #[inline(never)]
    pub(super) fn new(
        transcript: Transcript<'_>,
        cutter: &'a mut Cutter,
        (symbols, options): (&Symbols, &Options),
        hashes: &Hashes,
    ) -> Self {
        let cuts =
            cutter.cut_unit(transcript, Speller { symbols, dialect: &options.dialect, hashes });
        let mut joiner = Joiner {
            all: Self {
                items: Vec::with_capacity(transcript.count() / 40),
                shared: 0,
                mentions: Vec::with_capacity(transcript.count() / 4),
                cutter,
            },
            open: Open::at(0, 0),
            places: vec![0; cutter.word_count()],
            asides: transcript.asides(),
            conduct: Conduct::new(&options.target, &options.dialect, &options.flags),
            symbols,
            options,
            hashes,
        };
        for (run, cuts) in transcript.runs().zip(&cuts) {
            let (mut counted, origin) = (run.counted().iter().map(|it| it.1), run.origin());
            for (index, (piece, mentions)) in cutter.pieces(cuts).enumerate() {
                // The cutter has listed each name once, unless it has not seen them all together.
                let is_cut_off = index == 0 && !joiner.open.tokens.is_empty();
                if piece.has_counted || is_cut_off || joiner.open.is_sifted {
                    joiner.sift(mentions, &mut counted);
                } else {
                    joiner.all.mentions.extend_from_slice(mentions);
                }
                joiner.add(piece, origin.map(|it| (it, index)));
            }
        }
        if joiner.open.tokens.is_empty() && !joiner.all.items.is_empty() {
            return joiner.all;
        }
        joiner.close();
        joiner.all
    }

    /// There is at least one.
    #[inline]
    pub(super) fn all(&self) -> &[Item] {
        &self.items
    }

    /// How many come before the end of the last passage. The rest are the unit's own.
    pub(super) fn shared(&self) -> usize {
        self.shared
    }

    /// The number of different words.
    pub(super) fn word_count(&self) -> usize {
        self.cutter.word_count()
    }

    pub(super) fn word(&self, symbol: Symbol) -> Option<Word> {
        self.cutter.word(symbol)
    }

    #[inline]
    pub(super) fn words(&self, item: &Item) -> &[Word] {
        &self.mentions[item.words[0] as usize..item.words[2] as usize]
    }

    /// Those are the first of its words.
    #[inline]
    pub(super) fn words_of_head(&self, item: &Item) -> &[Word] {
        &self.mentions[item.words[0] as usize..item.words[1] as usize]
    }
}

/// An item that has not ended.
struct Open {
    tokens: Range<u32>,
    first_word: u32,
    text: TextHash,
    /// A hash of what `text` leaves out: the tokens that hold values of the counter.
    counted: u64,
    origin: Option<u64>,
    /// The end of the head's tokens and of its words, and its hash.
    head: Option<(u32, u32, u64)>,
    /// Its words are in [`Joiner::places`].
    is_sifted: bool,
}

impl Open {
    fn at(token: u32, first_word: u32) -> Self {
        let text = TextHash::EMPTY;
        Self {
            tokens: token..token,
            first_word,
            text,
            counted: 0,
            origin: Some(0),
            head: None,
            is_sifted: false,
        }
    }
}

/// Joins pieces into items.
struct Joiner<'a, 'c> {
    all: Items<'c>,
    open: Open,
    /// By word: one more than its last place among the mentions of a sifted item, or zero.
    places: Vec<u32>,
    /// Those that no item has taken.
    asides: &'a [(usize, Aside)],
    conduct: Conduct,
    symbols: &'a Symbols,
    options: &'a Options,
    hashes: &'a Hashes,
}

impl Joiner<'_, '_> {
    /// Adds those of `mentions` that the item lacks.
    #[inline(never)]
    fn sift(&mut self, mentions: &[Word], counted: &mut impl Iterator<Item = Symbol>) {
        if !std::mem::replace(&mut self.open.is_sifted, true) {
            let first = self.open.first_word;
            for (word, place) in self.all.mentions[first as usize..].iter().zip(first + 1..) {
                self.places[word.index()] = place;
            }
        }
        for &word in mentions {
            match word {
                Word::COUNTED_NAME | Word::COUNTED_OTHER => {
                    let is_name = word == Word::COUNTED_NAME;
                    counted.next().into_iter().for_each(|it| self.count(it, is_name))
                }
                _ => _ = self.list(word),
            }
        }
    }

    /// Adds `word` to the item's, unless it has it. Returns its place among them.
    #[inline]
    fn list(&mut self, word: Word) -> u32 {
        let place = &mut self.places[word.index()];
        if *place <= self.open.first_word {
            self.all.mentions.push(word);
            *place = self.all.mentions.len() as u32;
        }
        *place - 1 - self.open.first_word
    }

    /// The spelling of a name that a body makes from the counter does not matter, if nothing before has that spelling.
    fn count(&mut self, token: Symbol, is_name: bool) {
        let spelling = self.symbols.spelling(token);
        let word = self.all.word(token).filter(|_| is_name);
        let is_nameless = word.is_some_and(|word| match self.places[word.index()] {
            _ if self.all.cutter.may_be_written(word) => false,
            0 => self.open.head.is_some() && !self.is_compilers(spelling),
            before => before > self.open.first_word,
        });
        let told = (word.map(|it| self.list(it)), (!is_nameless).then_some(spelling));
        self.open.counted = self.hashes.of((self.open.counted, told));
    }

    fn is_compilers(&self, name: &[u8]) -> bool {
        let Options { target, dialect, flags, .. } = self.options;
        name.starts_with(b"__builtin_")
            || dialect.is_keyword(name)
            || builtin_function(name, target, dialect, flags).is_some()
            || str::from_utf8(name).is_ok_and(|it| self.conduct.predeclared(it, target).is_some())
    }

    /// `origin` is that of the piece's passage, with its number there.
    #[inline]
    fn add(&mut self, piece: &Piece, origin: Option<(u64, usize)>) {
        let open = &mut self.open;
        (open.tokens.end, open.text) = (open.tokens.end + piece.tokens, open.text.then(piece.text));
        open.origin = open.origin.zip(origin).map(|both| self.hashes.of(both));
        match piece.ending {
            Ending::Open => {}
            Ending::Head => self.open.head = Some(self.so_far()),
            Ending::Declaration => self.close(),
        }
    }

    #[inline]
    fn so_far(&self) -> (u32, u32, u64) {
        let (open, words, mut hasher) =
            (&self.open, self.all.mentions.len() as u32, self.hashes.start());
        (open.text, open.counted, words - open.first_word).hash(&mut hasher);
        (open.tokens.end, words, hasher.finish())
    }

    fn close(&mut self) {
        let (end, last_word, mut text) = self.so_far();
        let Open { tokens, first_word, origin, head, .. } =
            std::mem::replace(&mut self.open, Open::at(end, last_word));
        let (head_end, first_of_body, head) = head.unwrap_or((end, last_word, text));
        let count = self.asides.iter().take_while(|it| it.0 < end as usize).count();
        let (own, mut has_pragmas);
        ((own, self.asides), has_pragmas) = (self.asides.split_at(count), false);
        for (at, aside) in own {
            let words = match aside {
                Aside::Pragma(words, _) => &words[..],
                Aside::Target(_) => &[],
                Aside::Define(_) | Aside::Diagnostics(_) => continue,
            };
            let mut hasher = self.hashes.start();
            (text, at - tokens.start as usize).hash(&mut hasher);
            for word in words {
                self.symbols.spelling(word.symbol).hash(&mut hasher);
            }
            (text, has_pragmas) = (hasher.finish(), true);
        }
        let origin = origin.filter(|_| own.is_empty());
        if origin.is_some() {
            self.all.shared = self.all.items.len() + 1;
        }
        self.all.items.push(Item {
            tokens,
            head_end,
            words: [first_word, first_of_body, last_word],
            head: if has_pragmas { text } else { head },
            text,
            origin,
            has_pragmas,
        });
    }
}
