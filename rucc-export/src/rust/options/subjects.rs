//! What options are asked about.

use std::borrow::Cow;
use std::fmt;

use foldhash::HashSet;
use rucc_ast::DeclId;
use rucc_base::Integer;
use rucc_lex::{Location, SourceMap};

use crate::interface::{Interface, Item, ItemKind};

/// An item of the header.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    interface: &'a Interface<'a>,
    item: Item,
    in_rust: &'a str,
}

impl<'a> Subject<'a> {
    pub(in crate::rust) fn new(interface: &'a Interface<'a>, item: Item, in_rust: &'a str) -> Self {
        Self { interface, item, in_rust }
    }

    /// What it is.
    pub fn kind(&self) -> ItemKind {
        self.interface.kind(self.item)
    }

    /// The name that filters know it by. A nameless type has the one that was made up for it.
    pub fn name(&self) -> Cow<'a, str> {
        self.interface.title(self.item).unwrap_or(self.in_rust.into())
    }

    /// Its own name in C: a tag, or else the typedef that names a type without one.
    pub fn c_name(&self) -> Option<Cow<'a, str>> {
        self.interface.name(self.item)
    }

    /// Whether it is a type with a tag.
    pub fn has_tag(&self) -> bool {
        self.interface.tag(self.item).is_some()
    }

    /// Its name in the bindings. While it is being [renamed](super::RustOptions::rename), this is the one that it had.
    pub fn rust_name(&self) -> &'a str {
        self.in_rust
    }

    /// Where it is written, and the map that knows that place. The compiler's own types have none.
    pub fn location(&self) -> Option<(Location, &'a SourceMap)> {
        Some((self.interface.location(self.item)?, self.interface.unit().sources()))
    }

    /// A number that no other item of the header has.
    pub fn id(&self) -> usize {
        self.item.number()
    }

    /// For a typedef of a struct, a union, an enum or another typedef, the [`Self::id`] of that.
    pub fn aliased(&self) -> Option<usize> {
        let ty = self.interface.ty(self.item).filter(|_| matches!(self.item, Item::Typedef(_)))?;
        self.interface
            .typedef_of(ty)
            .map(Item::Typedef)
            .or(self.interface.tagged(ty))
            .map(Item::number)
    }
}

impl fmt::Debug for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.kind(), self.name())
    }
}

/// A field of a struct or a union, or the only one of a newtype.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    owner: Subject<'a>,
    name: &'a str,
    decl: DeclId,
}

impl<'a> Field<'a> {
    pub(in crate::rust) fn new(owner: Subject<'a>, name: &'a str, decl: DeclId) -> Self {
        Self { owner, name, decl }
    }

    /// The type that has it.
    pub fn owner(&self) -> Subject<'a> {
        self.owner
    }

    /// Its name, which is `0` in a newtype.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The typedef, tag or keywords that name its type. A pointer, an array and a nameless type have none.
    pub fn type_name(&self) -> Option<String> {
        let (interface, unit) = (self.owner.interface, self.owner.interface.unit());
        let ty = unit[self.decl].ty();
        match interface.typedef_of(ty).map(Item::Typedef).or(interface.tagged(ty)) {
            Some(named) => interface.name(named).map(Cow::into_owned),
            None => {
                let is_derived = unit.types().pointee(ty).or(unit.types().element(ty)).is_some();
                (!is_derived).then(|| unit.type_name(ty.unqualified()))
            }
        }
    }
}

/// One of an enum's, which options may rename or hide.
#[derive(Clone, Debug)]
pub struct Enumerator<'a> {
    decl: DeclId,
    name: Cow<'a, str>,
    value: Integer,
    is_hidden: bool,
    is_free: bool,
}

impl<'a> Enumerator<'a> {
    pub(in crate::rust) fn new(decl: DeclId, name: Cow<'a, str>, value: Integer) -> Self {
        Self { decl, name, value, is_hidden: false, is_free: false }
    }

    /// Its name.
    pub fn name(&self) -> &Cow<'a, str> {
        &self.name
    }

    /// Its value, in the enum's underlying type.
    pub fn value(&self) -> &Integer {
        &self.value
    }

    /// Gives it another name, before any prefix.
    pub fn rename(&mut self, name: String) {
        self.name = name.into();
    }

    /// Leaves it out.
    pub fn hide(&mut self) {
        self.is_hidden = true;
    }

    /// Gives it a constant beside its enum, whatever that one's style. In a Rust enum, another enumerator of the same
    /// value is then the variant, and this one only an associated constant.
    pub fn set_free(&mut self) {
        self.is_free = true;
    }

    /// The first of each value in a Rust enum is its variant.
    pub(in crate::rust) fn put_variants_first(all: &mut [Self]) {
        rucc_base::sort_by(all, |a, b| a.is_free.cmp(&b.is_free));
        let mut taken = HashSet::default();
        for it in all {
            match it.is_free {
                true => it.is_free = !taken.contains(&it.value.to_i128()),
                false => _ = taken.insert(it.value.to_i128()),
            }
        }
    }

    pub(in crate::rust) fn decl(&self) -> DeclId {
        self.decl
    }

    pub(in crate::rust) fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub(in crate::rust) fn is_free(&self) -> bool {
        self.is_free
    }
}
