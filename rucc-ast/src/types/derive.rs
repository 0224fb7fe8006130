//! Makes types from others. Canonical types are interned, so that one comparison tells if two are the same.

use std::hash::{BuildHasher, Hash, Hasher};

use rucc_base::IntegerFormat;
use rucc_lex::Symbol;
use rucc_lex::literal::IntegerType;
use rucc_target::IntRank;

use super::consulted::Consulted;
use super::id::{Qualifiers, Type};
use super::kind::{ArrayLength, Signature, TypeKind, Variety};
use super::shape::{Holding, LayoutFault, Shape};
use super::table::{Alignment, Entry, Key, LayoutRules, Machine, Marks, Sugar, Types};
use super::tag::{Enumeration, Record};
use crate::id::{DeclId, EnumId, ExprId, List, RecordId};
use rucc_compiler::{CodeGeneration, ExtendedType};
use rucc_target::Target;

#[doc(hidden)]
impl Types {
    /// Takes what `#pragma GCC target` makes of the processor.
    pub fn switch_processor(&mut self, target: &Target, generation: &CodeGeneration) {
        self.machine = Machine::new(target, generation);
    }

    fn intern(&mut self, key: Key, make: impl FnOnce(&mut Self) -> Type) -> Type {
        if let Some(&known) = self.interned.get(&key) {
            return known;
        }
        let ty = make(self);
        self.interned.insert(key, ty);
        ty
    }

    #[inline]
    pub fn integer(&mut self, integer: IntegerType) -> Type {
        match integer {
            IntegerType::Bool => Type::BOOL,
            IntegerType::Char => Type::CHAR,
            IntegerType::Standard(standard) => standard.into(),
            _ => self.intern(Key::Integer(integer), |types| types.add_integer(integer)),
        }
    }

    /// The narrowest type of at least `bits` bits. Among equals gcc takes `int`, then the lowest rank.
    pub fn integer_holding(&self, bits: u32, is_signed: bool) -> Option<IntegerType> {
        let width = |rank| self.target.int_width(rank);
        match IntRank::ALL.into_iter().find(|&rank| width(rank) >= bits) {
            Some(rank) => {
                let rank = if width(rank) == width(IntRank::Int) { IntRank::Int } else { rank };
                Some(IntegerType::Standard(if is_signed { rank.signed() } else { rank.unsigned() }))
            }
            None => self
                .target
                .int128
                .filter(|_| bits <= 128)
                .map(|_| IntegerType::Int128 { is_signed }),
        }
    }

    /// The type of the value of a bit-field: a standard one if that has just this width.
    pub fn bit_field(&mut self, width: u16, is_signed: bool) -> Type {
        let Some(holder) = self.integer_holding(width.into(), is_signed) else {
            return self.integer(IntegerType::BitInt { width: width.into(), is_signed });
        };
        let holder = self.integer(holder);
        let format = IntegerFormat::new(width.into(), is_signed);
        if self.integer_format(holder) == Some(format) {
            return holder;
        }
        self.intern(Key::BitField(width, is_signed), |types| {
            let ty = types.add(TypeKind::BitField { width, is_signed }, None, types.shape(holder));
            types.entries[ty.index()].format = Some(format);
            ty
        })
    }

    pub fn extended(&mut self, extended: ExtendedType) -> Type {
        let size = extended.size();
        let shape = Shape::new(size.into(), self.target.biggest_alignment.min(size));
        self.intern(Key::Extended(extended), |types| {
            types.add(TypeKind::Extended(extended), None, Some(shape))
        })
    }

    pub fn complex(&mut self, part: Type) -> Type {
        let part = self.canonical(part).unqualified();
        let shape = self.shape(part).map(|part| Shape { size: 2 * part.size, ..part });
        self.intern(Key::Complex(part), |types| types.add(TypeKind::Complex(part), None, shape))
    }

    #[inline]
    pub fn pointer_to(&mut self, pointee: Type) -> Type {
        match self.entry(pointee).pointer {
            known if known != Type::INVALID && pointee.qualifiers().is_empty() => known,
            _ => self.other_pointer_to(pointee),
        }
    }

    fn other_pointer_to(&mut self, pointee: Type) -> Type {
        let make = |types: &mut Self| {
            let plain = types.canonical(pointee);
            let canonical = (plain != pointee).then(|| types.pointer_to(plain));
            let is_far = pointee.qualifiers().contains(Qualifiers::MEMX);
            let shape = if is_far { Shape::new(3, 1) } else { types.target.pointer.into() };
            let ty = types.add(TypeKind::Pointer(pointee), canonical, Some(shape));
            types.entries[ty.index()].is_variably_modified = types.is_variably_modified(pointee);
            // A pointer to a function is a plain one, however that is called.
            types.inherit_doubt(ty, Some(pointee).filter(|&it| types.signature(it).is_none()));
            ty
        };
        if pointee.unqualified() == Type::INVALID {
            Type::INVALID
        } else if pointee.qualifiers().is_empty() {
            let ty = make(self);
            self.entries[pointee.index()].pointer = ty;
            ty
        } else {
            self.intern(Key::Pointer(pointee), make)
        }
    }

