//! What is known of the function whose body is being read: its labels, loops and switches.
//!
//! No jump may enter a statement expression, or the scope of a variable array. Each such *barrier* gets
//! the next number when it opens. A jump forward enters one if the innermost that is open at the label
//! opened after the jump. A jump backward enters one if the label's innermost has closed.

use std::collections::BTreeMap;

use foldhash::HashMap;
use rucc_ast::{DeclId, Type};
use rucc_lex::{Location, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Barrier {
    number: u32,
    /// The depth of the scope that closes it.
    depth: usize,
    /// What is variably modified, unless it is a statement expression.
    pub(super) decl: Option<DeclId>,
}

#[derive(Debug)]
pub(super) struct Label {
    pub(super) decl: DeclId,
    /// Once it is defined: how many barriers were open, and the innermost.
    pub(super) place: Option<(usize, Option<Barrier>)>,
    /// The jumps that came before, each with the number of barriers that had opened.
    pub(super) jumps: Vec<(Location, u32)>,
    /// The depth of the block that declares it with `__label__`.
    pub(super) depth: Option<usize>,
}

#[derive(Debug)]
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
#[derive(Debug)]
pub(super) struct NamedLoop {
    pub(super) names: Vec<Symbol>,
    pub(super) is_switch: bool,
    /// The labels that `continue` and `break` have needed.
    pub(super) made: [Option<Symbol>; 2],
}

#[derive(Debug)]
pub(super) struct Body {
    pub(super) function: DeclId,
    pub(super) result: Type,
    /// Whether it is a block whose first `return` is still to give it its result.
    pub(super) infers_result: bool,
    pub(super) name_variables: HashMap<Symbol, DeclId>,
    pub(super) labels: HashMap<Symbol, Label>,
    /// What the labels of `__label__` hide, with the depth of their block.
    pub(super) hidden_labels: Vec<(usize, Symbol, Option<Label>)>,
    pub(super) switches: Vec<Switch>,
    pub(super) loops: usize,
    pub(super) named_loops: Vec<NamedLoop>,
    barriers: Vec<Barrier>,
    opened: u32,
}

impl Body {
    pub(super) fn new(function: DeclId, result: Type) -> Self {
        let (name_variables, labels, hidden_labels, switches, loops, barriers, opened) =
            Default::default();
        Self {
            function,
            result,
            infers_result: false,
            named_loops: Vec::new(),
            name_variables,
            labels,
            hidden_labels,
            switches,
            loops,
            barriers,
            opened,
        }
    }

    pub(super) fn open_barrier(&mut self, depth: usize, decl: Option<DeclId>) {
        self.opened += 1;
        self.barriers.push(Barrier { number: self.opened, depth, decl });
    }

    /// Closes those of the scope at `depth`.
    #[inline]
    pub(super) fn close_barriers(&mut self, depth: usize) {
        while self.barriers.pop_if(|barrier| barrier.depth >= depth).is_some() {}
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
