//! What a passage needs of the macro table, and what it does to it.

use std::hash::BuildHasher;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use foldhash::quality::RandomState;
use rucc_lex::{Location, SourceMap, Symbol};

use super::definition::{Definition, MacroId, Span, TextId};
use super::table::MacroTable;

/// The lists of many [`MacroChanges`]. They lie in the order of recording, which is mostly that of replaying too, so
/// reading them seldom waits for memory.
#[derive(Default)]
pub(crate) struct MacroArchive {
    texts: Texts,
    names: Vec<Symbol>,
    needs: Vec<Need>,
    definitions: Vec<Definition>,
}

/// Hashes of the texts of definitions. Only two for one name are ever compared.
#[derive(Default)]
struct Texts {
    hasher: RandomState,
    hashes: Vec<u64>,
}

impl Texts {
    #[inline]
    fn are_alike(&self, one: TextId, other: TextId) -> bool {
        let hash = |it: TextId| self.hashes[it.0.get() as usize - 1];
        one == other || hash(one) == hash(other)
    }
}

/// A name that must be a macro.
#[derive(Clone, Copy)]
pub(crate) struct Need {
    name: Symbol,
    /// That of its definition.
    text: TextId,
}

/// Each list is a span of a [`MacroArchive`].
pub(crate) struct MacroChanges {
    /// The names that must not be macros.
    absent: Span,
    /// In the order of [`MacroTable::noted_definitions`].
    present: Span,
    /// Their locations count from the file's start, and their parameters are spans of `parameters`.
    defined: Span,
    parameters: Span,
    undefined: Span,
}

impl MacroArchive {
    /// Roughly how many bytes it takes.
    pub(crate) fn size(&self) -> usize {
        let lists = size_of_val(&*self.names) + size_of_val(&*self.needs);
        lists + size_of_val(&*self.definitions) + size_of_val(&*self.texts.hashes)
    }
}

impl Need {
    /// Where `table`, which meets the need, has its definition.
    pub(crate) fn location(self, table: &mut MacroTable) -> Option<Location> {
        table.binding(self.name).id().map(|id| table.definition(id).location)
    }
}

impl MacroChanges {
    pub(crate) fn needs<'a>(&self, archive: &'a MacroArchive) -> &'a [Need] {
        &archive.needs[self.present.range()]
    }

    /// Whether `name` is a macro at any time during the passage, given that `table` fits it.
    pub(crate) fn ever_bind(
        &self,
        name: Symbol,
        table: &mut MacroTable,
        archive: &MacroArchive,
    ) -> bool {
        table.binding(name).id().is_some()
            || archive.names[self.undefined.range()].contains(&name)
            || archive.definitions[self.defined.range()].iter().any(|own| own.name == name)
    }

    /// Whether the macros that the passage looked at are the same in `table`.
    pub(crate) fn fit(
        &self,
        table: &mut MacroTable,
        sources: &SourceMap,
        archive: &mut MacroArchive,
    ) -> bool {
        let texts = &mut archive.texts;
        archive.names[self.absent.range()].iter().all(|&name| table.binding(name).id().is_none())
            && archive.needs[self.present.range()].iter().all(|&Need { name, text }| {
                let own = table.binding(name).id().and_then(|id| table.text_of(id, sources, texts));
                own.is_some_and(|own| texts.are_alike(own, text))
            })
    }

    /// Makes the changes, for a file that starts at `start`.
    pub(crate) fn apply(&self, table: &mut MacroTable, start: Location, archive: &MacroArchive) {
        let first_parameter = table.parameter_pool.len();
        table.parameter_pool.extend_from_slice(&archive.names[self.parameters.range()]);
        for definition in &archive.definitions[self.defined.range()] {
            table.define(moved(definition, start.to_bits(), first_parameter));
        }
        archive.names[self.undefined.range()].iter().for_each(|&name| table.bind(name, None));
    }
}

impl MacroTable {
    /// Starts to note what is looked up and changed. Returns the mark for [`Self::changes_since`].
    pub(crate) fn start_recording(&mut self) -> usize {
        // Every field is named, so that a new one cannot be added without a decision here.
        let Self {
            bindings,
            definitions,
            // These only grow, and only definitions and bindings lead into them.
            symbols: _,
            filter: _,
            replacements: _,
            parameter_pool: _,
            // These are dead between directives.
            scratch: _,
            has_seen_suffix: _,
            // Nothing is recorded or replayed while it is on.
            notices_uses: _,
            // These are watched.
            tested: _,
            saved: _,
            assertions: _,
            pragma_targets: _,
        } = self;
        bindings.start_noting();
        definitions.len()
    }

