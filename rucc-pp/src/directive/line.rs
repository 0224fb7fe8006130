//! `#line`, and the line markers of preprocessed text.

use std::sync::Arc;

use rucc_lex::{CStandard, Concern, CxxStandard, FileKind, TokenKind};

use crate::event::FileReason;
use crate::expand::Spacing;
use crate::names;
use crate::piece::Piece;
use crate::report::{Stop, quote};
use crate::unit::Unit;

/// What `#line` or a line marker says of the next line.
struct Renumbering {
    number: u32,
    name: Option<Arc<[u8]>>,
}

impl Unit {
    pub(super) fn line_directive(&mut self) -> Result<(), Stop> {
        let renumbering = self.in_directive(Spacing::Directive, |unit| {
            let digits = unit.next_expanded()?;
            let Some((number, wrapped)) = unit.line_number(digits) else { return Ok(None) };
            let largest = if unit.options.dialect.is_since(CStandard::C99, CxxStandard::Cxx11) {
                i32::MAX as u32
            } else {
                32767
            };
            if wrapped || number == 0 || number > largest {
                let concern =
                    if wrapped { Concern::Required(None) } else { Concern::Extension(None) };
                unit.report(concern, unit.blame(digits), || {
                    format!("a line number must be from 1 to {largest}")
                });
            }
            let renumbering = unit.read_file_name(number)?;
            if renumbering.is_some() {
                let next = unit.next_expanded()?;
                unit.expect_end(next, names::LINE, None);
            }
            Ok(renumbering)
        })?;
        let Some(renumbering) = renumbering else { return Ok(()) };
        self.renumber(renumbering, self.inputs.top.kind(), FileReason::Rename)
    }

    /// `# 12 "name" 1 3 4`, where 1 enters a file, 2 returns to one, and 3 and 4 give its kind.
    pub(super) fn line_marker(&mut self, digits: Piece) -> Result<(), Stop> {
        let Some((number, _)) = self.line_number(digits) else { return Ok(()) };
        let Some(mut renumbering) =
            self.in_directive(Spacing::Directive, |unit| unit.read_file_name(number))?
        else {
            return Ok(());
        };
        let mut kind =
            if renumbering.name.is_some() { FileKind::User } else { self.inputs.top.kind() };
        let mut reason = FileReason::Rename;
        let mut last = 0;
        for flag in self.rest_of_line() {
            match (self.macros.spelling(flag.symbol), last) {
                (b"1", 0) => {
                    reason = FileReason::Enter { from_line: self.inputs.top.line_number() }
                }
                (b"2", 0) => reason = FileReason::Leave,
                (b"3", ..=b'2') => kind = FileKind::System,
                (b"4", b'3') => kind = FileKind::SystemC,
                (_, b'4') => {
                    self.expect_end(flag, names::LINE, None);
                    break;
                }
                (other, _) => {
                    self.error(
                        flag.location,
                        format!("{} is no flag that a line marker can have here", quote(other)),
                    );
                    break;
                }
            }
            last = self.macros.spelling(flag.symbol)[0];
        }
        let input = &mut self.inputs.top;
        match reason {
            FileReason::Enter { .. } => input
                .marked_includers
                .push((input.name.clone(), input.included_from.replace(digits.location))),
            FileReason::Leave => {
                let name = renumbering.name.take().filter(|name| !name.is_empty());
                let Some((includer, from)) = input
                    .marked_includers
                    .pop_if(|(includer, _)| name.is_none_or(|name| name == *includer))
                else {
                    self.report(Concern::Warning(None), digits.location, || {
                        "this line marker returns to a file that did not include this one".into()
                    });
                    return Ok(());
                };
                (renumbering.name, input.included_from) = (Some(includer), from);
            }
            FileReason::Rename => {}
        }
        self.renumber(renumbering, kind, reason)
    }

    /// The value of a sequence of digits, and whether it had to wrap. Returns `None` after an error.
    fn line_number(&mut self, digits: Piece) -> Option<(u32, bool)> {
        let mut spelling =
            self.macros.spelling(digits.symbol).iter().filter(|&&byte| byte != b'\'');
        let value = spelling.try_fold((0_u32, false), |(value, wrapped), &byte| {
            let wide = u64::from(value) * 10 + u64::from(char::from(byte).to_digit(10)?);
            Some((wide as u32, wrapped || wide > u32::MAX.into()))
        });
        let value = value.filter(|_| digits.kind() == TokenKind::Number);
        if value.is_none() {
            self.error(
                self.blame(digits),
                format!("expected a line number, found {}", self.macros.describe(digits.symbol)),
            );
        }
        value
    }

    /// Reads the name that may follow a line number. Returns `None` after an error.
    fn read_file_name(&mut self, number: u32) -> Result<Option<Renumbering>, Stop> {
        let string = self.next_expanded()?;
        let name = self.string_value(string).map(Arc::from);
        if name.is_none() && !string.is_end() {
            self.error(
                self.blame(string),
                format!(
                    "expected a file's name in quotes, found {}",
                    self.macros.describe(string.symbol)
                ),
            );
            return Ok(None);
        }
        Ok(Some(Renumbering { number, name }))
    }

    fn renumber(
        &mut self,
        Renumbering { number, name }: Renumbering,
        kind: FileKind,
        reason: FileReason,
    ) -> Result<(), Stop> {
        self.end_directive()?;
        self.relabel(
            name.unwrap_or_else(|| self.inputs.top.name.clone()),
            number.wrapping_sub(1),
            kind,
        );
        self.announce_file(reason, number);
        Ok(())
    }
}
