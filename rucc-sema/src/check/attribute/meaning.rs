//! Decodes an attribute that changes the tree. All that acts on it takes the value.

use rucc_ast::{
    Attribute, CallingConvention, DeclFlags, ExprId, ExprKind, Property, StringId, Variety,
};
use rucc_compiler::{AttributeClass, AttributeSubject, Behaviour, OwnOptions};
use rucc_lex::{Location, Symbol};
use rucc_target::{BitFieldRules, ByteOrder};

use super::room::Attributes;

/// The address spaces of LLVM whose pointers have a size of their own.
const RESIZING_SPACES: std::ops::RangeInclusive<u64> = 270..=272;

/// What an attribute says.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    /// Nothing that the tree holds.
    Nothing,
    /// Something about a call or a symbol that rucc does not follow.
    Doubt,
    /// The same, for which the place in the declarator matters.
    AddressSpace,
    /// Something that rucc does not follow, and that may change a layout.
    Unsupported,
    /// It has had an error, which leaves the type unknown.
    Invalid,
    Flags(DeclFlags),
    Holds(Property),
    Deprecated(Option<StringId>),
    Unavailable(Option<StringId>),
    Aligned(u64),
    Mode(Symbol),
    VectorSize(u64),
    /// A vector of so many elements.
    Lanes(Variety, u128),
    PointerWidth(Variety),
    Convention(CallingConvention),
    BitFields(BitFieldRules),
    StorageOrder(ByteOrder),
    TransparentUnion,
    DesignatedInit,
    MayAlias,
    PointsToNoreturn,
    Cleanup(Option<Symbol>),
    Copy(ExprId),
}

impl Attributes<'_, '_> {
    /// What `attribute`, which the compiler takes on this `subject`, says. It reports bad arguments.
    pub(super) fn meaning(&mut self, attribute: Attribute, subject: AttributeSubject) -> Meaning {
        use Meaning::*;
        let (at, is_wide) = (attribute.location(), self.cx.target().pointer.size == 8);
        let argument = self.cx[attribute.arguments()].first().copied();
        let word = argument.and_then(|it| {
            if let ExprKind::Word(word) = self.cx[it].kind() { Some(word) } else { None }
        });
        match self.cx.unit().spelling(attribute.name()) {
            b"nothrow" | b"leaf" | b"nonnull" | b"always_inline" | b"artificial" => Nothing,
            b"unused" | b"maybe_unused" | b"used" => Flags(DeclFlags::MAY_BE_UNUSED),
            b"nodiscard" => Flags(DeclFlags::NO_DISCARD),
            b"packed" => Flags(DeclFlags::PACKED),
            b"gnu_inline" => Flags(DeclFlags::GNU_INLINE),
            b"const" | b"pure" => Flags(DeclFlags::PURE),
            b"noreturn" | b"_Noreturn" if subject == AttributeSubject::Function => {
                Flags(DeclFlags::NEVER_RETURNS)
            }
            b"noreturn" => PointsToNoreturn,
            b"weak" | b"weak_import" => Flags(DeclFlags::WEAK),
            b"weakref" => Flags(DeclFlags::WEAK | DeclFlags::ALIAS),
            b"overloadable" => Flags(DeclFlags::OVERLOADED),
            b"thread" => Flags(DeclFlags::THREAD_LOCAL),
            b"alias" | b"ifunc" => {
                self.string_argument(attribute).map_or(Nothing, |_| Flags(DeclFlags::ALIAS))
            }
            b"section" | b"visibility" | b"tls_model" => {
                self.string_argument(attribute).map_or(Nothing, |_| Nothing)
            }
            b"import_module" => self
                .string_argument(attribute)
                .map_or(Doubt, |it| Holds(Property::ImportModule(it))),
            b"import_name" => {
                self.string_argument(attribute).map_or(Doubt, |it| Holds(Property::ImportName(it)))
            }
            b"target" | b"optimize" => self.options(attribute),
            b"error" => Holds(Property::Forbidden),
            b"deprecated" => Deprecated(self.string_argument(attribute)),
            b"unavailable" => Unavailable(self.string_argument(attribute)),
            b"transparent_union" => TransparentUnion,
            b"designated_init" => DesignatedInit,
            b"may_alias" => MayAlias,
            b"ms_struct" => BitFields(rucc_compiler::Conduct::FOREIGN_BIT_FIELDS),
            b"gcc_struct" => self.native_layout(attribute),
            b"scalar_storage_order" => self.storage_order(attribute),
            b"aligned" => match argument {
                Some(align) => self.operands().alignment(align, at).map_or(Nothing, Aligned),
                None => Aligned(self.cx.target().biggest_alignment.into()),
            },
            b"mode" => word.map_or(Nothing, Mode),
            b"vector_size" => self
                .count(argument, "the size of a vector", at)
                .map_or(Invalid, |size| VectorSize(size.try_into().unwrap_or(0))),
            b"altivec" => VectorSize(16),
            b"ext_vector_type" => self.lanes(attribute, Variety::Extended),
            b"neon_vector_type" => self.lanes(attribute, Variety::Neon),
            b"neon_polyvector_type" => self.lanes(attribute, Variety::Polynomial),
            b"ptr32" => {
                if is_wide {
                    PointerWidth(Variety::Pointer32)
                } else {
                    Nothing
                }
            }
            b"ptr64" => {
                if is_wide {
                    Nothing
                } else {
                    PointerWidth(Variety::Pointer64)
                }
            }
            b"address_space" => match argument.and_then(|it| self.cx[it].bits()) {
                Some(0) => Nothing,
                Some(space) if !RESIZING_SPACES.contains(&space) => AddressSpace,
                _ => Unsupported,
            },
            b"cleanup" if subject == AttributeSubject::LocalVariable => Cleanup(word),
            b"copy"
                if argument.is_some_and(|it| {
                    self.cx.class_of(it).is_arithmetic() && self.cx[it].is_integer_constant()
                }) =>
            {
                say!(
                    self.cx,
                    AttributeNeeds,
                    at,
                    attribute.name(),
                    "something that has attributes"
                );
                Nothing
            }
            b"copy" => argument.map_or(Nothing, Copy),
            _ => match self.attribute_names().attribute_class(attribute.name()) {
                AttributeClass::Harmless => Nothing,
                AttributeClass::Followed => match self.convention(attribute) {
                    Some(CallingConvention::Default) => Nothing,
                    convention => convention.map_or(Doubt, Convention),
                },
                AttributeClass::Calls => Doubt,
                AttributeClass::Unknown => Unsupported,
            },
        }
    }

