//! The public face of a unit.

#[cfg(test)]
mod replay_tests;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use foldhash::HashMap;
use rucc_lex::{Diagnostic, Severity, SourceMap, Symbol, Symbols, Token};

use crate::cache::Cache;
use crate::feed::{Feed, feed};
use crate::file_system::FileContent;
use crate::include::{IncludeEdge, Includes};
use crate::item::{Item, ItemCursor};
use crate::macros::MacroId;
use crate::make::Inclusion;
use crate::observe::Observer;
use crate::options::{Folder, Options};
use crate::output::Interests;
use crate::path::path_bytes;
use crate::print::{Definitions, PrintOptions, Printer};
use crate::replay::{Feeder, Mode, Player, Scanner};
use crate::store::LoadedFile;
use crate::unit::{Batch, ExpandedText, Macro, Unit};

/// Preprocesses one translation unit.
///
/// A unit is read once, in one of four ways: as an iterator of [`Item`]s, as text with [`Self::print`],
/// step by step with [`Self::observe`], or for its directives alone with [`Self::scan_directives`]. None of
/// them fails on bad input: look at [`Self::diagnostics`] afterwards.
#[derive(Debug)]
pub struct Preprocessor {
    unit: Box<Unit>,
    cursor: ItemCursor,
    player: Option<Box<Player>>,
    cache: Cache,
}

impl Preprocessor {
    /// A unit whose main file is called `name` and holds `text`.
    ///
    /// # Errors
    /// [`io::ErrorKind::FileTooLarge`] if the text has 2 GiB or more.
    pub fn from_text(
        name: impl AsRef<Path>,
        text: impl Into<Vec<u8>>,
        options: Options,
        cache: &Cache,
    ) -> io::Result<Self> {
        let includes = Includes::new(&options, cache.files());
        Self::new(
            path_bytes(name.as_ref()),
            FileContent::new(text).into(),
            options,
            includes,
            cache,
        )
    }

    /// A unit whose main file is read from the cache's file system.
    ///
    /// # Errors
    /// Whatever keeps the file from being read.
    pub fn open(path: impl AsRef<Path>, options: Options, cache: &Cache) -> io::Result<Self> {
        let (path, includes) = (path_bytes(path.as_ref()), Includes::new(&options, cache.files()));
        Self::new(path, includes.read_unshared(path)?.into(), options, includes, cache)
    }

    fn new(
        name: &[u8],
        file: LoadedFile,
        mut options: Options,
        includes: Includes,
        cache: &Cache,
    ) -> io::Result<Self> {
        // Either field may have been set alone.
        options.dialect = options.dialect.on(&options.target);
        let unit = Box::new(Unit::new(name, file, options, includes)?);
        Ok(Self { unit, cursor: ItemCursor::default(), player: None, cache: cache.clone() })
    }

    /// Writes the unit as `gcc -E` does.
    ///
    /// # Errors
    /// Those of `out`, and [`io::ErrorKind::InvalidInput`] if the unit has been read from before.
    pub fn print(&mut self, options: &PrintOptions, mut out: impl Write) -> io::Result<()> {
        if !self.unit.is_new() {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the unit has been read from"));
        }
        self.print_to(options, &mut out)
    }

    fn print_to(&mut self, options: &PrintOptions, out: &mut dyn Write) -> io::Result<()> {
        let unit = &mut *self.unit;
        let output = unit.batch().output;
        output.set_interests(options.interests());
        let line = output.line();
        let mut printer = Printer::new(options, unit.settings(), line, unit.journal());
        if options.definitions == Definitions::None {
            let mode = Mode::Print { line_markers: options.line_markers };
            self.player = Player::join(unit, mode, self.cache.memories()).map(Box::new);
        }
        while unit.advance() {
            let Batch { output, macros, reporter } = unit.batch();
            printer.batch(output, macros, reporter.sources());
            if let Some(player) = &mut self.player {
                player.cross(unit, &mut printer);
            }
            printer.flush(out)?;
        }
        printer.finish(out)
    }

    /// Runs the directives and expands no other text, as `gcc -M` and `gcc -dM` do. This is much
    /// faster than reading the tokens.
    pub fn scan_directives(&mut self) {
        let output = self.unit.batch().output;
        output.set_interests(Interests { text: false, ..*output.interests() });
        let shares = self.share_as_one_of_many(Mode::Scan);
        while self.unit.advance() {
            if let Some(player) = self.player.as_mut().filter(|_| shares) {
                player.cross(&mut self.unit, &mut Scanner);
            }
        }
    }

    /// Has a new unit share passages with the rest of its project. Returns whether it is such a unit.
    /// Any symbol that it has given out becomes void.
    pub(crate) fn share_as_one_of_many(&mut self, mode: Mode) -> bool {
        let shares =
            self.unit.is_new() && self.unit.options().is_one_of_many && self.mentions().is_none();
        if shares {
            self.player = Player::join(&mut self.unit, mode, self.cache.memories()).map(Box::new);
        }
        shares
    }

    /// Has `rucc_sema::parse` keep every written name with what it means, and the extents of macro calls. Call it before
    /// anything is read.
    pub fn record_references(&mut self) {
        self.unit.batch().reporter.record_mentions();
    }

    /// What has been recorded of macros, if that was asked for.
    #[doc(hidden)]
    pub fn mentions(&self) -> Option<&crate::mentions::Mentions> {
        self.unit.reporter().mentions()
    }

    /// Has the tokens go on after a header that is not found. That is a fatal error all the same.
    pub fn outlive_missing_headers(&mut self) {
        self.unit.batch().reporter.outlive_missing_headers();
    }

    /// Reads the unit, and tells `observer` how the lines that it wants become what they do.
    pub fn observe(&mut self, observer: &mut impl Observer) {
        self.unit.observe(observer);
    }

