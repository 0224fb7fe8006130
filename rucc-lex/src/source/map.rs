//! Locations, and what they stand for.
//!
//! A location is one integer. Each entry into a file takes the next range of the lower half, one
//! location for each byte. The upper half numbers the tokens that came out of macros. Lines and
//! columns are worked out only when someone asks.

use std::sync::Arc;

use super::file::SourceFile;
use crate::symbol::Symbol;

const EXPANDED: u32 = 1 << 31;

/// A place in a [`SourceMap`]: a byte of a file, or a token of a macro's expansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location(u32);

impl Location {
    /// The location with this number. Those of a file's bytes follow each other, and are below 2³¹.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The location's number, which means something only to its own map.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The location `bytes` further on in the same file.
    #[inline]
    pub const fn advanced(self, bytes: usize) -> Self {
        Self(self.0.wrapping_add(bytes as u32))
    }
}

/// Whose code a file is. gcc keeps quiet about system headers, and flags them in line markers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FileKind {
    /// The user's own.
    #[default]
    User,
    /// A system header that is ready for C++: flag `3`.
    System,
    /// A system header written in C: flags `3 4`.
    SystemC,
}

/// What the text from some point of a file on is called. `#line` and line markers change it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Label {
    /// The file's name, which need not be UTF-8.
    pub name: Arc<[u8]>,
    /// The number of the first line, or `None` for text without lines, such as `<command-line>`.
    pub line: Option<u32>,
    /// Whose code it is.
    pub kind: FileKind,
    /// The directive that included it.
    pub included_from: Option<Location>,
}

impl Label {
    /// The label of a user's file that nothing includes.
    pub fn new(name: impl AsRef<[u8]>) -> Self {
        Self {
            name: name.as_ref().into(),
            line: Some(1),
            kind: FileKind::User,
            included_from: None,
        }
    }

    /// A label made of its parts.
    pub fn of(
        name: Arc<[u8]>,
        line: Option<u32>,
        kind: FileKind,
        included_from: Option<Location>,
    ) -> Self {
        Self { name, line, kind, included_from }
    }
}

/// A location as people read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place<'a> {
    /// The file's name, after `#line`. It need not be UTF-8.
    pub file: &'a [u8],
    /// The line, counted from one, after `#line`. It is zero in text that has no lines.
    pub line: u32,
    /// The byte in the line, counted from one.
    pub column: u32,
    /// The whole line, without its ending.
    pub line_text: &'a [u8],
    /// Whose code it is.
    pub kind: FileKind,
    /// The directive that included the file.
    pub included_from: Option<Location>,
}

/// How a token came out of a macro.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expansion {
    /// The macro.
    pub name: Symbol,
    /// Where the token stands in the macro's definition.
    pub spelling: Location,
    /// The macro's name where it was called, which may itself have come out of a macro.
    pub call: Location,
}

#[derive(Clone, Debug)]
struct Entry {
    start: Location,
    file: Arc<SourceFile>,
    label: Label,
    /// The later labels, each with the offset at which it starts.
    relabelled: Vec<(u32, Label)>,
}

impl Entry {
    #[inline]
    fn label_at(&self, offset: u32) -> (u32, &Label) {
        let later =
            &self.relabelled[..self.relabelled.partition_point(|(start, _)| *start <= offset)];
        later.last().map_or((0, &self.label), |(start, label)| (*start, label))
    }

    #[inline]
    fn position(&self, offset: u32) -> (Position<'_>, &Label) {
        let (label_start, label) = self.label_at(offset);
        let (line, line_start) = self.file.line_at(offset as usize);
        let first_line =
            if label_start == 0 { 1 } else { self.file.line_at(label_start as usize).0 };
        let line = label.line.map_or(0, |first| first.wrapping_add(line - first_line));
        (Position { file: &label.name, line, column: offset - line_start as u32 + 1 }, label)
    }
}

/// The parts of a [`Place`] that take no look at the text.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Position<'a> {
    pub file: &'a [u8],
    pub line: u32,
    pub column: u32,
}

/// Finds many positions in one map. Most are in the same file as the one before, and those take no search.
#[derive(Clone, Copy, Debug, Default)]
#[doc(hidden)]
pub struct Locator {
    entry: usize,
}

