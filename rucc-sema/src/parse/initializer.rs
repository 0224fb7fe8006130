//! Initializers. Two things are wanted of them: the length of an array that does not state one, and
//! the value of a `const` scalar, which gcc folds. All else is stepped over.

use rucc_lex::Punctuator::*;

use super::Parser;
use crate::fault::{Result, unless_fatal};
use crate::fold::Value;
use crate::lexeme::Class;
use crate::types::{Kind, Qualifiers, Type};

fn is_foldable(ty: Type) -> bool {
    ty.qualifiers - Qualifiers::RESTRICT == Qualifiers::CONST
}

impl Parser<'_> {
    /// Reads the initializer of an object of type `ty`. Returns the completed type and the value.
    pub(super) fn initializer(&mut self, ty: Type) -> Result<(Type, Option<Value>)> {
        let start = self.next;
        let known = unless_fatal(self.learn(ty))?;
        self.next = start;
        self.skip_item()?;
        Ok(known.unwrap_or((ty, None)))
    }

    /// The initializer of `auto x`, where `stated` has only the qualifiers.
    pub(super) fn inferred_initializer(&mut self, stated: Type) -> Result<(Type, Option<Value>)> {
        let (at, operand) = (self.location(), self.assignment()?);
        let operand = self.fold(at).load(operand);
        let ty = operand.ty.qualified(stated.qualifiers);
        Ok((ty, is_foldable(ty).then_some(self.fold(at).cast(operand, ty)?.value)))
    }

    /// Like [`Self::initializer`] for the compound literal whose `{` is next, which gcc folds even
    /// if it is not `const`.
    pub(super) fn compound_literal(&mut self, ty: Type) -> Result<(Type, Option<Value>)> {
        let (start, is_scalar) = (self.next, self.model.types.is_scalar(ty));
        let (whole, value) =
            self.learn(if is_scalar { ty.qualified(Qualifiers::CONST) } else { ty })?;
        self.next = start;
        self.skip_group().map(|()| (if is_scalar { ty } else { whole }, value))
    }

    /// Reads as much of an initializer as is needed.
    fn learn(&mut self, ty: Type) -> Result<(Type, Option<Value>)> {
        let at = self.location();
        if let Some(element) = self.model.types.unsized_element(ty) {
            let length = self.array_initializer(element)?;
            return Ok((self.model.types.array_of(element, length, at)?, None));
        }
        if !is_foldable(ty) || !self.model.types.is_scalar(ty) {
            return Ok((ty, None));
        }
        let operand = match self.eat(LeftBrace) && self.is(RightBrace) {
            true => self.fold(at).size(0),
            false => self.assignment()?,
        };
        let is_whole = matches!(self.peek(), Class::Punctuator(Comma | Semicolon | RightBrace));
        Ok((ty, is_whole.then_some(self.fold(at).cast(operand, ty)?.value)))
    }

    /// The number of elements. It is not known if the braces around an element are left out.
    fn array_initializer(&mut self, element: Type) -> Result<Option<u64>> {
        let types = &self.model.types;
        let (is_scalar, is_text) = (types.is_scalar(element), types.integer(element).is_some());
        let holds_text = matches!(element.kind, Kind::Array(_))
            && types.sequence(element).is_some_and(|it| types.integer(it.element).is_some());
        if !self.eat(LeftBrace) || is_text && self.is_lone_string() {
            let text = self.assignment()?;
            return Ok(self.model.types.sequence(text.ty).and_then(|array| array.length));
        }
        let (mut index, mut length) = (0u64, 0);
        while !self.is(RightBrace) {
            let mut is_partial = false;
            if self.eat(LeftBracket) {
                index = self.count()?;
                if self.eat(Ellipsis) {
                    index = self.count()?;
                }
                self.expect(RightBracket)?;
                is_partial = !self.eat(Equal) && (self.is(Dot) || self.is(LeftBracket));
            }
            let is_whole = is_scalar || self.is(LeftBrace) || holds_text && self.is_lone_string();
            self.skip_item()?;
            index = index.saturating_add(1);
            length = length.max(index);
            let has_more = self.eat(Comma);
            // After `[1].x = 0`, an item without a designator goes on within the same element.
            if !(is_whole || is_partial && (self.is(LeftBracket) || self.is(RightBrace))) {
                return Ok(None);
            } else if !has_more {
                break;
            }
        }
        self.expect(RightBrace).map(|()| Some(length))
    }

    /// Whether the next item is a string and no more, in parentheses or not.
    fn is_lone_string(&self) -> bool {
        let mut classes = self.tokens[self.next..].iter().map(|token| token.class);
        classes.find(|&class| class != LeftParen.into()) == Some(Class::String)
            && matches!(
                classes.find(|&class| class != Class::String && class != RightParen.into()),
                Some(Class::Punctuator(Comma | RightBrace))
            )
    }
}
