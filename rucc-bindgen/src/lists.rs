//! Which items the lists of patterns allow, block and make opaque.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;

use rucc_export::options::MacroStyle;
use rucc_export::{Filter, ItemKind as Kind};

use crate::callbacks::{ItemInfo, ItemKind};
use crate::choices::CodegenConfig;
use crate::patterns::RegexSet;
use crate::settings::{List, Settings};

pub(crate) fn item_kind(kind: Kind) -> ItemKind {
    match kind {
        Kind::Function => ItemKind::Function,
        Kind::Typedef | Kind::Struct | Kind::Union | Kind::Enum => ItemKind::Type,
        _ => ItemKind::Var,
    }
}

/// The name that the lists know an item by.
pub(crate) fn listed_name<'a>(settings: &Settings, kind: Kind, name: &'a str) -> Cow<'a, str> {
    let ask = || {
        settings
            .listeners
            .ask(&|it| it.generated_name_override(ItemInfo { name, kind: item_kind(kind) }))
    };
    matches!(kind, Kind::Function | Kind::Variable)
        .then(ask)
        .flatten()
        .map_or(name.into(), Cow::Owned)
}

/// Rust once had these as keywords, so bindgen still puts a `_` after them.
pub(crate) const OLD_KEYWORDS: [&str; 5] = ["alignof", "offsetof", "proc", "pure", "sizeof"];

/// Whether `list` has the name as Rust spells it.
pub(crate) fn has(list: &RegexSet, name: &str) -> bool {
    !list.is_empty()
        && if OLD_KEYWORDS.contains(&name) {
            list.has(&format!("{name}_"))
        } else {
            list.has(&rucc_export::identifier(name))
        }
}

/// The five lists that allow, or the five that block.
struct Lists<'a> {
    settings: &'a Settings,
    /// For types, functions, variables, any item, and files.
    lists: [&'a RegexSet; 5],
    /// A file has many items.
    files: RefCell<HashMap<Vec<u8>, bool>>,
}

impl<'a> Lists<'a> {
    fn new(settings: &'a Settings, lists: [List; 5]) -> Self {
        Self { settings, lists: lists.map(|it| settings.list(it)), files: RefCell::default() }
    }

    fn have(&self, kind: Kind, name: &str, file: &[u8]) -> bool {
        let [types, functions, variables, items, _] = self.lists;
        let own = match item_kind(kind) {
            ItemKind::Function => functions,
            ItemKind::Var => variables,
            _ => types,
        };
        let has_name = || {
            let name = listed_name(self.settings, kind, name);
            has(own, &name) || has(items, &name)
        };
        kind != Kind::Enumerator
            && (!(own.is_empty() && items.is_empty()) && has_name() || self.have_file(file))
    }

    fn have_file(&self, file: &[u8]) -> bool {
        let (list, mut known) = (self.lists[4], self.files.borrow_mut());
        if list.is_empty() {
            return false;
        }
        known.get(file).copied().unwrap_or_else(|| {
            // clang has `./` before what it finds beside a file in the current folder, and gcc has not.
            let path = String::from_utf8_lossy(file);
            let is_listed = list.has(&path)
                || path
                    .strip_prefix("./")
                    .map_or_else(|| list.has(&format!("./{path}")), |it| list.has(it));
            *known.entry(file.into()).or_insert(is_listed)
        })
    }
}

fn is_bound(kinds: CodegenConfig, kind: Kind) -> bool {
    match item_kind(kind) {
        ItemKind::Function => kinds.functions(),
        ItemKind::Var if kind != Kind::LooseEnumerator => kinds.vars(),
        _ => kinds.types(),
    }
}

pub(crate) struct Allowed<'a>(Lists<'a>);

impl<'a> Allowed<'a> {
    /// `None` if everything is.
    pub(crate) fn new(settings: &'a Settings) -> Option<Self> {
        use List::*;
        let lists = Lists::new(
            settings,
            [AllowedTypes, AllowedFunctions, AllowedVariables, AllowedItems, AllowedFiles],
        );
        lists.lists.iter().any(|it| !it.is_empty()).then_some(Self(lists))
    }
}

impl Filter for Allowed<'_> {
    fn contains(&self, kind: Kind, name: &str, file: &[u8]) -> bool {
        is_bound(self.0.settings.kinds, kind) && self.0.have(kind, name, file)
    }
}

pub(crate) struct Blocked<'a> {
    lists: Lists<'a>,
    /// Any other macro is blocked.
    macros: HashMap<String, MacroStyle>,
}

impl<'a> Blocked<'a> {
    pub(crate) fn new(settings: &'a Settings, macros: HashMap<String, MacroStyle>) -> Self {
        use List::*;
        Self {
            lists: Lists::new(
                settings,
                [BlockedTypes, BlockedFunctions, BlockedVariables, BlockedItems, BlockedFiles],
            ),
            macros,
        }
    }

    pub(crate) fn style_of_macro(&self, name: &str) -> MacroStyle {
        self.macros.get(name).cloned().unwrap_or_default()
    }
}

impl Filter for Blocked<'_> {
    fn contains(&self, kind: Kind, name: &str, file: &[u8]) -> bool {
        !is_bound(self.lists.settings.kinds, kind)
            || kind == Kind::Macro && !self.macros.contains_key(name)
            || self.lists.have(kind, name, file)
    }
}

pub(crate) struct Opaque<'a>(&'a RegexSet);

impl<'a> Opaque<'a> {
    pub(crate) fn new(settings: &'a Settings) -> Self {
        Self(settings.list(List::Opaque))
    }
}

impl Filter for Opaque<'_> {
    fn contains(&self, _: Kind, name: &str, _: &[u8]) -> bool {
        has(self.0, name)
    }
}
