//! The public face of a unit.

#[cfg(feature = "print")]
mod printing;
#[cfg(all(test, feature = "print"))]
mod replay_tests;
#[cfg_attr(not(feature = "fast"), path = "alone.rs")]
mod sharing;
#[cfg(feature = "tools")]
mod tools;

use std::path::Path;
use std::{fmt, io};

use foldhash::HashMap;
use rucc_lex::{Diagnostic, Severity, SourceMap, Symbol, Symbols, Token};

use crate::cache::Cache;
use crate::file_system::FileContent;
use crate::include::{Includes, Inclusion};
use crate::item::{Item, ItemCursor};
use crate::macros::MacroId;
use crate::options::{Folder, Options};
use crate::output::Interests;
use crate::path::path_bytes;
use crate::store::LoadedFile;
use crate::unit::{ExpandedText, Macro, Unit};

/// Preprocesses one translation unit.
///
/// A unit is read once, in one of four ways: as an iterator of [`Item`]s, as text with [`Self::print`],
/// step by step with [`Self::observe`], or for its directives alone with [`Self::scan_directives`]. None of
/// them fails on bad input: look at [`Self::diagnostics`] afterwards.
pub struct Preprocessor {
    unit: Box<Unit>,
    cursor: ItemCursor,
    sharing: sharing::Sharing,
}

impl fmt::Debug for Preprocessor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Preprocessor").finish_non_exhaustive()
    }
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
        Ok(Self { unit, cursor: ItemCursor::default(), sharing: sharing::Sharing::new(cache) })
    }

    /// Runs the directives and expands no other text, as `gcc -M` and `gcc -dM` do. This is much
    /// faster than reading the tokens.
    pub fn scan_directives(&mut self) {
        let output = self.unit.batch().output;
        output.set_interests(Interests { text: false, ..*output.interests() });
        self.scan_to_end();
    }

    /// The symbol of `spelling`.
    pub fn intern(&mut self, spelling: &[u8]) -> Symbol {
        self.unit.batch().macros.intern(spelling)
    }

    /// The next token, passing over all other items.
    pub fn next_token(&mut self) -> Option<Token> {
        self.find_map(|item| if let Item::Token(token) = item { Some(token) } else { None })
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

    /// The macros that are defined now, in the order of their definitions. While iterating, "now" is the
    /// place of the last item, here and in the next two.
    pub fn macros(&self) -> Vec<Macro> {
        let (table, mut lagging) = (self.unit.macros(), HashMap::default());
        for (name, then) in self.cursor.lagging(&self.unit) {
            lagging.insert(name, then);
        }
        let mut ids = table.defined();
        if !lagging.is_empty() {
            ids.retain(|&id| !lagging.contains_key(&table.definition(id).name()));
            for &id in lagging.values().flatten() {
                ids.push(id);
            }
            rucc_base::sort_by(&mut ids, MacroId::cmp);
        }
        self.unit.describe_macros(ids)
    }

    /// Every definition that has been read, with its body, in order. Those that were undefined or replaced are among them.
    pub fn macro_history(&mut self) -> Vec<(Macro, Vec<Token>)> {
        let ids: Vec<_> = self.unit.macros().all().collect();
        let mut history = Vec::with_capacity(ids.len());
        for (index, &described) in self.unit.describe_macros(ids.clone()).iter().enumerate() {
            history.push((described, self.unit.replacement_list(ids[index])));
        }
        history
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
