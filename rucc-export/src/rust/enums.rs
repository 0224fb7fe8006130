//! Enums, in each of their styles.

use foldhash::HashMap;
use rucc_ast::{EnumId, Type};
use rucc_base::Integer;

use super::names::Enumeration;
use super::options::{EnumStyle, Style};
use super::records::{incomplete, nested_alias};
use super::text::put;
use super::words::Namespace;
use super::writer::Writer;
use super::{heads, literal};
use crate::interface::Item;

pub(super) fn enumeration(writer: &mut Writer<'_>, id: EnumId, out: &mut String) {
    let (unit, types, item) =
        (writer.interface.unit(), writer.interface.unit().types(), Item::Enum(id));
    let name = writer.names.of(item).unwrap_or_default();
    let Some((own, chosen)) = types[id].underlying().zip(writer.names.enumeration(id)) else {
        writer.document(item, "", out);
        return incomplete(writer, item, out);
    };
    let Enumeration { style, ref enumerators, typedef } = *chosen;
    let typedef = typedef.filter(|&it| writer.derived.is_selected(Item::Typedef(it)));
    let holder = typedef.map_or(own, |it| unit[it].ty());
    let (format, is_bool) = (types.integer_format(holder), types.canonical(holder) == Type::BOOL);
    let sized = format.and_then(|it| literal::integer_type(&Integer::zero(it))).unwrap_or_default();
    let integer = if style.is_rust() || writer.has(Style::SIZED_ENUMS) && !is_bool {
        sized
    } else {
        writer.spell(own)
    };
    let number = |value: &Integer| match format {
        _ if is_bool && !style.is_rust() => (!value.is_zero()).to_string(),
        Some(format) => value.convert(format).value.to_string(),
        None => value.to_string(),
    };
    if typedef.is_none() {
        writer.document(item, "", out);
    }
    let is_named = writer.interface.name(item).is_some();
    let mut space = Namespace::new(0);
    if style != EnumStyle::Constants {
        for enumerator in enumerators {
            space.reserve(enumerator.name().clone());
        }
    }
    // What is written inside the type or its module, in its `impl`, and beside it.
    let (mut inside, mut associated, mut free) = (String::new(), String::new(), String::new());
    let mut variants = HashMap::default();
    for enumerator in enumerators {
        let (decl, number) = (enumerator.decl(), number(enumerator.value()));
        let (free_name, mut own_name) =
            (writer.names.enumerator(decl), || space.claim(enumerator.name().clone()));
        let define = |constant: &str, ty: &str, value: &str, out: &mut String| {
            writer.document_part(decl, "    ", out);
            put!(out, "    pub const {constant}: {ty} = {value};\n");
        };
        let value = match style {
            EnumStyle::Constants => number,
            EnumStyle::Module => {
                define(&own_name(), "Type", &number, &mut inside);
                number
            }
            // No two variants may have one value.
            _ if style.is_rust() && variants.contains_key(&number) => {
                let value = format!("{name}::{}", variants[&number]);
                is_named.then(|| define(&own_name(), name, &value, &mut associated));
                value
            }
            _ if style.is_rust() => {
                let variant = own_name();
                writer.document_part(decl, "    ", &mut inside);
                put!(inside, "    {variant} = {number},\n");
                format!("{name}::{}", variants.entry(number).or_insert(variant))
            }
            _ => {
                let value = format!("{name}({number})");
                if is_named && matches!(style, EnumStyle::Newtype | EnumStyle::PlainNewtype) {
                    define(&own_name(), name, &value, &mut associated);
                }
                value
            }
        };
        if let Some(constant) = free_name {
            writer.document_part(decl, "", &mut free);
            let ty = if style == EnumStyle::Module { "::Type" } else { "" };
            free.extend(["pub const ", constant, ": ", name, ty, " = ", &value, ";\n"]);
        }
    }
    match style {
        EnumStyle::Constants if typedef.is_some() => {}
        EnumStyle::Constants => out.extend(["pub type ", name, " = ", &integer, ";\n"]),
        EnumStyle::Module => {
            put!(out, "pub mod {name} {{\n    #[allow(unused_imports)]\n    use super::*;\n");
            put!(out, "    pub type Type = {integer};\n{inside}}}\n");
        }
        EnumStyle::Rust | EnumStyle::NonExhaustive => {
            put!(
                out,
                "#[repr({integer})]\n{}",
                if style == EnumStyle::Rust { "" } else { "#[non_exhaustive]\n" }
            );
            heads::write(writer, item, writer.derived.of(item), out);
            put!(out, "pub enum {name} {{\n{inside}}}\n");
        }
        _ => {
            *out += "#[repr(transparent)]\n";
            heads::write(writer, item, writer.derived.of(item), out);
            put!(out, "pub struct {name}(pub {integer});\n");
            if matches!(style, EnumStyle::Newtype | EnumStyle::GlobalFlags) {
                *out += &operators(name, writer.root);
            }
        }
    }
    if !associated.is_empty() {
        put!(out, "impl {name} {{\n{associated}}}\n");
    }
    *out += &free;
    nested_alias(writer, item, if style == EnumStyle::Module { "::Type" } else { "" }, out);
}

/// Many of C's enums are sets of flags.
fn operators(name: &str, root: &str) -> String {
    let of = |(title, method, sign)| {
        format!(
            "impl {root}::ops::{title} for {name} {{\n    type Output = Self;\n    #[inline]\n    \
            fn {method}(self, __rucc_other: Self) -> Self {{\n        Self(self.0 {sign} __rucc_other.0)\n    }}\n}}\n\
            impl {root}::ops::{title}Assign for {name} {{\n    #[inline]\n    \
            fn {method}_assign(&mut self, __rucc_other: Self) {{\n        self.0 {sign}= __rucc_other.0;\n    }}\n}}\n"
        )
    };
    [("BitOr", "bitor", '|'), ("BitAnd", "bitand", '&')].map(of).concat()
}
