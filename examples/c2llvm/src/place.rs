//! Objects: where an lvalue is, and how it is read and written.

use std::collections::HashMap;

use rucc::ast::{AddressBase, ArrayLength, BinaryOperator, Conversion, DeclId, ExprId};
use rucc::ast::{ExprKind, Initializer, Qualifiers, Type, TypeKind, UnaryOperator};
use rucc::lower::{BitField, Member, Source, stores};

use crate::{Function, Kind, Value};

pub(crate) struct Place {
    pub(crate) ty: Type,
    pub(crate) address: String,
    /// In a packed struct it is less than the type's.
    align: u64,
    bits: Option<BitField>,
}

impl Function<'_> {
    pub(crate) fn at(&self, ty: Type, address: impl Into<String>) -> Place {
        Place { ty, address: address.into(), align: self.align(ty), bits: None }
    }

    /// The `ty` that a `pointer` points to.
    pub(crate) fn behind(&mut self, pointer: ExprId, ty: Type) -> Place {
        let address = self.value(pointer);
        self.at(ty, address.text)
    }

    /// The `ty` that is `offset` bytes into `whole`.
    fn inside(&mut self, whole: &Place, offset: u64, ty: Type, bits: Option<BitField>) -> Place {
        let align = 1 << (whole.align | offset).trailing_zeros();
        Place { ty, address: self.offset(&whole.address, offset), align, bits }
    }

    pub(crate) fn variable(&mut self, decl: DeclId) -> Place {
        let (node, ty, n) = (&self.unit[decl], self.unit[decl].ty(), decl.index());
        let symbol = self.module.address(AddressBase::Decl(decl));
        let address = if node.is_thread_local() {
            compute!(self, "call ptr @llvm.threadlocal.address(ptr {symbol})")
        } else if node.has_static_duration() || self.types.signature(ty).is_some() {
            symbol
        } else if self.types.has_variable_size(ty) {
            self.read("ptr", &format!("%array{n}"), 0)
        } else {
            let own = self.types.layout(ty).map(|it| it.preferred_align());
            let align = own.max(node.requested_align()).unwrap_or(1);
            self.slot(format!("variable{n}"), self.fixed_size(ty), align)
        };
        self.at(ty, address)
    }

    /// Where an lvalue is. A struct or a complex number that is no lvalue is somewhere too.
    pub(crate) fn place(&mut self, id: ExprId) -> Place {
        let (unit, ty) = (self.unit, self.unit[id].ty());
        match unit[id].kind() {
            ExprKind::Name(decl) => self.variable(decl),
            ExprKind::String(_) => self.at(ty, self.module.address(AddressBase::String(id))),
            ExprKind::CompoundLiteral(list) if unit[list].is_static() => {
                self.at(ty, self.module.address(AddressBase::CompoundLiteral(list)))
            }
            ExprKind::CompoundLiteral(list) => {
                let (room, ()) = (self.temporary(ty, 0), self.measure(ty));
                self.initialize(&self.at(ty, &room), Initializer::List(list));
                self.at(ty, room)
            }
            ExprKind::Unary(UnaryOperator::Dereference, pointer) => self.behind(pointer, ty),
            ExprKind::Subscript(left, right) => {
                let first = match unit[left].kind() {
                    ExprKind::Convert(Conversion::ArrayToPointer, array) => self.place(array),
                    _ => self.behind(left, ty),
                };
                let operands = [self.typed(unit[left].ty(), &first.address), self.value(right)];
                let address = self.binary(BinaryOperator::Add, operands, Type::NULL_POINTER, id);
                Place { align: self.align(ty).min(first.align), ..self.at(ty, address.text) }
            }
            ExprKind::Member { base, field, is_arrow } => {
                let record = self.types.pointee(unit[base].ty()).unwrap_or(unit[base].ty());
                let whole = if is_arrow { self.behind(base, record) } else { self.place(base) };
                let member = self.module.check(Member::of(unit, record, field)).unwrap_or_default();
                self.inside(&whole, member.offset(), ty, member.bits())
            }
            ExprKind::Unary(part @ (UnaryOperator::Real | UnaryOperator::Imaginary), whole) => {
                let (whole, is_second) = (self.place(whole), part != UnaryOperator::Real);
                self.inside(&whole, u64::from(is_second) * self.fixed_size(ty), ty, None)
            }
            ExprKind::Selection { chosen, .. } => self.place(chosen),
            _ => self.behind(id, ty),
        }
    }

    /// The type that is moved to and from memory, its bits, and the rest of that instruction.
    fn access(&self, place: &Place) -> (String, u32, String) {
        let bits = 8 * place.bits.map_or(self.fixed_size(place.ty) as u32, BitField::size);
        let volatile = if place.ty.has(Qualifiers::VOLATILE) { "volatile " } else { "" };
        let kind = Kind::of(self.types, place.ty);
        let unit = if kind.bits() > 0 { format!("i{bits}") } else { kind.to_string() };
        (format!("{volatile}{unit}"), bits, format!("ptr {}, align {}", place.address, place.align))
    }

    pub(crate) fn load(&mut self, place: &Place) -> Value {
        let mut value = self.typed(place.ty.unqualified(), &place.address);
        let ((unit, bits, rest), width) = (self.access(place), value.kind.bits());
        value.text = match value.kind {
            _ if place.ty.has(Qualifiers::ATOMIC) => return self.atomic_load(place),
            Kind::Void | Kind::Memory => return value,
            Kind::Complex(_) => return self.snapshot(value),
            _ => compute!(self, "load {unit}, {rest}"),
        };
        if let Some(field) = place.bits {
            let lowered = compute!(self, "lshr i{bits} {value:#}, {}", field.shift());
            let own = self.resize(&lowered, bits, field.width(), false);
            value.text = self.resize(&own, field.width(), width, field.is_signed());
        } else if width > 0 {
            value.text = self.resize(&value.text, bits, width, false);
        }
        value
    }

    /// Gives the value that `place` then has, which a bit-field may have cut.
    pub(crate) fn store(&mut self, place: &Place, value: Value) -> Value {
        let mut value = self.convert(value, place.ty.unqualified());
        let ((unit, bits, rest), width) = (self.access(place), value.kind.bits());
        let stored = match (value.kind, place.bits) {
            _ if place.ty.has(Qualifiers::ATOMIC) => {
                return self.atomic_update(place, |_, _| value).1;
            }
            (Kind::Void | Kind::Memory | Kind::Complex(_), _) => {
                let size = self.types.layout(value.ty).map(|it| it.size());
                size.inspect(|&size| self.copy(&place.address, &value.text, size));
                return value;
            }
            (_, Some(field)) => {
                let own = self.resize(&value.text, width, field.width(), false);
                value.text = self.resize(&own, field.width(), width, field.is_signed());
                let [new, ones] = [&own, "-1"].map(|it| {
                    let wide = self.resize(it, field.width(), bits, false);
                    compute!(self, "shl i{bits} {wide}, {}", field.shift())
                });
                // The other bits may never have been set.
                let old =
                    compute!(self, "freeze i{bits} {}", compute!(self, "load {unit}, {rest}"));
                let others = compute!(self, "xor i{bits} {ones}, -1");
                compute!(
                    self,
                    "or i{bits} {new}, {}",
                    compute!(self, "and i{bits} {old}, {others}")
                )
            }
            (Kind::Integer(it), _) => self.resize(&value.text, width, bits, it.is_signed()),
            _ => value.text.clone(),
        };
        emit!(self, "store {unit} {stored}, {rest}");
        value
    }

    /// The address of new room, of at least `size` bytes, that holds `value`.
    pub(crate) fn spill(&mut self, value: Value, size: u64) -> String {
        let room = self.temporary(value.ty, size);
        self.store(&self.at(value.ty.unqualified(), &room), value);
        room
    }

    /// `value`, which stays as it is when the object that it came from changes.
    pub(crate) fn snapshot(&mut self, value: Value) -> Value {
        let is_address = matches!(value.kind, Kind::Memory | Kind::Complex(_));
        if is_address { Value { text: self.spill(value.clone(), 0), ..value } } else { value }
    }

    pub(crate) fn initialize(&mut self, object: &Place, initializer: Initializer) {
        let mut values = HashMap::new();
        for store in
            self.module.check(stores(self.unit, object.ty, initializer)).unwrap_or_default()
        {
            let place = self.inside(object, store.offset(), store.ty().unqualified(), store.bits());
            let to = &place.address;
            match store.source() {
                Source::Value(it) | Source::Again(it) => {
                    let value = values.entry(it).or_insert_with(|| self.value(it));
                    self.store(&place, value.clone());
                }
                Source::Text(it, size) => {
                    self.copy(to, &self.module.address(AddressBase::String(it)), size)
                }
                Source::Copy { from, size } => {
                    let from = self.offset(&object.address, from);
                    self.copy(to, &from, size)
                }
                _ => emit!(
                    self,
                    "call void @llvm.memset(ptr {to}, i8 0, {}, i1 0)",
                    self.size(place.ty)
                ),
            }
        }
    }

    /// Evaluates the lengths of the variable arrays that `ty` is written with, and keeps them.
    pub(crate) fn measure(&mut self, ty: Type) {
        for id in self.unit.lengths(ty) {
            if self.measured.insert(id) {
                let (length, slot) =
                    (self.value(id), self.slot(format!("length{}", id.index()), 8, 8));
                self.store(&self.at(self.word(0).ty, slot), length);
            }
        }
    }

    /// `sizeof(ty)`.
    pub(crate) fn size(&mut self, ty: Type) -> Value {
        let (element, length) = match self.types.kind(ty) {
            _ if !self.types.has_variable_size(ty) => return self.word(self.fixed_size(ty)),
            TypeKind::Array(element, ArrayLength::Fixed(length)) => (element, length.to_string()),
            TypeKind::Array(element, ArrayLength::Variable(Some(id))) => {
                let slot = self.slot(format!("length{}", id.index()), 8, 8);
                (element, self.read(self.word(0).kind, &slot, 0))
            }
            _ => return self.word("poison"),
        };
        let size = compute!(self, "mul {}, {length}", self.size(element));
        self.word(size)
    }
}
