//! Expressions, from the comma down to the postfix operators. Binary operators are read by
//! precedence climbing, so a long sum takes no stack.

use std::cmp::Ordering;

use rucc_base::Integer;
use rucc_lex::Location;
use rucc_lex::Punctuator::*;

use super::Parser;
use crate::fault::{Fault, Result};
use crate::fold::{Operand, Operator, Place};
use crate::lexeme::{Class, Keyword};
use crate::types::Type;

const CHANGES_OBJECT: &str = "this changes an object";

/// The operator, and how tightly it binds.
fn binary_operator(class: Class) -> Option<(Operator, u8)> {
    let Class::Punctuator(punctuator) = class else { return None };
    Some(match punctuator {
        Star => (Operator::Multiply, 10),
        Slash => (Operator::Divide, 10),
        Percent => (Operator::Remainder, 10),
        Plus => (Operator::Add, 9),
        Minus => (Operator::Subtract, 9),
        LessLess => (Operator::ShiftLeft, 8),
        GreaterGreater => (Operator::ShiftRight, 8),
        Less => (Operator::Is(Ordering::Less), 7),
        Greater => (Operator::Is(Ordering::Greater), 7),
        LessEqual => (Operator::IsNot(Ordering::Greater), 7),
        GreaterEqual => (Operator::IsNot(Ordering::Less), 7),
        EqualEqual => (Operator::Is(Ordering::Equal), 6),
        BangEqual => (Operator::IsNot(Ordering::Equal), 6),
        Amp => (Operator::And, 5),
        Caret => (Operator::Xor, 4),
        Pipe => (Operator::Or, 3),
        AmpAmp => (Operator::LogicalAnd, 2),
        PipePipe => (Operator::LogicalOr, 1),
        _ => return None,
    })
}

fn is_assignment(class: Class) -> bool {
    matches!(
        class,
        Class::Punctuator(
            Equal
                | PlusEqual
                | MinusEqual
                | StarEqual
                | SlashEqual
                | PercentEqual
                | AmpEqual
                | PipeEqual
                | CaretEqual
                | LessLessEqual
                | GreaterGreaterEqual
        )
    )
}

