//! The bound on recursion.
//!
//! The limit on nesting is the user's to raise, and the size of the stack is the caller's secret.
//! So the parser takes only a little of the stack that it is called on. The rare input that needs
//! more is read again in a thread with a large stack, while the first one waits. Going on from where
//! the room ran out would start a thread for each item of a list at that depth.

use std::{panic, ptr, thread};

use rucc_pp::Limit;

use super::Parser;
use crate::fault::{Fault, Result};
use crate::model::Model;

const BORROWED_BYTES: usize = 256 << 10;
const OWN_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
pub(super) struct Stack {
    start: usize,
    allowance: usize,
    /// The caller's stack was too small, and the parser is on its way out.
    is_outgrown: bool,
}

impl Stack {
    pub(super) fn borrowed() -> Self {
        Self { start: position(), allowance: BORROWED_BYTES, is_outgrown: false }
    }
}

#[inline(always)]
fn position() -> usize {
    let local = 0u8;
    ptr::from_ref(std::hint::black_box(&local)).addr()
}

impl Parser<'_> {
    /// Runs `parse` from the first token. If it has to start again, `undo` takes back what it declared.
    pub(super) fn with_enough_stack<T: Send>(
        &mut self,
        parse: fn(&mut Self) -> Result<T>,
        undo: impl FnOnce(&mut Model),
    ) -> Result<T> {
        let result = parse(self);
        if !self.stack.is_outgrown {
            return result;
        }
        undo(self.model);
        self.next = 0;
        self.on_new_stack(parse)
    }

    /// Runs `parse` one level deeper. Every cycle of the grammar passes through here.
    #[inline]
    pub(super) fn nested<T: Send>(&mut self, parse: fn(&mut Self) -> Result<T>) -> Result<T> {
        self.check_nesting(self.depth)?;
        self.depth += 1;
        let has_room = position().abs_diff(self.stack.start) < self.stack.allowance;
        let result = if has_room { parse(self) } else { self.without_room(parse) };
        self.depth -= 1;
        result
    }

    pub(super) fn check_nesting(&self, depth: usize) -> Result<()> {
        match depth > self.options.limits.nesting {
            true => Err(self.past_limit(Limit::Nesting)),
            false => Ok(()),
        }
    }

    #[cold]
    pub(super) fn past_limit(&self, limit: Limit) -> Fault {
        Fault::fatal(self.location(), self.options.limits.message(limit))
    }

    /// Only a raised limit can use up a stack of the parser's own.
    #[cold]
    fn without_room<T: Send>(&mut self, parse: fn(&mut Self) -> Result<T>) -> Result<T> {
        if self.stack.allowance > BORROWED_BYTES {
            return self.on_new_stack(parse);
        }
        self.stack.is_outgrown = true;
        Err(self.past_limit(Limit::Nesting))
    }

    #[cold]
    fn on_new_stack<T: Send>(&mut self, parse: fn(&mut Self) -> Result<T>) -> Result<T> {
        let (outer, location) = (self.stack, self.location());
        let result = thread::scope(|scope| {
            let work = || {
                self.stack =
                    Stack { allowance: OWN_BYTES - 4 * BORROWED_BYTES, ..Stack::borrowed() };
                parse(self)
            };
            match thread::Builder::new().stack_size(OWN_BYTES).spawn_scoped(scope, work) {
                Ok(worker) => worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
                Err(cause) => Err(Fault::fatal(
                    location,
                    format!("there is no stack for this nesting: {cause}"),
                )),
            }
        });
        self.stack = outer;
        result
    }
}
