//! What each name stands for. A table indexed by symbol holds the innermost binding, and leaving a
//! scope undoes a log.

use foldhash::HashSet;
use rucc_ast::{DeclId, Tree, Type};
use rucc_lex::Symbol;

use crate::report::Audience;
use crate::words::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScopeKind {
    File,
    Prototype,
    /// That of a definition's parameters, while old-style ones are declared.
    Parameters,
    Block,
}

#[derive(Clone, Copy, Default)]
struct Ordinary {
    decl: Option<DeclId>,
    /// The depth of its scope, doubled, and one more for a typedef.
    depth: u32,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    ordinary: Ordinary,
    /// The last declaration of the name that has linkage, in scope or not.
    linked: Option<DeclId>,
    /// The last list of members in which it was met.
    list: u32,
}

/// A name that a scope has bound.
#[derive(Clone, Copy)]
pub(in crate::check) enum Bound {
    Ordinary(DeclId),
    Tag(Type),
}

#[derive(Clone, Copy)]
enum Hidden {
    Ordinary(Ordinary),
    Tag(Option<(Type, u32)>),
}

#[derive(Default)]
pub(in crate::check) struct Scopes {
    names: Words<Entry>,
    tags: foldhash::HashMap<Symbol, (Type, u32)>,
    /// What the bindings of inner scopes hide.
    log: Vec<(Symbol, Hidden)>,
    /// The scopes inside the file's, each with the start of its part of the log.
    open: Vec<(ScopeKind, usize)>,
    lists: u32,
    /// By the index of a typedef's declaration: the type that has its name, once it has been used.
    typedefs: Vec<Type>,
    /// The names that are not to be reported as unknown, since an error has been.
    excused: HashSet<Symbol>,
    has_skipped_declarations: bool,
    /// The functions that a call has declared.
    implicit: HashSet<Symbol>,
}

impl Scopes {
    #[inline]
    pub(in crate::check) fn depth(&self) -> usize {
        self.open.len()
    }

    #[inline]
    pub(in crate::check) fn kind(&self) -> ScopeKind {
        self.open.last().map_or(ScopeKind::File, |scope| scope.0)
    }

    #[inline]
    pub(in crate::check) fn enter(&mut self, kind: ScopeKind) {
        self.open.push((kind, self.log.len()));
    }

    pub(in crate::check) fn become_block(&mut self) {
        self.open.last_mut().into_iter().for_each(|scope| scope.0 = ScopeKind::Block);
    }

    #[inline]
    pub(in crate::check) fn leave(&mut self) {
        let start = self.open.pop().map_or(0, |scope| scope.1);
        while self.log.len() > start {
            match self.log.pop() {
                Some((name, Hidden::Ordinary(outer))) => self.entry_mut(name).ordinary = outer,
                Some((name, Hidden::Tag(Some(outer)))) => _ = self.tags.insert(name, outer),
                Some((name, Hidden::Tag(None))) => _ = self.tags.remove(&name),
                None => {}
            }
        }
    }

    #[inline]
    pub(in crate::check) fn bound_count(&self) -> usize {
        self.log.len() - self.open.last().map_or(0, |scope| scope.1)
    }

    /// What the innermost scope has bound, in order.
    #[inline]
    pub(in crate::check) fn bound_here(&self) -> impl DoubleEndedIterator<Item = (Symbol, Bound)> {
        let start = self.open.last().map_or(0, |scope| scope.1);
        self.log[start..].iter().filter_map(|&(name, hidden)| match hidden {
            Hidden::Ordinary(_) => Some((name, Bound::Ordinary(self.get(name)?))),
            Hidden::Tag(_) => Some((name, Bound::Tag(self.tag(name)?))),
        })
    }

    #[inline]
    fn entry(&self, name: Symbol) -> Entry {
        self.names.find(name).map(|it| self.names[it]).unwrap_or_default()
    }

    #[inline]
    fn entry_mut(&mut self, name: Symbol) -> &mut Entry {
        self.names.enter(name, Entry::default).1
    }

    #[inline]
    pub(in crate::check) fn get(&self, name: Symbol) -> Option<DeclId> {
        self.entry(name).ordinary.decl
    }

    #[inline]
    pub(in crate::check) fn get_here(&self, name: Symbol) -> Option<DeclId> {
        let Ordinary { decl, depth } = self.entry(name).ordinary;
        decl.filter(|_| depth as usize >> 1 == self.depth())
    }

    /// Whether `name` is a typedef's, if it is bound.
    #[inline]
    pub(in crate::check) fn is_typedef(&self, name: Symbol) -> Option<bool> {
        let Ordinary { decl, depth } = self.entry(name).ordinary;
        decl.map(|_| depth & 1 == 1)
    }

