//! The plan of each record, and from those the shape of any type.

use bstr::ByteSlice;
use foldhash::HashMap;
use rucc_ast::{ArrayLength, DeclId, DeclKind, Qualifiers, RecordId, Type, TypeKind, Variety};
use rucc_base::Format;
use rucc_lex::literal::IntegerType;
use rucc_target::Arch;

use super::options::RustOptions;
use super::plan::{Contents, Goal, Part, Plan, Shape, Slot, primitive};
use crate::interface::{Interface, Item};

/// rustc refuses a type that nests deeper.
const MOST_DIMENSIONS: usize = 128;

pub(super) struct Plans<'a> {
    interface: &'a Interface<'a>,
    options: &'a dyn RustOptions,
    records: HashMap<RecordId, Plan>,
    /// Each record comes after those that it contains.
    order: Vec<RecordId>,
}

impl<'a> Plans<'a> {
    /// Plans every complete record, the inner ones first.
    pub(super) fn new(interface: &'a Interface<'a>, options: &'a dyn RustOptions) -> Self {
        let (unit, types) = (interface.unit(), interface.unit().types());
        let mut plans = Self { interface, options, records: HashMap::default(), order: Vec::new() };
        let mut pending = Vec::new();
        for id in types.records() {
            pending.push((id, false));
        }
        while let Some((id, is_ready)) = pending.pop() {
            if is_ready {
                if let Some(plan) = plans.plan(id)
                    && plans.records.insert(id, plan).is_none()
                {
                    plans.order.push(id);
                }
            } else if !plans.records.contains_key(&id) {
                pending.push((id, true));
                for &field in &unit[types[id].fields()] {
                    if let Some(member) = types.record(plans.innermost(unit[field].ty())) {
                        pending.push((member, false));
                    }
                }
            }
        }
        plans
    }

    /// An incomplete record has none.
    pub(super) fn of(&self, id: RecordId) -> Option<&Plan> {
        self.records.get(&id)
    }

    /// The complete records, the inner ones first.
    pub(super) fn order(&self) -> &[RecordId] {
        &self.order
    }

    pub(super) fn innermost(&self, mut ty: Type) -> Type {
        while let TypeKind::Array(element, _) = self.interface.unit().types().kind(ty) {
            ty = element;
        }
        ty
    }

    /// Whether Rust has `ty`, which is no array, only as bytes.
    pub(super) fn is_foreign(&self, ty: Type) -> bool {
        let types = self.interface.unit().types();
        let size = |ty| types.layout(ty).map(|layout| layout.size());
        match types.kind(ty) {
            // clang pads some atomic types.
            _ if ty.has(Qualifiers::ATOMIC) && size(ty) != size(ty.unqualified()) => true,
            TypeKind::Integer(IntegerType::BitInt { .. } | IntegerType::Int24 { .. })
            | TypeKind::Extended(_) => true,
            TypeKind::Pointer(to) if to.has(Qualifiers::ADDRESS_SPACES) => true,
            TypeKind::Float(_) => {
                !matches!(types.float_format(ty), Some(Format::BINARY32 | Format::BINARY64))
            }
            TypeKind::Complex(part) => self.is_foreign(part),
            TypeKind::Pointer(_) => {
                matches!(types.variety(ty), Variety::Pointer32 | Variety::Pointer64)
            }
            _ => false,
        }
    }

    /// The alignment that a type without a typedef's attributes has as a member.
    pub(super) fn natural_align(&self, ty: Type) -> u64 {
        let types = self.interface.unit().types();
        // gcc aligns a wide vector to more than its `_Alignof` says.
        let align = |layout: rucc_ast::Layout| {
            if types.target().arch == Arch::X86 { layout.align() } else { layout.preferred_align() }
        };
        types.layout(types.canonical(ty)).map_or(1, align)
    }

    /// The alignment that an attribute gives to the array `ty`, if a wrapper of the same size can too.
    pub(super) fn raised_align(&self, ty: Type) -> Option<u64> {
        let types = self.interface.unit().types();
        let align =
            types.requested_align(ty).filter(|_| matches!(types.kind(ty), TypeKind::Array(..)))?;
        (align > self.natural_align(ty) && types.layout(ty)?.size().is_multiple_of(align))
            .then_some(align)
    }

    /// Whether C may take a `ty` to be aligned to more than Rust does.
    pub(super) fn is_underaligned(&self, ty: Type) -> bool {
        let types = self.interface.unit().types();
        let mut layers =
            std::iter::successors(Some(ty), |&it| types.element(it)).take(MOST_DIMENSIONS);
        layers
            .find_map(|it| types.requested_align(it))
            .is_some_and(|align| align > self.shape(ty).align)
    }

