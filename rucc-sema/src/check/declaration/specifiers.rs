//! What a declaration's specifiers come to.

use rucc_ast::{Attribute, DeclFlags, List, Qualifiers, Tree, Type};
use rucc_lex::Location;

use crate::check::initializer::Storage;
use crate::token::Kind;

rucc_base::flag_set! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Words: u32 {
        const SHORT = 1;
        const LONG = 1 << 1;
        const LONG_LONG = 1 << 2;
        const SIGNED = 1 << 3;
        const UNSIGNED = 1 << 4;
        const COMPLEX = 1 << 5;
        const ALIGNAS = 1 << 6;
        /// There is at least one specifier that is not an attribute.
        const ANY = 1 << 7;
        const DEFAULT_INT = 1 << 8;
        /// The type is a struct, union or enum specifier.
        const TAG = 1 << 9;
        /// It has a body, or is the first mention of its tag.
        const NEW_TAG = 1 << 10;
        const GNU_THREAD = 1 << 11;
        /// AltiVec's `vector`, and the `bool` or `pixel` after it.
        const VECTOR = 1 << 12;
        const MASK = 1 << 13;
        const PIXEL = 1 << 14;
const TYPEOF = 1 << 15;
        /// C23's `auto` infers the type, and not `__auto_type`.
        const AUTO = 1 << 16;
        const MODIFIERS = 0b11_1111;
    }
}

/// The qualifiers of one list.
#[derive(Clone, Copy, Default)]
pub(crate) struct QualifierList {
    pub(super) all: Qualifiers,
    /// Those that last came from no macro. It is kept only for the warning that asks.
    pub(super) written: Qualifiers,
}

impl QualifierList {
    pub(crate) fn all(self) -> Qualifiers {
        self.all
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Specifiers {
    pub(super) start: Location,
    /// Until they are finished, this is the type of `base` alone.
    pub(super) ty: Type,
    /// The word that names a type. A typedef, a tag and `typeof` are [`Kind::Name`].
    pub(super) base: Option<Kind>,
    pub(super) words: Words,
    pub(super) qualifiers: QualifierList,
    /// The first qualifier, or else a typedef's name.
    pub(super) qualified_at: Option<Location>,
    pub(super) storage: Option<Kind>,
    /// Those of `inline`, `_Noreturn`, `_Thread_local` and `constexpr`.
    pub(super) flags: DeclFlags,
    pub(super) align: Option<u64>,
    pub(super) attributes: List<Attribute>,
    pub(super) bit_int_width: u32,
}

impl Specifiers {
    pub(crate) fn storage(&self) -> Storage {
        let mut flags = self.flags;
        flags.set(DeclFlags::STATIC_DURATION, self.storage == Some(Kind::Static));
        Storage::new(flags, self.storage == Some(Kind::Register))
    }

    /// Whether `signed` is written, here or in the typedef that is named.
    pub(super) fn spell_signed(&self, tree: &Tree) -> bool {
        let typedef = tree.types().typedef(self.ty).filter(|_| !self.words.contains(Words::TYPEOF));
        self.words.contains(Words::SIGNED)
            || typedef.is_some_and(|(decl, _)| tree[decl].flags().contains(DeclFlags::SIGNED))
    }

    /// Notes that the type is given by the typedef's name at `at`.
    #[inline]
    pub(crate) fn note_typedef(&mut self, at: Location) {
        self.qualified_at.get_or_insert(at);
    }

    /// Notes that the type is given by `typeof`, which hides how it was spelled.
    pub(crate) fn note_typeof(&mut self) {
        self.words |= Words::TYPEOF;
    }
    #[inline]
    pub(crate) fn new(start: Location) -> Self {
        let (base, words, qualifiers, storage, flags, align, attributes, bit_int_width) =
            Default::default();
        Self {
            start,
            ty: Type::INT,
            base,
            words,
            qualifiers,
            qualified_at: None,
            storage,
            flags,
            align,
            attributes,
            bit_int_width,
        }
    }

    #[inline]
    pub(crate) fn start(&self) -> Location {
        self.start
    }

    /// Whether a name after them can only be a declarator's.
    #[inline]
    pub(crate) fn has_type(&self) -> bool {
        self.base.is_some() || self.words.intersects(Words::MODIFIERS | Words::MASK | Words::PIXEL)
    }

    /// Whether they have this storage class or sign already.
    pub(super) fn has(&self, kind: Kind) -> bool {
        match kind {
            Kind::Signed => self.words.contains(Words::SIGNED),
            Kind::Unsigned => self.words.contains(Words::UNSIGNED),
            Kind::Short => self.words.contains(Words::SHORT),
            _ => self.storage == Some(kind),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.words.contains(Words::ANY) && self.attributes.is_empty()
    }

    pub(crate) fn are_only_attributes(&self) -> bool {
        !self.words.contains(Words::ANY) && !self.attributes.is_empty()
    }

    pub(crate) fn attributes(&self) -> List<Attribute> {
        self.attributes
    }

    /// Whether the type is to be that of the initializer.
    #[inline]
    pub(crate) fn infers(&self) -> bool {
        self.base == Some(Kind::AutoType)
    }

    pub(crate) fn is_constexpr(&self) -> bool {
        self.flags.contains(DeclFlags::CONSTEXPR)
    }

    /// Whether C23 calls their declaration underspecified.
    #[inline]
    pub(crate) fn are_underspecified(&self) -> bool {
        self.is_constexpr() || self.words.contains(Words::AUTO)
    }

    pub(crate) fn has_storage(&self) -> bool {
        self.storage.is_some() || !self.flags.is_empty()
    }

    /// The same, with more attributes for one declarator.
    pub(crate) fn with_attributes(self, attributes: List<Attribute>) -> Self {
        Self { attributes, ..self }
    }
}
