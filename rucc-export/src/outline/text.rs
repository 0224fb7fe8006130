//! An indented tree for people: one node to a line.

use std::io::{self, Write};

use foldhash::HashSet;
use rucc_ast::{AddressBase, DeclId, Node, StmtKind, TranslationUnit, Type, Value};
use rucc_lex::{Location, Locator};

use super::describe::describe;
use super::facts::{Fact, Facts, Item};
use crate::color::Color;
use crate::draft::{Draft, Gaps, write_drafted};
use crate::literal::spelled;
use crate::type_table::TypeTable;
use crate::visible::visible;

/// A deeper line has its depth as a number, so that the text stays linear in size.
const MOST_INDENTS: usize = 40;

/// The parameters of an escape sequence.
type Ink = &'static str;
const KIND: Ink = "1;35";
const NAME: Ink = "1";
const TYPE: Ink = "32";
const VALUE: Ink = "36";
const FAINT: Ink = "2";

/// Whether the place in its parent says enough of a child with this key.
#[rustfmt::skip]
fn is_plain_child(key: &str) -> bool {
    matches!(
        key,
        "operand" | "left" | "right" | "items" | "body" | "callee" | "arguments" | "initializer" | "elements" | "parameters"
        | "fields" | "enumerators" | "attributes"
    )
}

enum Gap {
    Type(Type),
    Place(Location),
}

/// Appends to a text.
struct Pen<'a, 't> {
    unit: &'a TranslationUnit,
    color: Color,
    text: &'t mut Vec<u8>,
}

/// What fills the gaps.
#[derive(Default)]
struct Filler<'a> {
    locator: Locator,
    /// The file of the last place, which is not repeated.
    file: &'a [u8],
    types: TypeTable,
    /// That of each of those.
    type_names: Vec<String>,
}

pub(crate) fn write(
    unit: &TranslationUnit,
    chosen: &[DeclId],
    color: Color,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut filler = Filler::default();
    let fill = |gap, text: &mut Vec<u8>| match gap {
        Gap::Type(ty) => text.extend_from_slice(filler.type_name(unit, ty).as_bytes()),
        Gap::Place(location) => filler.place(location, &mut Pen { unit, color, text }),
    };
    write_drafted(unit, |out| draft(unit, chosen, color, out), fill, out)
}

fn draft(
    unit: &TranslationUnit,
    chosen: &[DeclId],
    color: Color,
    out: &mut Draft<'_, Gap>,
) -> io::Result<()> {
    let mut pending: Vec<_> =
        chosen.iter().rev().map(|&it| (0, "", Item::Node(it.into()))).collect();
    // Several declarations can share a length.
    let (mut facts, mut shown_lengths) = (Facts::default(), HashSet::default());
    while let Some((depth, key, mut item)) = pending.pop() {
        if let Item::Node(Node::Stmt(statement)) = item
            && let StmtKind::Declaration(decl) = unit[statement].kind()
        {
            item = Item::Node(decl.into());
        }
        let start = pending.len();
        describe(unit, item, &mut facts);
        out.add(|text, gaps| {
            let mut pen = Pen { unit, color, text };
            pen.start_line(depth, key);
            pen.describe(item, &facts, gaps);
        })?;
        if matches!(item, Item::Node(it) if key == "lengths" && !shown_lengths.insert(it))
            || matches!(item, Item::Element(it) if it.is_repeated())
        {
            continue;
        }
        for (key, fact) in facts.drain() {
            match fact {
                Fact::Child(child) => pending.push((depth + 1, key, child)),
                Fact::Children(all) => {
                    pending.extend(all.into_iter().map(|it| (depth + 1, key, it)))
                }
                _ => {}
            }
        }
        pending[start..].reverse();
    }
    Ok(())
}