    /// An array of `element`, which is complete.
    pub fn array_of(&mut self, element: Type, length: ArrayLength) -> Result<Type, LayoutFault> {
        // To clang, `_Atomic` makes another type, with a size of its own.
        let is_kept = self.machine.rules != LayoutRules::Gcc;
        let kept = if is_kept { Qualifiers::ATOMIC } else { Qualifiers::empty() };
        let qualifiers = element.qualifiers();
        let element = element.unqualified().qualified(qualifiers & kept);
        if let Some(known) = self.interned.get(&Key::Array(element, length)) {
            return Ok(known.qualified(qualifiers));
        }
        let Some(each) = self.shape(element) else { return Ok(Type::INVALID) };
        if each.size % u64::from(each.align) != 0 && !self.has_variable_size(element) {
            return Err(LayoutFault::OverAligned);
        }
        let count = if let ArrayLength::Fixed(count) = length { count } else { 0 };
        let size = self.check_size(u128::from(each.size) * u128::from(count))?;
        let is_like_element = count == 1 || each.holding == Holding::Memory;
        let holding = if is_like_element { each.holding } else { self.holding_of(size) };
        let plain = self.canonical(element);
        let canonical = (plain != element).then(|| self.array_of(plain, length)).transpose()?;
        let ty = self.add(
            TypeKind::Array(element, length),
            canonical,
            Some(Shape { size, holding, ..each }),
        );
        self.entries[ty.index()].is_variably_modified =
            matches!(length, ArrayLength::Variable(_)) || self.is_variably_modified(element);
        self.inherit_doubt(ty, Some(element));
        self.interned.insert(Key::Array(element, length), ty);
        Ok(ty.qualified(qualifiers))
    }

    /// A vector of numbers. It takes the room of a power of two of them.
    pub fn vector_of(&mut self, element: Type, lanes: u32) -> Type {
        let (qualifiers, element) = (element.qualifiers(), self.canonical(element).unqualified());
        let Some(each) = self.shape(element) else { return Type::INVALID };
        let size = match element {
            Type::BOOL => u64::from(lanes).div_ceil(8).next_power_of_two(),
            _ => each.size * u64::from(lanes).next_power_of_two(),
        };
        let natural = 1 << size.trailing_zeros().min(31);
        let holding = match self.integer_format(element) {
            Some(_) if self.machine.has_mmx => Holding::Register,
            Some(_) => self.holding_of(size),
            None => Holding::Memory,
        };
        let shape =
            self.held(Shape::new(size, self.target.max_vector_alignment.min(natural)), holding);
        let make =
            |types: &mut Self| types.add(TypeKind::Vector(element, lanes), None, Some(shape));
        self.intern(Key::Vector(element, lanes), make).qualified(qualifiers)
    }

    /// The plain pointer or vector `ty`, made one of this `variety`.
    pub fn in_variety(&mut self, ty: Type, variety: Variety) -> Type {
        let (bare, plain) = (ty.unqualified(), self.canonical(ty).unqualified());
        if variety == Variety::Plain || plain == Type::INVALID {
            return ty;
        }
        let make = |types: &mut Self| {
            let canonical = (plain != bare).then(|| types.in_variety(plain, variety));
            let shape = match variety {
                Variety::Pointer32 => Some(Shape::new(4, 4)),
                Variety::Pointer64 => Some(Shape::new(8, 8)),
                _ => types.shape(plain),
            };
            let made = types.add(types.kind(bare), canonical, shape);
            types.inherit_doubt(made, Some(bare));
            let is_variably_modified = types.is_variably_modified(bare);
            let entry = &mut types.entries[made.index()];
            (entry.variety, entry.is_variably_modified) = (variety, is_variably_modified);
            made
        };
        self.intern(Key::Variety(bare, variety), make).qualified(ty.qualifiers())
    }

    pub fn add_list(&mut self, types: impl IntoIterator<Item = Type>) -> List<Type> {
        List::append(&mut self.lists, types)
    }

    pub fn function(&mut self, signature: Signature) -> Type {
        let canonical = self.canonical_function(signature);
        self.add_function(signature, Some(canonical))
    }

