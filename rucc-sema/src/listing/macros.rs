//! Evaluates every macro of a unit, without redoing the work of those that it is made of.
//!
//! Expanding each macro afresh is right, and for real headers it is fast. But in a chain such as
//! `#define B (A + 1)`, `#define C (B + 1)`, each link would redo all before it. So the macros in a
//! body are expanded first, and one that took much work is *masked*: a placeholder goes through the
//! preprocessor in its stead, and is then replaced with its tokens. Where those are in parentheses,
//! they have shrunk to one evaluated token.
//!
//! That is sound only if nothing in reach of the body can see how an argument is spelled, and no
//! macro reaches itself. Any other body is expanded afresh, and all long work is charged to a limit.

use foldhash::HashMap;
use rucc_ast::header::{Definition, DefinitionKind};
use rucc_lex::{Diagnostic, Location, Punctuator, Severity, Symbol, Token};
use rucc_pp::{Limit, Macro};

use super::evaluate::{self, Result, lexemes, reading, unless_fatal};
use crate::check::Nesting;
use crate::parse::Parser;
use crate::token::{Kind, Lexeme};

/// A macro is masked if it takes more work than this, or names one that is masked.
const HEAVY: usize = 256;
/// So much work for each macro does not count against the limit.
const FREE: usize = 1024;
const BYTES_IN_A_TOKEN: usize = 32;
/// A number follows it.
const PLACEHOLDER: &str = "__rucc_masked_";

struct Entry {
    definition: Macro,
    is_seen: bool,
    /// Whether it and all in its reach are done, and none stringizes, pastes or recurses.
    is_plain: bool,
    /// Whether it is `#define A A`, whose result is a name that nothing expands again.
    is_itself: bool,
    is_masked: bool,
    /// What an object-like macro expands to, once it is done.
    tokens: Result<Vec<Lexeme>>,
}

pub(super) struct Macros {
    entries: Vec<Entry>,
    /// For each symbol, the index of its entry. Others have one that is past the last.
    indices: Vec<u32>,
    /// Room for the entries that are to be seen, or to be finished with their bodies.
    pending: Vec<(usize, Option<Vec<Token>>)>,
    spent: usize,
    /// One that has been evaluated for each spelling of a number. Most macros are a number, and few numbers are usual.
    numbers: HashMap<Symbol, Definition>,
}

impl Macros {
    pub(super) fn new(defined: &[Macro]) -> Self {
        let (mut entries, mut indices) = (Vec::with_capacity(defined.len()), Vec::new());
        for &definition in defined {
            indices.resize(indices.len().max(definition.name.index() + 1), u32::MAX);
            indices[definition.name.index()] = entries.len() as u32;
            let (is_seen, is_plain, is_itself, is_masked) = Default::default();
            entries.push(Entry {
                definition,
                is_seen,
                is_plain,
                is_itself,
                is_masked,
                tokens: Ok(Vec::new()),
            });
        }
        Self { entries, indices, pending: Vec::new(), spent: 0, numbers: HashMap::default() }
    }

    /// The value of `defined`, or why it has none. An error is a fatal one.
    pub(super) fn evaluate(
        &mut self,
        defined: &Macro,
        parser: &mut Parser<'_>,
    ) -> Result<Definition> {
        let Macro { name, location, is_function_like, .. } = *defined;
        let tokens = match self.index(name).filter(|_| !is_function_like) {
            Some(index) => {
                self.expand_all_from(index, parser)?;
                self.entries[index].tokens.as_deref().map_err(Diagnostic::clone)
            }
            None => Err(Diagnostic::error(location, "it takes arguments")),
        };
        let number = match tokens {
            Ok(&[Lexeme { kind: Kind::Number, symbol, .. }]) => Some(symbol),
            _ => None,
        };
        if let Some(known) = number.and_then(|it| self.numbers.get(&it)) {
            return Ok(reading(parser.cx()).synonym(known, name, location));
        }
        let definition =
            evaluate::definition(parser, (name, DefinitionKind::Macro), tokens, location);
        if let Some(number) = number
            && definition.value.is_ok()
        {
            self.numbers.insert(number, definition.clone());
        }
        match definition.value {
            Err(fatal) if fatal.severity == Severity::Fatal => Err(fatal),
            _ => Ok(definition),
        }
    }

