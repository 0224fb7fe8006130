//! C's types on one target.
//!
//! A [`Type`] is a small value. Whatever it is derived from lies in the tables of [`Types`], and
//! sizes are worked out when a type is made. So nothing here recurses, however long a chain of
//! typedefs grows.

mod builtin;
mod compatible;
mod name;
mod neon;
mod record;
mod shape;

use foldhash::HashMap;
use rucc_base::{Format, IntegerFormat};
use rucc_lex::literal::IntegerType;
use rucc_lex::{Location, Symbol};
use rucc_pp::CodeGeneration;
use rucc_target::{FloatType, IntRank, Target};

pub(crate) use self::builtin::Opaque;
pub(crate) use self::record::{Field, Member, RecordRules};
pub(crate) use self::shape::Shape;
use crate::fault::{Fault, Result};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Qualifiers: u8 {
        const CONST = 1;
        const VOLATILE = 1 << 1;
        const RESTRICT = 1 << 2;
        const ATOMIC = 1 << 3;
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub(crate) kind: Kind,
    /// An array's qualifiers belong to its elements, and move there when it decays.
    pub(crate) qualifiers: Qualifiers,
    /// What an `aligned` attribute made of its alignment, up or down, as a power of two.
    align_log2: Option<u8>,
    /// The typedef that it was named by.
    pub(crate) alias: Option<Symbol>,
}

/// The numbers are indices into the tables of [`Types`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Void,
    Real(Arithmetic),
    Complex(Arithmetic),
    Enum(u32),
    Pointer(u32),
    NullPointer,
    Array(u32),
    Vector(u32),
    Function(u32),
    Record(u32),
    Opaque(Opaque),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arithmetic {
    Integer(IntegerType),
    Float(FloatType),
}

pub(crate) const INT: IntegerType = IntegerType::Standard(IntRank::Int.signed());

impl From<Kind> for Type {
    fn from(kind: Kind) -> Self {
        Self { kind, qualifiers: Qualifiers::empty(), align_log2: None, alias: None }
    }
}

impl From<IntegerType> for Type {
    fn from(integer: IntegerType) -> Self {
        Kind::Real(Arithmetic::Integer(integer)).into()
    }
}

impl From<FloatType> for Type {
    fn from(float: FloatType) -> Self {
        Kind::Real(Arithmetic::Float(float)).into()
    }
}

impl Type {
    pub(crate) fn qualified(self, more: Qualifiers) -> Self {
        Self { qualifiers: self.qualifiers | more, ..self }
    }

    pub(crate) fn unqualified(self) -> Self {
        Self { qualifiers: Qualifiers::empty(), ..self }
    }

    pub(crate) fn aligned(self, align: Option<u64>) -> Self {
        Self { align_log2: align.map(|align| align.ilog2() as u8).or(self.align_log2), ..self }
    }

    /// What an `aligned` attribute made of its alignment.
    pub(crate) fn stated_align(self) -> Option<u64> {
        self.align_log2.map(|power| 1 << power)
    }

    /// The type of a cast to it, which has no qualifiers and its kind's alignment.
    pub(crate) fn plain(self) -> Self {
        Self { alias: self.alias, ..self.kind.into() }
    }

    pub(crate) fn is_pointer(self) -> bool {
        matches!(self.kind, Kind::Pointer(_) | Kind::NullPointer)
    }

    /// Whether it has the alignment of its kind, which no typedef or `_Atomic` has changed.
    pub(crate) fn has_own_alignment(self) -> bool {
        self.align_log2.is_none() && !self.qualifiers.contains(Qualifiers::ATOMIC)
    }

    pub(crate) fn named(self, alias: Symbol) -> Self {
        Self { alias: Some(alias), ..self }
    }
}

/// An array or a vector.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sequence {
    pub(crate) element: Type,
    pub(crate) length: Option<u64>,
    /// Without a length, the size is zero.
    shape: Shape,
}

#[derive(Clone, Debug)]
pub(crate) struct Function {
    pub(crate) result: Type,
    /// `None` without a prototype.
    pub(crate) parameters: Option<Vec<Type>>,
    pub(crate) is_variadic: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub(crate) tag: Option<Symbol>,
    /// The first typedef of it.
    pub(crate) alias: Option<Symbol>,
    pub(crate) is_union: bool,
    pub(crate) is_at_file_scope: bool,
    /// Whether a definition has started. It has no shape if that could not be read.
    pub(crate) is_defined: bool,
    pub(crate) shape: Option<Shape>,
    /// The named members, with those of anonymous members among them.
    pub(crate) members: Vec<Member>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Enumeration {
    pub(crate) tag: Option<Symbol>,
    /// The first typedef of it.
    pub(crate) alias: Option<Symbol>,
    pub(crate) is_defined: bool,
    pub(crate) underlying: Option<IntegerType>,
}

#[derive(Clone, Debug)]
pub(crate) struct Types {
    pub(crate) target: Target,
    pub(crate) generation: CodeGeneration,
    /// Whether `#pragma GCC aarch64 "arm_neon.h"` has been met.
    pub(crate) has_neon_tuples: bool,
    pointees: Vec<Type>,
    sequences: Vec<Sequence>,
    functions: Vec<Function>,
    pub(crate) records: Vec<Record>,
    pub(crate) enumerations: Vec<Enumeration>,
    /// The index of each member in its record.
    members: HashMap<(u32, Symbol), usize>,
}

/// Appends `item` and returns its index. Each entry takes a token, and those have 32-bit places.
pub(crate) fn add<T>(table: &mut Vec<T>, item: T) -> u32 {
    table.push(item);
    (table.len() - 1) as u32
}

impl Types {
    pub(crate) fn new(target: Target, generation: CodeGeneration) -> Self {
        let (pointees, sequences, functions, records, enumerations, members) = Default::default();
        Self {
            target,
            generation,
            has_neon_tuples: false,
            pointees,
            sequences,
            functions,
            records,
            enumerations,
            members,
        }
    }

