//! `#line`, and the line markers of preprocessed text.

use std::sync::Arc;

use rucc_lex::{CStandard, Concern, CxxStandard, FileKind, TokenKind};

use super::operands::expect_end;
use crate::expand::{Spacing, Stream};
use crate::names;
use crate::output::FileReason;
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

/// What `#line` or a line marker says of the next line.
struct Renumbering {
    number: u32,
    name: Option<Arc<[u8]>>,
}

pub(super) fn line_directive(stream: &mut Stream<'_>) -> Result<(), Stop> {
    let renumbering = stream.in_directive(Spacing::Directive, |stream| {
        let digits = stream.next_expanded()?;
        let Some((number, wrapped)) = line_number(stream, digits) else { return Ok(None) };
        let largest =
            if stream.reader.settings.dialect().is_since(CStandard::C99, CxxStandard::Cxx11) {
                i32::MAX as u32
            } else {
                32767
            };
        if wrapped || number == 0 || number > largest {
            let concern = if wrapped { Concern::Required(None) } else { Concern::Extension(None) };
            stream.report(concern, stream.blame(digits), || {
                format!("a line number must be from 1 to {largest}")
            });
        }
        let renumbering = read_file_name(stream, number)?;
        if renumbering.is_some() {
            let next = stream.next_expanded()?;
            expect_end(stream, next, names::LINE);
        }
        Ok(renumbering)
    })?;
    let Some(renumbering) = renumbering else { return Ok(()) };
    renumber(stream, renumbering, stream.reader.inputs.top().kind(), FileReason::Rename)
}

/// `# 12 "name" 1 3 4`, where 1 enters a file, 2 returns to one, and 3 and 4 give its kind.
pub(super) fn line_marker(stream: &mut Stream<'_>, digits: Piece) -> Result<(), Stop> {
    let Some((number, _)) = line_number(stream, digits) else { return Ok(()) };
    let Some(mut renumbering) =
        stream.in_directive(Spacing::Directive, |stream| read_file_name(stream, number))?
    else {
        return Ok(());
    };
    let mut kind =
        if renumbering.name.is_some() { FileKind::User } else { stream.reader.inputs.top().kind() };
    let mut reason = FileReason::Rename;
    let mut last = 0;
    for flag in stream.reader.rest_of_line() {
        match (stream.reader.macros.spelling(flag.symbol), last) {
            (b"1", 0) => {
                reason = FileReason::Enter { from_line: stream.reader.inputs.top().line_number() }
            }
            (b"2", 0) => reason = FileReason::Leave,
            (b"3", ..=b'2') => kind = FileKind::System,
            (b"4", b'3') => kind = FileKind::SystemC,
            (_, b'4') => {
                expect_end(stream, flag, names::LINE);
                break;
            }
            (other, _) => {
                stream.error(
                    flag.location,
                    format!("{} is no flag that a line marker can have here", quote(other)),
                );
                break;
            }
        }
        last = stream.reader.macros.spelling(flag.symbol)[0];
    }
    let inputs = &mut *stream.reader.inputs;
    match reason {
        FileReason::Enter { .. } => inputs.mark_entry(digits.location),
        FileReason::Leave => {
            let name = renumbering.name.take().filter(|name| !name.is_empty());
            let Some(includer) =
                inputs.mark_return(|includer| name.is_none_or(|name| *name == *includer))
            else {
                stream.report(Concern::Warning(None), digits.location, || {
                    "this line marker returns to a file that did not include this one".into()
                });
                return Ok(());
            };
            renumbering.name = Some(includer);
        }
        FileReason::Rename => {}
    }
    renumber(stream, renumbering, kind, reason)
}

/// The value of a sequence of digits, and whether it had to wrap. Returns `None` after an error.
fn line_number(stream: &mut Stream<'_>, digits: Piece) -> Option<(u32, bool)> {
    let mut spelling =
        stream.reader.macros.spelling(digits.symbol).iter().filter(|&&byte| byte != b'\'');
    let value = spelling.try_fold((0_u32, false), |(value, wrapped), &byte| {
        let wide = u64::from(value) * 10 + u64::from(char::from(byte).to_digit(10)?);
        Some((wide as u32, wrapped || wide > u32::MAX.into()))
    });
    let value = value.filter(|_| digits.kind() == TokenKind::Number);
    if value.is_none() {
        stream.error(
            stream.blame(digits),
            format!(
                "expected a line number, found {}",
                stream.reader.macros.describe(digits.symbol)
            ),
        );
    }
    value
}

/// Reads the name that may follow a line number. Returns `None` after an error.
fn read_file_name(stream: &mut Stream<'_>, number: u32) -> Result<Option<Renumbering>, Stop> {
    let string = stream.next_expanded()?;
    let name = stream.reader.string_value(string).map(Arc::from);
    if name.is_none() && !string.is_end() {
        stream.error(
            stream.blame(string),
            format!(
                "expected a file's name in quotes, found {}",
                stream.reader.macros.describe(string.symbol)
            ),
        );
        return Ok(None);
    }
    Ok(Some(Renumbering { number, name }))
}

fn renumber(
    stream: &mut Stream<'_>,
    Renumbering { number, name }: Renumbering,
    kind: FileKind,
    reason: FileReason,
) -> Result<(), Stop> {
    stream.reader.end_directive()?;
    stream.reader.relabel(
        name.unwrap_or_else(|| stream.reader.inputs.top().name().clone()),
        number.wrapping_sub(1),
        kind,
    );
    stream.output.emit(stream.reader.file_change(reason, number));
    Ok(())
}
