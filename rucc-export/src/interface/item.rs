//! One thing that a header declares, and tables of them.

use rucc_ast::{DeclId, EnumId, RecordId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    /// A function or a variable, by its first declaration.
    Object(DeclId),
    /// A typedef, by its first declaration.
    Typedef(DeclId),
    Record(RecordId),
    Enum(EnumId),
    /// An index into the header's macros.
    Macro(usize),
}

/// What kind of thing a name in a header is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemKind {
    /// A function.
    Function,
    /// A variable.
    Variable,
    /// A macro.
    Macro,
    /// A typedef.
    Typedef,
    /// A struct.
    Struct,
    /// A union.
    Union,
    /// An enum.
    Enum,
    /// An enumerator of an enum that has a tag or a typedef.
    Enumerator,
    /// An enumerator of a nameless enum.
    LooseEnumerator,
    /// Any name where it is written, in a list of references.
    Reference,
}

impl ItemKind {
    /// What lists call it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Function => "function",
            Self::Variable => "variable",
            Self::Typedef => "typedef",
            Self::Struct => "struct",
            Self::Union => "union",
            Self::Enum => "enum",
            Self::Reference => "name",
            Self::Macro | Self::Enumerator | Self::LooseEnumerator => "constant",
        }
    }
}

/// It hashes nothing, since the ids of each kind count up from zero.
pub(crate) struct ItemMap<T> {
    /// For each id of each kind, the place of its value, counted from one.
    places: [Vec<u32>; 4],
    values: Vec<T>,
}

pub(crate) type ItemSet = ItemMap<()>;

fn kind_and_id(item: Item) -> (usize, usize) {
    match item {
        Item::Object(decl) | Item::Typedef(decl) => (0, decl.index()),
        Item::Record(id) => (1, id.index()),
        Item::Enum(id) => (2, id.index()),
        Item::Macro(index) => (3, index),
    }
}

impl Item {
    /// No other item has the same.
    pub(crate) fn number(self) -> usize {
        let (kind, id) = kind_and_id(self);
        4 * id + kind
    }
}

impl<T> Default for ItemMap<T> {
    fn default() -> Self {
        Self { places: Default::default(), values: Vec::new() }
    }
}

impl<T> ItemMap<T> {
    pub(crate) fn get(&self, item: Item) -> Option<&T> {
        let (kind, id) = kind_and_id(item);
        self.values.get((*self.places[kind].get(id)? as usize).checked_sub(1)?)
    }

    pub(crate) fn contains(&self, item: Item) -> bool {
        self.get(item).is_some()
    }

    /// Keeps any value that `item` has already. Returns whether it had none.
    pub(crate) fn insert(&mut self, item: Item, value: T) -> bool {
        let (kind, id) = kind_and_id(item);
        let places = &mut self.places[kind];
        if id >= places.len() {
            places.resize(id + 1024, 0);
        }
        let is_new = places[id] == 0;
        if is_new {
            self.values.push(value);
            places[id] = self.values.len() as u32;
        }
        is_new
    }

    pub(crate) fn replace(&mut self, item: Item, value: T) {
        self.remove(item);
        self.insert(item, value);
    }

    /// Returns whether `item` was there.
    pub(crate) fn remove(&mut self, item: Item) -> bool {
        let (kind, id) = kind_and_id(item);
        self.places[kind].get_mut(id).is_some_and(|place| std::mem::take(place) != 0)
    }
}

impl ItemSet {
    /// Returns whether `item` is new.
    pub(crate) fn add(&mut self, item: Item) -> bool {
        self.insert(item, ())
    }
}

impl FromIterator<Item> for ItemSet {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let mut set = Self::default();
        for item in items {
            set.add(item);
        }
        set
    }
}
