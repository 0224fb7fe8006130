//! The methods that read and write bit-fields.

use std::borrow::Cow;

use rucc_ast::{DeclId, DeclKind, Type, TypeKind};

use super::options::{Field, Traits, Visibility};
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
    pub(super) visibility: Visibility,
}

/// Returns the names of the getters whose results have `Debug`.
pub(super) fn write(
    writer: &mut Writer<'_>,
    record: Item,
    runs: &[Run<'_>],
    out: &mut String,
) -> Vec<String> {
    let (unit, owner, mut shown) = (writer.interface.unit(), writer.subject(record), Vec::new());
    if runs.is_empty() {
        return shown;
    }
    let mut space = Namespace::new(0);
    for run in runs {
        for &field in run.fields {
            space.reserve(unit.name(field));
        }
    }
    put!(out, "impl {} {{\n", owner.rust_name());
    for run in runs {
        let (mut parameters, mut writes) = (Vec::new(), String::new());
        let (storage, at) = (format!("__BindgenBitfieldUnit::<[u8; {}]>", run.size), run.offset);
        for &field in run.fields.iter().filter(|&&field| unit[field].name().is_some()) {
            let DeclKind::Field { offset, bit, width: Some(width) } = unit[field].kind() else {
                continue;
            };
            let (name, ty) = (unit.name(field), unit[field].ty());
            let name = writer
                .options
                .rename_field(Field::new(owner, &name, field))
                .map_or(name, Cow::from);
            let Some(Conversion { spelled, from_bits, to_bits }) = conversion(writer, ty, width)
            else {
                put!(out, "    // {} is left out: Rust has no type for it.\n", identifier(&name));
                continue;
            };
            let place = format!("{}, {width}", (offset - run.offset) * 8 + u64::from(bit));
            let start = format!(
                "    #[inline]\n    {}",
                writer.options.visibility(Field::new(owner, &name, field)).keyword()
            );
            let (setter, getter) =
                (space.invent(identifier(&format!("set_{name}")).into_owned()), space.claim(name));
            let (raw_getter, raw_setter) =
                (space.invent(format!("{getter}_raw")), space.invent(format!("{setter}_raw")));
            writer.document_part(field, "    ", out);
            put!(
                out,
                "{start}fn {getter}(&self) -> {spelled} {{\n        unsafe {{ Self::{raw_getter}(self) }}\n    }}\n"
            );
            put!(out, "{start}fn {setter}(&mut self, __rucc_value: {spelled}) {{\n");
            put!(out, "        unsafe {{ Self::{raw_setter}(self, __rucc_value) }}\n    }}\n");
            put!(out, "{start}unsafe fn {raw_getter}(__rucc_this: *const Self) -> {spelled} {{\n");
            put!(
                out,
                "        let __rucc_bits = unsafe {{ {storage}::read(__rucc_this.cast::<u8>().add({at}), {place}) }};\n"
            );
            put!(out, "        {from_bits}\n    }}\n");
            put!(
                out,
                "{start}unsafe fn {raw_setter}(__rucc_this: *mut Self, __rucc_value: {spelled}) {{\n"
            );
            let value = to_bits.replace('#', "__rucc_value");
            put!(
                out,
                "        unsafe {{ {storage}::write(__rucc_this.cast::<u8>().add({at}), {place}, {value}) }}\n    }}\n"
            );
            let parameter = format!("__rucc_{}", parameters.len() + 1);
            let value = to_bits.replace('#', &parameter);
            put!(
                writes,
                "        unsafe {{ {storage}::write(__rucc_bytes.as_mut_ptr(), {place}, {value}) }};\n"
            );
            parameters.push(format!("{parameter}: {spelled}"));
            if writer.derived.offer(ty).traits.contains(Traits::DEBUG) {
                shown.push(getter.into_owned());
            }
        }
        let (maker, size, visibility) =
            (space.invent(format!("new{}", run.name)), run.size, run.visibility.keyword());
        put!(
            out,
            "    #[inline]\n    {visibility}fn {maker}({}) -> __BindgenBitfieldUnit<[u8; {size}]> {{\n",
            parameters.join(", ")
        );
        put!(
            out,
            "        let {}__rucc_bytes = [0; {size}];\n{writes}",
            if writes.is_empty() { "" } else { "mut " }
        );
        *out += "        __BindgenBitfieldUnit::new(__rucc_bytes)\n    }\n";
    }
    *out += "}\n";
    shown
}

struct Conversion {
    spelled: String,
    /// An expression of `__rucc_bits`.
    from_bits: String,
    /// An expression of the value `#`, for an `unsafe` block.
    to_bits: String,
}

fn conversion(writer: &mut Writer<'_>, ty: Type, width: u16) -> Option<Conversion> {
    let types = writer.interface.unit().types();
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
    let is_primitive = writer.plans.is_foreign(ty)
        || writer.derived.specials_in(ty).next().is_none()
            && !matches!(types.kind(ty), TypeKind::Enum(id) if !writer.names.enum_style(id).is_alias() || types[id].underlying() == Some(Type::BOOL));
    let transmute = format!("{}::mem::transmute", writer.root);
    let (from_bits, to_bits) = match is_primitive {
        true if types.canonical(ty).unqualified() == Type::BOOL => {
            ("__rucc_bits != 0".to_owned(), "# as u128".to_owned())
        }
        true => (format!("{number} _"), "# as u128".to_owned()),
        false => (
            format!("unsafe {{ {transmute}::<{holder}, {spelled}>({number} {holder}) }}"),
            format!("{transmute}::<{spelled}, {holder}>(#) as u128"),
        ),
    };
    Some(Conversion { spelled, from_bits, to_bits })
}