    #[inline]
    pub(in crate::check) fn bind(&mut self, name: Symbol, decl: DeclId, is_typedef: bool) {
        let depth = self.depth() as u32;
        let binding = Ordinary { decl: Some(decl), depth: depth << 1 | u32::from(is_typedef) };
        let outer = std::mem::replace(&mut self.entry_mut(name).ordinary, binding);
        if depth > 0 && (outer.decl.is_none() || outer.depth >> 1 != depth) {
            self.log.push((name, Hidden::Ordinary(outer)));
        }
    }

    /// Binds a name that no scope has bound, as if that had been done before the unit.
    pub(in crate::check) fn bind_outermost(
        &mut self,
        name: Symbol,
        decl: DeclId,
        is_typedef: bool,
    ) {
        self.entry_mut(name).ordinary = Ordinary { decl: Some(decl), depth: is_typedef.into() };
    }

    #[inline]
    pub(in crate::check) fn linked(&self, name: Symbol) -> Option<DeclId> {
        self.entry(name).linked
    }

    #[inline]
    pub(in crate::check) fn link(&mut self, name: Symbol, decl: DeclId) {
        self.entry_mut(name).linked = Some(decl);
    }

    /// The last declaration so far of what `decl` declares, though it be in a block that has ended.
    pub(in crate::check) fn latest(&self, tree: &Tree, decl: DeclId) -> DeclId {
        let linked = tree[decl].name().and_then(|name| self.linked(name));
        linked
            .filter(|&it| tree.first_declaration(it) == tree.first_declaration(decl))
            .unwrap_or(decl)
    }

    #[inline]
    pub(in crate::check) fn typedef_type(&self, typedef: DeclId) -> Option<Type> {
        self.typedefs.get(typedef.index()).copied().filter(|&ty| ty != Type::INVALID)
    }

    pub(in crate::check) fn set_typedef_type(&mut self, typedef: DeclId, ty: Type) {
        self.typedefs.resize(self.typedefs.len().max(typedef.index() + 1), Type::INVALID);
        self.typedefs[typedef.index()] = ty;
    }

    /// Whether no call has declared `name` before this one.
    pub(in crate::check) fn is_first_implicit(&mut self, name: Symbol) -> bool {
        self.implicit.insert(name)
    }

    /// Whether the unknown `name` is to be reported. That is once in a unit, but in each macro that is evaluated.
    pub(in crate::check) fn is_first_miss(&mut self, name: Symbol, audience: Audience) -> bool {
        match audience {
            Audience::Evaluation => !self.excused.contains(&name),
            Audience::Compiler | Audience::Listing => self.excused.insert(name),
        }
    }

    pub(in crate::check) fn is_excused(&self, name: Symbol) -> bool {
        self.excused.contains(&name)
    }

    pub(in crate::check) fn excuse(&mut self, name: Symbol) {
        self.excused.insert(name);
    }

    /// Has unknown names reported again, unless a declaration outside functions has been passed over.
    pub(in crate::check) fn end_excuses(&mut self) {
        if !self.excused.is_empty() && !self.has_skipped_declarations {
            self.excused.clear();
        }
    }

    pub(in crate::check) fn has_skipped_declarations(&self) -> bool {
        self.has_skipped_declarations
    }

    pub(in crate::check) fn note_skipped_declaration(&mut self) {
        self.has_skipped_declarations = true;
    }

    /// Every declaration that is in scope.
    pub(in crate::check) fn visible(&self) -> impl Iterator<Item = DeclId> {
        self.names.entries().iter().filter_map(|entry| entry.ordinary.decl)
    }

    pub(in crate::check) fn tag(&self, name: Symbol) -> Option<Type> {
        self.tags.get(&name).map(|binding| binding.0)
    }

    pub(in crate::check) fn tag_here(&self, name: Symbol) -> Option<Type> {
        self.tags
            .get(&name)
            .filter(|binding| binding.1 as usize == self.depth())
            .map(|binding| binding.0)
    }

    pub(in crate::check) fn bind_tag(&mut self, name: Symbol, ty: Type) {
        let outer = self.tags.insert(name, (ty, self.depth() as u32));
        if self.depth() > 0 {
            self.log.push((name, Hidden::Tag(outer)));
        }
    }

    /// Starts a list in which no name may come twice.
    pub(in crate::check) fn start_list(&mut self) {
        self.lists += 1;
    }

    /// Returns whether `name` is new to the list.
    #[inline]
    pub(in crate::check) fn list(&mut self, name: Symbol) -> bool {
        let list = self.lists;
        std::mem::replace(&mut self.entry_mut(name).list, list) != list
    }
}
