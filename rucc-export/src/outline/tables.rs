//! JSON. Nodes, types, expansions and files are tables that refer to each other by index, so the
//! document has the same small depth for any program. A row gets its index when it is first named.

use std::hint::black_box;
use std::io::{self, Write};

use foldhash::HashSet;
use rucc_ast::{AddressBase, DeclId, Node, StringId, TranslationUnit, Value};

use super::describe::describe;
use super::facts::{Fact, Facts, Item};
use super::numbered::Numbered;
use super::places::{Gap, Places};
use super::type_facts;
use crate::draft::{Draft, Gaps, write_drafted};
use crate::json::{Object, start_row, write_array as list, write_number as number, write_string};
use crate::type_table::TypeTable;

/// It goes up when a key changes its meaning or goes away.
const SCHEMA: u32 = 1;

struct Document<'a> {
    unit: &'a TranslationUnit,
    /// The declarations at file scope that are there only for the sake of others.
    unchosen: HashSet<DeclId>,
    nodes: Numbered<Item>,
    types: TypeTable,
}

pub(crate) fn write(
    unit: &TranslationUnit,
    chosen: &[DeclId],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut places = Places::new(unit);
    let draft = |draft: &mut Draft<'_, Gap>| Document::new(unit, chosen).draft(chosen, draft);
    write_drafted(unit, draft, |gap, out| places.fill(gap, out), out)?;
    places.write_tables(out)?;
    out.write_all(b"}\n")
}

/// Reads what the row of `item` will, for the cache's sake.
#[inline]
fn touch(unit: &TranslationUnit, nodes: &Numbered<Item>, item: Item) {
    let Item::Node(node) = item else { return };
    key_of(node).into_iter().for_each(|key| nodes.touch(key));
    match node {
        Node::Expr(id) => _ = black_box(unit[id]),
        Node::Stmt(id) => _ = black_box(unit[id]),
        Node::Decl(id) => _ = black_box(unit[id]),
        _ => {}
    }
}

#[inline]
fn key_of(node: Node) -> Option<(usize, usize)> {
    Some(match node {
        Node::Decl(id) => (0, id.index()),
        Node::Stmt(id) => (1, id.index()),
        Node::Expr(id) => (2, id.index()),
        Node::List(id) => (3, id.index()),
        _ => return None,
    })
}

impl<'a> Document<'a> {
    fn new(unit: &'a TranslationUnit, chosen: &[DeclId]) -> Self {
        let mut unchosen = HashSet::default();
        if chosen != unit.declarations() {
            unchosen.extend(unit.declarations().iter().copied());
            chosen.iter().for_each(|decl| _ = unchosen.remove(decl));
        }
        Self { unit, unchosen, nodes: Numbered::default(), types: TypeTable::default() }
    }

    /// All but the tables that places name.
    fn draft(mut self, chosen: &[DeclId], draft: &mut Draft<'_, Gap>) -> io::Result<()> {
        draft.add(|out, _| {
            Object::write(out, |object| {
                object.number("schema", SCHEMA);
                object.string("target", self.unit.types().target().triple());
                object.array("declarations", chosen, |&decl, out| self.node(decl, out));
            });
            out.pop();
            out.extend(b",\n\"nodes\":[");
        })?;
        // Nodes and types name each other, so the types wait until both are at their end.
        let (mut types, mut types_done, mut facts) = (Vec::new(), 0, Facts::default());
        loop {
            if let Some((index, item)) = self.nodes.take(|nodes, &it| touch(self.unit, nodes, it)) {
                draft.add(|out, gaps| self.node_row(index, item, &mut facts, (out, gaps)))?;
            } else if let Some(&ty) = self.types.rows().get(types_done) {
                type_facts::describe(self.unit, ty, &mut facts);
                start_row(types_done, &mut types);
                Object::write(&mut types, |object| self.row(types_done, &mut facts, object));
                types_done += 1;
            } else {
                break;
            }
        }
        draft.add_text(b"],\n\"types\":[")?;
        types.chunks(1 << 16).try_for_each(|part| draft.add_text(part))?;
        draft.add_text(b"]")
    }

