//! The parameters of a function declarator.

use rucc_ast::{
    ArrayLength, Decl, DeclFlags, DeclId, DeclKind, Linkage, List, Qualifiers, Span, StorageClass,
    Type, TypeKind,
};
use rucc_compiler::AttributeSubject;
use rucc_lex::{Location, Symbol};

use super::declarator::{Declarator, Declarators, Parameters, Role};
use super::shadow::check_shadowing;
use super::specifiers::Specifiers;
use crate::check::context::Depth;
use crate::check::scope::{Bound, ScopeKind};
use crate::check::types::Class;
use crate::token::Kind;

impl Declarators<'_, '_> {
    /// The parameter of a definition must be complete. C23 6.7.7.4.
    pub(super) fn complete_parameter(&mut self, parameter: DeclId) {
        if !self.cx.require_complete(
            self.cx[parameter].ty(),
            "this parameter",
            self.cx[parameter].location(),
        ) {
            self.cx[parameter].set_type(Type::INVALID);
        }
    }

    /// Declares a parameter in the innermost scope. Its declarator ends at `end`. C23 6.7.7.4.
    pub(crate) fn parameter(
        &mut self,
        specifiers: &Specifiers,
        declarator: &Declarator<'_>,
        end: Location,
    ) -> DeclId {
        let (derived, name) =
            (self.derive(specifiers, declarator, Role::Parameter), declarator.name);
        let at = if name.is_some() { declarator.at } else { specifiers.start };
        if specifiers.storage.is_some_and(|it| it != Kind::Register)
            || specifiers.infers()
            || specifiers.flags.intersects(DeclFlags::THREAD_LOCAL | DeclFlags::CONSTEXPR)
        {
            say!(self.cx, ParameterStorage, at);
        }
        self.check_not_inline(specifiers, declarator);
        self.stated_alignment(specifiers, derived.ty, Some("a parameter"), at);
        let (ty, mut flags) = match self.cx.types().kind(derived.ty) {
            TypeKind::Array(element, _) => {
                let pointer =
                    self.cx.types_mut().pointer_to(element.qualified(derived.ty.qualifiers()));
                (pointer.qualified(derived.bracketed), DeclFlags::WRITTEN_AS_ARRAY)
            }
            TypeKind::Function(_) => {
                (self.cx.types_mut().pointer_to(derived.ty), DeclFlags::empty())
            }
            _ => (derived.ty, DeclFlags::empty()),
        };
        flags |= DeclFlags::LOCAL;
        let mut decl = Decl::new(DeclKind::Parameter, name, ty, at);
        *decl.flags_mut() = flags;
        decl.set_span(Span::new(specifiers.start, end));
        if specifiers.storage == Some(Kind::Register) {
            decl.set_storage(StorageClass::Register, Linkage::None);
        }
        let decl = self.cx.tree_mut().add_decl(decl);
        if flags.contains(DeclFlags::WRITTEN_AS_ARRAY) {
            self.keep_bound(decl, derived.ty, declarator);
        }
        let is_kept = match (self.cx.types().kind(derived.ty), self.cx.depth()) {
            (TypeKind::Array(_, ArrayLength::Variable(Some(length))), Depth::Tree) => {
                self.cx[length].has_side_effects()
            }
            (TypeKind::Array(_, ArrayLength::Fixed(_)), Depth::Header) => true,
            _ => false,
        };
        if is_kept {
            self.cx.tree_mut().keep_unadjusted(decl, derived.ty);
        }
        if !derived.attributes.is_empty() {
            self.attributes().attribute_declaration(
                decl,
                derived.attributes,
                AttributeSubject::Parameter,
            );
        }
        if let Some(name) = name {
            match self.scopes.get_here(name) {
                Some(forward) if self.cx[forward].is_implicit() => self.cx.note_twin(forward, decl),
                Some(earlier) => {
                    say!(self.cx, Redeclared, at, name);
                    self.cx.note_declaration(earlier);
                }
                None => {}
            }
            if self.scopes.kind() == ScopeKind::Parameters {
                check_shadowing(self.cx, self.scopes, name, decl);
            }
            self.scopes.bind(name, decl, false);
        }
        decl
    }

    /// Lets `parameters` be declared again, as they are after GNU's `;` in a list of them.
    pub(crate) fn declare_forward(&mut self, parameters: &[DeclId], at: Location) {
        say!(self.cx, ForwardParameters, at);
        parameters
            .iter()
            .for_each(|&parameter| *self.cx[parameter].flags_mut() |= DeclFlags::IMPLICIT);
    }

    /// Ends a prototype, whose parameters are `declared` and whose scope is still open. C23 6.7.7.4.
    pub(crate) fn finish_prototype(
        &mut self,
        mut declared: &[DeclId],
        is_variadic: bool,
    ) -> Parameters {
        for (index, &parameter) in declared.iter().enumerate() {
            let node = self.cx[parameter];
            if self.cx.class(node.ty()) != Class::Void {
                continue;
            } else if node.name().is_some() {
                say!(self.cx, VoidParameter, node.location(), parameter);
            } else if declared.len() > 1
                || is_variadic
                || node.ty() != node.ty().unqualified()
                || node.storage_class() != StorageClass::None
            {
                say!(self.cx, MisplacedVoid, node.location());
                self.cx[parameter].set_type(Type::INVALID);
            } else {
                declared = &declared[..index];
                break;
            }
        }
        let mut others = List::default();
        if self.scopes.bound_count()
            > declared.iter().filter(|&&it| self.cx[it].name().is_some()).count()
        {
            let other = |(_, bound)| match bound {
                Bound::Ordinary(decl) => {
                    matches!(self.cx[decl].kind(), DeclKind::Enumerator { .. }).then_some(decl)
                }
                Bound::Tag(ty) => self.cx.types().tag_declaration(ty),
            };
            let found: Vec<_> = self.scopes.bound_here().filter_map(other).collect();
            others = self.cx.tree_mut().add_decls(found);
        }
        let depth = self.scopes.depth();
        let star = self.prototypes.star.take_if(|star| star.0 >= depth).map(|star| star.1);
        let adjusted = |ty: Type| ty.unqualified().qualified(ty.qualifiers() & Qualifiers::ATOMIC);
        let mut types = std::mem::take(&mut self.prototypes.spare_types);
        types.extend(declared.iter().map(|&parameter| adjusted(self.cx[parameter].ty())));
        let list = self.cx.types_mut().add_list(types.drain(..));
        self.prototypes.spare_types = types;
        Parameters {
            declarations: self.cx.tree_mut().add_decls(declared.iter().copied()),
            types: Some(list),
            is_variadic,
            others,
            star,
        }
    }

    /// `()`, or the names of an old-style definition.
    pub(crate) fn parameter_names(&mut self, names: &[(Symbol, Location)]) -> Parameters {
        let declare = |&(name, at): &(Symbol, Location)| {
            self.cx.tree_mut().add_decl(Decl::new(DeclKind::Parameter, Some(name), Type::INT, at))
        };
        let declared: Vec<_> = names.iter().map(declare).collect();
        let types = (names.is_empty() && self.has_void_by_default()).then(List::default);
        Parameters {
            declarations: self.cx.tree_mut().add_decls(declared),
            types,
            is_variadic: false,
            others: List::default(),
            star: None,
        }
    }
}