    fn index(&self, name: Symbol) -> Option<usize> {
        Some(*self.indices.get(name.index())? as usize).filter(|&it| it < self.entries.len())
    }

    fn entry(&self, name: Symbol) -> Option<&Entry> {
        self.index(name).map(|index| &self.entries[index])
    }

    /// Expands entry number `root` and the macros beneath it, the deepest first.
    fn expand_all_from(&mut self, root: usize, parser: &mut Parser<'_>) -> Result<()> {
        let mut pending = std::mem::take(&mut self.pending);
        pending.push((root, None));
        while let Some((index, body)) = pending.pop() {
            if let Some(body) = body {
                self.finish(index, &body, parser)?;
            } else if !std::mem::replace(&mut self.entries[index].is_seen, true) {
                let body = parser
                    .cx_mut()
                    .unit_mut()
                    .preprocessor_mut()
                    .replacement_list(self.entries[index].definition.name);
                let inner = body.iter().filter_map(|token| self.index(token.symbol));
                let place = pending.len();
                pending.extend(inner.map(|index| (index, None)));
                pending.insert(place, (index, Some(body)));
            }
        }
        self.pending = pending;
        Ok(())
    }

    fn finish(&mut self, index: usize, body: &[Token], parser: &mut Parser<'_>) -> Result<()> {
        let definition = self.entries[index].definition;
        let is_itself = matches!(body, [only] if only.symbol == definition.name)
            && !definition.is_function_like;
        let is_built_in = definition.is_predefined && body.is_empty();
        let is_plain_token = |token: &Token| {
            !matches!(token.punctuator(), Some(Punctuator::Hash | Punctuator::HashHash))
                && parser.cx().unit().spelling(token.symbol) != b"__VA_OPT__"
                && self.entry(token.symbol).is_none_or(|entry| entry.is_plain)
        };
        let is_plain = is_itself || !is_built_in && body.iter().all(is_plain_token);
        (self.entries[index].is_plain, self.entries[index].is_itself) = (is_plain, is_itself);
        if definition.is_function_like {
            return Ok(());
        }
        let masked =
            if is_plain { self.expand_masked(definition.location, body, parser)? } else { None };
        let has_masks = masked.is_some();
        let (mut tokens, work) = match masked {
            Some((tokens, work)) => (Ok(tokens), work),
            // Most bodies name no macro, and so are their own expansion.
            None if is_plain && body.iter().all(|token| self.entry(token.symbol).is_none()) => {
                (Ok(evaluate::classified(body, parser)), body.len())
            }
            None => {
                let expanded =
                    parser.cx_mut().unit_mut().preprocessor_mut().expand_name(definition.name);
                let work = expanded.work;
                (unless_fatal(lexemes(expanded, definition.location, parser))?, work)
            }
        };
        // A literal is decoded again at each use, so a long one counts as many tokens.
        let mut bytes = 0;
        for token in tokens.as_deref().unwrap_or_default() {
            bytes += parser.cx().unit().spelling(token.symbol).len();
        }
        self.charge(work + bytes / BYTES_IN_A_TOKEN, definition.location, parser)?;
        if let Ok(tokens) = &mut tokens
            && (has_masks || work > HEAVY)
            && self.is_self_contained(tokens)
        {
            shrink(definition, tokens, parser)?;
            self.entries[index].is_masked = true;
        }
        self.entries[index].tokens = tokens;
        Ok(())
    }

