//! `#embed` and `__has_embed`.

use std::io::ErrorKind;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bstr::ByteSlice;
use rucc_lex::{FileKind, Punctuator, Symbol, TokenKind};

use super::include::HeaderName;
use crate::event::{Bytes, Event};
use crate::expand::Spacing;
use crate::include::{Delimiter, Failure, Start, join, path_bytes};
use crate::piece::Piece;
use crate::report::{Stop, quote};
use crate::unit::{Reading, Unit};
use crate::{Inclusion, Limit, names};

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
    /// A parameter that gcc does not have.
    unknown: Option<Piece>,
}

impl Unit {
    pub(super) fn embed(&mut self, within: Option<Reading>) -> Result<(), Stop> {
        let directive =
            Piece::made(TokenKind::Identifier, names::EMBED, self.here(), self.inputs.top.origin);
        let read = self.in_directive(Spacing::Directive, |unit| {
            unit.embed_operands(directive, Symbol::EMPTY)
        })?;
        let Some((name, parameters)) = read else { return Ok(()) };
        if let Some(unknown) = parameters.unknown {
            self.error(
                name.location,
                format!(
                    "'#embed' has no parameter {}",
                    quote(self.macros.spelling(unknown.symbol))
                ),
            );
            return Ok(());
        }
        let bytes = match self.resource(name, &parameters) {
            Ok((path, bytes)) => {
                let is_dependency = parameters.base64.is_none()
                    && !self.inclusions.iter().any(|earlier| *earlier.path == *path);
                self.inclusions.push(Inclusion {
                    path: path.into(),
                    depth: 0,
                    kind: FileKind::User,
                    is_dependency,
                    is_implicit: true,
                });
                bytes
            }
            Err(failure) => {
                return self.fail_to_include(
                    failure,
                    name.symbol,
                    name.delimiter,
                    Start::Nowhere,
                    name.location,
                );
            }
        };
        let (before, after) = if bytes.is_empty() {
            (parameters.if_empty, None)
        } else {
            (parameters.prefix, parameters.suffix)
        };
        let (mut tokens, after) = (before.unwrap_or_default(), after.unwrap_or_default());
        let is_compact = self.shows_sites
            && within.is_none()
            && bytes.len() >= COMPACT_FROM
            && !self.options.dialect.is_assembler();
        if self.is_scan
            || self.inputs.top.is_directives_only
            || (tokens.is_empty() && bytes.is_empty())
        {
            return Ok(());
        }
        if !is_compact && bytes.len() > self.reporter.limits.held_tokens / 2 {
            return Err(self.reporter.past_limit(Limit::HeldTokens, name.location));
        }

        let first = tokens.first().map_or(name.spelled_at, |first| first.location);
        let line = self.inputs.top.shown(self.inputs.top.lexer.line());
        let comma = Piece::made(
            TokenKind::Punctuator,
            Symbol::ascii(b','),
            name.location,
            directive.origin(),
        );
        let (list, hidden) = if is_compact {
            (&[bytes[0], bytes[bytes.len() - 1]][..], &bytes[1..bytes.len() - 1])
        } else {
            (&bytes[..], &[][..])
        };
        let mut hidden_at = 0;
        for (index, byte) in list.iter().enumerate() {
            if index > 0 {
                hidden_at = tokens.len() + 1;
                tokens.extend(std::iter::repeat_n(comma, 1 + usize::from(is_compact)));
            }
            let digits = self.macros.symbols.intern(itoa::Buffer::new().format(*byte).as_bytes());
            tokens.push(
                Piece::made(TokenKind::Number, digits, name.location, comma.origin())
                    .with_space(index == 0),
            );
        }
        tokens.extend(
            after
                .iter()
                .enumerate()
                .map(|(index, piece)| piece.with_space(piece.is_spaced() || index == 0)),
        );
        tokens[0] = tokens[0].with_space(true);
        if within.is_some() {
            self.expander.push_tokens(&tokens);
            return Ok(());
        }
        self.expander.take_pending();
        self.emit(Event::LineStart { line, column: self.reporter.sources.place(first).column });
        if is_compact {
            self.events.push((
                self.output.len() + hidden_at,
                Event::Bytes { line: line.number, bytes: Box::new(Bytes(hidden.to_vec())) },
            ));
        }
        self.output.extend(tokens);
        Ok(())
    }

    /// Reads the operand of `__has_embed`. The answer is 0 for not found, 1 for found and 2 for empty.
    pub(crate) fn has_embed(&mut self, operator: Piece) -> Result<u64, Stop> {
        if self.expect(operator, "'('", |piece| piece.is(b'('))?.is_none() {
            return Ok(0);
        }
        let Some((name, mut parameters)) = self.embed_operands(operator, Symbol::ascii(b')'))?
        else {
            return Ok(0);
        };
        parameters.limit = Some(parameters.limit.map_or(1, |limit| limit.min(1)));
        let found = self.resource(name, &parameters).ok().filter(|_| parameters.unknown.is_none());
        Ok(found.map_or(0, |(_, bytes)| if bytes.is_empty() { 2 } else { 1 }))
    }

