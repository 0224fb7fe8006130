//! Which of the standard library's traits each type gets.
//!
//! What is wanted goes down from a record to the types of its members. What is possible then goes up again: a record can
//! have a trait only if all its members do.

use rucc_ast::{ArrayLength, DeclId, RecordId, Type, TypeKind};

use super::names::{Names, standard_name};
use super::options::{AliasStyle, RustOptions, Style, Traits, UnionStyle};
use super::plan::{Contents, Repr, Slot};
use super::plans::Plans;
use crate::interface::{Followed, Interface, Item, ItemMap, ItemSet};

const COPY: Traits = Traits::COPY.union(Traits::CLONE);
/// The traits that look at a value.
const READING: Traits = Traits::all().difference(COPY).difference(Traits::DEFAULT);
/// Before Rust 1.70, a pointer to a function with more parameters had none of those.
const MOST_PARAMETERS: usize = 12;

/// What a type gets, and what it lets a type that contains it have.
#[derive(Clone, Copy, Default)]
pub(super) struct Derived {
    pub(super) traits: Traits,
    /// Those among them that are not derived, but written out.
    pub(super) by_hand: Traits,
    /// A union that has to hide its members, and how.
    pub(super) wrapping: Option<UnionStyle>,
    offer: Offer,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Offer {
    /// `Default` says that it may be all zeros.
    pub(super) traits: Traits,
    /// Whether Rust sees bytes in place of some part that C sees.
    pub(super) is_disguised: bool,
}

/// A typedef that is not just another name of its type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Special {
    Opaque,
    Newtype(AliasStyle),
}

pub(super) struct Derivations<'a> {
    interface: &'a Interface<'a>,
    options: &'a dyn RustOptions,
    names: &'a Names<'a>,
    plans: &'a Plans<'a>,
    selected: ItemSet,
    /// Whether a type that is needed may be missing from the bindings.
    has_gaps: bool,
    specials: ItemMap<Special>,
    has_specials: bool,
    /// What the records that contain each type need of it.
    needed: ItemMap<Traits>,
    records: ItemMap<Derived>,
}

impl<'a> Derivations<'a> {
    pub(super) fn new(
        interface: &'a Interface<'a>,
        options: &'a dyn RustOptions,
        (names, plans): (&'a Names<'a>, &'a Plans<'a>),
        items: &[Item],
    ) -> Self {
        let has_gaps = options.blocked().is_some() || options.followed() == Followed::Nothing;
        let (selected, (specials, needed, records)) =
            (items.iter().copied().collect(), Default::default());
        let mut all = Self {
            interface,
            options,
            names,
            plans,
            selected,
            has_gaps,
            specials,
            has_specials: false,
            needed,
            records,
        };
        for &item in items {
            if let Some(special) = all.special_of(item) {
                all.has_specials |= all.specials.insert(item, special);
            }
        }
        let mut order = Vec::new();
        for &id in plans.order() {
            if all.is_selected(Item::Record(id)) {
                order.push(id);
            }
        }
        for &id in order.iter().rev() {
            all.pass_down(id);
        }
        for &id in &order {
            all.records.insert(Item::Record(id), all.derive_record(id));
        }
        all
    }

    pub(super) fn is_selected(&self, item: Item) -> bool {
        self.selected.contains(item)
    }

    pub(super) fn special(&self, typedef: DeclId) -> Option<Special> {
        self.specials.get(Item::Typedef(typedef)).copied()
    }

    /// The typedefs that `ty` is written with and that are more than aliases, the outermost first.
    pub(super) fn specials_in(&self, ty: Type) -> impl Iterator<Item = (DeclId, Special)> {
        let (unit, first) =
            (self.interface.unit(), self.interface.typedef_of(ty).filter(|_| self.has_specials));
        let typedefs = std::iter::successors(first, |&it| self.interface.typedef_of(unit[it].ty()));
        typedefs.filter_map(|it| Some((it, self.special(it)?)))
    }

