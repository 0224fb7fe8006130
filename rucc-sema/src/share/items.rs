//! The declarations of a unit, as its brackets show them, each with its words and the hashes of its text.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rucc_compiler::{Conduct, builtin_function};
use rucc_lex::{Symbol, Symbols};
use rucc_pp::{Aside, Options, Transcript};

use super::cut::{Cutter, Ending, Mention, Piece, Progress};
use super::hash::{Hashes, TextHash};
use super::words::{Word, Words};

#[derive(Clone, Debug)]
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

#[derive(Debug)]
pub(super) struct Items {
    items: Vec<Item>,
    shared: usize,
    /// The names that each item writes, in order and once.
    mentions: Vec<Word>,
    /// The last place of each word in that list.
    words: Words<Option<u32>>,
}

impl Items {
    #[inline(never)]
    pub(super) fn new(
        transcript: &Transcript,
        (symbols, options): (&Symbols, &Options),
        hashes: &Hashes,
    ) -> Self {
        let mut cutter = Cutter::new(symbols, options.dialect, hashes);
        let mut joiner = Joiner {
            all: Self {
                items: Vec::with_capacity(transcript.count() / 40),
                shared: 0,
                mentions: Vec::with_capacity(transcript.count() / 4),
                words: Words::new(),
            },
            open: Open::at(0, 0),
            asides: transcript.asides(),
            conduct: Conduct::new(&options.target, &options.dialect, &options.flags),
            symbols,
            options,
            hashes,
        };
        let mut progress = Progress::default();
        for run in transcript.runs() {
            let own;
            let cuts = match run.memo(|| cutter.cut(run, progress)) {
                Some(known) if known.start == progress => known,
                _ => {
                    own = cutter.cut(run, progress);
                    &own
                }
            };
            let (mut mentions, mut counted) =
                (&cuts.mentions[..], run.counted().iter().map(|it| it.1));
            for (index, piece) in cuts.pieces.iter().enumerate() {
                let own;
                (own, mentions) = mentions.split_at(piece.mentions as usize);
                joiner.mention(own, &mut counted);
                joiner.add(piece, run.origin().map(|it| (it, index)));
            }
            progress = cuts.end;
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
        self.words.len()
    }

    pub(super) fn word(&self, symbol: Symbol) -> Option<Word> {
        self.words.find(symbol)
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
}

impl Open {
    fn at(token: u32, first_word: u32) -> Self {
        let text = TextHash::EMPTY;
        Self { tokens: token..token, first_word, text, counted: 0, origin: Some(0), head: None }
    }
}

/// Joins pieces into items.
struct Joiner<'a> {
    all: Items,
    open: Open,
    /// Those that no item has taken.
    asides: &'a [(usize, Aside)],
    conduct: Conduct,
    symbols: &'a Symbols,
    options: &'a Options,
    hashes: &'a Hashes,
}

impl Joiner<'_> {
    #[inline]
    fn mention(&mut self, mentions: &[Mention], counted: &mut impl Iterator<Item = Symbol>) {
        for &mention in mentions {
            match mention {
                Mention::Written(name) => _ = self.list(name),
                Mention::Counted { is_name } => {
                    counted.next().into_iter().for_each(|it| self.count(it, is_name))
                }
            }
        }
    }

    /// Adds `name` to the item's words. Returns its place among them, and its last place among all words before.
    #[inline]
    fn list(&mut self, name: Symbol) -> (u32, Option<u32>) {
        let Items { mentions, words, .. } = &mut self.all;
        let (word, place) = words.enter(name, || None);
        let before = *place;
        let now = before.filter(|&it| it >= self.open.first_word).unwrap_or_else(|| {
            mentions.push(word);
            mentions.len() as u32 - 1
        });
        *place = Some(now);
        (now - self.open.first_word, before)
    }

    /// The spelling of a name that a body makes from the counter does not matter, if nothing else has that spelling.
    fn count(&mut self, token: Symbol, is_name: bool) {
        let spelling = self.symbols.spelling(token);
        let place = is_name.then(|| self.list(token)).filter(|&(_, before)| match before {
            Some(before) => before >= self.open.first_word,
            None => self.open.head.is_some() && !self.is_compilers(spelling),
        });
        let told = place.map(|it| it.0).ok_or(spelling);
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
