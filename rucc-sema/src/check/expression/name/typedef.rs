//! The names of types.

use rucc_ast::Type;
use rucc_compiler::Behaviour;
use rucc_lex::Symbol;
use rucc_target::IntRank;

use super::room::Names;
use crate::token::Lexeme;

impl Names<'_, '_> {
    /// The type of `__objc_yes`, which is the unit's `BOOL` if it has one.
    pub(crate) fn objective_c_bool(&mut self) -> Type {
        let (own, is_truth) =
            (self.unwritten_type("BOOL"), self.cx.does(Behaviour::ObjectiveBoolIsBool));
        let usual = if is_truth { Type::BOOL } else { IntRank::Char.signed().into() };
        own.filter(|&it| self.cx.types().integer_format(it).is_some()).unwrap_or(usual)
    }

    /// The type of the typedef `name`, which the text at hand does not write.
    pub(super) fn unwritten_type(&mut self, name: &str) -> Option<Type> {
        let is_users = self.cx.conduct().predeclared(name, self.cx.target()).is_none();
        self.cx.watch_mut().traces.has_unwritten_name |= is_users;
        let name = self.cx.unit_mut().intern(name.as_bytes());
        self.is_typedef_name(name).then(|| self.typedef_type(name))
    }

    /// Whether `name` is a typedef's here.
    #[inline]
    pub(crate) fn is_typedef_name(&mut self, name: Symbol) -> bool {
        self.scopes.is_typedef(name).unwrap_or_else(|| self.predeclare_type(name))
    }

    /// The same as [`Self::typedef_type`], for a name that is written.
    #[inline]
    pub(crate) fn written_type(&mut self, name: Lexeme) -> Type {
        self.scopes
            .get(name.symbol)
            .into_iter()
            .for_each(|decl| self.cx.note_use(decl, name.location));
        self.typedef_type(name.symbol)
    }

    /// The type that the typedef `name` stands for.
    #[inline]
    pub(crate) fn typedef_type(&mut self, name: Symbol) -> Type {
        let Some(decl) = self.scopes.get(name) else { return Type::INVALID };
        self.scopes.typedef_type(decl).unwrap_or_else(|| self.name_type(decl))
    }

    /// Most typedefs of a header are never used, so each gets its type when it first is.
    fn name_type(&mut self, typedef: rucc_ast::DeclId) -> Type {
        let named = self.cx[typedef].ty();
        let ty = self.cx.types_mut().named(named, typedef);
        self.scopes.set_typedef_type(typedef, ty);
        self.cx.is_lost(named);
        ty
    }

    /// Reports a name that stands where a type's must, and is none.
    #[cold]
    pub(crate) fn unknown_type(&mut self, name: Lexeme) -> Type {
        self.cx.reporter_mut().inherit_fault();
        if self.scopes.is_first_miss(name.symbol, self.cx.reporter().audience()) {
            if let Some(ty) = self.scopes.tag(name.symbol) {
                say!(self.cx, TagAsType, name.location, name.symbol, ty);
                let keyword = match self.cx.types().record(ty) {
                    Some(id) if self.cx.types()[id].is_union() => "union ",
                    Some(_) => "struct ",
                    None => "enum ",
                };
                self.cx.mend(name.location, "", keyword);
                return Type::INVALID;
            }
            say!(self.cx, UnknownType, name.location, name.symbol);
            if self.cx.suggest_header(name.symbol, name.location) {
                return Type::INVALID;
            }
            self.cx.suggest((name.symbol, name.location), |cx| {
                self.scopes
                    .visible()
                    .filter(|&it| cx[it].kind() == rucc_ast::DeclKind::Typedef)
                    .collect()
            });
        }
        Type::INVALID
    }
}