    fn add_function(&mut self, signature: Signature, canonical: Option<Type>) -> Type {
        let shape = Shape::new(1, self.target.function_alignment);
        let ty = self.add(TypeKind::Function(signature), canonical, Some(shape));
        self.entries[ty.index()].is_variably_modified =
            self.is_variably_modified(self.canonical(signature.result));
        if self.has_doubts {
            let parts = self[signature.parameters].iter().copied().chain([signature.result]);
            let doubted = { parts }.find(|&it| self.doubt(it).is_some());
            self.inherit_doubt(ty, doubted);
        }
        ty
    }

    fn inherit_doubt(&mut self, ty: Type, part: Option<Type>) {
        self.entries[ty.index()].doubt = part.map_or(Symbol::EMPTY, |it| self.entry(it).doubt);
    }

    fn canonical_function(&mut self, signature: Signature) -> Type {
        let (result, start) = (self.canonical(signature.result), self.lists.len());
        let parameters = signature.parameters.duplicated(&mut self.lists);
        let mut hasher = self.functions.hasher().build_hasher();
        (result, signature.form).hash(&mut hasher);
        for index in parameters.range() {
            self.lists[index] = self.canonical(self.lists[index]);
            self.lists[index].hash(&mut hasher);
        }
        let mut key = hasher.finish() as u32;
        while let Some(&known) = self.functions.get(&key) {
            if self.signature(known).is_some_and(|it| {
                (it.result, it.form) == (result, signature.form)
                    && self[it.parameters] == self[parameters]
            }) {
                self.lists.truncate(start);
                return known;
            }
            key = key.wrapping_add(1);
        }
        let plain = Signature { result, parameters, declarations: List::default(), ..signature };
        let ty = self.add_function(plain, None);
        self.functions.insert(key, ty);
        ty
    }

    /// `ty` under the name that `decl` gives it.
    pub fn named(&mut self, ty: Type, decl: DeclId) -> Type {
        let named = self.variant(ty, |entry| {
            (entry.sugar, entry.marks) = (
                Sugar::Typedef(decl, ty),
                entry.marks & (Marks::TRANSPARENT | Marks::NEVER_RETURNS),
            )
        });
        if ty.has(Qualifiers::ATOMIC) && self.early_atomics.contains(&ty) {
            self.early_atomics.insert(named);
        }
        named
    }

    /// Notes that `_Atomic` has just made the record `ty`.
    pub fn note_atomic(&mut self, ty: Type) {
        if !self.is_complete(ty) {
            self.early_atomics.extend([ty, self.canonical(ty)]);
        }
    }

    /// `ty` with more `marks`.
    pub fn marked(&mut self, ty: Type, marks: Marks) -> Type {
        self.variant(ty, |entry| entry.marks |= marks)
    }

    /// `ty` under an `attribute` of which it is not known what it does to calls.
    pub fn doubted(&mut self, ty: Type, attribute: Symbol) -> Type {
        self.has_doubts = true;
        self.variant(ty, |entry| entry.doubt = attribute)
    }

    /// Notes a typedef that is a name of the struct, union or enum `ty`. The first one stays.
    pub fn christen(&mut self, ty: Type, name: Symbol) {
        match self.kind(ty) {
            TypeKind::Record(id) => _ = self.records[id.index()].alias.get_or_insert(name),
            TypeKind::Enum(id) => _ = self.enumerations[id.index()].alias.get_or_insert(name),
            _ => {}
        }
    }

    /// `ty`, as the type of `operand`.
    pub fn taken_from(&mut self, ty: Type, operand: ExprId) -> Type {
        self.variant(ty, |entry| entry.sugar = Sugar::TypeOf(operand, ty))
    }

    /// `ty` with the alignment of an attribute, up or down.
    pub fn aligned(&mut self, ty: Type, align: u64) -> Type {
        let power = align.ilog2() as u8;
        let alignment = match self.shape(ty) {
            None if self.machine.rules == LayoutRules::Gcc => Alignment::AtLeast(power),
            _ if ty.has(Qualifiers::ATOMIC) => Alignment::Atomic(power),
            _ => Alignment::Exactly(power),
        };
        self.variant(ty, |entry| entry.alignment = alignment)
    }

    /// The type of a cast to `ty`, which has no qualifiers, and in gcc its kind's alignment.
    #[inline]
    pub fn plain(&mut self, ty: Type) -> Type {
        match self.entry(ty).alignment {
            Alignment::Natural => ty.unqualified(),
            _ if self.machine.rules != LayoutRules::Gcc => ty.unqualified(),
            _ => self.variant(ty.unqualified(), |entry| entry.alignment = Alignment::Natural),
        }
    }

