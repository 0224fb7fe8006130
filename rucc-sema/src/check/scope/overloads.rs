//! The functions that clang's `overloadable` lets share a name.

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclId, Type};
use rucc_lex::Symbol;

#[derive(Default)]
pub(in crate::check) struct Overloads {
    /// The last declaration of each function of a name.
    by_name: HashMap<Symbol, Vec<DeclId>>,
    /// Where in its name's list the function is that has these parameters.
    places: HashMap<(Symbol, Type), usize>,
    conditional: HashSet<DeclId>,
}

impl Overloads {
    #[inline]
    pub(in crate::check) fn is_empty(&self) -> bool {
        self.by_name.is_empty()
    }

    pub(in crate::check) fn named(&self, name: Symbol) -> &[DeclId] {
        self.by_name.get(&name).map_or(&[], Vec::as_slice)
    }

    /// Whether more than its parameters' types decides if it may be called.
    pub(in crate::check) fn is_conditional(&self, decl: DeclId) -> bool {
        self.conditional.contains(&decl)
    }

    /// Adds `decl`, and returns the earlier declaration that has the same `parameters`. One that
    /// has none is conditional, and is like no other.
    pub(in crate::check) fn add(
        &mut self,
        name: Symbol,
        decl: DeclId,
        parameters: Option<Type>,
    ) -> Option<DeclId> {
        let list = self.by_name.entry(name).or_default();
        let place = parameters
            .map_or(list.len(), |it| *self.places.entry((name, it)).or_insert(list.len()));
        if parameters.is_none() {
            self.conditional.insert(decl);
        }
        match list.get_mut(place) {
            Some(earlier) => Some(std::mem::replace(earlier, decl)),
            None => {
                list.push(decl);
                None
            }
        }
    }
}
