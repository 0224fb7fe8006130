//! Expressions, down to the unary and postfix operators.

use rucc_ast::{BinaryOperator, ExprId, Span, Type, UnaryOperator};
use rucc_compiler::Behaviour;
use rucc_lex::Location;

use super::parser::{Parser, Result};
use crate::check::{ScopeKind, Storage};
use crate::token::Kind::{self, *};
use crate::token::Lexeme;

/// The operator of a binary or a compound assignment token, and how tightly the binary one binds.
#[inline]
fn operator(kind: Kind) -> Option<(BinaryOperator, u8)> {
    use BinaryOperator as B;
    Some(match kind {
        Star | StarEqual => (B::Multiply, 10),
        Slash | SlashEqual => (B::Divide, 10),
        Percent | PercentEqual => (B::Remainder, 10),
        Plus | PlusEqual => (B::Add, 9),
        Minus | MinusEqual => (B::Subtract, 9),
        LessLess | LessLessEqual => (B::ShiftLeft, 8),
        GreaterGreater | GreaterGreaterEqual => (B::ShiftRight, 8),
        Less => (B::Less, 7),
        Greater => (B::Greater, 7),
        LessEqual => (B::LessOrEqual, 7),
        GreaterEqual => (B::GreaterOrEqual, 7),
        EqualEqual => (B::Equal, 6),
        BangEqual => (B::NotEqual, 6),
        Amp | AmpEqual => (B::And, 5),
        Caret | CaretEqual => (B::Xor, 4),
        Pipe | PipeEqual => (B::Or, 3),
        AmpAmp => (B::LogicalAnd, 2),
        PipePipe => (B::LogicalOr, 1),
        _ => return None,
    })
}

