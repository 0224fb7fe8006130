//! Enums, in each of their styles.

use foldhash::HashMap;
use rucc_ast::{DeclId, DeclKind, EnumId, Type, Value};
use rucc_base::Integer;

use super::doc;
use super::options::EnumStyle;
use super::records::incomplete;
use super::words::Namespace;
use super::writer::Writer;
use crate::interface::{Item, comment_of};

pub(super) fn enumeration(writer: &mut Writer<'_>, id: EnumId) -> String {
    let (interface, unit, item) = (writer.interface, writer.interface.unit(), Item::Enum(id));
    let name = writer.names.of(item).unwrap_or_default().to_owned();
    let mut out = String::new();
    doc::write(interface.comment(item), "", &mut out);
    let Some(underlying) = unit.types()[id].underlying() else { return out + &incomplete(&name) };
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
    let mut derives = vec!["Debug", "Copy", "Clone", "Hash", "PartialEq", "Eq"];
    for asked in writer.options.derives(&c_name.unwrap_or_default()) {
        let is_new = !derives.contains(&asked) && (asked != "Default" || style != EnumStyle::Rust);
        derives.extend(is_new.then_some(asked));
    }
    let derives = format!("#[derive({})]", derives.join(", "));
    let mut space = Namespace::new(values.iter().map(|(decl, _)| unit.name(*decl)));
    let mut constants = String::new();
    match style {
        EnumStyle::Constants => {
            out += &format!("pub type {name} = {};\n", writer.spell(underlying));
            for (decl, value) in &values {
                doc::write(comment_of(unit, *decl), "", &mut out);
                let constant = writer.names.enumerator(*decl).unwrap_or_default();
                out += &format!("pub const {constant}: {name} = {};\n", spell(value));
            }
        }
        EnumStyle::Newtype => {
            out += &format!(
                "#[repr(transparent)]\n{derives}\npub struct {name}(pub {});\n",
                writer.spell(underlying)
            );
            out += &operators(&name);
            for (decl, value) in &values {
                doc::write(comment_of(unit, *decl), "    ", &mut constants);
                constants += &format!(
                    "    pub const {}: Self = Self({});\n",
                    space.claim(unit.name(*decl)),
                    spell(value)
                );
            }
        }
        EnumStyle::Rust => {
            let holder = values
                .first()
                .and_then(|(_, value)| super::literal::integer_type(value))
                .unwrap_or_default();
            out += &format!("#[repr({holder})]\n{derives}\npub enum {name} {{\n");
            let mut variants = HashMap::default();
            for (decl, value) in &values {
                let variant = space.claim(unit.name(*decl));
                // No two variants may have one value.
                match variants.entry(value.to_string()).or_insert(variant.clone()) {
                    first if *first != variant => {
                        constants += &format!("    pub const {variant}: Self = Self::{first};\n")
                    }
                    _ => {
                        doc::write(comment_of(unit, *decl), "    ", &mut out);
                        out += &format!("    {variant} = {value},\n");
                    }
                }
            }
            out += "}\n";
        }
    }
    if !constants.is_empty() {
        out += &format!("impl {name} {{\n{constants}}}\n");
    }
    out + &writer
        .names
        .nested(item)
        .map_or(String::new(), |alias| format!("pub type {alias} = {name};\n"))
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
