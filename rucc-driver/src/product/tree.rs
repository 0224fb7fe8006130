//! `--dump-ast`: which declarations are printed, and in what form.

use std::io::{self, Write};

use rucc_ast::{DeclId, DeclKind, TranslationUnit, TypeKind};
use rucc_export::{Color, Form};
use rucc_lex::{Diagnostic, Severity};

use super::format::Format;
use super::patterns::Patterns;

/// Prints what `names` and `files` pick of a unit that has no errors. Returns a warning if that is nothing.
pub(crate) fn print(
    unit: &TranslationUnit,
    [names, files]: [&Patterns; 2],
    (format, color): (Format, Color),
    out: &mut dyn Write,
) -> io::Result<Option<Diagnostic>> {
    let form = match format {
        Format::Json => Form::Json,
        Format::C => Form::C,
        Format::Text | Format::Rust => Form::Text(color),
    };
    let mut chosen = by_name(unit, names);
    let sources = unit.sources();
    chosen.retain(|&decl| {
        files.is_empty()
            || files.picks_path(&sources.label(sources.use_location(unit[decl].location())).name)
    });
    rucc_export::write(unit, &chosen, form, out)?;
    let is_missed = chosen.is_empty() && !(names.is_empty() && files.is_empty());
    let message = "no declaration matches --only and --from, where '*' stands for any text";
    Ok(is_missed.then(|| Diagnostic::new(Severity::Warning, None, message)))
}

fn by_name(unit: &TranslationUnit, names: &Patterns) -> Vec<DeclId> {
    let (types, all) = (unit.types(), unit.declarations());
    if names.is_empty() {
        return all.to_vec();
    }
    let is_named = |decl: DeclId| {
        unit[decl].kind() != DeclKind::Pragma
            && unit[decl].name().is_some()
            && names.picks(&unit.name(decl))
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
            if unit[decl].is_definition() && unit[types[id].enumerators()].iter().any(|&it| is_named(it)))
    };
    let is_picked =
        |decl: &DeclId| is_named(*decl) || untagged.contains(decl) || has_enumerator(*decl);
    all.iter().copied().filter(is_picked).collect()
}
