//! Names, literals, parentheses, `_Generic`, and the built-ins that only look like calls.

use rucc_base::{Float, Rounding};
use rucc_lex::Location;
use rucc_lex::Punctuator::*;
use rucc_lex::literal::{self, Constant, FloatSuffix, IntegerType, Number, Real};
use rucc_target::FloatType;

use super::Parser;
use crate::fault::{Fault, Result, unless_fatal};
use crate::fold::{Operand, Place, Value};
use crate::lexeme::{Class, Keyword, Lexeme};
use crate::scope::Entity;
use crate::types::Kind;

impl Parser<'_> {
    pub(super) fn primary(&mut self) -> Result<Operand> {
        let token = self.ahead(0);
        match token.class {
            Class::Scalar | Class::String => self.literal(),
            Class::Name => {
                self.next += 1;
                self.named(token)
            }
            Class::Folded => {
                self.next += 1;
                self.model.folded[&token.symbol].clone()
            }
            Class::Punctuator(LeftParen) if self.ahead(1).class == LeftBrace.into() => {
                Err(Fault::new(token.location, "a statement is not a constant"))
            }
            Class::Punctuator(LeftParen) => self.parenthesized(Self::expression),
            Class::Keyword(Keyword::Generic) => {
                self.next += 1;
                self.parenthesized(|parser| parser.generic(token.location))
            }
            Class::Keyword(keyword @ (Keyword::True | Keyword::False)) => {
                self.next += 1;
                Ok(self.fold(token.location).integer(IntegerType::Bool, keyword == Keyword::True))
            }
            Class::Keyword(Keyword::Nullptr) => {
                self.next += 1;
                Ok(Operand::new(Kind::NullPointer, self.fold(token.location).size(0).value))
            }
            _ => Err(self.unexpected("an expression")),
        }
    }

    fn literal(&mut self) -> Result<Operand> {
        let first = self.advance();
        let (single, mut run) = ([self.symbols.spelling(first.symbol)], Vec::new());
        while first.class == Class::String && self.is(Class::String) {
            if run.is_empty() {
                run.extend(single);
            }
            run.push(self.symbols.spelling(self.advance().symbol));
        }
        let spellings = if run.is_empty() { &single[..] } else { &run };
        let decoded = literal::constant(spellings, &self.options.dialect, &self.options.target);
        let decoded = decoded.map_err(|error| Fault::new(first.location, error.to_string()))?;
        let constant = match decoded.value {
            Constant::Real(Real::Float(ty, value)) => self.as_computed(single[0], ty, value),
            constant => constant,
        };
        self.fold(first.location).literal(constant)
    }

    /// A floating constant has the precision of the arithmetic, which can be more than its type's.
    fn as_computed(&self, spelling: &[u8], mut ty: FloatType, mut value: Float) -> Constant {
        let types = &self.model.types;
        if let Ok(Number::Float(number)) =
            Number::parse(spelling, &self.options.dialect).map(|it| it.value)
        {
            if types.generation.single_precision_constants && number.suffix == FloatSuffix::None {
                ty = FloatType::Float;
            }
            let format = types.float_format(types.computed_as(ty));
            if format != value.format() {
                let digits: Vec<_> =
                    number.text.iter().copied().filter(|&it| it != b'\'').collect();
                value =
                    Float::parse(format, digits, Rounding::TiesToEven).map_or(value, |it| it.value);
            }
        }
        Constant::Real(Real::Float(ty, value))
    }

    fn named(&mut self, name: Lexeme) -> Result<Operand> {
        let fault = |template| Fault::about(name.location, template, name.symbol);
        let spelling = self.spelling(name.symbol);
        let declared = self.is(LeftParen).then(|| self.library_result(spelling, name)).flatten();
        if let Some(builtin) = spelling.strip_prefix("__builtin_").or(declared.and(Some(spelling)))
            && self.eat(LeftParen)
        {
            let operand = self.builtin(builtin, name)?;
            if declared.is_some_and(|result| result != operand.ty.kind) {
                return Err(fault("{} is not the C library's function"));
            }
            return self.expect(RightParen).map(|()| operand);
        }
        match self.model.ordinary.get(name.symbol) {
            Some(Entity::Enumerator(operand)) => operand.clone(),
            Some(Entity::Object { ty, align, value }) => {
                self.variables_named += 1;
                let is_function = matches!(ty.kind, Kind::Function(_));
                let reason =
                    || fault(if is_function { "{} is a function" } else { "{} is a variable" });
                let value = value.clone().unwrap_or_else(|| Value::Unknown(reason()));
                Ok(Operand::new(*ty, value).at(Place { align: *align, ..Place::default() }))
            }
            Some(Entity::Typedef(_)) => Err(fault("{} is a type")),
            None => Err(fault("{} is not declared")),
        }
    }

    /// What `name` is declared to return, if gcc folds a function of the C library that is called so.
    fn library_result(&self, spelling: &str, name: Lexeme) -> Option<Kind> {
        let arity = match spelling {
            "strlen" | "abs" | "labs" | "llabs" | "fabs" | "fabsf" | "fabsl" => 1,
            "strcmp" => 2,
            _ => return None,
        };
        let Entity::Object { ty, .. } = self.model.ordinary.get(name.symbol)? else { return None };
        let function = self.model.types.signature(*ty)?;
        let fits = function.parameters.as_ref()?.len() == arity;
        (fits && !self.options.flags.freestanding).then_some(function.result.kind)
    }

    fn generic(&mut self, at: Location) -> Result<Operand> {
        let control = self.assignment()?;
        let ty = self.fold(at).type_of(&control)?;
        let ty = self.model.types.decay(ty);
        let (mut chosen, mut default) = (None, None);
        while self.eat(Comma) {
            let case = (!self.eat(Keyword::Default)).then(|| self.type_name()).transpose()?;
            self.expect(Colon)?;
            let is_match =
                case.map(|case| self.model.types.are_compatible(ty, case, at)).transpose()?;
            let branch = self.branch()?;
            match is_match {
                Some(true) => chosen = Some(branch),
                Some(false) => {}
                None => default = Some(branch),
            }
        }
        chosen.or(default).unwrap_or_else(|| Err(Fault::new(at, "no association matches the type")))
    }

    /// An argument that may go unused, so that a fault in it does not yet count.
    fn branch(&mut self) -> Result<Result<Operand>> {
        let start = self.next;
        match unless_fatal(self.assignment())? {
            Err(fault) => {
                self.next = start;
                self.skip_item().map(|()| Err(fault))
            }
            operand => Ok(operand),
        }
    }

    /// The arguments of `__builtin_NAME`.
    fn builtin(&mut self, builtin: &str, name: Lexeme) -> Result<Operand> {
        let at = name.location;
        match builtin {
            "offsetof" => self.offset_of(at),
            "types_compatible_p" => {
                let (left, (), right) = (self.type_name()?, self.expect(Comma)?, self.type_name()?);
                let agree = self.model.types.are_compatible_unqualified(left, right, at)?;
                Ok(self.fold(at).boolean(Ok(agree)))
            }
            "choose_expr" => {
                let is_first = !self.integer_constant()?.is_zero();
                let ((), first) = (self.expect(Comma)?, self.branch()?);
                let ((), second) = (self.expect(Comma)?, self.branch()?);
                if is_first { first } else { second }
            }
            "constant_p" => {
                let operand = self.assignment()?;
                // gcc simplifies more than is done here, `x * 0` for one, so only a plain object
                // is certain not to be constant.
                let is_object = operand.place.is_some() && self.model.types.is_scalar(operand.ty);
                let answer = match operand.value {
                    Value::Unknown(_) if is_object => Ok(false),
                    _ if is_object => Err(Fault::new(at, "the answer depends on the optimizer")),
                    value => value.truth().map(|_| true),
                };
                Ok(self.fold(at).boolean(answer))
            }
            _ => {
                let mut arguments = Vec::new();
                while !self.is(RightParen) && (arguments.is_empty() || self.eat(Comma)) {
                    arguments.push(self.assignment()?);
                }
                let dialect = &self.options.dialect;
                let result = self.fold(at).builtin(builtin, &arguments, dialect);
                result.unwrap_or_else(|| Err(Fault::about(at, "{} is not evaluated", name.symbol)))
            }
        }
    }

    fn offset_of(&mut self, at: Location) -> Result<Operand> {
        let (ty, (), name) = (self.type_name()?, self.expect(Comma)?, self.name()?);
        let origin = Place { address: Some(0), ..Place::default() };
        let record = Operand::new(ty, self.fold(at).size(0).value).at(origin);
        let member = self.fold(name.location).member(record, name.symbol)?;
        let member = self.postfix(member)?;
        let mut folder = self.fold(at);
        Ok(Operand::new(folder.types.size_type(), folder.address_of(member)?.value))
    }
}
