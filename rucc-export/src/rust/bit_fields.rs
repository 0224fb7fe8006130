//! The methods that read and write bit-fields.

use rucc_ast::{DeclId, DeclKind, Type, TypeKind};

use super::doc;
use super::options::EnumStyle;
use super::text::put;
use super::words::{Namespace, identifier};
use super::writer::Writer;
use crate::interface::Item;

/// Bit-fields that follow each other, and the field that holds their bytes.
pub(super) struct Run<'a> {
    pub(super) name: String,
    pub(super) offset: u64,
    pub(super) size: u64,
    pub(super) fields: &'a [DeclId],
}

pub(super) fn write(
    writer: &mut Writer<'_>,
    record: &str,
    is_union: bool,
    runs: &[Run<'_>],
    out: &mut String,
) {
    let unit = writer.interface.unit();
    if runs.is_empty() {
        return;
    }
    let mut space =
        Namespace::new(runs.iter().flat_map(|run| run.fields).map(|&field| unit.name(field)));
    let guarded = |code: String| if is_union { format!("unsafe {{ {code} }}") } else { code };
    put!(out, "impl {record} {{\n");
    for run in runs {
        let (mut parameters, mut writes) = (Vec::new(), String::new());
        for &field in run.fields.iter().filter(|&&field| unit[field].name().is_some()) {
            let DeclKind::Field { offset, bit, width: Some(width) } = unit[field].kind() else {
                continue;
            };
            let (name, ty) = (unit.name(field), unit[field].ty());
            let Some(Conversion { spelled, from_bits, to_bits }) = conversion(writer, ty, width)
            else {
                put!(out, "    // {} is left out: Rust has no type for it.\n", identifier(&name));
                continue;
            };
            let place = format!("{}, {width}", (offset - run.offset) * 8 + u64::from(bit));
            let (setter, getter) =
                (space.invent(identifier(&format!("set_{name}")).into_owned()), space.claim(name));
            doc::write(writer.interface.comment_of(field), "    ", out);
            put!(out, "    #[inline]\n    pub fn {getter}(&self) -> {spelled} {{\n");
            put!(
                out,
                "        let __rucc_bits = {};\n        {from_bits}\n    }}\n",
                guarded(format!("self.{}.read({place})", run.name))
            );
            put!(
                out,
                "    #[inline]\n    pub fn {setter}(&mut self, __rucc_value: {spelled}) {{\n"
            );
            put!(
                out,
                "        {}\n    }}\n",
                guarded(format!("self.{}.write({place}, __rucc_value{to_bits})", run.name))
            );
            put!(writes, "        __rucc_unit.write({place}, __rucc_{getter}_bits{to_bits});\n");
            parameters.push(format!("__rucc_{getter}_bits: {spelled}"));
        }
        let (maker, size) = (space.invent(format!("new{}", run.name)), run.size);
        put!(
            out,
            "    #[inline]\n    pub fn {maker}({}) -> __BindgenBitfieldUnit<[u8; {size}]> {{\n",
            parameters.join(", ")
        );
        put!(
            out,
            "        let mut __rucc_unit = __BindgenBitfieldUnit::new([0; {size}]);\n{writes}        __rucc_unit\n    }}\n"
        );
    }
    *out += "}\n";
}

struct Conversion {
    spelled: String,
    /// An expression of `__rucc_bits`.
    from_bits: String,
    /// What follows a value to make it bits.
    to_bits: &'static str,
}

fn conversion(writer: &mut Writer<'_>, ty: Type, width: u16) -> Option<Conversion> {
    let (interface, types) = (writer.interface, writer.interface.unit().types());
    let format = types.integer_format(ty).filter(|format| format.bits() <= 128)?;
    let holder = format!(
        "{}{}",
        if format.is_signed() { 'i' } else { 'u' },
        format.bits().next_power_of_two().max(8)
    );
    let spelled = if writer.plans.is_foreign(ty) { holder.clone() } else { writer.spell(ty) };
    let spare = 128 - width;
    let number = match format.is_signed() {
        true => format!("((__rucc_bits << {spare}) as i128 >> {spare}) as"),
        false => "__rucc_bits as".to_owned(),
    };
    let style = match types.kind(ty) {
        TypeKind::Enum(id) => {
            interface.name(Item::Enum(id)).map(|name| writer.options.enum_style(&name))
        }
        _ => None,
    };
    let (from_bits, to_bits) = match style {
        Some(EnumStyle::Newtype) => (format!("{spelled} {{ 0: {number} _ }}"), ".0 as u128"),
        Some(EnumStyle::Rust) => {
            (format!("unsafe {{ ::core::mem::transmute({number} {holder}) }}"), " as u128")
        }
        _ if types.canonical(ty).unqualified() == Type::BOOL => {
            ("__rucc_bits != 0".to_owned(), " as u128")
        }
        _ => (format!("{number} _"), " as u128"),
    };
    Some(Conversion { spelled, from_bits, to_bits })
}
