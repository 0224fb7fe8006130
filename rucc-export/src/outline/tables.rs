//! JSON. Nodes, types, expansions and files are tables that refer to each other by index, so the
//! document has the same small depth for any program. A row gets its index when it is first named.

use std::hash::Hash;
use std::io::{self, Write};

use foldhash::{HashMap, HashSet};
use rucc_ast::{AddressBase, DeclId, Node, StringId, TranslationUnit, Type, Value};
use rucc_lex::Location;

use super::describe::describe;
use super::facts::{Fact, Facts, Item};
use super::type_facts;
use crate::json::{Object, write_string};

/// It goes up when a key changes its meaning or goes away.
const SCHEMA: u32 = 1;

/// Rows in the order in which they were first named.
struct Table<K> {
    rows: Vec<K>,
    indices: HashMap<K, usize>,
}

impl<K: Copy + Eq + Hash> Table<K> {
    fn new() -> Self {
        Self { rows: Vec::new(), indices: HashMap::default() }
    }

    fn index(&mut self, key: K) -> usize {
        *self.indices.entry(key).or_insert_with(|| {
            self.rows.push(key);
            self.rows.len() - 1
        })
    }
}

/// The same for things whose ids count up from zero, which need no hashing.
struct Numbered<T> {
    rows: Vec<T>,
    /// For each id of each kind, its row counted from one.
    places: [Vec<u32>; 4],
}

impl<T> Numbered<T> {
    fn new() -> Self {
        Self { rows: Vec::new(), places: Default::default() }
    }

    fn index(&mut self, (kind, id): (usize, usize), row: T) -> usize {
        let places = &mut self.places[kind];
        if id >= places.len() {
            places.resize(id + 4096, 0);
        }
        if places[id] == 0 {
            self.rows.push(row);
            places[id] = self.rows.len() as u32;
        }
        places[id] as usize - 1
    }
}

struct Document<'a> {
    unit: &'a TranslationUnit,
    /// The declarations at file scope that are there only for the sake of others.
    unchosen: HashSet<DeclId>,
    nodes: Numbered<Item>,
    types: Table<Type>,
    expansions: Numbered<Location>,
    files: Table<&'a [u8]>,
    /// The file of the last place, and its index.
    last_file: (&'a [u8], Option<usize>),
    /// The outermost call behind each macro's name that has been looked up.
    uses: HashMap<Location, Location>,
}

pub(crate) fn write(
    unit: &TranslationUnit,
    chosen: &[DeclId],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut unchosen: HashSet<_> = unit.declarations().iter().copied().collect();
    chosen.iter().for_each(|decl| _ = unchosen.remove(decl));
    let (nodes, types, expansions, files) =
        (Numbered::new(), Table::new(), Numbered::new(), Table::new());
    let uses = HashMap::default();
    let mut document =
        Document { unit, unchosen, nodes, types, expansions, files, last_file: (&[], None), uses };

    let mut head = Vec::new();
    Object::write(&mut head, |object| {
        object.number("schema", SCHEMA);
        object.string("target", unit.types().target().triple());
        object.array("declarations", chosen, |&decl, out| document.node(decl, out));
    });
    head.pop();
    out.write_all(&head)?;
    out.write_all(b",\n\"nodes\":[")?;
    // Nodes and types name each other, so the types wait until both are at their end.
    let (mut line, mut types, mut done, mut facts) =
        (Vec::new(), Vec::new(), (0, 0), Facts::default());
    loop {
        if let Some(&item) = document.nodes.rows.get(done.0) {
            line.clear();
            document.node_row(done.0, item, &mut facts, &mut line);
            out.write_all(&line)?;
            done.0 += 1;
        } else if let Some(&ty) = document.types.rows.get(done.1) {
            document.row(done.1, &mut type_facts::describe(unit, ty), None, &mut types);
            done.1 += 1;
        } else {
            break;
        }
    }
    out.write_all(b"],\n\"types\":[")?;
    out.write_all(&types)?;
    out.write_all(b"],\n\"expansions\":[")?;
    document.write_expansions(out)?;
    out.write_all(b"],\n\"files\":")?;
    line.clear();
    list(&document.files.rows, &mut line, |file, out| write_string(file, out));
    out.write_all(&line)?;
    out.write_all(b"}\n")
}

