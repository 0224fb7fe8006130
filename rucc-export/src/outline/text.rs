//! An indented tree for people: one node to a line.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use foldhash::{HashMap, HashSet};
use rucc_ast::{AddressBase, DeclId, Node, StmtKind, TranslationUnit, Type, Value};
use rucc_lex::Location;

use super::describe::describe;
use super::facts::{Fact, Facts, Item};
use crate::color::Color;
use crate::literal::spelled;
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

/// The keys of children whose place in their parent says enough.
const PLAIN_CHILDREN: &[&str] = &[
    "operand",
    "left",
    "right",
    "items",
    "body",
    "callee",
    "arguments",
    "initializer",
    "elements",
    "parameters",
    "fields",
    "enumerators",
    "attributes",
];

struct Outline<'a> {
    unit: &'a TranslationUnit,
    color: Color,
    line: String,
    /// The file of the last place, which is not repeated.
    file: &'a [u8],
    type_names: HashMap<Type, String>,
    /// Several declarations can share a length.
    shown_lengths: HashSet<Node>,
}

pub(crate) fn write(
    unit: &TranslationUnit,
    chosen: &[DeclId],
    color: Color,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (line, file, type_names, shown_lengths) = Default::default();
    let mut outline = Outline { unit, color, line, file, type_names, shown_lengths };
    let mut pending: Vec<_> =
        chosen.iter().rev().map(|&it| (0, "", Item::Node(it.into()))).collect();
    while let Some((depth, key, mut item)) = pending.pop() {
        if let Item::Node(Node::Stmt(statement)) = item
            && let StmtKind::Declaration(decl) = unit[statement].kind()
        {
            item = Item::Node(decl.into());
        }
        let (facts, start) = (describe(unit, item), pending.len());
        outline.start_line(depth, key);
        outline.describe(item, &facts);
        out.write_all(outline.line.as_bytes())?;
        if matches!(item, Item::Node(it) if key == "lengths" && !outline.shown_lengths.insert(it))
            || matches!(item, Item::Element(it) if it.is_repeated())
        {
            continue;
        }
        for (key, fact) in facts.entries {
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

impl<'a> Outline<'a> {
    fn paint(&mut self, ink: Ink, text: impl Display) {
        _ = match self.color {
            Color::Always => write!(self.line, "\x1b[{ink}m{text}\x1b[0m"),
            Color::Never => write!(self.line, "{text}"),
        };
    }

    fn start_line(&mut self, depth: usize, key: &str) {
        self.line.clear();
        self.line.extend(std::iter::repeat_n("  ", depth.min(MOST_INDENTS)));
        if depth > MOST_INDENTS {
            self.paint(FAINT, format_args!("[{depth}] "));
        }
        if depth > 0 && !PLAIN_CHILDREN.contains(&key) {
            self.paint(FAINT, format_args!("{key}: "));
        }
    }

    fn describe(&mut self, item: Item, facts: &Facts<'a>) {
        self.paint(KIND, facts.kind);
        for (key, fact) in &facts.entries {
            self.fact(key, fact);
        }
        match (item, facts.span) {
            (Item::Node(Node::Decl(decl)), Some(_)) => self.place(self.unit[decl].location()),
            (Item::Node(Node::Expr(id)), _) => self.place(self.unit[id].location()),
            (_, Some(span)) => self.place(span.first()),
            (_, None) => {}
        }
        self.line.push('\n');
    }

    fn fact(&mut self, key: &str, fact: &Fact<'a>) {
        let unit = self.unit;
        let name = |&decl: &DeclId| name_of(unit, decl);
        let (ink, text) = match fact {
            Fact::Flag => return self.line.extend([" ", key]),
            Fact::Reference(_) if key == "first" => return self.line += " redeclared",
            Fact::Reference(_) if key == "defined_by" => return,
            Fact::Number(number) => (VALUE, number.to_string()),
            Fact::Word(word) => (NAME, visible(word).into_owned()),
            Fact::String(string) => (VALUE, spelled(&unit[*string])),
            Fact::Strings(all @ [_, ..]) => (VALUE, joined(all, |&it| spelled(&unit[it]))),
            Fact::Value(value) => (VALUE, value_text(unit, value)),
            Fact::Type(ty) => (TYPE, self.type_name(*ty)),
            Fact::Reference(decl) => (NAME, name(decl)),
            Fact::References(all @ [_, ..]) => (NAME, joined(all, name)),
            _ => return,
        };
        match key {
            "name" | "type" | "spelling" | "text" | "refers_to" | "label" | "field"
            | "operator" | "conversion" | "template" | "constraint" | "message" => self.line += " ",
            "value" => self.line += " = ",
            _ => _ = write!(self.line, " {key}="),
        }
        self.paint(ink, text);
    }

    /// The name of `ty`, and what it stands for if that differs.
    fn type_name(&mut self, ty: Type) -> String {
        let name = self.type_names.entry(ty).or_insert_with(|| {
            let [written, plain] = [ty, self.unit.types().canonical(ty)]
                .map(|ty| visible(self.unit.type_name(ty).as_bytes()).into_owned());
            let is_function = |ty| self.unit.types().signature(ty).is_some();
            // The parameters tell their own types.
            match written == plain || is_function(self.unit.types().pointee(ty).unwrap_or(ty)) {
                true => format!("'{written}'"),
                false => format!("'{written}' aka '{plain}'"),
            }
        });
        name.clone()
    }

    fn place(&mut self, location: Location) {
        let sources = self.unit.sources();
        let outermost = sources.expansions(location).last();
        let place = sources.place(outermost.map_or(location, |expansion| expansion.call));
        let mut text = String::new();
        if std::mem::replace(&mut self.file, place.file) != place.file {
            _ = write!(text, "{}:", visible(place.file));
        }
        _ = write!(text, "{}:{}", place.line, place.column);
        if let Some(expansion) = outermost {
            _ = write!(text, " in {}", visible(self.unit.spelling(expansion.name)));
        }
        self.line += " ";
        self.paint(FAINT, format_args!("<{text}>"));
    }
}

fn joined<T>(items: &[T], each: impl Fn(&T) -> String) -> String {
    items.iter().map(each).collect::<Vec<_>>().join(",")
}

fn name_of(unit: &TranslationUnit, decl: DeclId) -> String {
    unit[decl].name().map_or("<anonymous>".into(), |name| visible(unit.spelling(name)).into_owned())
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
