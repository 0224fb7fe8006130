//! A type as the ABIs see it: a number, or an aggregate with the numbers in it.

use rucc_ast::{
    ArrayLength, DeclId, DeclKind, Marks, Property, Qualifiers, Tree, Type, TypeKind, Variety,
};
use rucc_base::Format;
use rucc_lex::literal::IntegerType;

use super::passing::{Extension, Passing, Piece};

/// No ABI looks inside an aggregate that is larger than this.
const LARGEST_SURVEYED: u64 = 128;
/// Unions and empty members can double with each line of C, and take no room.
const MOST_MEMBERS: usize = 1024;

/// The error is what in the type rucc has no rule for.
pub(super) type Result<T> = std::result::Result<T, &'static str>;

pub(super) const ODD_MEMBER: &str = "a member that is empty, unnamed, flexible or atomic";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Void,
    Integer {
        is_signed: bool,
    },
    /// A `_BitInt`.
    Precise {
        is_signed: bool,
    },
    Pointer,
    Float(Format),
    Complex,
    Record,
}

/// A number in an aggregate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leaf {
    pub(super) form: Form,
    pub(super) first_bit: u64,
    /// That of its declared type.
    pub(super) size: u64,
    pub(super) width: Option<u16>,
    pub(super) is_named: bool,
}

impl Leaf {
    pub(super) fn offset(self) -> u64 {
        self.first_bit / 8
    }

    pub(super) fn end(self) -> u64 {
        (self.first_bit + self.width.map_or(8 * self.size, u64::from)).div_ceil(8)
    }

    pub(super) fn piece(self) -> Piece {
        match self.form {
            Form::Float(format) => Piece::float(self.offset(), self.size, format),
            _ => Piece::integer(self.offset(), (self.end() - self.offset()).next_power_of_two()),
        }
    }
}

bitflags::bitflags! {
    /// What an aggregate has at any depth, beside its leaves.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Traits: u16 {
        const UNION = 1;
        const ARRAY = 1 << 1;
        const COMPLEX = 1 << 2;
        const PADDING = 1 << 3;
        const EMPTY_RECORD = 1 << 4;
        const EMPTY_ARRAY = 1 << 5;
        const FLEXIBLE = 1 << 6;
        const ZERO_WIDTH = 1 << 7;
        const UNNAMED = 1 << 8;
        const ATOMIC = 1 << 9;
        /// A part that is no record has an alignment of 16 or more.
        const ALIGNED_NUMBER = 1 << 10;
        const SIZELESS = Self::EMPTY_RECORD.bits() | Self::EMPTY_ARRAY.bits() | Self::FLEXIBLE.bits() | Self::ZERO_WIDTH.bits();
    }
}

#[derive(Debug)]
pub(super) struct Subject<'t> {
    tree: &'t Tree,
    ty: Type,
    pub(super) form: Form,
    pub(super) size: u64,
    pub(super) align: u64,
    /// Those of a small aggregate, in the order of their declarations.
    pub(super) leaves: Vec<Leaf>,
    pub(super) traits: Traits,
    members: usize,
}

impl<'t> Subject<'t> {
    pub(super) fn new(tree: &'t Tree, ty: Type) -> Result<Self> {
        let (types, form) = (tree.types(), form_of(tree, ty)?);
        // The alignment of a typedef counts nowhere.
        let (atomic, ty) = (ty.has(Qualifiers::ATOMIC), types.canonical(ty).unqualified());
        let (size, align) = match form {
            Form::Void => (0, 1),
            _ => types.layout(ty).map(|it| (it.size(), it.align())).ok_or("no constant size")?,
        };
        let traits = if atomic { Traits::ATOMIC } else { Traits::empty() };
        let mut subject =
            Self { tree, ty, form, size, align, leaves: Vec::new(), traits, members: 0 };
        if subject.is_aggregate() && atomic {
            return Err("an atomic aggregate");
        } else if subject.is_aggregate() && size <= LARGEST_SURVEYED {
            subject.survey(ty, 0)?;
        }
        if !subject.leaves.is_empty() && subject.leaves.iter().all(|it| !it.is_named) {
            return Err("nothing but padding");
        }
        Ok(subject)
    }

