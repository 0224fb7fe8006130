//! The layouts of one unit, as plain rows that outlive it.

use foldhash::{HashMap, HashSet};
use rucc_ast::{DeclId, DeclKind, Header, Nameless, RecordId, Type, size_if_reordered};

use crate::interface::{Interface, Item, Reach, Selection, select};
use crate::literal::order_name;

/// A name grows with each level of nameless types, so deeper ones go by their place.
const LONGEST_NAME: usize = 200;

/// The structs and unions of a unit, on one target.
#[derive(Debug)]
pub struct Sheet {
    triple: &'static str,
    diagrams: Vec<Diagram>,
}

#[derive(Debug)]
pub(super) struct Diagram {
    /// `struct packet`, a typedef, or a path such as `struct packet.header`.
    pub(super) name: String,
    pub(super) file: Vec<u8>,
    pub(super) line: u32,
    pub(super) size: u64,
    pub(super) align: u64,
    pub(super) byte_order: &'static str,
    /// Whether that is not the target's.
    pub(super) is_reversed: bool,
    /// The size that another order of its members gives, if that is less.
    pub(super) reordered_size: Option<u64>,
    /// Whether it is wanted for its own sake, and not as a part of another.
    pub(super) is_wanted: bool,
    pub(super) rows: Vec<Row>,
}

/// One record on each target that has it.
pub(super) type Versions<'a> = crate::side_by_side::Versions<'a, Diagram>;

#[derive(Debug)]
pub(super) struct Row {
    pub(super) kind: RowKind,
    /// What it is known by on every target: a member's name, or the name of what follows a hole.
    pub(super) key: String,
    /// A member's type.
    pub(super) ty: String,
    /// The same, around its name.
    pub(super) declaration: String,
    /// How many anonymous members it is inside.
    pub(super) depth: usize,
    pub(super) start: u128,
    pub(super) bits: u128,
    /// The line of a member in the record's file.
    pub(super) line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum RowKind {
    Member,
    BitField,
    /// A struct or union without a name, whose members follow.
    Anonymous,
    Hole,
    /// The hole after the last member.
    Padding,
}

impl Sheet {
    /// The complete records that `selection` wants, with those that they contain.
    pub fn new(header: &Header, selection: &dyn Selection) -> Self {
        let interface = Interface::new(header);
        let (unit, types) = (header.unit(), header.unit().types());
        let items = select(&interface, selection, Reach::Contained);
        let order: HashMap<_, _> =
            items.iter().enumerate().map(|(index, &it)| (it, index)).collect();
        let named = |&item: &Item| match (item, interface.tag(item), interface.name(item)?) {
            // The compiler's own, behind `va_list`.
            _ if interface.location(item).is_none() => None,
            (Item::Record(id), Some(_), tag) => {
                Some((id, format!("{} {tag}", interface.kind(item).word())))
            }
            (Item::Record(id), None, typedef) => Some((id, typedef.into_owned())),
            _ => None,
        };
        let mut pending: Vec<_> = items.iter().filter_map(named).collect();
        let (mut seen, mut diagrams) = (HashSet::default(), Vec::new());
        let mut drawer =
            Drawer { interface: &interface, rows: Vec::new(), nameless: Vec::new(), file: b"" };
        while let Some((id, name)) = pending.pop() {
            let (item, Some(layout)) = (Item::Record(id), types.layout(types[id].ty())) else {
                continue;
            };
            drawer.file = interface.file(item);
            drawer.draw(id, 0, 0, "");
            for (member, inner) in drawer.nameless.drain(..).filter(|it| seen.insert(it.1)) {
                let (kind, path) = (interface.kind(Item::Record(inner)), name.rsplit(' ').next());
                pending.push(match path.filter(|path| path.len() < LONGEST_NAME) {
                    Some(path) => (inner, format!("{} {path}.{member}", kind.word())),
                    None => (inner, interface.place(Item::Record(inner))),
                });
            }
            let line = interface.location(item).map_or(0, |at| unit.sources().place(at).line);
            let (file, rows) = (drawer.file.to_vec(), std::mem::take(&mut drawer.rows));
            let (size, align) = (layout.size(), layout.align());
            let byte_order = order_name(types[id].byte_order());
            let is_reversed = types[id].byte_order() != types.target().byte_order;
            let reordered_size = size_if_reordered(unit, id);
            let is_wanted = interface.is_wanted(item, selection);
            let diagram = Diagram {
                name,
                file,
                line,
                size,
                align,
                byte_order,
                is_reversed,
                reordered_size,
                is_wanted,
                rows,
            };
            diagrams.push((order.get(&item).copied(), diagram));
        }
        diagrams.sort_by_key(|&(index, _)| index);
        Self {
            triple: types.target().triple(),
            diagrams: diagrams.into_iter().map(|it| it.1).collect(),
        }
    }

    pub(super) fn triple(&self) -> &'static str {
        self.triple
    }

    pub(super) fn diagrams(&self) -> &[Diagram] {
        &self.diagrams
    }
}

