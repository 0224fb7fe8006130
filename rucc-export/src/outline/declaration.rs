//! The facts of declarations.

use rucc_ast::{DeclId, DeclKind, Linkage, StorageClass, TranslationUnit, Type};

use super::facts::{Fact, Facts};

/// Adds the facts of `id`, and returns its kind.
pub(super) fn describe<'a>(
    unit: &'a TranslationUnit,
    id: DeclId,
    facts: &mut Facts<'a>,
) -> &'static str {
    let (decl, types) = (&unit[id], unit.types());
    // What the compiler made up is written nowhere.
    facts.span = (!decl.is_implicit()).then(|| decl.span());
    decl.name().into_iter().for_each(|name| facts.word("name", unit.spelling(name)));
    let ty = match decl.kind() {
        DeclKind::Record(record) => Some(types[record].ty()),
        DeclKind::Enum(enumeration) => Some(types[enumeration].ty()),
        DeclKind::Typedef | DeclKind::Variable(_) => Some(decl.ty()),
        _ => Some(decl.ty()).filter(|&ty| ty != Type::VOID),
    };
    facts.add("type", ty.map(Fact::Type));
    specifiers(unit, id, facts);
    match decl.kind() {
        DeclKind::Variable(initializer) => {
            facts.optional("initializer", initializer);
            "Variable"
        }
        DeclKind::Parameter => "Parameter",
        DeclKind::Function { parameters, body } => {
            facts.children("parameters", &unit[parameters]);
            facts.optional("body", body);
            "Function"
        }
        DeclKind::Typedef => "Typedef",
        DeclKind::Field { offset, bit, width } => {
            if !decl.has_variable_offset() {
                facts.add("offset", Fact::Number(offset));
                facts.add("bit", width.map(|_| Fact::Number(bit.into())));
            }
            facts.add("width", width.map(|width| Fact::Number(width.into())));
            "Field"
        }
        DeclKind::Enumerator { value, .. } => {
            facts.add("value", unit.value(value).map(Fact::Value));
            facts.child("initializer", value);
            "Enumerator"
        }
        DeclKind::Record(record) => {
            let record = &types[record];
            if decl.is_definition() {
                let layout = types.layout(record.ty());
                facts.add("size", layout.map(|it| Fact::Number(it.size())));
                facts.add("align", layout.map(|it| Fact::Number(it.align())));
                facts.add("packing", record.packing().map(Fact::Number));
                facts.children("fields", &unit[record.fields()]);
            }
            if record.is_union() { "Union" } else { "Struct" }
        }
        DeclKind::Enum(enumeration) => {
            if decl.is_definition() {
                facts.add("underlying", types[enumeration].underlying().map(Fact::Type));
                facts.children("enumerators", &unit[types[enumeration].enumerators()]);
            }
            "Enum"
        }
        DeclKind::Label => "Label",
        DeclKind::StaticAssert { condition, message } => {
            facts.add("message", message.map(Fact::String));
            facts.child("condition", condition);
            "StaticAssert"
        }
        DeclKind::Asm(text) => {
            facts.add("template", Fact::String(text));
            "FileAsm"
        }
        DeclKind::Pragma => "Pragma",
        _ => "Invalid",
    }
}

/// What any kind of declaration may have.
fn specifiers<'a>(unit: &'a TranslationUnit, id: DeclId, facts: &mut Facts<'a>) {
    let decl = &unit[id];
    match decl.storage_class() {
        StorageClass::Extern => facts.word("storage", "extern"),
        StorageClass::Static => facts.word("storage", "static"),
        StorageClass::Auto => facts.word("storage", "auto"),
        StorageClass::Register => facts.word("storage", "register"),
        _ => {}
    }
    match decl.linkage() {
        Linkage::Internal => facts.word("linkage", "internal"),
        Linkage::External => facts.word("linkage", "external"),
        Linkage::None => {}
    }
    facts.flag("definition", decl.is_definition());
    facts.flag("inline", decl.is_inline());
    facts.flag("noreturn", decl.is_noreturn());
    facts.flag("thread_local", decl.is_thread_local());
    facts.flag("constexpr", decl.is_constexpr());
    facts.flag("old_style", decl.is_old_style());
    facts.flag("packed", decl.is_packed());
    facts.flag("implicit", decl.is_implicit());
    facts.flag("builtin", decl.is_builtin());
    facts.flag("used", unit.is_used(id));
    facts.add("requested_align", decl.requested_align().map(Fact::Number));
    facts.add("asm_label", decl.asm_label().map(Fact::String));
    facts
        .add("first", Some(unit.first_declaration(id)).filter(|&it| it != id).map(Fact::Reference));
    facts.add("defined_by", unit.definition(id).filter(|&it| it != id).map(Fact::Reference));
    facts.attributes(&unit[decl.attributes()]);
}