impl Parser<'_> {
    pub(super) fn integer_constant(&mut self) -> Result<Integer> {
        let (at, operand) = (self.location(), self.conditional()?);
        self.fold(at).known_integer(operand)
    }

    /// A constant for a length, a width or an alignment.
    pub(super) fn count(&mut self) -> Result<u64> {
        let (at, operand) = (self.location(), self.conditional()?);
        self.known_count(operand, at)
    }

    pub(super) fn known_count(&mut self, operand: Operand, at: Location) -> Result<u64> {
        let count =
            self.fold(at).known_integer(operand)?.to_u128().and_then(|it| it.try_into().ok());
        count.ok_or_else(|| Fault::new(at, "this size is negative or too large"))
    }

    pub(super) fn expression(&mut self) -> Result<Operand> {
        let mut operand = self.assignment()?;
        while self.is(Comma) {
            let (at, last) = (self.advance().location, self.assignment()?);
            self.fold(at).type_of(&last)?;
            let ty = self.fold(at).load(last).ty;
            operand =
                Operand::unknown(ty, Fault::new(at, "a constant cannot hold a comma operator"));
        }
        Ok(operand)
    }

    pub(super) fn assignment(&mut self) -> Result<Operand> {
        let target = self.conditional()?;
        if !is_assignment(self.peek()) {
            return Ok(target);
        }
        let at = self.advance().location;
        self.nested(Self::assignment)?;
        changed(&target, at)
    }

    fn conditional(&mut self) -> Result<Operand> {
        let (test, at) = (self.binary(1)?, self.location());
        if !self.eat(Question) {
            return Ok(test);
        }
        let before = self.variables_named;
        let yes = if self.is(Colon) { test.clone() } else { self.nested(Self::expression)? };
        let between = self.variables_named;
        self.expect(Colon)?;
        let no = self.nested(Self::conditional)?;
        let may_be_null = [before == between, between == self.variables_named];
        self.fold(at).conditional(test, yes, no, may_be_null)
    }

    fn binary(&mut self, loosest: u8) -> Result<Operand> {
        let mut left = self.nested(Self::unary)?;
        while let Some((op, tightness)) = binary_operator(self.peek()).filter(|it| it.1 >= loosest)
        {
            let (at, right) = (self.advance().location, self.binary(tightness + 1)?);
            left = self.fold(at).binary(op, left, right)?;
        }
        Ok(left)
    }

    /// A prefix operator or a cast with its operand, or else a postfix expression.
    fn unary(&mut self) -> Result<Operand> {
        let (class, at) = (self.peek(), self.location());
        match class {
            Class::Punctuator(Plus | Minus | Tilde | Bang | Star | Amp | PlusPlus | MinusMinus)
            | Class::Keyword(Keyword::Extension | Keyword::Real | Keyword::Imaginary) => {
                self.next += 1;
                let operand = self.nested(Self::unary)?;
                self.prefix(class, operand, at)
            }
            Class::Keyword(
                keyword @ (Keyword::Sizeof | Keyword::Alignof | Keyword::GnuAlignof),
            ) => {
                self.next += 1;
                let before = self.variables_named;
                self.measure(keyword, at).inspect(|_| self.variables_named = before)
            }
            _ => match self.parenthesized_type()? {
                Some(ty) if self.is(LeftBrace) => self.after_compound_literal(ty),
                Some(ty) => {
                    let operand = self.nested(Self::unary)?;
                    self.fold(at).cast(operand, ty)
                }
                None => self.primary().and_then(|operand| self.postfix(operand)),
            },
        }
    }

    fn prefix(&mut self, class: Class, operand: Operand, at: Location) -> Result<Operand> {
        let mut folder = self.fold(at);
        match class {
            Class::Punctuator(Plus) => folder.plus(operand),
            Class::Punctuator(Minus) => folder.minus(operand),
            Class::Punctuator(Tilde) => folder.complement(operand),
            Class::Punctuator(Bang) => {
                folder.condition(operand).map(|truth| folder.boolean(truth.map(|truth| !truth)))
            }
            Class::Punctuator(Star) => folder.dereference(operand),
            Class::Punctuator(Amp) => folder.address_of(operand),
            Class::Keyword(Keyword::Real) => folder.complex_part(operand, 0),
            Class::Keyword(Keyword::Imaginary) => folder.complex_part(operand, 1),
            Class::Keyword(_) => Ok(operand),
            _ => changed(&operand, at),
        }
    }

    fn parenthesized_type(&mut self) -> Result<Option<Type>> {
        let is_there = self.is(LeftParen) && self.starts_type(self.ahead(1));
        is_there.then(|| self.parenthesized(Self::type_name)).transpose()
    }

    fn after_compound_literal(&mut self, ty: Type) -> Result<Operand> {
        let reason = Fault::new(self.location(), "a compound literal is an object");
        let (ty, value) = self.compound_literal(ty)?;
        self.variables_named += 1;
        self.postfix(Operand::new(ty, value.ok_or(reason)).at(Place::default()))
    }

    /// The operand of `sizeof` or of an `alignof`.
    fn measure(&mut self, keyword: Keyword, at: Location) -> Result<Operand> {
        let (ty, operand) = match self.parenthesized_type()? {
            Some(ty) if !self.is(LeftBrace) => (ty, None),
            literal => {
                let operand = match literal {
                    Some(ty) => self.after_compound_literal(ty)?,
                    None => self.nested(Self::unary)?,
                };
                (self.fold(at).type_of(&operand)?, Some(operand))
            }
        };
        let types = &self.model.types;
        let bytes =
            match (keyword, operand.as_ref().map(|it| it.place.and_then(|place| place.align))) {
                (Keyword::Sizeof, _) => types.sized_shape(ty, at)?.size,
                (Keyword::Alignof, None) => types.least_align(types.sized_shape(ty, at)?),
                (_, Some(Some(own))) => own,
                _ => types.shape(ty).ok_or_else(|| types.incomplete(ty, at))?.align,
            };
        Ok(self.fold(at).size(bytes))
    }

    pub(super) fn postfix(&mut self, mut operand: Operand) -> Result<Operand> {
        loop {
            let at = self.location();
            operand = if self.eat(LeftBracket) {
                let index = self.expression()?;
                self.expect(RightBracket)?;
                self.fold(at).subscript(operand, index)?
            } else if self.is(LeftParen) {
                // The arguments change neither the type nor the lack of a value.
                self.skip_group()?;
                self.fold(at).call(operand)?
            } else if self.is(Dot) || self.is(Arrow) {
                if self.advance().class == Arrow.into() {
                    operand = self.fold(at).dereference(operand)?;
                }
                let name = self.name()?;
                self.fold(name.location).member(operand, name.symbol)?
            } else if self.eat(PlusPlus) || self.eat(MinusMinus) {
                changed(&operand, at)?
            } else {
                return Ok(operand);
            };
        }
    }
}

/// The result of assigning to `target`.
fn changed(target: &Operand, at: Location) -> Result<Operand> {
    match target.place {
        // The result has the bit-field's own narrow type, which C cannot name.
        Some(Place { width: Some(_), .. }) => Err(Fault::new(at, CHANGES_OBJECT)),
        Some(_) => Ok(Operand::unknown(target.ty.unqualified(), Fault::new(at, CHANGES_OBJECT))),
        None => Err(Fault::new(at, "only an object can be changed")),
    }
}
