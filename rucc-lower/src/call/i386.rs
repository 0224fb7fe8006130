//! 32-bit x86. Every argument is on the stack.

use rucc_base::Format;

use super::passing::{Passing, Piece};
use super::rules::Abi;
use super::subject::{Form, Result, Subject, Traits};
use super::va_arg::VaArg;

pub(super) struct I386;

const QUADRUPLE: Form = Form::Float(Format::BINARY128);

/// Only a number that needs more than a word's alignment can raise that of what it is in.
fn stack_align(value: &Subject<'_>) -> Result<u64> {
    match value.align {
        ..16 => Ok(4),
        _ if value.form != Form::Record => Ok(16),
        _ if value.is_surveyed() && !value.has(Traits::ALIGNED_NUMBER) => Ok(4),
        _ => Err("a member that may be aligned to 16 bytes"),
    }
}

impl Abi for I386 {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        Ok(match value.form {
            Form::Complex if value.size <= 8 => Passing::single(Piece::integer(0, value.size)),
            Form::Complex | Form::Record | QUADRUPLE => Passing::pointer(),
            _ => value.number(4),
        })
    }

    fn argument(&mut self, value: &Subject<'_>, _: bool) -> Result<Passing> {
        Ok(match value.form {
            _ if value.size == 0 => Passing::ignored(),
            Form::Complex | Form::Record | QUADRUPLE => Passing::memory(stack_align(value)?),
            _ => value.number(4),
        })
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        Ok(VaArg::on_stack(passing, value.size, 0, 4, stack_align(value)?))
    }
}
