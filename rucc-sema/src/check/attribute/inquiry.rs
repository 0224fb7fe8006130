//! What asks for the attributes of something else: `copy` and `__builtin_has_attribute`.

use rucc_ast::{Attribute, DeclId, ExprId, ExprKind, List, Span, Type, UnaryOperator};

use crate::check::checker::Checker;

/// They are about one symbol, or about inlining one body.
const NEVER_COPIED: [&str; 12] = [
    "alias",
    "always_inline",
    "copy",
    "deprecated",
    "gnu_inline",
    "ifunc",
    "noinline",
    "target_clones",
    "unavailable",
    "visibility",
    "weak",
    "weakref",
];

impl Checker<'_> {
    /// Notes that `later` declares again what `earlier` does. Returns the declaration before it.
    pub(in crate::check) fn link_attributes(&mut self, earlier: DeclId, later: DeclId) -> DeclId {
        let latest = self.latest_declaration(earlier);
        self.known.redeclarations.push((later, latest));
        latest
    }

    /// The last so far, though it be in a block that has ended.
    pub(in crate::check) fn latest_declaration(&self, decl: DeclId) -> DeclId {
        let linked = self.tree[decl].name().and_then(|name| self.scopes.linked(name));
        linked
            .filter(|&it| self.tree.first_declaration(it) == self.tree.first_declaration(decl))
            .unwrap_or(decl)
    }

    /// Those of all the declarations of what `decl` declares.
    fn merged_attributes(&self, decl: DeclId) -> impl Iterator<Item = &Attribute> {
        let links = &self.known.redeclarations;
        let earlier =
            |decl: &DeclId| Some(links[links.binary_search_by_key(decl, |it| it.0).ok()?].1);
        std::iter::successors(Some(self.latest_declaration(decl)), earlier)
            .flat_map(|decl| &self.tree[self.tree[decl].attributes()])
    }

    /// Those of what `operand` names, and those of the type `ty`.
    fn attributes_of(&self, operand: Option<ExprId>, ty: Type) -> impl Iterator<Item = &Attribute> {
        let named = operand.and_then(|it| match self.tree[it].kind() {
            ExprKind::Name(decl) | ExprKind::Member { field: decl, .. } => Some(decl),
            _ => None,
        });
        let holders =
            [named, self.types().typedef(ty).map(|it| it.0), self.types().tag_declaration(ty)];
        holders.into_iter().flatten().flat_map(|decl| self.merged_attributes(decl))
    }

    /// The attributes that `copy(source)` stands for.
    pub(super) fn copied_attributes(&mut self, mut source: ExprId) -> List<Attribute> {
        while let ExprKind::Convert(_, inner)
        | ExprKind::Unary(UnaryOperator::AddressOf | UnaryOperator::Dereference, inner) =
            self.tree[source].kind()
        {
            source = inner;
        }
        let ty = self.type_of(source);
        let all = self.attributes_of(
            Some(source),
            self.types().canonical(self.types().pointee(ty).unwrap_or(ty)),
        );
        let kept: Vec<_> =
            all.filter(|it| !NEVER_COPIED.contains(&self.spelling(it.name()))).copied().collect();
        self.tree.add_attributes(kept)
    }

    /// `__builtin_has_attribute`, for an operand that is an expression or else has the type `ty`.
    pub(crate) fn has_attribute(
        &mut self,
        operand: Option<ExprId>,
        ty: Type,
        wanted: Attribute,
        span: Span,
    ) -> ExprId {
        let values = |it: &Attribute| {
            self.tree[it.arguments()].iter().map(|&it| self.tree[it].bits()).collect::<Vec<_>>()
        };
        if values(&wanted).contains(&None) {
            say!(self, UnsupportedAttribute, wanted.location(), wanted.name());
            return self.invalid(span);
        }
        let has = self.attributes_of(operand, ty).any(|it| {
            it.name() == wanted.name()
                && (wanted.arguments().is_empty() || values(it) == values(&wanted))
        });
        self.integer_node(ExprKind::Implied, Type::BOOL, span, has.into())
    }
}
