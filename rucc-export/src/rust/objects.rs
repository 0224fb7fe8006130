//! Functions, variables, typedefs and constants. An error is the reason why one is left out.

use rucc_ast::{
    ArrayLength, DeclId, DeclKind, ExprKind, Initializer, Linkage, Qualifiers, Type, TypeKind,
    Value,
};
use rucc_lex::literal::{Constant, Real, StringLiteral};

use super::literal::Typed;
use super::options::EnumStyle;
use super::passing::abi;
use super::symbol::Symbol;
use super::text::put;
use super::writer::{Writer, Written};
use super::{doc, literal};
use crate::interface::Item;

pub(super) fn typedef(writer: &mut Writer<'_>, decl: DeclId, out: &mut String) {
    let (interface, types, item) =
        (writer.interface, writer.interface.unit().types(), Item::Typedef(decl));
    let ty = interface.unit()[decl].ty();
    let (name, named) = (writer.names.of(item).unwrap_or_default(), writer.spell(ty));
    if writer.plans.is_underaligned(ty) {
        let align = types.layout(ty).map_or(1, |layout| layout.align());
        put!(
            out,
            "// C aligns {name} to {align} bytes. An alias cannot, though the members of records are in place.\n"
        );
    }
    let is_its_own = interface.tagged(ty).and_then(|it| writer.names.of(it)) == Some(name);
    if !is_its_own && writer.standard_name(decl).is_none() {
        doc::write(interface.comment(item), "", out);
        out.extend(["pub type ", name, " = ", &named, ";\n"]);
    }
}

pub(super) fn constant(writer: &mut Writer<'_>, index: usize, out: &mut String) -> Written {
    let (ty, value) =
        writer.interface.header().macros()[index].constant().map_err(str::to_owned)?;
    let value = match value {
        Constant::Real(Real::Integer(_, value)) => {
            number(writer, ty, &Value::Integer(value.clone()))
        }
        Constant::Real(Real::Float(_, value)) => number(writer, ty, &Value::Float(*value)),
        Constant::String(text) => string(writer, text),
        _ => None,
    };
    define(writer, Item::Macro(index), ty, value, out)
}

fn define(
    writer: &Writer<'_>,
    item: Item,
    ty: Type,
    value: Option<Typed>,
    out: &mut String,
) -> Written {
    let Some(name) = writer.names.of(item) else { return Ok(()) };
    let value = value.ok_or_else(|| {
        format!("Rust has no such constant of the type '{}'", writer.interface.unit().type_name(ty))
    })?;
    doc::write(writer.interface.comment(item), "", out);
    literal::define(name, &value, out);
    Ok(())
}

fn string(writer: &Writer<'_>, text: &StringLiteral) -> Option<Typed> {
    match text.narrow_bytes().filter(|bytes| writer.options.has_c_strings() && !bytes.contains(&0))
    {
        Some(bytes) => {
            Some(("&::core::ffi::CStr".to_owned(), format!("c\"{}\"", bytes.escape_ascii())))
        }
        None => literal::string(text, writer.interface.unit().types().target()),
    }
}

/// A number or a pointer.
fn number(writer: &mut Writer<'_>, ty: Type, value: &Value) -> Option<Typed> {
    let (interface, types) = (writer.interface, writer.interface.unit().types());
    let integer = match value {
        Value::Float(value) => {
            return literal::float(value).map(|(_, text)| (writer.spell(ty), text));
        }
        Value::Integer(integer) => integer,
        _ => return None,
    };
    let spelled = writer.spell(ty);
    let text = match types.kind(ty) {
        TypeKind::Pointer(_) | TypeKind::NullPointer if writer.plans.is_foreign(ty) => return None,
        // rustc refuses a constant that points to no function, unless it is null.
        TypeKind::Pointer(to)
            if types.signature(to).is_some() && abi(interface, writer.plans, to).is_ok() =>
        {
            integer.is_zero().then(|| "::core::option::Option::None".to_owned())?
        }
        TypeKind::Pointer(_) | TypeKind::NullPointer => {
            format!("{:#x}_usize as _", integer.to_u128()?)
        }
        _ if types.canonical(ty).unqualified() == Type::BOOL => (!integer.is_zero()).to_string(),
        TypeKind::Enum(id) => {
            let style = interface.name(Item::Enum(id)).map(|name| writer.options.enum_style(&name));
            let is_plain = style.is_none_or(|it| it == EnumStyle::Constants)
                && types[id].underlying() != Some(Type::BOOL);
            return if is_plain {
                Some((spelled, integer.to_string()))
            } else {
                Some((literal::integer_type(integer)?, integer.to_string()))
            };
        }
        TypeKind::Integer(_) if !writer.plans.is_foreign(ty) => integer.to_string(),
        _ => return Some((literal::integer_type(integer)?, integer.to_string())),
    };
    Some((spelled, text))
}