    fn node_row(
        &mut self,
        index: usize,
        item: Item,
        facts: &mut Facts<'a>,
        (out, gaps): (&mut Vec<u8>, &mut Gaps<'_, Gap>),
    ) {
        let mut name = None;
        describe(self.unit, item, facts);
        if let Item::Node(Node::Decl(decl)) = item {
            name = facts.span.map(|_| self.unit[decl].location());
            if self.unchosen.contains(&decl) {
                facts.entries.retain(|(key, _)| !matches!(*key, "body" | "initializer"));
            }
        }
        start_row(index, out);
        Object::write(out, |object| {
            self.row(index, facts, object);
            name.inspect(|&name| gaps.leave(Gap::Place(name), object.word_key("place")));
            facts.span.inspect(|&span| gaps.leave(Gap::Range(span), object.word_key("range")));
        });
    }

    #[inline]
    fn row(&mut self, index: usize, facts: &mut Facts<'_>, object: &mut Object<'_>) {
        number(index, object.word_key("id"));
        write_string(facts.kind.as_bytes(), object.word_key("kind"));
        facts.entries.drain(..).for_each(|(key, fact)| self.fact(fact, object.word_key(key)));
    }

    fn fact(&mut self, fact: Fact<'_>, out: &mut Vec<u8>) {
        match fact {
            Fact::Flag => out.extend_from_slice(b"true"),
            Fact::Number(value) => number(value, out),
            Fact::Word(word) => write_string(&word, out),
            Fact::Words(words) => list(words, out, |word, out| write_string(word.as_bytes(), out)),
            Fact::String(string) => self.string(string, out),
            Fact::Strings(strings) => list(strings, out, |&it, out| self.string(it, out)),
            Fact::Value(value) => self.value(&value, out),
            Fact::Type(ty) => number(self.types.index(ty), out),
            Fact::Spelling(ty) => write_string(self.unit.type_name(ty).as_bytes(), out),
            Fact::Types(types) => list(types, out, |&ty, out| number(self.types.index(ty), out)),
            Fact::Reference(decl) => self.node(decl, out),
            Fact::References(decls) => list(decls, out, |&decl, out| self.node(decl, out)),
            Fact::Child(item) => self.item(item, out),
            Fact::Children(items) => list(items, out, |item, out| self.item(item, out)),
        }
    }

    fn node(&mut self, node: impl Into<Node>, out: &mut Vec<u8>) {
        self.item(Item::Node(node.into()), out);
    }

    #[inline]
    fn item(&mut self, item: Item, out: &mut Vec<u8>) {
        let index = match item {
            Item::Node(node) => key_of(node).map(|key| self.nodes.index(key, item)),
            _ => None,
        };
        number(index.unwrap_or_else(|| self.nodes.push(item)), out);
    }

    /// A string that is wide or not UTF-8 is a list of its elements, which any reader of JSON takes.
    fn string(&self, id: StringId, out: &mut Vec<u8>) {
        match self.unit[id].narrow_bytes().filter(|bytes| str::from_utf8(bytes).is_ok()) {
            Some(bytes) => write_string(&bytes, out),
            None => list(self.unit[id].elements(), out, |&element, out| number(element, out)),
        }
    }

    /// Numbers are strings, since many readers of JSON hold only 53 bits.
    fn value(&mut self, value: &Value, out: &mut Vec<u8>) {
        Object::write(out, |object| match value {
            Value::Integer(integer) => {
                match integer.to_i128().and_then(|it| i64::try_from(it).ok()) {
                    Some(small) => object.string("integer", itoa::Buffer::new().format(small)),
                    None => object.string("integer", integer.to_string()),
                }
            }
            Value::Float(float) => {
                object.string("float", float.to_string());
                object.string("bits", format!("{:x}", float.to_bits()));
            }
            Value::Decimal(decimal) => object.string("decimal", decimal.to_string()),
            Value::Vector(lanes) => object.array("vector", &**lanes, |it, out| self.value(it, out)),
            Value::Complex(parts) => {
                object.array("complex", &**parts, |it, out| self.value(it, out))
            }
            Value::Address(address) => {
                match address.base() {
                    AddressBase::Decl(decl) => self.node(decl, object.key("address")),
                    AddressBase::String(string) => self.node(string, object.key("address")),
                    AddressBase::CompoundLiteral(list) => self.node(list, object.key("address")),
                    _ => {}
                }
                number(address.offset(), object.key("offset"));
            }
            _ => {}
        });
    }
}
