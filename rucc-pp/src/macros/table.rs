//! The macro table: what each symbol is bound to.
//!
//! The table is an array indexed by symbol, so finding out that a token is no macro takes one load,
//! whatever kind of token it is. Definitions are never removed: a call keeps the one it started with
//! through an `#undef` in its arguments.

use std::ops::Range;

use foldhash::HashMap;
use rucc_lex::{Location, NameFilter, Names, Symbol, Symbols, Syntax};

use super::Builtin;
use super::replacement::{ReplacementId, Replacements};
use crate::names;
use crate::piece::Origin;
use crate::replay::Journal;

/// A range of indices into one of the table's pools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MacroId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MacroKind {
    Object,
    Function,
    /// Function-like, and its last parameter takes the variable arguments.
    Variadic,
    Builtin(Builtin),
}

/// A `#define`. Most are never used, so the body stays a range of source until it is needed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Definition {
    pub(crate) name: Symbol,
    /// Where the name is written.
    pub(crate) location: Location,
    pub(crate) kind: MacroKind,
    pub(crate) parameters: Span,
    pub(crate) body: Location,
    pub(crate) body_length: u32,
    /// The features with which the body is to be lexed.
    pub(crate) syntax: Syntax,
    pub(crate) origin: Origin,
    /// It has been used, or nobody wants to know.
    pub(crate) is_used: bool,
    /// A literal in its body has a name right after it, which is a suffix or not as the macros then were.
    pub(crate) has_suffix: bool,
    /// What stands for its text among passages, or [`Symbol::EMPTY`] until one asks.
    pub(crate) text: Symbol,
    pub(crate) replacement: Option<ReplacementId>,
}

/// What a symbol means now: a macro's number above some flags. Zero means nothing at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Binding(u32);

/// The macro is being expanded.
const DISABLED: u32 = 1;
const POISONED: u32 = 2;
/// The symbol needs a look when it is read from a file: `__VA_ARGS__` or `__VA_OPT__`.
const WATCHED: u32 = 4;
const ID_SHIFT: u32 = 3;

impl Binding {
    #[inline]
    pub(crate) fn id(self) -> Option<MacroId> {
        (self.0 >> ID_SHIFT).checked_sub(1).map(MacroId)
    }

    #[inline]
    pub(crate) fn is_disabled(self) -> bool {
        self.0 & DISABLED != 0
    }

    #[inline]
    pub(crate) fn is_poisoned(self) -> bool {
        self.0 & POISONED != 0
    }

    /// Whether reading the symbol from a file may draw a diagnostic.
    #[inline]
    pub(crate) fn is_suspect(self) -> bool {
        self.0 & (POISONED | WATCHED) != 0
    }
}

#[derive(Debug)]
pub(crate) struct MacroTable {
    pub(crate) symbols: Symbols,
    /// Every name that has ever had a binding.
    filter: NameFilter,
    pub(super) replacements: Replacements,
    bindings: Vec<Binding>,
    definitions: Vec<Definition>,
    pub(super) parameter_pool: Vec<Symbol>,
    /// What `#pragma push_macro` has saved.
    saved: HashMap<Symbol, Vec<Option<MacroId>>>,
    has_poison: bool,
    /// The lexer has asked whether a literal's suffix is a macro.
    pub(crate) has_seen_suffix: bool,
    pub(crate) journal: Journal,
}

impl Names for MacroTable {
    #[inline]
    fn symbols(&mut self) -> &mut Symbols {
        &mut self.symbols
    }

    #[inline]
    fn is_macro(&mut self, name: Symbol) -> bool {
        self.has_seen_suffix = true;
        self.note_name(name);
        self.binding(name).id().is_some()
    }
}

impl MacroTable {
    pub(crate) fn new() -> Self {
        let mut table = Self {
            symbols: Symbols::with_reserved(names::SPELLINGS),
            filter: NameFilter::default(),
            replacements: Replacements::default(),
            bindings: Vec::new(),
            definitions: Vec::with_capacity(1024),
            parameter_pool: Vec::new(),
            saved: HashMap::default(),
            has_poison: false,
            has_seen_suffix: false,
            journal: Journal::default(),
        };
        for watched in [names::VA_ARGS, names::VA_OPT] {
            table.binding_mut(watched).0 = WATCHED;
        }
        table
    }

