//! Structs and unions, with the assertions that hold them to C's layout.

use rucc_ast::{ArrayLength, DeclId, DeclKind, RecordId, TypeKind};

use super::plan::{Contents, Repr, Slot, primitive};
use super::support::Helper;
use super::text::put;
use super::words::Namespace;
use super::writer::Writer;
use super::{bit_fields, doc};
use crate::interface::Item;

pub(super) fn record(writer: &mut Writer<'_>, id: RecordId, out: &mut String) {
    let (interface, unit, item) = (writer.interface, writer.interface.unit(), Item::Record(id));
    let name = writer.names.of(item).unwrap_or_default();
    if let Some(reason) = writer.plans.fault(id) {
        writer.omit(item, "has its members", reason, out);
    }
    doc::write(interface.comment(item), "", out);
    let Some(plan) = writer.plans.of(id) else { return incomplete(name, out) };
    let (shape, slots) = (plan.shape, &plan.slots);
    let is_union =
        unit.types()[id].is_union() && !matches!(slots.last(), None | Some(Slot::Bytes(_)));
    match plan.repr {
        Repr::Plain => *out += "#[repr(C)]\n",
        Repr::Packed(1) => *out += "#[repr(C, packed)]\n",
        Repr::Packed(align) => put!(out, "#[repr(C, packed({align}))]\n"),
        Repr::Aligned(align) => put!(out, "#[repr(C, align({align}))]\n"),
    }
    let (derives, is_zeroed) = derives(writer, item, shape.contents);
    put!(
        out,
        "#[derive({derives})]\npub {} {name} {{\n",
        if is_union { "union" } else { "struct" }
    );

    let fields = &unit[unit.types()[id].fields()];
    let mut space = Namespace::new(fields.iter().map(|&field| unit.name(field)));
    let (mut checks, mut runs) = (String::with_capacity(1000), Vec::new());
    let mut check = |field: &str, offset: u64| {
        checks.extend(["    assert!(::core::mem::offset_of!(", name, ", ", field, ") == "]);
        checks.extend([itoa::Buffer::new().format(offset), ");\n"]);
    };
    let (mut anonymous, mut fillers) = (0, 0..);
    for (index, slot) in slots.iter().enumerate() {
        let (field_name, ty) = match *slot {
            Slot::Member { field, is_wrapped } => {
                doc::write(interface.comment_of(field), "    ", out);
                anonymous += usize::from(unit[field].name().is_none());
                let field_name = match unit[field].name() {
                    Some(_) => space.claim(unit.name(field)),
                    None => space.invent(format!("__bindgen_anon_{anonymous}")),
                };
                if let DeclKind::Field { offset, .. } = unit[field].kind() {
                    check(&field_name, offset);
                }
                (field_name, member_type(writer, field, is_wrapped, is_union))
            }
            Slot::BitFields { offset, size, ref fields } => {
                writer.helpers.insert(Helper::BitFields);
                let field_name = space.invent(format!("_bitfield_{}", runs.len() + 1));
                check(&field_name, offset);
                runs.push(bit_fields::Run { name: field_name.to_string(), offset, size, fields });
                (field_name, format!("__BindgenBitfieldUnit<[u8; {size}]>"))
            }
            Slot::Aligner(align) => {
                let element = primitive(align, unit.types().target())
                    .map_or_else(|| writer.aligned(align, "()"), str::to_owned);
                let wanted = if index == 0 {
                    "_bindgen_align".to_owned()
                } else {
                    format!("__bindgen_padding_{}", fillers.next().unwrap_or(0))
                };
                (space.invent(wanted), format!("[{element}; 0]"))
            }
            Slot::Padding(size) => (
                space.invent(format!("__bindgen_padding_{}", fillers.next().unwrap_or(0))),
                format!("[u8; {size}]"),
            ),
            Slot::Bytes(size) => ("_bindgen_opaque_blob".into(), format!("[u8; {size}]")),
        };
        out.extend(["    pub ", &field_name, ": ", &ty, ",\n"]);
    }
    put!(
        out,
        "}}\nconst _: () = {{\n    assert!(::core::mem::size_of::<{name}>() == {});\n",
        shape.size
    );
    put!(out, "    assert!(::core::mem::align_of::<{name}>() == {});\n{checks}}};\n", shape.align);
    bit_fields::write(writer, name, is_union, &runs, out);
    if is_zeroed {
        put!(out, "impl ::core::default::Default for {name} {{\n    fn default() -> Self {{\n");
        *out += "        unsafe { ::core::mem::zeroed() }\n    }\n}\n";
    }
    nested_alias(writer, item, out);
}

/// bindgen's name for a tag that is defined inside another.
pub(super) fn nested_alias(writer: &Writer<'_>, item: Item, out: &mut String) {
    if let Some((alias, name)) = writer.names.nested(item).zip(writer.names.of(item)) {
        put!(out, "pub type {alias} = {name};\n");
    }
}

pub(super) fn incomplete(name: &str, out: &mut String) {
    put!(out, "#[repr(C)]\n#[derive(Debug)]\npub struct {name} {{\n    _unused: [u8; 0],\n}}\n")
}

fn member_type(
    writer: &mut Writer<'_>,
    field: DeclId,
    is_wrapped: bool,
    is_in_union: bool,
) -> String {
    let (unit, types) = (writer.interface.unit(), writer.interface.unit().types());
    let ty = match types.kind(unit[field].ty()) {
        TypeKind::Array(element, ArrayLength::Unknown | ArrayLength::Fixed(0))
            if types.typedef(unit[field].ty()).is_none() =>
        {
            writer.helpers.insert(Helper::FlexibleArray);
            format!("__IncompleteArrayField<{}>", writer.spell(element))
        }
        _ => writer.spell(unit[field].ty()),
    };
    writer.helpers.extend(is_wrapped.then_some(Helper::Unaligned));
    let ty = if is_wrapped { format!("__RuccUnaligned<{ty}>") } else { ty };
    let is_moved = writer.plans.shape(unit[field].ty()).contents.contains(Contents::FLEXIBLE);
    if is_in_union && is_moved { format!("::core::mem::ManuallyDrop<{ty}>") } else { ty }
}

/// The traits that are asked for and that the contents allow, and whether `Default` is all zeros.
fn derives(writer: &Writer<'_>, item: Item, contents: Contents) -> (String, bool) {
    let asked = writer.options.derives(
        &writer.interface.name(item).or(writer.names.of(item).map(Into::into)).unwrap_or_default(),
    );
    let is_zeroed =
        asked.contains(&"Default") && !contents.intersects(Contents::RUST_ENUM | Contents::BLOCKED);
    let unreadable = Contents::UNION | Contents::BLOCKED | Contents::IMMOVABLE;
    let barred_by = |name: &str| match name {
        "Copy" | "Clone" => Contents::FLEXIBLE,
        "Debug" | "PartialEq" | "PartialOrd" => unreadable,
        "Eq" | "Ord" | "Hash" => unreadable | Contents::FLOAT,
        _ => Contents::empty(),
    };
    let mut names = Vec::new();
    for name in ["Debug", "Copy", "Clone"].into_iter().chain(asked) {
        if name != "Default" && !contents.intersects(barred_by(name)) && !names.contains(&name) {
            names.push(name);
        }
    }
    (names.join(", "), is_zeroed)
}