    pub(crate) fn pointer_to(&mut self, pointee: Type) -> Type {
        Kind::Pointer(add(&mut self.pointees, pointee)).into()
    }

    pub(crate) fn array_of(
        &mut self,
        element: Type,
        length: Option<u64>,
        at: Location,
    ) -> Result<Type> {
        // An array of variable-length arrays has no known length either.
        let length = length.filter(|_| self.unsized_element(element).is_none());
        let array = Sequence { element, length, shape: self.array_shape(element, length, at)? };
        Ok(Kind::Array(add(&mut self.sequences, array)).into())
    }

    pub(crate) fn vector_of(&mut self, element: Type, size: u64, at: Location) -> Result<Type> {
        let each = self.object_shape(element, at)?.size;
        let is_number = matches!(element.kind, Kind::Real(_) | Kind::Enum(_) | Kind::Opaque(_));
        if !is_number || !size.is_multiple_of(each) || !(size / each).is_power_of_two() {
            return Err(Fault::new(at, "a vector holds a power of two of integers or floats"));
        }
        let shape = self.vector_shape(element, self.check_size(size.into(), at)?);
        let vector = Sequence { element: element.kind.into(), length: Some(size / each), shape };
        Ok(Type::from(Kind::Vector(add(&mut self.sequences, vector))).qualified(element.qualifiers))
    }

    pub(crate) fn function(&mut self, function: Function) -> Type {
        Kind::Function(add(&mut self.functions, function)).into()
    }

    pub(crate) fn pointee(&self, ty: Type) -> Option<Type> {
        if let Kind::Pointer(id) = ty.kind { Some(self.pointees[id as usize]) } else { None }
    }

    /// The array or vector that `ty` is, with its qualifiers on the element.
    pub(crate) fn sequence(&self, ty: Type) -> Option<Sequence> {
        let (Kind::Array(id) | Kind::Vector(id)) = ty.kind else { return None };
        let sequence = self.sequences[id as usize];
        Some(Sequence { element: sequence.element.qualified(ty.qualifiers), ..sequence })
    }

    /// The element type, if `ty` is an array whose length is not known.
    pub(crate) fn unsized_element(&self, ty: Type) -> Option<Type> {
        self.sequence(ty).filter(|array| array.length.is_none()).map(|array| array.element)
    }

    pub(crate) fn signature(&self, ty: Type) -> Option<&Function> {
        if let Kind::Function(id) = ty.kind { Some(&self.functions[id as usize]) } else { None }
    }

    pub(crate) fn member(&self, record: Type, name: Symbol) -> Option<&Member> {
        let Kind::Record(id) = record.kind else { return None };
        self.records[id as usize].members.get(*self.members.get(&(id, name))?)
    }

    /// Whether the definition of a struct, union or enum has started.
    pub(crate) fn is_defined(&self, kind: Kind) -> bool {
        match kind {
            Kind::Record(id) => self.records[id as usize].is_defined,
            Kind::Enum(id) => self.enumerations[id as usize].is_defined,
            _ => false,
        }
    }

    pub(crate) fn member_count(&self) -> usize {
        self.members.len()
    }

    /// The type of a value of type `ty`: arrays and functions become pointers.
    pub(crate) fn decay(&mut self, ty: Type) -> Type {
        match (ty.kind, self.sequence(ty)) {
            (Kind::Array(_), Some(array)) => self.pointer_to(array.element),
            (Kind::Function(_), _) => self.pointer_to(ty),
            _ => ty.unqualified(),
        }
    }

    /// The real type that `ty` is or stands for.
    pub(crate) fn real(&self, ty: Type) -> Option<Arithmetic> {
        match ty.kind {
            Kind::Real(real) => Some(real),
            Kind::Enum(id) => self.enumerations[id as usize].underlying.map(Arithmetic::Integer),
            _ => None,
        }
    }

    pub(crate) fn integer(&self, ty: Type) -> Option<IntegerType> {
        if let Arithmetic::Integer(integer) = self.real(ty)? { Some(integer) } else { None }
    }

    pub(crate) fn size_type(&self) -> IntegerType {
        IntegerType::Standard(self.target.size_type())
    }

    pub(crate) fn format(&self, integer: IntegerType) -> IntegerFormat {
        integer.format(&self.target)
    }

    pub(crate) fn float_format(&self, float: FloatType) -> Format {
        self.target.float_layout(float).map_or(Format::BINARY32, |layout| layout.format)
    }

    /// The narrowest type of at least `bits` bits. Among equals gcc takes `int`, then the lowest rank.
    pub(crate) fn integer_holding(&self, bits: u32, is_signed: bool) -> Option<IntegerType> {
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
}
