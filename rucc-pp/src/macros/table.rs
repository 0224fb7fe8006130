//! The macro table: spellings, what they are bound to, and the definitions.
//!
//! Definitions are never removed: a call keeps the one it started with through an `#undef` in its
//! arguments.

use foldhash::{HashMap, HashSet};
use rucc_compiler::PragmaTargets;
use rucc_lex::{Dialect, Location, NameFilter, Names, Symbol, Symbols, Syntax};

use super::bindings::{Binding, Bindings, RESERVED_NAMES};
use super::builtin::Builtin;
use super::definition::{Definition, MacroId, MacroKind};
use super::replacement::Replacements;
use crate::journal::{Journal, Watched};
use crate::names;
use crate::piece::{Origin, Piece};

/// What `#assert` has said: each predicate with each of its answers.
pub(crate) type Assertions = HashMap<Symbol, HashSet<Vec<Symbol>>>;

pub(crate) struct MacroTable {
    pub(super) symbols: Symbols,
    pub(super) bindings: Bindings,
    pub(super) definitions: Vec<Definition>,
    /// The suspect names, and those of the first so many definitions. Only a printer asks, so it is kept up only then.
    pub(super) filter: (NameFilter, usize),
    pub(super) replacements: Replacements,
    pub(super) parameter_pool: Vec<Symbol>,
    /// A buffer for the body that is being compiled.
    pub(super) scratch: Vec<Piece>,
    /// The lexer has asked whether a literal's suffix is a macro.
    pub(super) has_seen_suffix: bool,
    /// Whether the first use of a macro that is defined now matters, for `-dU` or `-Wunused-macros`.
    pub(super) notices_uses: bool,
    /// The undefined names that have been tested, for `-dU`.
    pub(super) tested: Watched<HashSet<Symbol>>,
    /// What `#pragma push_macro` has saved.
    pub(super) saved: Watched<HashMap<Symbol, Vec<Option<MacroId>>>>,
    /// Few units use them, so the compiler's own are entered only when one does.
    pub(super) assertions: Watched<Option<Assertions>>,
    pub(super) pragma_targets: Watched<PragmaTargets>,
}

impl Names for MacroTable {
    #[inline]
    fn symbols(&mut self) -> &mut Symbols {
        &mut self.symbols
    }

    #[inline]
    fn is_macro(&mut self, name: Symbol) -> bool {
        self.has_seen_suffix = true;
        self.binding(name).id().is_some()
    }
}

impl MacroTable {
    pub(crate) fn new(journal: &Journal) -> Self {
        let symbols = Symbols::with_reserved(names::SPELLINGS);
        let mut filter = NameFilter::default();
        RESERVED_NAMES.into_iter().for_each(|name| filter.insert(name, &symbols));
        Self {
            bindings: Bindings::new(journal),
            symbols,
            filter: (filter, 0),
            definitions: Vec::with_capacity(1024),
            replacements: Replacements::default(),
            parameter_pool: Vec::new(),
            scratch: Vec::new(),
            has_seen_suffix: false,
            notices_uses: false,
            tested: journal.watch(HashSet::default()),
            saved: journal.watch(HashMap::default()),
            assertions: journal.watch(None),
            pragma_targets: journal.watch(PragmaTargets::default()),
        }
    }

    #[inline]
    pub(crate) fn spellings(&self) -> &Symbols {
        &self.symbols
    }

    #[inline]
    pub(crate) fn spelling(&self, symbol: Symbol) -> &[u8] {
        self.symbols.spelling(symbol)
    }

    #[inline]
    pub(crate) fn intern(&mut self, spelling: &[u8]) -> Symbol {
        self.symbols.intern(spelling)
    }

    #[inline]
    pub(crate) fn replacements(&self) -> &Replacements {
        &self.replacements
    }

    /// What `name` stands for. The journal sees the question.
    #[inline]
    pub(crate) fn binding(&mut self, name: Symbol) -> Binding {
        self.bindings.get(name)
    }

    /// Whether reading `name` from a file may draw a diagnostic.
    #[inline]
    pub(crate) fn is_suspect(&self, name: Symbol) -> bool {
        self.bindings.flags(name).is_suspect()
    }

    #[inline]
    pub(crate) fn is_poisoned(&self, name: Symbol) -> bool {
        self.bindings.flags(name).is_poisoned()
    }

    #[inline]
    pub(crate) fn is_disabled(&self, name: Symbol) -> bool {
        self.bindings.flags(name).is_disabled()
    }

    /// A quick test for all macros, unless the journal must see each name.
    #[inline]
    pub(crate) fn filter(&mut self) -> Option<&NameFilter> {
        if self.bindings.is_noting() {
            return None;
        }
        let (filter, count) = &mut self.filter;
        for definition in &self.definitions[std::mem::replace(count, self.definitions.len())..] {
            filter.insert(definition.name, &self.symbols);
        }
        Some(filter)
    }

    #[inline]
    pub(crate) fn definition(&self, id: MacroId) -> &Definition {
        &self.definitions[id.0 as usize]
    }

    #[inline]
    pub(super) fn definition_mut(&mut self, id: MacroId) -> &mut Definition {
        &mut self.definitions[id.0 as usize]
    }

