//! Expressions.

use rucc_lex::{Location, Symbol};

use crate::id::{DeclId, ExprId, InitializerListId, List, Span, StmtId, StringId};
use crate::types::Type;

/// An expression with its type. [`Tree::value`](crate::Tree::value) gives its value.
#[derive(Clone, Copy, Debug)]
pub struct Expr {
    kind: ExprKind,
    ty: Type,
    span: Span,
    location: Location,
    flags: ExprFlags,
    pub(super) holds: Holds,
    pub(super) bits: [u32; 2],
}

const _: () = assert!(size_of::<Expr>() == 44);

/// What an expression's `bits` are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holds {
    Nothing,
    /// An integer of at most 64 bits, extended by its sign if it has one.
    Bits,
    /// A declaration and an offset from its address.
    Address,
    /// An index into the tree's values.
    Stored,
}

/// What an expression does. Parentheses are not nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExprKind {
    /// Stands for something that had an error. A [walk](crate::Tree::walk) finds under it the operands that could be read.
    Invalid,
    /// A number, a character constant, `true`, `false` or `nullptr`, with its spelling.
    Literal(Symbol),
    /// A constant that is not written: the next value of an enum, or a character of a string that an
    /// initializer partly replaces.
    Implied,
    /// A string literal, or several that are adjacent.
    String(StringId),
    /// A variable, a parameter, a function or an enumerator, by the declaration that is in scope.
    Name(DeclId),
    /// A bare word among an attribute's arguments.
    Word(Symbol),
    /// A conversion to the expression's type that is not written.
    Convert(Conversion, ExprId),
    /// A cast to the expression's type.
    Cast(Conversion, ExprId),
    /// An operator with one operand.
    Unary(UnaryOperator, ExprId),
    /// An operator between two operands, which have been converted as it demands.
    Binary(BinaryOperator, ExprId, ExprId),
    /// `left = right`.
    Assign(ExprId, ExprId),
    /// `left += right` and its like.
    CompoundAssign {
        /// The operator before the `=`.
        operator: BinaryOperator,
        /// The lvalue.
        left: ExprId,
        /// The other operand, converted for the operation.
        right: ExprId,
        /// The type to which the value of `left` is converted for the operation.
        computed_as: Type,
    },
    /// `condition ? then : otherwise`.
    Conditional {
        /// A scalar.
        condition: ExprId,
        /// In GNU's `a ?: b` there is none, and the value of the condition is converted in its place.
        then: Option<ExprId>,
        /// The value if the condition is zero.
        otherwise: ExprId,
    },
    /// A call.
    Call {
        /// A pointer to a function.
        callee: ExprId,
        /// The arguments, converted to the parameters' types or else promoted.
        arguments: List<ExprId>,
    },
    /// `left[right]`, in the order in which they are written. One is a pointer or a vector.
    Subscript(ExprId, ExprId),
    /// `base.field` or `base->field`. Each anonymous member on the way is a node of its own.
    Member {
        /// A struct or union, or a pointer to one.
        base: ExprId,
        /// The member.
        field: DeclId,
        /// Whether `base` is a pointer.
        is_arrow: bool,
    },
    /// `(type){ ... }`.
    CompoundLiteral(InitializerListId),
    /// GNU's `({ ... })`, with its block. Its value is that of the last statement.
    Statements(StmtId),
    /// `sizeof` of an expression, which is evaluated only if it is a variable array.
    SizeOf(ExprId),
    /// `sizeof` of a type.
    SizeOfType(Type),
    /// `__alignof__` of an expression.
    AlignOf(ExprId),
    /// `_Alignof` or `__alignof__` of a type.
    AlignOfType(Type),
    /// `__builtin_offsetof`, with its member as an lvalue in an object at address zero.
    OffsetOf(ExprId),
    /// `_Generic` or `__builtin_choose_expr`.
    Selection {
        /// What decides, and is not evaluated.
        controlling: ExprId,
        /// The expression that this one stands for.
        chosen: ExprId,
    },
    /// `__builtin_types_compatible_p`.
    TypesCompatible(Type, Type),
    /// `__builtin_va_arg` of the expression's type.
    VaArg(ExprId),
    /// `__builtin_convertvector` to the expression's type.
    ConvertVector(ExprId),
    /// GNU's `&&label`.
    LabelAddress(DeclId),
    /// clang's `^{ ... }`, as a function that has no name.
    Block(DeclId),
    /// Some elements of one of clang's extended vectors, as in `v.xy`.
    Swizzle(ExprId, Symbol),
    /// `__builtin_bit_cast` to the expression's type.
    BitCast(ExprId),
    /// `__builtin_available`, which asks the running system for its version.
    Available,
}

