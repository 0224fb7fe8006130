//! What a tag refers to, and declarations that have no declarator.

use foldhash::HashMap;
use rucc_ast::{Attribute, Decl, DeclFlags, DeclId, DeclKind, List, Span, Type, TypeKind};
use rucc_compiler::Behaviour;
use rucc_lex::{Location, Symbol};

use super::declarator::{Declarators, Prototypes};
use super::specifiers::{Specifiers, Words};
use crate::check::attribute::{Attributes, KnownAttributes};
use crate::check::builtin::Builtins;
use crate::check::context::{Context, Inside, NamedTag};
use crate::check::derived::DerivedTypes;
use crate::check::expression::{Nodes, Operands};
use crate::check::pragma::PragmaState;
use crate::check::scope::{Entities, ScopeKind, Scopes};
use crate::check::statement::{Blocks, Bodies};
use crate::token::Kind;

/// A struct, union or enum whose body is being read.
#[derive(Clone, Copy)]
pub(crate) struct OpenTag {
    pub(super) ty: Type,
    pub(super) decl: DeclId,
    /// The count of faults before it.
    pub(super) faults: usize,
    /// The definition that C23 lets it repeat.
    pub(super) repeats: Option<Type>,
}

/// What is kept of tags until they are defined.
#[derive(Default)]
pub(in crate::check) struct OpenTags {
    /// The types whose definitions are being read.
    open: Vec<Type>,
    /// The attributes of those that have only been named.
    early_attributes: HashMap<Type, Vec<List<Attribute>>>,
    /// How many members have been looked at as those of a large anonymous one.
    pub(super) inherited_members: usize,
}

impl OpenTags {
    /// Whether any attribute waits for its tag, and how much counts toward the unit's limit.
    pub(in crate::check) fn remains(&self) -> (bool, usize) {
        // Every field is named, so that a new one cannot be added without a decision here.
        let Self { open: _, early_attributes, inherited_members } = self;
        (!early_attributes.is_empty(), *inherited_members)
    }
}

/// Declares and defines structs, unions and enums.
pub(crate) struct Tags<'r, 'a> {
    pub(super) cx: &'r mut Context<'a>,
    pub(super) prototypes: &'r mut Prototypes,
    pub(super) known: &'r mut KnownAttributes,
    pub(super) scopes: &'r mut Scopes,
    pub(super) entities: &'r mut Entities,
    pub(super) builtins: &'r mut Builtins,
    pub(super) own: &'r mut OpenTags,
    pub(super) pragmas: &'r PragmaState,
    pub(super) bodies: &'r mut Bodies,
}

impl<'r, 'a> Tags<'r, 'a> {
    #[inline]
    pub(in crate::check) fn new(
        declarators: Declarators<'r, 'a>,
        own: &'r mut OpenTags,
        pragmas: &'r PragmaState,
        bodies: &'r mut Bodies,
    ) -> Self {
        let Declarators { cx, prototypes, known, scopes, entities, builtins } = declarators;
        Self { cx, prototypes, known, scopes, entities, builtins, own, pragmas, bodies }
    }

    #[inline]
    pub(super) fn nodes(&mut self) -> Nodes<'_, 'a> {
        Nodes::new(self.cx)
    }

    #[inline]
    pub(super) fn operands(&mut self) -> Operands<'_, 'a> {
        Operands::new(self.cx)
    }

    #[inline]
    pub(super) fn derived_types(&mut self) -> DerivedTypes<'_, 'a> {
        DerivedTypes::new(self.cx)
    }

    #[inline]
    pub(super) fn attributes(&mut self) -> Attributes<'_, 'a> {
        Attributes::new(self.cx, self.known, self.scopes, self.entities, self.builtins)
    }

    #[inline]
    pub(super) fn blocks(&mut self) -> Blocks<'_, 'a> {
        Blocks::new(self.cx, self.bodies)
    }

    #[inline]
    pub(super) fn declarators(&mut self) -> Declarators<'_, 'a> {
        Declarators::new(
            self.cx,
            self.prototypes,
            self.known,
            self.scopes,
            self.entities,
            self.builtins,
        )
    }

    fn tag_keyword(&self, ty: Type) -> Kind {
        match self.cx.types().record(ty) {
            Some(id) if self.cx.types().heading(id).1 => Kind::Union,
            Some(_) => Kind::Struct,
            None => Kind::Enum,
        }
    }

