//! Reports problems, with the notes that many of them share.

use rucc_ast::{DeclId, Type, TypeKind};
use rucc_lex::{Concern, Location, Symbol, Warning, WarningPolicy};
use rucc_pp::Limit;

use super::parts::Context;
use crate::check::types::named_members;
use crate::report::{Argument, Problem, Reporter, Site, is_cxx_keyword};

impl Context<'_> {
    /// What `say!` calls.
    #[cold]
    #[inline(never)]
    pub(crate) fn report(
        &mut self,
        problem: Problem,
        site: Site,
        arguments: &[Argument<'_>],
    ) -> bool {
        self.reporter.report((&self.tree, &self.unit, &self.conduct), problem, site, arguments)
    }

    /// What `note!` calls.
    #[cold]
    #[inline(never)]
    pub(crate) fn note(
        &mut self,
        problem: Problem,
        at: Option<Location>,
        arguments: &[Argument<'_>],
    ) {
        self.reporter.note((&self.tree, &self.unit, &self.conduct), problem, at, arguments);
    }

    /// Reports what another crate has found and worded.
    pub(in crate::check) fn relay(&mut self, concern: Concern, at: Location, message: String) {
        self.reporter.relay((&self.tree, &self.unit, &self.conduct), concern, at, message);
    }

    #[inline]
    pub(crate) fn reporter(&self) -> &Reporter {
        &self.reporter
    }

    #[inline]
    pub(crate) fn reporter_mut(&mut self) -> &mut Reporter {
        &mut self.reporter
    }

    #[inline]
    pub(in crate::check) fn policy(&self) -> &WarningPolicy {
        self.reporter.policy()
    }

    /// Whether `warning` is on and the compiler has it, so that it is worth looking for.
    #[inline]
    pub(crate) fn wants(&self, warning: Warning) -> bool {
        self.policy().enables(warning) && self.conduct.has_warning(warning)
    }

    /// Warns of a `name` that C++ would not take.
    #[inline]
    pub(crate) fn check_spelling(&mut self, name: Symbol, at: Location) {
        if self.wants(Warning::CxxCompat) && is_cxx_keyword(self.spelling(name)) {
            say!(self, CxxKeyword, at, name);
        }
    }

    pub(in crate::check) fn pop_policy(&mut self) {
        self.reporter.pop_policy(self.unit.options());
    }

    #[inline]
    pub(in crate::check) fn is_pedantic(&self) -> bool {
        self.reporter.is_pedantic()
    }

    pub(in crate::check) fn reading(&self) -> Location {
        self.reading
    }

    /// Whether `ty` is invalid, or stays incomplete because its definition had an error.
    pub(in crate::check) fn is_lost(&mut self, ty: Type) -> bool {
        let is_lost = ty.unqualified() == Type::INVALID || self.records.is_lost(self.bare(ty));
        if is_lost {
            self.reporter.inherit_fault();
        }
        is_lost
    }

    /// Whether `ty` is complete. If not, says that it cannot be `what`.
    #[inline]
    pub(in crate::check) fn require_complete(
        &mut self,
        ty: Type,
        what: &str,
        site: impl Into<Site>,
    ) -> bool {
        self.types().is_complete(ty) || self.report_incomplete(ty, what, site.into())
    }

    #[cold]
    fn report_incomplete(&mut self, ty: Type, what: &str, site: Site) -> bool {
        if !self.is_lost(ty) {
            say!(self, Incomplete, site, what, ty);
            let declaration = match self.types().kind(ty) {
                TypeKind::Record(id) => self.types()[id].declaration(),
                TypeKind::Enum(id) => self.types()[id].declaration(),
                _ => None,
            };
            if let Some(decl) = declaration {
                note!(self, OnlyDeclared, self.tree[decl].location(), self.bare(ty));
            }
        }
        false
    }

    #[cold]
    pub(in crate::check) fn missing_member(
        &mut self,
        whole: Type,
        (name, written): (Symbol, Location),
        at: Location,
    ) {
        if self.require_complete(whole, "the object", at) {
            say!(self, NoMember, at, whole.unqualified(), name);
            self.suggest((name, written), |cx| {
                let fields = cx.types().record(whole).map(|record| cx.types()[record].fields());
                cx.tree[fields.unwrap_or_default()]
                    .iter()
                    .flat_map(|&field| named_members(cx.tree(), field))
                    .collect()
            });
        }
    }

    /// Takes over the preprocessor's first `count` diagnostics.
    pub(crate) fn adopt_diagnostics(&mut self, count: usize) {
        self.reporter.adopt(&self.unit, count);
    }

    #[cold]
    pub(crate) fn past_limit(&mut self, limit: Limit, at: Location) {
        self.reporter.stop(at, self.unit.options().limits.message(limit));
    }

    #[inline]
    pub(crate) fn read_up_to(&mut self, token: Location) {
        self.reading = token;
    }

    /// gcc reports some things on the line that it has read up to. This is `at`, if that is on the same line.
    pub(in crate::check) fn where_read(&self, at: Location) -> Location {
        let (sources, read) = (self.unit.sources(), self.unit.sources().use_location(self.reading));
        if sources.share_line(at, read) { at } else { read }
    }

    /// Whether a system header declares `decl`, which excuses some of what its users do with it.
    pub(in crate::check) fn is_of_system(&self, decl: DeclId) -> bool {
        let (sources, first) = (self.unit.sources(), self.tree.first_declaration(decl));
        sources.label(sources.use_location(self.tree[first].location())).kind
            != rucc_lex::FileKind::User
    }

    /// Says where `decl` is, under the last diagnostic.
    pub(in crate::check) fn note_declaration(&mut self, decl: DeclId) {
        let node = self.tree[decl];
        match (node.is_builtin() && node.is_implicit(), node.is_definition()) {
            (true, _) => note!(self, BuiltinHasType, None, decl, node.ty()),
            (_, true) => note!(self, DefinedHere, node.location(), decl),
            (_, false) => note!(self, DeclaredHere, node.location(), decl, node.ty()),
        }
    }
}