impl Row {
    fn new(kind: RowKind, key: String, depth: usize, bits: std::ops::Range<u128>) -> Self {
        let (ty, declaration) = Default::default();
        let (start, bits) = (bits.start, bits.end - bits.start);
        Self { kind, key, ty, declaration, depth, start, bits, line: None }
    }
}

impl Diagram {
    /// How many of its bytes no member touches. Those inside a member of a named type are that type's.
    pub(super) fn padding(&self) -> u64 {
        let is_drawn_inside = |index: usize| {
            self.rows.get(index + 1).is_some_and(|next| next.depth > self.rows[index].depth)
        };
        let is_member = |&(index, row): &(usize, &Row)| {
            !matches!(row.kind, RowKind::Hole | RowKind::Padding) && !is_drawn_inside(index)
        };
        let members = self.rows.iter().enumerate().filter(is_member);
        let mut spans: Vec<_> =
            members.map(|(_, row)| (row.start / 8, (row.start + row.bits).div_ceil(8))).collect();
        spans.sort_unstable();
        let (mut used, mut reached) = (0, 0);
        for (start, end) in spans {
            used += end.saturating_sub(start.max(reached));
            reached = reached.max(end);
        }
        self.size.saturating_sub(used as u64)
    }

    /// Whether every target has the record, with its members in the same places.
    pub(super) fn all_agree(versions: &Versions<'_>) -> bool {
        let shape = |diagram: &Self| {
            let rows =
                diagram.rows.iter().map(|row| (row.kind, row.key.clone(), row.start, row.bits));
            (diagram.size, diagram.align, rows.collect::<Vec<_>>())
        };
        versions.windows(2).all(|pair| pair[0].map(shape) == pair[1].map(shape))
    }
}

struct Drawer<'a> {
    interface: &'a Interface<'a>,
    rows: Vec<Row>,
    /// The members whose types have no name, and so get diagrams that are called after them.
    nameless: Vec<(String, RecordId)>,
    /// The file of the record that is being drawn.
    file: &'a [u8],
}

impl Drawer<'_> {
    /// Adds the rows of a record that lies at the bit `base`. It recurses as deep as the parser did.
    fn draw(&mut self, id: RecordId, base: u128, depth: usize, label: &str) {
        let (unit, types) = (self.interface.unit(), self.interface.unit().types());
        let (mut end, mut nameless) = (base, 0);
        for &field in &unit[types[id].fields()] {
            let DeclKind::Field { offset, bit, width } = unit[field].kind() else { continue };
            let start = base + u128::from(offset) * 8 + u128::from(bit);
            let bits = width.map_or_else(|| self.bits_of(unit[field].ty()), u128::from);
            let (kind, key) = match (unit[field].name(), width) {
                (None, Some(_)) => continue,
                (None, None) => {
                    nameless += 1;
                    (RowKind::Anonymous, format!("{label}#{nameless}"))
                }
                (_, Some(_)) => (RowKind::BitField, unit.name(field).into_owned()),
                (_, None) => (RowKind::Member, unit.name(field).into_owned()),
            };
            self.gap(RowKind::Hole, &key, depth, end..start);
            self.member(field, Row::new(kind, key, depth, start..start + bits));
            end = end.max(start + bits);
        }
        self.gap(RowKind::Padding, label, depth, end..base + self.bits_of(types[id].ty()));
    }

    fn member(&mut self, field: DeclId, mut row: Row) {
        let (unit, types) = (self.interface.unit(), self.interface.unit().types());
        let (ty, key, start, depth) = (unit[field].ty(), row.key.clone(), row.start, row.depth);
        let innermost =
            std::iter::successors(Some(ty), |&ty| types.element(ty)).last().unwrap_or(ty);
        let inner = types.record(innermost);
        let is_anonymous = row.kind == RowKind::Anonymous;
        let nameless = Nameless(if is_anonymous { "" } else { " {...}" });
        let spell = |name| unit.declaration(ty, name, nameless).into_text();
        (row.ty, row.declaration) = (spell(""), spell(if is_anonymous { "" } else { &key }));
        let place = unit.sources().place(unit.sources().use_location(unit[field].location()));
        row.line = (place.file == self.file).then_some(place.line);
        let kind = row.kind;
        self.rows.push(row);
        match inner {
            // Microsoft's extension lets a named type be an anonymous member, which could go on and on.
            Some(inner) if self.interface.name(Item::Record(inner)).is_some() => {}
            Some(inner) if kind == RowKind::Anonymous => self.draw(inner, start, depth + 1, &key),
            Some(inner) => self.nameless.push((key, inner)),
            None => {}
        }
    }

    fn gap(&mut self, kind: RowKind, key: &str, depth: usize, bits: std::ops::Range<u128>) {
        if !bits.is_empty() {
            self.rows.push(Row::new(kind, key.to_owned(), depth, bits));
        }
    }

    fn bits_of(&self, ty: Type) -> u128 {
        self.interface.unit().types().layout(ty).map_or(0, |layout| u128::from(layout.size()) * 8)
    }
}
