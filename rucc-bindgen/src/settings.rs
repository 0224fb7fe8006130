//! All that a builder has been told.

use std::path::PathBuf;

use rucc_export::options::{Style, Traits};

use crate::choices::{
    Abi, AliasVariation, CodegenConfig, EnumVariation, FieldVisibilityKind, MacroTypeVariation,
    NonCopyUnionStyle,
};
use crate::listeners::Listeners;
use crate::patterns::RegexSet;
use crate::rust_version::{RustEdition, RustTarget};

/// What bindgen's output is like, beside rucc's own.
const USUAL_STYLE: Style = Style::TOP_LEVEL
    .union(Style::STD)
    .union(Style::QUALIFIED_TAGS)
    .union(Style::RUST_TITLES)
    .union(Style::TYPEDEFS_NAME_ENUMS)
    .union(Style::INITIAL_VALUES)
    .union(Style::PADDING_FIELDS)
    .union(Style::FEW_DERIVES)
    .union(Style::NO_INLINE_FUNCTIONS);

/// The lists of patterns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum List {
    AllowedTypes,
    AllowedFunctions,
    AllowedVariables,
    AllowedItems,
    AllowedFiles,
    BlockedTypes,
    BlockedFunctions,
    BlockedVariables,
    BlockedItems,
    BlockedFiles,
    Opaque,
    ModuleEnums,
    FlagEnums,
    NewtypeEnums,
    GlobalEnums,
    RustEnums,
    OpenEnums,
    ConstantEnums,
    Aliases,
    Newtypes,
    Dereferencing,
    StructUnions,
    ManualUnions,
    NoPartialEq,
    NoCopy,
    NoDebug,
    NoDefault,
    NoHash,
    MustUse,
}

rucc_base::flag_set! {
    /// The choices that this crate follows itself.
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct Switches: u16 {
        const BUILTINS = 1;
        const ALL_MACROS = 1 << 1;
        const NARROW_MACROS = 1 << 2;
        const NO_RECURSION = 1 << 3;
        const C_NAMES = 1 << 4;
        const NO_UNIONS = 1 << 5;
        const ROOT_MODULE = 1 << 6;
        const DIAGNOSTICS = 1 << 7;
        const FLEXIBLE_SLICES = 1 << 8;
        const BLOCKS = 1 << 9;
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub(crate) headers: Vec<String>,
    /// The name and the text of each header that is in no file.
    pub(crate) contents: Vec<(String, String)>,
    pub(crate) clang_flags: Vec<String>,
    pub(crate) listeners: Listeners,
    lists: [RegexSet; List::MustUse as usize + 1],
    pub(crate) style: Style,
    pub(crate) switches: Switches,
    pub(crate) traits: Traits,
    pub(crate) kinds: CodegenConfig,
    pub(crate) enums: EnumVariation,
    pub(crate) aliases: AliasVariation,
    pub(crate) macros: MacroTypeVariation,
    pub(crate) unions: NonCopyUnionStyle,
    pub(crate) visibility: FieldVisibilityKind,
    pub(crate) abis: Vec<(Abi, RegexSet)>,
    /// A type, one of its fields, and an attribute of that.
    pub(crate) field_attributes: Vec<[String; 3]>,
    pub(crate) rust: Option<RustTarget>,
    pub(crate) edition: Option<RustEdition>,
    pub(crate) c_types: Option<String>,
    pub(crate) anonymous_member: Option<String>,
    pub(crate) wrapper_suffix: Option<String>,
    pub(crate) library: Option<String>,
    pub(crate) preamble: String,
    pub(crate) module_preamble: String,
    pub(crate) block_attributes: String,
    pub(crate) wrappers: Option<PathBuf>,
    /// The target of the make rule, and its file.
    pub(crate) depfile: Option<(String, PathBuf)>,
}

impl Settings {
    pub(crate) fn usual() -> Self {
        Self { style: USUAL_STYLE, traits: Traits::DEBUG | Traits::COPY, ..Self::default() }
    }

    pub(crate) fn list(&self, list: List) -> &RegexSet {
        &self.lists[list as usize]
    }

    pub(crate) fn add(&mut self, list: List, pattern: &str) {
        self.lists[list as usize].insert(pattern);
    }

    pub(crate) fn all_patterns(&self) -> impl Iterator<Item = &RegexSet> {
        self.lists.iter().chain(self.abis.iter().map(|it| &it.1))
    }

    pub(crate) fn has(&self, switch: Switches) -> bool {
        self.switches.contains(switch)
    }
}