impl Locator {
    /// Where `location` is written.
    #[inline]
    pub fn position<'a>(&mut self, location: Location, map: &'a SourceMap) -> Position<'a> {
        let location = map.spelling_location(location);
        let next = map.starts.get(self.entry + 1).map_or(map.next, |it| it.0);
        if !(map.starts[self.entry].0..next).contains(&location.0) {
            self.entry = map.entry_index(location);
        }
        let entry = &map.entries[self.entry];
        entry.position(location.0 - entry.start.0).0
    }
}

/// The files and expansions of one translation unit.
///
/// The methods that take a [`Location`] may panic if it comes from another map.
#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    entries: Vec<Entry>,
    /// That of each entry, close together for searching.
    starts: Vec<Location>,
    next: u32,
    expansions: Vec<Expansion>,
    /// How many expansions before those are only in a copy of this map.
    lent: usize,
    /// Each later label, in order: the index of its entry, and its own index there.
    relabellings: Vec<(u32, u32)>,
    /// How many of the entries, and of the later labels, that copy has been told of.
    told: (usize, usize),
}

/// What a map has gained since its last news, for a copy of it to catch up with.
#[derive(Debug)]
#[doc(hidden)]
pub struct MapNews {
    files: Vec<(Arc<SourceFile>, Label)>,
    labels: Vec<(Location, Label)>,
    expansions: Vec<Expansion>,
}

impl SourceMap {
    /// Enters `file` and returns the location of its first byte, or `None` if the map would then
    /// hold more than 2 GiB.
    pub fn add_file(&mut self, file: Arc<SourceFile>, label: Label) -> Option<Location> {
        let start = Location(self.next);
        // The end of a file has a location too.
        let next = u32::try_from(file.text().len() + 1).ok()?.checked_add(self.next)?;
        self.next = Some(next).filter(|&next| next <= EXPANDED)?;
        self.starts.push(start);
        self.entries.push(Entry { start, file, label, relabelled: Vec::new() });
        Some(start)
    }

    /// Gives a new label to the rest of a file. `from` is not before any earlier label of that entry.
    pub fn relabel(&mut self, from: Location, label: Label) {
        let index = self.entry_index(from);
        let entry = &mut self.entries[index];
        self.relabellings.push((index as u32, entry.relabelled.len() as u32));
        entry.relabelled.push((from.0 - entry.start.0, label));
    }

    /// Whether both are written on one line of one file. This counts no lines.
    pub fn share_line(&self, one: Location, other: Location) -> bool {
        let [(entry, one), (others, other)] = [one, other].map(|it| self.entry(it));
        let between = || &entry.file.text()[one.min(other) as usize..one.max(other) as usize];
        entry.start == others.start && memchr::memchr2(b'\n', b'\r', between()).is_none()
    }

    /// The column of a token. This counts no lines, and costs as much as the column is large.
    pub fn column(&self, token: Location) -> u32 {
        let (file, offset) = self.file(token);
        let line_end = memchr::memrchr2(b'\n', b'\r', &file.text()[..offset]);
        (offset - line_end.map_or(file.start().min(offset), |end| end + 1)) as u32 + 1
    }

    /// Records a token of an expansion and returns its location, or `None` if there is none left.
    #[inline]
    pub fn add_expansion(
        &mut self,
        name: Symbol,
        spelling: Location,
        call: Location,
    ) -> Option<Location> {
        let location = self.has_room_for(1).then(|| self.next_expansion())?;
        self.expansions.push(Expansion { name, spelling, call });
        Some(location)
    }

    #[inline]
    fn expansion(&self, location: Location) -> Option<&Expansion> {
        self.expansions.get(location.0.checked_sub(EXPANDED)? as usize - self.lent)
    }

    /// The expansions that produced the token at `location`, innermost first. A token that was
    /// written in an argument comes from where it was written, not from the macro that it was given to.
    pub fn expansions(&self, location: Location) -> impl Iterator<Item = &Expansion> {
        std::iter::successors(self.expansion(location), |inner| self.expansion(inner.call))
    }

    /// Where the token at `location` is written: in a macro's definition, if it came out of one.
    #[inline]
    pub fn spelling_location(&self, location: Location) -> Location {
        self.expansion(location).map_or(location, |expansion| expansion.spelling)
    }

    /// Where the token at `location` is used: the outermost macro call, if it came out of one.
    pub fn use_location(&self, location: Location) -> Location {
        self.expansions(location).last().map_or(location, |outermost| outermost.call)
    }

    fn entry_index(&self, location: Location) -> usize {
        self.starts.partition_point(|&start| start <= location) - 1
    }

