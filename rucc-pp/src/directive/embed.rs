//! `#embed` and `__has_embed`.

use std::io::{self, ErrorKind};

use bstr::ByteSlice;
use rucc_lex::{FileKind, Punctuator, Symbol, TextBehaviour, TokenKind};

use crate::condition::evaluate_count;
use crate::expand::{Reading, Spacing, Stream};
use crate::include::{Delimiter, Failure, HeaderName, Start};
use crate::limits::Limit;
use crate::names;
use crate::output::{Bytes, Event};
use crate::path::PathBytes;
use crate::path::{join, path_bytes};
use crate::piece::Piece;
use crate::report::Stop;
use crate::spelling::quote;

/// From this many bytes on, gcc prints all but the first and the last in base 64.
const COMPACT_FROM: usize = 64;

#[derive(Default)]
struct Parameters {
    limit: Option<u64>,
    offset: Option<u64>,
    prefix: Option<Vec<Piece>>,
    suffix: Option<Vec<Piece>>,
    if_empty: Option<Vec<Piece>>,
    /// The bytes themselves, as preprocessed text gives them.
    base64: Option<Vec<Piece>>,
    /// A parameter that the compiler does not have.
    unknown: Option<Piece>,
}

pub(super) fn embed(stream: &mut Stream<'_>, within: Option<Reading>) -> Result<(), Stop> {
    let directive = Piece::made(
        TokenKind::Identifier,
        names::EMBED,
        stream.reader.here(),
        stream.reader.inputs.top().origin(),
    );
    let read = stream.in_directive(Spacing::Directive, |stream| {
        embed_operands(stream, directive, Symbol::EMPTY)
    })?;
    let Some((name, parameters)) = read else { return Ok(()) };
    if let Some(unknown) = parameters.unknown {
        stream.error(
            name.location,
            format!(
                "'#embed' has no parameter {}",
                quote(stream.reader.macros.spelling(unknown.symbol))
            ),
        );
        return Ok(());
    }
    let bytes = match resource(stream, name, &parameters) {
        Ok((path, bytes)) => {
            stream.includes.note_mention(&path, FileKind::User, parameters.base64.is_none());
            bytes
        }
        Err(failure) => {
            return stream.reader.fail_to_include(stream.includes, failure, Start::Nowhere, name);
        }
    };
    let (before, after) = if bytes.is_empty() {
        (parameters.if_empty, None)
    } else {
        (parameters.prefix, parameters.suffix)
    };
    let (mut tokens, after) = (before.unwrap_or_default(), after.unwrap_or_default());
    let is_compact = stream.output.interests().lines
        && stream.reader.settings.has(TextBehaviour::GnuEmbed)
        && within.is_none()
        && bytes.len() >= COMPACT_FROM
        && !stream.reader.settings.dialect().is_assembler();
    if !stream.output.interests().text
        || stream.reader.inputs.top().is_directives_only()
        || (tokens.is_empty() && bytes.is_empty())
    {
        return Ok(());
    }
    if !is_compact && bytes.len() > stream.reader.reporter.limits().held_tokens / 2 {
        return Err(stream.reader.reporter.past_limit(Limit::HeldTokens, name.location));
    }

    let first = tokens.first().map_or(name.spelled_at, |first| first.location);
    let line = stream.reader.inputs.top().shown(stream.reader.inputs.top().lexer().line());
    let comma =
        Piece::made(TokenKind::Punctuator, Symbol::ascii(b','), name.location, directive.origin());
    let (list, hidden) = if is_compact {
        (&[bytes[0], bytes[bytes.len() - 1]][..], &bytes[1..bytes.len() - 1])
    } else {
        (&bytes[..], &[][..])
    };
    let mut hidden_at = 0;
    for (index, byte) in list.iter().enumerate() {
        if index > 0 {
            hidden_at = tokens.len() + 1;
            tokens.resize(hidden_at + usize::from(is_compact), comma);
        }
        let digits = stream.reader.macros.intern(itoa::Buffer::new().format(*byte).as_bytes());
        tokens.push(
            Piece::made(TokenKind::Number, digits, name.location, comma.origin())
                .with_space(index == 0),
        );
    }
    for (index, piece) in after.iter().enumerate() {
        tokens.push(piece.with_space(piece.is_spaced() || index == 0));
    }
    tokens[0] = tokens[0].with_space(true);
    if within.is_some() {
        stream.expander.push_tokens(&tokens);
        return Ok(());
    }
    stream.expander.take_pending();
    stream
        .output
        .emit(Event::LineStart { line, column: stream.reader.reporter.sources().column(first) });
    stream.output.pieces_after(stream.reader.reporter).extend(&tokens[..hidden_at]);
    if is_compact {
        stream
            .output
            .emit(Event::Bytes { line: line.number, bytes: Box::new(Bytes(hidden.to_vec())) });
    }
    stream.output.pieces_after(stream.reader.reporter).extend(&tokens[hidden_at..]);
    Ok(())
}

/// Reads the operand of `__has_embed`. The answer is 0 for not found, 1 for found and 2 for empty.
pub(super) fn has_embed(stream: &mut Stream<'_>, operator: Piece) -> Result<u64, Stop> {
    if stream.expect(operator, "'('", |piece| piece.is(b'('))?.is_none() {
        return Ok(0);
    }
    let Some((name, mut parameters)) = embed_operands(stream, operator, Symbol::ascii(b')'))?
    else {
        return Ok(0);
    };
    parameters.limit = Some(parameters.limit.map_or(1, |limit| limit.min(1)));
    let found = resource(stream, name, &parameters).ok().filter(|_| parameters.unknown.is_none());
    Ok(found.map_or(0, |(_, bytes)| if bytes.is_empty() { 2 } else { 1 }))
}