    /// The expansion of a plain `body` and its work, if masks help and come to no harm.
    fn expand_masked(
        &mut self,
        at: Location,
        body: &[Token],
        parser: &mut Parser<'_>,
    ) -> Result<Option<(Vec<Lexeme>, usize)>> {
        let mask =
            |token: &Token| self.index(token.symbol).filter(|&it| self.entries[it].is_masked);
        if body.iter().all(|token| mask(token).is_none()) {
            return Ok(None);
        }
        let mut text = Vec::new();
        for token in body {
            match mask(token) {
                Some(index) => text.extend_from_slice(format!("{PLACEHOLDER}{index}").as_bytes()),
                None => text.extend_from_slice(parser.cx().unit().spelling(token.symbol)),
            }
            text.push(b' ');
        }
        text.pop();
        let expanded = parser.cx_mut().unit_mut().preprocessor_mut().expand(&text);
        let (work, mut tokens) = (expanded.work, Vec::new());
        let Ok(outer) = lexemes(expanded, at, parser) else { return Ok(None) };
        for token in outer {
            let number =
                parser.cx().unit().spelling(token.symbol).strip_prefix(PLACEHOLDER.as_bytes());
            let index =
                number.and_then(|digits| str::from_utf8(digits).ok()?.parse::<usize>().ok());
            match index.and_then(|index| self.entries.get(index)?.tokens.as_ref().ok()) {
                Some(part) => tokens.extend_from_slice(part),
                // A function-like macro might have taken its arguments from behind a mask.
                None if !self.is_settled(token) => return Ok(None),
                None => tokens.push(Lexeme { location: at, ..token }),
            }
            let limits = &parser.cx().unit().options().limits;
            if tokens.len() > limits.listing_tokens {
                return Err(Diagnostic::new(
                    Severity::Fatal,
                    at,
                    limits.message(Limit::ListingTokens),
                ));
            }
        }
        let work = work + tokens.len();
        Ok(Some((tokens, work)))
    }

    /// A macro's name that was left as it is might be expanded in other company.
    fn is_settled(&self, token: Lexeme) -> bool {
        token.kind == Kind::Folded || self.entry(token.symbol).is_none_or(|entry| entry.is_itself)
    }

    /// Whether `tokens` would pass through any plain macro as one argument, unchanged.
    fn is_self_contained(&self, tokens: &[Lexeme]) -> bool {
        let mut open = 0;
        let is_harmless = |token: &Lexeme| {
            open += parenthesis(token);
            open >= isize::from(token.kind == Kind::Comma) && self.is_settled(*token)
        };
        tokens.iter().all(is_harmless) && open == 0
    }

    fn charge(&mut self, work: usize, at: Location, parser: &Parser<'_>) -> Result<()> {
        let limits = parser.cx().unit().options().limits;
        self.spent = self.spent.saturating_add(work.saturating_sub(FREE));
        match self.spent > limits.listing_tokens {
            true => Err(Diagnostic::new(Severity::Fatal, at, limits.message(Limit::ListingTokens))),
            false => Ok(()),
        }
    }
}

/// Replaces the inside of `( ... )` with one token for its value.
fn shrink(definition: Macro, tokens: &mut Vec<Lexeme>, parser: &mut Parser<'_>) -> Result<()> {
    let mut open = 0;
    let closes = tokens.iter().position(|token| {
        open += parenthesis(token);
        open == 0
    });
    if let [first, inside, _, .., last] = tokens[..]
        && closes == Some(tokens.len() - 1)
        && let value = unless_fatal(evaluate::expression(parser, tokens, first.location))?
        // A cast is no operand, and is needed as it is.
        && (value.is_ok() || !parser.starts_type(inside))
    {
        let value = value.unwrap_or_else(|_| parser.checker_mut().nodes().invalid(first.location));
        parser.remember(definition.name, value);
        *tokens =
            vec![first, Lexeme { kind: Kind::Folded, symbol: definition.name, ..inside }, last];
    }
    Ok(())
}

/// How `token` changes the number of open parentheses, the only brackets that macros know.
fn parenthesis(token: &Lexeme) -> isize {
    if matches!(token.kind, Kind::LeftParen | Kind::RightParen) { token.kind.nesting() } else { 0 }
}
