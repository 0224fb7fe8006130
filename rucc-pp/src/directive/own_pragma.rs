//! The pragmas that are the preprocessor's own.

use bstr::ByteSlice;
use rucc_lex::{Concern, FileKind, Symbol, TextBehaviour, TokenKind, Warning};

use super::define::check_used;
use super::operands::expect_end;
use crate::expand::{Spacing, Stream};
use crate::names;
use crate::output::{Event, FileReason};
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

/// Makes the rest of the file a system header, from `lines_on` lines after the lexer's.
pub(super) fn become_system_header(stream: &mut Stream<'_>, lines_on: u32) {
    let number = stream.reader.inputs.top().line_number();
    stream.reader.relabel(stream.reader.inputs.top().name().clone(), number, FileKind::System);
    stream
        .output
        .emit(stream.reader.file_change(FileReason::Rename, number.wrapping_add(lines_on)));
}

pub(super) fn pragma_once(stream: &mut Stream<'_>, name: Piece) {
    if stream.reader.inputs.is_in_main_file() {
        let warning = stream
            .reader
            .settings
            .has(TextBehaviour::NamedPedanticWarnings)
            .then_some(Warning::PragmaOnceOutsideHeader);
        stream.report(Concern::Warning(warning), name.location, || {
            "'#pragma once' is in the main file".into()
        });
    }
    if let Some(id) = stream.reader.inputs.top().header() {
        stream.includes.mark_once(id);
    }
    let next = stream.reader.next_in_directive();
    expect_end(stream, next, names::PRAGMA);
}

/// Reads `("NAME")`. Returns `None` after an error.
pub(super) fn quoted_macro(stream: &mut Stream<'_>, pragma: Piece) -> Option<Symbol> {
    let tokens = stream.reader.rest_of_line();
    let name = match tokens[..] {
        [open, string, close, ..]
            if open.is(b'(') && string.kind() == TokenKind::String && close.is(b')') =>
        {
            stream.reader.destringize(string)
        }
        _ => {
            stream.error(
                pragma.location,
                format!("{} needs (\"NAME\")", quote(stream.reader.macros.spelling(pragma.symbol))),
            );
            return None;
        }
    };
    if let Some(&extra) = tokens.get(3) {
        expect_end(stream, extra, names::PRAGMA);
    }
    Some(stream.reader.macros.intern(&name))
}

/// Returns the `#undef` that `-dD` shows for it.
pub(super) fn pop_macro(stream: &mut Stream<'_>, pragma: Piece) -> Option<Event> {
    let name = quoted_macro(stream, pragma)?;
    let saved = stream.reader.macros.unsave(name)?;
    let current = stream.reader.macros.binding(name).id();
    current.into_iter().for_each(|id| check_used(&mut stream.reader, id));
    let is_shown = stream.output.interests().definitions && current.is_some();
    let origin = stream.reader.inputs.top().origin();
    let saved = saved.map(|id| stream.reader.macros.rewrite(id, origin));
    stream.reader.macros.bind(name, saved);
    if let Some(id) = saved.filter(|_| stream.output.interests().uses) {
        // `-dU` prints a restored definition afresh.
        stream.reader.macros.set_used(id, false);
    }
    let (line, location) = (stream.reader.inputs.top().line_number(), pragma.location);
    match saved {
        // gcc prints no `#define` here, but a reader of items must know of the macro.
        Some(id) if stream.output.interests().skipped => Some(Event::Define { line, id }),
        _ => is_shown.then_some(Event::Undefine { line, name, location }),
    }
}

pub(super) fn poison(stream: &mut Stream<'_>) {
    // Naming a poisoned identifier here again is no use of it.
    while let token = stream.reader.next_from_lexer()
        && !token.is_end()
    {
        if !token.is_name() {
            stream.error(token.location, "only identifiers can be poisoned");
            return;
        }
        if stream.reader.macros.binding(token.symbol).id().is_some() {
            let message = format!(
                "the macro {} is poisoned",
                quote(stream.reader.macros.spelling(token.symbol))
            );
            stream.report(Concern::Warning(None), token.location, || message);
        }
        stream.reader.macros.poison(token.symbol);
    }
}

/// `#pragma GCC warning` and `#pragma GCC error`.
pub(super) fn pragma_message(stream: &mut Stream<'_>, name: Piece, concern: Concern) {
    let string = stream.reader.next_in_directive();
    match stream.reader.string_value(string) {
        Some(text) => stream.report(concern, string.location, || text.to_str_lossy().into_owned()),
        None => stream.error(
            string.location,
            format!("{} needs a string", quote(stream.reader.macros.spelling(name.symbol))),
        ),
    };
}

/// `#pragma GCC dependency "name"` warns if that file is newer than this one.
pub(super) fn pragma_dependency(stream: &mut Stream<'_>, pragma: Piece) -> Result<(), Stop> {
    let Some(name) =
        stream.in_directive(Spacing::Directive, |stream| stream.header_name(pragma))?
    else {
        return Ok(());
    };
    let Stream { reader, includes, .. } = stream;
    let start = reader.search_start(includes, name, false);
    let (other, own) = (reader.find(includes, start, name)?, reader.inputs.top().header());
    let modified = |id: Option<_>| includes.file(id?).modified;
    if modified(other) > modified(own) {
        let message =
            format!("this file is older than {}", quote(reader.macros.spelling(name.symbol)));
        stream.report(Concern::Warning(None), name.location, || message);
    }
    Ok(())
}
