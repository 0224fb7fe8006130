//! A tree with the names and the sources that it refers to.

use std::borrow::Cow;
use std::ops::Deref;

use bstr::ByteSlice;
use rucc_lex::{Diagnostic, Dialect, Severity, SourceMap, Symbol, Symbols};

use crate::id::DeclId;
use crate::node::{Counts, Property, Tree};
use crate::references::{Index, Occurrences};
use crate::spelling::{Nameless, Spelled, spell, spell_type};
use crate::types::Type;

/// A tree with more nodes than this repays a second thread to print it.
const LARGE: usize = 2000;

/// As the preprocessor's option of that name.
type SpareCore = fn() -> Option<Box<dyn FnOnce() + Send>>;

/// A checked unit of C, which owns all that it needs. It dereferences to its [`Tree`].
///
/// If it [has errors](Self::has_errors), the tree has what could be read, with invalid nodes and types
/// in place of the rest. An invalid expression has its operands under it, a block that is never closed ends with
/// the text, and the text after a missing header is read as well.
#[derive(Debug)]
pub struct TranslationUnit {
    tree: Tree,
    symbols: Symbols,
    sources: SourceMap,
    dialect: Dialect,
    diagnostics: Vec<Diagnostic>,
    index: Option<Index>,
    spare_core: SpareCore,
}

const _: () = {
    const fn crosses_threads<T: Send + Sync + 'static>() {}
    crosses_threads::<TranslationUnit>()
};

#[doc(hidden)]
impl TranslationUnit {
    pub fn new(
        tree: Tree,
        symbols: Symbols,
        sources: SourceMap,
        (dialect, spare_core): (Dialect, SpareCore),
        diagnostics: Vec<Diagnostic>,
        noted: Option<Occurrences>,
    ) -> Self {
        let index = noted.map(|it| Index::new(it, &tree, (&sources, &symbols), &dialect));
        Self { tree, symbols, sources, dialect, diagnostics, index, spare_core }
    }

    /// If it is large and its options allow a second thread, what that is to do first.
    pub fn spare_core(&self) -> Option<Box<dyn FnOnce() + Send>> {
        let start = Counts::default();
        let nodes = self.decls_since(start).size_hint().0 + self.exprs_since(start).size_hint().0;
        (nodes > LARGE).then(self.spare_core)?
    }
}

impl TranslationUnit {
    /// Its written names and the bytes of its nodes, if it was read by `rucc::Session::index`, or after
    /// `Preprocessor::record_references`.
    #[cfg(feature = "tools")]
    pub fn references(&self) -> Option<crate::references::References<'_>> {
        Some(self.index.as_ref()?.view(&self.tree, &self.sources, self.dialect))
    }

    /// The warnings and errors of the preprocessor and the checker, in the order of the source.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether any diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity > Severity::Warning)
    }

    /// What locations stand for.
    pub fn sources(&self) -> &SourceMap {
        &self.sources
    }

    /// The dialect that it was read in.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// The bytes of a name or a literal.
    pub fn spelling(&self, symbol: Symbol) -> &[u8] {
        self.symbols.spelling(symbol)
    }

    /// The symbol that `asm("name")` or `#pragma redefine_extname` gives to a function or a variable.
    pub fn renamed_symbol(&self, decl: DeclId) -> Option<Vec<u8>> {
        let name = |property: &Property| match *property {
            Property::Label(text) => Some((0, self[text].narrow_bytes()?)),
            Property::Renamed(name) => Some((1, self.spelling(name).to_vec())),
            _ => None,
        };
        self.properties(decl).iter().filter_map(name).min_by_key(|it| it.0).map(|it| it.1)
    }

    /// The name of `decl`, which is empty if it has none.
    pub fn name(&self, decl: DeclId) -> Cow<'_, str> {
        self.spelling(self.tree[decl].name().unwrap_or(Symbol::EMPTY)).to_str_lossy()
    }

    /// The name of `ty` for people, with the typedefs that it was written with.
    pub fn type_name(&self, ty: Type) -> String {
        spell_type(&self.tree, &self.symbols, ty)
    }

    /// The declaration of `name` as a `ty`, in C.
    pub fn declaration(&self, ty: Type, name: &str, nameless: Nameless) -> Spelled {
        spell(&self.tree, &self.symbols, ty, name, nameless)
    }
}

impl Deref for TranslationUnit {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        &self.tree
    }
}
