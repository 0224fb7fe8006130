//! What pragmas have said of the declarations that come after them.

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclFlags, DeclId, Property, Tree};
use rucc_lex::Symbol;
use rucc_target::{ByteOrder, Target};

use super::pack::{PackStack, Packing};

#[derive(Default, PartialEq)]
pub(in crate::check) struct PragmaState {
    pub(super) packing: PackStack,
    /// The word of each `#pragma GCC visibility push` that is open.
    pub(super) visibilities: Vec<Symbol>,
    weak_names: HashSet<Symbol>,
    renamed: HashMap<Symbol, Symbol>,
    /// What each open `#pragma clang attribute push` gives, with what those around it do.
    lent: Vec<Lent>,
    /// What `#pragma GCC target` and `optimize` give, and what `push_options` has saved of that.
    options: Lent,
    saved_options: Vec<Lent>,
    /// A pragma without an end that is not followed.
    lasting: Option<Symbol>,
    is_ms_struct: bool,
    byte_order: Option<ByteOrder>,
    /// The types are for another processor than the flags chose.
    pub(super) is_retargeted: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Lent {
    unknown: Option<Symbol>,
    has_own_processor: bool,
}

impl PragmaState {
    pub(in crate::check) fn new(target: &Target) -> Self {
        let packing = PackStack::new(target.max_member_alignment.map(|most| most.get()));
        Self { packing, ..Self::default() }
    }

    pub(in crate::check) fn packing(&self) -> Packing {
        self.packing.current()
    }

    /// Gives their effects to `decl`, a function or a variable with linkage.
    #[inline]
    pub(in crate::check) fn apply_to(&self, decl: DeclId, tree: &mut Tree) {
        let Some(name) = tree[decl].name() else { return };
        if self.weak_names.contains(&name) {
            let first = tree.first_declaration(decl);
            [first, decl].into_iter().for_each(|it| *tree[it].flags_mut() |= DeclFlags::WEAK);
        }
        if let Some(&symbol) = self.renamed.get(&name) {
            tree.add_property(decl, Property::Renamed(symbol));
        }
        if let Some(&word) = self.visibilities.last() {
            tree.add_property(decl, Property::Visibility(word));
        }
        if let Some(unknown) = self.unknown() {
            tree.add_property(decl, Property::Unknown(unknown));
        }
        if self.options.has_own_processor || self.lent.last().is_some_and(|it| it.has_own_processor)
        {
            tree.add_property(decl, Property::OwnProcessor);
        }
    }

    /// A pragma, or an attribute in one, that is in force and is not followed.
    pub(in crate::check) fn unknown(&self) -> Option<Symbol> {
        self.lasting.or(self.options.unknown).or_else(|| self.lent.last()?.unknown)
    }

    pub(in crate::check) fn is_ms_struct(&self) -> bool {
        self.is_ms_struct
    }

    pub(in crate::check) fn byte_order(&self) -> Option<ByteOrder> {
        self.byte_order
    }

    pub(in crate::check) fn set_ms_struct(&mut self, is_on: bool) {
        self.is_ms_struct = is_on;
    }

    pub(in crate::check) fn order_bytes(&mut self, order: Option<ByteOrder>) {
        self.byte_order = order;
    }

    pub(in crate::check) fn weaken(&mut self, name: Symbol) {
        self.weak_names.insert(name);
    }

    /// The first new name stays.
    pub(in crate::check) fn rename(&mut self, name: Symbol, symbol: Symbol) {
        self.renamed.entry(name).or_insert(symbol);
    }

    pub(in crate::check) fn add_options(
        &mut self,
        unknown: Option<Symbol>,
        has_own_processor: bool,
    ) {
        self.options.unknown = self.options.unknown.or(unknown);
        self.options.has_own_processor |= has_own_processor;
    }

    pub(in crate::check) fn push_options(&mut self) {
        self.saved_options.push(self.options);
    }

    pub(in crate::check) fn pop_options(&mut self) {
        self.options = self.saved_options.pop().unwrap_or(self.options);
    }

    pub(in crate::check) fn reset_options(&mut self) {
        self.options = Lent::default();
    }

    pub(in crate::check) fn doubt_the_rest(&mut self, pragma: Symbol) {
        self.lasting.get_or_insert(pragma);
    }

    pub(in crate::check) fn push_attributes(&mut self) {
        self.lent.push(self.lent.last().copied().unwrap_or_default());
    }

    /// Adds an attribute to the innermost push: `target`, or else one that is `unknown`.
    pub(in crate::check) fn lend(&mut self, unknown: Option<Symbol>) {
        if let Some(top) = self.lent.last_mut() {
            top.unknown = top.unknown.or(unknown);
            top.has_own_processor |= unknown.is_none();
        }
    }

    pub(in crate::check) fn pop_attributes(&mut self) {
        self.lent.pop();
    }
}