    pub(super) fn of(&self, item: Item) -> Derived {
        let wanted = self.wanted(item);
        let incomplete = Derived { traits: wanted & Traits::DEBUG, ..Derived::default() };
        match item {
            Item::Typedef(decl) => {
                let offer = self.offer(self.interface.unit()[decl].ty());
                let traits = (wanted & offer.traits).without_unmet();
                let offer = Offer { traits: traits | offer.traits & Traits::DEFAULT, ..offer };
                Derived { traits, by_hand: traits & Traits::DEFAULT, wrapping: None, offer }
            }
            Item::Enum(id) => {
                let Some(chosen) = self.names.enumeration(id) else { return incomplete };
                let has_zero = !chosen.style.is_rust()
                    || chosen.enumerators.iter().any(|it| it.value().is_zero());
                let always = COPY | Traits::HASH | Traits::EQ | Traits::PARTIAL_EQ;
                let mut traits =
                    if chosen.style.is_alias() { Traits::all() } else { wanted | always };
                traits.set(
                    Traits::DEFAULT,
                    traits.contains(Traits::DEFAULT) && !chosen.style.is_rust(),
                );
                let offer = Offer {
                    traits: traits | if has_zero { Traits::DEFAULT } else { Traits::empty() },
                    is_disguised: false,
                };
                Derived { traits, offer, ..Derived::default() }
            }
            _ => self.records.get(item).copied().unwrap_or(incomplete),
        }
    }

    /// What a member of the type `ty` lets a record have.
    pub(super) fn offer(&self, mut ty: Type) -> Offer {
        let (interface, types, style) =
            (self.interface, self.interface.unit().types(), self.options.style());
        let (mut most, is_few) = (Traits::all(), style.contains(Style::FEW_DERIVES));
        let plain = |traits| Offer { traits, is_disguised: false };
        let offer = loop {
            let typedef =
                if self.has_gaps || self.has_specials { interface.typedef_of(ty) } else { None };
            ty = match (typedef, types.kind(ty)) {
                (Some(decl), _) if standard_name(interface, decl, style).is_some() => {
                    break plain(Traits::all());
                }
                (Some(decl), _) if !self.is_selected(Item::Typedef(decl)) => {
                    break self.elsewhere(Item::Typedef(decl));
                }
                (Some(decl), _) => {
                    match self.special(decl) {
                        Some(Special::Opaque) => {
                            break Offer { traits: Traits::all(), is_disguised: true };
                        }
                        Some(Special::Newtype(_)) => {
                            most &= self.wanted(Item::Typedef(decl)) | Traits::DEFAULT
                        }
                        None => {}
                    }
                    interface.unit()[decl].ty()
                }
                (_, TypeKind::Array(element, length)) => {
                    if is_few && matches!(length, ArrayLength::Unknown | ArrayLength::Fixed(0)) {
                        most &= Traits::DEBUG | Traits::DEFAULT;
                    }
                    element
                }
                (_, TypeKind::Void) => break plain(Traits::empty()),
                _ if self.plans.is_foreign(ty) => break plain(Traits::all()),
                (_, TypeKind::Float(_) | TypeKind::Complex(_) | TypeKind::Vector(..)) => {
                    break plain(Traits::all() - Traits::HASH - Traits::ORD - Traits::EQ);
                }
                (_, TypeKind::Pointer(to))
                    if is_few
                        && types
                            .signature(to)
                            .is_some_and(|it| it.parameters().len() > MOST_PARAMETERS) =>
                {
                    break plain(!READING);
                }
                _ => {
                    break match interface.tagged(ty) {
                        Some(item) if self.is_selected(item) => self.of(item).offer,
                        Some(item) => self.elsewhere(item),
                        None => plain(Traits::all()),
                    };
                }
            }
        };
        Offer { traits: offer.traits & most, ..offer }
    }

    fn elsewhere(&self, item: Item) -> Offer {
        let traits =
            self.options.traits_elsewhere(self.names.subject(self.interface, item)).with_needs();
        Offer { traits, is_disguised: false }
    }

