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
}

impl ItemSet {
    /// Returns whether `item` is new.
    pub(crate) fn add(&mut self, item: Item) -> bool {
        self.insert(item, ())
    }

    /// Returns whether `item` was there.
    pub(crate) fn remove(&mut self, item: Item) -> bool {
        let (kind, id) = kind_and_id(item);
        self.places[kind].get_mut(id).is_some_and(|place| std::mem::take(place) != 0)
    }
}

impl FromIterator<Item> for ItemSet {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let mut set = Self::default();
        items.into_iter().for_each(|item| _ = set.add(item));
        set
    }
}