impl<'a> Pen<'a, '_> {
    #[inline]
    fn put(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    fn put_number(&mut self, number: impl itoa::Integer) {
        self.put(itoa::Buffer::new().format(number));
    }

    fn put_visible(&mut self, text: &[u8]) {
        match text.iter().all(|byte| (b' '..=b'~').contains(byte)) {
            true => self.text.extend_from_slice(text),
            false => self.put(&visible(text)),
        }
    }

    /// Has what `write` puts appear in this `ink`.
    #[inline]
    fn paint(&mut self, ink: Ink, write: impl FnOnce(&mut Self)) {
        if self.color == Color::Always {
            ["\x1b[", ink, "m"].iter().for_each(|it| self.put(it));
        }
        write(self);
        if self.color == Color::Always {
            self.put("\x1b[0m");
        }
    }

    fn start_line(&mut self, depth: usize, key: &str) {
        self.text.resize(self.text.len() + 2 * depth.min(MOST_INDENTS), b' ');
        if depth > MOST_INDENTS {
            self.paint(FAINT, |it| it.put(&format!("[{depth}] ")));
        }
        if depth > 0 && !is_plain_child(key) {
            self.paint(FAINT, |it| [key, ": "].iter().for_each(|text| it.put(text)));
        }
    }

    fn describe(&mut self, item: Item, facts: &Facts<'a>, gaps: &mut Gaps<'_, Gap>) {
        self.paint(KIND, |it| it.put(facts.kind));
        for (key, fact) in &facts.entries {
            self.fact(key, fact, gaps);
        }
        let place = match (item, facts.span) {
            (Item::Node(Node::Decl(decl)), Some(_)) => Some(self.unit[decl].location()),
            (Item::Node(Node::Expr(id)), _) => Some(self.unit[id].location()),
            (_, span) => span.map(|it| it.first()),
        };
        place.inspect(|&it| gaps.leave(Gap::Place(it), self.text));
        self.text.push(b'\n');
    }

    fn fact(&mut self, key: &str, fact: &Fact<'a>, gaps: &mut Gaps<'_, Gap>) {
        let unit = self.unit;
        match fact {
            Fact::Flag => [" ", key].iter().for_each(|it| self.put(it)),
            Fact::Reference(_) if key == "first" => self.put(" redeclared"),
            Fact::Reference(_) if key == "defined_by" => {}
            Fact::Number(number) => self.keyed(key, VALUE, |it| it.put_number(*number)),
            Fact::Word(word) => self.keyed(key, NAME, |it| it.put_visible(word)),
            Fact::String(string) => self.keyed(key, VALUE, |it| it.put(&spelled(&unit[*string]))),
            Fact::Strings(all @ [_, ..]) => {
                self.keyed(key, VALUE, |it| it.put(&joined(all, |&it| spelled(&unit[it]))))
            }
            Fact::Value(Value::Integer(integer)) if integer.to_i128().is_some() => {
                self.keyed(key, VALUE, |it| it.put_number(integer.to_i128().unwrap_or_default()))
            }
            Fact::Value(value) => self.keyed(key, VALUE, |it| it.put(&value_text(unit, value))),
            Fact::Type(ty) => self.keyed(key, TYPE, |it| gaps.leave(Gap::Type(*ty), it.text)),
            Fact::Reference(decl) => {
                self.keyed(key, NAME, |it| it.put_visible(spelling_of(unit, *decl)))
            }
            Fact::References(all @ [_, ..]) => {
                self.keyed(key, NAME, |it| it.put(&joined(all, |&it| name_of(unit, it))))
            }
            _ => {}
        }
    }

    /// What `write` puts, after its key if that is not plain to see.
    #[inline]
    fn keyed(&mut self, key: &str, ink: Ink, write: impl FnOnce(&mut Self)) {
        match key {
            "name" | "type" | "spelling" | "text" | "refers_to" | "label" | "field"
            | "operator" | "conversion" | "template" | "constraint" | "message" => self.put(" "),
            "value" => self.put(" = "),
            _ => [" ", key, "="].iter().for_each(|it| self.put(it)),
        }
        self.paint(ink, write);
    }
}

impl<'a> Filler<'a> {
    /// The name of `ty`, and what it stands for if that differs.
    fn type_name(&mut self, unit: &TranslationUnit, ty: Type) -> &str {
        let index = self.types.index(ty);
        if index == self.type_names.len() {
            let (types, written) = (unit.types(), unit.type_name(ty));
            // The parameters of a function tell their own types.
            let is_told = types.canonical(ty) == ty
                || types.signature(types.pointee(ty).unwrap_or(ty)).is_some();
            let plain = (!is_told).then(|| unit.type_name(types.canonical(ty)));
            let [written, plain] =
                [&written, plain.as_ref().unwrap_or(&written)].map(|it| visible(it.as_bytes()));
            self.type_names.push(match plain == written {
                true => ["'", &written, "'"].concat(),
                false => ["'", &written, "' aka '", &plain, "'"].concat(),
            });
        }
        &self.type_names[index]
    }

    fn place(&mut self, location: Location, pen: &mut Pen<'a, '_>) {
        let sources = pen.unit.sources();
        let outermost = sources.expansions(location).last();
        let place = self.locator.position(outermost.map_or(location, |it| it.call), sources);
        pen.put(" ");
        pen.paint(FAINT, |it| {
            it.put("<");
            let last = std::mem::replace(&mut self.file, place.file);
            if !std::ptr::eq(last, place.file) && last != place.file {
                it.put_visible(place.file);
                it.put(":");
            }
            it.put_number(place.line);
            it.put(":");
            it.put_number(place.column);
            if let Some(expansion) = outermost {
                it.put(" in ");
                it.put_visible(it.unit.spelling(expansion.name));
            }
            it.put(">");
        });
    }
}

fn spelling_of(unit: &TranslationUnit, decl: DeclId) -> &[u8] {
    unit[decl].name().map_or(b"<anonymous>", |name| unit.spelling(name))
}

fn joined<T>(items: &[T], each: impl Fn(&T) -> String) -> String {
    items.iter().map(each).collect::<Vec<_>>().join(",")
}

fn name_of(unit: &TranslationUnit, decl: DeclId) -> String {
    visible(spelling_of(unit, decl)).into_owned()
}

fn value_text(unit: &TranslationUnit, value: &Value) -> String {
    match value {
        Value::Integer(integer) => integer.to_string(),
        Value::Float(float) => float.to_string(),
        Value::Decimal(decimal) => decimal.to_string(),
        Value::Vector(lanes) => format!("{{{}}}", joined(lanes, |lane| value_text(unit, lane))),
        Value::Complex(parts) => format!("({})", joined(&**parts, |part| value_text(unit, part))),
        Value::Address(address) => {
            let base = match address.base() {
                AddressBase::Decl(decl) => name_of(unit, decl),
                AddressBase::String(_) => "<string>".into(),
                _ => "<literal>".into(),
            };
            match address.offset() {
                0 => format!("&{base}"),
                offset => format!("&{base}{offset:+}"),
            }
        }
        _ => "?".into(),
    }
}
