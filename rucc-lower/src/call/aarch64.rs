//! AArch64. Up to four floats of one kind go in vector registers, and other aggregates of up to 16 bytes in general ones.

use super::passing::{Mode, Passing, Piece, RegisterClass};
use super::rules::Abi;
use super::subject::{Form, Result, Subject};
use super::va_arg::{Counter, Move, VaArg};

pub(super) struct Aarch64 {
    /// Apple extends small integers, packs the stack, and puts unnamed arguments there.
    pub(super) is_apple: bool,
}

impl Aarch64 {
    fn align(&self, value: &Subject<'_>) -> Result<u64> {
        Ok(if self.is_apple { value.align } else { value.natural_align()?.clamp(8, 16) })
    }
}

impl Abi for Aarch64 {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        self.argument(value, true)
    }

    fn argument(&mut self, value: &Subject<'_>, _: bool) -> Result<Passing> {
        Ok(match value.uniform().filter(|it| value.size <= 4 * it.size) {
            Some(float) => Passing::block(
                float,
                value.size,
                if self.is_apple { float.size } else { self.align(value)? },
            ),
            None if value.size == 0 => Passing::ignored(),
            None if value.size > 16 => Passing::pointer(),
            None if !value.is_aggregate() => value.number(if self.is_apple { 4 } else { 0 }),
            None if self.align(value)? == 16 => Passing::single(Piece::integer(0, 16)),
            None => value.words(8),
        })
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        let align = if passing.mode() == Mode::Pointer { 8 } else { self.align(value)? };
        let mut fetch = VaArg::on_stack(passing, value.size, 0, 8, align);
        let (step, moves) = (fetch.overflow.step, fetch.overflow.moves.clone());
        let mut counter = Counter {
            offset: 24,
            size: 4,
            align,
            step,
            limit: 0,
            area: 8,
            scale: 1,
            always_steps: true,
            moves,
        };
        if passing.pieces().any(|it| it.class != RegisterClass::Integer) {
            let moves = passing.pieces().zip(0..).map(|(it, index)| Move {
                from: 16 * index,
                to: it.offset,
                size: it.size,
            });
            let step = 16 * passing.pieces().len() as u64;
            counter =
                Counter { offset: 28, align: 1, step, area: 16, moves: moves.collect(), ..counter };
        }
        fetch.counters.extend((step > 0 && !self.is_apple).then_some(counter));
        Ok(fetch)
    }

    fn knows(&self, form: Form) -> bool {
        !(self.is_apple && matches!(form, Form::Precise { .. }))
    }
}
