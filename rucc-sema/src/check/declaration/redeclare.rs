//! Binds a name, and joins its declaration to an earlier one of the same thing.

use std::mem::discriminant;

use rucc_ast::{
    CallingConvention, Decl, DeclFlags, DeclId, DeclKind, ExprKind, Linkage, Property, Signature,
    StorageClass, Type,
};
use rucc_compiler::Behaviour;
use rucc_lex::Symbol;

use super::declare::Declarations;
use super::shadow::check_shadowing;
use crate::check::scope::Deferred;
use crate::check::types::{Class, Likeness};

/// What a declaration passes on to the next.
const LASTING: DeclFlags = DeclFlags::DISCOURAGED
    .union(DeclFlags::WEAK)
    .union(DeclFlags::GNU_INLINE)
    .union(DeclFlags::EVER_INLINE)
    .union(DeclFlags::TENTATIVE)
    .union(DeclFlags::BUILTIN)
    .union(DeclFlags::ALIAS)
    .union(DeclFlags::PURE)
    .union(DeclFlags::MAY_BE_UNUSED)
    .union(DeclFlags::NEVER_RETURNS)
    .union(DeclFlags::NO_DISCARD);
/// What is asked of the first declaration, which is all that an address knows.
const OF_FIRST: DeclFlags = DeclFlags::WEAK.union(DeclFlags::ALIAS).union(DeclFlags::TENTATIVE);

impl Declarations<'_, '_> {
    /// Puts `decl` in scope. It `defines` a function's body or a variable's initializer. C23 6.2.1, 6.2.2.
    pub(super) fn introduce(&mut self, decl: DeclId, defines: bool) {
        let node = self.cx[decl];
        let Some(name) = node.name() else { return };
        let is_own = |this: &Self, it: DeclId| {
            !(this.cx[it].is_builtin()
                && this.cx[it].is_implicit()
                && this.cx.tree().first_declaration(it) == it)
        };
        let here = self.scopes.get_here(name).filter(|&it| is_own(self, it));
        let earlier = match (here, node.linkage()) {
            _ if self.is_overload(decl, name) => self.add_overload(decl, name),
            (Some(here), _) => Some(here),
            (None, Linkage::None) if self.scopes.depth() > 0 => None,
            (None, Linkage::External) => {
                self.scopes.linked(name).or_else(|| self.names().builtin(name, node.location()))
            }
            (None, _) => {
                let is_function = matches!(node.kind(), DeclKind::Function { .. });
                let known = self.scopes.linked(name).or_else(|| {
                    is_function.then(|| self.names().builtin(name, node.location()))?
                });
                // A static function is never the library's, and is still compared with it.
                if let Some(builtin) = known.filter(|&it| is_function && !is_own(self, it)) {
                    self.adopts_builtin(builtin, decl);
                }
                known.filter(|&it| is_own(self, it))
            }
        };
        let joined = earlier.filter(|&earlier| match is_own(self, earlier) {
            true => self.agrees(earlier, decl, defines),
            false => self.adopts_builtin(earlier, decl),
        });
        if matches!(node.kind(), DeclKind::Function { .. }) {
            self.judge_inline(decl, joined.filter(|&it| is_own(self, it)), defines);
        }
        if let Some(earlier) = joined {
            if is_own(self, earlier) {
                self.compare_bounds(earlier, decl);
                self.compare_enums(earlier, decl);
                self.compare_sections(earlier, decl);
            }
            self.join(earlier, decl, name);
        }
        if node.linkage() != Linkage::None {
            self.pragmas.apply_to(decl, self.cx.tree_mut());
            if let Some(label) = node.asm_label() {
                self.cx.tree_mut().add_property(decl, Property::Label(label));
            }
            // The type of a later declaration need not show it.
            if let Some(attribute) = self.cx.types().doubt(node.ty()) {
                self.cx.tree_mut().add_property(decl, Property::Unknown(attribute));
            }
        }
        if defines {
            self.cx.tree_mut().define(decl);
        }
        if node.linkage() != Linkage::None {
            self.scopes.link(name, decl);
        } else if node.kind() == DeclKind::Typedef
            && self.cx.types().tag_declaration(node.ty()).is_some()
            && self.cx.types().requested_align(node.ty()).is_none()
            && !node.ty().has(rucc_ast::Qualifiers::ATOMIC)
        {
            self.cx.types_mut().christen(node.ty(), name);
        }
        check_shadowing(self.cx, self.scopes, name, decl);
        self.scopes.bind(name, decl, node.kind() == DeclKind::Typedef);
    }

