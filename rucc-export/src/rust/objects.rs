//! Functions and variables. An error is the reason why one is left out.

use rucc_ast::{DeclId, Linkage, Qualifiers, Signature, TypeKind};

use super::library::Entry;
use super::options::{Style, Text};
use super::symbol::Symbol;
use super::text::put;
use super::values::{constant_variable, define, initial_value};
use super::writer::{Writer, Written};
use crate::interface::Item;

pub(super) fn object(writer: &mut Writer<'_>, first: DeclId, out: &mut String) -> Written {
    let (interface, unit, item) = (writer.interface, writer.interface.unit(), Item::Object(first));
    let node = &unit[interface.latest(first)];
    let signature = unit.types().signature(node.ty());
    if signature.is_none() {
        // A header that defines a constant is its only source: no library need have the symbol.
        let is_static = node.linkage() != Linkage::External;
        let constant =
            constant_variable(writer, first).filter(|_| is_static || !interface.is_weak(first));
        match constant.map(|it| initial_value(writer, it)).transpose()? {
            Some(value) if is_static || value.is_some() => {
                return define(writer, item, node.ty(), value, out);
            }
            _ if is_static => return Err("it is static, so it has no symbol".to_owned()),
            _ => {}
        }
    }
    let Symbol { abi, module, name: symbol } = Symbol::of(writer, first)?;
    let abi = signature.and_then(|_| writer.options.abi(writer.subject(item))).unwrap_or(abi);
    if writer.library.is_some() {
        let entry = loaded(writer, first, signature, (abi, &symbol));
        if let Some(library) = &mut writer.library {
            library.add(&entry);
        }
        return Ok(());
    }
    let start = out.len();
    *out += writer.options.text(Text::BlockAttributes).unwrap_or_default();
    if let Some(module) = module {
        put!(out, "#[link(wasm_import_module = \"{}\")]\n", module.escape_default());
    }
    out.extend([
        if writer.options.oldest_rust() >= 82 { "unsafe " } else { "" },
        "extern \"",
        abi,
        "\" {\n",
    ]);
    let inside = out.len();
    declare(writer, first, signature, &symbol, out);
    if writer.has(Style::MERGED_BLOCKS) {
        let declaration = out.split_off(inside);
        let head = out.split_off(start);
        match writer.blocks.binary_search_by(|(other, _)| other.cmp(&head)) {
            Ok(block) => writer.blocks[block].1 += &declaration,
            Err(place) => writer.blocks.insert(place, (head, declaration)),
        }
    } else {
        *out += "}\n";
    }
    Ok(())
}

fn declare(
    writer: &mut Writer<'_>,
    first: DeclId,
    signature: Option<&Signature>,
    symbol: &str,
    out: &mut String,
) {
    let (interface, unit, item) = (writer.interface, writer.interface.unit(), Item::Object(first));
    let (ty, name) =
        (unit[interface.latest(first)].ty(), writer.names.of(item).unwrap_or_default());
    writer.document(item, "    ", out);
    if interface.is_weak(first) && !writer.has(Style::NO_COMMENTS) {
        *out += "    ///\n    /// It is weak in C, where it may be absent. Rust cannot test for that, and needs it to link.\n";
    }
    if symbol != name {
        put!(out, "    #[link_name = \"{}\"]\n", symbol.escape_default());
    }
    if let Some(signature) = signature {
        *out += if must_be_used(writer, first) { "    #[must_use]\n" } else { "" };
        out.extend(["    pub fn ", name]);
        writer.signature(signature, interface.parameters(first), out);
        let is_void = unit.types().kind(signature.result()) == TypeKind::Void;
        *out += if is_void && interface.never_returns(first) { " -> !" } else { "" };
    } else {
        let is_fixed = ty.has(Qualifiers::CONST) && !ty.has(Qualifiers::VOLATILE);
        put!(
            out,
            "    pub static {}{name}: {}",
            if is_fixed { "" } else { "mut " },
            writer.spell(ty)
        );
    }
    *out += ";\n";
}

fn must_be_used(writer: &Writer<'_>, first: DeclId) -> bool {
    let unit = writer.interface.unit();
    let attributes = || {
        writer.interface.declarations(&first).iter().flat_map(|&it| &unit[unit[it].attributes()])
    };
    writer.has(Style::MUST_USE)
        && attributes()
            .any(|it| matches!(unit.spelling(it.name()), b"warn_unused_result" | b"nodiscard"))
}

/// What a library that is loaded has for it.
fn loaded(
    writer: &mut Writer<'_>,
    first: DeclId,
    signature: Option<&Signature>,
    (abi, symbol): (&str, &str),
) -> Entry {
    let (interface, unit, item) = (writer.interface, writer.interface.unit(), Item::Object(first));
    let (name, mut comment) = (writer.names.of(item).unwrap_or_default(), String::new());
    writer.document(item, "    ", &mut comment);
    let Some(signature) = signature else {
        let ty = writer.spell(unit[interface.latest(first)].ty());
        return Entry::variable(name, symbol, comment, &ty);
    };
    let named = interface.parameters(first);
    let mut pointer = format!("unsafe extern \"{abi}\" fn");
    writer.signature(signature, named, &mut pointer);
    let types = unit[signature.parameters()].iter().enumerate();
    let parameters: Vec<_> =
        types.map(|(at, &ty)| writer.spell_parameter(ty, named.get(at).copied())).collect();
    let is_void = unit.types().kind(signature.result()) == TypeKind::Void;
    let never_returns = is_void && interface.never_returns(first);
    pointer += if never_returns { " -> !" } else { "" };
    let result = if is_void {
        if never_returns { "!" } else { "()" }.to_owned()
    } else {
        writer.spell(signature.result())
    };
    Entry::function(
        name,
        symbol,
        comment,
        pointer,
        (!signature.is_variadic()).then_some((parameters, result)),
    )
}