    /// The same for an argument. A transparent union is its first member.
    pub(super) fn of_argument(tree: &'t Tree, ty: Type) -> Result<Self> {
        let types = tree.types();
        let Some(record) = types.record(ty).map(|it| &types[it]).filter(|it| it.is_union()) else {
            return Self::new(tree, ty);
        };
        let is_transparent = types.marks(ty).contains(Marks::TRANSPARENT)
            || record
                .declaration()
                .is_some_and(|it| tree.properties(it).contains(&Property::Transparent));
        Self::new(
            tree,
            tree[record.fields()]
                .first()
                .filter(|_| is_transparent)
                .map_or(ty, |&it| tree[it].ty()),
        )
    }

    pub(super) fn ty(&self) -> Type {
        self.ty
    }

    pub(super) fn is_aggregate(&self) -> bool {
        matches!(self.form, Form::Complex | Form::Record)
    }

    pub(super) fn is_surveyed(&self) -> bool {
        self.size <= LARGEST_SURVEYED
    }

    pub(super) fn has(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    /// Whether it is, or has, a number of a form that `matches`.
    pub(super) fn holds(&self, matches: impl Fn(Form) -> bool) -> bool {
        matches(self.form) || self.leaves.iter().any(|it| matches(it.form))
    }

    pub(super) fn has_floats(&self) -> bool {
        self.holds(|it| matches!(it, Form::Float(_)))
    }

    /// A number as one piece. An integer of fewer than `extended_below` bytes is extended by its sign.
    pub(super) fn number(&self, extended_below: u64) -> Passing {
        let extension = match self.form {
            Form::Float(format) => return Passing::single(Piece::float(0, self.size, format)),
            _ if self.size >= extended_below => Extension::None,
            Form::Integer { is_signed: true } | Form::Precise { is_signed: true } => {
                Extension::Sign
            }
            _ => Extension::Zero,
        };
        Passing::single(Piece {
            extension,
            is_address: self.form == Form::Pointer,
            ..Piece::integer(0, self.size)
        })
    }

    /// Its bytes in general registers.
    pub(super) fn words(&self, word: u64) -> Passing {
        Passing::block(Piece::integer(0, word), self.size, word)
    }

    /// The first of the floats that fill an aggregate, if they are all alike.
    pub(super) fn uniform(&self) -> Option<Piece> {
        let first = self.leaves.first().filter(|it| matches!(it.form, Form::Float(_)))?;
        let is_uniform = self.leaves.iter().all(|it| it.form == first.form)
            && !self.has(Traits::PADDING | Traits::EMPTY_ARRAY | Traits::FLEXIBLE);
        is_uniform.then(|| Piece { offset: 0, ..first.piece() })
    }

    /// What Arm's ABIs call its natural alignment: that of its members, without its own attribute.
    pub(super) fn natural_align(&self) -> Result<u64> {
        let (tree, types) = (self.tree, self.tree.types());
        let Some(record) = types.record(self.ty).map(|it| &types[it]) else {
            return Ok(self.align);
        };
        let of_member = |&field: &DeclId| {
            let own = types.loose_layout(tree[field].ty()).map_or(1, |it| it.align());
            let given = if tree[field].is_packed() { 1 } else { own }
                .max(tree[field].requested_align().unwrap_or(1));
            let given = given.min(record.packing().unwrap_or(given));
            match tree[field].kind() {
                // Each release of gcc has its own rule for this.
                DeclKind::Field { width: Some(width), .. }
                    if own > types.target().pointer.size.into() && (given < own || width == 0) =>
                {
                    Err("a packed or empty bit-field of a wide type")
                }
                _ => Ok(given),
            }
        };
        tree[record.fields()].iter().try_fold(1, |most, field| Ok(of_member(field)?.max(most)))
    }

    /// Adds what a part of the type `ty` at `offset` has.
    fn survey(&mut self, ty: Type, offset: u64) -> Result<()> {
        let (tree, types, first) = (self.tree, self.tree.types(), self.leaves.len());
        let size = types.layout(ty).map_or(0, |it| it.size());
        self.members += 1;
        if ty.has(Qualifiers::ATOMIC) {
            self.traits |= Traits::ATOMIC;
        }
        if types.record(ty).is_none() && types.loose_layout(ty).is_some_and(|it| it.align() >= 16) {
            self.traits |= Traits::ALIGNED_NUMBER;
        }
        match types.kind(ty) {
            _ if self.members > MOST_MEMBERS => return Err("more than 1,024 members"),
            TypeKind::Array(_, ArrayLength::Unknown) => self.traits |= Traits::FLEXIBLE,
            TypeKind::Array(..) if size == 0 => self.traits |= Traits::EMPTY_ARRAY,
            TypeKind::Array(part, _) | TypeKind::Complex(part) => {
                self.traits |=
                    if types.element(ty).is_some() { Traits::ARRAY } else { Traits::COMPLEX };
                let stride = types.layout(part).map_or(size, |it| it.size());
                (0..size / stride)
                    .try_for_each(|index| self.survey(part, offset + index * stride))?
            }
            TypeKind::Record(id) => {
                self.traits |= if types[id].is_union() { Traits::UNION } else { Traits::empty() };
                tree[types[id].fields()]
                    .iter()
                    .try_for_each(|&field| self.survey_member(field, offset))?;
                let bytes = self.leaves[first..].iter().flat_map(|it| it.offset()..it.end());
                if size == 0 {
                    self.traits |= Traits::EMPTY_RECORD;
                } else if u64::from(bytes.fold(0u128, |all, it| all | 1 << it).count_ones()) < size
                {
                    self.traits |= Traits::PADDING;
                }
            }
            _ => self.leaves.push(Leaf {
                form: form_of(tree, ty)?,
                first_bit: 8 * offset,
                size,
                width: None,
                is_named: true,
            }),
        }
        Ok(())
    }

    fn survey_member(&mut self, field: DeclId, start: u64) -> Result<()> {
        let node = &self.tree[field];
        let DeclKind::Field { offset, bit, width } = node.kind() else { return Ok(()) };
        if width == Some(0) {
            self.traits |= Traits::ZERO_WIDTH;
            return Ok(());
        }
        self.survey(node.ty(), start + offset)?;
        if let Some(leaf) = self.leaves.last_mut().filter(|_| width.is_some()) {
            *leaf = Leaf {
                first_bit: leaf.first_bit + u64::from(bit),
                width,
                is_named: node.name().is_some(),
                ..*leaf
            };
            self.traits |= if leaf.is_named { Traits::empty() } else { Traits::UNNAMED };
        }
        Ok(())
    }
}

fn form_of(tree: &Tree, ty: Type) -> Result<Form> {
    let types = tree.types();
    let is_signed = || types.integer_format(ty).is_some_and(|it| it.is_signed());
    Ok(match types.kind(ty) {
        TypeKind::Void => Form::Void,
        TypeKind::Integer(IntegerType::BitInt { .. }) => Form::Precise { is_signed: is_signed() },
        TypeKind::Integer(_) | TypeKind::Enum(_) | TypeKind::BitField { .. } => {
            Form::Integer { is_signed: is_signed() }
        }
        TypeKind::Pointer(_) if matches!(types.variety(ty), Variety::Plain | Variety::Block) => {
            Form::Pointer
        }
        TypeKind::NullPointer => Form::Pointer,
        TypeKind::Float(_) => Form::Float(
            types.float_format(ty).filter(|&it| it != Format::BFLOAT16).ok_or("such a number")?,
        ),
        TypeKind::Complex(_) => Form::Complex,
        TypeKind::Record(_) => Form::Record,
        TypeKind::Vector(..) => return Err("a vector"),
        _ => return Err("such a type"),
    })
}
