//! `#include`, `#include_next` and `#import`.

use rucc_lex::{Concern, Syntax, TokenKind, Warning};

use super::operands::expect_end;
use crate::expand::{Spacing, Stream};
use crate::include::Delimiter;
use crate::input::Reader;
use crate::names;
use crate::output::Event;
use crate::piece::Piece;
use crate::report::Stop;

pub(super) fn include(stream: &mut Stream<'_>, directive: Piece, line: u32) -> Result<(), Stop> {
    let mut comments = Vec::new();
    let name = stream.in_directive(Spacing::Include, |stream| {
        let Some(name) = stream.header_name(directive)? else { return Ok(None) };
        if stream.output.interests().includes
            && stream.reader.settings.syntax().contains(Syntax::KEEP_COMMENTS)
        {
            comments = trailing_comments(&mut stream.reader);
        }
        let next = stream.next_expanded()?;
        expect_end(stream, next, directive.symbol);
        Ok(Some(name))
    })?;
    stream.reader.end_directive()?;
    let Some(name) = name else { return Ok(()) };
    if stream.output.interests().includes {
        let [open, close]: [&[u8]; 2] =
            if name.delimiter == Delimiter::Angles { [b" <", b">"] } else { [b" \"", b"\""] };
        let text = [
            stream.reader.macros.spelling(directive.symbol),
            open,
            stream.reader.macros.spelling(name.symbol),
            close,
            &comments,
        ]
        .concat();
        let text = stream.reader.macros.intern(&text);
        stream.output.emit(Event::Include { line, text });
    }
    let is_next = directive.symbol == names::INCLUDE_NEXT;
    if is_next && stream.reader.inputs.is_in_main_file() {
        stream.report(Concern::Warning(None), directive.location, || {
            "'#include_next' in the main file acts as '#include'".into()
        });
    }
    if directive.symbol == names::IMPORT && !stream.reader.settings.is_pedantic() {
        stream.report(Concern::Warning(Some(Warning::Deprecated)), directive.location, || {
            "'#import' is a deprecated extension".into()
        });
    }
    let Stream { reader, includes, output, .. } = stream;
    let start = reader.search_start(includes, name, is_next);
    match reader.find(includes, start, name)? {
        Some(header) if directive.symbol != names::IMPORT => {
            reader.enter(includes, output, header, name.location)
        }
        Some(header) if includes.import(header) => {
            reader.force_enter(includes, output, header, name.location)
        }
        _ => Ok(()),
    }
}

/// The comments that come next on the line, as `-dI` shows them under `-C`.
fn trailing_comments(reader: &mut Reader<'_>) -> Vec<u8> {
    let mut lexer = reader.inputs.top().lexer().clone();
    *lexer.syntax_mut() |= Syntax::KEEP_DIRECTIVE_COMMENTS;
    let mut text = Vec::new();
    while let token = lexer.next_in_line(reader.macros)
        && token.kind == TokenKind::Comment
    {
        let comment = reader.macros.as_block_comment(token.symbol);
        text.extend([b" ", reader.macros.spelling(comment)].concat());
    }
    text
}