    /// Whether Rust takes a `ty` to be aligned to more than its typedef promises.
    pub(super) fn is_overaligned(&self, ty: Type) -> bool {
        let lowered =
            self.interface.unit().types().requested_align(ty).map(|align| (align, self.shape(ty)));
        // No packed type may hold an aligned one.
        lowered.is_some_and(|(align, shape)| {
            align < shape.align && !shape.contents.contains(Contents::ALIGNED)
        })
    }

    /// Why the members of a record cannot be bound, if they cannot.
    pub(super) fn fault(&self, id: RecordId) -> Option<String> {
        let (unit, record) = (self.interface.unit(), &self.interface.unit().types()[id]);
        if record.byte_order() != unit.types().target().byte_order {
            return Some("they are stored in the reverse byte order".to_owned());
        }
        let mut parts = record
            .declaration()
            .into_iter()
            .chain(self.interface.christener(Item::Record(id)))
            .chain(unit[record.fields()].iter().copied());
        // A pointer to a function that Rust cannot call is a raw one.
        let is_data = |&decl: &DeclId| {
            unit.types()
                .pointee(unit[decl].ty())
                .is_none_or(|it| unit.types().signature(it).is_none())
        };
        let name = parts.by_ref().filter(is_data).find_map(|decl| self.interface.doubt(decl))?;
        Some(format!("rucc does not follow '{}'", unit.spelling(name).to_str_lossy()))
    }

    pub(super) fn shape(&self, ty: Type) -> Shape {
        let types = self.interface.unit().types();
        let (size, inner) = (types.layout(ty).map_or(0, |it| it.size()), self.innermost(ty));
        let is_foreign = self.is_foreign(inner);
        let mut align = self.natural_align(if is_foreign { inner } else { inner.unqualified() });
        let mut contents = match types.kind(inner) {
            _ if is_foreign && primitive(align, types.target()).is_none() => {
                Contents::FOREIGN | Contents::ALIGNED
            }
            _ if is_foreign => Contents::FOREIGN,
            TypeKind::Record(id) => self.of(id).map_or(Contents::INTEGER, |plan| {
                align = plan.shape.align;
                plan.shape.contents
            }),
            TypeKind::Vector(..) => {
                Contents::VECTOR | Contents::FOREIGN | Contents::ALIGNED | Contents::FLOAT
            }
            TypeKind::Float(_) => Contents::FLOAT,
            TypeKind::Complex(_) => Contents::FLOAT | Contents::COMPLEX,
            TypeKind::Pointer(_) | TypeKind::NullPointer => Contents::POINTER,
            TypeKind::Integer(IntegerType::Int128 { .. }) => Contents::INTEGER | Contents::WIDE,
            TypeKind::Enum(id) => {
                align = types[id].underlying().map_or(1, |it| self.natural_align(it));
                Contents::INTEGER
            }
            _ => Contents::INTEGER,
        };
        for array in std::iter::successors(Some(ty), |&it| types.element(it))
            .take_while(|&it| matches!(types.kind(it), TypeKind::Array(..)))
        {
            contents |= Contents::ARRAY;
            if let Some(raised) = self.raised_align(array) {
                (align, contents) =
                    (align.max(raised), contents | Contents::ALIGNED | Contents::REALIGNED);
            }
        }
        contents.set(
            Contents::ATOMIC,
            ty.has(Qualifiers::ATOMIC) || contents.contains(Contents::ATOMIC),
        );
        if size == 0 || matches!(types.kind(ty), TypeKind::Array(_, ArrayLength::Unknown)) {
            contents |= Contents::EMPTY;
        }
        Shape { size, align, contents }
    }

