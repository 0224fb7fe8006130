//! A unit, its declarations and its function definitions.

use rucc_ast::{DeclId, DeclKind, ExprId, List, StmtKind, StringId};
use rucc_compiler::Behaviour;

use rucc_lex::{Location, Symbol};
use rucc_pp::{Feed, Supply};

use super::context::{Naming, Place};
use super::parser::{Parser, Result};
use crate::check::{Cursor, Declarator, Depth, Derivation, Specifiers};
use crate::token::Kind::*;

/// A unit with more tokens than this repays a second thread.
const LARGE: usize = 4000;

impl Parser<'_> {
    /// Reads all that the preprocessor yields.
    pub(crate) fn unit(&mut self) {
        self.borrow_stack();
        self.attend(0);
        if self.is(End) {
            say!(self.check, EmptyUnit, self.check.end_of_main_file());
        }
        self.declarations_until(LARGE);
        if !self.is(End) {
            self.check.intern_common_attributes();
            let wants_definitions = self.tokens.wants_definitions();
            let rest = |parser: &mut Self| parser.declarations_until(usize::MAX);
            Supply::run_ahead(self, |parser| parser.check.unit_mut(), wants_definitions, rest);
        }
        self.attend(0);
        self.check.finish_unit();
    }

    fn declarations_until(&mut self, position: usize) {
        let allowance = self.stack.allowance;
        while !self.is(End) && self.tokens.position() < position {
            self.stack.allowance = allowance;
            self.recovering(true, Self::external_declaration);
        }
    }

    fn external_declaration(&mut self) -> Result<()> {
        let at = self.at();
        match self.token.kind {
            Extension => self.extended(Self::external_declaration),
            Semicolon => {
                self.advance();
                say!(self.check, ExtraSemicolon, at);
                Ok(())
            }
            Asm => {
                let text = self.asm_label()?;
                self.semicolon()?;
                text.into_iter()
                    .for_each(|text| self.check.emit_unnamed(DeclKind::Asm(text), self.since(at)));
                Ok(())
            }
            _ => self.declaration(List::default(), true),
        }
    }

    pub(super) fn static_assertion(&mut self) -> Result<()> {
        let keyword = self.advance();
        say!(self.check, NewInC11, keyword.location, keyword.symbol);
        let (condition, message) = self.parenthesized(|parser| {
            let condition = parser.constant()?;
            if parser.eat(Comma) {
                return Ok((condition, parser.text()?));
            }
            say!(parser.check, NewInC23, keyword.location, "a static assertion without a message");
            Ok((condition, None))
        })?;
        self.check.static_assertion(condition, message, self.since(keyword.location));
        self.semicolon()
    }

    /// A declaration with the `leading` attributes, or else a function's definition if it `may_define` one.
    pub(super) fn declaration(
        &mut self,
        leading: List<rucc_ast::Attribute>,
        may_define: bool,
    ) -> Result<()> {
        if self.is(StaticAssert) {
            return self.static_assertion();
        }
        let (first, shared) = (self.token.kind, self.specifiers(Place::Declaration, leading)?);
        if self.is(Semicolon) {
            let at = self.advance().location;
            if shared.are_only_attributes() || shared.is_empty() && first == LeftBracket {
                self.check.check_statement_attributes(shared.attributes(), true);
                if self.check.is_in_function() {
                    self.check.add_statement(
                        StmtKind::Empty(shared.attributes()),
                        self.since(shared.start()),
                    );
                }
            } else {
                self.check.empty_declaration(&shared, at);
            }
            return Ok(());
        }
        let (mut specifiers, mut is_first) = (shared, true);
        loop {
            let start = self.derivations.len();
            let named = self.declarator(Naming::Named)?;
            // To clang, attributes may stand before a function's body, and before its `asm`.
            if self.is(Attribute) && self.check.does(Behaviour::AttributesBeforeBody) {
                let own = self.gnu_attributes()?;
                specifiers = specifiers
                    .with_attributes(self.check.concatenated(own, specifiers.attributes()));
            }
            if !matches!(self.token.kind, Equal | Comma | Semicolon | Asm | Attribute) {
                let declarator =
                    Declarator::new(named.0, named.1, &self.derivations[start..], List::default());
                if is_first && may_define && declarator.is_function() {
                    if specifiers.infers() {
                        self.check.refuse_inference(&mut specifiers, named.1);
                    }
                    return self.nested(|parser| parser.definition(&specifiers, named, start));
                }
                let is_cut_short = may_define && self.starts_specifiers(self.token);
                let abort = if is_cut_short {
                    self.missing(Semicolon)
                } else {
                    self.unexpected("'=', ',' or ';'")
                };
                self.init_declarator(&specifiers, named, start)?;
                return self.starts_new_line().then_some(()).ok_or(abort);
            }
            if is_first && shared.is_empty() && !self.check.is_in_function() {
                say!(self.check, NoSpecifiers, named.1);
            }
            self.init_declarator(&specifiers, named, start)?;
            if self.eat(Semicolon) {
                return Ok(());
            } else if !self.is(Comma) {
                let abort = self.unexpected("',' or ';'");
                return self.starts_new_line().then_some(()).ok_or(abort);
            } else if shared.infers() && !self.check.does(Behaviour::InfersThroughDeclarators) {
                say!(self.check, InferredAlone, self.at());
            } else if shared.is_constexpr() && self.check.does(Behaviour::UnderspecifiedAlone) {
                say!(self.check, ConstexprAlone, self.at());
            }
            self.advance();
            let own = self.gnu_attributes()?;
            (specifiers, is_first) =
                (shared.with_attributes(self.check.concatenated(own, shared.attributes())), false);
        }
    }

    /// A declaration after the `(` of `if` or `switch`. Returns its variable if that is also the condition.
    pub(super) fn declaration_in_condition(&mut self) -> Result<Option<DeclId>> {
        let specifiers = self.specifiers(Place::Declaration, List::default())?;
        for count in 1.. {
            let start = self.derivations.len();
            let named = self.declarator(Naming::Named)?;
            let decl = self.init_declarator(&specifiers, named, start)?;
            if self.is(RightParen) {
                let is_valid = count == 1
                    && matches!(self.check.tree()[decl].kind(), DeclKind::Variable(Some(_)));
                _ = !is_valid && say!(self.check, ConditionNeedsVariable, named.1);
                return Ok(Some(decl));
            } else if !self.eat(Comma) {
                break;
            }
        }
        self.semicolon().map(|()| None)
    }

    /// What follows a declarator whose derivations are those after `start`.
    fn init_declarator(
        &mut self,
        specifiers: &Specifiers,
        (name, at): (Option<Symbol>, Location),
        start: usize,
    ) -> Result<DeclId> {
        let label = if self.is(Asm) { self.asm_label()? } else { None };
        let attributes = self.gnu_attributes()?;
        let end = self.previous.location;
        self.check.read_up_to(self.token.location);
        let (mut specifiers, is_initialized) = (*specifiers, self.eat(Equal));
        let outer = specifiers
            .are_underspecified()
            .then(|| self.check.start_underspecified(&specifiers, name, at));
        // The initializer that gives the type is read before the name is declared.
        let mut inferred = None;
        if specifiers.infers()
            && is_initialized
            && let Some(pointers) = self.inferred_pointers(start)
        {
            let written = self.assignment()?;
            inferred = Some(self.check.infer(&mut specifiers, (name, pointers), written));
        } else if specifiers.infers() {
            self.check.refuse_inference(&mut specifiers, at);
        }
        let declarator = Declarator::new(name, at, &self.derivations[start..], attributes);
        let decl = self.check.declare(&specifiers, &declarator, label, is_initialized, end);
        self.derivations.truncate(start);
        let initializer = if is_initialized { self.initializer_of(decl, inferred)? } else { None };
        outer.into_iter().for_each(|outer| self.check.end_underspecified(outer));
        self.check.finish_declaration(decl, initializer, self.previous.location);
        Ok(decl)
    }

    /// How many `*` the derivations after `start` are, if a type can be inferred through them. Only clang's can.
    fn inferred_pointers(&self, start: usize) -> Option<usize> {
        self.derivations[start..].iter().try_fold(0, |count, derivation| match derivation {
            Derivation::Attributes(_) => Some(count),
            Derivation::Pointer(_) if self.check.does(Behaviour::InfersThroughDeclarators) => {
                Some(count + 1)
            }
            _ => None,
        })
    }

    fn initializer_of(
        &mut self,
        decl: DeclId,
        read: Option<ExprId>,
    ) -> Result<Option<(rucc_ast::Initializer, rucc_ast::Type)>> {
        let node = &self.check.tree()[decl];
        let is_static = node.has_static_duration() || node.is_constexpr();
        let is_constexpr = node.is_constexpr();
        let mut cursor = Cursor::new(self.check.initialized_type(decl), is_static, Some(decl))
            .exact_if(is_constexpr);
        let outer = self.check.need_constant(is_static);
        if read.is_none() && self.is(LeftBrace) {
            self.braces(&mut cursor)?;
        } else {
            let value = read.map_or_else(|| self.assignment(), Ok)?;
            self.check.initialize(&mut cursor, value);
        }
        self.check.need_constant(outer);
        Ok(cursor.result())
    }

    /// `asm ( "text" )`.
    fn asm_label(&mut self) -> Result<Option<StringId>> {
        self.advance();
        self.parenthesized(Self::asm_text)
    }

    fn definition(
        &mut self,
        specifiers: &Specifiers,
        (name, at): (Option<Symbol>, Location),
        start: usize,
    ) -> Result<()> {
        let declarator = Declarator::new(name, at, &self.derivations[start..], List::default());
        self.check.read_up_to(self.token.location);
        let definition =
            self.check.start_definition(specifiers, &declarator, self.previous.location);
        self.derivations.truncate(start);
        while !self.is(LeftBrace) {
            if !self.starts_specifiers(self.token) && !self.is_unknown_type() {
                return Err(self.unexpected("'{' or ';'"));
            }
            self.declaration(List::default(), false)?;
        }
        self.check.start_body(definition);
        let items = self.check.item_count();
        let body = match self.check.depth() {
            Depth::Declarations | Depth::Header if self.may_step_over_body() => {
                self.skip_group().map(|()| None)?
            }
            _ => Some(self.block()?),
        };
        self.check.drop_items(items);
        self.check.finish_definition(definition, body, self.previous.location);
        Ok(())
    }

    fn may_step_over_body(&mut self) -> bool {
        let body = self.tokens.group(self.check.unit_mut());
        self.check.skim_body(body)
    }
}
