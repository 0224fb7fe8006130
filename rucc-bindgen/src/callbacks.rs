//! What a build script can be asked and told while bindings are made.

use std::fmt;

use crate::choices::FieldVisibilityKind;

/// Of several sets of callbacks, all hear everything, and the last that has an answer counts.
#[allow(unused_variables, reason = "the parameters' names are documentation")]
pub trait ParseCallbacks: fmt::Debug {
    /// Whether to look at a macro. One that is ignored takes those that use it along.
    fn will_parse_macro(&self, name: &str) -> MacroParsingBehavior {
        MacroParsingBehavior::Default
    }

    /// Another name for a function or a variable, which the lists then know it by. Its symbol stays.
    fn generated_name_override(&self, item: ItemInfo<'_>) -> Option<String> {
        None
    }

    /// Another symbol for a function or a variable.
    fn generated_link_name_override(&self, item: ItemInfo<'_>) -> Option<String> {
        None
    }

    /// May change a macro before it is evaluated. The first token is its name.
    fn modify_macro(&self, name: &str, tokens: &mut Vec<Token>) {}

    /// Another type for a macro that is an integer.
    fn int_macro(&self, name: &str, value: i64) -> Option<IntKind> {
        None
    }

    /// Hears of a macro that is a string.
    fn str_macro(&self, name: &str, value: &[u8]) {}

    /// Hears of a macro with parameters, as in `MAX(a,b)`, and of the tokens that it is replaced by.
    fn func_macro(&self, name: &str, tokens: &[&[u8]]) {}

    /// What becomes of an enumerator. Its enum is named as in C: `enum color`, or by its typedef.
    fn enum_variant_behavior(
        &self,
        enum_name: Option<&str>,
        name: &str,
        value: EnumVariantValue,
    ) -> Option<EnumVariantCustomBehavior> {
        None
    }

    /// Another name for an enumerator.
    fn enum_variant_name(
        &self,
        enum_name: Option<&str>,
        name: &str,
        value: EnumVariantValue,
    ) -> Option<String> {
        None
    }

    /// Another name for any item. The lists do not see it. Under the feature `item-name-as-str` it takes a `&str`.
    #[cfg(not(feature = "item-name-as-str"))]
    fn item_name(&self, item: ItemInfo<'_>) -> Option<String> {
        None
    }

    /// Another name for any item. The lists do not see it.
    #[cfg(feature = "item-name-as-str")]
    fn item_name(&self, name: &str) -> Option<String> {
        None
    }

    /// Hears of a header that the builder was given.
    fn header_file(&self, path: &str) {}

    /// Hears of a file that is included.
    fn include_file(&self, path: &str) {}

    /// Hears of an environment variable that the bindings depend on.
    fn read_env_var(&self, name: &str) {}

    /// Whether a type that is not in the bindings has a trait. It is named as in C, as in `struct stat`.
    fn blocklisted_type_implements_trait(
        &self,
        name: &str,
        derive: DeriveTrait,
    ) -> Option<ImplementsTrait> {
        None
    }

    /// More paths for a type to derive.
    fn add_derives(&self, info: &DeriveInfo<'_>) -> Vec<String> {
        Vec::new()
    }

    /// More attributes for a type, each with its `#[…]`.
    fn add_attributes(&self, info: &AttributeInfo<'_>) -> Vec<String> {
        Vec::new()
    }

    /// Attributes for a field, each without its `#[…]`.
    fn field_attributes(&self, info: &FieldAttributeInfo<'_>) -> Vec<String> {
        Vec::new()
    }

    /// The Markdown for a comment.
    fn process_comment(&self, comment: &str) -> Option<String> {
        None
    }

    /// Another visibility for a field.
    fn field_visibility(&self, info: FieldInfo<'_>) -> Option<FieldVisibilityKind> {
        None
    }

    /// Another name for a field.
    fn field_name(&self, info: FieldInfo<'_>) -> Option<String> {
        None
    }

    /// rucc has no variadic wrappers, so an answer for a function that gets a wrapper is an error.
    fn wrap_as_variadic_fn(&self, name: &str) -> Option<String> {
        None
    }

    /// Hears of an item that is written.
    fn new_item_found(
        &self,
        id: DiscoveredItemId,
        item: DiscoveredItem,
        place: Option<&SourceLocation>,
    ) {
    }
}

/// Whether to look at a macro.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MacroParsingBehavior {
    /// Do not.
    Ignore,
    /// Do.
    #[default]
    Default,
}