    pub(crate) fn parameters(&self, definition: &Definition) -> &[Symbol] {
        &self.parameter_pool[definition.parameters.range()]
    }

    pub(crate) fn is_ruccs_own(&self, id: MacroId) -> bool {
        let definition = self.definition(id);
        definition.origin.is_builtin() && self.spelling(definition.name).starts_with(b"__rucc")
    }

    /// The macros that are defined now, in the order of their definitions.
    pub(crate) fn defined(&self) -> Vec<MacroId> {
        let holds =
            |&id: &MacroId| self.bindings.get_unrecorded(self.definition(id).name).id() == Some(id);
        self.all().filter(holds).collect()
    }

    /// Every definition that has been made, in order.
    pub(crate) fn all(&self) -> impl Iterator<Item = MacroId> + use<> {
        (0..self.definitions.len() as u32).map(MacroId)
    }

    #[inline]
    pub(crate) fn define(&mut self, definition: Definition) -> MacroId {
        let id = MacroId(self.definitions.len() as u32);
        self.definitions.push(definition);
        self.bind(definition.name, Some(id));
        id
    }

    /// Defines the macros that have no body, such as `__LINE__`.
    pub(crate) fn define_builtins(&mut self, dialect: &Dialect, location: Location) {
        for (name, builtin) in Builtin::all(dialect) {
            let name = self.intern(name.as_bytes());
            self.define(Definition::bare(
                name,
                location,
                MacroKind::Builtin(builtin),
                Origin::BUILTIN,
            ));
        }
    }

    /// Marks AltiVec's keywords, if the compiler has just defined them.
    pub(crate) fn mark_contextual(&mut self) {
        for name in ["vector", "pixel", "bool", "_Bool", "__vector", "__pixel", "__bool"] {
            let symbol = self.intern(name.as_bytes());
            match self.binding(symbol).id() {
                Some(id) => self.definition_mut(id).is_contextual = true,
                None if name == "vector" => return,
                None => {}
            }
        }
    }

    #[inline]
    pub(crate) fn bind(&mut self, name: Symbol, id: Option<MacroId>) {
        self.bindings.bind(name, id);
    }

    /// Marks a macro as being expanded, or as no longer so.
    #[inline]
    pub(crate) fn set_disabled(&mut self, name: Symbol, disabled: bool) {
        self.bindings.set_disabled(name, disabled);
    }

    pub(crate) fn poison(&mut self, name: Symbol) {
        self.bindings.poison(name);
        self.filter.0.insert(name, &self.symbols);
    }

    #[inline]
    pub(crate) fn has_poison(&self) -> bool {
        self.bindings.has_poison()
    }

    /// Sets whether later definitions start as unused. Returns the earlier setting.
    pub(crate) fn notice_uses(&mut self, notices: bool) -> bool {
        std::mem::replace(&mut self.notices_uses, notices)
    }

    /// Sets whether a macro counts as used. Returns whether it did.
    #[inline]
    pub(crate) fn set_used(&mut self, id: MacroId, is_used: bool) -> bool {
        std::mem::replace(&mut self.definition_mut(id).is_used, is_used)
    }

    /// Sets whether an undefined name counts as tested. Returns whether it did.
    pub(crate) fn set_tested(&mut self, name: Symbol, is_tested: bool) -> bool {
        if is_tested { !self.tested.insert(name) } else { self.tested.remove(&name) }
    }

    pub(crate) fn save(&mut self, name: Symbol) {
        let id = self.binding(name).id();
        self.saved.entry(name).or_default().push(id);
    }

    /// Takes back what was last saved for `name`, if anything was.
    pub(crate) fn unsave(&mut self, name: Symbol) -> Option<Option<MacroId>> {
        self.saved.get_mut(&name)?.pop()
    }

    /// The definition `id` as if it were written again, without comments, in text of this `origin`.
    /// That is how gcc restores one.
    pub(crate) fn rewrite(&mut self, id: MacroId, origin: Origin) -> MacroId {
        let old = *self.definition(id);
        let syntax = old.syntax - Syntax::KEEP_DIRECTIVE_COMMENTS;
        if matches!(old.kind, MacroKind::Builtin(_)) || (old.origin, old.syntax) == (origin, syntax)
        {
            return id;
        }
        self.define(Definition {
            origin,
            syntax,
            is_rewritten: true,
            text: None,
            replacement: None,
            ..old
        })
    }

    /// The assertions, which start as those that `predefined` gives.
    pub(crate) fn assertions(
        &mut self,
        predefined: impl FnOnce() -> Vec<(&'static str, &'static str)>,
    ) -> &mut Assertions {
        let mut assertions = self.assertions.take();
        if assertions.is_none() {
            for (predicate, answer) in predefined() {
                let answers =
                    assertions.get_or_insert_default().entry(self.intern(predicate.as_bytes()));
                answers.or_default().insert(vec![self.intern(answer.as_bytes())]);
            }
        }
        self.assertions.insert(assertions.unwrap_or_default())
    }

    /// What decides which intrinsics `__has_builtin` finds, beside the command line.
    pub(crate) fn pragma_targets(&self) -> &PragmaTargets {
        &self.pragma_targets
    }

    pub(crate) fn pragma_targets_mut(&mut self) -> &mut PragmaTargets {
        &mut self.pragma_targets
    }
}