    #[inline]
    pub(crate) fn spelling(&self, symbol: Symbol) -> &[u8] {
        self.symbols.spelling(symbol)
    }

    #[inline]
    pub(crate) fn filter(&self) -> &NameFilter {
        &self.filter
    }

    #[inline]
    pub(crate) fn binding(&self, name: Symbol) -> Binding {
        self.bindings.get(name.index()).copied().unwrap_or_default()
    }

    #[inline]
    fn binding_mut(&mut self, name: Symbol) -> &mut Binding {
        self.filter.insert(name, &self.symbols);
        if name.index() >= self.bindings.len() {
            self.bindings.resize(name.index() + 1024, Binding::default());
        }
        &mut self.bindings[name.index()]
    }

    #[inline]
    pub(crate) fn definition(&self, id: MacroId) -> &Definition {
        &self.definitions[id.0 as usize]
    }

    #[inline]
    pub(crate) fn definition_mut(&mut self, id: MacroId) -> &mut Definition {
        &mut self.definitions[id.0 as usize]
    }

    pub(crate) fn is_ruccs_own(&self, id: MacroId) -> bool {
        let definition = self.definition(id);
        definition.origin.is_builtin() && self.spelling(definition.name).starts_with(b"__rucc")
    }

    /// The macros that are defined now, in the order of their definitions.
    pub(crate) fn defined(&self) -> impl Iterator<Item = MacroId> {
        self.definitions_since(0)
            .filter(|&id| self.binding(self.definition(id).name).id() == Some(id))
    }

    pub(crate) fn definitions_made(&self) -> usize {
        self.definitions.len()
    }

    /// The definitions after the first `count`, whether or not they still hold.
    pub(crate) fn definitions_since(&self, count: usize) -> impl Iterator<Item = MacroId> + use<> {
        (count as u32..self.definitions.len() as u32).map(MacroId)
    }

    /// Adds to the pool of parameters, and returns the index of the first.
    pub(crate) fn add_parameters(&mut self, parameters: &[Symbol]) -> usize {
        self.parameter_pool.extend_from_slice(parameters);
        self.parameter_pool.len() - parameters.len()
    }

    #[inline]
    pub(crate) fn define(&mut self, definition: Definition) -> MacroId {
        let id = MacroId(self.definitions.len() as u32);
        self.definitions.push(definition);
        self.bind(definition.name, Some(id));
        id
    }

    #[inline]
    pub(crate) fn bind(&mut self, name: Symbol, id: Option<MacroId>) {
        let binding = self.binding_mut(name);
        binding.0 = binding.0 & (POISONED | WATCHED) | id.map_or(0, |id| (id.0 + 1) << ID_SHIFT);
    }

    /// Marks a macro as being expanded, or as no longer so.
    #[inline]
    pub(crate) fn set_disabled(&mut self, name: Symbol, disabled: bool) {
        let binding = &mut self.bindings[name.index()];
        binding.0 = binding.0 & !DISABLED | (DISABLED * u32::from(disabled));
    }

    pub(crate) fn poison(&mut self, name: Symbol) {
        self.binding_mut(name).0 = POISONED;
        self.has_poison = true;
    }

    pub(crate) fn has_poison(&self) -> bool {
        self.has_poison
    }

    pub(crate) fn save(&mut self, name: Symbol) {
        let id = self.binding(name).id();
        self.saved.entry(name).or_default().push(id);
    }

    /// Takes back what was last saved for `name`, if anything was.
    pub(crate) fn unsave(&mut self, name: Symbol) -> Option<Option<MacroId>> {
        self.saved.get_mut(&name)?.pop()
    }

    pub(crate) fn parameters(&self, definition: &Definition) -> &[Symbol] {
        &self.parameter_pool[definition.parameters.range()]
    }
}
