//! One JSON document. Declarations and types are two tables that refer to each other by index, so
//! its depth is the same for any header.

use std::io::{self, Write};

use foldhash::HashMap;
use rucc_ast::{DeclId, DeclKind, ExprKind, Linkage, Type, TypeKind, Value};
use rucc_lex::Location;
use rucc_lex::literal::Constant;

use super::lowering::Lowering;
use super::table::enumerator;
use crate::interface::{Interface, Item};
use crate::json::{Object, hexadecimal, write_string};
use crate::outline::{Fact, describe_type};

/// It goes up when a key changes its meaning or goes away.
const SCHEMA: u32 = 1;

struct Document<'a> {
    interface: &'a Interface<'a>,
    items: HashMap<Item, usize>,
    types: Vec<Type>,
    indices: HashMap<Type, usize>,
    lowering: Option<Lowering<'a>>,
}

pub(super) fn write(
    interface: &Interface<'_>,
    items: &[Item],
    is_lowered: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let indexed = items.iter().enumerate().map(|(index, &item)| (item, index)).collect();
    let mut document = Document {
        interface,
        items: indexed,
        types: Vec::new(),
        indices: HashMap::default(),
        lowering: is_lowered.then(|| Lowering::new(interface.unit())),
    };
    let mut line = format!("{{\"schema\":{SCHEMA},\"target\":").into_bytes();
    write_string(interface.unit().types().target().triple().as_bytes(), &mut line);
    line.extend(b",\n\"declarations\":[");
    let mut row = |index: usize, line: &mut Vec<u8>| {
        line.extend(if index == 0 { &b"\n"[..] } else { b",\n" });
        out.write_all(line).map(|()| line.clear())
    };
    for (index, &item) in items.iter().enumerate() {
        row(index, &mut line)?;
        Object::write(&mut line, |object| document.item(index, item, object));
    }
    line.extend(b"],\n\"types\":[");
    let mut index = 0;
    while let Some(&ty) = document.types.get(index) {
        row(index, &mut line)?;
        Object::write(&mut line, |object| document.type_row(index, ty, object));
        index += 1;
    }
    line.extend(b"]}\n");
    out.write_all(&line)
}

