//! Enums, in each of their styles.

use foldhash::HashMap;
use rucc_ast::{DeclId, DeclKind, EnumId, Type, Value};
use rucc_base::Integer;

use super::doc;
use super::options::EnumStyle;
use super::records::{incomplete, nested_alias};
use super::text::put;
use super::words::Namespace;
use super::writer::Writer;
use crate::interface::Item;

pub(super) fn enumeration(writer: &mut Writer<'_>, id: EnumId, out: &mut String) {
    let (interface, unit, item) = (writer.interface, writer.interface.unit(), Item::Enum(id));
    let name = writer.names.of(item).unwrap_or_default();
    doc::write(interface.comment(item), "", out);
    let Some(underlying) = unit.types()[id].underlying() else { return incomplete(name, out) };
    let value = |&decl: &DeclId| match unit[decl].kind() {
        DeclKind::Enumerator { value, .. }
            if let Some(Value::Integer(value)) = unit.value(value) =>
        {
            Some((decl, value.convert(unit.types().integer_format(underlying)?).value))
        }
        _ => None,
    };
    let values: Vec<_> = unit[unit.types()[id].enumerators()].iter().filter_map(value).collect();
    let is_bool = unit.types().canonical(underlying) == Type::BOOL;
    let spell =
        |value: &Integer| if is_bool { (!value.is_zero()).to_string() } else { value.to_string() };
    let c_name = interface.name(item);
    let style =
        c_name.as_ref().map_or(EnumStyle::Constants, |name| writer.options.enum_style(name));
    let options = writer.options;
    let derives = || derives(options.derives(c_name.as_deref().unwrap_or_default()), style);
    let space = || Namespace::new(values.iter().map(|(decl, _)| unit.name(*decl)));
    let mut constants = String::new();
    match style {
        EnumStyle::Constants => {
            put!(out, "pub type {name} = {};\n", writer.spell(underlying));
            for (decl, value) in &values {
                doc::write(interface.comment_of(*decl), "", out);
                let constant = writer.names.enumerator(*decl).unwrap_or_default();
                out.extend(["pub const ", constant, ": ", name, " = ", &spell(value), ";\n"]);
            }
        }
        EnumStyle::Newtype => {
            let (derives, mut space) = (derives(), space());
            put!(
                out,
                "#[repr(transparent)]\n{derives}\npub struct {name}(pub {});\n",
                writer.spell(underlying)
            );
            *out += &operators(name);
            for (decl, value) in &values {
                doc::write(interface.comment_of(*decl), "    ", &mut constants);
                put!(
                    constants,
                    "    pub const {}: Self = Self({});\n",
                    space.claim(unit.name(*decl)),
                    spell(value)
                );
            }
        }
        EnumStyle::Rust => {
            let (derives, mut space) = (derives(), space());
            let holder = values
                .first()
                .and_then(|(_, value)| super::literal::integer_type(value))
                .unwrap_or_default();
            put!(out, "#[repr({holder})]\n{derives}\npub enum {name} {{\n");
            let mut variants = HashMap::default();
            for (decl, value) in &values {
                let variant = space.claim(unit.name(*decl));
                // No two variants may have one value.
                match variants.entry(value.to_string()).or_insert(variant.clone()) {
                    first if *first != variant => {
                        put!(constants, "    pub const {variant}: Self = Self::{first};\n")
                    }
                    _ => {
                        doc::write(interface.comment_of(*decl), "    ", out);
                        put!(out, "    {variant} = {value},\n");
                    }
                }
            }
            *out += "}\n";
        }
    }
    if !constants.is_empty() {
        put!(out, "impl {name} {{\n{constants}}}\n");
    }
    nested_alias(writer, item, out);
}

fn derives(asked: Vec<&str>, style: EnumStyle) -> String {
    let mut names = vec!["Debug", "Copy", "Clone", "Hash", "PartialEq", "Eq"];
    for name in asked {
        let is_new = !names.contains(&name) && (name != "Default" || style != EnumStyle::Rust);
        names.extend(is_new.then_some(name));
    }
    format!("#[derive({})]", names.join(", "))
}

/// Many of C's enums are sets of flags.
fn operators(name: &str) -> String {
    let of = |(title, method, sign)| {
        format!(
            "impl ::core::ops::{title} for {name} {{\n    type Output = Self;\n    #[inline]\n    \
            fn {method}(self, __rucc_other: Self) -> Self {{\n        Self(self.0 {sign} __rucc_other.0)\n    }}\n}}\n\
            impl ::core::ops::{title}Assign for {name} {{\n    #[inline]\n    \
            fn {method}_assign(&mut self, __rucc_other: Self) {{\n        self.0 {sign}= __rucc_other.0;\n    }}\n}}\n"
        )
    };
    [("BitOr", "bitor", '|'), ("BitAnd", "bitand", '&')].map(of).concat()
}
