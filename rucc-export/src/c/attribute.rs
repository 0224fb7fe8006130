//! Attributes, all in GNU's syntax, which every dialect has.

use rucc_ast::{Attribute, DeclId, DeclKind, ExprId, Marks, Type, TypeKind, Value};

use rucc_compiler::{AttributeClass, attribute_class};

use super::piece::{Level, Piece, Role};
use super::printer::Printer;
use crate::literal::order_name;

/// An attribute without its underscores, and its arguments.
enum Item<'a> {
    Written(&'a [u8], &'a [ExprId]),
    Derived(&'static str, Option<u64>),
    Order(&'static str),
}

impl<'a> Printer<'a> {
    /// Puts the attributes of `decl` between `before` and `after`, if it has any.
    pub(super) fn attributes(&mut self, decl: DeclId, before: &'a str, after: &'a str) {
        let node = &self.unit[decl];
        let (unit, first) = (self.unit, self.unit.first_declaration(decl));
        // gcc may align a large object further, unless its last declaration asks for itself.
        let is_inherited = first != decl
            && unit[first].requested_align() == node.requested_align()
            && !unit[node.attributes()].iter().any(|it| unit.spelling(it.name()) == b"aligned");
        let align = node.requested_align().filter(|_| self.tag_of(decl).is_none() && !is_inherited);
        self.attributes_with_type(Some(decl), node.ty(), align, [before, after]);
    }

    /// Likewise, with those that make the declarator's type a `ty`.
    pub(super) fn attributes_with_type(
        &mut self,
        decl: Option<DeclId>,
        ty: Type,
        align: Option<u64>,
        around: [&'a str; 2],
    ) {
        let written = &self.unit[decl.map(|it| self.unit[it].attributes()).unwrap_or_default()];
        let kind = decl.map(|it| self.unit[it].kind());
        // `vector_size` makes a new type, which loses the attributes before it.
        let is_new_vector = matches!(self.types.kind(ty), TypeKind::Vector(..))
            && matches!(kind, None | Some(DeclKind::Typedef))
            && self.types.typedef(ty).is_none();
        let vector = self.types.vector_attribute(ty).filter(|_| is_new_vector);
        let mut items = Vec::from_iter(vector.map(|(name, it)| Item::Derived(name, Some(it))));
        items.extend(written.iter().filter_map(|it| self.item(it, kind)));
        let is_lost = |it: &Attribute| {
            let name = self.unit.spelling(it.name());
            self.item(it, kind).is_none() && attribute_class(name) == AttributeClass::Calls
        };
        if written.iter().any(is_lost) {
            put!(self, Piece::Unprintable("an attribute of this declaration"));
        }
        items.extend(align.map(|align| Item::Derived("aligned", Some(align))));
        let is_typedef = matches!(kind, None | Some(DeclKind::Typedef));
        let may_alias = is_typedef && self.types.marks(ty).contains(Marks::MAY_ALIAS);
        items.extend(may_alias.then_some(Item::Derived("may_alias", None)));
        // The pragma that may have given it stays behind when the record moves.
        if let Some(DeclKind::Record(id)) = kind
            && self.types[id].byte_order() != self.types.target().byte_order
        {
            items.push(Item::Order(order_name(self.types[id].byte_order())));
        }
        self.attribute_list(items, around);
        if let Some(convention) = self.types.signature(ty).and_then(|it| it.convention().spelled())
        {
            put!(self, around[0], convention, around[1]);
        }
    }

    /// Puts the attributes of a lone `;`.
    pub(super) fn statement_attributes(&mut self, written: &[Attribute]) {
        let items = written.iter().filter_map(|it| self.item(it, None)).collect();
        self.attribute_list(items, ["", ""]);
    }

    /// Those of clang's that are read by a grammar of their own have a scope, and are left out.
    fn item(&self, attribute: &Attribute, subject: Option<DeclKind>) -> Option<Item<'a>> {
        let name = self.unit.spelling(attribute.name());
        let is_tag = matches!(subject, Some(DeclKind::Record(_) | DeclKind::Enum(_)));
        let name: &[u8] = match (attribute.scope().map(|it| self.unit.spelling(it)), name) {
            (Some(b"gnu"), _) | (Some(b"declspec"), b"aligned" | b"dllimport" | b"dllexport") => {
                name
            }
            (Some(b"clang"), b"overloadable") => name,
            // In brackets, an attribute keeps its arguments.
            (Some(b"clang"), _)
                if attribute.is_bracketed()
                    && attribute_class(name) == AttributeClass::Followed =>
            {
                name
            }
            (Some(b"declspec"), b"noreturn" | b"selectany" | b"naked" | b"noinline") => name,
            (None, b"deprecated" | b"fallthrough" | b"noreturn") => name,
            (None, _) if !attribute.is_bracketed() => name,
            (None, b"maybe_unused") => b"unused",
            (None, b"_Noreturn") => b"noreturn",
            _ => return None,
        };
        match name {
            // The type or the declaration has what these did.
            b"aligned" | b"mode" | b"vector_size" if !is_tag => None,
            b"ext_vector_type" | b"neon_vector_type" | b"neon_polyvector_type" => None,
            // Casts name types that the source does not.
            b"deprecated" | b"unavailable" if is_tag || subject == Some(DeclKind::Typedef) => None,
            _ => Some(Item::Written(name, &self.unit[attribute.arguments()])),
        }
    }

    fn attribute_list(&mut self, items: Vec<Item<'a>>, [before, after]: [&'a str; 2]) {
        if items.is_empty() {
            return;
        }
        put!(self, before, "__attribute__((");
        self.separated(items, |this, item| match item {
            Item::Derived(name, None) => put!(this, "__", name, "__"),
            Item::Derived(name, Some(number)) => put!(this, format!("__{name}__({number})")),
            Item::Order(order) => put!(this, "__scalar_storage_order__(\"", order, "\")"),
            Item::Written(name, []) => put!(this, "__", name, "__"),
            Item::Written(name, arguments) => {
                put!(this, "__", name, "__(");
                this.separated(arguments, |this, &argument| this.attribute_argument(argument));
                put!(this, ")");
            }
        });
        put!(self, "))", after);
    }

    fn attribute_argument(&mut self, argument: ExprId) {
        let is_integer = self.types.integer_format(self.unit[argument].ty()).is_some();
        match self.unit.value(argument) {
            Some(Value::Integer(_)) if is_integer => self.number(argument),
            _ => put!(self, Piece::Expr(argument, Level::Assignment, Role::Designator)),
        }
    }
}
