//! The Rust name of each item. Every item of the unit gets one, so that a name does not depend on
//! what else was asked for.

use std::borrow::Cow;

use foldhash::HashMap;
use rucc_ast::{DeclId, DeclKind, RecordId, Type, TypeKind, Value};
use rucc_lex::literal::{Constant, Real};

use super::options::{EnumStyle, RustOptions};
use super::words::{Namespace, identifier};
use crate::interface::{Interface, Item, ItemMap, ItemSet};

/// A nameless type is called after the one around it, unless that makes its name longer than this.
const LONGEST_STEM: usize = 200;

#[derive(Default)]
pub(super) struct Names<'a> {
    items: ItemMap<Cow<'a, str>>,
    /// What the constants of a nameless enum start with.
    prefixes: ItemMap<String>,
    /// bindgen's name for a tag that is defined inside another.
    nested: ItemMap<Cow<'a, str>>,
    /// Those that are constants of their own.
    enumerators: HashMap<DeclId, Cow<'a, str>>,
}

impl<'a> Names<'a> {
    pub(super) fn new(
        interface: &Interface<'a>,
        chosen: &[Item],
        options: &dyn RustOptions,
    ) -> Self {
        let is_value = |item: &Item| matches!(item, Item::Object(_) | Item::Macro(_));
        let (values, mut types): (Vec<_>, Vec<_>) =
            interface.items().iter().copied().partition(is_value);
        // Only a type can be chosen that has no place among the items.
        let mut seen = ItemSet::from_iter(types.iter().copied());
        types.extend(chosen.iter().filter(|&it| !is_value(it) && seen.add(*it)));
        let mut names = Self::default();
        names.name_types(interface, &types);
        names.name_values(interface, &values, &types, options);
        names
    }

    /// A macro has no name if an enumerator stands for it.
    pub(super) fn of(&self, item: Item) -> Option<&str> {
        self.items.get(item).map(|name| &**name)
    }

    pub(super) fn nested(&self, item: Item) -> Option<&str> {
        self.nested.get(item).map(|name| &**name)
    }

    pub(super) fn enumerator(&self, decl: DeclId) -> Option<&str> {
        self.enumerators.get(&decl).map(|name| &**name)
    }

    fn name_types(&mut self, interface: &Interface<'a>, items: &[Item]) {
        let (unit, types) = (interface.unit(), interface.unit().types());
        let mut space = Namespace::new(items.iter().filter_map(|&item| interface.name(item)));
        for &item in items.iter().filter(|&&item| interface.tag(item).is_some()) {
            self.items.insert(item, space.claim(interface.name(item).unwrap_or_default()));
        }
        for &item in items {
            let Item::Typedef(decl) = item else { continue };
            let (name, ty) = (interface.name(item).unwrap_or_default(), unit[decl].ty());
            let is_namesake = |ty: Type| {
                interface.tagged(ty).filter(|&it| interface.tag(it) == unit[decl].name())
            };
            let given = match interface.tagged(ty) {
                Some(named) if interface.christener(named) == Some(decl) => {
                    let name = space.claim(name);
                    self.items.insert(named, name.clone());
                    name
                }
                _ if let Some(known) = is_namesake(ty).and_then(|it| self.items.get(it)) => {
                    known.clone()
                }
                _ if types.pointee(ty).and_then(is_namesake).is_some() => {
                    space.invent(format!("{}_ptr", identifier(&name)))
                }
                _ => space.claim(name),
            };
            self.items.insert(item, given);
        }
        let records = items
            .iter()
            .filter_map(|&item| if let Item::Record(id) = item { Some(id) } else { None });
        let mut inner: ItemSet = records.flat_map(|id| inner_types(interface, id)).collect();
        let mut count = 0;
        let mut pending = Vec::new();
        // The outer ones come first, and then any that only a nameless one of a prototype holds.
        let (nested, outer): (Vec<Item>, Vec<Item>) =
            items.iter().partition(|&&it| inner.contains(it));
        for item in outer.into_iter().chain(nested) {
            if !self.items.contains(item) {
                count += 1;
                inner.remove(item);
                self.items.insert(item, space.invent(format!("_bindgen_ty_{count}")));
            }
            pending.extend((!inner.contains(item)).then_some(item));
            while let Some(parent) = pending.pop() {
                let Item::Record(id) = parent else { continue };
                let mut children = inner_types(interface, id);
                children.retain(|&it| inner.remove(it));
                self.name_children(parent, &children, &mut space);
                pending.extend(children);
            }
        }
    }

