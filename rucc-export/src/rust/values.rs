//! Constants, from macros and from variables. An error is the reason why one is left out.

use rucc_ast::{
    ArrayLength, DeclId, DeclKind, ExprFlags, ExprId, ExprKind, Initializer, Linkage, Qualifiers,
    Type, TypeKind, Value,
};
use rucc_base::{Format, Integer, IntegerFormat, Rounding, Status};
use rucc_lex::literal::{Constant, IntegerType, Real, StringLiteral};

use super::derived::Special;
use super::literal::{self, Typed};
use super::options::{MacroStyle, Style};
use super::writer::{Writer, Written};
use crate::interface::Item;

pub(super) fn constant(writer: &mut Writer<'_>, index: usize, out: &mut String) -> Written {
    let (ty, value) =
        writer.interface.header().macros()[index].constant().map_err(str::to_owned)?;
    let (item, target) = (Item::Macro(index), writer.interface.unit().types().target());
    let value = match (writer.options.macro_style(writer.subject(item), value), value) {
        (MacroStyle::OfC(IntegerType::Bool, value), _) => {
            Some(("bool".into(), (value != 0).to_string()))
        }
        (MacroStyle::OfC(ty @ (IntegerType::Char | IntegerType::Standard(_)), value), _) => Some((
            writer.spell_integer(ty),
            Integer::from_i128(ty.format(target), value).value.to_string(),
        )),
        (MacroStyle::OfC(ty, value), _) => sized(ty.format(target), value),
        (MacroStyle::Sized(format, value), _) => sized(format, value),
        (MacroStyle::Named(ty, value), _) => Some((ty, value.to_string())),
        (MacroStyle::Byte(value), _) => Some(("u8".into(), format!("{value}u8"))),
        (MacroStyle::Double, Constant::Real(Real::Float(_, value))) => {
            let rounded = value.convert(Format::BINARY64, Rounding::TiesToEven);
            literal::float(&rounded.value)
                .filter(|_| !rounded.status.intersects(Status::OVERFLOW | Status::UNDERFLOW))
        }
        (_, Constant::Real(Real::Integer(_, value))) => {
            number(writer, ty, &Value::Integer(value.clone()))
        }
        (_, Constant::Real(Real::Float(_, value))) => number(writer, ty, &Value::Float(*value)),
        (_, Constant::String(text)) => string(writer, text),
        _ => None,
    };
    define(writer, item, ty, value, out)
}

fn sized(format: IntegerFormat, value: i128) -> Option<Typed> {
    let value = Integer::from_i128(format, value).value;
    literal::integer_type(&value).map(|ty| (ty, value.to_string()))
}

pub(super) fn define(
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
    writer.document(item, "", out);
    literal::define(name, &value, out);
    Ok(())
}

fn string(writer: &Writer<'_>, text: &StringLiteral) -> Option<Typed> {
    let has_c_strings = writer.has(Style::C_STRINGS) && writer.options.oldest_rust() >= 64;
    let Some(bytes) = text.narrow_bytes().filter(|bytes| has_c_strings && !bytes.contains(&0))
    else {
        return literal::string(text, writer.interface.unit().types().target());
    };
    let (ty, bytes) = (format!("{}::ffi::CStr", writer.root), bytes.escape_ascii());
    let value = match writer.has(Style::TOP_LEVEL) || writer.options.oldest_rust() < 77 {
        true => format!("unsafe {{ {ty}::from_bytes_with_nul_unchecked(b\"{bytes}\\0\") }}"),
        false => format!("c\"{bytes}\""),
    };
    Some((format!("&{ty}"), value))
}

/// A number or a pointer.
fn number(writer: &mut Writer<'_>, ty: Type, value: &Value) -> Option<Typed> {
    let (spelled, text) = bare_number(writer, ty, value)?;
    let layers: Vec<_> = writer.derived.specials_in(ty).collect();
    let is_wrapped = !layers.is_empty()
        && layers.iter().all(|it| it.1 != Special::Opaque)
        && spelled == writer.spell(ty);
    let wrap = |text, &(decl, _): &(DeclId, _)| {
        format!("{}({text})", writer.names.of(Item::Typedef(decl)).unwrap_or_default())
    };
    match is_wrapped {
        true => Some((spelled, layers.iter().rev().fold(text, wrap))),
        false if layers.is_empty() => Some((spelled, text)),
        false => bare_number(writer, writer.interface.unit().types().canonical(ty), value),
    }
}

/// The same, as if each typedef were an alias.
fn bare_number(writer: &mut Writer<'_>, ty: Type, value: &Value) -> Option<Typed> {
    let types = writer.interface.unit().types();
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
        TypeKind::Pointer(to) if types.signature(to).is_some() && writer.abi(to).is_ok() => {
            integer.is_zero().then(|| format!("{}::option::Option::None", writer.root))?
        }
        TypeKind::Pointer(_) | TypeKind::NullPointer => {
            format!("{:#x}_usize as _", integer.to_u128()?)
        }
        _ if types.canonical(ty).unqualified() == Type::BOOL => (!integer.is_zero()).to_string(),
        TypeKind::Enum(id) => {
            let is_plain = writer
                .names
                .enumeration(id)
                .is_some_and(|it| it.style.is_alias() && it.typedef.is_none())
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

/// The type and the initializer of a variable whose value the header settles.
pub(super) fn constant_variable(writer: &Writer<'_>, first: DeclId) -> Option<(Type, ExprId)> {
    let unit = writer.interface.unit();
    let node = &unit[unit.definition(first)?];
    let is_constant = node.ty().has(Qualifiers::CONST) && !node.ty().has(Qualifiers::VOLATILE)
        || writer.has(Style::INITIAL_VALUES) && node.linkage() != Linkage::External;
    match node.kind() {
        DeclKind::Variable(Some(Initializer::Expr(value))) if is_constant => {
            Some((node.ty(), value))
        }
        _ => None,
    }
}

/// That value, if Rust has such a constant.
pub(super) fn initial_value(
    writer: &mut Writer<'_>,
    (ty, mut value): (Type, ExprId),
) -> Result<Option<Typed>, String> {
    let (unit, types) = (writer.interface.unit(), writer.interface.unit().types());
    if unit[value].flags().contains(ExprFlags::UNCOMPUTED) {
        return Err("rucc does not evaluate its initializer".to_owned());
    }
    let worth = unit.value(value);
    while let ExprKind::Convert(_, inner) = unit[value].kind() {
        value = inner;
    }
    Ok(match (unit[value].kind(), types.kind(ty)) {
        (ExprKind::String(text), TypeKind::Array(_, ArrayLength::Fixed(length)))
            if length != unit[text].elements().len() as u64 + 1 =>
        {
            literal::characters(&unit[text], length, types.target())
        }
        (ExprKind::String(text), TypeKind::Array(..) | TypeKind::Pointer(_)) => {
            string(writer, &unit[text])
        }
        _ => worth.and_then(|worth| number(writer, ty, &worth)),
    })
}
