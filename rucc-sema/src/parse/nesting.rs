//! The bound on recursion.
//!
//! The limit on nesting is the user's to raise, and the size of the stack is the caller's secret.
//! So the parser takes only a little of the stack that it is called on. The rare input that needs
//! more is carried on in a thread with a large stack, while the first one waits.

use std::{panic, ptr, thread};

use rucc_pp::Limit;

use super::Parser;
use crate::fault::{Fault, Result};

const BORROWED_BYTES: usize = 256 << 10;
const OWN_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
pub(super) struct Stack {
    start: usize,
    allowance: usize,
}

impl Stack {
    pub(super) fn borrowed() -> Self {
        Self { start: position(), allowance: BORROWED_BYTES }
    }
}

#[inline(always)]
fn position() -> usize {
    let local = 0u8;
    ptr::from_ref(std::hint::black_box(&local)).addr()
}

impl Parser<'_> {
    /// Runs `parse` one level deeper. Every cycle of the grammar passes through here.
    #[inline]
    pub(super) fn nested<T: Send>(&mut self, parse: fn(&mut Self) -> Result<T>) -> Result<T> {
        self.check_nesting(self.depth)?;
        self.depth += 1;
        let has_room = position().abs_diff(self.stack.start) < self.stack.allowance;
        let result = if has_room { parse(self) } else { self.on_new_stack(parse) };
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

    #[cold]
    fn on_new_stack<T: Send>(&mut self, parse: fn(&mut Self) -> Result<T>) -> Result<T> {
        let (outer, location) = (self.stack, self.location());
        let result = thread::scope(|scope| {
            let work = || {
                self.stack = Stack { start: position(), allowance: OWN_BYTES - 4 * BORROWED_BYTES };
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