    fn name_children(&mut self, parent: Item, children: &[Item], space: &mut Namespace<'a>) {
        let stem = self
            .nested(parent)
            .or(self.of(parent))
            .filter(|it| it.len() < LONGEST_STEM)
            .unwrap_or("")
            .to_owned();
        let mut count = 0;
        for &child in children {
            if let Some(name) = self.of(child) {
                let alias = format!("{stem}_{name}");
                if space.is_free(&alias) {
                    self.nested.insert(child, space.invent(alias));
                }
            } else {
                count += 1;
                self.items.insert(child, space.invent(format!("{stem}__bindgen_ty_{count}")));
                self.prefixes.insert(child, stem.clone());
            }
        }
    }

    fn name_values(
        &mut self,
        interface: &Interface<'a>,
        values: &[Item],
        types: &[Item],
        options: &dyn RustOptions,
    ) {
        let unit = interface.unit();
        // An object keeps its name, and a macro of that name gives way.
        let objects = values.iter().filter(|item| matches!(item, Item::Object(_)));
        let constants =
            values.iter().filter(|&&it| matches!(it, Item::Macro(_)) && interface.ty(it).is_some());
        let with_name = |&item| (item, interface.name(item).unwrap_or_default());
        let values: Vec<_> = objects.chain(constants).map(with_name).collect();
        let mut space = Namespace::new(values.iter().map(|(_, name)| name.clone()));
        let mut bare = HashMap::default();
        let mut prefixed = Vec::new();
        for &item in types {
            let Item::Enum(id) = item else { continue };
            let name = interface.name(item);
            match name.as_ref().map_or(EnumStyle::Constants, |name| options.enum_style(name)) {
                // Its name is a function too.
                EnumStyle::Newtype => {
                    _ = self.items.get(item).map(|name| space.claim(name.clone()))
                }
                EnumStyle::Rust => {}
                EnumStyle::Constants => {
                    let own = name.and(self.nested(item).or(self.of(item)));
                    let prefix = own
                        .or(self.prefixes.get(item).map(String::as_str))
                        .filter(|_| options.prefixes_enumerators());
                    for &decl in &unit[unit.types()[id].enumerators()] {
                        match prefix {
                            Some(prefix) => {
                                prefixed.push((decl, [prefix, "_", &unit.name(decl)].concat()))
                            }
                            None => _ = bare.insert(unit.name(decl), decl),
                        }
                    }
                }
            }
        }
        for (item, name) in values {
            // glibc has `#define A A` beside many an enumerator.
            if !bare.get(&name).is_some_and(|&decl| is_worth(interface, item, decl)) {
                self.items.insert(item, space.claim(name));
            }
        }
        let mut bare: Vec<_> = bare.into_iter().collect();
        bare.sort_by_key(|(_, decl)| decl.index());
        self.enumerators.reserve(bare.len() + prefixed.len());
        self.enumerators.extend(bare.into_iter().map(|(name, decl)| (decl, space.claim(name))));
        for (decl, name) in prefixed {
            self.enumerators.insert(decl, space.invent(identifier(&name).into_owned()));
        }
    }
}

/// Whether `item` is a macro with the value of the enumerator `decl`.
fn is_worth(interface: &Interface<'_>, item: Item, decl: DeclId) -> bool {
    let unit = interface.unit();
    let (Item::Macro(index), DeclKind::Enumerator { value, .. }) = (item, unit[decl].kind()) else {
        return false;
    };
    match (interface.header().macros()[index].constant(), unit.value(value)) {
        (Ok((_, Constant::Real(Real::Integer(_, a)))), Some(Value::Integer(b))) => {
            a.to_i128() == b.to_i128()
        }
        _ => false,
    }
}

/// The structs, unions and enums that are defined in the declarations of a record's members.
fn inner_types(interface: &Interface<'_>, id: RecordId) -> Vec<Item> {
    let (unit, types) = (interface.unit(), interface.unit().types());
    let Some(start) = interface.location(Item::Record(id)) else { return Vec::new() };
    let inner = |&field: &DeclId| {
        let step = |&ty: &Type| match types.kind(ty) {
            TypeKind::Pointer(inner) | TypeKind::Array(inner, _) if types.typedef(ty).is_none() => {
                Some(inner)
            }
            _ => None,
        };
        let ty = std::iter::successors(Some(unit[field].ty()), step).take(64).last()?;
        let item = interface
            .tagged(ty)
            .filter(|&it| types.typedef(ty).is_none() && it != Item::Record(id))?;
        let is_inside = (start..=interface.location_of(field)).contains(&interface.location(item)?);
        (interface.name(item).is_none()
            || is_inside && types.is_complete(ty) && interface.tag(item).is_some())
        .then_some(item)
    };
    unit[types[id].fields()].iter().filter_map(inner).collect()
}