    /// Reads the name and the parameters, up to the token `end`. Returns `None` after an error.
    fn embed_operands(
        &mut self,
        operator: Piece,
        end: Symbol,
    ) -> Result<Option<(HeaderName, Parameters)>, Stop> {
        let Some(name) = self.header_name(operator)? else { return Ok(None) };
        let mut parameters = Parameters::default();
        let mut next = self.next_expanded()?;
        while next.symbol != end {
            let first = next;
            let mut path = Vec::new();
            loop {
                if !next.is_name() {
                    self.error(
                        self.blame(next),
                        format!(
                            "expected a parameter's name, found {}",
                            self.macros.describe(next.symbol)
                        ),
                    );
                    return Ok(None);
                }
                let word = self.macros.spelling(next.symbol);
                path.extend(
                    word.strip_prefix(b"__")
                        .and_then(|word| word.strip_suffix(b"__"))
                        .unwrap_or(word),
                );
                next = self.next_expanded()?;
                if next.punctuator() != Some(Punctuator::ColonColon)
                    && !(next.is(b':') && self.next_expanded()?.is(b':'))
                {
                    break;
                }
                path.extend(b"::");
                next = self.next_expanded()?;
            }
            let is_repeated = match (&path[..], next.is(b'(')) {
                (b"limit" | b"gnu::offset", true) => {
                    let Some(value) = self.evaluate_count()? else { return Ok(None) };
                    (if path == b"limit" { &mut parameters.limit } else { &mut parameters.offset })
                        .replace(value)
                        .is_some()
                }
                (_, true) => {
                    let Some(tokens) = self.balanced_tokens()? else { return Ok(None) };
                    match &path[..] {
                        b"prefix" => parameters.prefix.replace(tokens).is_some(),
                        b"suffix" => parameters.suffix.replace(tokens).is_some(),
                        b"if_empty" => parameters.if_empty.replace(tokens).is_some(),
                        b"gnu::base64" => parameters.base64.replace(tokens).is_some(),
                        _ => parameters.unknown.replace(first).is_some_and(|_| false),
                    }
                }
                (_, false) => {
                    parameters.unknown = Some(first);
                    continue;
                }
            };
            if is_repeated {
                self.error(name.location, format!("the parameter {} is given twice", quote(&path)));
                return Ok(None);
            }
            next = self.next_expanded()?;
        }
        Ok(Some((name, parameters)))
    }

    /// The tokens up to the `)` that matches the `(` just read. Returns `None` after an error.
    fn balanced_tokens(&mut self) -> Result<Option<Vec<Piece>>, Stop> {
        let mut tokens = Vec::new();
        let mut depth = 1;
        loop {
            let mut piece = self.next_expanded()?;
            depth += i64::from(piece.is(b'(')) - i64::from(piece.is(b')'));
            if depth == 0 {
                return Ok(Some(tokens));
            } else if piece.is_end() {
                self.error_here("the '(' of this parameter is never closed");
                return Ok(None);
            } else if tokens.len() > self.reporter.limits.held_tokens {
                return Err(self.reporter.past_limit(Limit::HeldTokens, self.here()));
            }
            piece.location = self.reporter.trail.spelling(piece.location);
            tokens.push(piece.painted());
        }
    }

    /// The path of the resource, and the part of it that the parameters ask for.
    fn resource(
        &mut self,
        name: HeaderName,
        parameters: &Parameters,
    ) -> Result<(Vec<u8>, Vec<u8>), Failure> {
        let spelling = self.macros.spelling(name.symbol);
        if let Some(strings) = &parameters.base64 {
            let text: Vec<u8> = strings
                .iter()
                .flat_map(|string| self.macros.spelling(string.symbol).trim_with(|c| c == '"'))
                .copied()
                .collect();
            let path = spelling.to_vec();
            return STANDARD.decode(text).map(|bytes| (path.clone(), bytes)).map_err(|error| {
                Failure::Unreadable { path, error: std::io::Error::other(error.to_string()) }
            });
        }
        let own = (name.delimiter == Delimiter::Quotes).then(|| self.current_folder());
        let folders = own
            .into_iter()
            .chain(self.options.search.embed.iter().map(|folder| path_bytes(folder)));
        let paths: Vec<_> = if spelling.to_path_lossy().has_root() {
            vec![spelling.to_vec()]
        } else {
            folders.map(|folder| join(folder, spelling)).collect()
        };
        let offset = usize::try_from(parameters.offset.unwrap_or(0)).unwrap_or(usize::MAX);
        let wanted =
            parameters.limit.and_then(|limit| usize::try_from(limit).ok()?.checked_add(offset));
        for path in paths {
            match self.search.read_resource(&path, wanted) {
                Ok(mut bytes) => return Ok((path, bytes.split_off(offset.min(bytes.len())))),
                Err(error)
                    if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                Err(error) => return Err(Failure::Unreadable { path, error }),
            }
        }
        Err(Failure::NotFound)
    }
}