fn number(value: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}

fn list<T>(
    items: impl IntoIterator<Item = T>,
    out: &mut Vec<u8>,
    mut each: impl FnMut(T, &mut Vec<u8>),
) {
    out.push(b'[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        each(item, out);
    }
    out.push(b']');
}

/// Starts the line of a table's row.
fn start_row(index: usize, out: &mut Vec<u8>) {
    out.extend_from_slice(if index == 0 { b"\n" } else { b",\n" });
}

impl<'a> Document<'a> {
    fn node_row(&mut self, index: usize, item: Item, facts: &mut Facts<'a>, out: &mut Vec<u8>) {
        let mut name = None;
        describe(self.unit, item, facts);
        if let Item::Node(Node::Decl(decl)) = item {
            name = facts.span.map(|_| self.unit[decl].location());
            if self.unchosen.contains(&decl) {
                facts.entries.retain(|(key, _)| !matches!(*key, "body" | "initializer"));
            }
        }
        self.row(index, facts, name, out);
    }

    fn row(
        &mut self,
        index: usize,
        facts: &mut Facts<'_>,
        name: Option<Location>,
        out: &mut Vec<u8>,
    ) {
        start_row(index, out);
        Object::write(out, |object| {
            number(index, object.key("id"));
            object.string("kind", facts.kind);
            facts.entries.drain(..).for_each(|(key, fact)| self.fact(fact, object.key(key)));
            name.into_iter().for_each(|name| self.place(name, object.key("place")));
            if let Some(span) = facts.span {
                let out = object.key("range");
                out.push(b'[');
                let start = out.len();
                self.place(span.first(), out);
                let first = start..out.len();
                out.push(b',');
                if span.last() == span.first() {
                    out.extend_from_within(first)
                } else {
                    self.place(span.last(), out)
                }
                out.push(b']');
            }
        });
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
        number(self.nodes.rows.len(), out);
        self.nodes.rows.push(item);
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
            Value::Integer(integer) => object.string("integer", integer.to_string()),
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

    fn expansion(&mut self, location: Location) -> usize {
        // They count up from the middle of all locations.
        self.expansions.index((0, (location.to_bits() & u32::MAX >> 1) as usize), location)
    }

    /// The file, line and column where the token is used, and then its expansion if it has one.
    fn place(&mut self, location: Location, out: &mut Vec<u8>) {
        let sources = self.unit.sources();
        let Some(expansion) = sources.expansions(location).next() else {
            return self.written_place(location, None, out);
        };
        let (call, is_nested) =
            (expansion.call, sources.expansions(expansion.call).next().is_some());
        let used = if is_nested {
            *self.uses.entry(call).or_insert_with(|| sources.use_location(call))
        } else {
            call
        };
        let expansion = self.expansion(location);
        self.written_place(used, Some(expansion), out);
    }

    fn written_place(&mut self, location: Location, expansion: Option<usize>, out: &mut Vec<u8>) {
        let place = self.unit.sources().place(location);
        let known = self.last_file.1.filter(|_| std::ptr::eq(self.last_file.0, place.file));
        let file = known.unwrap_or_else(|| self.files.index(place.file));
        self.last_file = (place.file, Some(file));
        for (before, value) in [(b'[', file as u32), (b',', place.line), (b',', place.column)] {
            out.push(before);
            number(value, out);
        }
        if let Some(expansion) = expansion {
            out.push(b',');
            number(expansion, out);
        }
        out.push(b']');
    }

    fn write_expansions(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let (unit, mut line, mut index) = (self.unit, Vec::new(), 0);
        while let Some(&location) = self.expansions.rows.get(index) {
            let mut chain = unit.sources().expansions(location);
            line.clear();
            start_row(index, &mut line);
            Object::write(&mut line, |object| {
                let Some(expansion) = chain.next() else { return };
                object.string("macro", unit.spelling(expansion.name));
                self.written_place(expansion.spelling, None, object.key("spelling"));
                if chain.next().is_some() {
                    number(self.expansion(expansion.call), object.key("outer"));
                }
            });
            out.write_all(&line)?;
            index += 1;
        }
        Ok(())
    }
}
