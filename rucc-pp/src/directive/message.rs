//! `#error`, `#warning` and `#ident`.

use bstr::ByteSlice;
use rucc_lex::{Concern, FileKind, TokenKind, Warning};

use super::operands::expect_end;
use crate::expand::{Spacing, Stream};
use crate::input::Reader;
use crate::names;
use crate::output::Event;
use crate::piece::Piece;
use crate::report::Stop;

/// `#error` and `#warning`.
pub(super) fn user_message(reader: &mut Reader<'_>, directive: Piece) {
    let mut text = [b"#", reader.macros.spelling(directive.symbol)].concat();
    for (index, piece) in reader.rest_of_line().into_iter().enumerate() {
        if piece.is_spaced() || index == 0 {
            text.push(b' ');
        }
        reader.macros.write_as_spelled(piece, reader.reporter.sources(), &mut text);
    }
    reader.report_remarks();
    let concern = if directive.symbol == names::ERROR {
        Concern::Error
    } else {
        Concern::Warning(Some(Warning::Cpp))
    };
    // A header that goes to the trouble of warning is heard, even a system header.
    reader.reporter.report_as(FileKind::User, concern, directive.location, || {
        text.to_str_lossy().into_owned()
    });
}

pub(super) fn ident(stream: &mut Stream<'_>, directive: Piece, line: u32) -> Result<(), Stop> {
    stream.in_directive(Spacing::Directive, |stream| {
        if let Some(string) =
            stream.expect(directive, "a string", |piece| piece.kind() == TokenKind::String)?
        {
            stream.output.emit(Event::Ident { line, text: string.symbol });
        }
        let next = stream.next_unexpanded()?;
        expect_end(stream, next, directive.symbol);
        Ok(())
    })
}