    /// Whether `decl` declares the function that gcc knows as `builtin`.
    fn adopts_builtin(&mut self, builtin: DeclId, decl: DeclId) -> bool {
        let (known, node) = (self.cx[builtin].ty(), self.cx[decl]);
        let is_function = matches!(node.kind(), DeclKind::Function { .. });
        let is_same = is_function
            && (self.cx.rules().are_compatible(known, node.ty())
                || self.matches_builtin(builtin, node.ty()));
        if !is_same {
            say!(self.cx, BuiltinMismatch, node.location(), decl, node.ty(), known);
        } else if self.cx.wants(rucc_lex::Warning::Extra)
            && !self.cx.rules().has_prototype(node.ty())
            && !node.flags().contains(DeclFlags::OLD_STYLE)
            && self.cx.types().signature(known).is_some_and(|it| !it.parameters().is_empty())
        {
            say!(self.cx, BuiltinWithoutPrototype, node.location(), decl, known);
        }
        is_same
    }

    /// Whether `later` may declare again what `earlier` does. If not, it says why. C23 6.7.1, 6.2.2.
    fn agrees(&mut self, earlier: DeclId, later: DeclId, defines: bool) -> bool {
        if self.cx.does(Behaviour::RedeclarationInheritsConvention) {
            self.inherit_convention(earlier, later);
        }
        let (old, new) = (self.cx[earlier], self.cx[later]);
        let (at, faults) = (new.location(), self.cx.reporter().faults());
        let definition = self.cx.tree().definition(earlier).filter(|_| defines);
        let is_function = matches!(new.kind(), DeclKind::Function { .. });
        if old.ty() == Type::INVALID || new.ty() == Type::INVALID {
            return false;
        } else if discriminant(&old.kind()) != discriminant(&new.kind()) {
            say!(self.cx, OtherKind, at, later);
        } else if new.kind() == DeclKind::Typedef {
            if self.cx.rules().likeness(old.ty(), new.ty()) != Likeness::Same
                && !self.is_repeated_tag(old.ty(), new.ty())
                || self.cx.types().is_variably_modified(new.ty())
            {
                say!(self.cx, ConflictingTypes, at, later, new.ty());
            } else if !self.cx.is_pedantic() || !self.cx.is_of_system(earlier) {
                say!(self.cx, RepeatedTypedef, at);
            }
        } else if old.linkage() == Linkage::None
            && !(is_function && self.cx.tree().definition(earlier).is_none())
            || new.linkage() == Linkage::None && !is_function
        {
            say!(self.cx, Redeclared, at, later);
        } else if !(if is_function {
            self.functions_agree(earlier, later, defines)
        } else {
            self.cx.rules().are_compatible(old.ty(), new.ty())
        }) {
            say!(self.cx, ConflictingTypes, at, later, new.ty());
        } else if let Some(definition) =
            definition.filter(|&it| !(is_function && self.may_replace_inline(it, &new)))
        {
            say!(self.cx, Redefined, at, later);
            self.cx.note_declaration(definition);
            return false;
        } else if defines && old.flags() & (DeclFlags::ALIAS | DeclFlags::WEAK) == DeclFlags::ALIAS
        {
            say!(self.cx, Redefined, at, later);
        } else if old.is_inline()
            && new.is_inline()
            && self.cx.does(Behaviour::GnuInlineMustAgree)
            && (old.flags() ^ new.flags()).contains(DeclFlags::GNU_INLINE)
        {
            say!(self.cx, GnuInlineMismatch, at, later);
        } else if old.is_thread_local() != new.is_thread_local() {
            say!(self.cx, ThreadMismatch, at, later);
        } else if old.linkage() != new.linkage()
            && !(new.linkage() == Linkage::Internal
                && self.cx.does(Behaviour::StaticMayFollowExtern))
            && !(is_function
                && (self.is_gnu_inline(&old) || self.cx.does(Behaviour::StaticMayFollowInline))
                && old.flags().contains(DeclFlags::ONLY_INLINE))
            && !(is_function
                && new.linkage() == Linkage::External
                && old.linkage() == Linkage::Internal)
        {
            let [first, second] = [old, new]
                .map(|it| if it.linkage() == Linkage::External { "not static" } else { "static" });
            say!(self.cx, LinkageMismatch, at, later, second, first);
        }
        let agrees = self.cx.reporter().faults() == faults;
        if !agrees {
            self.cx.note_declaration(earlier);
        }
        agrees
    }

    fn is_repeated_tag(&self, a: Type, b: Type) -> bool {
        self.cx.does(Behaviour::RepeatedTags)
            && self.cx.class(a) == self.cx.class(b)
            && self.cx.types().tag_declaration(a).is_some()
            && self.cx.types().tag_declaration(b).is_some()
            && self.cx.rules().are_compatible(a, b)
    }

