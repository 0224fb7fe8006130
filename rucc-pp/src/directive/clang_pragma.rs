//! The pragmas that clang's preprocessor reads otherwise than gcc's. It prints some in a form of its
//! own, drops others, and under `-fms-extensions` expands macros in all.

use bstr::ByteSlice;
use rucc_compiler::has_warning;
use rucc_lex::{Concern, Symbol, TextBehaviour, TokenKind};

use super::own_pragma::{poison, pragma_dependency};
use super::pragma_state::{PragmaState, change_diagnostics};
use super::pragma_words::{Parsed, finish_pragma};
use crate::expand::{Spacing, Stream};
use crate::journal::Watched;
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

/// Reads the pragma that starts with `first`, unless gcc treats it alike.
pub(super) fn clang_pragma(
    stream: &mut Stream<'_>,
    state: &mut Watched<PragmaState>,
    first: Piece,
    column: u32,
) -> Result<Option<Parsed>, Stop> {
    let is_microsoft = stream.reader.settings.has(TextBehaviour::MicrosoftText);
    let compiles = stream.output.interests().compiles;
    let consumed = Parsed::Consumed { column, shown: None };
    Ok(Some(match stream.reader.macros.spelling(first.symbol) {
        b"" | b"once" | b"push_macro" | b"pop_macro" => return Ok(None),
        b"GCC" | b"clang" => scoped(stream, state, first, column)?,
        b"region" | b"endregion" | b"mark" => consumed,
        b"hdrstop" | b"managed" | b"unmanaged" if is_microsoft => consumed,
        b"system_header" if is_microsoft => system_header(stream, column),
        b"include_alias" if is_microsoft => {
            stream.in_directive(Spacing::Directive, |stream| include_alias(stream, first))?;
            consumed
        }
        b"warning" if is_microsoft => split_warning(rest(stream, vec![first], true)?),
        b"message" => match message(stream, first)? {
            Some((_, string)) => {
                let [open, close] = [b'(', b')'].map(|it| punctuator(it, first));
                Parsed::Passed(vec![first, open, string, close])
            }
            None => consumed,
        },
        // The parser reads these through the expander.
        b"pack" | b"redefine_extname" | b"weak" | b"ms_struct" | b"options" | b"align"
            if compiles =>
        {
            Parsed::Passed(rest(stream, vec![first], true)?)
        }
        name => {
            let expands = is_microsoft || name == b"omp";
            Parsed::Passed(rest(stream, vec![first], expands)?)
        }
    }))
}

/// Reads what follows `GCC` or `clang`.
fn scoped(
    stream: &mut Stream<'_>,
    state: &mut Watched<PragmaState>,
    first: Piece,
    column: u32,
) -> Result<Parsed, Stop> {
    let name = stream.reader.next_in_directive();
    let is_gccs = stream.reader.macros.spelling(first.symbol) == b"GCC";
    match stream.reader.macros.spelling(name.symbol) {
        b"" => return Ok(Parsed::Passed(vec![first])),
        b"poison" => poison(stream),
        b"dependency" => pragma_dependency(stream, name)?,
        b"system_header" => return Ok(system_header(stream, column)),
        b"diagnostic" => {
            if let Some(words) = diagnostic(stream) {
                change_diagnostics(&mut stream.reader, stream.output, state, &words);
                return Ok(Parsed::Passed([&[first, name], &words[..]].concat()));
            }
        }
        word @ (b"warning" | b"error") if is_gccs => {
            let concern = if word == b"error" { Concern::Error } else { Concern::Warning(None) };
            if let Some((text, string)) = message(stream, name)? {
                stream.report(concern, name.location, || text.to_str_lossy().into_owned());
                return Ok(Parsed::Passed(vec![first, name, string.with_space(true)]));
            }
        }
        b"deprecated"
        | b"final"
        | b"restrict_expansion"
        | b"arc_cf_code_audited"
        | b"unsafe_buffer_usage"
            if !is_gccs => {}
        word => {
            let expands = stream.reader.settings.has(TextBehaviour::MicrosoftText)
                || word == b"attribute" && stream.output.interests().compiles;
            return Ok(Parsed::Passed(rest(stream, vec![first, name], expands)?));
        }
    }
    Ok(Parsed::Consumed { column, shown: None })
}