    pub(crate) fn end_recording(&mut self) {
        self.bindings.reopen();
    }

    /// The macros from before the recording that it has looked at, each with the stretch of its text.
    pub(crate) fn noted_definitions(
        &self,
    ) -> impl Iterator<Item = (Symbol, RangeInclusive<Location>)> {
        self.bindings.noted().iter().filter_map(|&(name, id)| {
            let Definition { location, body, body_length, .. } = *self.definition(id?);
            Some((name, location..=body.advanced(body_length as usize)))
        })
    }

    /// Whether a passage could be recorded or replayed now.
    pub(crate) fn allows_passages(&self) -> bool {
        !self.has_poison() && !self.notices_uses
    }

    /// What the recording that began at `mark` has seen, in a file that starts at `start`.
    /// Returns `None` if one of its definitions has no [text](Self::text_of).
    pub(crate) fn changes_since(
        &mut self,
        mark: usize,
        start: Location,
        sources: &SourceMap,
        archive: &mut MacroArchive,
    ) -> Option<MacroChanges> {
        let texts = &mut archive.texts;
        let (mut absent, mut present, mut undefined) = (Vec::new(), Vec::new(), Vec::new());
        for at in 0..self.bindings.noted().len() {
            match self.bindings.noted()[at] {
                (symbol, None) => absent.extend(Some(symbol).filter(|&it| self.could_be_name(it))),
                (name, Some(id)) => {
                    present.push(Need { name, text: self.text_of(id, sources, texts)? });
                    undefined.push(name);
                }
            }
        }
        let (mut defined, mut parameters) = (Vec::new(), Vec::new());
        for id in (mark as u32..self.definitions.len() as u32).map(MacroId) {
            self.text_of(id, sources, texts)?;
            let definition = self.definition(id);
            let own = self.parameters(definition);
            let bare = Definition {
                parameters: Span::new(0, own.len()),
                replacement: None,
                ..*definition
            };
            defined.push(moved(&bare, start.to_bits().wrapping_neg(), parameters.len()));
            parameters.extend_from_slice(own);
            undefined.push(definition.name);
        }
        undefined.retain(|&name| self.binding(name).id().is_none());
        Some(MacroChanges {
            absent: append(&mut archive.names, absent),
            present: append(&mut archive.needs, present),
            defined: append(&mut archive.definitions, defined),
            parameters: append(&mut archive.names, parameters),
            undefined: append(&mut archive.names, undefined),
        })
    }

    fn could_be_name(&self, symbol: Symbol) -> bool {
        matches!(self.symbols.head(symbol).0[0], b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$' | b'\\' | 0x80..)
    }

    /// Two definitions have texts that are alike only if they act alike. A definition has none if
    /// its first use must be noticed, or if its text and origin do not settle how it acts.
    #[inline]
    fn text_of(&mut self, id: MacroId, sources: &SourceMap, texts: &mut Texts) -> Option<TextId> {
        let definition = self.definition_mut(id);
        if definition.text.is_none()
            && definition.is_used
            && !definition.has_suffix
            && !definition.is_rewritten
        {
            let (file, start) = sources.file(definition.location);
            let length =
                definition.body.to_bits() - definition.location.to_bits() + definition.body_length;
            let source = &file.text()[start..][..length as usize];
            let marks =
                (definition.origin.to_bits(), definition.is_contextual, definition.syntax.bits());
            texts.hashes.push(texts.hasher.hash_one((source, marks)));
            definition.text = NonZeroU32::new(texts.hashes.len() as u32).map(TextId);
        }
        definition.text
    }
}

/// A definition with its locations, wrapping, and its parameters further on.
#[inline]
fn moved(definition: &Definition, bytes: u32, parameters: usize) -> Definition {
    let range = definition.parameters.range();
    Definition {
        location: definition.location.advanced(bytes as usize),
        body: definition.body.advanced(bytes as usize),
        parameters: Span::new(range.start + parameters, range.end + parameters),
        ..*definition
    }
}

fn append<T>(pool: &mut Vec<T>, list: Vec<T>) -> Span {
    let start = pool.len();
    pool.extend(list);
    Span::new(start, pool.len())
}
