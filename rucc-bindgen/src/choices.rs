//! The values that options take.

use std::io;

/// What comes before the number of an anonymous member, unless that is chosen.
pub const DEFAULT_ANON_FIELDS_PREFIX: &str = "__bindgen_anon_";

pub(crate) fn unknown(text: &str, thing: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, format!("'{text}' is no {thing}"))
}

/// Gives an enum `Display` and `FromStr`, from the word of each value.
macro_rules! spelled {
    ($ty:ty, $thing:literal: $($word:literal $value:expr),*) => {
        impl $ty {
            const WORDS: &[(&str, Self)] = &[$(($word, $value)),*];

            pub(crate) fn word(self) -> &'static str {
                Self::WORDS.iter().find(|it| it.1 == self).map_or("", |it| it.0)
            }
        }

        impl std::fmt::Display for $ty {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        impl std::str::FromStr for $ty {
            type Err = std::io::Error;

            fn from_str(text: &str) -> std::io::Result<Self> {
                Self::WORDS.iter().find(|it| it.0 == text).map(|it| it.1).ok_or_else(|| crate::choices::unknown(text, $thing))
            }
        }
    };
}

pub(crate) use spelled;

/// How a C enum appears in Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EnumVariation {
    /// As an enum. Any other value than its enumerators' is then undefined behaviour.
    Rust {
        /// Whether it is `#[non_exhaustive]`.
        non_exhaustive: bool,
    },
    /// As a struct around the integer.
    NewType {
        /// Whether it has `|` and `&`.
        is_bitfield: bool,
        /// Whether its constants stand beside it, and not in its `impl`.
        is_global: bool,
    },
    /// As an alias and constants.
    #[default]
    Consts,
    /// As a module with the alias `Type` and the constants.
    ModuleConsts,
}

spelled!(EnumVariation, "style of enum": "rust" Self::Rust { non_exhaustive: false },
    "rust_non_exhaustive" Self::Rust { non_exhaustive: true }, "consts" Self::Consts, "moduleconsts" Self::ModuleConsts,
    "newtype" Self::NewType { is_bitfield: false, is_global: false },
    "newtype_global" Self::NewType { is_bitfield: false, is_global: true },
    "bitfield" Self::NewType { is_bitfield: true, is_global: false },
    "bitfield_global" Self::NewType { is_bitfield: true, is_global: true });

/// How a typedef appears in Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AliasVariation {
    /// As an alias.
    #[default]
    TypeAlias,
    /// As a struct around its type.
    NewType,
    /// The same, which dereferences to that type.
    NewTypeDeref,
}

spelled!(AliasVariation, "style of alias": "type_alias" Self::TypeAlias, "new_type" Self::NewType, "new_type_deref" Self::NewTypeDeref);

/// Which type a macro gets if it is not negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MacroTypeVariation {
    /// `i32` or `i64`.
    Signed,
    /// `u32` or `u64`.
    #[default]
    Unsigned,
}

spelled!(MacroTypeVariation, "type of macro": "signed" Self::Signed, "unsigned" Self::Unsigned);

/// How a union appears if one of its members cannot be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NonCopyUnionStyle {
    /// As a struct whose fields give references to the members.
    #[default]
    BindgenWrapper,
    /// As a union with each member in a `ManuallyDrop`.
    ManuallyDrop,
}

spelled!(NonCopyUnionStyle, "style of union": "bindgen_wrapper" Self::BindgenWrapper, "manually_drop" Self::ManuallyDrop);

/// Who can use a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum FieldVisibilityKind {
    /// The module of the bindings.
    Private,
    /// Their crate.
    PublicCrate,
    /// Anybody.
    #[default]
    Public,
}

spelled!(FieldVisibilityKind, "visibility": "private" Self::Private, "crate" Self::PublicCrate, "public" Self::Public);

/// A program that lays out the Rust. None is run, since rucc writes it in lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Formatter {
    /// No program.
    None,
    /// `rustfmt`.
    #[default]
    Rustfmt,
    /// The crate `prettyplease`.
    Prettyplease,
}

spelled!(Formatter, "formatter": "none" Self::None, "rustfmt" Self::Rustfmt, "prettyplease" Self::Prettyplease);

/// What follows `extern` in Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is the ABI of its name")]
pub enum Abi {
    C,
    Stdcall,
    EfiApi,
    Fastcall,
    ThisCall,
    Vectorcall,
    Aapcs,
    Win64,
    CUnwind,
    System,
}

spelled!(Abi, "ABI": "C" Self::C, "stdcall" Self::Stdcall, "efiapi" Self::EfiApi, "fastcall" Self::Fastcall,
    "thiscall" Self::ThisCall, "vectorcall" Self::Vectorcall, "aapcs" Self::Aapcs, "win64" Self::Win64,
    "C-unwind" Self::CUnwind, "system" Self::System);

rucc_base::flag_set! {
    with bitflags;
    /// The kinds of item that are bound.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct CodegenConfig: u32 {
        /// Functions.
        const FUNCTIONS = 1;
        /// Structs, unions, enums and typedefs.
        const TYPES = 1 << 1;
        /// Variables and macros.
        const VARS = 1 << 2;
        /// C has none.
        const METHODS = 1 << 3;
        /// C has none.
        const CONSTRUCTORS = 1 << 4;
        /// C has none.
        const DESTRUCTORS = 1 << 5;
    }
}

impl Default for CodegenConfig {
    fn default() -> Self {
        Self::all()
    }
}

macro_rules! tests {
    ($($method:ident $flag:ident)*) => {$(
        #[doc = concat!("Whether it has [`Self::", stringify!($flag), "`].")]
        pub fn $method(self) -> bool {
            self.contains(Self::$flag)
        }
    )*};
}

impl CodegenConfig {
    tests!(functions FUNCTIONS types TYPES vars VARS methods METHODS constructors CONSTRUCTORS destructors DESTRUCTORS);
}