/// What a conversion does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Conversion {
    /// Reads an lvalue.
    Load,
    /// An array becomes a pointer to its first element.
    ArrayToPointer,
    /// A function becomes a pointer to it.
    FunctionToPointer,
    /// From one arithmetic type to another that is not `_Bool`.
    Arithmetic,
    /// Compares a scalar with zero.
    ToBool,
    /// A null pointer constant becomes a null pointer.
    NullToPointer,
    /// From one pointer type to another.
    PointerToPointer,
    /// From an integer to a pointer.
    IntegerToPointer,
    /// From a pointer to an integer.
    PointerToInteger,
    /// Drops the value.
    ToVoid,
    /// Makes a union of a value that has the type of one of its members.
    ToUnion,
    /// Fills each element of a vector with a scalar.
    Splat,
    /// Takes the bytes of a vector or an integer as another of the same size.
    Reinterpret,
    /// The types are the same, but for their names or qualifiers.
    Identity,
}

macro_rules! operators {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $spelling:literal $meaning:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $meaning, "`")] $variant,)*
        }

        impl $name {
            /// Its token.
            pub fn spelling(self) -> &'static str {
                match self {
                    $(Self::$variant => $spelling,)*
                }
            }
        }
    };
}

operators! {
    /// An operator with one operand.
    UnaryOperator {
        Plus "+" "+a",
        Minus "-" "-a",
        Complement "~" "~a",
        Not "!" "!a",
        AddressOf "&" "&a",
        Dereference "*" "*a",
        PreIncrement "++" "++a",
        PreDecrement "--" "--a",
        PostIncrement "++" "a++",
        PostDecrement "--" "a--",
        Real "__real__" "__real__ a",
        Imaginary "__imag__" "__imag__ a",
    }
}

operators! {
    /// An operator with two operands.
    BinaryOperator {
        Multiply "*" "a * b",
        Divide "/" "a / b",
        Remainder "%" "a % b",
        Add "+" "a + b",
        Subtract "-" "a - b",
        ShiftLeft "<<" "a << b",
        ShiftRight ">>" "a >> b",
        Less "<" "a < b",
        Greater ">" "a > b",
        LessOrEqual "<=" "a <= b",
        GreaterOrEqual ">=" "a >= b",
        Equal "==" "a == b",
        NotEqual "!=" "a != b",
        And "&" "a & b",
        Xor "^" "a ^ b",
        Or "|" "a | b",
        LogicalAnd "&&" "a && b",
        LogicalOr "||" "a || b",
        Comma "," "a, b",
    }
}

impl BinaryOperator {
    /// Whether it is one of the six that compare.
    #[inline]
    pub fn is_comparison(self) -> bool {
        use BinaryOperator::*;
        matches!(self, Less | Greater | LessOrEqual | GreaterOrEqual | Equal | NotEqual)
    }
}

rucc_base::flag_set! {
    with bitflags;
    /// What the checker knows of an expression.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct ExprFlags: u16 {
        /// See the method of `Expr`.
        const LVALUE = 1;
        /// See the method of `Expr`.
        const INTEGER_CONSTANT = 1 << 1;
        /// See the method of `Expr`.
        const PARENTHESIZED = 1 << 2;
        /// See the method of `Expr`.
        const SIDE_EFFECTS = 1 << 3;
        /// Its operands would do in an integer constant expression, as those of `1 / 0` would.
        const INTEGER_OPERANDS = 1 << 4;
        /// Its value has wrapped around.
        const OVERFLOWED = 1 << 5;
        /// Its value was read from a `const` object.
        const FROM_OBJECT = 1 << 6;
        /// It is a null pointer constant of pointer type.
        const NULL_POINTER = 1 << 7;
        /// It would do as a static initializer, and its value is not worked out.
        const UNCOMPUTED = 1 << 8;
        /// It designates a `const` object whose initializer is known, or a part of one.
        const KNOWN_CONTENT = 1 << 9;
        /// It has a part that no constant expression of ISO C may have.
        const BEYOND_ISO = 1 << 10;
        /// It designates a `register` variable, or a part of one.
        const IN_REGISTER = 1 << 11;
        /// See the method of `Expr`.
        const TAIL_CALL = 1 << 12;
        /// It is in an operand that is never evaluated. Only a unit that is inspected has this.
        const UNEVALUATED = 1 << 13;
    }
}

