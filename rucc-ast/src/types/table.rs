//! The table of types.

use std::ops::Index;

use foldhash::HashMap;
use rucc_base::IntegerFormat;
use rucc_lex::Symbol;
use rucc_lex::literal::IntegerType;
use rucc_target::{Arch, Family, FloatType, IntRank, Libc, Os, Target};

use super::consulted::Consulted;
use super::id::Type;
use super::kind::{ArrayLength, TypeKind, Variety};
use super::shape::Shape;
use super::tag::{Enumeration, Record};
use crate::id::{DeclId, EnumId, ExprId, List, RecordId};
use rucc_compiler::{CodeGeneration, ExtendedType};

/// What the flags add to a target's facts about layout.
#[derive(Clone, Copy, Debug)]
pub(super) struct Machine {
    /// `__BIGGEST_ALIGNMENT__`, which grows with the processor's vectors.
    pub(super) biggest_alignment: u32,
    /// Whether there are MMX registers, without which x86 holds a small vector as an integer.
    pub(super) has_mmx: bool,
    /// Whose rules give sizes, alignments and offsets.
    pub(super) rules: LayoutRules,
    /// The largest `_Atomic` type that clang pads and aligns to a power of two.
    pub(super) widest_atomic: u32,
}

/// The compilers that lay the same types out differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LayoutRules {
    Gcc,
    Clang,
    Microsoft,
}

impl Machine {
    pub(super) fn new(target: &Target, generation: &CodeGeneration) -> Self {
        let rules = match target.family() {
            Family::Gcc => LayoutRules::Gcc,
            _ if target.libc == Libc::Msvc || target.os == Os::Uefi => LayoutRules::Microsoft,
            _ => LayoutRules::Clang,
        };
        let profile = target.processor().and_then(|it| it.value("__ARM_ARCH_PROFILE"));
        let widest_atomic = match target.arch {
            Arch::X86_64 | Arch::Aarch64 | Arch::Riscv32 | Arch::Riscv64 => 16,
            Arch::PowerPc64 | Arch::S390x => 16,
            Arch::Avr | Arch::Nvptx64 => 0,
            Arch::Arm if profile == Some("'M'") => 4,
            Arch::X86 | Arch::Arm | Arch::Wasm32 => 8,
            _ => target.pointer.size,
        };
        let CodeGeneration { biggest_alignment, has_mmx, .. } = *generation;
        Self { biggest_alignment, has_mmx, rules, widest_atomic }
    }
}

/// What an `aligned` attribute made of a type's alignment, as a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    /// There is none.
    Natural,
    /// This, unless `_Atomic` is added later and needs more.
    Exactly(u8),
    /// This, for a type that was `_Atomic` already.
    Atomic(u8),
    /// At least this, for a type that was not complete.
    AtLeast(u8),
}

rucc_base::flag_set! {
    /// What attributes say of one spelling of a type. Its canonical type has none.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Marks: u8 {
        /// `may_alias` is written on the type, and not on a typedef's declaration.
        const MAY_ALIAS = 1;
        /// It has an attribute that no declaration keeps, so it cannot be written again.
        const UNSPELLED = 1 << 1;
        /// It is a union that is passed as its first member is.
        const TRANSPARENT = 1 << 2;
        /// It points to a function that does not return.
        const NEVER_RETURNS = 1 << 3;
    }
}

/// How a type was written, where that is not by its structure.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sugar {
    None,
    Typedef(DeclId, Type),
    TypeOf(ExprId, Type),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) kind: TypeKind,
    pub(super) canonical: Type,
    pub(super) sugar: Sugar,
    /// The pointer to it, once there is one. Most pointers are to types without qualifiers.
    pub(super) pointer: Type,
    /// That of a record or an enum is with its tag, since it may be completed later.
    pub(super) shape: Option<Shape>,
    pub(super) format: Option<IntegerFormat>,
    pub(super) alignment: Alignment,
    pub(super) is_variably_modified: bool,
    pub(super) variety: Variety,
    pub(super) marks: Marks,
    /// The attribute of [`Types::doubt`], or the empty name.
    pub(super) doubt: Symbol,
}

/// What tells the canonical types apart that have no place of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Integer(IntegerType),
    BitField(u16, bool),
    Extended(ExtendedType),
    Complex(Type),
    Pointer(Type),
    Array(Type, ArrayLength),
    Vector(Type, u32),
    Variety(Type, Variety),
}

