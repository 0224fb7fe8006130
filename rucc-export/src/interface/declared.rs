//! The things that a header declares. C may declare each many times.

use std::borrow::Cow;

use bstr::ByteSlice;
use foldhash::HashMap;
use rucc_ast::{
    DeclFlags, DeclId, DeclKind, Header, Property, RecordId, TranslationUnit, Type, TypeKind,
};
use rucc_lex::{Location, Symbol};

use super::comment::Comments;
use super::item::{Item, ItemKind, ItemMap, ItemSet};

pub(crate) struct Interface<'a> {
    header: &'a Header,
    items: Vec<Item>,
    /// Those of each function and variable that has more than one.
    declarations: HashMap<DeclId, Vec<DeclId>>,
    typedefs: HashMap<Symbol, DeclId>,
    /// The typedef that gives a name to each struct, union or enum without a tag.
    christened: ItemMap<DeclId>,
    comments: Comments,
    /// What filters call some types, in place of their names in C.
    titles: ItemMap<String>,
}

impl<'a> Interface<'a> {
    pub(crate) fn new(header: &'a Header) -> Self {
        let unit = header.unit();
        let items = (0..header.macros().len()).map(Item::Macro).collect();
        let (declarations, typedefs, christened, comments, titles) = Default::default();
        let mut interface =
            Self { header, items, declarations, typedefs, christened, comments, titles };
        let mut seen = ItemSet::default();
        for &decl in unit.declarations() {
            let item = match unit[decl].kind() {
                DeclKind::Function { .. } | DeclKind::Variable(_) if !unit[decl].is_implicit() => {
                    interface.add_object(decl)
                }
                DeclKind::Typedef => interface.add_typedef(decl),
                DeclKind::Record(id) => Item::Record(id),
                DeclKind::Enum(id) => Item::Enum(id),
                _ => continue,
            };
            interface.items.extend(seen.add(item).then_some(item));
        }
        interface
    }

    pub(crate) fn with_titles(self, titles: ItemMap<String>) -> Self {
        Self { titles, ..self }
    }

    /// Takes every comment for a doc comment.
    pub(crate) fn with_all_comments(self) -> Self {
        Self { comments: Comments::all(), ..self }
    }

    fn add_object(&mut self, decl: DeclId) -> Item {
        let first = self.unit().first_declaration(decl);
        if first != decl {
            // The first may be the compiler's own, which has no place and no names.
            let earlier = Some(first).filter(|&first| !self.header.unit()[first].is_implicit());
            self.declarations.entry(first).or_insert_with(|| Vec::from_iter(earlier)).push(decl);
        }
        Item::Object(first)
    }

    fn add_typedef(&mut self, decl: DeclId) -> Item {
        let (node, types) = (&self.unit()[decl], self.unit().types());
        let is_bare = types.typedef(node.ty()).is_none() && node.ty().qualifiers().is_empty();
        if let Some(named) = self.tagged(node.ty()).filter(|&it| is_bare && self.tag(it).is_none())
        {
            self.christened.insert(named, decl);
        }
        Item::Typedef(*self.typedefs.entry(node.name().unwrap_or(Symbol::EMPTY)).or_insert(decl))
    }

