//! What is known of the function whose body is being read: its labels, loops and switches.
//!
//! No jump may enter a statement expression, or the scope of a variable array. Each such *barrier* gets
//! the next number when it opens. A jump forward enters one if the innermost that is open at the label
//! opened after the jump. A jump backward enters one if the label's innermost has closed.

use std::collections::BTreeMap;

use foldhash::HashMap;
use rucc_ast::{DeclId, StmtId, Type};
use rucc_lex::{Location, Symbol};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Barrier {
    number: u32,
    /// The depth of the scope that closes it.
    depth: usize,
    /// What is variably modified, unless it is a statement expression.
    pub(super) decl: Option<DeclId>,
}

pub(super) struct Label {
    pub(super) decl: DeclId,
    /// Once it is defined: how many barriers were open, and the innermost.
    pub(super) place: Option<(usize, Option<Barrier>)>,
    /// The jumps that came before, each with the number of barriers that had opened.
    pub(super) jumps: Vec<(Location, u32)>,
    /// The depth of the block that declares it with `__label__`.
    pub(super) depth: Option<usize>,
}

pub(super) struct Switch {
    pub(super) location: Location,
    /// The type of the operand, before and after its promotion.
    pub(super) types: [Type; 2],
    /// By its first value: the last value of each case, and its place. Signed values have their top bit flipped.
    pub(super) cases: BTreeMap<u128, (u128, Location)>,
    pub(super) default: Option<Location>,
    pub(super) barriers: u32,
    /// Whether the operand is a truth value, and whether a case is neither 0 nor 1.
    pub(super) is_boolean: bool,
    pub(super) goes_past_one: bool,
}

/// An open loop or `switch` that has labels.
pub(super) struct NamedLoop {
    pub(super) names: Vec<Symbol>,
    pub(super) is_switch: bool,
    /// The labels that `continue` and `break` have needed.
    pub(super) made: [Option<Symbol>; 2],
}

pub(super) struct Body {
    pub(super) function: DeclId,
    pub(super) result: Type,
    /// Whether it is a block whose first `return` is still to give it its result.
    pub(super) infers_result: bool,

    pub(super) labels: HashMap<Symbol, Label>,
    /// What the labels of `__label__` hide, with the depth of their block.
    pub(super) hidden_labels: Vec<(usize, Symbol, Option<Label>)>,
    pub(super) switches: Vec<Switch>,
    pub(super) is_in_loop: bool,
    pub(super) named_loops: Vec<NamedLoop>,
    barriers: Vec<Barrier>,
    opened: u32,
}

impl Body {
    fn new(function: DeclId, result: Option<Type>) -> Self {
        let (labels, hidden_labels, switches, is_in_loop, barriers, opened) = Default::default();
        Self {
            function,
            result: result.unwrap_or(Type::VOID),
            infers_result: result.is_none(),
            named_loops: Vec::new(),
            labels,
            hidden_labels,
            switches,
            is_in_loop,
            barriers,
            opened,
        }
    }

    pub(super) fn barriers_opened(&self) -> u32 {
        self.opened
    }

    pub(super) fn here(&self) -> (usize, Option<Barrier>) {
        (self.barriers.len(), self.barriers.last().copied())
    }

    /// The barrier that a jump to here enters, if it is from when so many had `opened`.
    pub(super) fn entered_since(&self, opened: u32) -> Option<Barrier> {
        self.barriers.last().copied().filter(|barrier| barrier.number > opened)
    }

    /// The barrier that a jump from here back to `place` enters.
    pub(super) fn entered_back_at(
        &self,
        (count, innermost): (usize, Option<Barrier>),
    ) -> Option<Barrier> {
        innermost.filter(|barrier| self.barriers.get(count - 1) != Some(barrier))
    }
}

/// The bodies and blocks that are open, the innermost last.
#[derive(Default)]
pub(in crate::check) struct Bodies {
    pub(super) open: Vec<Body>,
    /// The statements of the blocks so far.
    pub(super) items: Vec<StmtId>,
}

impl Bodies {
    /// A block that has no `result` yet gets it from its first `return`.
    pub(in crate::check) fn enter(&mut self, function: DeclId, result: Option<Type>) {
        self.open.push(Body::new(function, result));
    }

    #[inline]
    pub(in crate::check) fn item_count(&self) -> usize {
        self.items.len()
    }

    /// Leaves the innermost body without a word.
    pub(in crate::check) fn abandon(&mut self) {
        self.open.pop();
    }

    /// Leaves the innermost `switch` without a word.
    pub(in crate::check) fn abandon_switch(&mut self) {
        self.open.last_mut().and_then(|body| body.switches.pop());
    }

    /// Leaves the innermost loop or `switch` with a name, without a word.
    pub(in crate::check) fn abandon_named_loop(&mut self) {
        self.open.last_mut().and_then(|body| body.named_loops.pop());
    }

    /// Says whether what comes next is in a loop. Returns whether that was so.
    #[inline]
    pub(in crate::check) fn set_in_loop(&mut self, is_in_loop: bool) -> bool {
        self.open.last_mut().is_some_and(|body| std::mem::replace(&mut body.is_in_loop, is_in_loop))
    }

    /// Bars jumps into the rest of the scope at `depth`: that of `decl`, or else of a statement expression.
    pub(in crate::check) fn open_barrier(&mut self, depth: usize, decl: Option<DeclId>) {
        if let Some(body) = self.open.last_mut() {
            body.opened += 1;
            body.barriers.push(Barrier { number: body.opened, depth, decl });
        }
    }

    /// Closes those of the scope at `depth`.
    #[inline]
    pub(in crate::check) fn close_barriers(&mut self, depth: usize) {
        if let Some(body) = self.open.last_mut() {
            while body.barriers.pop_if(|barrier| barrier.depth >= depth).is_some() {}
        }
    }
}
