//! The checks that several directives make on their operands.

use bstr::ByteSlice;
use rucc_lex::{Concern, Symbol, Warning};

use crate::expand::Stream;
use crate::input::Reader;
use crate::names;
use crate::piece::Piece;

/// Reports `next`, which may have come out of a macro, unless it is the end of the line.
#[inline]
pub(super) fn expect_end(stream: &mut Stream<'_>, next: Piece, directive: Symbol) {
    if !next.is_end() {
        let message = more_after(&stream.reader, directive);
        stream.report(Concern::Required(None), stream.blame(next), || message);
    }
}

/// Reads the next token, and reports it unless it is the end of the line.
#[inline]
pub(super) fn read_end(reader: &mut Reader<'_>, directive: Symbol, warning: Option<Warning>) {
    let next = reader.next_in_directive();
    if !next.is_end() {
        let message = more_after(reader, directive);
        reader.report(Concern::Required(warning), next.location, || message);
    }
}

#[cold]
fn more_after(reader: &Reader<'_>, directive: Symbol) -> String {
    format!(
        "there is more after the end of this '#{}'",
        reader.macros.spelling(directive).to_str_lossy()
    )
}

/// Reads the name after `#define`, `#undef` or `#ifdef`. Returns `None` after an error.
#[inline]
pub(super) fn macro_name(reader: &mut Reader<'_>, directive: Symbol) -> Option<Piece> {
    let name = reader.next_in_directive();
    let is_reserved =
        name.symbol == names::DEFINED && matches!(directive, names::DEFINE | names::UNDEF);
    if name.is_name() && !is_reserved && !reader.settings.is_operator_name(name.symbol) {
        return Some(name).filter(|name| !reader.macros.is_poisoned(name.symbol));
    }
    let (directive, found) =
        (reader.macros.spelling(directive).to_str_lossy(), reader.macros.describe(name.symbol));
    let message = format!("'#{directive}' needs a macro's name, not {found}");
    reader.error(name.location, message);
    None
}