    fn new_tag(&mut self, keyword: Kind, tag: Option<Symbol>, at: Location) -> Type {
        let types = self.cx.types_mut();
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
            say!(self.cx, TagInPrototype, at, ty);
        }
        tag.into_iter().for_each(|tag| self.scopes.bind_tag(tag, ty));
        ty
    }

    fn declare_tag(&mut self, ty: Type, tag: Option<Symbol>, at: Location) -> DeclId {
        let kind = match self.cx.types().kind(ty) {
            TypeKind::Enum(id) => DeclKind::Enum(id),
            _ => self.cx.types().record(ty).map_or(DeclKind::Typedef, DeclKind::Record),
        };
        if self.cx.is_inside(Inside::TAGLESS) {
            say!(self.cx, TagInUnderspecified, at, ty);
        }
        let mut decl = Decl::new(kind, tag, ty, at);
        decl.flags_mut().set(DeclFlags::LOCAL, self.scopes.depth() > 0);
        let decl = self.cx.tree_mut().add_decl(decl);
        if let Some(earlier) = self.cx.types().tag_declaration(ty) {
            self.cx.tree_mut().redeclare(earlier, decl);
        }
        self.cx.types_mut().declare_tag(ty, decl);
        decl
    }

    fn wrong_tag(&mut self, tag: Symbol, earlier: Type, at: Location) {
        say!(self.cx, WrongTag, at, tag, earlier);
        if let Some(decl) = self.cx.types().tag_declaration(earlier) {
            note!(self.cx, EarlierOne, self.cx[decl].location());
        }
    }

    /// `struct tag` with no body, and whether that declares the tag. It does in this scope if it `is_alone`.
    /// C23 6.7.3.4.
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
            Some(ty) => {
                self.cx.note_use_of_tag(ty, at);
                ty
            }
            None => {
                let ty = self.new_tag(keyword, Some(tag), at);
                let decl = self.declare_tag(ty, Some(tag), at);
                self.blocks().emit(decl);
                ty
            }
        };
        (ty, found.is_none())
    }

    /// Notes a tag that is about to be named or defined, for whoever observes.
    #[inline]
    pub(crate) fn trace(&mut self, named: NamedTag) {
        if let Some(tags) = &mut self.cx.watch_mut().traces.tags {
            tags.extend((self.scopes.depth() == 0).then_some(named));
        }
    }

    /// Starts a definition, at its `{`. C23 6.7.3.4.
    pub(in crate::check) fn open_tag(
        &mut self,
        keyword: Kind,
        tag: Option<Symbol>,
        at: Location,
    ) -> OpenTag {
        let (mut earlier, mut repeats) = (tag.and_then(|tag| self.scopes.tag_here(tag)), None);
        if let Some((tag, ty)) = tag.zip(earlier) {
            let definition =
                self.cx.types().tag_declaration(ty).filter(|&it| self.cx[it].is_definition());
            if self.tag_keyword(ty) != keyword {
                self.wrong_tag(tag, ty, at);
                earlier = None;
            } else if let Some(definition) = definition {
                if self.cx.does(Behaviour::RepeatedTags) && !self.own.open.contains(&ty) {
                    repeats = Some(ty);
                } else {
                    say!(self.cx, Redefined, at, ty);
                    self.cx.note_declaration(definition);
                }
                earlier = None;
            }
        }
        let ty = earlier.unwrap_or_else(|| self.new_tag(keyword, tag, at));
        let decl = self.declare_tag(ty, tag, at);
        self.cx.tree_mut().define(decl);
        self.own.open.push(ty);
        OpenTag { ty, decl, faults: self.cx.reporter().faults(), repeats }
    }

    /// Ends a definition that is laid out, or lost.
    pub(super) fn close_tag(
        &mut self,
        open: OpenTag,
        attributes: List<Attribute>,
        span: Span,
    ) -> Type {
        self.cx[open.decl].set_span(span);
        self.cx[open.decl].set_attributes(attributes);
        self.blocks().emit(open.decl);
        if !self.cx.types().is_complete(open.ty) {
            self.cx.records_mut().lose(open.ty);
        } else if let Some(earlier) =
            open.repeats.filter(|&earlier| !self.cx.rules().are_defined_alike(earlier, open.ty))
        {
            say!(self.cx, Redefined, self.cx[open.decl].location(), earlier);
        } else if let Some(earlier) = open.repeats {
            self.cx.note_repeated_tag(open.ty, earlier);
        }
        open.ty
    }

    /// Leaves the innermost definition. One that is not `whole` stays incomplete.
    pub(in crate::check) fn leave_tag(&mut self, is_whole: bool) {
        if let Some(ty) = self.own.open.pop().filter(|_| !is_whole) {
            self.cx.records_mut().lose(ty);
        }
    }

    /// Checks specifiers that a `;` follows. C23 6.7.1.
    pub(crate) fn empty_declaration(&mut self, specifiers: &Specifiers, at: Location) {
        let (words, ty) = (specifiers.words, specifiers.ty);
        let has_extras = specifiers.storage.is_some()
            || !specifiers.qualifiers.all.is_empty()
            || words.contains(Words::ALIGNAS)
            || !specifiers.flags.is_empty();
        let is_unnamed =
            self.cx.types().record(ty).is_some_and(|id| self.cx.types().heading(id).0.is_none());
        let is_bad = specifiers
            .flags
            .intersects(DeclFlags::INLINE | DeclFlags::NORETURN | DeclFlags::CONSTEXPR)
            || specifiers.infers()
            || self.scopes.depth() == 0
                && matches!(specifiers.storage, Some(Kind::Auto | Kind::Register));
        if is_bad {
            say!(self.cx, NothingToQualify, at);
        } else if ty == Type::INVALID {
        } else if !words.contains(Words::TAG)
            || is_unnamed
            || has_extras && !words.contains(Words::NEW_TAG)
        {
            say!(self.cx, DeclaresNothing, specifiers.start);
        } else if has_extras {
            say!(self.cx, UselessSpecifier, at);
        } else if self.cx[specifiers.attributes].first().is_some_and(|it| it.is_bracketed()) {
            say!(self.cx, DeclaresNothing, specifiers.start);
        }
    }

    /// Keeps the attributes of `struct ATTRIBUTES tag`, which clang gives to the later definition.
    pub(crate) fn attribute_tag_ahead(&mut self, ty: Type, attributes: List<Attribute>) {
        self.own.early_attributes.entry(ty).or_default().push(attributes);
    }

    pub(super) fn attributes_ahead(&mut self, ty: Type) -> List<Attribute> {
        let Some(lists) = self.own.early_attributes.remove(&ty) else { return List::default() };
        let mut all = Vec::new();
        for &list in &lists {
            all.extend_from_slice(&self.cx[list]);
        }
        self.cx.tree_mut().add_attributes(all)
    }
}
