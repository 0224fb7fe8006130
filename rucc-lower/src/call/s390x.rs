//! IBM Z. What has the size of an integer goes in a register, and all else behind a pointer.

use rucc_base::Format;

use super::passing::{Passing, Piece, RegisterClass};
use super::rules::Abi;
use super::subject::{Form, Result, Subject, Traits};
use super::va_arg::{Counter, Move, VaArg};

pub(super) struct S390x;

impl Abi for S390x {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        Ok(if value.is_aggregate() || value.size > 8 {
            Passing::pointer()
        } else {
            value.number(8)
        })
    }

    fn argument(&mut self, value: &Subject<'_>, _: bool) -> Result<Passing> {
        let is_wrapped_float = value.leaves.len() == 1
            && value.has_floats()
            && !value.has(Traits::UNION | Traits::ARRAY | Traits::SIZELESS);
        Ok(match (value.form, value.size) {
            (Form::Complex, _) | (_, 0 | 3 | 5..=7 | 9..) => Passing::pointer(),
            (Form::Record, 4) if is_wrapped_float => {
                Passing::single(Piece::float(0, 4, Format::BINARY32))
            }
            (Form::Record, _) if is_wrapped_float => {
                Passing::single(Piece::float(0, 8, Format::BINARY64))
            }
            (Form::Record, size) => Passing::single(Piece::integer(0, size)),
            _ => value.number(8),
        })
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        let mut fetch = VaArg::on_stack(passing, value.size, 16, 8, 8);
        let size = fetch.overflow.moves[0].size;
        // A float is at the start of its register. All else is at the end of its register or slot.
        let is_float = passing.pieces().any(|it| it.class != RegisterClass::Integer);
        let (offset, limit, from) = if is_float { (8, 4, 128) } else { (0, 5, 24 - size) };
        let moves = vec![Move { from, to: 0, size }];
        fetch.counters.push(Counter {
            offset,
            size: 8,
            align: 1,
            step: 1,
            limit,
            area: 24,
            scale: 8,
            always_steps: false,
            moves,
        });
        fetch.overflow.moves[0].from = 8 - size;
        Ok(fetch)
    }
}
