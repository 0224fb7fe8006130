//! What each symbol is bound to, kept so that no look-up escapes the journal.
//!
//! The table is an array indexed by symbol, so finding out that a token is no macro takes one load,
//! whatever kind of token it is. While a passage is recorded the array is put aside. Every look-up
//! then fails its bounds check and takes the path that notes it, and the usual path pays nothing.

use rucc_lex::Symbol;

use super::definition::MacroId;
use crate::journal::Journal;
use crate::names;

/// What a symbol means now: a macro's number above some flags. Zero means nothing at all.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Binding(u32);

/// The macro is being expanded.
const DISABLED: u32 = 1;
const POISONED: u32 = 2;
/// The symbol needs a look when it is read from a file: it is one of [`RESERVED_NAMES`].
const RESERVED: u32 = 4;
const ID_SHIFT: u32 = 3;

pub(super) const RESERVED_NAMES: [Symbol; 2] = [names::VA_ARGS, names::VA_OPT];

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
    pub(super) fn is_poisoned(self) -> bool {
        self.0 & POISONED != 0
    }

    /// Whether it is no macro, and not suspect.
    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        self.id().is_none() && !self.is_suspect()
    }

    /// Whether reading the symbol from a file may draw a diagnostic.
    #[inline]
    pub(crate) fn is_suspect(self) -> bool {
        self.0 & (POISONED | RESERVED) != 0
    }
}

pub(super) struct Bindings {
    /// The array is one of these two, and the other is empty.
    open: Vec<Binding>,
    aside: Vec<Binding>,
    has_poison: bool,
    /// Each symbol that the passage has looked up or bound, with what it stood for before that.
    noted: Vec<(Symbol, Option<MacroId>)>,
    is_noted: Vec<bool>,
    journal: Journal,
}

impl Bindings {
    pub(super) fn new(journal: &Journal) -> Self {
        let (open, aside, noted, is_noted) = Default::default();
        let journal = journal.clone();
        let mut bindings = Self { open, aside, has_poison: false, noted, is_noted, journal };
        RESERVED_NAMES.into_iter().for_each(|name| bindings.slot(name).0 = RESERVED);
        bindings
    }

    #[inline]
    pub(super) fn get(&mut self, name: Symbol) -> Binding {
        match self.open.get(name.index()) {
            Some(&binding) => binding,
            None if self.aside.is_empty() => Binding::default(),
            None => self.note(name),
        }
    }

    /// A look-up that cannot be noted, and so ends any recording.
    pub(super) fn get_unrecorded(&self, name: Symbol) -> Binding {
        self.journal.stop();
        self.peek(name)
    }

    #[inline]
    fn peek(&self, name: Symbol) -> Binding {
        self.open
            .get(name.index())
            .or_else(|| self.aside.get(name.index()))
            .copied()
            .unwrap_or_default()
    }

    /// The flags of a binding without its macro. A passage need not note them: none is recorded or
    /// replayed under poison, and between passages nothing is disabled.
    #[inline]
    pub(super) fn flags(&self, name: Symbol) -> Binding {
        Binding(self.peek(name).0 & !(u32::MAX << ID_SHIFT))
    }

    #[inline]
    pub(super) fn is_noting(&self) -> bool {
        !self.aside.is_empty()
    }

    #[cold]
    #[inline(never)]
    fn note(&mut self, name: Symbol) -> Binding {
        let binding = self.peek(name);
        if !self.journal.is_on() {
            self.reopen();
            return binding;
        }
        if name.index() >= self.is_noted.len() {
            self.is_noted.resize(name.index() + 4096, false);
        }
        if !std::mem::replace(&mut self.is_noted[name.index()], true) {
            self.noted.push((name, binding.id()));
        }
        binding
    }

    #[inline]
    fn slot(&mut self, name: Symbol) -> &mut Binding {
        if name.index() < self.open.len() {
            &mut self.open[name.index()]
        } else {
            self.far_slot(name)
        }
    }

    #[cold]
    fn far_slot(&mut self, name: Symbol) -> &mut Binding {
        self.get(name);
        let array = if self.aside.is_empty() { &mut self.open } else { &mut self.aside };
        if name.index() >= array.len() {
            array.resize(name.index() + 1024, Binding::default());
        }
        &mut array[name.index()]
    }

    #[inline]
    pub(super) fn bind(&mut self, name: Symbol, id: Option<MacroId>) {
        let binding = self.slot(name);
        binding.0 = binding.0 & (POISONED | RESERVED) | id.map_or(0, |id| (id.0 + 1) << ID_SHIFT);
    }

    #[inline]
    pub(super) fn set_disabled(&mut self, name: Symbol, disabled: bool) {
        let binding = match self.open.get_mut(name.index()) {
            Some(binding) => binding,
            None => &mut self.aside[name.index()],
        };
        binding.0 = binding.0 & !DISABLED | (DISABLED * u32::from(disabled));
    }

    pub(super) fn poison(&mut self, name: Symbol) {
        self.journal.stop();
        self.slot(name).0 = POISONED;
        self.has_poison = true;
    }

    #[inline]
    pub(super) fn has_poison(&self) -> bool {
        self.has_poison
    }

    /// Notes each look-up from now on.
    pub(super) fn start_noting(&mut self) {
        self.reopen();
        self.noted.drain(..).for_each(|(name, _)| self.is_noted[name.index()] = false);
        std::mem::swap(&mut self.open, &mut self.aside);
    }

    /// Stops noting.
    pub(super) fn reopen(&mut self) {
        if self.open.is_empty() {
            std::mem::swap(&mut self.open, &mut self.aside);
        }
    }

    pub(super) fn noted(&self) -> &[(Symbol, Option<MacroId>)] {
        &self.noted
    }
}