    /// Whether two declarations of a function have types that go together. C23 6.7.7.4.
    fn functions_agree(&mut self, earlier: DeclId, later: DeclId, defines: bool) -> bool {
        let (old, new) = (self.cx[earlier], self.cx[later]);
        let [Some(first), Some(second)] =
            [old, new].map(|it| self.cx.types().signature(it.ty()).copied())
        else {
            return false;
        };
        let definition = self.cx.tree().definition(earlier);
        let results_agree = self.cx.rules().are_compatible(first.result(), second.result());
        if defines && !second.has_prototype() && first.has_prototype() {
            // The parameters are compared when they have been declared.
            return results_agree;
        } else if let Some(definition) =
            definition.filter(|_| !first.has_prototype() && second.has_prototype())
        {
            let fits = results_agree && self.fits_old_definition(definition, second);
            _ = fits && say!(self.cx, LatePrototype, new.location(), later);
            return fits;
        } else if self.cx.rules().are_compatible(old.ty(), new.ty()) {
            return true;
        }
        let results = [first, second].map(|it| self.cx.bare(it.result()));
        let was_guessed =
            old.is_implicit() && results == [Type::INT, Type::VOID] && definition.is_none()
                || new.flags().contains(DeclFlags::IMPLICIT_INT)
                    && results == [Type::VOID, Type::INT]
                    && definition.is_none()
                    && defines;
        if was_guessed {
            say!(self.cx, GuessedResult, new.location(), later);
            self.cx.note_declaration(earlier);
            let ty = self.cx.types_mut().function(second.with_result(Type::VOID));
            self.cx[later].set_type(ty);
        }
        was_guessed
    }

    fn fits_old_definition(&self, definition: DeclId, prototype: Signature) -> bool {
        let DeclKind::Function { parameters, .. } = self.cx[definition].kind() else {
            return false;
        };
        let passed = self.cx[parameters]
            .iter()
            .map(|&it| self.cx.types().promoted_argument(self.cx[it].ty().unqualified()));
        parameters.len() == prototype.parameters().len()
            && !prototype.is_variadic()
            && passed
                .zip(&self.cx[prototype.parameters()])
                .all(|(a, &b)| self.cx.rules().are_compatible(a, b.unqualified()))
    }

    fn is_gnu_inline(&self, function: &Decl) -> bool {
        self.cx.does(Behaviour::GnuInline) || function.flags().contains(DeclFlags::GNU_INLINE)
    }

    /// GNU's `extern inline` is only for inlining, so a real definition may follow it.
    fn may_replace_inline(&self, definition: DeclId, new: &Decl) -> bool {
        let old = &self.cx[definition];
        let is_only_inline = new.is_inline()
            && (new.storage_class() == StorageClass::Extern) == self.is_gnu_inline(new)
            && new.linkage() == Linkage::External;
        old.flags().contains(DeclFlags::ONLY_INLINE)
            && !is_only_inline
            && (self.is_gnu_inline(old) || self.is_gnu_inline(new))
    }

    /// Works out whether, as far as `decl`, its function has a body for inlining and no other. C23 6.7.5.
    fn judge_inline(&mut self, decl: DeclId, earlier: Option<DeclId>, defines: bool) {
        let (node, earlier) = (self.cx[decl], earlier.map(|it| self.cx[it]));
        let was = |flag| earlier.is_some_and(|it| it.flags().contains(flag));
        if !node.is_inline() && !was(DeclFlags::EVER_INLINE) || node.linkage() != Linkage::External
        {
            return;
        }
        let is_extern = node.storage_class() == StorageClass::Extern;
        let is_gnu = self.is_gnu_inline(&node) || was(DeclFlags::GNU_INLINE);
        let is_only_inline = match is_gnu {
            true => {
                node.is_inline() && is_extern
                    || !defines && !node.is_inline() && was(DeclFlags::ONLY_INLINE)
            }
            false if node.flags().contains(DeclFlags::LOCAL) => was(DeclFlags::ONLY_INLINE),
            false => {
                node.is_inline()
                    && !is_extern
                    && earlier.is_none_or(|it| {
                        was(DeclFlags::ONLY_INLINE) || it.flags().contains(DeclFlags::LOCAL)
                    })
            }
        };
        self.cx[decl].flags_mut().set(DeclFlags::ONLY_INLINE, is_only_inline);
        if !is_gnu && !defines && !was(DeclFlags::EVER_INLINE) {
            self.entities.defer(Deferred::Inline(decl));
        }
    }

    /// The first `section` of a function or a variable is the one that counts.
    fn compare_sections(&mut self, earlier: DeclId, later: DeclId) {
        let section = |decl: DeclId| {
            let attributes = &self.cx[self.cx[decl].attributes()];
            let attribute =
                attributes.iter().find(|it| self.cx.bare_spelling(it.name()) == "section")?;
            match self.cx[*self.cx[attribute.arguments()].first()?].kind() {
                ExprKind::String(name) => Some(&self.cx[name]),
                _ => None,
            }
        };
        // What a block has declared may have been forgotten with its code.
        let first = self.cx.tree().first_declaration(earlier);
        let mut known = [first, earlier]
            .into_iter()
            .filter(|&it| !self.cx[it].flags().contains(DeclFlags::LOCAL));
        if section(later).is_some_and(|new| known.find_map(section).is_some_and(|old| old != new)) {
            say!(self.cx, SecondSection, self.cx.where_read(self.cx[later].location()), later);
        }
    }