pub(super) fn object(writer: &mut Writer<'_>, first: DeclId, out: &mut String) -> Written {
    let (interface, unit, item) = (writer.interface, writer.interface.unit(), Item::Object(first));
    let (node, name) = (&unit[interface.latest(first)], writer.names.of(item).unwrap_or_default());
    let signature = unit.types().signature(node.ty());
    if signature.is_none() {
        // A header that defines a constant is its only source: no library need have the symbol.
        let is_static = node.linkage() != Linkage::External;
        match constant_variable(writer, first).filter(|_| is_static || !interface.is_weak(first)) {
            Some(value) if is_static || value.is_some() => {
                return define(writer, item, node.ty(), value, out);
            }
            _ if is_static => return Err("it is static, so it has no symbol".to_owned()),
            _ => {}
        }
    }
    let Symbol { abi, module, name: symbol } = Symbol::of(writer, first)?;
    if let Some(module) = module {
        put!(out, "#[link(wasm_import_module = \"{}\")]\n", module.escape_default());
    }
    out.extend(["unsafe extern \"", abi, "\" {\n"]);
    doc::write(interface.comment(item), "    ", out);
    if interface.is_weak(first) {
        *out += "    ///\n    /// It is weak in C, where it may be absent. Rust cannot test for that, and needs it to link.\n";
    }
    if symbol != name {
        put!(out, "    #[link_name = \"{}\"]\n", symbol.escape_default());
    }
    if let Some(signature) = signature {
        out.extend(["    pub fn ", name]);
        writer.signature(signature, interface.parameters(first), out);
        let is_void = unit.types().kind(signature.result()) == TypeKind::Void;
        *out += if is_void && interface.never_returns(first) { " -> !" } else { "" };
    } else {
        let is_fixed = node.ty().has(Qualifiers::CONST) && !node.ty().has(Qualifiers::VOLATILE);
        let word = if is_fixed { "" } else { "mut " };
        put!(out, "    pub static {word}{name}: {}", writer.spell(node.ty()));
    }
    *out += ";\n}\n";
    Ok(())
}

/// If the variable is `const` and the header initializes it: its value, if Rust has such a constant.
fn constant_variable(writer: &mut Writer<'_>, first: DeclId) -> Option<Option<Typed>> {
    let (unit, types) = (writer.interface.unit(), writer.interface.unit().types());
    let node = &unit[unit.definition(first)?];
    let is_constant = node.ty().has(Qualifiers::CONST) && !node.ty().has(Qualifiers::VOLATILE);
    let (DeclKind::Variable(Some(Initializer::Expr(mut value))), true) = (node.kind(), is_constant)
    else {
        return None;
    };
    let worth = unit.value(value);
    while let ExprKind::Convert(_, inner) = unit[value].kind() {
        value = inner;
    }
    Some(match (unit[value].kind(), types.kind(node.ty())) {
        (ExprKind::String(text), TypeKind::Array(_, ArrayLength::Fixed(length)))
            if length != unit[text].elements().len() as u64 + 1 =>
        {
            literal::characters(&unit[text], length, types.target())
        }
        (ExprKind::String(text), TypeKind::Array(..) | TypeKind::Pointer(_)) => {
            string(writer, &unit[text])
        }
        _ => worth.and_then(|worth| number(writer, node.ty(), &worth)),
    })
}
