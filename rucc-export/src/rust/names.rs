//! The Rust name of each item. Every item of the unit gets one, so that a name does not depend on
//! what else was asked for.

use std::borrow::Cow;

use foldhash::{HashMap, HashMapExt};
use rucc_ast::{DeclId, DeclKind, EnumId, Type, TypeKind, Value};
use rucc_lex::literal::{Constant, Real};

use super::options::{EnumStyle, Enumerator, RustOptions, Style, Subject};
use super::words::{Namespace, identifier};
use crate::interface::{Interface, Item, ItemMap, ItemSet};

/// A nameless type is called after the one around it, unless that makes its name longer than this.
const LONGEST_STEM: usize = 200;

#[derive(Default)]
pub(super) struct Names<'a> {
    items: ItemMap<Cow<'a, str>>,
    /// The record that a type is defined in.
    parents: ItemMap<Item>,
    /// `outer_inner`, for a tag that is defined inside another and also has its own name.
    nested: ItemMap<Cow<'a, str>>,
    enums: ItemMap<Enumeration<'a>>,
    /// Those that are constants of their own.
    enumerators: HashMap<DeclId, Cow<'a, str>>,
}

/// An enum, as the options want it.
pub(super) struct Enumeration<'a> {
    pub(super) style: EnumStyle,
    /// Those that are not hidden.
    pub(super) enumerators: Vec<Enumerator<'a>>,
    /// The typedef of an integer with which it shares its alias.
    pub(super) typedef: Option<DeclId>,
}

/// The macros and objects, and the types. Only a type can be `chosen` that has no place among the items.
fn values_and_types(interface: &Interface<'_>, chosen: &[Item]) -> (Vec<Item>, Vec<Item>) {
    let is_value = |item: &Item| matches!(item, Item::Object(_) | Item::Macro(_));
    let (values, mut types): (Vec<_>, Vec<_>) =
        interface.items().iter().copied().partition(is_value);
    let mut seen = ItemSet::from_iter(types.iter().copied());
    types.extend(chosen.iter().filter(|&it| !is_value(it) && seen.add(*it)));
    (values, types)
}

impl<'a> Names<'a> {
    pub(super) fn new(
        interface: &'a Interface<'a>,
        chosen: &[Item],
        options: &dyn RustOptions,
    ) -> Self {
        let ((values, types), mut names) = (values_and_types(interface, chosen), Self::default());
        names.name_types(interface, &types, options.style());
        names.choose_styles(interface, &types, options);
        names.rename_types(interface, &types, options);
        names.name_values(interface, &values, &types, options);
        names
    }

    /// The names of the types that are not called as in C, before any renaming.
    pub(super) fn titles(interface: &Interface<'a>, all: &[Item], style: Style) -> ItemMap<String> {
        let (types, mut names, mut titles) =
            (values_and_types(interface, all).1, Self::default(), ItemMap::default());
        names.name_types(interface, &types, style);
        for item in types {
            let is_made_up = interface.name(item).is_none()
                || names.parents.contains(item) && !style.contains(Style::BARE_TAGS);
            if let Some(name) = names.of(item).filter(|_| is_made_up) {
                titles.insert(item, name.to_owned());
            }
        }
        titles
    }

