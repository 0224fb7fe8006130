//! Recursive descent for statements, and precedence climbing for expressions.

use std::sync::Arc;

use rucc_lex::{Diagnostic, Location, Punctuator as P, SourceFile};

use super::lex::{Kind, Token, Tokens};
use super::{Expression, ExpressionKind, Function, Infix, Name, Program, Statement};
use crate::language::{Binary, Type, Unary, Value};

const DEEPEST_NESTING: usize = 10_000;

type Parsed<T> = Result<T, Diagnostic>;

/// Parses `file`, whose first byte is at `start`.
pub(crate) fn parse(file: Arc<SourceFile>, start: Location) -> Parsed<Program> {
    let mut tokens = Tokens::new(file, start);
    let mut parser = Parser { token: tokens.next()?, tokens, depth: 0 };
    let start = parser.token.location;
    let mut functions = Vec::new();
    while parser.token.kind != Kind::End {
        functions.push(parser.function()?);
    }
    Ok(Program { functions, start })
}

struct Parser {
    tokens: Tokens,
    /// The next token.
    token: Token,
    depth: usize,
}

impl Parser {
    fn function(&mut self) -> Parsed<Function> {
        let (result, name) = self.typed_name()?;
        self.expect(P::LeftParen, "'('")?;
        let parameters = self.rest_of_parentheses(Self::typed_name)?;
        self.expect(P::LeftBrace, "'{'")?;
        let (body, closing_brace) = self.rest_of_block()?;
        Ok(Function { result, name, parameters, body, closing_brace })
    }

    fn typed_name(&mut self) -> Parsed<(Type, Name)> {
        let Kind::Type(ty) = self.token.kind else { return Err(self.expected("a type")) };
        self.advance()?;
        Ok((ty, self.name()?))
    }

    fn name(&mut self) -> Parsed<Name> {
        if self.token.kind != Kind::Name {
            return Err(self.expected("a name"));
        }
        Ok(Name { text: self.tokens.spelling(&self.token), location: self.advance()?.location })
    }

    fn rest_of_block(&mut self) -> Parsed<(Vec<Statement>, Location)> {
        let mut statements = Vec::new();
        while !matches!(self.token.kind, Kind::Punctuator(P::RightBrace) | Kind::End) {
            statements.push(self.nested(Self::statement)?);
        }
        Ok((statements, self.expect(P::RightBrace, "'}'")?))
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let location = self.token.location;
        if self.take(P::LeftBrace)? {
            return Ok(Statement::Block(self.rest_of_block()?.0));
        }
        if self.take_kind(Kind::If)? {
            let (condition, then) = (self.parenthesized()?, self.branch()?);
            let otherwise = self.take_kind(Kind::Else)?.then(|| self.branch()).transpose()?;
            return Ok(Statement::If(condition, then, otherwise));
        }
        if self.take_kind(Kind::While)? {
            return Ok(Statement::While(self.parenthesized()?, self.branch()?));
        }
        let statement = match self.token.kind {
            Kind::Punctuator(P::Semicolon) => Statement::Empty,
            Kind::Type(ty) => {
                self.advance()?;
                Statement::Declare(ty, self.separated(Self::declarator)?)
            }
            Kind::Return => {
                self.advance()?;
                let has_value = self.token.kind != Kind::Punctuator(P::Semicolon);
                Statement::Return(location, has_value.then(|| self.expression()).transpose()?)
            }
            _ => self.assignment_or_expression()?,
        };
        self.expect(P::Semicolon, "';'")?;
        Ok(statement)
    }

    fn parenthesized(&mut self) -> Parsed<Expression> {
        self.expect(P::LeftParen, "'('")?;
        let inner = self.expression()?;
        self.expect(P::RightParen, "')'")?;
        Ok(inner)
    }

    fn branch(&mut self) -> Parsed<Box<Statement>> {
        self.nested(Self::statement).map(Box::new)
    }

    fn declarator(&mut self) -> Parsed<(Name, Option<Expression>)> {
        Ok((self.name()?, self.take(P::Equal)?.then(|| self.expression()).transpose()?))
    }

    fn assignment_or_expression(&mut self) -> Parsed<Statement> {
        // `(x) = 1` assigns nothing, although the tree forgets parentheses.
        let is_bare = self.token.kind == Kind::Name;
        let expression = self.expression()?;
        Ok(match expression.kind {
            ExpressionKind::Variable(name) if is_bare && self.take(P::Equal)? => {
                Statement::Assign(name, self.expression()?)
            }
            ExpressionKind::Variable(name) if is_bare && self.take(P::PlusPlus)? => {
                Statement::Step(name, Binary::Add)
            }
            ExpressionKind::Variable(name) if is_bare && self.take(P::MinusMinus)? => {
                Statement::Step(name, Binary::Subtract)
            }
            _ => Statement::Evaluate(expression),
        })
    }

    fn expression(&mut self) -> Parsed<Expression> {
        self.tighter_than(0)
    }