    fn string_argument(&mut self, attribute: Attribute) -> Option<StringId> {
        let argument = *self.cx[attribute.arguments()].first()?;
        if let ExprKind::String(text) = self.cx[argument].kind() {
            return Some(text);
        }
        say!(self.cx, AttributeNeeds, attribute.location(), attribute.name(), "a string");
        None
    }

    fn count(&mut self, argument: Option<ExprId>, what: &str, at: Location) -> Option<u128> {
        Some(self.operands().integer_constant(argument?, what, at)?.to_u128().unwrap_or(0))
    }

    fn lanes(&mut self, attribute: Attribute, variety: Variety) -> Meaning {
        let (at, argument) =
            (attribute.location(), self.cx[attribute.arguments()].first().copied());
        if !self.cx.does(Behaviour::VectorsByLanes) {
            return Meaning::Unsupported;
        } else if argument.is_none() {
            say!(self.cx, AttributeRefused, at, attribute.name());
        }
        self.count(argument, "the length of a vector", at)
            .map_or(Meaning::Invalid, |it| Meaning::Lanes(variety, it))
    }

    fn options(&mut self, attribute: Attribute) -> Meaning {
        let texts: Vec<_> = self.cx[attribute.arguments()]
            .iter()
            .filter_map(|&it| match self.cx[it].kind() {
                ExprKind::String(text) => Some(self.cx[text].to_string()),
                _ => None,
            })
            .collect();
        let is_target = self.cx.spelling(attribute.name()) == "target";
        let own = self.attribute_names().own_options(is_target, &texts);
        if own.contains(OwnOptions::CHANGES_LAYOUTS) {
            say!(self.cx, UnsupportedAttribute, attribute.location(), attribute.name());
        }
        match own.contains(OwnOptions::NEEDS_MORE) {
            _ if own.contains(OwnOptions::CHANGES_CALLS) => Meaning::Doubt,
            true => Meaning::Holds(Property::OwnProcessor),
            false => Meaning::Nothing,
        }
    }

    fn native_layout(&mut self, attribute: Attribute) -> Meaning {
        if self.cx.does(Behaviour::OneLayoutOfBitFields) {
            say!(self.cx, AttributeRefused, attribute.location(), attribute.name());
            return Meaning::Nothing;
        }
        Meaning::BitFields(self.cx.conduct().native_bit_fields(self.cx.target()))
    }

    fn storage_order(&mut self, attribute: Attribute) -> Meaning {
        let Some(order) = self.string_argument(attribute) else { return Meaning::Nothing };
        match self.cx[order].narrow_bytes().as_deref() {
            Some(b"big-endian") => Meaning::StorageOrder(ByteOrder::Big),
            Some(b"little-endian") => Meaning::StorageOrder(ByteOrder::Little),
            _ => {
                say!(
                    self.cx,
                    AttributeNeeds,
                    attribute.location(),
                    attribute.name(),
                    "'big-endian' or 'little-endian'"
                );
                Meaning::Nothing
            }
        }
    }
}
