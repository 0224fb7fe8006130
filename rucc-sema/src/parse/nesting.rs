//! The bound on recursion.
//!
//! The limit on nesting is the user's to raise, and the size of the stack is the caller's secret. So the
//! parser takes only a little of the stack that it is called on. The rare input that needs more goes on in
//! a thread with a stack of its own, while the first one waits.

use std::{panic, ptr, thread};

use rucc_pp::Limit;

use super::parser::{Abort, Parser, Result};

const BORROWED_BYTES: usize = 256 << 10;
/// The end of a stack that is kept back at first. Each thread that returns frees a step of it, so that the
/// operands after the one that needed the thread need none.
const RESERVE_BYTES: usize = 96 << 10;
const STEP_BYTES: usize = 16 << 10;
const OWN_BYTES: usize = 16 << 20;

#[inline(always)]
fn position() -> usize {
    let local = 0u8;
    ptr::from_ref(&local).addr()
}

impl Parser<'_> {
    /// Starts to measure the stack from here.
    pub(super) fn borrow_stack(&mut self) {
        self.take_stack(BORROWED_BYTES);
    }

    fn take_stack(&mut self, bytes: usize) {
        (self.stack.start, self.stack.allowance, self.stack.most) =
            (position(), bytes - RESERVE_BYTES, bytes);
    }

    /// Runs `parse` one level deeper. Every cycle of the grammar passes through here.
    #[inline]
    pub(super) fn nested<T: Send>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T> + Send,
    ) -> Result<T> {
        if self.stack.levels_left == 0
            || position().abs_diff(self.stack.start) >= self.stack.allowance
        {
            let (mut parse, mut result) = (Some(parse), Err(Abort));
            self.without_room(&mut |parser| {
                if let Some(parse) = parse.take() {
                    result = parse(parser);
                }
            });
            return result;
        }
        self.stack.levels_left -= 1;
        let result = parse(self);
        self.stack.levels_left += 1;
        result
    }

    #[cold]
    fn without_room(&mut self, parse: &mut (dyn FnMut(&mut Self) + Send)) {
        let (outer, at) = (self.stack, self.at());
        if outer.levels_left == 0 {
            self.check.cx_mut().past_limit(Limit::Nesting, at);
            return self.give_up();
        }
        let started = thread::scope(|scope| {
            let work = || {
                self.take_stack(OWN_BYTES - 4 * BORROWED_BYTES);
                self.stack.levels_left -= 1;
                parse(self)
            };
            let worker = thread::Builder::new().stack_size(OWN_BYTES).spawn_scoped(scope, work);
            worker.map(|worker| worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        });
        self.stack = outer;
        self.stack.allowance = outer.most.min(outer.allowance + STEP_BYTES);
        if let Err(cause) = started {
            self.check
                .cx_mut()
                .reporter_mut()
                .stop(at, format!("there is no stack for this nesting: {cause}"));
            self.give_up();
        }
    }
}
