//! The facts of types.

use rucc_ast::{ArrayLength, TranslationUnit, Type, TypeKind};

use super::facts::{Fact, Facts};
use crate::literal::order_name;

/// They replace those in `facts`.
pub(crate) fn describe<'a>(unit: &'a TranslationUnit, ty: Type, facts: &mut Facts<'a>) {
    let types = unit.types();
    facts.entries.clear();
    facts.add("name", Fact::Spelling(ty));
    let qualifiers = || Fact::Words(ty.qualifiers().keywords().collect());
    facts.add("qualifiers", (!ty.qualifiers().is_empty()).then(qualifiers));
    facts.add("typedef", types.typedef(ty).map(|(decl, _)| Fact::Reference(decl)));
    facts.add("canonical", Fact::Type(types.canonical(ty)));
    if let Some(layout) = types.layout(ty) {
        facts.add("size", Fact::Number(layout.size()));
        facts.add("align", Fact::Number(layout.align()));
    }
    if let Some(format) = types.integer_format(ty) {
        facts.add("width", Fact::Number(format.bits().into()));
        facts.flag("signed", format.is_signed());
    }
    types.float_format(ty).into_iter().for_each(|format| facts.word("format", format.name()));
    facts.kind = structure(unit, ty, facts);
}

fn structure<'a>(unit: &'a TranslationUnit, ty: Type, facts: &mut Facts<'a>) -> &'static str {
    let types = unit.types();
    facts.add("element", types.element(ty).map(Fact::Type));
    match types.kind(ty) {
        TypeKind::Void => "Void",
        TypeKind::Integer(_) => "Integer",
        TypeKind::BitField { .. } => "BitField",
        TypeKind::Float(_) => "Float",
        TypeKind::Extended(_) => "Extended",
        TypeKind::NullPointer => "NullPointer",
        TypeKind::Complex(part) => {
            facts.add("element", Fact::Type(part));
            "Complex"
        }
        TypeKind::Pointer(pointee) => {
            facts.add("pointee", Fact::Type(pointee));
            facts.flag("block", types.variety(ty) == rucc_ast::Variety::Block);
            "Pointer"
        }
        TypeKind::Array(_, ArrayLength::Variable(length)) => {
            facts.flag("variable", true);
            facts.optional("length", length);
            "Array"
        }
        TypeKind::Array(_, length) => {
            if let ArrayLength::Fixed(count) = length {
                facts.add("count", Fact::Number(count));
            }
            "Array"
        }
        TypeKind::Vector(_, lanes) => {
            facts.add("count", Fact::Number(lanes.into()));
            "Vector"
        }
        TypeKind::Function(signature) => {
            facts.add("result", Fact::Type(signature.result()));
            let parameters = Fact::Types(&unit[signature.parameters()]);
            facts.add("parameters", signature.has_prototype().then_some(parameters));
            facts.flag("variadic", signature.is_variadic());
            if let Some((name, _)) = signature.convention().attribute() {
                facts.word("convention", name);
                facts.add(
                    "registers",
                    signature.convention().registers().map(|count| Fact::Number(count.into())),
                );
            }
            "Function"
        }
        TypeKind::Enum(id) => {
            facts.add("declaration", types[id].declaration().map(Fact::Reference));
            "Enum"
        }
        TypeKind::Record(id) => {
            facts.add("declaration", types[id].declaration().map(Fact::Reference));
            let order = Some(types[id].byte_order()).filter(|&it| it != types.target().byte_order);
            order.into_iter().for_each(|order| facts.word("byte_order", order_name(order)));
            if types[id].is_union() { "Union" } else { "Struct" }
        }
        _ => "Invalid",
    }
}
