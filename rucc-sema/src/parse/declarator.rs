//! Declarators, which read from the name outwards: in `*(*f)[2]`, `f` is a pointer to an array of
//! pointers. The steps are listed in that order, and applied to the base type in reverse.

use rucc_lex::Punctuator::*;
use rucc_lex::{CStandard, Location};

use super::Parser;
use super::attributes::Attributes;
use super::specifiers::Specifiers;
use crate::fault::{Fault, Result};
use crate::fold::Value;
use crate::lexeme::{Class, Keyword, Lexeme};
use crate::scope::Entity;
use crate::types::{Function, Kind, Qualifiers, Type};

enum Step {
    Pointer(Qualifiers),
    Array(Option<u64>, Location),
    Function(Parameters),
    /// Attributes inside a declarator apply to the type so far.
    Attributes(Attributes),
}

struct Parameters {
    types: Option<Vec<Type>>,
    is_variadic: bool,
}

#[derive(Default)]
pub(super) struct Declarator {
    pub(super) name: Option<Lexeme>,
    steps: Vec<Step>,
    /// Those after the name and after the whole, which apply to what is declared.
    pub(super) attributes: Attributes,
}

impl Parser<'_> {
    /// A type without a name, as in a cast.
    pub(super) fn type_name(&mut self) -> Result<Type> {
        self.nested(|parser| {
            if !parser.starts_type(parser.ahead(0)) {
                return Err(parser.unknown_type());
            }
            let (at, specifiers) = (parser.location(), parser.specifiers()?);
            let declarator = parser.declarator()?;
            if declarator.name.is_some() || specifiers.is_typedef || specifiers.is_inferred {
                return Err(Fault::new(at, "this is a declaration, where a type is needed"));
            }
            let (ty, attributes) = parser.declared_type(&specifiers, declarator)?;
            Ok(ty.aligned(attributes.last_align))
        })
    }

    /// The type that `declarator` makes of `specifiers`, and the attributes of both.
    pub(super) fn declared_type(
        &mut self,
        specifiers: &Specifiers,
        declarator: Declarator,
    ) -> Result<(Type, Attributes)> {
        let (at, attributes) = (self.location(), declarator.attributes.then(specifiers.attributes));
        let (mut ty, mut mode) = (specifiers.ty, attributes.mode);
        if let Some(size) = attributes.vector_size {
            ty = self.apply_mode(ty, mode.take())?;
            ty = self.model.types.vector_of(ty, size, at)?;
        }
        for step in declarator.steps.into_iter().rev() {
            let types = &mut self.model.types;
            ty = match step {
                Step::Pointer(qualifiers) => types.pointer_to(ty).qualified(qualifiers),
                Step::Array(length, at) => types.array_of(ty, length, at)?,
                Step::Function(Parameters { types: parameters, is_variadic }) => {
                    types.function(Function { result: ty, parameters, is_variadic })
                }
                Step::Attributes(inner) => {
                    if let Some(size) = inner.vector_size {
                        ty = types.vector_of(ty, size, at)?;
                    }
                    self.apply_mode(ty, inner.mode)?.aligned(inner.last_align)
                }
            };
        }
        Ok((self.apply_mode(ty, mode)?, attributes))
    }

    /// A declarator with or without a name, and the `asm` label and attributes after it.
    pub(super) fn declarator(&mut self) -> Result<Declarator> {
        let mut declarator = self.bare_declarator()?;
        if self.eat(Keyword::Asm) {
            self.skip_group()?;
        }
        self.attributes(&mut declarator.attributes)?;
        Ok(declarator)
    }

    fn bare_declarator(&mut self) -> Result<Declarator> {
        let mut prefix = Vec::new();
        self.inner_attributes(&mut prefix)?;
        while self.eat(Star) {
            self.check_nesting(self.depth + prefix.len())?;
            let (pointer, mut qualifiers) = (prefix.len(), Qualifiers::empty());
            self.inner_attributes(&mut prefix)?;
            while let Class::Keyword(Keyword::Qualifier(more)) = self.peek() {
                qualifiers |= more;
                self.next += 1;
                self.inner_attributes(&mut prefix)?;
            }
            prefix.insert(pointer, Step::Pointer(qualifiers));
        }
        let mut declarator = match self.opens_declarator() {
            true => self.parenthesized(|parser| parser.nested(Self::bare_declarator))?,
            false => Declarator { name: self.eat_name(), ..Declarator::default() },
        };
        loop {
            let at = self.location();
            if self.starts_standard_attribute() && declarator.steps.is_empty() {
                self.attributes(&mut declarator.attributes)?;
            } else if self.starts_standard_attribute() {
                self.attributes_after_type(&mut declarator.attributes)?;
            } else if self.eat(LeftBracket) {
                declarator.steps.push(Step::Array(self.array_length()?, at));
                self.expect(RightBracket)?;
            } else if self.is(LeftParen) {
                let parameters = self.parenthesized(|parser| parser.nested(Self::prototype))?;
                declarator.steps.push(Step::Function(parameters));
            } else {
                break;
            }
            self.check_nesting(declarator.steps.len())?;
        }
        declarator.steps.extend(prefix.into_iter().rev());
        Ok(declarator)
    }

    fn inner_attributes(&mut self, steps: &mut Vec<Step>) -> Result<()> {
        let mut found = Attributes::default();
        self.attributes(&mut found)?;
        if found.last_align.or(found.vector_size).is_some() || found.mode.is_some() {
            steps.push(Step::Attributes(found));
        }
        Ok(())
    }

    /// Whether a `(` groups a declarator, and does not start the parameters of an unnamed one.
    fn opens_declarator(&mut self) -> bool {
        let start = self.next;
        if !self.eat(LeftParen) {
            return false;
        }
        while self.eat(Keyword::Attribute) && self.skip_group().is_ok() {}
        let opens = match self.peek() {
            Class::Punctuator(Star | LeftParen) => true,
            Class::Punctuator(LeftBracket) => !self.starts_standard_attribute(),
            Class::Name => !(self.is_in_prototype && self.starts_type(self.ahead(0))),
            _ => false,
        };
        self.next = start;
        opens
    }

    fn array_length(&mut self) -> Result<Option<u64>> {
        while let Class::Keyword(Keyword::Qualifier(_) | Keyword::Static) = self.peek() {
            self.next += 1;
        }
        if self.is(RightBracket) || self.ahead(1).class == RightBracket.into() && self.eat(Star) {
            return Ok(None);
        }
        let (at, length) = (self.location(), self.assignment()?);
        match length.value {
            Value::Unknown(_) if self.is_in_prototype => Ok(None),
            _ => self.known_count(length, at).map(Some),
        }
    }

    fn prototype(&mut self) -> Result<Parameters> {
        let was_in_prototype = std::mem::replace(&mut self.is_in_prototype, true);
        let parameters = self.scoped(Self::parameters);
        self.is_in_prototype = was_in_prototype;
        parameters
    }

    fn parameters(&mut self) -> Result<Parameters> {
        if self.is(RightParen) {
            let is_prototype = self.options.dialect.is_c_since(CStandard::C23);
            return Ok(Parameters { types: is_prototype.then(Vec::new), is_variadic: false });
        }
        if self.is(Class::Name)
            && matches!(self.ahead(1).class, Class::Punctuator(Comma | RightParen))
            && !self.starts_type(self.ahead(0))
        {
            // The bare names of an old definition.
            while self.eat(Class::Name) && self.eat(Comma) {}
            return Ok(Parameters { types: None, is_variadic: false });
        }
        let mut types = Vec::new();
        loop {
            let is_variadic = self.eat(Ellipsis);
            if !is_variadic {
                types.extend(self.parameter()?);
            }
            if is_variadic || !self.eat(Comma) {
                return Ok(Parameters { types: Some(types), is_variadic });
            }
        }
    }

    /// `None` for the `void` of `(void)`.
    fn parameter(&mut self) -> Result<Option<Type>> {
        if !self.starts_type(self.ahead(0)) && !self.starts_standard_attribute() {
            return Err(self.unknown_type());
        }
        let (specifiers, declarator) = (self.specifiers()?, self.declarator()?);
        let name = declarator.name;
        let (ty, _) = self.declared_type(&specifiers, declarator)?;
        let ty = self.model.types.decay(ty);
        if let Some(name) = name {
            self.model
                .ordinary
                .declare(name.symbol, Entity::Object { ty, align: None, value: None });
        }
        Ok((ty.kind != Kind::Void).then_some(ty))
    }
}
