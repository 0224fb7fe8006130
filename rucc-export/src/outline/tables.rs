//! JSON. Nodes, types, expansions and files are tables that refer to each other by index, so the
//! document has the same small depth for any program. A row gets its index when it is first named.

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

/// Rows go breadth first, so each node is far from the last. To read this many at once lets the waits for memory overlap.
const BATCH: usize = 32;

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

impl<'a> Document<'a> {
    fn new(unit: &'a TranslationUnit, chosen: &[DeclId]) -> Self {
        let mut unchosen = HashSet::default();
        if chosen != unit.declarations() {
            unchosen.extend(unit.declarations().iter().copied());
            chosen.iter().for_each(|decl| _ = unchosen.remove(decl));
        }
        Self { unit, unchosen, nodes: Numbered::new(), types: TypeTable::default() }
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
        let (mut types, mut nodes_done, mut types_done) = (Vec::new(), 0, 0);
        let mut facts = Facts::default();
        loop {
            if let Some(&item) = self.nodes.rows().get(nodes_done) {
                if nodes_done % BATCH == 0 {
                    self.touch(nodes_done + BATCH);
                }
                draft.add(|out, gaps| self.node_row(nodes_done, item, &mut facts, (out, gaps)))?;
                nodes_done += 1;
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

    /// Reads a batch of nodes from the row `first` on, for the cache's sake.
    fn touch(&self, first: usize) {
        let unit = self.unit;
        for item in self.nodes.rows().iter().skip(first).take(BATCH) {
            match *item {
                Item::Node(Node::Expr(id)) => _ = std::hint::black_box(unit[id]),
                Item::Node(Node::Stmt(id)) => _ = std::hint::black_box(unit[id]),
                Item::Node(Node::Decl(id)) => _ = std::hint::black_box(unit[id]),
                _ => {}
            }
        }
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
            Fact::Types(types) => list(types, out, |&ty, out| number(self.types.index(ty), out)),
            Fact::Reference(decl) => self.node(decl, out),
            Fact::References(decls) => list(decls, out, |&decl, out| self.node(decl, out)),
            Fact::Child(item) => self.item(item, out),
            Fact::Children(items) => list(items, out, |item, out| self.item(item, out)),
        }
    }

    fn node(&mut self, node: impl Into<Node>, out: &mut Vec<u8>) {
        let node = node.into();
        let key = match node {
            Node::Decl(id) => (0, id.index()),
            Node::Stmt(id) => (1, id.index()),
            Node::Expr(id) => (2, id.index()),
            Node::List(id) => (3, id.index()),
            _ => return self.item_without_id(Item::Node(node), out),
        };
        number(self.nodes.index(key, Item::Node(node)), out);
    }

    fn item(&mut self, item: Item, out: &mut Vec<u8>) {
        match item {
            Item::Node(node) => self.node(node, out),
            _ => self.item_without_id(item, out),
        }
    }

    fn item_without_id(&mut self, item: Item, out: &mut Vec<u8>) {
        number(self.nodes.push(item), out);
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
