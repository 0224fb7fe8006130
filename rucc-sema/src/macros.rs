//! Evaluates every macro of a unit, at a cost that grows no faster than their definitions.
//!
//! Expanding each macro afresh is right, and for real headers it is fast. But in a chain such as
//! `#define B (A + 1)`, `#define C (B + 1)`, each link would redo all before it. So a macro's
//! *weight*, the tokens that its expansion passes through, is added up first. A heavy one is put
//! together from what the macros in its body came to, where each that is in parentheses has shrunk
//! to one evaluated token. That is sound only for a body that calls nothing and pastes nothing. Any
//! other is expanded afresh, and is charged to a budget.

use foldhash::HashMap;
use rucc_lex::{Diagnostic, Location, Punctuator, Severity, Symbol, Token};
use rucc_pp::{ExpandedText, Limit, Macro, Preprocessor};

use crate::fault::{Fault, Result, unless_fatal};
use crate::fold::Operand;
use crate::lexeme::{Class, Lexeme};
use crate::model::Model;

/// A macro of no more weight than this is always expanded afresh.
const LIGHT: usize = 256;

#[derive(Debug)]
enum State {
    Unseen,
    /// The macros in its body are being looked at.
    Open,
    Light(usize),
    Heavy {
        weight: usize,
        tokens: Result<Vec<Lexeme>>,
    },
}

#[derive(Debug)]
struct Entry {
    location: Location,
    is_function_like: bool,
    /// Whether it is `#define A A`, whose result is a name that nothing expands again.
    is_itself: bool,
    state: State,
}

pub(crate) struct Macros<'a> {
    unit: &'a mut Preprocessor,
    model: &'a mut Model,
    entries: HashMap<Symbol, Entry>,
    /// The tokens spent so far on heavy macros.
    spent: usize,
}

impl<'a> Macros<'a> {
    pub(crate) fn new(unit: &'a mut Preprocessor, model: &'a mut Model, defined: &[Macro]) -> Self {
        let entry = |&Macro { name, location, is_function_like, .. }| {
            (name, Entry { location, is_function_like, is_itself: false, state: State::Unseen })
        };
        Self { unit, model, entries: defined.iter().map(entry).collect(), spent: 0 }
    }

    pub(crate) fn evaluate(&mut self, name: Symbol) -> Result<Operand> {
        self.weigh(name)?;
        let mut tokens = self.tokens(name)?;
        self.model.evaluate(&mut tokens, self.entries[&name].location, self.unit)
    }

    /// Gives `root` and the macros beneath it their states, the deepest first.
    fn weigh(&mut self, root: Symbol) -> Result<()> {
        let mut pending = vec![(root, None)];
        while let Some((name, body)) = pending.pop() {
            let Some(entry) = self.entries.get_mut(&name) else { continue };
            match (body, &entry.state) {
                (None, State::Unseen) => {
                    let body = if entry.is_function_like {
                        Vec::new()
                    } else {
                        self.unit.replacement_list(name)
                    };
                    entry.state = State::Open;
                    entry.is_itself = matches!(body[..], [only] if only.symbol == name);
                    let inner =
                        body.iter().filter(|token| self.entries.contains_key(&token.symbol));
                    let inner: Vec<_> = inner.map(|token| (token.symbol, None)).collect();
                    pending.push((name, Some(body)));
                    pending.extend(inner);
                }
                (Some(body), _) => {
                    let state = self.close(name, &body)?;
                    self.entries.entry(name).and_modify(|entry| entry.state = state);
                }
                (None, _) => {}
            }
        }
        Ok(())
    }

    fn close(&mut self, name: Symbol, body: &[Token]) -> Result<State> {
        let weigh = |token: &Token| match self.entries.get(&token.symbol).map(|it| &it.state) {
            Some(&State::Light(weight) | &State::Heavy { weight, .. }) => weight.saturating_add(1),
            _ => 1,
        };
        let weight = body.iter().map(weigh).fold(0, usize::saturating_add);
        if weight <= LIGHT {
            return Ok(State::Light(weight));
        }
        let is_plain = body.iter().all(|token| {
            token.punctuator() != Some(Punctuator::HashHash)
                && self.entries.get(&token.symbol).is_none_or(|it| !it.is_function_like)
        });
        let tokens = match if is_plain { self.assemble(name, body)? } else { None } {
            Some(tokens) => Ok(tokens),
            None => self.charge(name, weight).and_then(|()| self.expand(name)),
        };
        let tokens = unless_fatal(tokens.and_then(|tokens| self.shrink(name, tokens)))?;
        Ok(State::Heavy { weight, tokens })
    }

