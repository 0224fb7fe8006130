//! A recursive-descent parser for file-scope declarations and for expressions.
//!
//! It builds no tree: declarations go straight into the [`Model`], and expressions are folded as
//! they are read. A fault ends the smallest thing that holds it, which is one enumerator, member or
//! declarator, and parsing goes on after that.

mod attributes;
mod declaration;
mod declarator;
mod enumeration;
mod expression;
mod initializer;
mod nesting;
mod primary;
mod record;
mod specifiers;

use rucc_lex::Punctuator::{self, *};
use rucc_lex::{Concern, Location, Symbol, Symbols};
use rucc_pp::Options;

use self::nesting::Stack;
use crate::fault::{Fault, Result};
use crate::fold::{Folder, Operand};
use crate::lexeme::{Class, Lexeme};
use crate::model::Model;

pub(crate) struct Parser<'a> {
    model: &'a mut Model,
    symbols: &'a Symbols,
    options: &'a Options,
    /// The last one is [`Class::End`].
    tokens: &'a [Lexeme],
    next: usize,
    depth: usize,
    stack: Stack,
    /// Whether arrays may have lengths that are not constant.
    is_in_prototype: bool,
    /// How many variables have been named outside `sizeof`. gcc folds a `const` one, and yet an
    /// expression that names it is not a null pointer constant.
    variables_named: usize,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(
        model: &'a mut Model,
        symbols: &'a Symbols,
        options: &'a Options,
        tokens: &'a [Lexeme],
    ) -> Self {
        let stack = Stack::borrowed();
        Self {
            model,
            symbols,
            options,
            tokens,
            next: 0,
            depth: 0,
            stack,
            is_in_prototype: false,
            variables_named: 0,
        }
    }

    /// Reads all the tokens as one expression. Whatever it declares is forgotten afterwards.
    pub(crate) fn whole_expression(&mut self) -> Result<Operand> {
        self.with_enough_stack(Self::lone_expression, |_| {})
    }

    fn lone_expression(&mut self) -> Result<Operand> {
        self.scoped(|parser| {
            let operand = parser.expression()?;
            match parser.peek() {
                Class::End => Ok(operand),
                _ => Err(parser.unexpected("an operator")),
            }
        })
    }

    fn ahead(&self, count: usize) -> Lexeme {
        self.tokens[(self.next + count).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> Class {
        self.tokens[self.next].class
    }

    fn location(&self) -> Location {
        self.tokens[self.next].location
    }

    fn advance(&mut self) -> Lexeme {
        let token = self.tokens[self.next];
        self.next += usize::from(token.class != Class::End);
        token
    }

    fn is(&self, class: impl Into<Class>) -> bool {
        self.peek() == class.into()
    }

    fn eat(&mut self, class: impl Into<Class>) -> bool {
        let is_there = self.is(class);
        self.next += usize::from(is_there);
        is_there
    }

    fn eat_name(&mut self) -> Option<Lexeme> {
        self.is(Class::Name).then(|| self.advance())
    }

    fn name(&mut self) -> Result<Lexeme> {
        self.eat_name().ok_or_else(|| self.unexpected("a name"))
    }

    fn expect(&mut self, punctuator: Punctuator) -> Result<()> {
        if self.eat(punctuator) {
            return Ok(());
        }
        Err(self.unexpected(match punctuator {
            LeftParen => "'('",
            RightParen => "')'",
            RightBracket => "']'",
            RightBrace => "'}'",
            Comma => "','",
            Colon => "':'",
            Semicolon => "';'",
            _ => "a punctuator",
        }))
    }

    #[cold]
    fn unexpected(&self, wanted: &str) -> Fault {
        let Lexeme { class, symbol, location } = self.ahead(0);
        match class {
            Class::End => Fault::new(location, format!("expected {wanted} before the end")),
            _ => Fault::about(location, format!("expected {wanted} before {{}}"), symbol),
        }
    }

    /// Runs `parse` between parentheses.
    fn parenthesized<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(LeftParen)?;
        let inside = parse(self)?;
        self.expect(RightParen)?;
        Ok(inside)
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.model.ordinary.enter();
        self.model.tags.enter();
        let result = parse(self);
        self.model.ordinary.leave();
        self.model.tags.leave();
        result
    }

    fn spelling(&self, symbol: Symbol) -> &'a str {
        str::from_utf8(self.symbols.spelling(symbol)).unwrap_or_default()
    }

    fn fold(&mut self, at: Location) -> Folder<'_> {
        Folder { types: &mut self.model.types, at }
    }

    fn starts_type(&self, token: Lexeme) -> bool {
        self.model.starts_type(token)
    }

    /// Steps over an opening bracket, its partner and all between them. The search for a `)` ends
    /// with the declaration, or else each missing one would cost a pass over the rest of the unit.
    fn skip_group(&mut self) -> Result<()> {
        let (start, mut braces, mut others) = (self.location(), 0, 0);
        loop {
            let token = self.advance();
            match (token.class, braces) {
                (Class::End, _) | (Class::Punctuator(Semicolon | RightBrace), 0) => {
                    return Err(Fault::new(start, "this bracket is never closed"));
                }
                (Class::Punctuator(LeftBrace | RightBrace), _) => braces += token.nesting(),
                (_, 0) => others += token.nesting(),
                _ => {}
            }
            if braces == 0 && others <= 0 {
                return Ok(());
            }
        }
    }

    /// Steps to the `,`, `;` or closing bracket that ends an item of a list.
    fn skip_item(&mut self) -> Result<()> {
        loop {
            match (self.peek(), self.ahead(0).nesting()) {
                (Class::End | Class::Punctuator(Comma | Semicolon), _) | (_, -1) => return Ok(()),
                (_, 1) => self.skip_group()?,
                _ => self.next += 1,
            }
        }
    }

    /// Reports `fault` and lets parsing go on. Only the unit's own declarations are worth that.
    fn tolerate(&mut self, fault: Fault) -> Result<()> {
        match fault.is_fatal || !self.model.ordinary.is_file_scope() {
            true => Err(fault),
            false => self.model.report(Concern::Warning(None), fault),
        }
    }
}
