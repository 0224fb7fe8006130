//! `--dump-ast`: which declarations are printed, and in what form.

use std::io::{self, Write};

use rucc_ast::{DeclId, DeclKind, TranslationUnit, TypeKind};
use rucc_export::{Color, Form, ItemKind};
use rucc_lex::Diagnostic;

use super::format::Format;
use super::picks::Picks;

/// Prints what is picked of a unit that has no errors. Returns a warning if that is nothing, and an error if
/// it cannot be printed.
pub(crate) fn print(
    unit: &TranslationUnit,
    picks: &Picks,
    (format, color): (Format, Color),
    out: &mut dyn Write,
) -> io::Result<Option<Diagnostic>> {
    let form = match format {
        Format::Json => Form::Json,
        Format::C => Form::C,
        Format::Text | Format::Rust => Form::Text(color),
    };
    let mut chosen = by_name(unit, picks);
    let sources = unit.sources();
    chosen.retain(|&decl| {
        picks.takes_file(&sources.label(sources.use_location(unit[decl].location())).name)
    });
    match rucc_export::write(unit, &chosen, form, out) {
        Ok(()) => Ok(picks.missed(chosen.len(), "declaration")),
        Err(error) => error.downcast().map(Some),
    }
}

fn by_name(unit: &TranslationUnit, picks: &Picks) -> Vec<DeclId> {
    let (types, all) = (unit.types(), unit.declarations());
    if !picks.has_names() {
        return all.to_vec();
    }
    let is_named = |decl: DeclId| {
        let kind = match unit[decl].kind() {
            DeclKind::Pragma => return false,
            _ if unit[decl].name().is_none() => return false,
            DeclKind::Record(id) if types[id].is_union() => Some(ItemKind::Union),
            DeclKind::Record(_) => Some(ItemKind::Struct),
            DeclKind::Enum(_) => Some(ItemKind::Enum),
            _ => None,
        };
        let name = unit.name(decl);
        picks.takes_name(&name) | kind.is_some_and(|kind| picks.takes_tag(kind, &name))
    };
    // A struct without a tag goes by the name of its typedef.
    let typedefs = all.iter().filter(|&&it| unit[it].kind() == DeclKind::Typedef && is_named(it));
    let untagged = typedefs.filter_map(|&it| match types.kind(unit[it].ty()) {
        TypeKind::Record(id) if types[id].tag().is_none() => types[id].declaration(),
        TypeKind::Enum(id) if types[id].tag().is_none() => types[id].declaration(),
        _ => None,
    });
    let untagged: foldhash::HashSet<_> = untagged.collect();
    let has_enumerator = |decl: DeclId| {
        matches!(unit[decl].kind(), DeclKind::Enum(id)
            if unit[decl].is_definition() && unit[types[id].enumerators()].iter().filter(|&&it| is_named(it)).count() > 0)
    };
    // No name is skipped, or its pattern would be called unmatched.
    let is_picked =
        |decl: &DeclId| is_named(*decl) | untagged.contains(decl) | has_enumerator(*decl);
    all.iter().copied().filter(is_picked).collect()
}