    pub(super) fn subject<'s>(&'s self, interface: &'s Interface<'s>, item: Item) -> Subject<'s> {
        Subject::new(interface, item, self.of(item).unwrap_or_default())
    }

    /// An incomplete enum has none.
    pub(super) fn enumeration(&self, id: EnumId) -> Option<&Enumeration<'a>> {
        self.enums.get(Item::Enum(id))
    }

    pub(super) fn enum_style(&self, id: EnumId) -> EnumStyle {
        self.enumeration(id).map_or(EnumStyle::Constants, |it| it.style)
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

    fn name_types(&mut self, interface: &Interface<'a>, items: &[Item], style: Style) {
        let (unit, types) = (interface.unit(), interface.unit().types());
        let (mut space, mut inner) = (Namespace::new(items.len()), ItemSet::default());
        for &item in items {
            if let Some(name) = interface.name(item) {
                space.reserve(name);
            }
            if let Item::Record(id) = item {
                for &child in &interface.inner_types(id) {
                    inner.add(child);
                }
            }
        }
        let is_qualified = |item| style.contains(Style::QUALIFIED_TAGS) && inner.contains(item);
        for &item in
            items.iter().filter(|&&item| interface.tag(item).is_some() && !is_qualified(item))
        {
            self.items.insert(item, space.claim(interface.name(item).unwrap_or_default()));
        }
        for &item in items {
            let Item::Typedef(decl) = item else { continue };
            let (name, ty) = (interface.name(item).unwrap_or_default(), unit[decl].ty());
            let is_namesake = |ty: Type| {
                interface.tagged(ty).filter(|&it| interface.tag(it) == unit[decl].name())
            };
            let known = is_namesake(ty).and_then(|it| self.items.get(it)).cloned();
            let given = match interface.tagged(ty) {
                Some(named) if interface.christener(named) == Some(decl) => {
                    let name = space.claim(name);
                    self.items.insert(named, name.clone());
                    name
                }
                _ if known.is_some() => known.unwrap_or_default(),
                _ if types.pointee(ty).and_then(is_namesake).is_some() => {
                    space.invent(format!("{}_ptr", identifier(&name)))
                }
                _ => space.claim(name),
            };
            self.items.insert(item, given);
        }
        let mut count = 0;
        let mut pending = Vec::new();
        // The outer ones come first, and then any that only a nameless one of a prototype holds.
        let (mut outer, mut nested) = (Vec::new(), Vec::new());
        for &item in items {
            if inner.contains(item) { &mut nested } else { &mut outer }.push(item);
        }
        outer.append(&mut nested);
        for &item in &outer {
            if !self.items.contains(item) {
                count += 1;
                inner.remove(item);
                self.items.insert(item, space.invent(format!("_bindgen_ty_{count}")));
            }
            if !inner.contains(item) {
                pending.push(item);
            }
            while let Some(parent) = pending.pop() {
                let Item::Record(id) = parent else { continue };
                let mut children = interface.inner_types(id);
                children.retain(|&it| inner.remove(it));
                self.name_children(interface, (parent, &children), style, &mut space);
                pending.append(&mut children);
            }
        }
    }

    fn name_children(
        &mut self,
        interface: &Interface<'a>,
        (parent, children): (Item, &[Item]),
        style: Style,
        space: &mut Namespace<'a>,
    ) {
        let stem = self.stem(parent).to_owned();
        let mut count = 0;
        for &child in children {
            self.parents.insert(child, parent);
            match (self.of(child), interface.name(child)) {
                (Some(_), _) if style.contains(Style::BARE_TAGS) => {}
                (Some(name), _) => {
                    let alias = format!("{stem}_{name}");
                    if space.is_free(&alias) {
                        self.nested.insert(child, space.invent(alias));
                    }
                }
                (None, Some(tag)) => {
                    self.items.insert(
                        child,
                        space.invent(identifier(&format!("{stem}_{tag}")).into_owned()),
                    );
                }
                (None, None) => {
                    count += 1;
                    self.items.insert(child, space.invent(format!("{stem}__bindgen_ty_{count}")));
                }
            }
        }
    }

    /// What the names inside `item` start with.
    fn stem(&self, item: Item) -> &str {
        self.nested(item).or(self.of(item)).filter(|it| it.len() < LONGEST_STEM).unwrap_or("")
    }

    fn choose_styles(
        &mut self,
        interface: &Interface<'a>,
        items: &[Item],
        options: &dyn RustOptions,
    ) {
        let (unit, types) = (interface.unit(), interface.unit().types());
        let mut typedefs = HashMap::default();
        if options.style().contains(Style::TYPEDEFS_NAME_ENUMS) {
            for &item in items {
                if let Item::Typedef(decl) = item
                    && let TypeKind::Integer(_) = types.kind(unit[decl].ty())
                    && let Some(name) = unit[decl].name()
                {
                    typedefs.insert(name, decl);
                }
            }
        }
        for &item in items {
            let Item::Enum(id) = item else { continue };
            let Some(format) = types[id].underlying().and_then(|it| types.integer_format(it))
            else {
                continue;
            };
            let mut enumerators = Vec::new();
            for &decl in &unit[types[id].enumerators()] {
                if let DeclKind::Enumerator { value, .. } = unit[decl].kind()
                    && let Some(Value::Integer(value)) = unit.value(value)
                {
                    enumerators.push(Enumerator::new(
                        decl,
                        unit.name(decl),
                        value.convert(format).value,
                    ));
                }
            }
            let mut style = options.enum_style(self.subject(interface, item), &mut enumerators);
            enumerators.retain(|it| !it.is_hidden());
            if style.is_rust() {
                Enumerator::put_variants_first(&mut enumerators);
            }
            // Rust has no enum of an integer's layout without variants.
            if style.is_rust() && enumerators.is_empty() {
                style = EnumStyle::Constants;
            }
            let typedef = types[id].tag().and_then(|it| typedefs.get(&it).copied());
            let typedef =
                typedef.filter(|_| style == EnumStyle::Constants && !self.parents.contains(item));
            if let Some((decl, name)) = typedef.zip(self.items.get(item).cloned()) {
                self.items.replace(Item::Typedef(decl), name);
            }
            self.enums.insert(item, Enumeration { style, enumerators, typedef });
        }
    }

    fn rename_types(
        &mut self,
        interface: &Interface<'a>,
        items: &[Item],
        options: &dyn RustOptions,
    ) {
        let (mut wishes, mut renamed) = (Vec::new(), ItemSet::default());
        for &item in items {
            if let Some(wish) = options.rename(self.subject(interface, item)) {
                wishes.push((item, Cow::from(wish)));
                renamed.add(item);
            }
        }
        if wishes.is_empty() {
            return;
        }
        let (mut space, mut given) = (Namespace::new(items.len()), HashMap::default());
        // Those that had one name and want one name, as a tag and its typedef may, still share it.
        let mut give = |old: Cow<'a, str>, wish: Cow<'a, str>| {
            given.entry((old, wish.clone())).or_insert_with(|| space.claim(wish)).clone()
        };
        for &item in items {
            if !renamed.contains(item)
                && let Some(name) = self.items.get(item)
            {
                give(name.clone(), name.clone());
            }
        }
        for (item, wish) in wishes {
            self.items.replace(item, give(self.items.get(item).cloned().unwrap_or_default(), wish));
        }
    }

    fn name_values(
        &mut self,
        interface: &Interface<'a>,
        values: &[Item],
        types: &[Item],
        options: &dyn RustOptions,
    ) {
        // An object keeps its name, and a macro of that name gives way.
        let (mut space, mut named) =
            (Namespace::new(values.len()), Vec::with_capacity(values.len()));
        let mut add = |item| {
            let name = interface.name(item).unwrap_or_default();
            let name = options.rename(Subject::new(interface, item, &name)).map_or(name, Cow::from);
            space.reserve(name.clone());
            named.push((item, name));
        };
        for &item in values {
            if let Item::Object(_) = item {
                add(item);
            }
        }
        for &item in values {
            if matches!(item, Item::Macro(_)) && interface.ty(item).is_some() {
                add(item);
            }
        }
        let (mut bare, mut prefixed) = (Vec::new(), Vec::<(Cow<str>, _)>::new());
        for &item in types {
            let Some(Enumeration { style, enumerators, .. }) = self.enums.get(item) else {
                continue;
            };
            // Its name is a function too.
            if style.is_newtype() {
                _ = self.items.get(item).map(|name| space.claim(name.clone()));
            }
            let is_named = interface.name(item).is_some();
            let are_free = match style {
                EnumStyle::Constants | EnumStyle::GlobalNewtype | EnumStyle::GlobalFlags => true,
                EnumStyle::Module => false,
                _ => !is_named,
            };
            let owner = if is_named { Some(item) } else { self.parents.get(item).copied() };
            let prefix = owner.filter(|_| !options.style().contains(Style::BARE_ENUMERATORS));
            let prefix = prefix.map(|it| {
                if is_named { self.nested(it).or(self.of(it)).unwrap_or("") } else { self.stem(it) }
            });
            for enumerator in enumerators.iter().filter(|it| are_free || it.is_free()) {
                match prefix {
                    Some(prefix) => prefixed.push((
                        [prefix, "_", enumerator.name()].concat().into(),
                        enumerator.decl(),
                    )),
                    None => bare.push((enumerator.name().clone(), enumerator.decl())),
                }
            }
        }
        let mut by_name = HashMap::with_capacity(bare.len());
        for (name, decl) in &bare {
            by_name.insert(&**name, *decl);
        }
        for (item, name) in named {
            // glibc has `#define A A` beside many an enumerator.
            if !by_name.get(&*name).is_some_and(|&decl| is_worth(interface, item, decl)) {
                self.items.insert(item, space.claim(name));
            }
        }
        drop(by_name);
        rucc_base::sort_by(&mut bare, |a, b| a.1.index().cmp(&b.1.index()));
        self.enumerators.reserve(bare.len() + prefixed.len());
        for (name, decl) in bare {
            self.enumerators.insert(decl, space.claim(name));
        }
        for (name, decl) in prefixed {
            self.enumerators.insert(decl, space.invent(identifier(&name).into_owned()));
        }
    }
}

/// The primitive that stands in place of a standard typedef, such as `usize` for `size_t`.
pub(super) fn standard_name(
    interface: &Interface<'_>,
    typedef: DeclId,
    style: Style,
) -> Option<&'static str> {
    let (unit, types) = (interface.unit(), interface.unit().types());
    let address = types.target().pointer.bits();
    let (name, width) = match unit.spelling(unit[typedef].name()?) {
        b"size_t" | b"ssize_t" if style.contains(Style::SIZE_ALIASES) => return None,
        b"size_t" | b"uintptr_t" => ("usize", address),
        b"ssize_t" | b"intptr_t" | b"ptrdiff_t" => ("isize", address),
        b"uint8_t" => ("u8", 8),
        b"int8_t" => ("i8", 8),
        b"uint16_t" => ("u16", 16),
        b"int16_t" => ("i16", 16),
        b"uint32_t" => ("u32", 32),
        b"int32_t" => ("i32", 32),
        b"uint64_t" => ("u64", 64),
        b"int64_t" => ("i64", 64),
        _ => return None,
    };
    let format = types.integer_format(unit[typedef].ty())?;
    (format.bits() == width && format.is_signed() == name.starts_with('i')).then_some(name)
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
