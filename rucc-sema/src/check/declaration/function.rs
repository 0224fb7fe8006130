//! Function definitions.

use rucc_ast::{DeclFlags, DeclId, DeclKind, Linkage, List, Mark, Span, StmtId, Type};
use rucc_lex::{Location, Warning};

use super::declarator::{Declarator, Parameters, Role};
use super::declare::Declarations;
use super::shadow::check_shadowing;
use super::specifiers::Specifiers;
use crate::check::context::Depth;
use crate::check::scope::Bound;
use crate::check::types::Class;

/// A definition whose body is still to come.
#[derive(Clone, Copy)]
pub(crate) struct Definition {
    head: Head,
    parameters: Option<Parameters>,
    mark: Mark,
}

impl Definition {
    pub(crate) fn head(&self) -> Head {
        self.head
    }

    /// Whether it has a list of names, whose declarations may come before the body.
    pub(crate) fn awaits_declarations(&self) -> bool {
        self.parameters.is_some_and(|it| it.types.is_none() && !it.declarations.is_empty())
    }
}

/// What a body needs to know of its function.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub(super) function: DeclId,
    /// A block has none if it is to be inferred.
    pub(super) result: Option<Type>,
}

impl Head {
    pub(crate) fn function(self) -> DeclId {
        self.function
    }

    pub(in crate::check) fn result(self) -> Option<Type> {
        self.result
    }
}

impl Declarations<'_, '_> {
    /// Declares the function. C23 6.9.2.
    pub(crate) fn start_definition(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        end: Location,
    ) -> Definition {
        let derived = self.declarators().derive(specifiers, declarator, Role::FunctionDefinition);
        let function = self.make_declaration(specifiers, declarator, &derived, true, end);
        let (node, at) = (self.cx[function], declarator.at);
        let mut result = self
            .cx
            .types()
            .signature(node.ty())
            .map_or(Type::INVALID, |signature| signature.result());
        if node.kind() == DeclKind::Typedef {
            say!(self.cx, BadStorage, at, function);
        } else if self.cx.class(result) != Class::Void
            && !self.cx.require_complete(result, "the result of this function", at)
        {
            result = Type::INVALID;
        }
        let is_old_style = derived.parameters.is_some_and(|it| it.types.is_none());
        self.cx[function].flags_mut().set(DeclFlags::OLD_STYLE, is_old_style);
        self.introduce(function, true);
        if let Some(signature) =
            self.cx.types().signature(self.cx[function].ty()).filter(|_| result != Type::INVALID)
        {
            result = signature.result();
        }
        if is_old_style
            && !self.cx.rules().has_prototype(self.cx[function].ty())
            && self.cx.policy().enables(Warning::StrictPrototypes)
        {
            say!(self.cx, NoPrototype, at);
        }
        if is_old_style {
            match self.cx.is_since(rucc_lex::CStandard::C23)
                && !self.cx.policy().names(Warning::OldStyleDefinition)
            {
                true => {
                    !self.cx[derived.parameters.map(|it| it.declarations).unwrap_or_default()]
                        .is_empty()
                        && say!(self.cx, OldStyleInC23, at)
                }
                false => {
                    self.cx.policy().enables(Warning::OldStyleDefinition)
                        && say!(self.cx, OldStyle, at)
                }
            };
        }
        if self.cx.policy().enables(Warning::Main)
            && self.is_main(&node)
            && self.scopes.depth() == 0
        {
            self.check_main(function);
        }
        self.blocks().emit(function);
        Definition {
            head: Head { function, result: Some(result) },
            parameters: derived.parameters,
            mark: self.cx.tree().mark(),
        }
    }

    /// Warns of a `main` that has none of the usual types. C23 5.1.2.
    fn check_main(&mut self, main: DeclId) {
        let node = self.cx[main];
        let Some(&signature) = self.cx.types().signature(node.ty()) else { return };
        let is_words = |&ty: &Type| {
            self.cx
                .types()
                .pointee(ty)
                .and_then(|it| self.cx.types().pointee(it))
                .is_some_and(|it| self.cx.bare(it) == Type::CHAR)
        };
        let has_usual_parameters = match &self.cx[signature.parameters()] {
            [] => true,
            [count, rest @ ..] => {
                self.cx.bare(*count) == Type::INT
                    && (1..=2).contains(&rest.len())
                    && rest.iter().all(is_words)
            }
        };
        if self.cx.bare(signature.result()) != Type::INT
            || !has_usual_parameters
            || signature.is_variadic()
            || node.linkage() != Linkage::External
        {
            say!(self.cx, OddMain, node.location());
        }
    }

