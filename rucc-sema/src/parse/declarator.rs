//! Declarators. Their derivations go on the parser's list, from the name outwards.

use rucc_ast::{Attribute, List, Qualifiers};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::context::{Naming, Place};
use super::parser::{Parser, Result};
use crate::check::{Declarator, Derivation, Parameters, ScopeKind};
use crate::token::Kind::{self, *};

/// The name if there is one, and where it is or would be.
type Named = (Option<Symbol>, Location);

impl Parser<'_> {
    #[inline]
    pub(super) fn declarator(&mut self, naming: Naming) -> Result<Named> {
        if self.is(Star) || self.is(Caret) && self.check.does(Behaviour::ReadsBlocks) {
            self.nested(|parser| parser.pointer(naming))
        } else {
            self.direct_declarator(naming)
        }
    }

    fn pointer(&mut self, naming: Naming) -> Result<Named> {
        let is_block = self.advance().kind == Caret;
        let of_type = self.bracketed_attributes()?;
        let (qualifiers, attributes) = self.qualifiers()?;
        let named = self.declarator(naming)?;
        self.derive_attributes(attributes);
        if !of_type.is_empty() {
            self.derivations.push(Derivation::OfType(of_type));
        }
        self.derivations
            .push(if is_block { Derivation::Block } else { Derivation::Pointer }(qualifiers));
        Ok(named)
    }

    #[inline]
    fn derive_attributes(&mut self, attributes: List<Attribute>) {
        if !attributes.is_empty() {
            self.derivations.push(Derivation::Attributes(attributes));
        }
    }

    #[inline]
    fn qualifiers(&mut self) -> Result<(Qualifiers, List<Attribute>)> {
        let (mut qualifiers, start) = (Qualifiers::empty(), self.attributes.len());
        loop {
            if self.is(Kind::Attribute) {
                self.read_gnu_attributes()?;
            } else if self.starts_bracketed_attribute() {
                self.read_bracketed_attributes()?;
            } else if self.check.add_qualifier(&mut qualifiers, self.token) {
                self.advance();
            } else {
                return Ok((qualifiers, self.take_attributes(start)));
            }
        }
    }

    fn direct_declarator(&mut self, naming: Naming) -> Result<Named> {
        let named = match self.token.kind {
            Name if naming != Naming::Abstract => {
                let name = self.advance();
                (Some(name.symbol), name.location)
            }
            LeftParen => self.nested(|parser| parser.inner_declarator(naming))?,
            _ if naming == Naming::Named => return Err(self.unexpected("a name or '('")),
            _ => (None, self.previous.location),
        };
        loop {
            let derivation = match self.token.kind {
                LeftBracket if self.starts_bracketed_attribute() => {
                    // They are for the part before them, which is derived later.
                    let attributes = self.bracketed_attributes()?;
                    match self.is_after_array(named) {
                        true => self
                            .derivations
                            .insert(self.derivations.len() - 1, Derivation::OfType(attributes)),
                        false => self.derive_attributes(attributes),
                    }
                    continue;
                }
                LeftBracket => self.nested(Self::array)?,
                LeftParen => {
                    self.advance();
                    let leading = self.gnu_attributes()?;
                    Derivation::Function(
                        self.nested(|parser| parser.parameters(leading, named.0.is_some()))?,
                    )
                }
                _ => return Ok(named),
            };
            self.derivations.push(derivation);
        }
    }

    /// Whether the attributes that were just read follow an array's brackets.
    fn is_after_array(&self, (_, at): Named) -> bool {
        matches!(self.derivations.last(), Some(&Derivation::Array { at: own, .. }) if own > at)
    }

    /// What a `(` starts where a name may be: a declarator in parentheses, or the parameters of a nameless one.
    fn inner_declarator(&mut self, naming: Naming) -> Result<Named> {
        let at = self.advance().location;
        let leading = self.gnu_attributes()?;
        if naming != Naming::Named
            && (self.is(RightParen)
                || self.is(Ellipsis)
                || self.starts_specifiers(self.token)
                || self.starts_bracketed_attribute())
        {
            let parameters = self.parameters(leading, false)?;
            self.derivations.push(Derivation::Function(parameters));
            return Ok((None, at));
        }
        let named = self.closed_by(RightParen, |parser| parser.declarator(naming))?;
        self.derive_attributes(leading);
        Ok(named)
    }

    fn array(&mut self) -> Result<Derivation> {
        let at = self.advance().location;
        self.closed_by(RightBracket, |parser| {
            let (first, _) = parser.qualifiers()?;
            let is_static = parser.eat(Static);
            let qualifiers =
                if is_static && first.is_empty() { parser.qualifiers()?.0 } else { first };
            let is_star = !is_static
                && parser.is(Star)
                && parser.ahead(1).kind == RightBracket
                && parser.eat(Star);
            if is_star || is_static || !qualifiers.is_empty() {
                say!(parser.check, NewInC99, at, "'static', '*' or a qualifier in brackets");
            }
            let length = if parser.is(RightBracket) && !is_static {
                None
            } else {
                Some(parser.assignment()?)
            };
            let length = length.map(|length| parser.check.value_of(length));
            Ok(Derivation::Array { length, is_star, is_static, qualifiers, at })
        })
    }

    /// What follows a function's `(` and the attributes that are `leading` there.
    fn parameters(&mut self, leading: List<Attribute>, may_be_names: bool) -> Result<Parameters> {
        self.closed_by(RightParen, |parser| {
            let has_names = may_be_names
                && leading.is_empty()
                && parser.is(Name)
                && !parser.check.is_typedef_name(parser.token.symbol)
                && !matches!(parser.ahead(1).kind, Name | Star | LeftParen | LeftBracket)
                && !parser.ahead(1).kind.is_word();
            if has_names || parser.is(RightParen) {
                parser.parameter_names()
            } else {
                parser.prototype(leading)
            }
        })
    }

    fn parameter_names(&mut self) -> Result<Parameters> {
        let mut names = Vec::new();
        while self.is(Name) && !self.check.is_typedef_name(self.token.symbol) {
            names.push(self.name()?);
            if !self.eat(Comma) {
                break;
            } else if self.is(RightParen) {
                return Err(self.unexpected("a name"));
            }
        }
        Ok(self.check.parameter_names(&names))
    }

    fn prototype(&mut self, mut leading: List<Attribute>) -> Result<Parameters> {
        let start = self.declarations.len();
        self.check.enter_scope(ScopeKind::Prototype);
        let is_variadic = loop {
            if self.is(Ellipsis) {
                let at = self.advance().location;
                match (self.declarations.len() > start, self.check.does(Behaviour::LoneEllipsis)) {
                    (true, _) => false,
                    (_, true) => {
                        say!(self.check, NewInC23, at, "'...' with no parameter before it")
                    }
                    (_, false) => say!(self.check, LoneEllipsis, at),
                };
                break true;
            }
            self.parameter(std::mem::take(&mut leading))?;
            if self.is(Semicolon) && self.ahead(1).kind != End {
                let at = self.advance().location;
                self.check.declare_forward(&self.declarations[start..], at);
                self.declarations.truncate(start);
                if self.is(RightParen) {
                    break false;
                }
            } else if self.is(RightParen) {
                break false;
            } else if !self.eat(Comma) {
                return Err(self.unexpected("',' or ')'"));
            }
        };
        let parameters = self.check.finish_prototype(&self.declarations[start..], is_variadic);
        self.declarations.truncate(start);
        Ok(parameters)
    }

    fn parameter(&mut self, leading: List<Attribute>) -> Result<()> {
        let specifiers = self.specifiers(Place::Parameter, leading)?;
        if specifiers.is_empty() && !self.names_implicit_int() {
            return Err(self.unexpected("a parameter or '...'"));
        }
        let start = self.derivations.len();
        let (name, at) = self.declarator(Naming::Either)?;
        let attributes = self.gnu_attributes()?;
        self.check.read_up_to(self.token.location);
        let declarator = Declarator::new(name, at, &self.derivations[start..], attributes);
        self.declarations.push(self.check.parameter(
            &specifiers,
            &declarator,
            self.previous.location,
        ));
        self.derivations.truncate(start);
        Ok(())
    }
}