    fn variant(&mut self, ty: Type, change: impl FnOnce(&mut Entry)) -> Type {
        if ty.unqualified() == Type::INVALID {
            return Type::INVALID;
        }
        let mut entry = Entry { pointer: Type::INVALID, ..*self.entry(ty) };
        change(&mut entry);
        self.push(entry).qualified(ty.qualifiers())
    }

    pub fn new_record(&mut self, tag: Option<Symbol>, is_union: bool) -> RecordId {
        let id = RecordId::at(self.records.len());
        let (ty, bit_fields) = (self.add(TypeKind::Record(id), None, None), self.target.bit_fields);
        let (declaration, fields, shape, packing, is_variable) = Default::default();
        self.records.push(Record {
            ty,
            tag,
            is_union,
            declaration,
            fields,
            shape,
            is_packed: false,
            packing,
            bit_fields,
            is_variable,
            required_align: 0,
            alias: None,
            byte_order: self.target.byte_order,
        });
        id
    }

    pub fn new_enum(&mut self, tag: Option<Symbol>) -> EnumId {
        let id = EnumId::at(self.enumerations.len());
        let ty = self.add(TypeKind::Enum(id), None, None);
        let (declaration, enumerators, underlying, is_fixed) = Default::default();
        self.enumerations.push(Enumeration {
            ty,
            tag,
            declaration,
            enumerators,
            underlying,
            is_fixed,
            align: None,
            alias: None,
        });
        id
    }

    /// Notes the declaration of the struct, union or enum `ty`.
    pub fn declare_tag(&mut self, ty: Type, decl: DeclId) {
        match self.kind(ty) {
            TypeKind::Record(id) => self.records[id.index()].declaration = Some(decl),
            TypeKind::Enum(id) => self.enumerations[id.index()].declaration = Some(decl),
            _ => {}
        }
    }

    pub fn fix_enum(&mut self, id: EnumId, underlying: Type) {
        self.enumerations[id.index()].is_fixed = true;
        self.enumerations[id.index()].underlying = Some(underlying);
    }

    pub fn align_enum(&mut self, id: EnumId, align: Option<u32>) {
        self.enumerations[id.index()].align = align;
    }

    pub fn complete_enum(
        &mut self,
        id: EnumId,
        enumerators: List<DeclId>,
        underlying: Option<Type>,
    ) {
        let enumeration = &mut self.enumerations[id.index()];
        (enumeration.enumerators, enumeration.underlying) = (enumerators, underlying);
    }

    /// A record's tag, and whether it is a union. No definition changes those, so it is not [`Consulted`].
    #[inline]
    pub fn heading(&self, id: RecordId) -> (Option<Symbol>, bool) {
        let record = &self.records[id.index()];
        (record.tag, record.is_union)
    }

    pub fn consulted(&mut self) -> &mut Consulted {
        &mut self.consulted
    }

    pub fn has_early_atomics(&self) -> bool {
        !self.early_atomics.is_empty()
    }

    pub fn records(&self) -> impl Iterator<Item = RecordId> + use<> {
        (0..self.records.len()).map(RecordId::at)
    }
}

impl Types {
    pub(super) fn check_size(&self, size: u128) -> Result<u64, LayoutFault> {
        // clang allows what `size_t` holds, as long as the number of bits has 64.
        let bits = match (self.machine.rules, self.target.pointer.bits()) {
            (LayoutRules::Gcc, bits) => bits - 1,
            (_, bits) => bits.min(61),
        };
        match size >> bits {
            0 => Ok(size as u64),
            _ => Err(LayoutFault::TooLarge),
        }
    }

    /// The shape of the integer type of exactly `bits` bits.
    pub(super) fn integer_shape(&self, bits: u128) -> Option<Shape> {
        let layout = match self.integer_holding(bits.try_into().ok()?, false)? {
            IntegerType::Standard(standard) => self.target.int_layout(standard.rank),
            _ => self.target.int128?,
        };
        (u128::from(layout.bits()) == bits).then(|| layout.into())
    }

    /// How an aggregate of `size` bytes is held, if no single part decides that.
    pub(super) fn holding_of(&self, size: u64) -> Holding {
        self.integer_shape(u128::from(size) * 8).map_or(Holding::Memory, |_| Holding::Words)
    }

    pub(super) fn held(&self, shape: Shape, holding: Holding) -> Shape {
        let rucc_target::Layout { align, preferred_align, .. } = self.target.long_long;
        let is_capped = holding == Holding::Words
            && !shape.is_requested
            && align < preferred_align
            && self.machine.rules == LayoutRules::Gcc;
        let member_align = if is_capped { shape.align.min(align) } else { shape.align };
        Shape { member_align, holding, ..shape }
    }
}