impl Parser<'_> {
    /// Reads `tokens` as one expression that stands after the unit, in a static initializer. Nothing that it
    /// declares lasts.
    pub(crate) fn lone_expression(&mut self, tokens: &[Lexeme]) -> Option<ExprId> {
        self.tokens.replace(tokens);
        (self.token, self.has_ended_early) = (self.tokens.ahead(0), false);
        self.borrow_stack();
        let checkpoint = self.check.checkpoint();
        self.check.enter_scope(ScopeKind::Block);
        self.check.need_constant(true);
        let expression = self.expression().and_then(|it| self.expect(End).map(|_| it));
        self.check.restore(checkpoint);
        self.operands.clear();
        self.attributes.clear();
        self.declarations.clear();
        self.derivations.clear();
        expression.ok()
    }

    pub(super) fn expression(&mut self) -> Result<ExprId> {
        let mut left = self.assignment()?;
        while self.is(Comma) {
            let at = self.advance().location;
            let right = self.assignment()?;
            left = self.check.binary(BinaryOperator::Comma, left, right, at);
        }
        Ok(left)
    }

    pub(super) fn assignment(&mut self) -> Result<ExprId> {
        let left = self.conditional()?;
        if !self.token.kind.is_assignment() {
            return Ok(left);
        }
        let token = self.advance();
        let right = self.nested(Self::assignment)?;
        Ok(self.check.assign(operator(token.kind).map(|it| it.0), left, right, token.location))
    }

    /// A conditional expression as a value, where C needs a constant.
    pub(super) fn constant(&mut self) -> Result<ExprId> {
        let expression = self.conditional()?;
        Ok(self.check.value_of(expression))
    }

    #[inline]
    fn conditional(&mut self) -> Result<ExprId> {
        let test = self.logical_or()?;
        if self.is(Question) { self.branches(test) } else { Ok(test) }
    }

    #[inline]
    fn logical_or(&mut self) -> Result<ExprId> {
        let first = self.cast()?;
        if (Star..=PipePipe).contains(&self.token.kind) { self.binary(first, 1) } else { Ok(first) }
    }

    /// A `?:` with all those that go on after its `:`, in a loop, since there can be any number.
    fn branches(&mut self, mut next: ExprId) -> Result<ExprId> {
        let mut earlier = Vec::new();
        let mut link = loop {
            let test = self.check.tested(next);
            let truth = self.check.truth(test);
            self.advance();
            let then = match self.is(Colon) {
                true => {
                    say!(self.check, OmittedBranch, self.at());
                    None
                }
                false => Some(self.unevaluated_if(truth == Some(false), Self::expression)?),
            };
            let link = (test, then, self.expect(Colon)?, truth == Some(true));
            self.check.skip_evaluation(link.3, 1);
            next = self.logical_or()?;
            if !self.is(Question) {
                break link;
            }
            earlier.push(link);
        };
        loop {
            let (test, then, at, is_settled) = link;
            self.check.skip_evaluation(is_settled, -1);
            next = self.check.conditional(test, then, next, at);
            let Some(outer) = earlier.pop() else { return Ok(next) };
            link = outer;
        }
    }

    pub(super) fn unevaluated_if(
        &mut self,
        holds: bool,
        parse: fn(&mut Self) -> Result<ExprId>,
    ) -> Result<ExprId> {
        self.check.skip_evaluation(holds, 1);
        let operand = self.nested(parse)?;
        self.check.skip_evaluation(holds, -1);
        Ok(operand)
    }

    /// The operators after `left` that bind at least as tightly as `least`.
    fn binary(&mut self, mut left: ExprId, least: u8) -> Result<ExprId> {
        let next = |parser: &Self| {
            operator(parser.token.kind).filter(|_| !parser.token.kind.is_assignment())
        };
        while let Some((operator, power)) = next(self).filter(|it| it.1 >= least) {
            let at = self.advance().location;
            let mut is_settled = false;
            if power <= 2 {
                left = self.check.tested(left);
                is_settled = self.check.truth(left) == Some(operator == BinaryOperator::LogicalOr);
            }
            self.check.skip_evaluation(is_settled, 1);
            let mut right = self.cast()?;
            if next(self).is_some_and(|it| it.1 > power) {
                right = self.binary(right, power + 1)?;
            }
            self.check.skip_evaluation(is_settled, -1);
            left = self.check.binary(operator, left, right, at);
        }
        Ok(left)
    }

    /// A cast expression.
    fn cast(&mut self) -> Result<ExprId> {
        let token = self.token;
        let operand = match token.kind {
            Name if !self.check.is_typedef_name(token.symbol) => {
                self.advance();
                self.check.name(token.symbol, token.location, self.token.kind == LeftParen)
            }
            Number | Character => {
                self.advance();
                self.check.scalar_literal(token.symbol, token.location)
            }
            _ => return self.nested(Self::prefixed),
        };
        self.postfix(operand)
    }

    /// A cast expression that starts with neither a name nor a number.
    fn prefixed(&mut self) -> Result<ExprId> {
        let Lexeme { kind, location: at, .. } = self.token;
        let operator = match kind {
            LeftParen if self.starts_parenthesized_type() => {
                let (ty, storage) = self.parenthesized_type()?;
                if self.is(LeftBrace) {
                    return self.compound_literal(ty, storage, at);
                }
                if self.is(LeftParen)
                    && self.check.is_altivec(ty)
                    && !self.starts_parenthesized_type()
                    && self.ahead(1).kind != LeftBrace
                {
                    return self.vector_literal(ty, at);
                }
                let operand = self.cast()?;
                return Ok(self.check.cast(ty, operand, at));
            }
            Star => UnaryOperator::Dereference,
            Amp => UnaryOperator::AddressOf,
            Bang => UnaryOperator::Not,
            Minus => UnaryOperator::Minus,
            Plus => UnaryOperator::Plus,
            Tilde => UnaryOperator::Complement,
            PlusPlus => UnaryOperator::PreIncrement,
            MinusMinus => UnaryOperator::PreDecrement,
            RealPart => UnaryOperator::Real,
            ImaginaryPart => UnaryOperator::Imaginary,
            Extension => return self.extended(Self::cast),
            Sizeof | Alignof | GnuAlignof | Countof => return self.measurement(),
            AmpAmp => {
                self.advance();
                let (name, _) = self.name()?;
                return Ok(self.check.label_address(name, self.since(at)));
            }
            _ => {
                let operand = self.primary()?;
                return self.postfix(operand);
            }
        };
        self.advance();
        let operand = self.cast()?;
        Ok(self.check.unary(operator, operand, at))
    }

    /// Whether the `(` that is next holds a type name, with the specifiers that a compound literal's may have.
    fn starts_parenthesized_type(&mut self) -> bool {
        let first = self.ahead(1);
        self.starts_type(first)
            || first.kind == Alignas
            || matches!(first.kind, Static | Register | Constexpr | ThreadLocal)
                && self.check.does(Behaviour::LiteralsTakeStorageClass)
    }

    /// `sizeof`, `_Alignof` or `_Countof`.
    fn measurement(&mut self) -> Result<ExprId> {
        let keyword = self.advance();
        if keyword.kind == Alignof {
            say!(self.check, NewInC11, keyword.location, keyword.symbol);
        }
        self.check.measure(1);
        let at = self.at();
        let operand = match self.is(LeftParen) && self.starts_parenthesized_type() {
            true => match self.parenthesized_type()? {
                (ty, storage) if self.is(LeftBrace) => self.compound_literal(ty, storage, at)?,
                (ty, _) => {
                    self.check.measure(-1);
                    let span = self.since(keyword.location);
                    return Ok(match keyword.kind {
                        Sizeof => self.check.size_of_type(ty, span, at),
                        Countof => self.check.count_of(keyword.symbol, ty, span),
                        kind => self.check.align_of_type(ty, kind == Alignof, span),
                    });
                }
            },
            false => self.cast()?,
        };
        self.check.measure(-1);
        if keyword.kind == Alignof {
            say!(self.check, AlignOfExpression, keyword.location, keyword.symbol);
        }
        Ok(match keyword.kind {
            Sizeof => self.check.size_of_expression(operand, keyword.location),
            Countof => self.check.count_of(
                keyword.symbol,
                self.check.type_of(operand),
                self.since(keyword.location),
            ),
            _ => self.check.align_of_expression(operand, keyword.location),
        })
    }

    fn compound_literal(&mut self, ty: Type, storage: Storage, at: Location) -> Result<ExprId> {
        let mut cursor = self.check.start_literal(ty, storage, at);
        self.braces(&mut cursor)?;
        let literal = self.check.compound_literal(&cursor, storage, self.since(at));
        self.postfix(literal)
    }

    #[inline]
    pub(super) fn postfix(&mut self, mut operand: ExprId) -> Result<ExprId> {
        loop {
            let Lexeme { kind, location: at, .. } = self.token;
            operand = match kind {
                LeftParen => self.nested(|parser| parser.call(operand))?,
                LeftBracket => self.subscript(operand)?,
                Dot | Arrow => {
                    self.advance();
                    let name = self.name()?;
                    self.check.member(operand, name, kind == Arrow, at)
                }
                PlusPlus | MinusMinus => {
                    self.advance();
                    self.check.unary(
                        if kind == PlusPlus {
                            UnaryOperator::PostIncrement
                        } else {
                            UnaryOperator::PostDecrement
                        },
                        operand,
                        at,
                    )
                }
                _ => return Ok(operand),
            };
        }
    }

    pub(super) fn subscript(&mut self, base: ExprId) -> Result<ExprId> {
        let at = self.advance().location;
        let index = self.closed_by(RightBracket, |parser| parser.nested(Self::expression))?;
        Ok(self.check.subscript(base, index, at, self.previous.location))
    }

    fn call(&mut self, callee: ExprId) -> Result<ExprId> {
        if self.check.classifies_types(callee) && self.starts_type(self.ahead(1)) {
            let (first, ty) =
                (self.check.tree()[callee].span().first(), self.parenthesized(Self::type_name)?);
            return Ok(self.check.classify_type(ty, self.since(first)));
        }
        let start = self.operands.len();
        self.parenthesized(|parser| {
            while parser.operands.len() > start || !parser.is(RightParen) {
                let argument = parser.assignment()?;
                let argument = parser.check.value_of(argument);
                parser.operands.push(argument);
                if !parser.eat(Comma) {
                    break;
                }
            }
            Ok(())
        })?;
        let call = self.check.call(callee, &mut self.operands[start..], self.previous.location);
        self.operands.truncate(start);
        Ok(call)
    }

    /// `( expression )`, of which the `(` is next.
    pub(super) fn group(&mut self) -> Result<ExprId> {
        let first = self.at();
        let inner = self.parenthesized(Self::expression)?;
        Ok(self.check.parenthesize(inner, Span::new(first, self.previous.location)))
    }
}
