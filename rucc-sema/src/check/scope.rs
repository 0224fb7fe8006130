//! What each name stands for. A table indexed by symbol holds the innermost binding, and leaving a
//! scope undoes a log.

use rucc_ast::{DeclId, Type};
use rucc_lex::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScopeKind {
    File,
    Prototype,
    /// That of a definition's parameters, while old-style ones are declared.
    Parameters,
    Block,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ordinary {
    decl: Option<DeclId>,
    /// The depth of its scope, doubled, and one more for a typedef.
    depth: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    ordinary: Ordinary,
    /// The last declaration of the name that has linkage, in scope or not.
    linked: Option<DeclId>,
    /// The last list of members in which it was met.
    list: u32,
}

/// A name that a scope has bound.
#[derive(Clone, Copy, Debug)]
pub(super) enum Bound {
    Ordinary(DeclId),
    Tag(Type),
}

#[derive(Clone, Copy, Debug)]
enum Hidden {
    Ordinary(Ordinary),
    Tag(Option<(Type, u32)>),
}

#[derive(Debug, Default)]
pub(super) struct Scopes {
    names: Vec<Entry>,
    tags: foldhash::HashMap<Symbol, (Type, u32)>,
    /// What the bindings of inner scopes hide.
    log: Vec<(Symbol, Hidden)>,
    /// The scopes inside the file's, each with the start of its part of the log.
    open: Vec<(ScopeKind, usize)>,
    lists: u32,
}

impl Scopes {
    #[inline]
    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    #[inline]
    pub(super) fn kind(&self) -> ScopeKind {
        self.open.last().map_or(ScopeKind::File, |scope| scope.0)
    }

    #[inline]
    pub(super) fn enter(&mut self, kind: ScopeKind) {
        self.open.push((kind, self.log.len()));
    }

    pub(super) fn become_block(&mut self) {
        self.open.last_mut().into_iter().for_each(|scope| scope.0 = ScopeKind::Block);
    }

    #[inline]
    pub(super) fn leave(&mut self) {
        let start = self.open.pop().map_or(0, |scope| scope.1);
        while self.log.len() > start {
            match self.log.pop() {
                Some((name, Hidden::Ordinary(outer))) => self.names[name.index()].ordinary = outer,
                Some((name, Hidden::Tag(Some(outer)))) => _ = self.tags.insert(name, outer),
                Some((name, Hidden::Tag(None))) => _ = self.tags.remove(&name),
                None => {}
            }
        }
    }

    #[inline]
    pub(super) fn bound_count(&self) -> usize {
        self.log.len() - self.open.last().map_or(0, |scope| scope.1)
    }

    /// What the innermost scope has bound, in order.
    #[inline]
    pub(super) fn bound_here(&self) -> impl DoubleEndedIterator<Item = (Symbol, Bound)> {
        let start = self.open.last().map_or(0, |scope| scope.1);
        self.log[start..].iter().filter_map(|&(name, hidden)| match hidden {
            Hidden::Ordinary(_) => Some((name, Bound::Ordinary(self.get(name)?))),
            Hidden::Tag(_) => Some((name, Bound::Tag(self.tag(name)?))),
        })
    }

    #[inline]
    fn entry(&self, name: Symbol) -> Entry {
        self.names.get(name.index()).copied().unwrap_or_default()
    }

    #[inline]
    fn entry_mut(&mut self, name: Symbol) -> &mut Entry {
        if name.index() >= self.names.len() {
            self.names.resize(name.index() + 256, Entry::default());
        }
        &mut self.names[name.index()]
    }

    #[inline]
    pub(super) fn get(&self, name: Symbol) -> Option<DeclId> {
        self.entry(name).ordinary.decl
    }

    #[inline]
    pub(super) fn get_here(&self, name: Symbol) -> Option<DeclId> {
        let Ordinary { decl, depth } = self.entry(name).ordinary;
        decl.filter(|_| depth as usize >> 1 == self.depth())
    }

    /// Whether `name` is a typedef's, if it is bound.
    #[inline]
    pub(super) fn is_typedef(&self, name: Symbol) -> Option<bool> {
        let Ordinary { decl, depth } = self.entry(name).ordinary;
        decl.map(|_| depth & 1 == 1)
    }

    #[inline]
    pub(super) fn bind(&mut self, name: Symbol, decl: DeclId, is_typedef: bool) {
        let depth = self.depth() as u32;
        let binding = Ordinary { decl: Some(decl), depth: depth << 1 | u32::from(is_typedef) };
        let outer = std::mem::replace(&mut self.entry_mut(name).ordinary, binding);
        if depth > 0 && (outer.decl.is_none() || outer.depth >> 1 != depth) {
            self.log.push((name, Hidden::Ordinary(outer)));
        }
    }

    /// Binds a name that no scope has bound, as if that had been done before the unit.
    pub(super) fn bind_outermost(&mut self, name: Symbol, decl: DeclId, is_typedef: bool) {
        self.entry_mut(name).ordinary = Ordinary { decl: Some(decl), depth: is_typedef.into() };
    }

    #[inline]
    pub(super) fn linked(&self, name: Symbol) -> Option<DeclId> {
        self.entry(name).linked
    }

    #[inline]
    pub(super) fn link(&mut self, name: Symbol, decl: DeclId) {
        self.entry_mut(name).linked = Some(decl);
    }

    /// Every declaration that is in scope.
    pub(super) fn visible(&self) -> impl Iterator<Item = DeclId> {
        self.names.iter().filter_map(|entry| entry.ordinary.decl)
    }

    pub(super) fn tag(&self, name: Symbol) -> Option<Type> {
        self.tags.get(&name).map(|binding| binding.0)
    }

    pub(super) fn tag_here(&self, name: Symbol) -> Option<Type> {
        self.tags
            .get(&name)
            .filter(|binding| binding.1 as usize == self.depth())
            .map(|binding| binding.0)
    }

    pub(super) fn bind_tag(&mut self, name: Symbol, ty: Type) {
        let outer = self.tags.insert(name, (ty, self.depth() as u32));
        if self.depth() > 0 {
            self.log.push((name, Hidden::Tag(outer)));
        }
    }

    /// Starts a list in which no name may come twice.
    pub(super) fn start_list(&mut self) {
        self.lists += 1;
    }

    /// Returns whether `name` is new to the list.
    #[inline]
    pub(super) fn list(&mut self, name: Symbol) -> bool {
        let list = self.lists;
        std::mem::replace(&mut self.entry_mut(name).list, list) != list
    }
}
