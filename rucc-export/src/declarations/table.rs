//! One row for each declaration, and under an enum one for each of its enumerators.

use std::io::{self, Write};

use rucc_ast::{DeclId, DeclKind, Value};
use rucc_lex::literal::Constant;

use crate::columns::write_columns;
use crate::interface::{Interface, Item};
use crate::literal::spelled;
use crate::visible::visible;

pub(super) fn write(
    interface: &Interface<'_>,
    items: &[Item],
    out: &mut dyn Write,
) -> io::Result<()> {
    if items.is_empty() {
        return Ok(());
    }
    let unit = interface.unit();
    let mut table =
        vec![["kind", "name", "type", "declared at", "comment"].map(str::to_owned).to_vec()];
    let mut add = |kind: &str, name: &str, ty: String, place, comment: Option<String>| {
        let summary = comment.as_deref().and_then(|text| text.lines().next()).unwrap_or_default();
        let shown = |text: &str| visible(text.as_bytes()).into_owned();
        table.push(vec![kind.to_owned(), shown(name), shown(&ty), place, shown(summary)]);
    };
    for &item in items {
        let (name, kind) =
            (interface.name(item).unwrap_or("-".into()), interface.kind(item).word());
        add(kind, &name, describe(interface, item), interface.place(item), interface.comment(item));
        if let Item::Enum(id) = item {
            for &decl in &unit[unit.types()[id].enumerators()] {
                let ty = format!(
                    "{} = {}",
                    unit.type_name(unit[decl].ty()),
                    enumerator(interface, decl)
                );
                add(
                    "enumerator",
                    &unit.name(decl),
                    ty,
                    interface.place(Item::Object(decl)),
                    interface.comment_of(decl),
                );
            }
        }
    }
    write_columns(&table, out)
}

/// The value of an enumerator, in decimal.
pub(super) fn enumerator(interface: &Interface<'_>, decl: DeclId) -> String {
    let DeclKind::Enumerator { value, .. } = interface.unit()[decl].kind() else {
        return String::new();
    };
    match interface.unit().value(value) {
        Some(Value::Integer(value)) => value.to_string(),
        _ => String::new(),
    }
}

fn describe(interface: &Interface<'_>, item: Item) -> String {
    let (unit, types) = (interface.unit(), interface.unit().types());
    let Some(ty) = interface.ty(item) else { return String::new() };
    match item {
        Item::Record(_) => types.layout(ty).map_or("incomplete".to_owned(), |layout| {
            format!("size {}, align {}", layout.size(), layout.align())
        }),
        Item::Enum(id) => {
            types[id].underlying().map_or("incomplete".to_owned(), |it| unit.type_name(it))
        }
        Item::Macro(index) => match interface.header().macros()[index].constant() {
            Ok((_, Constant::String(text))) => {
                format!("{} = {}", unit.type_name(ty), spelled(text))
            }
            Ok((_, constant)) => format!("{} = {constant}", unit.type_name(ty)),
            Err(_) => String::new(),
        },
        Item::Typedef(decl)
            if let Some(named) =
                interface.tagged(ty).filter(|&it| interface.christener(it) == Some(decl)) =>
        {
            format!("{} {{...}}", interface.kind(named).word())
        }
        _ => unit.type_name(ty),
    }
}