/// The type of a macro's constant: one of C's, one of Rust's, or any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is the type of its name")]
pub enum IntKind {
    Bool,
    SChar,
    UChar,
    WChar,
    Char { is_signed: bool },
    Short,
    UShort,
    Int,
    UInt,
    Long,
    ULong,
    LongLong,
    ULongLong,
    I8,
    U8,
    I16,
    U16,
    Char16,
    I32,
    U32,
    I64,
    U64,
    I128,
    U128,
    Custom { name: &'static str, is_signed: bool },
}

/// What becomes of an enumerator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnumVariantCustomBehavior {
    /// It stays as it is, as in bindgen. `Builder::constified_enum_module` makes a module.
    ModuleConstify,
    /// It is a constant beside its enum too.
    Constify,
    /// It is left out.
    Hide,
}

/// The value of an enumerator, by the type that its enum stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EnumVariantValue {
    /// `bool`.
    Boolean(bool),
    /// A signed one.
    Signed(i64),
    /// An unsigned one.
    Unsigned(u64),
}

/// A trait that is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DeriveTrait {
    /// `Copy`.
    Copy,
    /// `Debug`.
    Debug,
    /// `Default`. It is never asked, since a record's is all zeros.
    Default,
    /// `Hash`.
    Hash,
    /// `PartialEq` and `PartialOrd`, with `Eq` and `Ord`.
    PartialEqOrPartialOrd,
}

impl fmt::Display for DeriveTrait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PartialEqOrPartialOrd => f.write_str("PartialEq/PartialOrd"),
            _ => write!(f, "{self:?}"),
        }
    }
}

/// Whether a type has a trait. `|` gives the weaker answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ImplementsTrait {
    /// It derives it.
    #[default]
    Yes,
    /// It has it written out.
    Manually,
    /// It lacks it.
    No,
}

impl std::ops::BitOr for ImplementsTrait {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.max(other)
    }
}

impl std::ops::BitOrAssign for ImplementsTrait {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// What kind of item is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ItemKind {
    /// C has none.
    Module,
    /// A struct, a union, an enum or a typedef.
    Type,
    /// A function.
    Function,
    /// A variable or a macro.
    Var,
}

/// An item that is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ItemInfo<'a> {
    /// Its name so far.
    pub name: &'a str,
    /// What it is.
    pub kind: ItemKind,
}

/// What kind of type is asked about. A newtype is a struct.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKind {
    /// A struct.
    Struct,
    /// An enum.
    Enum,
    /// A union.
    Union,
}

/// A type that may derive more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeriveInfo<'a> {
    /// Its name in the bindings.
    pub name: &'a str,
    /// What it is.
    pub kind: TypeKind,
}

/// A type that may get attributes.
pub type AttributeInfo<'a> = DeriveInfo<'a>;

/// A field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldInfo<'a> {
    /// The name of the type that has it.
    pub type_name: &'a str,
    /// Its name.
    pub field_name: &'a str,
    /// The name of its own type, unless that is a pointer, an array or nameless.
    pub field_type_name: Option<&'a str>,
}

/// A field that may get attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldAttributeInfo<'a> {
    /// The name of the type that has it.
    pub type_name: &'a str,
    /// What that type is.
    pub type_kind: TypeKind,
    /// Its name, which is `0` in a newtype.
    pub field_name: &'a str,
    /// The name of its own type, unless that is a pointer, an array or nameless.
    pub field_type_name: Option<&'a str>,
}

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// An operator or a bracket.
    Punctuation,
    /// A keyword.
    Keyword,
    /// Any other word.
    Identifier,
    /// A number, a character or a string.
    Literal,
    /// A comment. rucc gives none.
    Comment,
}

/// A token of a macro's definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Its spelling.
    pub raw: Box<[u8]>,
}

impl From<(TokenKind, &[u8])> for Token {
    fn from((kind, raw): (TokenKind, &[u8])) -> Self {
        Self { kind, raw: raw.into() }
    }
}

/// A number that stands for one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DiscoveredItemId(usize);

impl DiscoveredItemId {
    /// The one with this number.
    pub fn new(number: usize) -> Self {
        Self(number)
    }
}

/// An item that is written. Its `original_name` is its name in C, and its `final_name` that in the bindings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is the item of its name")]
pub enum DiscoveredItem {
    Struct { original_name: Option<String>, final_name: String },
    Union { original_name: Option<String>, final_name: String },
    Alias { alias_name: String, alias_for: DiscoveredItemId },
    Enum { final_name: String },
    Function { final_name: String },
    Method { final_name: String, parent: DiscoveredItemId },
    Constant { final_name: String },
    Variable { final_name: String },
}

/// Where an item is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLocation {
    /// The line, from one.
    pub line: usize,
    /// The byte in it, from one.
    pub col: usize,
    /// The bytes of the file before it.
    pub byte_offset: usize,
    /// The file.
    pub file_name: Option<String>,
}