    /// Hands the next tokens to a parser. Returns false once there are none.
    pub(crate) fn feed(&mut self, to: &mut impl Feed) -> bool {
        let unit = &mut *self.unit;
        let Some(player) = self.player.as_mut().filter(|_| !to.wants_definitions()) else {
            return feed(unit, to);
        };
        let mut feeder = Feeder::new(to);
        player.play(unit, &mut feeder);
        while feeder.feed(unit) {
            player.keep(unit, &mut feeder);
            // The parser must wait for the passage's end, since what it asks of the unit would spoil it.
            if !unit.journal().is_on() {
                return true;
            }
        }
        false
    }

    /// The symbol of `spelling`.
    pub fn intern(&mut self, spelling: &[u8]) -> Symbol {
        self.unit.batch().macros.intern(spelling)
    }

    /// The next token, passing over all other items.
    pub fn next_token(&mut self) -> Option<Token> {
        self.find_map(|item| if let Item::Token(token) = item { Some(token) } else { None })
    }

    /// The macros that are defined now, as the `#define` lines of `gcc -dM`.
    pub fn definitions_text(&mut self) -> Vec<u8> {
        self.unit.definitions_text()
    }

    /// The warnings and errors so far.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.unit.reporter().diagnostics()
    }

    /// Whether any diagnostic so far is an error.
    pub fn has_errors(&self) -> bool {
        self.diagnostics().iter().any(|diagnostic| diagnostic.severity > Severity::Warning)
    }

    /// The options that the unit was made with.
    pub fn options(&self) -> &Options {
        self.unit.options()
    }

    /// What the locations of tokens and diagnostics stand for.
    pub fn sources(&self) -> &SourceMap {
        self.unit.reporter().sources()
    }

    pub(crate) fn sources_mut(&mut self) -> &mut SourceMap {
        self.unit.batch().reporter.sources_mut()
    }

    /// What the symbols of tokens stand for.
    pub fn symbols(&self) -> &Symbols {
        self.unit.macros().spellings()
    }

    /// The spelling of a token or a name.
    pub fn spelling(&self, symbol: Symbol) -> &[u8] {
        self.symbols().spelling(symbol)
    }

    /// The folders that are searched: those for `"name"` alone, and those for `<name>` too.
    pub fn search_folders(&self) -> (&[Folder], &[Folder]) {
        self.unit.includes().folders()
    }

    /// The files that have been included so far, in order.
    pub fn inclusions(&self) -> &[Inclusion] {
        self.unit.includes().inclusions()
    }

    /// Each include directive that has found its file so far, also where that was not read again. With the
    /// file that each stands in, they are the unit's include graph.
    pub fn include_edges(&self) -> impl Iterator<Item = IncludeEdge<'_>> {
        self.unit.includes().edges()
    }

    /// The headers that were read once and have neither a guard nor `#pragma once`, sorted.
    pub fn unguarded_headers(&self) -> Vec<Arc<[u8]>> {
        self.unit.includes().unguarded()
    }

    /// The paths at which a header was looked for and not found, sorted. A file that appears at one
    /// of them can change the unit.
    pub fn missed_paths(&self) -> Vec<Vec<u8>> {
        self.unit.includes().missed_paths(self.symbols())
    }

    /// The macros that are defined now, in the order of their definitions. While iterating, "now" is the
    /// place of the last item, here and in the next two.
    pub fn macros(&self) -> Vec<Macro> {
        let (table, lagging) =
            (self.unit.macros(), HashMap::from_iter(self.cursor.lagging(&self.unit)));
        let mut ids = table.defined();
        if !lagging.is_empty() {
            ids.retain(|&id| !lagging.contains_key(&table.definition(id).name()));
            ids.extend(lagging.values().flatten());
            ids.sort_unstable();
        }
        self.unit.describe_macros(ids)
    }

    /// The names of the parameters of the macro `name`. That of a `...` is `__VA_ARGS__`.
    pub fn parameters(&mut self, name: Symbol) -> Vec<Symbol> {
        let (id, table) = (self.definition(name), self.unit.macros());
        id.map(|id| table.parameters(table.definition(id)).to_vec()).unwrap_or_default()
    }

    fn definition(&mut self, name: Symbol) -> Option<MacroId> {
        let then = self.cursor.lagging(&self.unit).find(|&(changed, _)| changed == name);
        then.map_or_else(|| self.unit.batch().macros.binding(name).id(), |(_, id)| id)
    }

    /// The body of the macro `name` as it is written. It is empty if there is no such macro, or if
    /// it has no body, as `__LINE__` has none.
    pub fn replacement_list(&mut self, name: Symbol) -> Vec<Token> {
        self.definition(name).map(|id| self.unit.replacement_list(id)).unwrap_or_default()
    }

    /// Expands `text` as one more line at the end of the unit, which is first read to its end. No
    /// directive or pragma is run, so one expansion never changes another.
    pub fn expand(&mut self, text: &[u8]) -> ExpandedText {
        let on_one_line = |&byte| if matches!(byte, b'\n' | b'\r') { b' ' } else { byte };
        self.unit.isolate(None, text.iter().map(on_one_line).collect())
    }

    /// Like [`Self::expand`] for one macro's name, which is placed at its definition.
    pub fn expand_name(&mut self, name: Symbol) -> ExpandedText {
        self.unit.isolate(Some(name), Vec::new())
    }
}

impl Iterator for Preprocessor {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        self.cursor.next(&mut self.unit)
    }
}

impl Drop for Preprocessor {
    /// Hands the memory on. Until now the unit's symbols, which are part of it, were in use.
    fn drop(&mut self) {
        if let Some(player) = self.player.take() {
            player.leave(&mut self.unit, self.cache.memories());
        }
    }
}
