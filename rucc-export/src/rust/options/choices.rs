//! The answers that options can give.

use rucc_base::IntegerFormat;
use rucc_lex::literal::IntegerType;

rucc_base::flag_set! {
    /// Choices for a whole file of bindings.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Style: u32 {
        /// Items stand at the top of the file, and not in a private module that turns lints off. No syntax is of one edition.
        const TOP_LEVEL = 1;
        /// Paths start with `::std`, and not with `::core`.
        const STD = 1 << 1;
        /// The file does not start with a comment that says what made it.
        const NO_BANNER = 1 << 2;
        /// Sizes, alignments and offsets are not asserted.
        const NO_LAYOUT_CHECKS = 1 << 3;
        /// No item has documentation.
        const NO_COMMENTS = 1 << 4;
        /// Plain comments become documentation too.
        const ALL_COMMENTS = 1 << 5;
        /// Items are grouped by their kind.
        const SORTED = 1 << 6;
        /// Functions and variables share as few `extern` blocks as they can.
        const MERGED_BLOCKS = 1 << 7;

        /// A tag that is defined inside `struct outer` has only the name `outer_inner`.
        const QUALIFIED_TAGS = 1 << 8;
        /// Such a tag has only its own name.
        const BARE_TAGS = 1 << 9;
        /// Filters and options know a type by its name in Rust, before any renaming. Even a nameless one has that.
        const RUST_TITLES = 1 << 10;
        /// An enumerator's constant does not start with its enum's name.
        const BARE_ENUMERATORS = 1 << 11;
        /// An enum and a typedef of an integer that have one name are one alias.
        const TYPEDEFS_NAME_ENUMS = 1 << 12;

        /// `size_t` and `ssize_t` are aliases, and not `usize` and `isize`.
        const SIZE_ALIASES = 1 << 13;
        /// `float` and `double` are `c_float` and `c_double`.
        const C_FLOATS = 1 << 14;
        /// An enum stands on a type such as `u32`, and not `c_uint`.
        const SIZED_ENUMS = 1 << 15;
        /// A parameter that is written as an array is a pointer to the whole array.
        const ARRAY_POINTERS = 1 << 16;
        /// A string is a `&CStr`, and not an array of bytes.
        const C_STRINGS = 1 << 17;
        /// A `static` variable that is not `const` is a constant too, with its initial value.
        const INITIAL_VALUES = 1 << 18;

        /// Padding has a field wherever Rust would not add it, and after the last bit-field.
        const PADDING_FIELDS = 1 << 19;
        /// All padding in a struct has a field.
        const ALL_PADDING_FIELDS = 1 << 20;
        /// An array without a length, or a function with over 12 parameters, keeps a record from being compared or hashed.
        /// Such an array keeps it from being copied wherever it stands, and such a function from being shown.
        const FEW_DERIVES = 1 << 21;
        /// A record that cannot derive `Debug` gets one that shows the fields which it can.
        const WRITTEN_DEBUG = 1 << 22;

        /// Functions that have no symbol are bound through wrappers in C.
        const WRAPPERS = 1 << 23;
        /// A function that is `inline` from its first declaration, and not `static`, is left out.
        const NO_INLINE_FUNCTIONS = 1 << 24;
        /// `warn_unused_result` and `nodiscard` become `#[must_use]`.
        const MUST_USE = 1 << 25;
        /// A [library](Text::Library) fails to load unless it has every symbol.
        const WHOLE_LIBRARY = 1 << 26;
    }
}

/// A piece of the output that options may give. It is written as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Text {
    /// The path of the module that has `c_int`, in place of `::core::ffi`.
    CTypes,
    /// What comes before the number of an anonymous member, in place of `__bindgen_anon_`.
    AnonymousMember,
    /// What follows a function's name in that of its wrapper, in place of `__extern`.
    WrapperSuffix,
    /// Lines before all items.
    Preamble,
    /// Lines before each `extern` block.
    BlockAttributes,
    /// The name of a public module that has all items.
    Module,
    /// Lines at the start of that module.
    ModulePreamble,
    /// The name of a struct that loads the functions and variables when the program runs, through the crate `libloading`.
    Library,
}

/// How a C enum appears in Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EnumStyle {
    /// An alias of its integer type, and a constant for each enumerator.
    #[default]
    Constants,
    /// A struct around the integer, with associated constants and the operators of a set of flags.
    Newtype,
    /// A Rust enum. Any other value than its enumerators' is then undefined behaviour.
    Rust,
    /// The same, marked as `#[non_exhaustive]`.
    NonExhaustive,
    /// A module with the alias `Type` and the constants.
    Module,
    /// A struct around the integer, with associated constants and no operators.
    PlainNewtype,
    /// The same with free constants.
    GlobalNewtype,
    /// The same with free constants and with the operators.
    GlobalFlags,
}

impl EnumStyle {
    pub(crate) fn is_rust(self) -> bool {
        matches!(self, Self::Rust | Self::NonExhaustive)
    }

    /// Whether its type is only another name of an integer.
    pub(crate) fn is_alias(self) -> bool {
        matches!(self, Self::Constants | Self::Module)
    }

    pub(crate) fn is_newtype(self) -> bool {
        !self.is_rust() && !self.is_alias()
    }
}

/// How a typedef appears in Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AliasStyle {
    /// `type name = T;`
    #[default]
    Alias,
    /// `struct name(pub T);`
    Newtype,
    /// The same, which dereferences to the `T`.
    Dereferencing,
}

/// How a union appears in Rust, which has only unions of what can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnionStyle {
    /// Each member that cannot be copied is in a `ManuallyDrop`.
    #[default]
    WrapSome,
    /// If there is such a member, all are.
    WrapAll,
    /// If there is such a member, it is a struct of bytes, with an empty field that gives access to each member.
    StructIfNeeded,
    /// It is always such a struct.
    Struct,
}

/// What type a macro's constant has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MacroStyle {
    /// The one that it has in C.
    #[default]
    AsInC,
    /// This one of C's, to which this value is converted.
    OfC(IntegerType, i128),
    /// Rust's integer of this format, to which this value is converted.
    Sized(IntegerFormat, i128),
    /// The type with this path, of which this value is a literal.
    Named(String, i128),
    /// It is this character, as a `u8`.
    Byte(u8),
    /// `f64`, if it is a floating-point number.
    Double,
}

/// Who can use a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Visibility {
    /// The module of the bindings.
    Private,
    /// Their crate.
    Crate,
    /// Anybody.
    #[default]
    Public,
}

impl Visibility {
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Private => "",
            Self::Crate => "pub(crate) ",
            Self::Public => "pub ",
        }
    }
}
