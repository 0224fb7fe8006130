//! `#include`, `#include_next` and `#import`.

use rucc_lex::{Concern, Symbol, Syntax, TokenKind, Warning};

use super::operands::expect_end;
use crate::expand::{News, Outcome, Reading, Spacing, Stream};
use crate::include::{Delimiter, HeaderName};
use crate::input::{Reader, Refusal};
use crate::names;
use crate::output::Event;
use crate::piece::Piece;
use crate::report::Stop;

pub(super) fn include(
    stream: &mut Stream<'_>,
    directive: Piece,
    line: u32,
    within: Option<Reading>,
) -> Result<Outcome, Stop> {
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
    let Some(name) = name else { return Ok(Outcome::Done) };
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
    if directive.symbol == names::INCLUDE_NEXT && stream.reader.inputs.is_in_main_file() {
        stream.report(Concern::Warning(None), directive.location, || {
            "'#include_next' in the main file acts as '#include'".into()
        });
    }
    if directive.symbol == names::IMPORT && !stream.reader.settings.is_pedantic() {
        stream.report(Concern::Warning(Some(Warning::Deprecated)), directive.location, || {
            "'#import' is a deprecated extension".into()
        });
    }
    let is_plain = directive.symbol == names::INCLUDE && within.is_none();
    match stream.reader.inputs.boundary_after(name).filter(|_| is_plain) {
        Some(boundary) => Ok(Outcome::EndOfPassage(boundary)),
        None => follow(stream, directive.symbol, name).map(|()| Outcome::Done),
    }
}

/// Finds and enters the header that a `directive` has just named.
pub(crate) fn follow(
    stream: &mut Stream<'_>,
    directive: Symbol,
    name: HeaderName,
) -> Result<(), Stop> {
    let Stream { reader, includes, .. } = stream;
    let start = reader.search_start(includes, name, directive == names::INCLUDE_NEXT);
    let found = reader.find(includes, start, name);
    let header = found.as_ref().ok().copied().flatten();
    let refusal = header.and_then(|header| match directive {
        names::IMPORT => (!includes.import(header)).then_some(Refusal::Once),
        _ => reader.refusal(includes, header),
    });
    stream.tell(News::Include(name, start, header, refusal));
    let Some(header) = found? else { return Ok(()) };
    let Stream { reader, includes, output, .. } = stream;
    includes.note_edge(header, name.location, refusal.is_none());
    if refusal.is_none() {
        return reader.force_enter(includes, output, header, name.location);
    }
    if output.interests().skipped {
        output.emit(Event::Refused {
            path: includes.path(header).clone().into(),
            location: name.location,
        });
    }
    Ok(())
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
