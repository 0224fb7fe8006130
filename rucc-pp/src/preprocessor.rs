//! The public face of a unit.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use rucc_lex::{Diagnostic, Label, Lexer, Severity, SourceMap, Symbol, Symbols, Token};

use crate::cache::LoadedFile;
use crate::include::{HeaderSearch, Input, Role, Start, path_bytes};
use crate::item::{Item, ItemCursor};
use crate::macros::MacroKind;
use crate::report::Reporter;
use crate::unit::{Stage, Unit, syntax_for};
use crate::{Cache, FileContent, Folder, Inclusion, Options, PrintOptions};

/// Preprocesses one translation unit.
///
/// A unit is read once, in one of three ways: as an iterator of [`Item`]s, as text with
/// [`Self::print`], or for its directives alone with [`Self::scan_directives`]. None of them fails on bad input:
/// look at [`Self::diagnostics`] afterwards.
#[derive(Debug)]
pub struct Preprocessor {
    pub(crate) unit: Box<Unit>,
    pub(crate) cursor: ItemCursor,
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
        let search = HeaderSearch::new(&options, cache);
        Self::new(path_bytes(name.as_ref()), FileContent::new(text).into(), options, search)
    }

    /// A unit whose main file is read from the cache's file system.
    ///
    /// # Errors
    /// Whatever keeps the file from being read.
    pub fn open(path: impl AsRef<Path>, options: Options, cache: &Cache) -> io::Result<Self> {
        let (path, search) = (path_bytes(path.as_ref()), HeaderSearch::new(&options, cache));
        Self::new(path, search.read_unshared(path)?.into(), options, search)
    }

    fn new(
        name: &[u8],
        file: LoadedFile,
        options: Options,
        mut search: HeaderSearch,
    ) -> io::Result<Self> {
        let label = Label::new(name);
        let mut reporter = Reporter::new(options.warnings.clone(), options.limits);
        let base = reporter
            .sources
            .add_file(file.source.clone(), label.clone())
            .ok_or(io::ErrorKind::FileTooLarge)?;
        let lexer = Lexer::new(file.source.clone(), base, syntax_for(&options, label.kind));
        let modified = file.modified;
        let id = search.headers.add_main(name, file);
        search.headers[id].times_entered = 1;
        let main = Input { modified, ..Input::new(lexer, Role::File(id), &label) };
        Ok(Self {
            unit: Box::new(Unit::new(options, search, reporter, main)),
            cursor: ItemCursor::default(),
        })
    }

    /// Writes the unit as `gcc -E` does.
    ///
    /// # Errors
    /// Those of `out`, and [`io::ErrorKind::InvalidInput`] if the unit has been read from before.
    pub fn print(&mut self, options: &PrintOptions, mut out: impl Write) -> io::Result<()> {
        if self.unit.stage != Stage::New {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the unit has been read from"));
        }
        crate::print::print(&mut self.unit, options, &mut out)
    }

    /// Runs the directives and expands no other text, as `gcc -M` and `gcc -dM` do. This is much
    /// faster than reading the tokens.
    pub fn scan_directives(&mut self) {
        self.unit.is_scan = true;
        while self.unit.advance() {}
    }

    /// The next token, passing over all other items.
    pub fn next_token(&mut self) -> Option<Token> {
        self.find_map(|item| if let Item::Token(token) = item { Some(token) } else { None })
    }

    /// The macros that are defined now, as the `#define` lines of `gcc -dM`.
    pub fn definitions_text(&mut self) -> Vec<u8> {
        let Unit { macros, reporter, .. } = &mut *self.unit;
        let mut text = Vec::new();
        for id in macros.defined().collect::<Vec<_>>() {
            if !matches!(macros.definition(id).kind, MacroKind::Builtin(_)) {
                text.extend(b"#define ");
                macros.write_definition(id, &reporter.sources, &mut text);
                text.push(b'\n');
            }
        }
        text
    }

    /// The warnings and errors so far.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.unit.reporter.diagnostics()
    }

    /// Whether any diagnostic so far is an error.
    pub fn has_errors(&self) -> bool {
        self.diagnostics().iter().any(|diagnostic| diagnostic.severity > Severity::Warning)
    }

    /// The options that the unit was made with.
    pub fn options(&self) -> &Options {
        &self.unit.options
    }

    /// What the locations of tokens and diagnostics stand for.
    pub fn sources(&self) -> &SourceMap {
        &self.unit.reporter.sources
    }

    /// What the symbols of tokens stand for.
    pub fn symbols(&self) -> &Symbols {
        &self.unit.macros.symbols
    }

    /// The spelling of a token or a name.
    pub fn spelling(&self, symbol: Symbol) -> &[u8] {
        self.symbols().spelling(symbol)
    }

    /// The folders that are searched: those for `"name"` alone, and those for `<name>` too.
    pub fn search_folders(&self) -> (&[Folder], &[Folder]) {
        self.unit.search.folders()
    }

    /// The files that have been included so far, in order.
    pub fn inclusions(&self) -> &[Inclusion] {
        &self.unit.inclusions
    }

    /// The headers that were read once and have neither a guard nor `#pragma once`, sorted.
    #[doc(hidden)]
    pub fn unguarded_headers(&self) -> Vec<Arc<[u8]>> {
        let headers = self.unit.search.headers.included();
        let unguarded = headers.filter(|header| {
            header.times_entered == 1 && header.guard.is_none() && !header.is_once
        });
        let mut paths: Vec<_> = unguarded.map(|header| header.path.clone()).collect();
        paths.sort();
        paths
    }

    /// The paths at which a header was looked for and not found, sorted. A file that appears at one
    /// of them can change the unit.
    pub fn missed_paths(&self) -> Vec<Vec<u8>> {
        let search = &self.unit.search;
        let mut paths = Vec::new();
        for (start, name) in search.searches().map(|(start, name)| (start, self.spelling(name))) {
            paths.extend(search.misses(start, name).into_iter().map(|(path, _)| path));
            // A search that goes past the includer's folder is recorded again as one of the chain.
            if let Start::Chain(_) = start {
                paths.extend(search.misses_in_missing_folders(name));
            }
        }
        paths.sort();
        paths.dedup();
        paths
    }
}
