//! One JSON document. Declarations and types are two tables that refer to each other by index, so
//! its depth is the same for any header.

use std::io::{self, Write};

use rucc_ast::{DeclId, DeclKind, ExprKind, Linkage, Type, TypeKind, Value};
use rucc_lex::literal::Constant;
use rucc_lex::{Locator, Symbol};

use super::lowering::Lowering;
use super::table::enumerator;
use crate::draft::{Draft, Gaps, write_drafted};
use crate::interface::{Interface, Item, ItemMap};
use crate::json::{Object, start_row, write_number, write_string};
use crate::outline::{Fact, Facts, describe_type};
use crate::type_table::TypeTable;

/// It goes up when a key changes its meaning or goes away.
const SCHEMA: u32 = 1;

enum Gap {
    /// The members that tell its place and its comment.
    Item(Item),
    /// Those of a member or an enumerator.
    Part(DeclId),
    Spelling(Type),
}

struct Document<'a> {
    interface: &'a Interface<'a>,
    items: ItemMap<usize>,
    types: TypeTable,
    facts: Facts<'a>,
    lowering: Option<Lowering<'a>>,
}

pub(super) fn write(
    interface: &Interface<'_>,
    items: &[Item],
    is_lowered: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (unit, mut locator) = (interface.unit(), Locator::default());
    let fill = |gap, out: &mut Vec<u8>| {
        let (location, comment) = match gap {
            Gap::Item(item) => (interface.location(item), interface.comment(item)),
            Gap::Part(decl) => (Some(interface.location_of(decl)), interface.comment_of(decl)),
            Gap::Spelling(ty) => return write_string(unit.type_name(ty).as_bytes(), out),
        };
        Object::go_on(out, |object| {
            if let Some(place) = location.map(|it| locator.position(it, unit.sources())) {
                object.string("file", place.file);
                object.number("line", place.line);
            }
            comment.inspect(|text| object.string("comment", text));
        })
    };
    write_drafted(unit, |out| Document::new(interface, is_lowered).draft(items, out), fill, out)
}

impl<'a> Document<'a> {
    fn new(interface: &'a Interface<'a>, is_lowered: bool) -> Self {
        let (items, types, facts) = Default::default();
        let lowering = is_lowered.then(|| Lowering::new(interface.unit()));
        Self { interface, items, types, facts, lowering }
    }

    fn draft(mut self, items: &[Item], draft: &mut Draft<'_, Gap>) -> io::Result<()> {
        draft.add(|out, _| {
            out.extend(format!("{{\"schema\":{SCHEMA},\"target\":").bytes());
            write_string(self.interface.unit().types().target().triple().as_bytes(), out);
            out.extend(b",\n\"declarations\":[");
        })?;
        for (index, &item) in items.iter().enumerate() {
            self.items.insert(item, index);
            draft.add(|out, gaps| {
                start_row(index, out);
                Object::write(out, |object| self.item(index, item, object, gaps));
            })?;
        }
        draft.add_text(b"],\n\"types\":[")?;
        let mut index = 0;
        while let Some(&ty) = self.types.rows().get(index) {
            draft.add(|out, gaps| {
                start_row(index, out);
                Object::write(out, |object| self.type_row(index, ty, object, gaps));
            })?;
            index += 1;
        }
        draft.add_text(b"]}\n")
    }

    fn index(&mut self, ty: Type) -> u64 {
        self.types.index(ty) as u64
    }

    fn item(
        &mut self,
        index: usize,
        item: Item,
        object: &mut Object<'_>,
        gaps: &mut Gaps<'_, Gap>,
    ) {
        let (interface, unit) = (self.interface, self.interface.unit());
        object.number("id", index as u64);
        object.string("kind", interface.kind(item).word());
        let name = match item {
            Item::Record(_) | Item::Enum(_) => interface.tag(item).and(interface.name(item)),
            _ => interface.name(item),
        };
        name.inspect(|name| object.string("name", &**name));
        gaps.leave(Gap::Item(item), object.pause());
        interface.ty(item).inspect(|&ty| object.number("type", self.index(ty)));
        match item {
            Item::Object(first) => return self.object(first, object),
            Item::Record(id) if unit.types()[id].is_complete() => {
                let fields = &unit[unit.types()[id].fields()];
                object.array("fields", fields, |&field, out| {
                    Object::write(out, |it| {
                        self.part(field, it, gaps);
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
                    Object::write(out, |it| self.part(decl, it, gaps))
                });
            }
            Item::Macro(index) => {
                if let Ok((_, constant)) = interface.header().macros()[index].constant() {
                    match constant {
                        Constant::String(text) => object.string("value", text.text()),
                        _ => _ = write!(object.word_key("value"), "\"{constant}\""),
                    }
                    object.bytes("bytes", &constant.bytes(unit.types().target()));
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
            object.array("parameter_names", parameters, |&decl, out| {
                write_string(unit.spelling(unit[decl].name().unwrap_or(Symbol::EMPTY)), out)
            });
        }
    }

    /// A member or an enumerator.
    fn part(&mut self, decl: DeclId, object: &mut Object<'_>, gaps: &mut Gaps<'_, Gap>) {
        let unit = self.interface.unit();
        unit[decl].name().inspect(|&name| object.string("name", unit.spelling(name)));
        gaps.leave(Gap::Part(decl), object.pause());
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

    fn type_row(
        &mut self,
        index: usize,
        ty: Type,
        object: &mut Object<'_>,
        gaps: &mut Gaps<'_, Gap>,
    ) {
        let (interface, unit) = (self.interface, self.interface.unit());
        let Self { facts, types, .. } = self;
        describe_type(unit, ty, facts);
        object.number("id", index as u64);
        object.string("kind", facts.kind());
        for (key, fact) in facts.drain() {
            match fact {
                Fact::Flag => object.flag(key, true),
                Fact::Number(number) => write_number(number, object.word_key(key)),
                Fact::Word(word) => write_string(&word, object.word_key(key)),
                Fact::Spelling(ty) if gaps.are_piling_up() => {
                    object.string(key, unit.type_name(ty))
                }
                Fact::Spelling(ty) => gaps.leave(Gap::Spelling(ty), object.word_key(key)),
                Fact::Words(words) => object.strings(key, words),
                Fact::Type(ty) => write_number(types.index(ty), object.word_key(key)),
                Fact::Types(all) => {
                    object.array(key, all, |&ty, out| write_number(types.index(ty), out))
                }
                _ => {}
            }
        }
        let typedef = interface.typedef_of(ty).map(Item::Typedef);
        for (key, item) in [("typedef", typedef), ("declaration", interface.tagged(ty))] {
            item.and_then(|item| self.items.get(item))
                .inspect(|&&index| object.number(key, index as u64));
        }
        if let TypeKind::Function(signature) = unit.types().kind(ty) {
            self.parameter_names(&unit[signature.parameter_declarations()], object);
        }
        self.lowering.iter().for_each(|it| it.ty(ty, object));
    }
}