    /// Puts the parameters in scope, just before the body.
    pub(crate) fn start_body(
        &mut self,
        Definition { head: Head { function, .. }, parameters, .. }: Definition,
    ) {
        match parameters {
            Some(Parameters { types: None, declarations, .. }) => {
                self.settle_old_parameters(function, declarations)
            }
            Some(Parameters { declarations, others, .. }) => {
                if self.scopes.bound_count() > 0 {
                    say!(self.cx, OldStyleAfterPrototype, self.cx[function].location(), function);
                }
                for index in 0..declarations.len() {
                    self.take_parameter(self.cx[declarations][index]);
                }
                for index in 0..others.len() {
                    let other = self.cx[others][index];
                    match (self.cx[other].kind(), self.cx[other].name()) {
                        (DeclKind::Enumerator { .. }, Some(name)) => {
                            self.scopes.bind(name, other, false)
                        }
                        (_, Some(tag)) => self.scopes.bind_tag(tag, self.cx[other].ty()),
                        (_, None) => {}
                    }
                }
            }
            None => {}
        }
        self.scopes.become_block();
    }

    pub(super) fn take_parameter(&mut self, parameter: DeclId) {
        let node = self.cx[parameter];
        match node.name() {
            Some(name) => {
                check_shadowing(self.cx, self.scopes, name, parameter);
                self.scopes.bind(name, parameter, false)
            }
            None if self.cx.wants(Warning::MissingParameterName) => {
                _ = say!(self.cx, NamelessParameter, node.location())
            }
            None => _ = say!(self.cx, UnnamedParameter, node.location()),
        }
    }

    fn settle_old_parameters(&mut self, function: DeclId, names: List<DeclId>) {
        let at = self.cx[function].location();
        let mut settled = self.cx[names].to_vec();
        self.scopes.start_list();
        for parameter in &mut settled {
            let Some(name) = self.cx[*parameter].name() else { continue };
            if !self.scopes.list(name) {
                say!(self.cx, Redeclared, at, name);
            }
            match self.scopes.get_here(name).filter(|&it| self.cx[it].kind() == DeclKind::Parameter)
            {
                Some(declared) => {
                    self.cx.note_twin(std::mem::replace(parameter, declared), declared)
                }
                None if self.cx.is_since(rucc_lex::CStandard::C99) => {
                    _ = say!(self.cx, ImplicitInt, at, name)
                }
                None => _ = say!(self.cx, UntypedParameter, at, name),
            }
            self.declarators().complete_parameter(*parameter);
            self.take_parameter(*parameter);
        }
        let declared: Vec<_> = self.scopes.bound_here().collect();
        for (name, bound) in declared {
            if let Bound::Ordinary(decl) = bound
                && self.cx[decl].kind() == DeclKind::Parameter
                && self.scopes.list(name)
            {
                say!(self.cx, NoSuchParameter, self.cx[decl].location(), name);
            }
        }
        let parameters = self.cx.tree_mut().add_decls(settled.iter().copied());
        self.cx[function].set_kind(DeclKind::Function { parameters, body: None });
        let Some(&prototype) =
            self.cx.types().signature(self.cx[function].ty()).filter(|it| it.has_prototype())
        else {
            return;
        };
        if prototype.is_variadic() {
            say!(self.cx, VariadicOldStyle, at, function);
        }
        if prototype.parameters().len() != settled.len() {
            say!(
                self.cx,
                PrototypeCount,
                at,
                function,
                prototype.parameters().len(),
                settled.len()
            );
            return;
        }
        for (index, &parameter) in settled.iter().enumerate() {
            let wanted = self.cx[prototype.parameters()][index];
            let (own, at) = (self.cx[parameter].ty().unqualified(), self.cx[parameter].location());
            let fits = |ty| self.cx.rules().are_compatible(ty, wanted.unqualified());
            match [fits(self.cx.types().promoted_argument(own)), fits(own)] {
                [true, _] => false,
                [false, true] => say!(self.cx, PromotedParameter, at, parameter),
                [false, false] => say!(self.cx, PrototypeMismatch, at, parameter, own, wanted),
            };
        }
    }

    /// Ends a definition. There is no `body` if it was stepped over.
    pub(crate) fn finish_definition(
        &mut self,
        Definition { head: Head { function, .. }, mark, .. }: Definition,
        body: Option<StmtId>,
        end: Location,
    ) {
        let is_kept = self.cx.depth() == Depth::Tree || self.cx.is_in_function();
        let node = &mut self.cx[function];
        if let DeclKind::Function { parameters, .. } = node.kind() {
            node.set_kind(DeclKind::Function { parameters, body });
        }
        node.set_span(Span::new(node.span().first(), end));
        if !is_kept {
            self.cx.watch_mut().forget_later(function, mark);
        }
        if !self.cx.is_in_function() {
            self.scopes.end_excuses();
        }
    }
}