    fn special_of(&self, item: Item) -> Option<Special> {
        let Item::Typedef(decl) = item else { return None };
        let special = match self.interface.is_opaque(item, self.options) {
            true => Special::Opaque,
            false => Some(self.options.alias_style(self.names.subject(self.interface, item)))
                .filter(|&it| it != AliasStyle::Alias)
                .map(Special::Newtype)?,
        };
        let is_written = !self.interface.stands_for_tagged(item)
            && standard_name(self.interface, decl, self.options.style()).is_none();
        is_written.then_some(special)
    }

    fn wanted(&self, item: Item) -> Traits {
        let subject = self.names.subject(self.interface, item);
        let asked =
            self.options.traits(subject) | self.needed.get(item).copied().unwrap_or_default();
        (asked.with_needs() - self.options.barred_traits(subject)).without_unmet()
    }

    fn pass_down(&mut self, id: RecordId) {
        let (unit, wanted) =
            (self.interface.unit(), self.wanted(Item::Record(id)) - Traits::DEFAULT);
        for &field in &unit[unit.types()[id].fields()] {
            if let Some(inner) = self.interface.tagged(self.plans.innermost(unit[field].ty())) {
                self.needed
                    .replace(inner, wanted | self.needed.get(inner).copied().unwrap_or_default());
            }
        }
    }

    fn derive_record(&self, id: RecordId) -> Derived {
        let (unit, item) = (self.interface.unit(), Item::Record(id));
        let Some(plan) = self.plans.of(id) else { return Derived::default() };
        let (mut can, mut is_disguised, mut is_packed) =
            (Traits::all(), false, matches!(plan.repr, Repr::Packed(_)));
        let mut are_members_copied = true;
        for slot in &plan.slots {
            match slot {
                &Slot::Member { field, is_wrapped } => {
                    let offer = self.offer(unit[field].ty());
                    are_members_copied &= offer.traits.contains(Traits::COPY);
                    (can, is_disguised) = (can & offer.traits, is_disguised || offer.is_disguised);
                    is_packed |= is_wrapped && !offer.traits.contains(Traits::COPY);
                }
                // Zero may be no value of an enum.
                Slot::BitFields { fields, .. } => {
                    let is_enum = |it: &&DeclId| {
                        matches!(unit.types().kind(unit[**it].ty()), TypeKind::Enum(_))
                    };
                    fields
                        .iter()
                        .filter(is_enum)
                        .for_each(|&it| can &= self.offer(unit[it].ty()).traits | !Traits::DEFAULT);
                }
                _ => {}
            }
        }
        let wanted = self.wanted(item);
        if plan.shape.contents.contains(Contents::FLEXIBLE) {
            can -= COPY;
        }
        // What is derived for a packed type copies each field out.
        if is_packed && !(can & wanted).contains(Traits::COPY) {
            can &= Traits::DEFAULT;
        }
        let mut wrapping = None;
        if unit.types()[id].is_union() && !matches!(plan.slots.last(), None | Some(Slot::Bytes(_)))
        {
            let style = self.options.union_style(self.names.subject(self.interface, item));
            wrapping = Some(style).filter(|&it| it == UnionStyle::Struct || !are_members_copied);
            is_disguised |=
                matches!(wrapping, Some(UnionStyle::Struct | UnionStyle::StructIfNeeded));
            // A union has `Clone` only with `Copy`.
            can &= if are_members_copied && wanted.contains(Traits::COPY) {
                !READING
            } else {
                Traits::DEFAULT
            };
            // Its bytes stand for its value.
            can.set(
                Traits::DEBUG | Traits::HASH | Traits::PARTIAL_EQ | Traits::EQ,
                style == UnionStyle::Struct,
            );
        }
        let mut by_hand = wanted & can & Traits::DEFAULT;
        if self.options.style().contains(Style::WRITTEN_DEBUG) {
            by_hand |= (wanted - can) & Traits::DEBUG;
        }
        let traits = (wanted & can).without_unmet() | by_hand;
        Derived {
            traits,
            by_hand,
            wrapping,
            offer: Offer { traits: traits | can & Traits::DEFAULT, is_disguised },
        }
    }
}
