//! RISC-V. A struct of one or two numbers, with a float among them, is taken apart while there are registers for it.

use super::passing::{Mode, Passing, Piece, RegisterClass};
use super::rules::Abi;
use super::subject::{Form, Leaf, ODD_MEMBER, Result, Subject, Traits};
use super::va_arg::VaArg;

pub(super) struct RiscV {
    word: u64,
    float_size: u64,
    /// The general and the floating-point registers that are left.
    free: [u64; 2],
}

impl RiscV {
    pub(super) fn new(word: u64, float_size: u64) -> Self {
        Self { word, float_size, free: [8, 8] }
    }

    fn with_floats(&self, value: &Subject<'_>) -> Result<Option<Passing>> {
        let fits = |it: &Leaf| match it.form {
            Form::Float(_) => it.size <= self.float_size,
            Form::Pointer => false,
            _ => it.piece().size <= self.word,
        };
        Ok(match (value.form, &value.leaves[..]) {
            (Form::Float(_), _) if value.size <= self.float_size => Some(value.number(0)),
            (_, leaves) if !value.has_floats() || leaves.len() > 2 || !leaves.iter().all(fits) => {
                None
            }
            // Releases of gcc differ on these.
            _ if value.has(Traits::EMPTY_ARRAY)
                || value.has(Traits::UNION) && value.has(Traits::SIZELESS) =>
            {
                return Err(ODD_MEMBER);
            }
            _ if value.has(Traits::UNION | Traits::FLEXIBLE) => None,
            (_, [only]) => Some(Passing::single(only.piece())),
            (_, [first, second]) => Some(Passing::pair(first.piece(), second.piece())),
            _ => None,
        })
    }

    fn with_integers(&self, value: &Subject<'_>) -> Passing {
        match value.form {
            _ if value.size == 0 => Passing::ignored(),
            _ if value.size > 2 * self.word => Passing::pointer(),
            Form::Float(_) => Passing::single(Piece::integer(0, value.size)),
            // A register holds 32 bits with their top one copied, signed or not.
            Form::Integer { .. } if (value.size, self.word) == (4, 8) => Passing::single(Piece {
                extension: super::passing::Extension::Sign,
                ..Piece::integer(0, 4)
            }),
            _ if !value.is_aggregate() => value.number(self.word),
            _ if value.align == 2 * self.word => Passing::single(Piece::integer(0, value.size)),
            _ => value.words(self.word),
        }
    }
}

impl Abi for RiscV {
    fn result(&mut self, value: &Subject<'_>) -> Result<Passing> {
        let passing = self.argument(value, true)?;
        self.free = [8 - u64::from(passing.mode() == Mode::Pointer), 8];
        Ok(passing)
    }

    fn argument(&mut self, value: &Subject<'_>, is_named: bool) -> Result<Passing> {
        if value.size == 0 && value.align > self.word {
            return Err("an alignment and no size");
        } else if is_named && let Some(passing) = self.with_floats(value)? {
            let integers =
                passing.pieces().filter(|it| it.class == RegisterClass::Integer).count() as u64;
            let floats = passing.pieces().len() as u64 - integers;
            if integers <= self.free[0] && floats <= self.free[1] {
                self.free = [self.free[0] - integers, self.free[1] - floats];
                return Ok(passing);
            }
        }
        let passing = self.with_integers(value);
        let needed =
            if passing.mode() == Mode::Pointer { 1 } else { value.size.div_ceil(self.word) };
        self.free[0] = self.free[0].saturating_sub(needed);
        Ok(passing)
    }

    fn va_arg(&self, value: &Subject<'_>, passing: &Passing) -> Result<VaArg> {
        Ok(VaArg::on_stack(passing, value.size, 0, self.word, value.align))
    }
}