/// Reads the name and the parameters, up to the token `end`. Returns `None` after an error.
fn embed_operands(
    stream: &mut Stream<'_>,
    operator: Piece,
    end: Symbol,
) -> Result<Option<(HeaderName, Parameters)>, Stop> {
    let Some(name) = stream.header_name(operator)? else { return Ok(None) };
    let mut parameters = Parameters::default();
    let is_gnu = stream.reader.settings.has(TextBehaviour::GnuEmbed);
    let offset: &[u8] = if is_gnu { b"gnu::offset" } else { b"clang::offset" };
    let mut next = stream.next_expanded()?;
    while next.symbol != end {
        let first = next;
        let mut path = Vec::new();
        loop {
            if !next.is_name() {
                stream.error(
                    stream.blame(next),
                    format!(
                        "expected a parameter's name, found {}",
                        stream.reader.macros.describe(next.symbol)
                    ),
                );
                return Ok(None);
            }
            let word = stream.reader.macros.spelling(next.symbol);
            path.extend(
                word.strip_prefix(b"__").and_then(|word| word.strip_suffix(b"__")).unwrap_or(word),
            );
            next = stream.next_expanded()?;
            if next.punctuator() != Some(Punctuator::ColonColon)
                && !(next.is(b':') && stream.next_expanded()?.is(b':'))
            {
                break;
            }
            path.extend(b"::");
            next = stream.next_expanded()?;
        }
        let is_repeated = match (&path[..], next.is(b'(')) {
            (count, true) if count == b"limit" || count == offset => {
                let Some(value) = evaluate_count(stream)? else { return Ok(None) };
                (if path == b"limit" { &mut parameters.limit } else { &mut parameters.offset })
                    .replace(value)
                    .is_some()
            }
            (_, true) => {
                let Some(tokens) = balanced_tokens(stream)? else { return Ok(None) };
                match &path[..] {
                    b"prefix" => parameters.prefix.replace(tokens).is_some(),
                    b"suffix" => parameters.suffix.replace(tokens).is_some(),
                    b"if_empty" => parameters.if_empty.replace(tokens).is_some(),
                    b"gnu::base64" if is_gnu => parameters.base64.replace(tokens).is_some(),
                    _ => parameters.unknown.replace(first).is_some_and(|_| false),
                }
            }
            (_, false) => {
                parameters.unknown = Some(first);
                continue;
            }
        };
        if is_repeated {
            stream.error(name.location, format!("the parameter {} is given twice", quote(&path)));
            return Ok(None);
        }
        next = stream.next_expanded()?;
    }
    Ok(Some((name, parameters)))
}

/// The tokens up to the `)` that matches the `(` just read. Returns `None` after an error.
fn balanced_tokens(stream: &mut Stream<'_>) -> Result<Option<Vec<Piece>>, Stop> {
    let mut tokens = Vec::new();
    let mut depth = 1;
    loop {
        let mut piece = stream.next_expanded()?;
        depth += i64::from(piece.is(b'(')) - i64::from(piece.is(b')'));
        if depth == 0 {
            return Ok(Some(tokens));
        } else if piece.is_end() {
            stream.error_here("the '(' of this parameter is never closed");
            return Ok(None);
        } else if tokens.len() > stream.reader.reporter.limits().held_tokens {
            return Err(stream.reader.reporter.past_limit(Limit::HeldTokens, stream.reader.here()));
        }
        piece.location = stream.reader.reporter.trail().spelling(piece.location);
        tokens.push(piece.painted());
    }
}

/// The path of the resource, and the part of it that the parameters ask for.
fn resource(
    stream: &mut Stream<'_>,
    name: HeaderName,
    parameters: &Parameters,
) -> Result<(Vec<u8>, Vec<u8>), Failure> {
    let spelling = stream.reader.macros.spelling(name.symbol);
    if let Some(strings) = &parameters.base64 {
        let mut text = Vec::new();
        for string in strings {
            text.extend_from_slice(
                stream.reader.macros.spelling(string.symbol).trim_with(|c| c == '"'),
            );
        }
        let path = spelling.to_vec();
        return match from_base64(&text) {
            Ok(bytes) => Ok((path, bytes)),
            Err(error) => Err(Failure::Unreadable { path, error }),
        };
    }
    let mut paths = Vec::new();
    if spelling.as_path().has_root() {
        paths.push(spelling.to_vec());
    } else {
        if name.delimiter == Delimiter::Quotes {
            paths.push(join(stream.reader.current_folder(stream.includes), spelling));
        }
        for folder in &stream.reader.options.search.embed {
            paths.push(join(path_bytes(folder), spelling));
        }
    }
    let offset = usize::try_from(parameters.offset.unwrap_or(0)).unwrap_or(usize::MAX);
    let wanted =
        parameters.limit.and_then(|limit| usize::try_from(limit).ok()?.checked_add(offset));
    for path in paths {
        match stream.includes.read_resource(&path, wanted) {
            Ok(mut bytes) => return Ok((path, bytes.split_off(offset.min(bytes.len())))),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => return Err(Failure::Unreadable { path, error }),
        }
    }
    Err(Failure::NotFound)
}

#[cfg(feature = "tools")]
fn from_base64(text: &[u8]) -> io::Result<Vec<u8>> {
    base64::Engine::decode(&base64::prelude::BASE64_STANDARD, text)
        .map_err(|it| io::Error::other(it.to_string()))
}

#[cfg(not(feature = "tools"))]
fn from_base64(_: &[u8]) -> io::Result<Vec<u8>> {
    Err(io::Error::other("gnu::base64 needs rucc's feature 'tools'"))
}
