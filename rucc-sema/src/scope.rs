//! What names mean.
//!
//! Function bodies are skipped, so the only inner scopes are parameter lists and the evaluation of
//! one macro. Each name has one entry, and leaving a scope puts back what the scope hid.

use foldhash::HashMap;
use rucc_lex::Symbol;

use crate::fault::Result;
use crate::fold::{Operand, Value};
use crate::types::Type;

/// What an ordinary identifier stands for.
#[derive(Clone, Debug)]
pub(crate) enum Entity {
    Typedef(Type),
    /// A variable or a function.
    Object {
        ty: Type,
        align: Option<u64>,
        value: Option<Value>,
    },
    /// One that could not be read has not even a type.
    Enumerator(Result<Operand>),
}

/// One of C's name spaces.
#[derive(Clone, Debug)]
pub(crate) struct Names<T> {
    /// Each meaning, with the depth of its scope.
    visible: HashMap<Symbol, (usize, T)>,
    hidden: Vec<(Symbol, Option<(usize, T)>)>,
    /// For each inner scope, the length of `hidden` at its start.
    starts: Vec<usize>,
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self { visible: HashMap::default(), hidden: Vec::new(), starts: Vec::new() }
    }
}

impl<T> Names<T> {
    pub(crate) fn get(&self, name: Symbol) -> Option<&T> {
        self.visible.get(&name).map(|(_, meaning)| meaning)
    }

    /// The meaning that the innermost scope itself gives to `name`.
    pub(crate) fn get_here(&self, name: Symbol) -> Option<&T> {
        let (depth, meaning) = self.visible.get(&name)?;
        (*depth == self.starts.len()).then_some(meaning)
    }

    pub(crate) fn declare(&mut self, name: Symbol, meaning: T) {
        let before = self.visible.insert(name, (self.starts.len(), meaning));
        if !self.is_file_scope() {
            self.hidden.push((name, before));
        }
    }

    pub(crate) fn is_file_scope(&self) -> bool {
        self.starts.is_empty()
    }

    pub(crate) fn enter(&mut self) {
        self.starts.push(self.hidden.len());
    }

    pub(crate) fn leave(&mut self) {
        let start = self.starts.pop().unwrap_or_default();
        for (name, before) in self.hidden.drain(start..).rev() {
            match before {
                Some(before) => self.visible.insert(name, before),
                None => self.visible.remove(&name),
            };
        }
    }
}
