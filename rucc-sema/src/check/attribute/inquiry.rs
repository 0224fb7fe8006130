//! What asks for the attributes of something else: `copy` and `__builtin_has_attribute`.

use rucc_ast::{Attribute, DeclId, ExprId, ExprKind, List, Span, Type, UnaryOperator};

use super::room::Attributes;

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

impl Attributes<'_, '_> {
    /// Those of all the declarations of what `decl` declares.
    fn merged_attributes(&self, decl: DeclId) -> impl Iterator<Item = &Attribute> {
        self.cx
            .tree()
            .declarations_back_from(self.scopes.latest(self.cx.tree(), decl))
            .flat_map(|decl| &self.cx[self.cx[decl].attributes()])
    }

    /// Those of what `operand` names, and those of the type `ty`.
    fn attributes_of(&self, operand: Option<ExprId>, ty: Type) -> Vec<Attribute> {
        let named = operand.and_then(|it| match self.cx[it].kind() {
            ExprKind::Name(decl) | ExprKind::Member { field: decl, .. } => Some(decl),
            _ => None,
        });
        let holders = [
            named,
            self.cx.types().typedef(ty).map(|it| it.0),
            self.cx.types().tag_declaration(ty),
        ];
        let mut all = Vec::new();
        for &decl in holders.iter().flatten() {
            for &attribute in self.merged_attributes(decl) {
                all.push(attribute);
            }
        }
        all
    }

    /// The attributes that `copy(source)` stands for.
    pub(super) fn copied_attributes(&mut self, mut source: ExprId) -> List<Attribute> {
        while let ExprKind::Convert(_, inner)
        | ExprKind::Unary(UnaryOperator::AddressOf | UnaryOperator::Dereference, inner) =
            self.cx[source].kind()
        {
            source = inner;
        }
        let ty = self.cx.type_of(source);
        let mut kept = self.attributes_of(
            Some(source),
            self.cx.types().canonical(self.cx.types().pointee(ty).unwrap_or(ty)),
        );
        kept.retain(|it| !NEVER_COPIED.contains(&self.cx.spelling(it.name())));
        self.cx.tree_mut().add_attributes(kept)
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
            self.cx[it.arguments()].iter().map(|&it| self.cx[it].bits()).collect::<Vec<_>>()
        };
        if values(&wanted).contains(&None) {
            say!(self.cx, UnsupportedAttribute, wanted.location(), wanted.name());
            return self.nodes().invalid(span);
        }
        let has = self.attributes_of(operand, ty).iter().any(|it| {
            it.name() == wanted.name()
                && (wanted.arguments().is_empty() || values(it) == values(&wanted))
        });
        self.nodes().integer_node(ExprKind::Implied, Type::BOOL, span, has.into())
    }
}
