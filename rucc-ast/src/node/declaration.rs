//! Declarations: one node for each declarator, member, enumerator, tag and label.

use rucc_lex::{Location, Symbol};

use super::attribute::Attribute;
use super::initializer::Initializer;
use crate::id::{DeclId, EnumId, ExprId, List, RecordId, Span, StmtId, StringId};
use crate::types::{FieldDemand, Type};

/// One declaration of something. A later declaration of the same thing is a node of its own.
#[derive(Clone, Copy, Debug)]
pub struct Decl {
    kind: DeclKind,
    name: Symbol,
    ty: Type,
    location: Location,
    span: Span,
    attributes: List<Attribute>,
    pub(super) first: Option<DeclId>,
    pub(super) definition: Option<DeclId>,
    asm_label: Option<StringId>,
    flags: DeclFlags,
    storage: StorageClass,
    linkage: Linkage,
    /// Zero, or one more than the power of two.
    align: u8,
}

const _: () = assert!(size_of::<Decl>() <= 72);

/// What a declaration declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeclKind {
    /// A variable, with its initializer.
    Variable(Option<Initializer>),
    /// A parameter. Its type is the adjusted one: an array or a function is a pointer.
    Parameter,
    /// A function.
    Function {
        /// The parameters that this declaration writes out, old-style ones too.
        parameters: List<DeclId>,
        /// The block of a definition.
        body: Option<StmtId>,
    },
    /// A typedef. The declaration's type is the one that is given the name.
    Typedef,
    /// A member of a struct or union. An anonymous member and a padding bit-field have no name.
    Field {
        /// The whole bytes before it. It means nothing if the member [has a variable offset](Decl::has_variable_offset).
        offset: u64,
        /// The further bits before a bit-field. A big-endian target counts from the most significant.
        bit: u8,
        /// The width of a bit-field.
        width: Option<u16>,
    },
    /// An enumerator.
    Enumerator {
        /// The enum that it is in.
        enumeration: EnumId,
        /// Its value: what is written, converted to its type, or else an [`ExprKind::Implied`](crate::ExprKind::Implied).
        value: ExprId,
    },
    /// A struct or union: its definition, or the first mention of its tag.
    Record(RecordId),
    /// An enum, likewise.
    Enum(EnumId),
    /// A label. Only one that `__label__` declares is among the statements.
    Label,
    /// A `_Static_assert`.
    StaticAssert {
        /// What it asserts.
        condition: ExprId,
        /// What it would have said.
        message: Option<StringId>,
    },
    /// An `asm` outside any function.
    Asm(StringId),
    /// A pragma. The declaration's name is its text.
    Pragma,
}

/// The storage class that a declaration writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StorageClass {
    /// None.
    #[default]
    None,
    /// `extern`.
    Extern,
    /// `static`.
    Static,
    /// `auto`.
    Auto,
    /// `register`.
    Register,
}

/// How far a name stands for the same thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Linkage {
    /// In its scope.
    #[default]
    None,
    /// In its unit.
    Internal,
    /// In the program.
    External,
}

rucc_base::flag_set! {
    with bitflags;
    /// What the checker knows of a declaration.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct DeclFlags: u32 {
        /// See the method of `Decl`.
        const DEFINITION = 1;
        /// See the method of `Decl`.
        const INLINE = 1 << 1;
        /// See the method of `Decl`.
        const NORETURN = 1 << 2;
        /// See the method of `Decl`.
        const THREAD_LOCAL = 1 << 3;
        /// See the method of `Decl`.
        const CONSTEXPR = 1 << 4;
        /// See the method of `Decl`.
        const IMPLICIT = 1 << 5;
        /// See the method of `Decl`.
        const BUILTIN = 1 << 6;
        /// See the method of `Decl`.
        const OLD_STYLE = 1 << 7;
        /// See the method of `Decl`.
        const STATIC_DURATION = 1 << 8;
        /// See the method of `Decl`.
        const PACKED = 1 << 9;
        /// See the method of `Decl`. It is kept on the first declaration.
        const USED = 1 << 10;
        /// It or an earlier declaration is deprecated or unavailable.
        const DISCOURAGED = 1 << 11;
        /// It or an earlier declaration is weak.
        const WEAK = 1 << 12;
        /// It or an earlier declaration has `gnu_inline`.
        const GNU_INLINE = 1 << 13;
        /// A parameter that is written as an array.
        const WRITTEN_AS_ARRAY = 1 << 14;
        /// A function whose result is `int` for want of a type.
        const IMPLICIT_INT = 1 << 15;
        /// An attribute says that it may go unused.
        const MAY_BE_UNUSED = 1 << 16;
        /// So far, every declaration of this function at file scope is `inline` and none is `extern`.
        const ONLY_INLINE = 1 << 17;
        /// It or an earlier declaration is `inline`.
        const EVER_INLINE = 1 << 18;
        /// It is declared in a block or a prototype.
        const LOCAL = 1 << 19;
        /// It or an earlier declaration is a tentative definition.
        const TENTATIVE = 1 << 20;
        /// An attribute makes it another name of something.
        const ALIAS = 1 << 21;
        /// It or an earlier declaration has an attribute that says it has no side effects.
        const PURE = 1 << 22;
        /// It or an earlier declaration says that the function does not return.
        const NEVER_RETURNS = 1 << 23;
        /// It or an earlier declaration has `nodiscard`.
        const NO_DISCARD = 1 << 24;
        /// It is one of the functions that clang's `overloadable` lets share a name.
        const OVERLOADED = 1 << 25;
        /// Under `-funsigned-bitfields`: a typedef whose bit-fields stay signed, or a bit-field that was.
        const SIGNED = 1 << 26;
        /// See the method of `Decl`.
        const VARIABLE_OFFSET = 1 << 27;
        /// It is used outside its own body. This is kept on the first declaration.
        const NEEDED = 1 << 28;
    }
}

