//! 64-bit POWER under ELFv2. Arguments lie in doublewords, of which the first eight are registers. Floats of one kind
//! that fill up to eight registers go in those.

use rucc_base::Format;

use super::passing::{Passing, Piece, RegisterClass};
use super::rules::Abi;
use super::subject::{Form, ODD_MEMBER, Result, Subject, Traits};
use super::va_arg::{Move, VaArg};

/// An aggregate that is larger than this is described as memory, and not piece by piece.
const LARGEST_BLOCK: u64 = 64;

pub(super) struct Power;

fn uniform(value: &Subject<'_>) -> Result<Option<Piece>> {
    if value.has(Traits::SIZELESS - Traits::EMPTY_RECORD) {
        // gcc goes by the machine mode of such a struct.
        let is_one_number =
            value.has_floats() && value.leaves.len() <= 2 && !value.has(Traits::PADDING);
        return if is_one_number { Err(ODD_MEMBER) } else { Ok(None) };
    }
    let registers =
        |it: &Piece| if it.class == RegisterClass::Float(Format::DOUBLE_DOUBLE) { 2 } else { 1 };
    Ok(value.uniform().filter(|it| value.size / it.size * registers(it) <= 8))
}

fn align(value: &Subject<'_>) -> Result<u64> {
    let is_wide = match value.form == Form::Record && uniform(value)?.is_none() {
        true => value.align > 8,
        false => value.holds(|it| it == Form::Float(Format::BINARY128)),
    };
    Ok(if is_wide { 16 } else { 8 })
}

impl Abi for Power {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        match value.form == Form::Record && value.size > 0 && uniform(value)?.is_none() {
            true if value.size > 16 => Ok(Passing::pointer()),
            true => Ok(value.words(8)),
            false => self.argument(value, true),
        }
    }

    fn argument(&mut self, value: &Subject<'_>, _: bool) -> Result<Passing> {
        Ok(match (value.form, uniform(value)?) {
            (Form::Complex, _) => Passing::pair(value.leaves[0].piece(), value.leaves[1].piece()),
            (_, Some(float)) => Passing::block(float, value.size, align(value)?),
            _ if value.size == 0 && value.align > 8 => return Err("an alignment and no size"),
            _ if value.size == 0 => Passing::ignored(),
            (Form::Record, _) if value.size > LARGEST_BLOCK => Passing::memory(align(value)?),
            (Form::Record, _) => value.words(align(value)?),
            _ => value.number(8),
        })
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        let (mut fetch, size) =
            (VaArg::on_stack(passing, value.size, 0, 8, align(value)?), value.size / 2);
        if value.form == Form::Complex && size < 8 {
            fetch.overflow.step = 16;
            fetch.overflow.moves =
                vec![Move { from: 0, to: 0, size }, Move { from: 8, to: size, size }];
        }
        Ok(fetch)
    }

    fn prepares_for_variadic(&self) -> bool {
        true
    }
}
