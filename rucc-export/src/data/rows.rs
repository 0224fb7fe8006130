//! An object's members as lines of text.

use std::fmt::Write;

use rucc_ast::{Address, AddressBase, Designation, TranslationUnit, Value};
use rucc_lower::{Content, Image, Part, Parts, StaticData};

use crate::json::hexadecimal;
use crate::literal::spelled;
use crate::side_by_side::offset;

const BYTES_IN_ROW: u64 = 16;
/// A path grows with each level of nesting, so only its end is shown.
const LONGEST_PATH: usize = 200;

#[derive(Debug)]
pub(super) struct Row {
    /// What it is known by on every target: its path, and which of that path's rows it is. Padding has the path before
    /// it, and the negative of its depth.
    pub(super) key: (String, i64),
    pub(super) offset: String,
    pub(super) bytes: String,
    /// Nothing for padding and for the later rows of a long member.
    pub(super) value: Option<String>,
}

impl Row {
    pub(super) fn is_padding(&self) -> bool {
        self.key.1 < 0
    }
}

pub(super) fn rows(
    unit: &TranslationUnit,
    data: &StaticData<'_>,
    object: AddressBase,
    image: &Image,
) -> Vec<Row> {
    let (mut rows, mut path, mut lengths) = (Vec::new(), String::new(), Vec::new());
    for part in Parts::of(unit, object).map_while(Result::ok) {
        let outer = lengths.get(part.depth()).copied().unwrap_or(path.len());
        if part.content() != &Content::Padding {
            lengths.truncate(part.depth());
            lengths.push(outer);
            path.truncate(outer);
        }
        _ = match part.designation() {
            Designation::Field(field) if unit[field].name().is_some() => {
                write!(path, ".{}", unit.name(field))
            }
            Designation::Indices(first, last) if first == last => write!(path, "[{first}]"),
            Designation::Indices(first, last) => write!(path, "[{first} ... {last}]"),
            _ => Ok(()),
        };
        let name = (path.len().saturating_sub(LONGEST_PATH)..)
            .find_map(|start| path.get(start..))
            .unwrap_or_default();
        add_rows(&part, name, value_text(unit, data, &part), image, &mut rows);
    }
    rows
}

fn add_rows(
    part: &Part,
    name: &str,
    mut value: Option<String>,
    image: &Image,
    rows: &mut Vec<Row>,
) {
    let bits = part.bits();
    // A bit-field shows each byte that it is in, and padding only those that are all its own.
    let (start, end) = match part.content() {
        Content::Padding => {
            (bits.start.div_ceil(8) as u64, bits.start.div_ceil(8).max(bits.end / 8) as u64)
        }
        _ => ((bits.start / 8) as u64, bits.end.div_ceil(8) as u64),
    };
    let written = match part.content() {
        Content::Parts => return,
        Content::Zero | Content::Padding if end - start > BYTES_IN_ROW => start,
        Content::Text(_) => {
            start
                + image
                    .bytes(start..end)
                    .iter()
                    .rposition(|&it| it != 0)
                    .map_or(0, |it| it as u64 + 1)
        }
        _ => end,
    };
    let (mut at, is_linked) = (
        start,
        matches!(part.content(), Content::Value(Value::Address(_) | Value::LabelDifference(..))),
    );
    for number in 0.. {
        let is_rest = at >= written && end - at > BYTES_IN_ROW;
        let next = if is_rest { end } else { end.min(at + BYTES_IN_ROW) };
        let bytes = match (is_rest, is_linked) {
            (true, _) => format!("00 ({} times)", next - at),
            (_, true) => vec!["??"; (next - at) as usize].join(" "),
            _ => Vec::from_iter(image.bytes(at..next).into_iter().map(|it| hexadecimal(&[it])))
                .join(" "),
        };
        let first_bit = if number == 0 { bits.start } else { u128::from(at) * 8 };
        let number =
            if part.content() == &Content::Padding { -(part.depth() as i64) } else { number };
        rows.push(Row {
            key: (name.to_owned(), number),
            offset: offset(first_bit),
            bytes,
            value: value.take(),
        });
        at = next;
        if at == end {
            return;
        }
    }
}

fn value_text(unit: &TranslationUnit, data: &StaticData<'_>, part: &Part) -> Option<String> {
    let is_range = matches!(part.designation(), Designation::Indices(first, last) if first < last);
    match part.content() {
        Content::Value(value) => {
            Some(number_text(data, value, unit.types().pointee(part.ty()).is_some()))
        }
        &Content::Text(text) if unit[text].elements().iter().all(|&it| it < 0x80) => {
            Some(spelled(&unit[text]))
        }
        &Content::Text(text) => Some(format!("{:?}", unit[text].to_string())),
        Content::Zero
            if unit.types().record(part.ty()).is_some()
                || unit.types().element(part.ty()).is_some() && !is_range =>
        {
            Some("{0}".into())
        }
        Content::Zero => Some("0".into()),
        _ => None,
    }
}

fn number_text(data: &StaticData<'_>, value: &Value, is_pointer: bool) -> String {
    let joined = |parts: &[Value], between| {
        Vec::from_iter(parts.iter().map(|it| number_text(data, it, false))).join(between)
    };
    let symbol = |base| String::from_utf8_lossy(&data.symbol(base)).into_owned();
    let addend = |address: &Address| match address.offset() {
        0 => String::new(),
        bytes => format!(" {} {}", if bytes < 0 { '-' } else { '+' }, bytes.unsigned_abs()),
    };
    match value {
        Value::Integer(address) if is_pointer => {
            format!("{:#x}", address.to_u128().unwrap_or_default())
        }
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Decimal(number) => number.to_string(),
        Value::Complex(parts) => joined(&**parts, " + ").replace("+ -", "- ") + "i",
        Value::Vector(lanes) => format!("{{{}}}", joined(lanes, ", ")),
        Value::Address(it) => format!("&{}{}", symbol(it.base()), addend(it)),
        Value::LabelDifference(it, label) => {
            format!("&{} - &{}{}", symbol(it.base()), symbol(AddressBase::Decl(*label)), addend(it))
        }
        _ => String::new(),
    }
}