    fn join(&mut self, earlier: DeclId, later: DeclId, name: Symbol) {
        let (old, new) = (self.cx[earlier], self.cx[later]);
        let latest = self.scopes.latest(self.cx.tree(), earlier);
        self.cx.tree_mut().redeclare(latest, later);
        let latest = self.cx[latest];
        // What another block has declared is checked, and is not in scope.
        let known = self.scopes.get(name).filter(|&it| {
            self.cx.tree().first_declaration(it) == self.cx.tree().first_declaration(later)
        });
        let known = known.map(|it| self.cx[it].ty()).filter(|&ty| {
            self.cx.rules().are_compatible(ty, new.ty())
                || self.cx.rules().has_prototype(ty) && !self.cx.rules().has_prototype(new.ty())
        });
        let ty = match known {
            _ if new.kind() == DeclKind::Typedef => {
                let (types, asked) = (self.cx.types(), self.cx.types().requested_align(new.ty()));
                // In gcc, a typedef never loses alignment.
                let natural = types.layout(old.ty()).filter(|_| {
                    asked.is_some() && self.cx.does(Behaviour::TypedefKeepsNaturalAlignment)
                });
                let align = types
                    .requested_align(old.ty())
                    .or(natural.map(|it| it.preferred_align()))
                    .filter(|&old| Some(old) > asked);
                align.map_or(new.ty(), |align| self.cx.types_mut().aligned(new.ty(), align))
            }
            Some(known) => self.cx.maker().composite(known, new.ty()),
            None => new.ty(),
        };
        if old.asm_label().zip(new.asm_label()).is_some_and(|(a, b)| self.cx[a] != self.cx[b]) {
            say!(self.cx, SecondAsmName, new.location(), later);
        }
        let node = &mut self.cx[later];
        node.set_type(ty);
        node.set_asm_label(old.asm_label().or(latest.asm_label()).or(new.asm_label()));
        node.request_align(old.requested_align().max(latest.requested_align()));
        *node.flags_mut() |= (old.flags() | latest.flags()) & LASTING;
        if old.linkage() == Linkage::Internal {
            node.set_storage(new.storage_class(), Linkage::Internal);
        }
        let first = self.cx.tree().first_declaration(later);
        *self.cx[first].flags_mut() |= new.flags() & OF_FIRST;
        self.entities.move_discouragement(later, first);
    }

    /// To clang, a function that is declared again keeps its convention without saying so.
    fn inherit_convention(&mut self, earlier: DeclId, later: DeclId) {
        let [Some(old), Some(new)] =
            [earlier, later].map(|it| self.cx.types().signature(self.cx[it].ty()).copied())
        else {
            return;
        };
        if new.convention() == CallingConvention::Default && old.convention() != new.convention() {
            let ty = self.cx.types_mut().function(new.with_convention(old.convention()));
            self.cx[later].set_type(ty);
        }
    }

    /// Whether a declaration with the type `ty` is near enough to that of `builtin` to be the same function.
    fn matches_builtin(&self, builtin: DeclId, ty: Type) -> bool {
        let [Some(known), Some(new)] =
            [self.cx[builtin].ty(), ty].map(|ty| self.cx.types().signature(ty))
        else {
            return false;
        };
        let is_loose = self.builtins.is_loosely_typed(builtin);
        let is_close =
            |a: Type, b: Type| match (self.cx.types().pointee(a), self.cx.types().pointee(b)) {
                (Some(a), Some(b)) => {
                    let is_record = is_loose && self.cx.class(a) == Class::Void;
                    is_record
                        || self.cx.rules().are_compatible(a.unqualified(), b.unqualified())
                        || [a, b].iter().all(|&it| self.cx.class(it) == Class::Function)
                }
                _ => {
                    self.cx.class(a) == self.cx.class(b) && self.cx.size_of(a) == self.cx.size_of(b)
                }
            };
        let [wanted, given] = [known, new].map(|it| &self.cx[it.parameters()]);
        let has_same_mode = self.cx.class(known.result()) == self.cx.class(new.result())
            && self.cx.size_of(known.result()) == self.cx.size_of(new.result());
        has_same_mode
            && is_close(known.result(), new.result())
            && (!known.has_prototype()
                || !new.has_prototype() && !known.is_variadic()
                || wanted.len() == given.len()
                    && known.is_variadic() == new.is_variadic()
                    && wanted.iter().zip(given).all(|(&a, &b)| is_close(a, b)))
    }
}