    pub(crate) fn header(&self) -> &'a Header {
        self.header
    }

    pub(crate) fn unit(&self) -> &'a TranslationUnit {
        self.header.unit()
    }

    /// The macros, and then the rest in the order of their first declarations.
    pub(crate) fn items(&self) -> &[Item] {
        &self.items
    }

    /// The declarations of a function or a variable. The last has the fullest type.
    pub(crate) fn declarations<'b>(&'b self, first: &'b DeclId) -> &'b [DeclId] {
        self.declarations.get(first).map_or(std::slice::from_ref(first), Vec::as_slice)
    }

    pub(crate) fn latest(&self, first: DeclId) -> DeclId {
        self.declarations(&first).last().copied().unwrap_or(first)
    }

    /// The typedef that `ty` is written with.
    pub(crate) fn typedef_of(&self, ty: Type) -> Option<DeclId> {
        let (decl, _) = self.unit().types().typedef(ty)?;
        Some(
            self.unit()[decl]
                .name()
                .and_then(|name| self.typedefs.get(&name))
                .map_or(decl, |&it| it),
        )
    }

    /// The struct, union or enum that `ty` is.
    pub(crate) fn tagged(&self, ty: Type) -> Option<Item> {
        match self.unit().types().kind(ty) {
            TypeKind::Record(id) => Some(Item::Record(id)),
            TypeKind::Enum(id) => Some(Item::Enum(id)),
            _ => None,
        }
    }

    pub(crate) fn tag(&self, item: Item) -> Option<Symbol> {
        match item {
            Item::Record(id) => self.unit().types()[id].tag(),
            Item::Enum(id) => self.unit().types()[id].tag(),
            _ => None,
        }
    }

    /// The structs, unions and enums that are defined in the declarations of a record's members.
    pub(crate) fn inner_types(&self, id: RecordId) -> Vec<Item> {
        let (unit, types) = (self.unit(), self.unit().types());
        let Some(start) = self.location(Item::Record(id)) else { return Vec::new() };
        let inner = |&field: &DeclId| {
            let step = |&ty: &Type| match types.kind(ty) {
                TypeKind::Pointer(inner) | TypeKind::Array(inner, _)
                    if types.typedef(ty).is_none() =>
                {
                    Some(inner)
                }
                _ => None,
            };
            let ty = std::iter::successors(Some(unit[field].ty()), step).take(64).last()?;
            let item = self
                .tagged(ty)
                .filter(|&it| types.typedef(ty).is_none() && it != Item::Record(id))?;
            let is_inside = (start..=self.location_of(field)).contains(&self.location(item)?);
            (self.name(item).is_none()
                || is_inside && types.is_complete(ty) && self.tag(item).is_some())
            .then_some(item)
        };
        unit[types[id].fields()].iter().filter_map(inner).collect()
    }

    /// The typedef by which a struct, union or enum without a tag is known.
    pub(crate) fn christener(&self, item: Item) -> Option<DeclId> {
        self.christened.get(item).copied()
    }

    /// Whether `item` is a typedef that has the same name as the struct, union or enum that it is.
    pub(crate) fn stands_for_tagged(&self, item: Item) -> bool {
        let Item::Typedef(decl) = item else { return false };
        self.tagged(self.unit()[decl].ty()).is_some_and(|it| self.title(it) == self.title(item))
    }

    pub(crate) fn name(&self, item: Item) -> Option<Cow<'a, str>> {
        let unit = self.unit();
        let symbol = match item {
            Item::Object(decl) | Item::Typedef(decl) => unit[decl].name(),
            Item::Macro(index) => Some(self.header.macros()[index].symbol()),
            _ => self.tag(item).or_else(|| unit[self.christener(item)?].name()),
        };
        symbol.map(|symbol| unit.spelling(symbol).to_str_lossy())
    }

    /// What filters and options call it.
    pub(crate) fn title(&self, item: Item) -> Option<Cow<'_, str>> {
        self.titles.get(item).map(Cow::from).or_else(|| self.name(item))
    }

    /// Its definition, or else its first declaration. The compiler's own types have none.
    pub(crate) fn declaration(&self, item: Item) -> Option<DeclId> {
        match item {
            Item::Object(first) => self.declarations(&first).first().copied(),
            Item::Typedef(decl) => Some(decl).filter(|&decl| !self.unit()[decl].is_builtin()),
            Item::Record(id) => self.unit().types()[id].declaration(),
            Item::Enum(id) => self.unit().types()[id].declaration(),
            Item::Macro(_) => None,
        }
    }

    /// Where it is written, outside any macro.
    pub(crate) fn location(&self, item: Item) -> Option<Location> {
        match item {
            Item::Macro(index) => Some(self.header.macros()[index].location),
            _ => self.declaration(item).map(|decl| self.location_of(decl)),
        }
    }

    pub(crate) fn location_of(&self, decl: DeclId) -> Location {
        self.unit().sources().use_location(self.unit()[decl].location())
    }

    /// The file that it is written in.
    pub(crate) fn file(&self, item: Item) -> &'a [u8] {
        self.location(item).map_or(&[], |location| &self.unit().sources().label(location).name)
    }

    /// Its file and its line, for people.
    pub(crate) fn place(&self, item: Item) -> String {
        let file = crate::visible::visible(self.file(item));
        match self.location(item).map_or(0, |location| self.unit().sources().place(location).line) {
            0 => file.into_owned(),
            line => format!("{file}:{line}"),
        }
    }

    pub(crate) fn kind(&self, item: Item) -> ItemKind {
        let types = self.unit().types();
        match item {
            Item::Object(decl) if types.signature(self.unit()[decl].ty()).is_some() => {
                ItemKind::Function
            }
            Item::Object(_) => ItemKind::Variable,
            Item::Typedef(_) => ItemKind::Typedef,
            Item::Record(id) if types[id].is_union() => ItemKind::Union,
            Item::Record(_) => ItemKind::Struct,
            Item::Enum(_) => ItemKind::Enum,
            Item::Macro(_) => ItemKind::Macro,
        }
    }

    /// The type that it has, is or names. A macro that is no constant has none.
    pub(crate) fn ty(&self, item: Item) -> Option<Type> {
        let unit = self.unit();
        match item {
            Item::Object(first) => Some(unit[self.latest(first)].ty()),
            Item::Typedef(decl) => Some(unit[decl].ty()),
            Item::Record(id) => Some(unit.types()[id].ty()),
            Item::Enum(id) => Some(unit.types()[id].ty()),
            Item::Macro(index) => self.header.macros()[index].constant().ok().map(|(ty, _)| ty),
        }
    }

    /// The names of a function's parameters, from the last declaration that has any.
    pub(crate) fn parameters(&self, first: DeclId) -> &'a [DeclId] {
        let unit = self.unit();
        let written = |&decl: &DeclId| match unit[decl].kind() {
            DeclKind::Function { parameters, .. } if !parameters.is_empty() => &unit[parameters],
            _ => unit
                .types()
                .signature(unit[decl].ty())
                .map_or(&[][..], |it| &unit[it.parameter_declarations()]),
        };
        let mut lists = self.declarations(&first).iter().rev().map(written);
        lists.find(|list| list.iter().any(|&it| unit[it].name().is_some())).unwrap_or_default()
    }

    /// Whether a function is defined in the old style, with parameters that its type does not show.
    pub(crate) fn hides_parameters(&self, first: DeclId) -> bool {
        let unit = self.unit();
        unit.types().signature(unit[self.latest(first)].ty()).is_some_and(|it| !it.has_prototype())
            && !self.parameters(first).is_empty()
    }

    pub(crate) fn never_returns(&self, first: DeclId) -> bool {
        self.unit()[self.latest(first)].flags().contains(DeclFlags::NEVER_RETURNS)
    }

    /// Whether a function is defined here as `inline`, so that no library need have its symbol.
    pub(crate) fn is_only_inline(&self, first: DeclId) -> bool {
        let flags = self.unit()[self.latest(first)].flags();
        flags.contains(DeclFlags::ONLY_INLINE) && self.unit().definition(first).is_some()
    }

    pub(crate) fn is_weak(&self, first: DeclId) -> bool {
        self.unit()[first].flags().contains(DeclFlags::WEAK)
    }

    /// An attribute or a pragma of `decl` or its type that rucc does not follow.
    pub(crate) fn doubt(&self, decl: DeclId) -> Option<Symbol> {
        let unit = self.unit();
        let own = unit
            .properties(decl)
            .iter()
            .find_map(|it| if let Property::Unknown(name) = *it { Some(name) } else { None });
        own.or(unit.types().doubt(unit[decl].ty()))
    }

    /// The text of an item's doc comment, without its markers.
    pub(crate) fn comment(&self, item: Item) -> Option<String> {
        match item {
            Item::Macro(_) => self.comments.of_macro(self.unit(), self.location(item)?),
            Item::Object(first) => {
                self.declarations(&first).iter().find_map(|&it| self.comment_of(it))
            }
            _ => {
                let own = self.declaration(item).and_then(|decl| self.comment_of(decl));
                own.or_else(|| self.comment_of(self.christener(item)?))
            }
        }
    }

    pub(crate) fn comment_of(&self, decl: DeclId) -> Option<String> {
        self.comments.of(self.unit(), decl)
    }
}