impl Document<'_> {
    fn index(&mut self, ty: Type) -> u64 {
        *self.indices.entry(ty).or_insert_with(|| {
            self.types.push(ty);
            self.types.len() - 1
        }) as u64
    }

    fn item(&mut self, index: usize, item: Item, object: &mut Object<'_>) {
        let (interface, unit) = (self.interface, self.interface.unit());
        object.number("id", index as u64);
        object.string("kind", interface.kind(item).word());
        let name = match item {
            Item::Record(_) | Item::Enum(_) => interface.tag(item).and(interface.name(item)),
            _ => interface.name(item),
        };
        name.inspect(|name| object.string("name", &**name));
        interface.location(item).inspect(|&location| self.place(location, object));
        interface.comment(item).inspect(|text| object.string("comment", text));
        interface.ty(item).inspect(|&ty| object.number("type", self.index(ty)));
        match item {
            Item::Object(first) => return self.object(first, object),
            Item::Record(id) if unit.types()[id].is_complete() => {
                let fields = &unit[unit.types()[id].fields()];
                object.array("fields", fields, |&field, out| {
                    Object::write(out, |it| {
                        self.part(field, it);
                        let is_bit_field =
                            matches!(unit[field].kind(), DeclKind::Field { width: Some(1..), .. });
                        self.lowering.iter().filter(|_| is_bit_field).for_each(|lowering| {
                            lowering.bit_field(unit.types()[id].ty(), field, it)
                        });
                    })
                });
            }
            Item::Enum(id) => {
                unit.types()[id]
                    .underlying()
                    .inspect(|&ty| object.number("underlying", self.index(ty)));
                let enumerators = &unit[unit.types()[id].enumerators()];
                object.array("enumerators", enumerators, |&decl, out| {
                    Object::write(out, |it| self.part(decl, it))
                });
            }
            Item::Macro(index) => {
                if let Ok((_, constant)) = interface.header().macros()[index].constant() {
                    match constant {
                        Constant::String(text) => object.string("value", text.text()),
                        _ => object.string("value", constant.to_string()),
                    }
                    object.string("bytes", hexadecimal(&constant.bytes(unit.types().target())));
                }
            }
            _ => {}
        }
        self.attributes(interface.declaration(item).as_slice(), object);
    }

    fn object(&mut self, first: DeclId, object: &mut Object<'_>) {
        let (interface, unit) = (self.interface, self.interface.unit());
        let (declarations, latest) =
            (interface.declarations(&first), &unit[interface.latest(first)]);
        let is_external = latest.linkage() == Linkage::External;
        object.string("linkage", if is_external { "external" } else { "internal" });
        interface.unit().renamed_symbol(first).inspect(|name| object.string("link_name", name));
        object.flag("weak", interface.is_weak(first));
        interface.doubt(first).inspect(|&name| object.string("unfollowed", unit.spelling(name)));
        let any = |holds: fn(&rucc_ast::Decl) -> bool| {
            declarations.iter().any(|&decl| holds(&unit[decl]))
        };
        object.flag("defined", any(rucc_ast::Decl::is_definition));
        object.flag("inline", any(rucc_ast::Decl::is_inline));
        object.flag("noreturn", interface.never_returns(first));
        object.flag("thread_local", any(rucc_ast::Decl::is_thread_local));
        if unit.types().signature(latest.ty()).is_some() {
            self.parameter_names(interface.parameters(first), object);
        }
        self.attributes(declarations, object);
        self.lowering.iter().for_each(|it| it.object(interface.latest(first), object));
    }

    fn parameter_names(&self, parameters: &[DeclId], object: &mut Object<'_>) {
        let unit = self.interface.unit();
        if parameters.iter().any(|&decl| unit[decl].name().is_some()) {
            object.strings(
                "parameter_names",
                parameters.iter().map(|&decl| unit.name(decl).into_owned()),
            );
        }
    }

    /// A member or an enumerator.
    fn part(&mut self, decl: DeclId, object: &mut Object<'_>) {
        let unit = self.interface.unit();
        unit[decl].name().inspect(|&name| object.string("name", unit.spelling(name)));
        self.place(self.interface.location_of(decl), object);
        self.interface.comment_of(decl).inspect(|text| object.string("comment", text));
        object.number("type", self.index(unit[decl].ty()));
        match unit[decl].kind() {
            DeclKind::Field { offset, bit, width } => {
                object.number("offset", offset);
                if let Some(width) = width {
                    object.number("bit", bit);
                    object.number("width", width);
                }
            }
            _ => object.string("value", enumerator(self.interface, decl)),
        }
        self.attributes(&[decl], object);
    }

    fn place(&self, location: Location, object: &mut Object<'_>) {
        let place = self.interface.unit().sources().place(location);
        object.string("file", place.file);
        object.number("line", place.line);
    }

    fn attributes(&self, declarations: &[DeclId], object: &mut Object<'_>) {
        let unit = self.interface.unit();
        let mut all =
            declarations.iter().flat_map(|&decl| &unit[unit[decl].attributes()]).peekable();
        if all.peek().is_none() {
            return;
        }
        let argument =
            |&argument: &rucc_ast::ExprId| match (unit[argument].kind(), unit.value(argument)) {
                (ExprKind::Word(word), _) => unit.spelling(word).to_vec(),
                (ExprKind::Name(decl), None | Some(Value::Address(_))) => {
                    unit.name(decl).into_owned().into()
                }
                (ExprKind::String(text), _) => unit[text].narrow_bytes().unwrap_or_default(),
                (_, Some(Value::Integer(value))) => value.to_string().into(),
                _ => Vec::new(),
            };
        object.array("attributes", all, |attribute, out| {
            Object::write(out, |object| {
                object.string("name", unit.spelling(attribute.name()));
                object.strings("arguments", unit[attribute.arguments()].iter().map(argument));
            })
        });
    }

    fn type_row(&mut self, index: usize, ty: Type, object: &mut Object<'_>) {
        let (interface, unit) = (self.interface, self.interface.unit());
        let (kind, facts) = describe_type(unit, ty).into_parts();
        object.number("id", index as u64);
        object.string("kind", kind);
        for (key, fact) in facts {
            match fact {
                Fact::Flag => object.flag(key, true),
                Fact::Number(number) => object.number(key, number),
                Fact::Word(word) => object.string(key, word),
                Fact::Words(words) => object.strings(key, words),
                Fact::Type(ty) => object.number(key, self.index(ty)),
                Fact::Types(types) => object
                    .array(key, types, |&ty, out| out.extend(self.index(ty).to_string().bytes())),
                _ => {}
            }
        }
        let typedef = interface.typedef_of(ty).map(Item::Typedef);
        for (key, item) in [("typedef", typedef), ("declaration", interface.tagged(ty))] {
            item.and_then(|item| self.items.get(&item))
                .inspect(|&&index| object.number(key, index as u64));
        }
        if let TypeKind::Function(signature) = unit.types().kind(ty) {
            self.parameter_names(&unit[signature.parameter_declarations()], object);
        }
        self.lowering.iter().for_each(|it| it.ty(ty, object));
    }
}
