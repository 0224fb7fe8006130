//! Picks the items that are asked for, and the types that they need.

use rucc_ast::TypeKind;

use super::declared::Interface;
use super::item::{Item, ItemKind, ItemSet};
use crate::type_table::TypeTable;

/// Some of a header's items.
pub trait Filter {
    /// Whether it has the item with this name, which is declared in this file. A nameless item has the
    /// empty name.
    fn contains(&self, kind: ItemKind, name: &str, file: &[u8]) -> bool;
}

/// Which types come along with the items that are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Followed {
    /// Those that they need.
    Needed,
    /// Also those that only a blocked item needs.
    PastBlocked,
    /// Only those that are defined inside them.
    Nothing,
}

/// Which of a header's items are asked for. Where there is no filter, no name or file is looked up.
pub trait Selection {
    /// Those that are wanted for their own sake, unless all are.
    fn wanted(&self) -> Option<&dyn Filter> {
        None
    }

    /// Those that are left out even if others need them, if any are.
    fn blocked(&self) -> Option<&dyn Filter> {
        None
    }

    /// The structs, unions and typedefs of which only the size and the alignment are of interest, if there are any.
    fn opaque(&self) -> Option<&dyn Filter> {
        None
    }

    /// Which other types come along.
    fn followed(&self) -> Followed {
        Followed::Needed
    }

    /// Whether a list in JSON also tells what a back end needs of them: calls, symbols and storage units.
    fn wants_lowering(&self) -> bool {
        false
    }
}

pub(crate) struct Everything;

impl Selection for Everything {}

/// Which of the types that an item mentions it needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// All that it names.
    Named,
    /// Those that it contains.
    Contained,
}

impl Interface<'_> {
    pub(crate) fn is_blocked(&self, item: Item, selection: &dyn Selection) -> bool {
        selection.blocked().is_some_and(|blocked| self.is_in(item, blocked))
    }

    pub(crate) fn is_opaque(&self, item: Item, selection: &dyn Selection) -> bool {
        selection.opaque().is_some_and(|opaque| self.is_in(item, opaque))
    }

    fn is_in(&self, item: Item, filter: &dyn Filter) -> bool {
        filter.contains(self.kind(item), &self.title(item).unwrap_or_default(), self.file(item))
    }

    pub(crate) fn is_wanted(&self, item: Item, selection: &dyn Selection) -> bool {
        let Some(wanted) = selection.wanted() else { return true };
        let (unit, kind, name) =
            (self.unit(), self.kind(item), self.title(item).unwrap_or_default());
        let file_of = |decl| &*unit.sources().label(self.location_of(decl)).name;
        // No name is skipped, since a pattern that never meets its name would be called unmatched.
        let count = match item {
            Item::Object(first) => {
                let all = self.declarations(&first);
                all.iter().filter(|&&decl| wanted.contains(kind, &name, file_of(decl))).count()
            }
            Item::Enum(id) => {
                let own = if self.name(item).is_some() {
                    ItemKind::Enumerator
                } else {
                    ItemKind::LooseEnumerator
                };
                let is_wanted = |&&decl: &&_| wanted.contains(own, &unit.name(decl), file_of(decl));
                unit[unit.types()[id].enumerators()].iter().filter(is_wanted).count()
                    + usize::from(wanted.contains(kind, &name, self.file(item)))
            }
            _ => wanted.contains(kind, &name, self.file(item)).into(),
        };
        count > 0
    }
}

/// The items in their order, and after them those that have no place in it, such as a struct that
/// only a prototype mentions.
pub(crate) fn select(
    interface: &Interface<'_>,
    selection: &dyn Selection,
    reach: Reach,
) -> Vec<Item> {
    let (unit, types) = (interface.unit(), interface.unit().types());
    let all = interface.items();
    let (mut found, mut chosen) = (Vec::new(), ItemSet::default());
    let mut choose = |item, found: &mut Vec<Item>| {
        if chosen.add(item) {
            found.push(item);
        }
    };
    for &item in all {
        if interface.is_wanted(item, selection) {
            choose(item, &mut found);
        }
    }
    let (mut seen, mut pending) = (TypeTable::default(), Vec::new());
    let (mut next, mut blocked, followed) = (0, Vec::new(), selection.followed());
    while let Some(&item) = found.get(next) {
        next += 1;
        let is_blocked = interface.is_blocked(item, selection);
        if is_blocked {
            blocked.push(item);
        }
        match item {
            Item::Record(id) if followed == Followed::Nothing && !is_blocked => {
                for &inner in &interface.inner_types(id) {
                    choose(inner, &mut found);
                }
            }
            _ if followed == Followed::Nothing || is_blocked && followed == Followed::Needed => {}
            Item::Record(_) | Item::Typedef(_)
                if interface.is_opaque(item, selection) && !interface.stands_for_tagged(item) => {}
            Item::Record(id) => {
                for &field in &unit[types[id].fields()] {
                    pending.push(unit[field].ty());
                }
            }
            Item::Enum(id) => pending.extend(types[id].underlying()),
            _ => pending.extend(interface.ty(item)),
        }
        while let Some(ty) = pending.pop() {
            if !seen.add(ty) {
                continue;
            }
            let named = interface.typedef_of(ty).map(Item::Typedef).or(interface.tagged(ty));
            match (named, types.kind(ty)) {
                (Some(named), _) => choose(named, &mut found),
                (_, TypeKind::Array(element, _)) => pending.push(element),
                _ if reach == Reach::Contained => {}
                (_, TypeKind::Pointer(pointee)) => pending.push(pointee),
                (_, TypeKind::Function(signature)) => {
                    pending.push(signature.result());
                    pending.extend_from_slice(&unit[signature.parameters()]);
                }
                _ => {}
            }
        }
    }
    for &item in &blocked {
        chosen.remove(item);
    }
    let mut items = [all, &found].concat();
    items.retain(|&item| chosen.remove(item));
    items
}
