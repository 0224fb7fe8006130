//! Decodes an attribute. Its name and its arguments are read here, and all that acts on it takes the value.

use rucc_ast::{
    Attribute, CallingConvention, DeclFlags, ExprId, ExprKind, Property, StringId, Variety,
};
use rucc_compiler::Behaviour;
use rucc_compiler::{AttributeClass, AttributeSubject};
use rucc_lex::{Location, Symbol};
use rucc_target::{BitFieldRules, ByteOrder};

use crate::check::checker::Checker;
use rucc_compiler::OwnOptions;

/// The greatest alignment that an object file can record.
const MOST_ALIGNED: u64 = 1 << 28;

/// The address spaces of LLVM whose pointers have a size of their own.
const RESIZING_SPACES: std::ops::RangeInclusive<u64> = 270..=272;

/// What an attribute says.
#[derive(Clone, Copy, Debug)]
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
    Cleanup(Option<Symbol>),
    Copy(ExprId),
}

impl Checker<'_> {
    /// What `attribute`, which the compiler takes on this `subject`, says. It reports bad arguments.
    pub(super) fn meaning(&mut self, attribute: Attribute, subject: AttributeSubject) -> Meaning {
        use Meaning::*;
        let (at, is_wide) = (attribute.location(), self.target().pointer.size == 8);
        let argument = self.tree[attribute.arguments()].first().copied();
        let word = argument.and_then(|it| {
            if let ExprKind::Word(word) = self.tree[it].kind() { Some(word) } else { None }
        });
        match self.unit.spelling(attribute.name()) {
            b"nothrow" | b"leaf" | b"nonnull" | b"always_inline" | b"artificial" => Nothing,
            b"unused" | b"maybe_unused" | b"used" => Flags(DeclFlags::MAY_BE_UNUSED),
            b"nodiscard" => Flags(DeclFlags::NO_DISCARD),
            b"packed" => Flags(DeclFlags::PACKED),
            b"gnu_inline" => Flags(DeclFlags::GNU_INLINE),
            b"const" | b"pure" => Flags(DeclFlags::PURE),
            b"noreturn" | b"_Noreturn" if subject == AttributeSubject::Function => {
                Flags(DeclFlags::NEVER_RETURNS)
            }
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
            b"ms_struct" => BitFields(BitFieldRules::Microsoft),
            b"gcc_struct" => self.native_layout(attribute),
            b"scalar_storage_order" => self.storage_order(attribute),
            b"aligned" => match argument {
                Some(align) => self.alignment(align, at).map_or(Nothing, Aligned),
                None => Aligned(self.target().biggest_alignment.into()),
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
            b"address_space" => match argument.and_then(|it| self.tree[it].bits()) {
                Some(0) => Nothing,
                Some(space) if !RESIZING_SPACES.contains(&space) => AddressSpace,
                _ => Unsupported,
            },
            b"cleanup" if subject == AttributeSubject::LocalVariable => Cleanup(word),
            b"copy"
                if argument.is_some_and(|it| {
                    self.class_of(it).is_arithmetic() && self.tree[it].is_integer_constant()
                }) =>
            {
                say!(self, AttributeNeeds, at, attribute.name(), "something that has attributes");
                Nothing
            }
            b"copy" => argument.map_or(Nothing, Copy),
            _ => match self.attribute_class(attribute.name()) {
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

    /// An expression for an alignment. Zero asks for none.
    pub(in crate::check) fn alignment(&mut self, align: ExprId, at: Location) -> Option<u64> {
        let value =
            self.integer_constant(align, "an alignment", at).filter(|value| !value.is_zero())?;
        let bytes = value
            .to_u128()
            .filter(|bytes| bytes.is_power_of_two() && *bytes <= MOST_ALIGNED.into());
        if bytes.is_none() {
            say!(self, BadAlignment, (at, align), value.to_string());
        }
        bytes.map(|bytes| bytes as u64)
    }

    fn string_argument(&mut self, attribute: Attribute) -> Option<StringId> {
        let argument = *self.tree[attribute.arguments()].first()?;
        if let ExprKind::String(text) = self.tree[argument].kind() {
            return Some(text);
        }
        say!(self, AttributeNeeds, attribute.location(), attribute.name(), "a string");
        None
    }

    fn count(&mut self, argument: Option<ExprId>, what: &str, at: Location) -> Option<u128> {
        Some(self.integer_constant(argument?, what, at)?.to_u128().unwrap_or(0))
    }

    fn lanes(&mut self, attribute: Attribute, variety: Variety) -> Meaning {
        let (at, argument) =
            (attribute.location(), self.tree[attribute.arguments()].first().copied());
        if !self.does(Behaviour::VectorsByLanes) {
            return Meaning::Unsupported;
        } else if argument.is_none() {
            say!(self, AttributeRefused, at, attribute.name());
        }
        self.count(argument, "the length of a vector", at)
            .map_or(Meaning::Invalid, |it| Meaning::Lanes(variety, it))
    }

    fn options(&mut self, attribute: Attribute) -> Meaning {
        let texts =
            self.tree[attribute.arguments()].iter().filter_map(|&it| match self.tree[it].kind() {
                ExprKind::String(text) => Some(self.tree[text].to_string()),
                _ => None,
            });
        let own = self
            .own_options(self.spelling(attribute.name()) == "target", &texts.collect::<Vec<_>>());
        if own.contains(OwnOptions::CHANGES_LAYOUTS) {
            say!(self, UnsupportedAttribute, attribute.location(), attribute.name());
        }
        match own.contains(OwnOptions::NEEDS_MORE) {
            _ if own.contains(OwnOptions::CHANGES_CALLS) => Meaning::Doubt,
            true => Meaning::Holds(Property::OwnProcessor),
            false => Meaning::Nothing,
        }
    }

    fn native_layout(&mut self, attribute: Attribute) -> Meaning {
        if self.does(Behaviour::OneLayoutOfBitFields) {
            say!(self, AttributeRefused, attribute.location(), attribute.name());
            return Meaning::Nothing;
        }
        Meaning::BitFields(self.conduct.native_bit_fields(self.target()))
    }

    fn storage_order(&mut self, attribute: Attribute) -> Meaning {
        let Some(order) = self.string_argument(attribute) else { return Meaning::Nothing };
        match self.tree[order].narrow_bytes().as_deref() {
            Some(b"big-endian") => Meaning::StorageOrder(ByteOrder::Big),
            Some(b"little-endian") => Meaning::StorageOrder(ByteOrder::Little),
            _ => {
                say!(
                    self,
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