    /// An expression whose infix operators all bind tighter than `precedence`.
    fn tighter_than(&mut self, precedence: u8) -> Parsed<Expression> {
        let mut left = self.nested(Self::operand)?;
        while let Some((operator, own)) = infix(&self.token).filter(|&(_, own)| own > precedence) {
            let location = self.advance()?.location;
            let right = self.tighter_than(own)?;
            left = node(location, ExpressionKind::Infix(operator, left.into(), right.into()))?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<Expression> {
        let location = self.token.location;
        let kind = match &self.token.kind {
            Kind::Punctuator(P::LeftParen) => return self.parenthesized(),
            Kind::Punctuator(P::Minus) => self.prefixed(Unary::Negate)?,
            Kind::Punctuator(P::Bang) => self.prefixed(Unary::Not)?,
            Kind::Integer => self.integer("")?,
            &Kind::Constant(value) => self.advance().map(|_| ExpressionKind::Constant(value))?,
            Kind::String(bytes) => {
                let string = ExpressionKind::String(bytes.clone());
                self.advance().map(|_| string)?
            }
            Kind::Name => match (self.name()?, self.take(P::LeftParen)?) {
                (name, true) => {
                    ExpressionKind::Call(name, self.rest_of_parentheses(Self::expression)?)
                }
                (name, false) => ExpressionKind::Variable(name),
            },
            _ => return Err(self.expected("an expression")),
        };
        node(location, kind)
    }

    fn prefixed(&mut self, operator: Unary) -> Parsed<ExpressionKind> {
        self.advance()?;
        // -2147483648 is an int, and 2147483648 is not.
        if operator == Unary::Negate && self.token.kind == Kind::Integer {
            return self.integer("-");
        }
        Ok(ExpressionKind::Unary(operator, self.nested(Self::operand)?.into()))
    }

    fn integer(&mut self, sign: &str) -> Parsed<ExpressionKind> {
        let digits = self.advance()?;
        match (sign.to_owned() + &self.tokens.spelling(&digits)).parse() {
            Ok(value) => Ok(ExpressionKind::Constant(Value::Int(value))),
            Err(_) => Err(Diagnostic::error(digits.location, "this number does not fit an int")),
        }
    }

    fn rest_of_parentheses<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        if self.take(P::RightParen)? {
            return Ok(Vec::new());
        }
        let items = self.separated(item)?;
        self.expect(P::RightParen, "',' or ')'")?;
        Ok(items)
    }

    fn separated<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.take(P::Comma)? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Every cycle of the grammar passes through here.
    fn nested<T>(&mut self, parse: fn(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.depth += 1;
        check_nesting(self.depth, self.token.location)?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn advance(&mut self) -> Parsed<Token> {
        Ok(std::mem::replace(&mut self.token, self.tokens.next()?))
    }

    fn take_kind(&mut self, kind: Kind) -> Parsed<bool> {
        Ok(self.token.kind == kind && self.advance().map(|_| true)?)
    }

    fn take(&mut self, punctuator: P) -> Parsed<bool> {
        self.take_kind(Kind::Punctuator(punctuator))
    }

    fn expect(&mut self, punctuator: P, description: &str) -> Parsed<Location> {
        let location = self.token.location;
        if self.take(punctuator)? { Ok(location) } else { Err(self.expected(description)) }
    }

    fn expected(&self, description: &str) -> Diagnostic {
        let found = match self.token.kind {
            Kind::End => "the end of the file".to_owned(),
            _ => format!("'{:.40}'", self.tokens.spelling(&self.token)),
        };
        Diagnostic::error(self.token.location, format!("expected {description}, found {found}"))
    }
}

/// The operator that `token` is, and how tightly it binds.
fn infix(token: &Token) -> Option<(Infix, u8)> {
    let Kind::Punctuator(punctuator) = token.kind else { return None };
    Some(match punctuator {
        P::PipePipe => (Infix::Or, 1),
        P::AmpAmp => (Infix::And, 2),
        P::Less => (Infix::Strict(Binary::Less), 3),
        P::LessEqual => (Infix::Strict(Binary::LessOrEqual), 3),
        P::Greater => (Infix::Strict(Binary::Greater), 3),
        P::GreaterEqual => (Infix::Strict(Binary::GreaterOrEqual), 3),
        P::EqualEqual => (Infix::Strict(Binary::Equal), 3),
        P::BangEqual => (Infix::Strict(Binary::NotEqual), 3),
        P::Plus => (Infix::Strict(Binary::Add), 4),
        P::Minus => (Infix::Strict(Binary::Subtract), 4),
        P::Star => (Infix::Strict(Binary::Multiply), 5),
        P::Slash => (Infix::Strict(Binary::Divide), 5),
        P::Percent => (Infix::Strict(Binary::Remainder), 5),
        _ => return None,
    })
}

/// `1 + 1 + ...` makes a deep tree without making the parser recurse, so trees are measured too.
fn node(location: Location, kind: ExpressionKind) -> Parsed<Expression> {
    let height = 1 + match &kind {
        ExpressionKind::Unary(_, operand) => operand.height,
        ExpressionKind::Infix(_, left, right) => left.height.max(right.height),
        ExpressionKind::Call(_, arguments) => {
            arguments.iter().map(|argument| argument.height).max().unwrap_or(0)
        }
        _ => 0,
    };
    check_nesting(height, location)?;
    Ok(Expression { kind, location, height })
}

fn check_nesting(depth: usize, location: Location) -> Parsed<()> {
    if depth > DEEPEST_NESTING {
        let message = format!("this is nested more than {DEEPEST_NESTING} levels deep");
        return Err(Diagnostic::error(location, message));
    }
    Ok(())
}
