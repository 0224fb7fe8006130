//! Structs and unions, with the assertions that hold them to C's layout.

use std::borrow::Cow;

use rucc_ast::{ArrayLength, DeclId, DeclKind, RecordId, TypeKind};

use super::options::{Field, Style, Text, Traits, UnionStyle};
use super::plan::{Plan, Repr, Slot, primitive};
use super::support::Helper;
use super::text::put;
use super::words::Namespace;
use super::writer::Writer;
use super::{bit_fields, heads};
use crate::interface::Item;

/// What writing a record's fields finds out.
#[derive(Default)]
struct Fields<'a> {
    offsets: Vec<(Cow<'a, str>, u64)>,
    runs: Vec<bit_fields::Run<'a>>,
    /// A label and an expression for each that a `Debug` can show.
    shown: Vec<(String, String)>,
}

pub(super) fn record(writer: &mut Writer<'_>, id: RecordId, out: &mut String) {
    let (unit, item) = (writer.interface.unit(), Item::Record(id));
    let name = writer.names.of(item).unwrap_or_default();
    if let Some(reason) = writer.plans.fault(id) {
        writer.omit(item, "has its members", reason, out);
    }
    writer.document(item, "", out);
    let Some(plan) = writer.plans.of(id) else { return incomplete(writer, item, out) };
    let derived = writer.derived.of(item);
    let is_union =
        unit.types()[id].is_union() && !matches!(plan.slots.last(), None | Some(Slot::Bytes(_)));
    let is_veiled =
        matches!(derived.wrapping, Some(UnionStyle::Struct | UnionStyle::StructIfNeeded));
    match plan.repr {
        Repr::Packed(1) if !is_veiled => *out += "#[repr(C, packed)]\n",
        Repr::Packed(align) if !is_veiled => put!(out, "#[repr(C, packed({align}))]\n"),
        Repr::Aligned(align) if !is_veiled => put!(out, "#[repr(C, align({align}))]\n"),
        _ => *out += "#[repr(C)]\n",
    }
    let by_hand = heads::write(writer, item, derived, out);
    out.extend([if is_union && !is_veiled { "pub union " } else { "pub struct " }, name, " {\n"]);
    let mut fields = write_fields(
        writer,
        (id, plan),
        derived.wrapping,
        by_hand.contains(Traits::DEBUG) && !is_union,
        out,
    );
    if is_veiled {
        put!(
            out,
            "    pub bindgen_union_field: {},\n",
            writer.blob(plan.shape.size, plan.shape.align)
        );
    }
    *out += "}\n";
    if !writer.has(Style::NO_LAYOUT_CHECKS) {
        write_checks(writer, name, plan, &fields, out);
    }
    let getters = bit_fields::write(writer, item, &fields.runs, out);
    if by_hand.contains(Traits::DEFAULT) {
        heads::write_default(writer, name, out);
    }
    if by_hand.contains(Traits::DEBUG) {
        fields.shown.extend(
            getters
                .into_iter()
                .filter(|_| !is_union)
                .map(|it| (it.clone(), format!("self.{it}()"))),
        );
        heads::write_debug(writer, name, &fields.shown, out);
    }
    nested_alias(writer, item, "", out);
}

fn write_fields<'a>(
    writer: &mut Writer<'a>,
    (id, plan): (RecordId, &'a Plan),
    wrapping: Option<UnionStyle>,
    are_shown: bool,
    out: &mut String,
) -> Fields<'a> {
    let (unit, owner, mut found) =
        (writer.interface.unit(), writer.subject(Item::Record(id)), Fields::default());
    let fields = &unit[unit.types()[id].fields()];
    let mut space = Namespace::new(fields.len());
    for &field in fields {
        space.reserve(unit.name(field));
    }
    let is_veiled = matches!(wrapping, Some(UnionStyle::Struct | UnionStyle::StructIfNeeded));
    let (mut anonymous, mut fillers) = (0, (0..).map(|it| format!("__bindgen_padding_{it}")));
    let mut filler = |space: &mut Namespace<'a>| space.invent(fillers.next().unwrap_or_default());
    for (index, slot) in plan.slots.iter().enumerate() {
        let (name, ty) = match *slot {
            Slot::Member { field, is_wrapped } => {
                let own = unit.name(field);
                let name = if unit[field].name().is_some() {
                    space.claim(
                        writer
                            .options
                            .rename_field(Field::new(owner, &own, field))
                            .map_or(own, Cow::from),
                    )
                } else {
                    anonymous += 1;
                    let prefix =
                        writer.options.text(Text::AnonymousMember).unwrap_or("__bindgen_anon_");
                    space.invent(format!("{prefix}{anonymous}"))
                };
                writer.document_part(field, "    ", out);
                *out += "    ";
                heads::write_for_field(writer, Field::new(owner, &name, field), "\n    ", out);
                out.extend([&name, ": ", &member_type(writer, field, is_wrapped, wrapping), ",\n"]);
                let is_packed = is_wrapped || matches!(plan.repr, Repr::Packed(_));
                let needed = if is_packed { Traits::DEBUG | Traits::COPY } else { Traits::DEBUG };
                if are_shown && writer.derived.offer(unit[field].ty()).traits.contains(needed) {
                    // No reference may point to a packed field, so that is copied.
                    let value = if is_packed {
                        format!("{{ self.{name} }}")
                    } else {
                        format!("self.{name}")
                    };
                    found.shown.push((name.to_string(), value));
                }
                if let DeclKind::Field { offset, .. } = unit[field].kind() {
                    found.offsets.push((name, offset));
                }
                continue;
            }
            Slot::BitFields { offset, size, ref fields } => {
                writer.helpers.insert(Helper::BitFields);
                let name = space.invent(format!("_bitfield_{}", found.runs.len() + 1));
                let visible =
                    |&it: &DeclId| writer.options.visibility(Field::new(owner, &unit.name(it), it));
                let visibility = fields
                    .iter()
                    .filter(|&&it| unit[it].name().is_some())
                    .map(visible)
                    .min()
                    .unwrap_or_default();
                let ty =
                    wrapped(writer, format!("__BindgenBitfieldUnit<[u8; {size}]>"), wrapping, true);
                put!(out, "    {}{name}: {ty},\n", visibility.keyword());
                found.runs.push(bit_fields::Run {
                    name: name.to_string(),
                    offset,
                    size,
                    fields,
                    visibility,
                });
                found.offsets.push((name, offset));
                continue;
            }
            _ if is_veiled => continue,
            Slot::Aligner(align) => {
                let element = primitive(align, unit.types().target())
                    .map_or_else(|| writer.aligned(align, "()"), str::to_owned);
                (
                    if index == 0 {
                        space.invent("_bindgen_align".to_owned())
                    } else {
                        filler(&mut space)
                    },
                    format!("[{element}; 0]"),
                )
            }
            Slot::Padding(size) => (filler(&mut space), format!("[u8; {size}]")),
            Slot::PaddingWord(1) if !writer.has(Style::PADDING_FIELDS) => {
                (filler(&mut space), "[u8; 1]".to_owned())
            }
            Slot::PaddingWord(size) => (filler(&mut space), format!("u{}", 8 * size)),
            Slot::Bytes(size) => ("_bindgen_opaque_blob".into(), format!("[u8; {size}]")),
        };
        out.extend(["    pub ", &name, ": ", &ty, ",\n"]);
    }
    found
}

