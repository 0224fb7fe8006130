//! What the linker knows things by.

use foldhash::HashMap;
use rucc_ast::{
    AddressBase, Attribute, DeclId, DeclKind, ExprId, ExprKind, Linkage, TranslationUnit,
};
use rucc_compiler::FlagClass;
use rucc_lex::Diagnostic;

/// Refuses a unit that was read under a flag that changes its symbols.
pub(crate) fn check_flags(unit: &TranslationUnit) -> Result<(), Diagnostic> {
    let flag = unit.flags().first_unfollowed(unit.types().target(), FlagClass::Symbols);
    flag.map_or(Ok(()), |it| {
        Err(Diagnostic::error(None, format!("rucc does not know the symbols that '{it}' gives")))
    })
}

/// The attributes on all the declarations of one thing, the latest first.
pub(crate) struct Attributes<'u> {
    unit: &'u TranslationUnit,
    all: Vec<&'u Attribute>,
}

impl<'u> Attributes<'u> {
    pub(crate) fn of(unit: &'u TranslationUnit, last: DeclId) -> Self {
        Self {
            unit,
            all: unit
                .declarations_back_from(last)
                .flat_map(|it| &unit[unit[it].attributes()])
                .collect(),
        }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.argument(name).is_some()
    }

    /// The first argument of the earliest that has this name.
    pub(crate) fn argument(&self, name: &str) -> Option<Option<ExprId>> {
        let found = self.all.iter().rfind(|it| self.unit.spelling(it.name()) == name.as_bytes())?;
        Some(self.unit[found.arguments()].first().copied())
    }

    /// The same, where that is a string.
    pub(crate) fn text(&self, name: &str) -> Option<Vec<u8>> {
        let ExprKind::String(text) = self.unit[self.argument(name)??].kind() else { return None };
        self.unit[text].narrow_bytes()
    }
}

/// The symbol of a function, or of a variable that has linkage.
pub(crate) fn link_name(unit: &TranslationUnit, decl: DeclId) -> Vec<u8> {
    let all = Attributes::of(unit, decl);
    if all.has("weakref")
        && let Some(other) = all.text("weakref").or_else(|| all.text("alias"))
    {
        return other;
    }
    let name = unit[decl].name().map_or(&[][..], |it| unit.spelling(it));
    let in_library = name.strip_prefix(b"__builtin_").filter(|_| unit[decl].is_builtin());
    unit.renamed_symbol(decl).unwrap_or_else(|| in_library.unwrap_or(name).to_vec())
}

/// The symbols that are made up for what has no linkage. Each has a dot, which no name of C's has.
#[derive(Debug, Default)]
pub(crate) struct MadeNames {
    made: HashMap<AddressBase, Vec<u8>>,
    /// How often each stem has been wanted.
    taken: HashMap<String, usize>,
}

impl MadeNames {
    pub(crate) fn symbol(&self, unit: &TranslationUnit, base: AddressBase) -> Vec<u8> {
        match (self.made.get(&base), base) {
            (None, AddressBase::Decl(decl)) => link_name(unit, decl),
            (made, _) => made.cloned().unwrap_or_default(),
        }
    }

    /// Makes up a symbol for `base` if it needs one, after that of its `owner`. Tells whether it did.
    pub(crate) fn add(&mut self, unit: &TranslationUnit, base: AddressBase, owner: &str) -> bool {
        let (stem, is_numbered) = match base {
            _ if self.made.contains_key(&base) => return false,
            AddressBase::Decl(decl)
                if unit[decl].linkage() != Linkage::None
                    || matches!(unit[decl].kind(), DeclKind::Function { .. }) =>
            {
                return false;
            }
            AddressBase::Decl(decl) => (format!("{owner}.{}", unit.name(decl)), false),
            AddressBase::String(_) => (format!("{owner}.string"), true),
            _ => (format!("{owner}.literal"), true),
        };
        let count = self.taken.entry(stem.clone()).and_modify(|it| *it += 1).or_insert(1);
        self.made.insert(
            base,
            if is_numbered || *count > 1 { format!("{stem}.{count}") } else { stem }.into(),
        );
        true
    }
}
