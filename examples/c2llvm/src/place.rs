//! Objects: where an lvalue is, and how it is read and written.

use std::collections::HashMap;

use rucc::ast::{
    AddressBase, ArrayLength, BinaryOperator, Conversion, DeclId, DeclKind, ExprId, ExprKind,
    Initializer, Qualifiers, Type, TypeKind, UnaryOperator,
};
use rucc::lower::{BitField, Member, Source, stores};

use crate::Result;
use crate::function::Function;
use crate::types::{Kind, Value};

#[derive(Clone)]
pub(crate) struct Place {
    pub(crate) ty: Type,
    pub(crate) address: String,
    /// In a packed struct it is less than the type's.
    align: u64,
    bits: Option<BitField>,
}

impl Function<'_> {
    pub(crate) fn at(&self, ty: Type, address: impl ToString) -> Place {
        Place { ty, address: address.to_string(), align: self.align(ty), bits: None }
    }

    /// The `ty` that is `offset` bytes into `whole`.
    pub(crate) fn inside(&mut self, whole: &Place, offset: u64, ty: Type) -> Place {
        let align = 1 << (whole.align | offset).trailing_zeros();
        Place { ty, address: self.offset(&whole.address, offset), align, bits: None }
    }

    pub(crate) fn variable(&mut self, decl: DeclId) -> Place {
        let (node, n) = (&self.unit[decl], decl.index());
        let address =
            if node.has_static_duration() || matches!(node.kind(), DeclKind::Function { .. }) {
                let address = self.module.address(AddressBase::Decl(decl));
                if node.is_thread_local() {
                    compute!(self, "call ptr @llvm.threadlocal.address(ptr {address})")
                } else {
                    address
                }
            } else if self.types.has_variable_size(node.ty()) {
                compute!(self, "load ptr, ptr %array{n}")
            } else {
                let own = self.types.loose_layout(node.ty()).map_or(1, |it| it.preferred_align());
                self.slot(
                    format!("variable{n}"),
                    self.fixed_size(node.ty()),
                    own.max(node.requested_align().unwrap_or(1)),
                )
            };
        self.at(node.ty(), address)
    }

    /// Where an lvalue is. A struct or a complex number that is no lvalue is somewhere too.
    pub(crate) fn place(&mut self, id: ExprId) -> Result<Place> {
        let (unit, ty) = (self.unit, self.unit[id].ty());
        Ok(match unit[id].kind() {
            ExprKind::Name(decl) => self.variable(decl),
            ExprKind::String(_) => self.at(ty, self.module.address(AddressBase::String(id))),
            ExprKind::CompoundLiteral(list) if unit[list].is_static() => {
                self.at(ty, self.module.address(AddressBase::CompoundLiteral(list)))
            }
            ExprKind::CompoundLiteral(list) => {
                let room = self.measure(ty).map(|()| self.temporary(ty, 0))?;
                let place = self.at(ty, room);
                self.initialize(&place, Initializer::List(list)).map(|()| place)?
            }
            ExprKind::Unary(UnaryOperator::Dereference, pointer) => {
                self.value(pointer).map(|it| self.at(ty, it))?
            }
            ExprKind::Subscript(left, right) => {
                let (start, align) = match unit[left].kind() {
                    ExprKind::Convert(Conversion::ArrayToPointer, array) => self
                        .place(array)
                        .map(|it| (Value::new(unit[left].ty(), it.address), it.align))?,
                    _ => (self.value(left)?, u64::MAX),
                };
                let index = self.value(right)?;
                let address =
                    self.binary(BinaryOperator::Add, start, index, Type::NULL_POINTER, id)?;
                Place { align: self.align(ty).min(align), ..self.at(ty, address) }
            }
            ExprKind::Member { base, field, is_arrow } => {
                let record = self.types.pointee(unit[base].ty()).unwrap_or(unit[base].ty());
                let whole = if is_arrow {
                    self.value(base).map(|it| self.at(record, it))
                } else {
                    self.place(base)
                }?;
                let member = Member::of(unit, record, field)?;
                Place { bits: member.bits(), ..self.inside(&whole, member.offset(), ty) }
            }
            ExprKind::Unary(part @ (UnaryOperator::Real | UnaryOperator::Imaginary), whole) => {
                let whole = self.place(whole)?;
                self.inside(
                    &whole,
                    if part == UnaryOperator::Real { 0 } else { self.fixed_size(ty) },
                    ty,
                )
            }
            ExprKind::Selection { chosen, .. } => self.place(chosen)?,
            _ => self.value(id).map(|it| self.at(ty, it))?,
        })
    }

    /// The type that is moved to and from memory, and the rest of that instruction.
    fn access(&self, place: &Place) -> (String, u32, String) {
        let bits = 8 * place.bits.map_or(self.fixed_size(place.ty) as u32, BitField::size);
        let volatile = if place.ty.has(Qualifiers::VOLATILE) { "volatile " } else { "" };
        let kind = self.kind(place.ty);
        let ty = if kind.bits() > 0 {
            format!("{volatile}i{bits}")
        } else {
            format!("{volatile}{kind}")
        };
        (ty, bits, format!("ptr {}, align {}", place.address, place.align))
    }

    pub(crate) fn load(&mut self, place: &Place) -> Result<Value> {
        let (kind, ty) = (self.kind(place.ty), place.ty.unqualified());
        match kind {
            _ if place.ty.has(Qualifiers::ATOMIC) => return self.atomic_load(place),
            Kind::Void | Kind::Memory => return Ok(Value::new(ty, &place.address)),
            Kind::Complex(_) => return Ok(self.snapshot(Value::new(ty, &place.address))),
            _ => {}
        }
        let (unit, bits, rest) = self.access(place);
        let mut text = compute!(self, "load {unit}, {rest}");
        if let Some(field) = place.bits {
            let lowered = compute!(self, "lshr i{bits} {text}, {}", field.shift());
            let own = self.resize(&lowered, bits, field.width(), false);
            text = self.resize(&own, field.width(), kind.bits(), field.is_signed());
        } else if kind.bits() > 0 {
            text = self.resize(&text, bits, kind.bits(), false);
        }
        Ok(Value::new(ty, text))
    }

    /// Gives the value that `place` then has, which a bit-field may have cut.
    pub(crate) fn store(&mut self, place: &Place, value: Value) -> Result<Value> {
        let mut value = self.convert(value, place.ty.unqualified());
        let (kind, (unit, bits, rest)) = (self.kind(value.ty), self.access(place));
        match (kind, place.bits) {
            _ if place.ty.has(Qualifiers::ATOMIC) => {
                drop(self.atomic_update(place, |_, _| Ok(value.clone()))?)
            }
            (Kind::Memory | Kind::Complex(_), _) => {
                self.copy(&place.address, &value.text, self.fixed_size(value.ty))
            }
            (_, Some(field)) => {
                let own = self.resize(&value.text, kind.bits(), field.width(), false);
                let [new, ones] = [&own, "-1"].map(|it| {
                    let wide = self.resize(it, field.width(), bits, false);
                    compute!(self, "shl i{bits} {wide}, {}", field.shift())
                });
                // The other bits may never have been set.
                let old = compute!(self, "load {unit}, {rest}");
                let (old, others) = (
                    compute!(self, "freeze i{bits} {old}"),
                    compute!(self, "xor i{bits} {ones}, -1"),
                );
                let kept = compute!(self, "and i{bits} {old}, {others}");
                emit!(self, "store {unit} {}, {rest}", compute!(self, "or i{bits} {kept}, {new}"));
                value.text = self.resize(&own, field.width(), kind.bits(), field.is_signed());
            }
            (Kind::Integer(_), _) => emit!(
                self,
                "store {unit} {}, {rest}",
                self.resize(&value.text, kind.bits(), bits, kind.is_signed())
            ),
            (Kind::Void, _) => {}
            _ => emit!(self, "store {unit} {value}, {rest}"),
        }
        Ok(value)
    }

    /// New room, of at least `size` bytes, that holds `value`.
    pub(crate) fn spill(&mut self, value: Value, size: u64) -> Result<Place> {
        let room = self.temporary(value.ty, size);
        let place = self.at(value.ty.unqualified(), room);
        self.store(&place, value).map(|_| place)
    }

    /// `value`, which stays as it is when the object that it came from changes.
    pub(crate) fn snapshot(&mut self, value: Value) -> Value {
        if self.types.record(value.ty).is_none() && self.types.real_part(value.ty) == value.ty {
            return value;
        }
        let room = self.temporary(value.ty, 0);
        self.copy(&room, &value.text, self.fixed_size(value.ty));
        Value::new(value.ty, room)
    }

    pub(crate) fn initialize(&mut self, object: &Place, initializer: Initializer) -> Result<()> {
        let mut values = HashMap::new();
        for store in stores(self.unit, object.ty, initializer)? {
            let ty =
                store.ty().unqualified().qualified(store.ty().qualifiers() & Qualifiers::VOLATILE);
            let place = Place { bits: store.bits(), ..self.inside(object, store.offset(), ty) };
            match store.source() {
                Source::Value(it) => {
                    drop(values.insert(it, self.value(it).and_then(|it| self.store(&place, it))?))
                }
                Source::Again(it) => drop(self.store(&place, Value::clone(&values[&it]))?),
                Source::Text(it, size) => {
                    self.copy(&place.address, &self.module.address(AddressBase::String(it)), size)
                }
                Source::Copy { from, size } => {
                    let from = self.offset(&object.address, from);
                    self.copy(&place.address, &from, size)
                }
                _ => emit!(
                    self,
                    "call void @llvm.memset(ptr {}, i8 0, {} {}, i1 false)",
                    place.address,
                    self.kind(self.word()),
                    self.size(ty)
                ),
            }
        }
        Ok(())
    }

    /// Evaluates the lengths of the variable arrays that `ty` is written with, and keeps them.
    pub(crate) fn measure(&mut self, ty: Type) -> Result<()> {
        for id in self.unit.lengths(ty) {
            let length = self.value(id)?;
            if self.kind(length.ty).bits() > 0 {
                let slot = self.slot(format!("length{}", id.index()), 8, 8);
                self.store(&self.at(self.word(), slot), length)?;
            }
        }
        Ok(())
    }

    /// `sizeof(ty)`.
    pub(crate) fn size(&mut self, ty: Type) -> Value {
        let (word, kind) = (self.word(), self.kind(self.word()));
        let (element, length) = match self.types.kind(ty) {
            TypeKind::Array(element, ArrayLength::Variable(Some(id))) => (
                element,
                compute!(
                    self,
                    "load {kind}, ptr {}",
                    self.slot(format!("length{}", id.index()), 8, 8)
                ),
            ),
            TypeKind::Array(element, ArrayLength::Fixed(length))
                if self.types.has_variable_size(element) =>
            {
                (element, length.to_string())
            }
            _ => return Value::new(word, self.fixed_size(ty)),
        };
        Value::new(word, compute!(self, "mul {kind} {length}, {}", self.size(element)))
    }
}