impl Expr {
    /// What it does.
    #[inline]
    pub fn kind(&self) -> ExprKind {
        self.kind
    }

    /// Its type.
    #[inline]
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Whether it is a call that `musttail` turns into a jump.
    pub fn is_tail_call(&self) -> bool {
        self.flags.contains(ExprFlags::TAIL_CALL)
    }

    /// Its tokens, with any parentheses around it.
    #[inline]
    pub fn span(&self) -> Span {
        self.span
    }

    /// Where its operator is, or else its first token.
    #[inline]
    pub fn location(&self) -> Location {
        self.location
    }

    /// Whether it designates an object.
    #[inline]
    pub fn is_lvalue(&self) -> bool {
        self.flags.contains(ExprFlags::LVALUE)
    }

    /// Whether it is what C calls an integer constant expression. Others can have a value too.
    #[inline]
    pub fn is_integer_constant(&self) -> bool {
        self.flags.contains(ExprFlags::INTEGER_CONSTANT)
    }

    /// Whether it is written in parentheses.
    #[inline]
    pub fn is_parenthesized(&self) -> bool {
        self.flags.contains(ExprFlags::PARENTHESIZED)
    }

    /// Whether it may assign, call a function or read something `volatile`.
    #[inline]
    pub fn has_side_effects(&self) -> bool {
        self.flags.contains(ExprFlags::SIDE_EFFECTS)
    }
}

#[doc(hidden)]
impl Expr {
    #[inline]
    pub fn new(kind: ExprKind, ty: Type, span: Span, location: Location, flags: ExprFlags) -> Self {
        Self { kind, ty, span, location, flags, holds: Holds::Nothing, bits: [0; 2] }
    }

    /// The same, with an integer of at most 64 bits that is extended by its sign if it has one.
    #[inline]
    pub fn with_bits(self, bits: u64) -> Self {
        Self { holds: Holds::Bits, bits: [bits as u32, (bits >> 32) as u32], ..self }
    }

    /// The same, with the value or the address that `other` holds.
    #[inline]
    pub fn with_value_of(self, other: &Self) -> Self {
        Self { holds: other.holds, bits: other.bits, ..self }
    }

    /// The same, with the address of the first declaration `decl`.
    #[inline]
    pub fn with_address_of(self, decl: DeclId) -> Self {
        Self { holds: Holds::Address, bits: [decl.index() as u32, 0], ..self }
    }

    #[inline]
    pub fn bits(&self) -> Option<u64> {
        (self.holds == Holds::Bits).then(|| u64::from(self.bits[0]) | u64::from(self.bits[1]) << 32)
    }

    /// Whether it has a value. What an lvalue or a function holds is its address.
    #[inline]
    pub fn holds_value(&self) -> bool {
        self.holds != Holds::Nothing
    }

    #[inline]
    pub fn flags(&self) -> ExprFlags {
        self.flags
    }

    #[inline]
    pub fn flags_mut(&mut self) -> &mut ExprFlags {
        &mut self.flags
    }

    /// A copy that refers to no other expression and to no stored value.
    pub(super) fn without_operands(self) -> Self {
        let is_leaf =
            matches!(self.kind, ExprKind::String(_) | ExprKind::Word(_) | ExprKind::Name(_));
        let kind = if is_leaf { self.kind } else { ExprKind::Implied };
        let holds = if self.holds == Holds::Stored { Holds::Nothing } else { self.holds };
        Self { kind, holds, ..self }
    }

    #[inline]
    pub fn set_span(&mut self, span: Span) {
        self.span = span;
    }
}
