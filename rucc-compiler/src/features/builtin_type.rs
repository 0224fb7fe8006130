//! The types that built-in functions take and return, and how the measured tables spell them.

use rucc_lex::literal::IntegerType;
use rucc_target::{FloatType, IntRank, IntType, Target};

use crate::sorted_table::SortedTable;

const SCALARS: SortedTable = SortedTable::new(include_str!("scalars.txt"));

/// The result or a parameter of a built-in function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BuiltinType {
    /// What is left without vectors, qualifiers and pointers.
    pub base: BuiltinBase,
    /// The length of a vector of the base, or 0.
    pub lanes: u32,
    /// Whether the base is `const`.
    pub is_const: bool,
    /// Whether the base is `volatile`.
    pub is_volatile: bool,
    /// How many pointers lead to the base.
    pub pointers: u8,
    /// Whether the pointer to the base is itself `const`, as in `char *const *`.
    pub is_inner_pointer_const: bool,
    /// Likewise for `volatile`.
    pub is_inner_pointer_volatile: bool,
}

/// The innermost part of a [`BuiltinType`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltinBase {
    /// `void`.
    Void,
    /// An integer type. Arm's opaque ones, such as `__builtin_neon_oi`, are given as a `_BitInt`.
    Integer(IntegerType),
    /// A real floating type.
    Float(FloatType),
    /// A complex floating type.
    Complex(FloatType),
    /// The decimal floating type of this many bits.
    Decimal(u32),
    /// A `va_list` parameter.
    VaList,
    /// The first parameter of `va_start`, `va_end` and `va_copy`.
    VaListReference,
    /// `FILE`, `struct tm`, `fenv_t` or the like, which is `void` until a declaration names it.
    LibraryRecord,
    /// `void ()`.
    Function,
    /// A type that gcc predeclares, by its name in C.
    Named(&'static str),
    /// A type that depends on the arguments, or that the others cannot express.
    Unknown,
}

/// What a scalar type that gcc predeclares for Arm's intrinsics is, such as `__builtin_neon_qi`.
pub fn predeclared_scalar(name: &[u8], target: &Target) -> Option<BuiltinType> {
    let mut row = SCALARS.row(name)?;
    if row.next()? != target.arch.name() {
        return None;
    }
    let base = base(&row.clone().collect::<Vec<_>>().join(" "), target);
    Some(BuiltinType::plain(base.or(row.next().map(BuiltinBase::Named))?))
}

impl BuiltinType {
    fn plain(base: BuiltinBase) -> Self {
        let [is_const, is_volatile, is_inner_pointer_const, is_inner_pointer_volatile] = [false; 4];
        Self {
            base,
            lanes: 0,
            is_const,
            is_volatile,
            pointers: 0,
            is_inner_pointer_const,
            is_inner_pointer_volatile,
        }
    }

    /// Reads a spelling such as `const float<4>*`.
    pub(super) fn parse(spelling: &'static str, target: &Target) -> Self {
        let (rest, stars) = spelling.split_at(spelling.find('*').unwrap_or(spelling.len()));
        let (rest, lanes) = rest.trim_end_matches('>').split_once('<').unwrap_or((rest, ""));
        let after_const = rest.strip_prefix("const ");
        let after_volatile = after_const.unwrap_or(rest).strip_prefix("volatile ");
        let name = after_volatile.or(after_const).unwrap_or(rest);
        Self {
            base: base(name, target).unwrap_or(BuiltinBase::Named(name)),
            lanes: lanes.parse().unwrap_or(0),
            is_const: after_const.is_some(),
            is_volatile: after_volatile.is_some(),
            pointers: stars.matches('*').count() as u8,
            is_inner_pointer_const: stars.starts_with("*const*"),
            is_inner_pointer_volatile: stars.starts_with("*volatile*"),
        }
    }

    /// Whether the target has the base at all.
    pub(super) fn exists_on(&self, target: &Target) -> bool {
        match self.base {
            BuiltinBase::Integer(IntegerType::Int128 { .. }) => target.int128.is_some(),
            BuiltinBase::Float(float) | BuiltinBase::Complex(float) => {
                target.float_layout(float).is_some()
            }
            BuiltinBase::Decimal(_) => target.has_decimal_floats,
            _ => true,
        }
    }
}

fn base(name: &str, target: &Target) -> Option<BuiltinBase> {
    let float = |name| FloatType::ALL.iter().copied().find(|float| float.name() == name);
    Some(match name {
        "void" => BuiltinBase::Void,
        "va_list" => BuiltinBase::VaList,
        "va_list&" => BuiltinBase::VaListReference,
        "record" => BuiltinBase::LibraryRecord,
        "function" => BuiltinBase::Function,
        "?" => BuiltinBase::Unknown,
        // Before gcc 13 it is not an arithmetic type.
        "__bf16" => return None,
        _ => match (
            name.strip_prefix("_Decimal"),
            name.strip_prefix("_Complex "),
            integer(name, target),
        ) {
            (Some(bits), ..) => BuiltinBase::Decimal(bits.parse().ok()?),
            (_, Some(part), _) => BuiltinBase::Complex(float(part)?),
            (.., Some(integer)) => BuiltinBase::Integer(integer),
            _ => BuiltinBase::Float(float(name)?),
        },
    })
}

fn integer(name: &str, target: &Target) -> Option<IntegerType> {
    let standard = |rank: &IntRank| {
        [rank.signed(), rank.unsigned()].iter().find(|it| it.name() == name).copied()
    };
    Some(IntegerType::Standard(match name {
        "_Bool" => return Some(IntegerType::Bool),
        "char" => return Some(IntegerType::Char),
        "__int128" => return Some(IntegerType::Int128 { is_signed: true }),
        "unsigned __int128" => return Some(IntegerType::Int128 { is_signed: false }),
        "size_t" => target.size_type(),
        "ptrdiff_t" => target.ptrdiff_type(),
        "wint_t" => target.wint_type,
        "intmax_t" => target.intmax_rank.signed(),
        "uintmax_t" => target.intmax_rank.unsigned(),
        "wchar_t" => target.wchar_type(),
        "int32_t" => target.exact_ranks[2].signed(),
        "int64_t" => target.exact_ranks[3].signed(),
        // Windows's types of 32 bits, which are `int` where `long` is wider.
        "LONG" | "ULONG" => {
            let rank = if target.long.size == 4 { IntRank::Long } else { IntRank::Int };
            IntType { rank, is_signed: name == "LONG" }
        }
        "uint16_t" => target.exact_ranks[1].unsigned(),
        "uint32_t" => target.exact_ranks[2].unsigned(),
        "uint64_t" => target.exact_ranks[3].unsigned(),
        _ => match name.strip_prefix(['i', 'u']).map(str::parse) {
            Some(Ok(width)) => return Some(of_width(width, name.starts_with('i'), target)),
            _ => IntRank::ALL.iter().find_map(standard)?,
        },
    }))
}

/// The type that gcc has for a machine mode, for which it tries `int` first.
fn of_width(width: u32, is_signed: bool, target: &Target) -> IntegerType {
    let mut ranks = [IntRank::Int].into_iter().chain(IntRank::ALL);
    match ranks.find(|&rank| target.int_width(rank) == width) {
        Some(rank) => IntegerType::Standard(IntType { rank, is_signed }),
        None if width == 128 && target.int128.is_some() => IntegerType::Int128 { is_signed },
        None => IntegerType::BitInt { width, is_signed },
    }
}