    fn entry(&self, location: Location) -> (&Entry, u32) {
        let location = self.spelling_location(location);
        let entry = &self.entries[self.entry_index(location)];
        (entry, location.0 - entry.start.0)
    }

    /// The file in which `location` is written, and the offset in it.
    pub fn file(&self, location: Location) -> (&Arc<SourceFile>, usize) {
        let (entry, offset) = self.entry(location);
        (&entry.file, offset as usize)
    }

    /// The path of the file in which `location` is written, as it was opened. No `#line` changes it.
    pub fn path(&self, location: Location) -> &[u8] {
        &self.entry(location).0.label.name
    }

    /// The line in that file, counted from one, and the byte in the line. No `#line` changes them.
    pub fn line_and_column(&self, location: Location) -> (u32, u32) {
        let (file, offset) = self.file(location);
        let (line, start) = file.line_at(offset);
        (line, (offset - start) as u32 + 1)
    }

    /// The first byte of each entry into a file, in order.
    pub fn files(&self) -> impl Iterator<Item = Location> {
        self.starts.iter().copied()
    }

    /// The label of the text in which `location` is written. This is cheaper than [`Self::place`].
    pub fn label(&self, location: Location) -> &Label {
        let (entry, offset) = self.entry(location);
        entry.label_at(offset).1
    }

    /// The file, line and column at which `location` is written.
    pub fn place(&self, location: Location) -> Place<'_> {
        let (entry, offset) = self.entry(location);
        let (Position { file, line, column }, label) = entry.position(offset);
        let (kind, included_from) = (label.kind, label.included_from);
        let line_text = entry.file.line_text(offset as usize);
        Place { file, line, column, line_text, kind, included_from }
    }
}

#[doc(hidden)]
impl SourceMap {
    /// A copy that takes the expansions along, as all [news](Self::news) for it will. They are the bulk of
    /// a map, and who makes them never asks for them. Until [`Self::take_back`], only the copy knows them.
    pub fn lend(&mut self) -> Self {
        let expansions = self.lend_expansions();
        self.told = (self.entries.len(), self.relabellings.len());
        Self { expansions, lent: 0, ..self.clone() }
    }

    fn lend_expansions(&mut self) -> Vec<Expansion> {
        let room = Vec::with_capacity(self.expansions.len());
        self.lent += self.expansions.len();
        std::mem::replace(&mut self.expansions, room)
    }

    /// Ends the loan to `copy`, which has had all the news.
    pub fn take_back(&mut self, mut copy: Self) {
        copy.expansions.append(&mut self.expansions);
        (self.expansions, self.lent) = (copy.expansions, 0);
    }

    /// What it has gained since the loan, or since the last news.
    pub fn news(&mut self) -> MapNews {
        let expansions = self.lend_expansions();
        let (entries, relabellings) =
            std::mem::replace(&mut self.told, (self.entries.len(), self.relabellings.len()));
        let files = self.entries[entries..].iter().map(|it| (it.file.clone(), it.label.clone()));
        let labels = self.relabellings[relabellings..].iter().map(|&(entry, index)| {
            let entry = &self.entries[entry as usize];
            let (offset, label) = &entry.relabelled[index as usize];
            (entry.start.advanced(*offset as usize), label.clone())
        });
        MapNews { files: files.collect(), labels: labels.collect(), expansions }
    }

    /// Adds what the map that this is a copy of has gained.
    pub fn catch_up(&mut self, news: MapNews) {
        news.files.into_iter().for_each(|(file, label)| _ = self.add_file(file, label));
        news.labels.into_iter().for_each(|(from, label)| self.relabel(from, label));
        self.expansions.extend(news.expansions);
    }

    /// The location that the next token of an expansion will get.
    #[inline]
    pub fn next_expansion(&self) -> Location {
        Location(EXPANDED).advanced(self.lent + self.expansions.len())
    }

    /// The records from that of the location `first` on.
    pub fn expansions_from(&self, first: Location) -> &[Expansion] {
        &self.expansions[(first.0 - EXPANDED) as usize - self.lent..]
    }

    /// Drops those records. Nothing may have their locations any more.
    pub fn forget_expansions(&mut self, first: Location) {
        self.expansions.truncate((first.0 - EXPANDED) as usize - self.lent);
    }

    /// Whether there are locations for `count` more tokens of expansions.
    #[inline]
    pub fn has_room_for(&self, count: usize) -> bool {
        count < EXPANDED as usize - self.lent - self.expansions.len()
    }
}
