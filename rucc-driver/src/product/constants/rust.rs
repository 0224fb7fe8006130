//! A listing as `pub const` items that compile without warnings in any edition, as a file of their
//! own or under `include!`.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use rucc_base::Integer;
use rucc_export::rust_literal::{Typed, array, float, integer_type, string};
use rucc_export::visible;
use rucc_lex::literal::{Constant, IntegerType, Real};
use rucc_sema::{Register, Value};
use rucc_target::Target;

use super::rows::{Line, Worth};

/// The words of every edition that need `r#`.
const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];
/// Not even `r#` makes names of these.
const RESERVED: &[&str] = &["_", "crate", "self", "Self", "super"];

pub(super) fn write(lines: &[Line<'_>], target: &Target, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "// Made by rucc for {}.", target.triple())?;
    let rows = || lines.iter().flatten().flatten();
    let mut names = Names {
        taken: rows().map(|row| String::from_utf8_lossy(&row.name).into_owned()).collect(),
        clashes: HashMap::new(),
    };
    for row in rows() {
        let (remark, (ty, expression)) = match &row.value {
            Ok(Worth::Value(value)) => match typed(value, target) {
                Some(typed) => (None, typed),
                None => {
                    let bytes = value.constant.bytes(target);
                    let bytes =
                        array("u8", bytes.iter().map(|byte| format!("{byte:#04x}")).collect());
                    (Some(format!("The bytes of the {} {value}", value.type_name())), bytes)
                }
            },
            Ok(Worth::Register(register)) => {
                let ty = visible(register.type_name().as_bytes());
                (Some(format!("The address of a register, of the type {ty}")), pointer_to(register))
            }
            _ => continue,
        };
        let original = String::from_utf8_lossy(&row.name);
        let name = names.identifier(&original);
        if name != original {
            writeln!(out, "// In C this is {}.", visible(&row.name))?;
        }
        if let Some(remark) = remark {
            writeln!(out, "// {remark}.")?;
        }
        let has_lower_case = name.contains(|letter: char| letter.is_ascii_lowercase());
        let lint = if has_lower_case { ", non_upper_case_globals" } else { "" };
        // A program uses few of a header's constants.
        write!(out, "#[allow(dead_code{lint})] ")?;
        let raw = if KEYWORDS.contains(&&*name) { "r#" } else { "" };
        writeln!(out, "pub const {raw}{name}: {ty} = {expression};")?;
    }
    Ok(())
}

struct Names {
    taken: HashSet<String>,
    /// How often each replacement was found to be taken.
    clashes: HashMap<String, usize>,
}

impl Names {
    /// Beyond ASCII, rustc has warnings that only a whole crate can turn off, so nothing goes there.
    fn identifier(&mut self, name: &str) -> String {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        if name.chars().all(is_plain) && !RESERVED.contains(&name) {
            return name.to_owned();
        }
        let mut stem = String::new();
        for letter in name.chars() {
            match letter {
                _ if is_plain(letter) => stem.push(letter),
                '$' => stem.push('_'),
                _ => stem += &format!("_U{:04X}", u32::from(letter)),
            }
        }
        if RESERVED.contains(&&*stem) {
            stem.push('_');
        }
        let mut candidate = stem.clone();
        while !self.taken.insert(candidate.clone()) {
            let clashes = self.clashes.entry(stem.clone()).or_insert(1);
            *clashes += 1;
            candidate = format!("{stem}_{clashes}");
        }
        candidate
    }
}

/// `None` if Rust has no type for the value.
fn typed(value: &Value, target: &Target) -> Option<Typed> {
    match &value.constant {
        _ if value.pointer_type.is_some() => Some((
            "*mut core::ffi::c_void".into(),
            format!("{value}_usize as *mut core::ffi::c_void"),
        )),
        Constant::Real(number) => real(number),
        Constant::Complex { real: a, imaginary: b } => {
            let ((ty, a), (_, b)) = real(a).zip(real(b))?;
            Some(array(&ty, vec![a, b]))
        }
        Constant::String(text) => string(text, target),
        _ => None,
    }
}

fn pointer_to(register: &Register) -> Typed {
    let pointee = register.integer_format().and_then(|it| integer_type(&Integer::zero(it)));
    let kind = if register.is_const() { "const" } else { "mut" };
    let ty = format!("*{kind} {}", pointee.as_deref().unwrap_or("core::ffi::c_void"));
    let expression = format!("{:#x}_usize as {ty}", register.address());
    (ty, expression)
}

fn real(number: &Real) -> Option<Typed> {
    match number {
        Real::Integer(IntegerType::Bool, value) => {
            Some(("bool".into(), (!value.is_zero()).to_string()))
        }
        Real::Integer(_, value) => Some((integer_type(value)?, value.to_string())),
        Real::Float(_, value) => float(value),
        _ => None,
    }
}
