//! Function definitions.

use rucc_ast::{DeclFlags, DeclId, DeclKind, Linkage, List, Mark, Span, StmtId, Type};
use rucc_lex::{Location, Warning};

use super::declarator::{Context, Declarator, Parameters};
use super::specifiers::Specifiers;
use crate::check::body::Body;
use crate::check::checker::{Checker, Depth};
use crate::check::scope::{Bound, ScopeKind};
use crate::check::types::Class;

/// A definition whose body is still to come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Definition {
    function: DeclId,
    parameters: Option<Parameters>,
    mark: Mark,
}

impl Checker<'_> {
    /// Declares the function, and enters the scope in which old-style parameters are declared.
    pub(crate) fn start_definition(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        end: Location,
    ) -> Definition {
        let derived = self.derive(specifiers, declarator, Context::FunctionDefinition);
        let function = self.make_declaration(specifiers, declarator, &derived, true, end);
        let (node, at) = (self.tree[function], declarator.at);
        let mut result =
            self.types().signature(node.ty()).map_or(Type::INVALID, |signature| signature.result());
        if node.kind() == DeclKind::Typedef {
            say!(self, BadStorage, at, function);
        } else if self.class(result) != Class::Void
            && !self.require_complete(result, "the result of this function", at)
        {
            result = Type::INVALID;
        }
        let is_old_style = derived.parameters.is_some_and(|it| it.types.is_none());
        self.tree[function].flags_mut().set(DeclFlags::OLD_STYLE, is_old_style);
        self.introduce(function, true);
        if let Some(signature) =
            self.types().signature(self.tree[function].ty()).filter(|_| result != Type::INVALID)
        {
            result = signature.result();
        }
        if is_old_style
            && !self.has_prototype(self.tree[function].ty())
            && self.reporter.policy().enables(Warning::StrictPrototypes)
        {
            say!(self, NoPrototype, at);
        }
        if is_old_style {
            match self.is_since(rucc_lex::CStandard::C23)
                && !self.reporter.policy().names(Warning::OldStyleDefinition)
            {
                true => {
                    !self.tree[derived.parameters.map(|it| it.declarations).unwrap_or_default()]
                        .is_empty()
                        && say!(self, OldStyleInC23, at)
                }
                false => {
                    self.reporter.policy().enables(Warning::OldStyleDefinition)
                        && say!(self, OldStyle, at)
                }
            };
        }
        if self.reporter.policy().enables(Warning::Main)
            && self.is_main(&node)
            && self.scopes.depth() == 0
        {
            self.check_main(function);
        }
        self.emit(function);
        self.bodies.push(Body::new(function, result));
        self.scopes.enter(ScopeKind::Parameters);
        Definition { function, parameters: derived.parameters, mark: self.tree.mark() }
    }

    fn check_main(&mut self, main: DeclId) {
        let node = self.tree[main];
        let Some(&signature) = self.types().signature(node.ty()) else { return };
        let is_words = |&ty: &Type| {
            self.types()
                .pointee(ty)
                .and_then(|it| self.types().pointee(it))
                .is_some_and(|it| self.bare(it) == Type::CHAR)
        };
        let has_usual_parameters = match &self.tree[signature.parameters()] {
            [] => true,
            [count, rest @ ..] => {
                self.bare(*count) == Type::INT
                    && (1..=2).contains(&rest.len())
                    && rest.iter().all(is_words)
            }
        };
        if self.bare(signature.result()) != Type::INT
            || !has_usual_parameters
            || signature.is_variadic()
            || node.linkage() != Linkage::External
        {
            say!(self, OddMain, node.location());
        }
    }

    /// Puts the parameters in scope, just before the body.
    pub(crate) fn start_body(&mut self, Definition { function, parameters, .. }: Definition) {
        match parameters {
            Some(Parameters { types: None, declarations, .. }) => {
                self.settle_old_parameters(function, declarations)
            }
            Some(Parameters { declarations, others, .. }) => {
                if self.scopes.bound_count() > 0 {
                    say!(self, OldStyleAfterPrototype, self.tree[function].location(), function);
                }
                for index in 0..declarations.len() {
                    self.take_parameter(self.tree[declarations][index]);
                }
                for index in 0..others.len() {
                    let other = self.tree[others][index];
                    match (self.tree[other].kind(), self.tree[other].name()) {
                        (DeclKind::Enumerator { .. }, Some(name)) => {
                            self.scopes.bind(name, other, false)
                        }
                        (_, Some(tag)) => self.scopes.bind_tag(tag, self.tree[other].ty()),
                        (_, None) => {}
                    }
                }
            }
            None => {}
        }
        self.scopes.become_block();
    }

    pub(super) fn complete_parameter(&mut self, parameter: DeclId) {
        if !self.require_complete(
            self.tree[parameter].ty(),
            "this parameter",
            self.tree[parameter].location(),
        ) {
            self.tree[parameter].set_type(Type::INVALID);
        }
    }

    pub(super) fn take_parameter(&mut self, parameter: DeclId) {
        let node = self.tree[parameter];
        match node.name() {
            Some(name) => self.scopes.bind(name, parameter, false),
            None => _ = say!(self, UnnamedParameter, node.location()),
        }
    }

    fn settle_old_parameters(&mut self, function: DeclId, names: List<DeclId>) {
        let at = self.tree[function].location();
        let mut settled = self.tree[names].to_vec();
        self.scopes.start_list();
        for parameter in &mut settled {
            let Some(name) = self.tree[*parameter].name() else { continue };
            if !self.scopes.list(name) {
                say!(self, Redeclared, at, name);
            }
            match self
                .scopes
                .get_here(name)
                .filter(|&it| self.tree[it].kind() == DeclKind::Parameter)
            {
                Some(declared) => *parameter = declared,
                None if self.is_since(rucc_lex::CStandard::C99) => {
                    _ = say!(self, ImplicitInt, at, name)
                }
                None => {}
            }
            self.complete_parameter(*parameter);
            self.take_parameter(*parameter);
        }
        let declared: Vec<_> = self.scopes.bound_here().collect();
        for (name, bound) in declared {
            if let Bound::Ordinary(decl) = bound
                && self.tree[decl].kind() == DeclKind::Parameter
                && self.scopes.list(name)
            {
                say!(self, NoSuchParameter, self.tree[decl].location(), name);
            }
        }
        let parameters = self.tree.add_decls(settled.iter().copied());
        self.tree[function].set_kind(DeclKind::Function { parameters, body: None });
        let Some(&prototype) =
            self.types().signature(self.tree[function].ty()).filter(|it| it.has_prototype())
        else {
            return;
        };
        if prototype.is_variadic() {
            say!(self, VariadicOldStyle, at, function);
        }
        if prototype.parameters().len() != settled.len() {
            say!(self, PrototypeCount, at, function, prototype.parameters().len(), settled.len());
            return;
        }
        for (parameter, wanted) in
            settled.into_iter().zip(self.tree[prototype.parameters()].to_vec())
        {
            let (own, at) =
                (self.tree[parameter].ty().unqualified(), self.tree[parameter].location());
            match [self.promoted_argument(own), own]
                .map(|ty| self.are_compatible(ty, wanted.unqualified()))
            {
                [true, _] => false,
                [false, true] => say!(self, PromotedParameter, at, parameter),
                [false, false] => say!(self, PrototypeMismatch, at, parameter, own, wanted),
            };
        }
    }

    /// Leaves the innermost body, and returns its result.
    pub(super) fn close_body(&mut self) -> Type {
        self.leave_scope();
        let Some(finished) = self.bodies.pop() else { return Type::INVALID };
        let mut labels: Vec<_> = finished.labels.into_values().map(|label| label.decl).collect();
        labels.sort_unstable();
        labels.into_iter().rev().for_each(|label| self.check_label(label));
        finished.result
    }

    /// Ends a definition. There is no `body` if it was stepped over.
    pub(crate) fn finish_definition(
        &mut self,
        Definition { function, mark, .. }: Definition,
        body: Option<StmtId>,
        end: Location,
    ) {
        self.close_body();
        let is_kept = self.depth == Depth::Tree || self.is_in_function();
        let node = &mut self.tree[function];
        if let DeclKind::Function { parameters, .. } = node.kind() {
            node.set_kind(DeclKind::Function { parameters, body: body.filter(|_| is_kept) });
        }
        node.set_span(Span::new(node.span().first(), end));
        if !is_kept {
            self.tree.forget_code(mark);
        }
        if !self.is_in_function()
            && !self.excused.is_empty()
            && !self.known.has_skipped_declarations
        {
            self.excused.clear();
        }
    }
}
