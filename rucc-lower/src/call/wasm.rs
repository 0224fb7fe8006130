//! WebAssembly. An aggregate that is just one number goes as that, and any other behind a pointer.

use super::passing::{Passing, Piece};
use super::rules::Abi;
use super::subject::{Form, ODD_MEMBER, Result, Subject, Traits};
use super::va_arg::VaArg;

pub(super) struct Wasm;

impl Abi for Wasm {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        self.argument(value, true)
    }

    fn argument(&mut self, value: &Subject<'_>, _: bool) -> Result<Passing> {
        let mut named = value.leaves.iter().filter(|it| it.is_named);
        Ok(match (named.next(), named.next()) {
            _ if value.has(Traits::ATOMIC) => return Err(ODD_MEMBER),
            _ if !value.is_aggregate() => value.number(4),
            _ if value.has(Traits::FLEXIBLE) => Passing::pointer(),
            _ if value.size == 0 => Passing::ignored(),
            (Some(only), None) if only.size == value.size => match only.form {
                Form::Float(_) => Passing::single(only.piece()),
                _ => Passing::single(Piece::integer(0, value.size)),
            },
            _ => Passing::pointer(),
        })
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        Ok(VaArg::on_stack(passing, value.size, 0, 4, value.align))
    }
}
