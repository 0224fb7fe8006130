//! A list of a unit's written names.

use std::io::{self, BufWriter, Write};

use rucc_ast::{Linkage, Reference, ReferenceKind, Role, TranslationUnit};

use crate::declarations::ListForm;
use crate::interface::Selection;
use crate::json::Object;
use crate::visible::visible;

/// Lists the references that `selection` wants, a line each, if `unit` has them. Returns how many there are.
///
/// # Errors
/// Those of `out`.
pub fn write_references(
    unit: &TranslationUnit,
    selection: &dyn Selection,
    form: ListForm,
    out: &mut dyn Write,
) -> io::Result<usize> {
    let (mut out, mut line, mut count) = (BufWriter::with_capacity(1 << 16, out), Vec::new(), 0);
    for reference in unit.references().into_iter().flat_map(|it| it.all()) {
        let (name, path) = (unit.spelling(reference.name()), reference.range().path());
        if selection.wanted().is_some_and(|it| {
            !it.contains(
                crate::interface::ItemKind::Reference,
                &String::from_utf8_lossy(name),
                path,
            )
        }) {
            continue;
        }
        let (row, column) = unit.sources().line_and_column(reference.location());
        let [kind, role, linkage] = words(&reference);
        let flags = [("builtin", reference.is_builtin()), ("pasted", reference.is_pasted())];
        line.clear();
        if form == ListForm::Json {
            Object::write(&mut line, |object| {
                object.string("file", path);
                object.number("offset", reference.range().bytes().start as u64);
                object.number("line", row);
                object.number("column", column);
                let written = reference.range().text();
                let is_spliced = written.iter().any(|it| b"\r\n".contains(it));
                object.string(
                    "name",
                    if reference.is_pasted() || is_spliced { name } else { written },
                );
                if is_spliced {
                    object.number("length", written.len() as u64);
                }
                object.string("kind", kind);
                object.string("role", role);
                object.number("entity", reference.entity());
                if !linkage.is_empty() {
                    object.string("linkage", linkage);
                }
                flags.into_iter().for_each(|(key, is_set)| object.flag(key, is_set));
            });
        } else {
            write!(
                line,
                "{}:{row}:{column}: {role} of {kind} {} #{}",
                visible(path),
                visible(name),
                reference.entity()
            )?;
            let remarks = flags.into_iter().filter(|it| it.1).map(|it| it.0);
            std::iter::once(linkage)
                .chain(remarks)
                .filter(|it| !it.is_empty())
                .try_for_each(|it| write!(line, ", {it}"))?;
        }
        line.push(b'\n');
        out.write_all(&line)?;
        count += 1;
    }
    out.flush().map(|()| count)
}

/// Its kind, its role and any linkage.
fn words(reference: &Reference<'_>) -> [&'static str; 3] {
    let kind = match reference.kind() {
        ReferenceKind::Variable => "variable",
        ReferenceKind::Parameter => "parameter",
        ReferenceKind::Function => "function",
        ReferenceKind::Typedef => "typedef",
        ReferenceKind::Tag => "tag",
        ReferenceKind::Field => "field",
        ReferenceKind::Enumerator => "enumerator",
        ReferenceKind::Label => "label",
        _ => "macro",
    };
    let role = match reference.role() {
        Role::Definition => "definition",
        Role::Declaration => "declaration",
        _ => "use",
    };
    let linkage = match reference.linkage() {
        Linkage::None => "",
        Linkage::Internal => "internal",
        Linkage::External => "external",
    };
    [kind, role, linkage]
}
