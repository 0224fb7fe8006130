//! What is printed ahead of a declaration at file scope, so that each type in it can be named.
//!
//! A type can outlive its block, as that of `({ struct s { int i; } v; v; })` does. So local types
//! move to file scope. A type that a declarator cannot spell gets a typedef there, called an alias.

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclId, Type};

use super::names::Name;

/// Printed text, and the aliases that it uses.
#[derive(Debug)]
pub(super) struct Passage {
    text: Vec<u8>,
    aliases: Vec<Type>,
}

/// Something that is named and not yet printed.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wanted {
    /// A declaration, with the last one inside it. Types are complete in the order of those.
    Local(DeclId, DeclId),
    Alias(Type),
}

#[derive(Debug, Default)]
pub(super) struct Prelude<'a> {
    known_tags: HashSet<Type>,
    moved: HashSet<DeclId>,
    alias_names: HashMap<Type, Name<'a>>,
    wanted: Vec<Wanted>,
    /// The aliases of the text that is being printed.
    used: Vec<Type>,
    forward: Vec<u8>,
    locals: Vec<(DeclId, Passage)>,
    aliases: HashMap<Type, Passage>,
}

impl<'a> Prelude<'a> {
    /// Notes that the tag `ty` is declared. Returns whether that is new.
    pub(super) fn declare(&mut self, ty: Type) -> bool {
        self.known_tags.insert(ty)
    }

    pub(super) fn declare_ahead(&mut self, keyword: &str, tag: &[u8]) {
        self.forward.extend([keyword.as_bytes(), tag, b";\n"].concat());
    }

    pub(super) fn move_out(&mut self, decl: DeclId, last_inside: DeclId) {
        if self.moved.insert(decl) {
            self.wanted.push(Wanted::Local(decl, last_inside));
        }
    }

    pub(super) fn alias(&mut self, ty: Type, invent: impl FnOnce() -> Name<'a>) -> Name<'a> {
        self.used.push(ty);
        let name = self.alias_names.entry(ty).or_insert_with(|| {
            self.wanted.push(Wanted::Alias(ty));
            invent()
        });
        name.clone()
    }

    pub(super) fn alias_name(&self, ty: Type) -> Name<'a> {
        self.alias_names[&ty].clone()
    }

    pub(super) fn next_wanted(&mut self) -> Option<Wanted> {
        self.wanted.pop()
    }

    /// `text`, with the aliases that were asked for since the last passage.
    pub(super) fn passage(&mut self, text: Vec<u8>) -> Passage {
        Passage { text, aliases: std::mem::take(&mut self.used) }
    }

    pub(super) fn supply(&mut self, wanted: Wanted, text: Vec<u8>) {
        let passage = self.passage(text);
        match wanted {
            Wanted::Local(_, last_inside) => self.locals.push((last_inside, passage)),
            Wanted::Alias(ty) => _ = self.aliases.insert(ty, passage),
        }
    }

    /// Writes all that was supplied, and then `main`. An alias comes just before its first use.
    pub(super) fn write(&mut self, main: Passage, out: &mut Vec<u8>) {
        out.append(&mut self.forward);
        self.locals.sort_by_key(|&(last_inside, _)| std::cmp::Reverse(last_inside));
        let mut pending = vec![main];
        pending.extend(self.locals.drain(..).map(|(_, passage)| passage));
        while let Some(passage) = pending.last_mut() {
            match passage.aliases.pop() {
                Some(alias) => pending.extend(self.aliases.remove(&alias)),
                None => {
                    out.append(&mut passage.text);
                    pending.pop();
                }
            }
        }
    }
}