    /// The expansion of a plain `body`, unless one of its parts could affect another.
    fn assemble(&mut self, name: Symbol, body: &[Token]) -> Result<Option<Vec<Lexeme>>> {
        let mut tokens = Vec::new();
        for &token in body {
            match self.entries.get(&token.symbol).map(|entry| &entry.state) {
                None => tokens.extend(self.model.classify(token, self.unit)),
                Some(State::Unseen | State::Open) => return Ok(None),
                Some(_) => match unless_fatal(self.tokens(token.symbol))? {
                    Ok(part) if part.iter().all(|&token| self.is_settled(token)) => {
                        self.charge(name, part.len())?;
                        tokens.extend(part);
                    }
                    _ => return Ok(None),
                },
            }
        }
        Ok(Some(tokens))
    }

    /// A macro's name that was left as it is might be expanded in other company.
    fn is_settled(&self, token: Lexeme) -> bool {
        token.class == Class::Folded
            || self.entries.get(&token.symbol).is_none_or(|it| it.is_itself)
    }

    /// Replaces the inside of `( ... )` with one token for its value.
    fn shrink(&mut self, name: Symbol, mut tokens: Vec<Lexeme>) -> Result<Vec<Lexeme>> {
        let mut open = 0;
        let closes = tokens.iter().position(|token| {
            open += token.nesting();
            open == 0
        });
        if let [first, inside, _, .., last] = tokens[..]
            && first.class == Punctuator::LeftParen.into()
            && closes == Some(tokens.len() - 1)
            && tokens.iter().all(|&token| self.is_settled(token))
        {
            let operand =
                unless_fatal(self.model.evaluate(&mut tokens, first.location, self.unit))?;
            self.model.folded.insert(name, operand);
            return Ok(vec![first, Lexeme { class: Class::Folded, symbol: name, ..inside }, last]);
        }
        Ok(tokens)
    }

    fn tokens(&mut self, name: Symbol) -> Result<Vec<Lexeme>> {
        match &self.entries[&name].state {
            State::Heavy { tokens, .. } => tokens.clone(),
            _ => self.expand(name),
        }
    }

    fn expand(&mut self, name: Symbol) -> Result<Vec<Lexeme>> {
        let expanded = self.unit.expand_name(name);
        self.charge(name, expanded.tokens.len())?;
        lexemes(expanded, self.entries[&name].location, self.model, self.unit)
    }

    fn charge(&mut self, name: Symbol, tokens: usize) -> Result<()> {
        let limits = self.unit.options().limits;
        self.spent = self.spent.saturating_add(tokens.saturating_sub(LIGHT));
        match self.spent > limits.listing_tokens {
            true => Err(Fault::fatal(
                self.entries[&name].location,
                limits.message(Limit::ListingTokens),
            )),
            false => Ok(()),
        }
    }
}

/// The tokens of an expansion that can be a constant. `origin` is what was expanded.
pub(crate) fn lexemes(
    expanded: ExpandedText,
    origin: Location,
    model: &mut Model,
    unit: &Preprocessor,
) -> Result<Vec<Lexeme>> {
    let errors = expanded.diagnostics.into_iter().filter(|it| it.severity > Severity::Warning);
    match errors.max_by_key(|error| error.severity) {
        Some(Diagnostic { severity: Severity::Fatal, location, message, .. }) => {
            Err(Fault::fatal(location.unwrap_or(origin), message))
        }
        Some(error) => Err(Fault::new(error.location.unwrap_or(origin), error.message)),
        None if expanded.depends_on_place => {
            Err(Fault::new(origin, "it depends on where or when it is expanded"))
        }
        None => Ok(expanded.tokens.into_iter().filter_map(|it| model.classify(it, unit)).collect()),
    }
}
