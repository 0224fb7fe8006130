//! What each name means at a point of the program.

use std::collections::HashMap;
use std::rc::Rc;

use rucc_lex::{Diagnostic, Location};

use super::{Callee, Variable};
use crate::language::{Builtin, PRINT_STRING, Type};
use crate::syntax::Name;

#[derive(Clone)]
pub(super) enum Meaning {
    Variable(Variable),
    Function { callee: Callee, parameters: Rc<[Type]>, result: Type },
    PrintString,
}

struct Declaration {
    meaning: Meaning,
    depth: usize,
    /// `None` for what is built in.
    location: Option<Location>,
}

/// Each name has a stack of declarations, so a look-up costs the same at any depth.
pub(super) struct Scopes<'a> {
    declarations: HashMap<&'a str, Vec<Declaration>>,
    /// The names that each open block has declared.
    blocks: Vec<Vec<&'a str>>,
}

impl<'a> Scopes<'a> {
    /// The scope of functions, with the built-in ones in it.
    pub(super) fn new() -> Self {
        let functions = Builtin::ALL.into_iter().map(|builtin| {
            let (name, parameters, result) = builtin.signature();
            let callee = Callee::Builtin(builtin);
            (name, Meaning::Function { callee, parameters: parameters.into(), result })
        });
        let declarations = functions
            .chain([(PRINT_STRING, Meaning::PrintString)])
            .map(|(name, meaning)| (name, vec![Declaration { meaning, depth: 0, location: None }]));
        Self { declarations: declarations.collect(), blocks: Vec::new() }
    }

    pub(super) fn open(&mut self) {
        self.blocks.push(Vec::new());
    }

    pub(super) fn close(&mut self) {
        for name in self.blocks.pop().into_iter().flatten() {
            self.declarations.entry(name).or_default().pop();
        }
    }

    pub(super) fn declare(&mut self, name: &'a Name, meaning: Meaning) -> Result<(), Diagnostic> {
        let depth = self.blocks.len();
        let stack = self.declarations.entry(&name.text).or_default();
        if let Some(earlier) = stack.last().filter(|earlier| earlier.depth == depth) {
            return Err(match earlier.location {
                Some(first) => about(name, "is declared twice").with_note(first, "first here"),
                None => about(name, "is built in, and cannot be redefined"),
            });
        }
        stack.push(Declaration { meaning, depth, location: Some(name.location) });
        if let Some(block) = self.blocks.last_mut() {
            block.push(&name.text);
        }
        Ok(())
    }

    pub(super) fn meaning(&self, name: &Name) -> Result<Meaning, Diagnostic> {
        match self.declarations.get(name.text.as_str()).and_then(|stack| stack.last()) {
            Some(innermost) => Ok(innermost.meaning.clone()),
            None => Err(about(name, "is not declared")),
        }
    }
}

/// An error at `name`, in a sentence that starts with it.
pub(super) fn about(name: &Name, predicate: &str) -> Diagnostic {
    Diagnostic::error(name.location, format!("'{}' {predicate}", name.text))
}
