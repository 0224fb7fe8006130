//! Typedefs.

use rucc_ast::{DeclId, TypeKind};

use super::derived::Special;
use super::heads;
use super::names::standard_name;
use super::options::{AliasStyle, Field, Traits};
use super::text::put;
use super::writer::Writer;
use crate::interface::Item;

pub(super) fn typedef(writer: &mut Writer<'_>, decl: DeclId, out: &mut String) {
    let (interface, types, item) =
        (writer.interface, writer.interface.unit().types(), Item::Typedef(decl));
    let (ty, name) = (interface.unit()[decl].ty(), writer.names.of(item).unwrap_or_default());
    if writer.plans.is_underaligned(ty) {
        let align = types.layout(ty).map_or(1, |layout| layout.align());
        put!(
            out,
            "// C aligns {name} to {align} bytes. An alias cannot, though the members of records are in place.\n"
        );
    }
    let is_its_own = interface.tagged(ty).and_then(|it| writer.names.of(it)) == Some(name);
    if is_its_own || standard_name(interface, decl, writer.style).is_some() {
        return;
    }
    writer.document(item, "", out);
    let special = writer.derived.special(decl);
    let named = match (special, writer.plans.shape(ty)) {
        (Some(Special::Opaque), _) if types.layout(ty).is_none() => "u8".to_owned(),
        (Some(Special::Opaque), shape) => writer.blob(shape.size, shape.align),
        _ => writer.spell_with_abi(ty, writer.options.abi(writer.subject(item))),
    };
    match (special, types.kind(ty)) {
        (Some(Special::Newtype(style)), _) => newtype(writer, decl, &named, style, out),
        // An alias would lack a newtype's constructor, and nobody could import variants through it.
        (None, TypeKind::Enum(id))
            if !writer.names.enum_style(id).is_alias()
                && writer.derived.is_selected(Item::Enum(id))
                && types.typedef(ty).is_none() =>
        {
            put!(out, "pub use self::{named} as {name};\n")
        }
        _ => out.extend(["pub type ", name, " = ", &named, ";\n"]),
    }
}

fn newtype(writer: &Writer<'_>, decl: DeclId, inner: &str, style: AliasStyle, out: &mut String) {
    let (item, root) = (Item::Typedef(decl), writer.root);
    let name = writer.names.of(item).unwrap_or_default();
    *out += "#[repr(transparent)]\n";
    let by_hand = heads::write(writer, item, writer.derived.of(item), out);
    put!(out, "pub struct {name}(");
    heads::write_for_field(writer, Field::new(writer.subject(item), "0", decl), " ", out);
    put!(out, "{inner});\n");
    if by_hand.contains(Traits::DEFAULT) {
        heads::write_default(writer, name, out);
    }
    if style == AliasStyle::Dereferencing {
        put!(out, "impl {root}::ops::Deref for {name} {{\n    type Target = {inner};\n");
        *out +=
            "    #[inline]\n    fn deref(&self) -> &Self::Target {\n        &self.0\n    }\n}\n";
        put!(out, "impl {root}::ops::DerefMut for {name} {{\n");
        *out += "    #[inline]\n    fn deref_mut(&mut self) -> &mut Self::Target {\n        &mut self.0\n    }\n}\n";
    }
}