    fn plan(&self, id: RecordId) -> Option<Plan> {
        let (interface, unit, types) =
            (self.interface, self.interface.unit(), self.interface.unit().types());
        let (record, item) = (&types[id], Item::Record(id));
        let size = types.layout(record.ty())?.size();
        // A typedef that is the record's only name may ask for more.
        let of_typedef =
            interface.christener(item).and_then(|decl| types.requested_align(unit[decl].ty()));
        let fits = |align: &u64| size.is_multiple_of(*align);
        let natural = Some(self.natural_align(record.ty())).filter(fits).unwrap_or(1);
        let align = natural.max(of_typedef.filter(fits).unwrap_or(1));
        let fields = &unit[record.fields()];
        let field_align = fields
            .iter()
            .map(|&field| self.align_from(field, size))
            .max()
            .unwrap_or(1)
            .min(record.packing().map_or(natural, |most| natural.min(most)));
        let goal = Goal {
            size,
            align,
            field_align,
            is_union: record.is_union(),
            style: self.options.style(),
        };
        let mut plan = Plan::new(self.parts(fields), &goal, types.target());
        // It takes no room, yet some compilers then pass the floats beside it as integers.
        if fields
            .iter()
            .any(|&it| matches!(unit[it].kind(), DeclKind::Field { width: Some(0), .. }))
        {
            plan.shape.contents |= Contents::PADDING;
        }
        let is_open = |&field: &DeclId| {
            matches!(
                types.kind(unit[field].ty()),
                TypeKind::Array(_, ArrayLength::Unknown | ArrayLength::Fixed(0))
            )
        };
        if fields[if record.is_union() { 0 } else { fields.len().saturating_sub(1) }..]
            .iter()
            .any(is_open)
        {
            plan.shape.contents |= Contents::FLEXIBLE;
        }
        let is_realigned = |&decl: &DeclId| {
            unit[decl].requested_align().or(types.requested_align(unit[decl].ty())).is_some()
        };
        if align > natural || record.declaration().iter().chain(fields).any(is_realigned) {
            plan.shape.contents |= Contents::REALIGNED;
        }
        if record.packing().is_some() || fields.iter().any(|&it| unit[it].is_packed()) {
            plan.shape.contents |= Contents::PACKED;
        }
        for field in fields.iter().map(|&it| &unit[it]) {
            let size = types.layout(field.ty()).map_or(0, |it| it.size());
            if size > 0 && !size.is_power_of_two() {
                plan.shape.contents |= Contents::ODD_SIZE;
            }
            if field.name().is_none()
                && matches!(field.kind(), DeclKind::Field { width: Some(1..), .. })
            {
                plan.shape.contents |= Contents::UNNAMED;
            }
        }
        let is_sure = self.fault(id).is_none();
        if is_sure && !interface.is_opaque(item, self.options) {
            return Some(plan);
        }
        // Its bytes are passed as integers are, which is right only if it has nothing else.
        let plain = Contents::PLAIN;
        let contents = match is_sure && plain.contains(plan.shape.contents) {
            true => plain | Contents::REALIGNED,
            false => {
                Contents::FOREIGN | plan.shape.contents & (Contents::VECTOR | Contents::FLEXIBLE)
            }
        };
        let bytes =
            Part { slot: Slot::Bytes(size), offset: 0, shape: Shape { size, align: 1, contents } };
        Some(Plan::new(
            vec![bytes],
            &Goal { is_union: false, field_align: align, ..goal },
            types.target(),
        ))
    }

    /// The alignment that a member gives its record, where Rust's field would not and that matters.
    fn align_from(&self, field: DeclId, record_size: u64) -> u64 {
        let (unit, types) = (self.interface.unit(), self.interface.unit().types());
        let node = &unit[field];
        let of_type =
            types.layout(node.ty()).filter(|_| !node.is_packed()).map_or(1, |it| it.align());
        // AArch64 passes a small record by the alignment of its members.
        let matters = types.target().arch == Arch::Aarch64 && record_size <= 64;
        match node.kind() {
            DeclKind::Field { width: Some(_), .. } if !matters => of_type,
            _ if matters => of_type.max(node.requested_align().unwrap_or(1)),
            _ => 1,
        }
    }

    /// The members, with each run of bit-fields as one part.
    fn parts(&self, fields: &[DeclId]) -> Vec<Part> {
        let unit = self.interface.unit();
        let mut parts: Vec<Part> = Vec::new();
        for &field in fields {
            let DeclKind::Field { offset, bit, width } = unit[field].kind() else { continue };
            let mut shape = self.shape(unit[field].ty());
            let end = match width {
                Some(0) => continue,
                Some(width) => offset + (u64::from(bit) + u64::from(width)).div_ceil(8),
                None => {
                    let is_open = matches!(
                        unit.types().kind(unit[field].ty()),
                        TypeKind::Array(_, ArrayLength::Unknown)
                    );
                    shape.contents |= if is_open { Contents::FLEXIBLE } else { Contents::empty() };
                    parts.push(Part {
                        slot: Slot::Member { field, is_wrapped: false },
                        offset,
                        shape,
                    });
                    continue;
                }
            };
            let start = parts
                .last()
                .filter(|part| matches!(part.slot, Slot::BitFields { .. }))
                .map(|part| part.offset);
            if start.is_none() {
                (shape.size, shape.align, shape.contents) = (0, 1, Contents::BIT_FIELD);
                parts.push(Part {
                    slot: Slot::BitFields { offset, size: 0, fields: Vec::new() },
                    offset,
                    shape,
                });
            }
            if let Some(Part {
                slot: Slot::BitFields { size, fields, .. },
                offset: start,
                shape: run,
            }) = parts.last_mut()
            {
                run.contents.set(
                    Contents::ODD_WORD,
                    offset >= *start + *size + 8 || run.contents.contains(Contents::ODD_WORD),
                );
                *size = (*size).max(end - *start);
                run.size = *size;
                fields.push(field);
            }
        }
        parts
    }
}
