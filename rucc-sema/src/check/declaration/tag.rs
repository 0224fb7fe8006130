//! What a tag refers to, and declarations that have no declarator.

use rucc_ast::{Attribute, Decl, DeclFlags, DeclId, DeclKind, List, Span, Type, TypeKind};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::specifiers::{Specifiers, Words};
use crate::check::checker::Checker;
use crate::check::scope::ScopeKind;
use crate::token::Kind;

/// A struct, union or enum whose body is being read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpenTag {
    pub(super) ty: Type,
    pub(super) decl: DeclId,
    /// The count of faults before it.
    pub(super) faults: usize,
    /// The definition that C23 lets it repeat.
    pub(super) repeats: Option<Type>,
}

impl Checker<'_> {
    fn tag_keyword(&self, ty: Type) -> Kind {
        match self.types().record(ty) {
            Some(id) if self.types()[id].is_union() => Kind::Union,
            Some(_) => Kind::Struct,
            None => Kind::Enum,
        }
    }

    fn new_tag(&mut self, keyword: Kind, tag: Option<Symbol>, at: Location) -> Type {
        let types = self.tree.types_mut();
        let ty = match keyword {
            Kind::Enum => {
                let id = types.new_enum(tag);
                types[id].ty()
            }
            _ => {
                let id = types.new_record(tag, keyword == Kind::Union);
                types[id].ty()
            }
        };
        if self.scopes.kind() == ScopeKind::Prototype && (tag.is_some() || keyword != Kind::Union) {
            say!(self, TagInPrototype, at, ty);
        }
        tag.into_iter().for_each(|tag| self.scopes.bind_tag(tag, ty));
        ty
    }

    fn declare_tag(&mut self, ty: Type, tag: Option<Symbol>, at: Location) -> DeclId {
        let kind = match self.types().kind(ty) {
            TypeKind::Enum(id) => DeclKind::Enum(id),
            _ => self.types().record(ty).map_or(DeclKind::Typedef, DeclKind::Record),
        };
        if self.surroundings.forbids_tags {
            say!(self, TagInUnderspecified, at, ty);
        }
        let mut decl = Decl::new(kind, tag, ty, at);
        decl.flags_mut().set(DeclFlags::LOCAL, self.scopes.depth() > 0);
        let decl = self.tree.add_decl(decl);
        if let Some(earlier) = self.types().tag_declaration(ty) {
            self.tree.redeclare(earlier, decl);
        }
        self.tree.types_mut().declare_tag(ty, decl);
        decl
    }

    fn wrong_tag(&mut self, tag: Symbol, earlier: Type, at: Location) {
        say!(self, WrongTag, at, tag, earlier);
        if let Some(decl) = self.types().tag_declaration(earlier) {
            note!(self, EarlierOne, self.tree[decl].location());
        }
    }

    /// `struct tag` with no body, and whether that declares the tag. It does in this scope if it `is_alone`.
    pub(crate) fn tag_reference(
        &mut self,
        keyword: Kind,
        (tag, at): (Symbol, Location),
        is_alone: bool,
    ) -> (Type, bool) {
        let found = if is_alone { self.scopes.tag_here(tag) } else { self.scopes.tag(tag) };
        let ty = match found {
            Some(ty) if self.tag_keyword(ty) != keyword => {
                self.wrong_tag(tag, ty, at);
                return (Type::INVALID, false);
            }
            Some(ty) => ty,
            None => {
                let ty = self.new_tag(keyword, Some(tag), at);
                let decl = self.declare_tag(ty, Some(tag), at);
                self.emit(decl);
                ty
            }
        };
        (ty, found.is_none())
    }

    /// Starts a definition, at its `{`.
    pub(crate) fn open_tag(&mut self, keyword: Kind, tag: Option<Symbol>, at: Location) -> OpenTag {
        let (mut earlier, mut repeats) = (tag.and_then(|tag| self.scopes.tag_here(tag)), None);
        if let Some((tag, ty)) = tag.zip(earlier) {
            let definition =
                self.types().tag_declaration(ty).filter(|&it| self.tree[it].is_definition());
            if self.tag_keyword(ty) != keyword {
                self.wrong_tag(tag, ty, at);
                earlier = None;
            } else if let Some(definition) = definition {
                if self.does(Behaviour::RepeatedTags) && !self.tags.open().contains(&ty) {
                    repeats = Some(ty);
                } else {
                    say!(self, Redefined, at, ty);
                    self.note_declaration(definition);
                }
                earlier = None;
            }
        }
        let ty = earlier.unwrap_or_else(|| self.new_tag(keyword, tag, at));
        let decl = self.declare_tag(ty, tag, at);
        self.tree.define(decl);
        self.tags.open().push(ty);
        OpenTag { ty, decl, faults: self.reporter.faults(), repeats }
    }

    /// Ends a definition that is laid out, or lost.
    pub(super) fn close_tag(
        &mut self,
        open: OpenTag,
        attributes: List<Attribute>,
        span: Span,
    ) -> Type {
        self.tags.open().pop();
        self.tree[open.decl].set_span(span);
        self.tree[open.decl].set_attributes(attributes);
        self.emit(open.decl);
        if !self.types().is_complete(open.ty) {
            self.tags.lose(open.ty);
        } else if let Some(earlier) =
            open.repeats.filter(|&earlier| !self.are_defined_alike(earlier, open.ty))
        {
            say!(self, Redefined, self.tree[open.decl].location(), earlier);
        }
        open.ty
    }

    /// Checks specifiers that a `;` follows.
    pub(crate) fn empty_declaration(&mut self, specifiers: &Specifiers, at: Location) {
        let (words, ty) = (specifiers.words, specifiers.ty);
        let has_extras = specifiers.storage.is_some()
            || !specifiers.qualifiers.is_empty()
            || words.contains(Words::ALIGNAS)
            || !specifiers.flags.is_empty();
        let is_unnamed = self.types().record(ty).is_some_and(|id| self.types()[id].tag().is_none());
        let is_bad = specifiers
            .flags
            .intersects(DeclFlags::INLINE | DeclFlags::NORETURN | DeclFlags::CONSTEXPR)
            || specifiers.infers()
            || self.scopes.depth() == 0
                && matches!(specifiers.storage, Some(Kind::Auto | Kind::Register));
        if is_bad {
            say!(self, NothingToQualify, at);
        } else if ty == Type::INVALID {
        } else if !words.contains(Words::TAG)
            || is_unnamed
            || has_extras && !words.contains(Words::NEW_TAG)
        {
            say!(self, DeclaresNothing, specifiers.start);
        } else if has_extras {
            say!(self, UselessSpecifier, at);
        } else if self.tree[specifiers.attributes].first().is_some_and(|it| it.is_bracketed()) {
            say!(self, DeclaresNothing, specifiers.start);
        }
    }
}