/// All the types of a unit. Index it with the id of a record or an enum.
#[derive(Clone, Debug)]
pub struct Types {
    pub(super) target: Target,
    pub(super) machine: Machine,
    pub(super) entries: Vec<Entry>,
    pub(super) interned: HashMap<Key, Type>,
    /// The canonical function types, each under its hash, or under the next number that was free.
    pub(super) functions: HashMap<u32, Type>,
    pub(super) lists: Vec<Type>,
    /// These two are read by indexing the table, so that [`Consulted`] hears of it.
    pub(super) records: Vec<Record>,
    pub(super) enumerations: Vec<Enumeration>,
    /// Whether any entry has a doubt.
    pub(super) has_doubts: bool,
    /// The `_Atomic` records that were named while incomplete. gcc never raises their alignment.
    pub(super) early_atomics: foldhash::HashSet<Type>,
    pub(super) consulted: Consulted,
}

impl Types {
    /// A table that has the types with fixed ids.
    #[doc(hidden)]
    pub fn new(target: Target, generation: &CodeGeneration) -> Self {
        let machine = Machine::new(&target, generation);
        let (interned, functions, lists, records, enumerations) = Default::default();
        let entries = Vec::with_capacity(256);
        let mut types = Self {
            target,
            machine,
            entries,
            interned,
            functions,
            lists,
            records,
            enumerations,
            has_doubts: false,
            early_atomics: Default::default(),
            consulted: Consulted::default(),
        };
        types.add(TypeKind::Invalid, None, None);
        // GNU C gives `void` the size one.
        types.add(TypeKind::Void, None, Some(Shape::new(1, 1)));
        types.add_integer(IntegerType::Bool);
        types.add_integer(IntegerType::Char);
        types.add(TypeKind::NullPointer, None, Some(types.target.pointer.into()));
        for integer in IntRank::ALL.into_iter().flat_map(|rank| [rank.signed(), rank.unsigned()]) {
            types.add_integer(IntegerType::Standard(integer));
        }
        for &float in FloatType::ALL {
            let shape = types.target.float_layout(float).map(|it| it.layout.into());
            types.add(TypeKind::Float(float), None, shape);
        }
        types
    }

    /// Adds a type that is its own canonical one, unless it has another.
    pub(super) fn add(
        &mut self,
        kind: TypeKind,
        canonical: Option<Type>,
        shape: Option<Shape>,
    ) -> Type {
        self.push(Entry {
            kind,
            canonical: canonical.unwrap_or(Type::at(self.entries.len())),
            sugar: Sugar::None,
            pointer: Type::INVALID,
            shape,
            format: None,
            alignment: Alignment::Natural,
            is_variably_modified: false,
            variety: Variety::Plain,
            marks: Marks::empty(),
            doubt: Symbol::EMPTY,
        })
    }

    pub(super) fn add_integer(&mut self, integer: IntegerType) -> Type {
        let layout = match integer {
            IntegerType::Standard(standard) => Some(self.target.int_layout(standard.rank)),
            IntegerType::Int128 { .. } => self.target.int128,

            IntegerType::BitInt { width, .. } => self.target.bit_int_layout(width),
            _ => Some(self.target.int_layout(IntRank::Char)),
        };
        let shape = match integer {
            IntegerType::Int24 { .. } => Some(Shape::new(3, 1)),
            _ => layout.map(Shape::from),
        };
        let ty = self.add(TypeKind::Integer(integer), None, shape);
        self.entries[ty.index()].format = Some(integer.format(&self.target));
        ty
    }

    pub(super) fn push(&mut self, entry: Entry) -> Type {
        self.entries.push(entry);
        Type::at(self.entries.len() - 1)
    }

    #[inline]
    pub(super) fn entry(&self, ty: Type) -> &Entry {
        &self.entries[ty.index()]
    }

    /// An id has 24 bits for its index. The rest is room for what is made between two checks.
    pub(crate) fn is_full(&self) -> bool {
        self.entries.len() > 15 << 20
    }
}

impl Index<RecordId> for Types {
    type Output = Record;

    #[inline]
    fn index(&self, id: RecordId) -> &Record {
        let record = &self.records[id.index()];
        self.consulted.note(record.tag);
        record
    }
}

impl Index<EnumId> for Types {
    type Output = Enumeration;

    #[inline]
    fn index(&self, id: EnumId) -> &Enumeration {
        let enumeration = &self.enumerations[id.index()];
        self.consulted.note(enumeration.tag);
        enumeration
    }
}

impl Index<List<Type>> for Types {
    type Output = [Type];

    #[inline]
    fn index(&self, list: List<Type>) -> &[Type] {
        &self.lists[list.range()]
    }
}
