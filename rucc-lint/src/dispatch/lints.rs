//! Chooses the rules that are on.

use rucc_ast::inspection::{Inspection, Inspector};
use rucc_lex::{Warning, WarningSet};

use super::visit::visit;
use crate::rule::{Hooks, Rule};
use crate::view::{Memory, View};
use crate::{call, declaration, expression, flow, format, statement};

static OF_FRONT_END: [&[Rule]; 5] =
    [expression::RULES, call::RULES, format::RULES, statement::RULES, declaration::RULES];

/// Gives those of gcc's warnings that flags and pragmas ask for. Use one for each unit.
#[derive(Debug)]
pub struct Lints {
    follows_flow: bool,
    /// The warnings that `hooks` were chosen for.
    chosen: Option<WarningSet>,
    hooks: Hooks,
    is_idle: bool,
    memory: Memory,
}

impl Lints {
    /// Those of `gcc -fsyntax-only`.
    pub fn of_front_end() -> Self {
        let (chosen, hooks, is_idle, memory) = Default::default();
        Self { follows_flow: false, chosen, hooks, is_idle, memory }
    }

    /// Also those that gcc gives only when it compiles, and that need no optimiser.
    pub fn of_compiler() -> Self {
        Self { follows_flow: true, ..Self::of_front_end() }
    }

    /// Whether only [`Self::of_compiler`] finds some or all of what `warning` is about.
    pub fn need_compiler(warning: Warning) -> bool {
        flow::RULES.iter().any(|rule| rule.0.contains(&warning))
    }

    fn choose(&mut self, wanted: &WarningSet) {
        if self.chosen.as_ref() == Some(wanted) {
            return;
        }
        (self.chosen, self.hooks, self.is_idle) = (Some(*wanted), Hooks::default(), true);
        let families = OF_FRONT_END.into_iter().chain(self.follows_flow.then_some(flow::RULES));
        for Rule(warnings, hook) in families.flatten() {
            if warnings.is_empty() || warnings.iter().any(|&it| wanted.contains(it)) {
                self.hooks.add(*hook);
                self.is_idle = false;
            }
        }
    }
}

impl Inspector for Lints {
    fn inspect(&mut self, declaration: &Inspection<'_>) {
        self.choose(declaration.wanted());
        if self.is_idle {
            return;
        }
        visit(&View::new(declaration, &self.memory), &self.hooks);
    }

    fn finish(&mut self, unit: &Inspection<'_>) {
        self.choose(unit.wanted());
        let cx = &View::new(unit, &self.memory);
        self.hooks.unit.iter().for_each(|check| check(cx));
    }

    fn restart(&mut self) -> Option<&'static str> {
        self.memory = Memory::default();
        Some(if self.follows_flow { "a compiler's" } else { "a front end's" })
    }
}