fn write_checks(
    writer: &Writer<'_>,
    name: &str,
    plan: &Plan,
    fields: &Fields<'_>,
    out: &mut String,
) {
    let root = writer.root;
    put!(
        out,
        "const _: () = {{\n    assert!({root}::mem::size_of::<{name}>() == {});\n",
        plan.shape.size
    );
    put!(out, "    assert!({root}::mem::align_of::<{name}>() == {});\n", plan.shape.align);
    for (field, offset) in fields.offsets.iter().filter(|_| writer.options.oldest_rust() >= 77) {
        out.extend(["    assert!(", root, "::mem::offset_of!(", name, ", ", field, ") == "]);
        out.extend([itoa::Buffer::new().format(*offset), ");\n"]);
    }
    *out += "};\n";
}

/// `outer_inner`, for a tag that is defined inside another. The type's own name is followed by `end`.
pub(super) fn nested_alias(writer: &Writer<'_>, item: Item, end: &str, out: &mut String) {
    if let Some((alias, name)) = writer.names.nested(item).zip(writer.names.of(item)) {
        put!(out, "pub type {alias} = {name}{end};\n");
    }
}

pub(super) fn incomplete(writer: &Writer<'_>, item: Item, out: &mut String) {
    *out += "#[repr(C)]\n";
    heads::write(writer, item, writer.derived.of(item), out);
    put!(
        out,
        "pub struct {} {{\n    _unused: [u8; 0],\n}}\n",
        writer.names.of(item).unwrap_or_default()
    )
}

fn member_type(
    writer: &mut Writer<'_>,
    field: DeclId,
    is_unaligned: bool,
    wrapping: Option<UnionStyle>,
) -> String {
    let (ty, types) = (writer.interface.unit()[field].ty(), writer.interface.unit().types());
    let is_hidden = wrapping.is_some_and(|it| it != UnionStyle::WrapSome);
    let spelled = match types.kind(ty) {
        TypeKind::Array(element, ArrayLength::Unknown | ArrayLength::Fixed(0))
            if types.typedef(ty).is_none() && !is_hidden =>
        {
            writer.helpers.insert(Helper::FlexibleArray);
            format!("__IncompleteArrayField<{}>", writer.spell(element))
        }
        _ => writer.spell(ty),
    };
    if is_unaligned {
        writer.helpers.insert(Helper::Unaligned);
    }
    let spelled = if is_unaligned { format!("__RuccUnaligned<{spelled}>") } else { spelled };
    let is_copied = wrapping.is_none() || writer.derived.offer(ty).traits.contains(Traits::COPY);
    wrapped(writer, spelled, wrapping, is_copied)
}

/// A member's type `ty` as a union with this `wrapping` has it.
fn wrapped(
    writer: &mut Writer<'_>,
    ty: String,
    wrapping: Option<UnionStyle>,
    is_copied: bool,
) -> String {
    match wrapping {
        None => ty,
        Some(UnionStyle::WrapSome) if is_copied => ty,
        Some(UnionStyle::WrapSome | UnionStyle::WrapAll) => {
            format!("{}::mem::ManuallyDrop<{ty}>", writer.root)
        }
        Some(_) => {
            writer.helpers.insert(Helper::UnionField);
            format!("__BindgenUnionField<{ty}>")
        }
    }
}
