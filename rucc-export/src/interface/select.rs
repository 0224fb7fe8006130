//! Picks the items that are asked for, and the types that they need.

use foldhash::HashSet;
use rucc_ast::{Type, TypeKind};

use super::declared::Interface;
use super::item::{Item, ItemSet};

/// Which of a header's items are asked for. A nameless item has the empty name.
pub trait Selection {
    /// Whether it wants each item as it is, so that no name or file need be looked up for it.
    fn takes_all(&self) -> bool;

    /// Whether the item with this name, which is declared in this file, is wanted for its own sake.
    fn wants(&self, name: &str, file: &[u8]) -> bool;

    /// Whether it is left out even if others need it.
    fn blocks(&self, _name: &str, _file: &[u8]) -> bool {
        false
    }

    /// Whether only the size and the alignment of this struct or union are of interest.
    fn is_opaque(&self, _name: &str, _file: &[u8]) -> bool {
        false
    }
}

/// Which types come along with an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// All that it names.
    Named,
    /// Those that it contains.
    Contained,
}

impl Interface<'_> {
    pub(crate) fn is_blocked(&self, item: Item, selection: &dyn Selection) -> bool {
        !selection.takes_all()
            && selection.blocks(&self.name(item).unwrap_or_default(), self.file(item))
    }

    pub(crate) fn is_opaque(&self, item: Item, selection: &dyn Selection) -> bool {
        !selection.takes_all()
            && selection.is_opaque(&self.name(item).unwrap_or_default(), self.file(item))
    }

    fn is_wanted(&self, item: Item, selection: &dyn Selection) -> bool {
        if selection.takes_all() {
            return true;
        }
        let (unit, name) = (self.unit(), self.name(item).unwrap_or_default());
        let file_of = |decl| &*unit.sources().label(self.location_of(decl)).name;
        // No name is skipped, since a pattern that never meets its name would be called unmatched.
        let count = match item {
            Item::Object(first) => {
                let all = self.declarations(&first);
                all.iter().filter(|&&decl| selection.wants(&name, file_of(decl))).count()
            }
            Item::Enum(id) => {
                let is_wanted = |&&decl: &&_| selection.wants(&unit.name(decl), file_of(decl));
                unit[unit.types()[id].enumerators()].iter().filter(is_wanted).count()
                    + usize::from(selection.wants(&name, self.file(item)))
            }
            _ => selection.wants(&name, self.file(item)).into(),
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
    let mut found: Vec<_> =
        all.iter().copied().filter(|&it| interface.is_wanted(it, selection)).collect();
    let mut chosen: ItemSet = found.iter().copied().collect();
    let (mut seen, mut pending) = (HashSet::<Type>::default(), Vec::new());
    let mut next = 0;
    while let Some(&item) = found.get(next) {
        next += 1;
        match item {
            _ if interface.is_blocked(item, selection) => _ = chosen.remove(item),
            Item::Record(id) if !interface.is_opaque(item, selection) => {
                pending.extend(unit[types[id].fields()].iter().map(|&field| unit[field].ty()));
            }
            Item::Record(_) | Item::Enum(_) => {}
            _ => pending.extend(interface.ty(item)),
        }
        while let Some(ty) = pending.pop() {
            if !seen.insert(ty) {
                continue;
            }
            let named = interface.typedef_of(ty).map(Item::Typedef).or(interface.tagged(ty));
            match (named, types.kind(ty)) {
                (Some(named), _) => found.extend(chosen.add(named).then_some(named)),
                (_, TypeKind::Array(element, _)) => pending.push(element),
                _ if reach == Reach::Contained => {}
                (_, TypeKind::Pointer(pointee)) => pending.push(pointee),
                (_, TypeKind::Function(signature)) => {
                    pending.push(signature.result());
                    pending.extend(&unit[signature.parameters()]);
                }
                _ => {}
            }
        }
    }
    all.iter().chain(&found).copied().filter(|&item| chosen.remove(item)).collect()
}