macro_rules! flag_getters {
    ($($(#[$doc:meta])* $method:ident $flag:ident,)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $method(&self) -> bool {
            self.flags.contains(DeclFlags::$flag)
        }
    )*};
}

impl Decl {
    /// What it declares.
    #[inline]
    pub fn kind(&self) -> DeclKind {
        self.kind
    }

    /// Its name, if it has one.
    #[inline]
    pub fn name(&self) -> Option<Symbol> {
        Some(self.name).filter(|&name| name != Symbol::EMPTY)
    }

    /// Its type, with what earlier declarations and its initializer add. It is `void` if there is none.
    #[inline]
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Where its name is, or would be.
    #[inline]
    pub fn location(&self) -> Location {
        self.location
    }

    /// From its first specifier to the end of its declarator, initializer or body.
    pub fn span(&self) -> Span {
        self.span
    }

    /// The attributes that are written on it.
    #[inline]
    pub fn attributes(&self) -> List<Attribute> {
        self.attributes
    }

    /// The `asm("name")` of this declaration or an earlier one: a name for the linker, or a register.
    pub fn asm_label(&self) -> Option<StringId> {
        self.asm_label
    }

    /// The storage class that it writes.
    #[inline]
    pub fn storage_class(&self) -> StorageClass {
        self.storage
    }

    /// Its linkage.
    #[inline]
    pub fn linkage(&self) -> Linkage {
        self.linkage
    }

    /// The alignment that `_Alignas` or an attribute asks for, in bytes.
    pub fn requested_align(&self) -> Option<u64> {
        self.align.checked_sub(1).map(|power| 1 << power)
    }

    flag_getters! {
        /// Whether it has a body, an initializer or a list of members, or is a local variable.
        is_definition DEFINITION,
        /// Whether it is written with `inline`.
        is_inline INLINE,
        /// Whether it is written with `_Noreturn`.
        is_noreturn NORETURN,
        /// Whether it is written with `_Thread_local` or `__thread`.
        is_thread_local THREAD_LOCAL,
        /// Whether it is written with `constexpr`.
        is_constexpr CONSTEXPR,
        /// Whether the compiler made it up: for a call of an unknown function, a built-in or `__func__`.
        is_implicit IMPLICIT,
        /// Whether it is a function or type that the compiler knows by itself.
        is_builtin BUILTIN,
        /// Whether it defines a function with a list of names, or with `()` before C23.
        is_old_style OLD_STYLE,
        /// Whether it is a variable that outlives any call.
        has_static_duration STATIC_DURATION,
        /// Whether it is a member that an attribute packs, its own or its record's.
        is_packed PACKED,
        /// Whether it is a member after one of a variable size, so that its place is known only when the program runs.
        has_variable_offset VARIABLE_OFFSET,
    }
}

#[doc(hidden)]
impl Decl {
    /// What a member asks of its record's layout.
    #[inline]
    pub fn demand(&self) -> FieldDemand {
        let width = if let DeclKind::Field { width, .. } = self.kind() { width } else { None };
        let align = self.requested_align().map(|align| align as u32);
        let (is_named, is_packed) = (self.name().is_some(), self.is_packed());
        FieldDemand { is_named, ty: self.ty(), width, align, is_packed }
    }

    #[inline]
    pub fn new(kind: DeclKind, name: Option<Symbol>, ty: Type, location: Location) -> Self {
        let (attributes, first, definition, asm_label, flags, storage, linkage, align) =
            Default::default();
        let (name, span) = (name.unwrap_or(Symbol::EMPTY), location.into());
        Self {
            kind,
            name,
            ty,
            location,
            span,
            attributes,
            first,
            definition,
            asm_label,
            flags,
            storage,
            linkage,
            align,
        }
    }

    /// Whether it is declared in a block or a prototype.
    pub fn is_local(&self) -> bool {
        self.flags.contains(DeclFlags::LOCAL)
    }

    #[inline]
    pub fn flags(&self) -> DeclFlags {
        self.flags
    }

    #[inline]
    pub fn flags_mut(&mut self) -> &mut DeclFlags {
        &mut self.flags
    }

    #[inline]
    pub fn set_kind(&mut self, kind: DeclKind) {
        self.kind = kind;
    }

    #[inline]
    pub fn set_type(&mut self, ty: Type) {
        self.ty = ty;
    }

    #[inline]
    pub fn set_location(&mut self, location: Location) {
        self.location = location;
    }

    #[inline]
    pub fn set_span(&mut self, span: Span) {
        self.span = span;
    }

    #[inline]
    pub fn set_attributes(&mut self, attributes: List<Attribute>) {
        self.attributes = attributes;
    }

    #[inline]
    pub fn set_asm_label(&mut self, label: Option<StringId>) {
        self.asm_label = label;
    }

    #[inline]
    pub fn set_storage(&mut self, storage: StorageClass, linkage: Linkage) {
        (self.storage, self.linkage) = (storage, linkage);
    }

    /// Of several alignments, the greatest counts.
    #[inline]
    pub fn request_align(&mut self, align: Option<u64>) {
        self.align = self.align.max(align.map_or(0, |align| align.ilog2() as u8 + 1));
    }
}
