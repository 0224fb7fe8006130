//! Primary expressions, and the built-ins that take a type or leave an operand unevaluated.

use rucc_ast::{ExprId, Span, StringId};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::parser::{Abort, Parser, Result};
use crate::check::Association;
use crate::token::Kind::*;
use crate::token::Lexeme;

impl Parser<'_> {
    pub(super) fn primary(&mut self) -> Result<ExprId> {
        let (token, at) = (self.token, self.at());
        let keyword: fn(&mut Self, Location) -> Result<ExprId> = match token.kind {
            LeftParen if self.ahead(1).kind == LeftBrace => return self.statement_expression(),
            LeftParen => return self.group(),
            Text | FunctionName if self.starts_text() => {
                let text = self.text()?;
                return Ok(self.check.string_literal(text, self.since(at)));
            }
            True | False | Nullptr | FunctionName | Folded => {
                self.advance();
                return Ok(match token.kind {
                    Nullptr => self.check.null_literal(token.symbol, at),
                    FunctionName => self.check.function_name(token.symbol, at),
                    Folded => self.check.copy_of(*self.folded.get(&token.symbol).ok_or(Abort)?),
                    kind => self.check.truth_literal(token.symbol, kind == True, at),
                });
            }
            Caret if self.check.does(Behaviour::ReadsBlocks) => {
                return self.block_literal();
            }
            Available => return self.availability_test(),
            Noop => return self.no_operation(),
            BitCast => Self::bit_cast,
            Generic => Self::generic,
            Offsetof => Self::offset_of,
            ChooseExpr => Self::choice,
            HasAttribute => Self::has_attribute,
            VaArg => |parser, at| {
                let (list, _, type_at, ty) =
                    (parser.assignment()?, parser.expect(Comma)?, parser.at(), parser.type_name()?);
                Ok(parser.check.va_arg(list, ty, Span::new(at, parser.at()), type_at))
            },
            ConvertVector => |parser, at| {
                let (vector, _, ty) =
                    (parser.assignment()?, parser.expect(Comma)?, parser.type_name()?);
                Ok(parser.check.convert_vector(vector, ty, Span::new(at, parser.at())))
            },
            TypesCompatible => |parser, at| {
                let (a, _, b) = (parser.type_name()?, parser.expect(Comma)?, parser.type_name()?);
                Ok(parser.check.types_compatible(a, b, Span::new(at, parser.at())))
            },
            _ => return Err(self.unexpected("an expression")),
        };
        self.advance();
        self.parenthesized(|parser| keyword(parser, at))
    }

    fn is_piece_of_text(&self, token: Lexeme) -> bool {
        token.kind == Text || token.kind == FunctionName && self.check.joins_strings(token.symbol)
    }

    /// Microsoft's `__FUNCTION__` is a string literal only beside another.
    fn starts_text(&self) -> bool {
        self.is(Text) || self.is_piece_of_text(self.token) && self.is_piece_of_text(self.ahead(1))
    }

    /// Adjacent string literals. There is no text if one is malformed.
    pub(super) fn text(&mut self) -> Result<Option<StringId>> {
        let at = self.at();
        if !self.is_piece_of_text(self.token) {
            return Err(self.unexpected("a string"));
        }
        self.strings.clear();
        while self.is_piece_of_text(self.token) {
            let Lexeme { kind, symbol, location } = self.advance();
            self.strings.push(if kind == Text {
                symbol
            } else {
                self.check.function_string(symbol, location)
            });
        }
        Ok(self.check.text(&self.strings, at))
    }

    fn statement_expression(&mut self) -> Result<ExprId> {
        let at = self.at();
        if !self.check.is_in_function() {
            say!(self.check, StatementOutsideFunction, at);
            self.skip_group()?;
            return Ok(self.check.invalid(self.since(at)));
        }
        self.check.start_statement_expression(at);
        let outer = self.check.need_constant(false);
        let block = self.parenthesized(Self::block)?;
        self.check.need_constant(outer);
        Ok(self.check.finish_statement_expression(block, self.since(at)))
    }

    fn generic(&mut self, at: Location) -> Result<ExprId> {
        say!(self.check, NewInC11, at, "'_Generic'");
        let first = self.token;
        self.check.measure(1);
        let controlling = if self.check.does(Behaviour::GenericOfType) && self.starts_type(first) {
            say!(self.check, NewInC2y, at, "'_Generic' of a type");
            let ty = self.type_name()?;
            self.check.type_as_operand(ty, self.since(first.location))
        } else {
            let operand = self.assignment()?;
            self.check.value_of(operand)
        };
        self.check.measure(-1);
        self.expect(Comma)?;
        let is_quiet = !self.check.does(Behaviour::WarnsInOtherAssociations);
        let (mut associations, mut has_chosen) = (Vec::new(), false);
        loop {
            let (at, ty) =
                (self.at(), if self.eat(DefaultLabel) { None } else { Some(self.type_name()?) });
            self.expect(Colon)?;
            let is_chosen = ty.is_some_and(|ty| self.check.selects(controlling, ty));
            associations.push(Association::new(
                ty,
                at,
                self.unevaluated_if(
                    is_quiet && !is_chosen && (ty.is_some() || has_chosen),
                    Self::assignment,
                )?,
            ));
            has_chosen |= is_chosen;
            if !self.eat(Comma) {
                break;
            }
        }
        if !self.is(RightParen) {
            return Err(self.missing(RightParen));
        }
        Ok(self.check.generic(controlling, &associations, Span::new(at, self.at())))
    }

    fn choice(&mut self, at: Location) -> Result<ExprId> {
        let outer = self.check.need_constant(true);
        let condition = self.assignment()?;
        let condition = self.check.value_of(condition);
        self.check.need_constant(outer);
        let (_, yes, _, no) =
            (self.expect(Comma)?, self.assignment()?, self.expect(Comma)?, self.assignment()?);
        Ok(self.check.choose(condition, [yes, no], Span::new(at, self.at())))
    }

    fn offset_of(&mut self, at: Location) -> Result<ExprId> {
        let ty = self.type_name()?;
        self.expect(Comma)?;
        let (origin, name) = (self.check.origin(ty, at), self.name()?);
        let mut member = self.check.member(origin, name, false, name.1);
        loop {
            member = match self.token.kind {
                LeftBracket => self.subscript(member)?,
                Dot | Arrow => {
                    let (operator, name) = (self.advance(), self.name()?);
                    self.check.member(member, name, operator.kind == Arrow, operator.location)
                }
                _ => return Ok(self.check.offset_of(member, Span::new(at, self.at()))),
            }
        }
    }

    fn has_attribute(&mut self, at: Location) -> Result<ExprId> {
        self.check.measure(1);
        let operand = if self.starts_type(self.token) { None } else { Some(self.assignment()?) };
        let ty = match operand {
            Some(operand) => self.check.type_of(operand),
            None => self.type_name()?,
        };
        self.check.measure(-1);
        self.expect(Comma)?;
        let attribute = self.attribute(false)?.ok_or_else(|| self.unexpected("an attribute"))?;
        Ok(self.check.has_attribute(operand, ty, attribute, Span::new(at, self.at())))
    }
}
