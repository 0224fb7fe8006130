//! x86-64 on Windows. What has the size of an integer goes as one, and all else behind a pointer.

use super::passing::{Passing, Piece, RegisterClass};
use super::rules::Abi;
use super::subject::{Form, Result, Subject};
use super::va_arg::VaArg;
use rucc_ast::Type;

pub(super) struct Windows;

impl Abi for Windows {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        match (value.form, value.size) {
            (Form::Integer { .. }, 16) => {
                Ok(Passing::single(Piece { class: RegisterClass::Vector, ..Piece::integer(0, 16) }))
            }
            _ => self.argument(value, true),
        }
    }

    fn argument(&mut self, value: &Subject<'_>, _: bool) -> Result<Passing> {
        Ok(match value.size {
            0 => return Err("no size"),
            1 | 2 | 4 | 8 if value.is_aggregate() => Passing::single(Piece::integer(0, value.size)),
            1 | 2 | 4 | 8 => value.number(if value.ty() == Type::BOOL { 4 } else { 0 }),
            _ => Passing::pointer(),
        })
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        Ok(VaArg::on_stack(passing, value.size, 0, 8, 8))
    }
}
