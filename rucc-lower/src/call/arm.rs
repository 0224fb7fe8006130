//! 32-bit Arm. All goes in general registers, but for floats where the hard-float variant applies.

use super::passing::{Passing, Piece};
use super::rules::Abi;
use super::subject::{Form, Result, Subject};
use super::va_arg::VaArg;

/// An aggregate that is larger than this is described as memory, and not piece by piece.
const LARGEST_BLOCK: u64 = 64;

pub(super) struct Arm {
    /// A variadic function has none, even for its named arguments.
    pub(super) has_float_registers: bool,
}

fn align(value: &Subject<'_>) -> Result<u64> {
    Ok(value.natural_align()?.clamp(4, 8))
}

impl Arm {
    fn uniform(&self, value: &Subject<'_>) -> Option<Piece> {
        value.uniform().filter(|it| self.has_float_registers && value.size <= 4 * it.size)
    }
}

impl Abi for Arm {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        match value.is_aggregate() && value.size > 4 && self.uniform(value).is_none() {
            true => Ok(Passing::pointer()),
            false => self.argument(value, true),
        }
    }

    fn argument(&mut self, value: &Subject<'_>, _: bool) -> Result<Passing> {
        Ok(match (self.uniform(value), value.form) {
            (Some(float), _) if align(value)? < float.size => {
                return Err("doubles that are packed");
            }
            (Some(float), _) => Passing::block(float, value.size, align(value)?),
            _ if value.size == 0 && align(value)? > 4 => return Err("an alignment and no size"),
            _ if value.size == 0 => Passing::ignored(),
            (_, Form::Float(_)) if !self.has_float_registers => {
                Passing::single(Piece::integer(0, value.size))
            }
            _ if !value.is_aggregate() => value.number(4),
            _ if value.size > LARGEST_BLOCK => Passing::memory(align(value)?),
            _ => value.words(align(value)?),
        })
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        Ok(VaArg::on_stack(passing, value.size, 0, 4, align(value)?))
    }
}