/// `tokens`, and then the rest of the line.
fn rest(
    stream: &mut Stream<'_>,
    mut tokens: Vec<Piece>,
    expands: bool,
) -> Result<Vec<Piece>, Stop> {
    if expands {
        tokens = stream.in_directive(Spacing::Pragma, |stream| finish_pragma(stream, tokens))?;
        tokens.pop();
    } else {
        tokens.extend(stream.reader.rest_of_line());
    }
    Ok(tokens)
}

fn system_header(stream: &Stream<'_>, column: u32) -> Parsed {
    match stream.reader.inputs.is_in_main_file() {
        true => Parsed::Consumed { column, shown: None },
        false => Parsed::SystemHeader { column },
    }
}

/// The words after `diagnostic`, unless clang drops the pragma, as it does for gcc's own warnings.
fn diagnostic(stream: &mut Stream<'_>) -> Option<Vec<Piece>> {
    let words = stream.reader.rest_of_line();
    let (&action, strings) = words.split_first()?;
    match stream.reader.macros.spelling(action.symbol) {
        b"push" | b"pop" => Some(vec![action]),
        b"ignored" | b"warning" | b"error" | b"fatal" => {
            let (option, string) = joined(stream, strings)?;
            let is_known =
                option == b"-Weverything" || option.starts_with(b"-R") || has_warning(&option);
            is_known.then(|| vec![action, string.with_space(true)])
        }
        _ => None,
    }
}

/// Reads strings, with or without parentheses. Returns `None` after an error.
fn message(stream: &mut Stream<'_>, name: Piece) -> Result<Option<(Vec<u8>, Piece)>, Stop> {
    let words = rest(stream, vec![name], true)?;
    let strings = match &words[1..] {
        [open, inner @ .., close] if open.is(b'(') && close.is(b')') => inner,
        bare => bare,
    };
    let found = joined(stream, strings);
    if found.is_none() {
        let shown = quote(stream.reader.macros.spelling(name.symbol));
        stream.error(name.location, format!("{shown} needs a string"));
    }
    Ok(found)
}

/// The text of adjacent strings, and the one string that clang prints for them.
fn joined(stream: &mut Stream<'_>, strings: &[Piece]) -> Option<(Vec<u8>, Piece)> {
    let (first, mut text) = (strings.first()?, Vec::new());
    for &string in strings {
        text.append(&mut stream.reader.string_value(string)?);
    }
    let mut spelling = vec![b'"'];
    for &byte in &text {
        match byte {
            b' '..=b'~' if !matches!(byte, b'"' | b'\\') => spelling.push(byte),
            _ => spelling.extend(format!("\\{byte:03o}").bytes()),
        }
    }
    spelling.push(b'"');
    let symbol = stream.reader.macros.intern(&spelling);
    Some((text, Piece::made(TokenKind::String, symbol, first.location, first.origin())))
}

fn punctuator(character: u8, beside: Piece) -> Piece {
    Piece::made(TokenKind::Punctuator, Symbol::ascii(character), beside.location, beside.origin())
}

/// `warning(disable: 1; once: 2)` is two pragmas.
fn split_warning(tokens: Vec<Piece>) -> Parsed {
    match &tokens[..] {
        [name, open, inner @ .., close] if open.is(b'(') && close.is(b')') => {
            let parts = inner.split(|piece| piece.is(b';')).filter(|part| !part.is_empty());
            Parsed::Several(parts.map(|part| [&[*name, *open], part, &[*close]].concat()).collect())
        }
        _ => Parsed::Passed(tokens),
    }
}

/// `include_alias("written.h", "meant.h")`.
fn include_alias(stream: &mut Stream<'_>, pragma: Piece) -> Result<(), Stop> {
    if stream.expect(pragma, "'('", |piece| piece.is(b'('))?.is_some()
        && let Some(written) = stream.header_name(pragma)?
        && stream.expect(pragma, "','", |piece| piece.is(b','))?.is_some()
        && let Some(meant) = stream.header_name(pragma)?
    {
        let [name, meant] =
            [written, meant].map(|it| stream.reader.macros.spelling(it.symbol).to_vec());
        stream.includes.add_alias(name, written.delimiter, meant);
    }
    Ok(())
}
