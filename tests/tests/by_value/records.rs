//! Random records, with the code in C and in Rust that sends each across and checks what arrives.

use std::fmt::Write;

use fastrand::Rng;

/// Each in C, and in Rust.
const INTEGERS: [(&str, &str); 7] = [
    ("signed char", "c_schar"),
    ("unsigned char", "c_uchar"),
    ("short", "c_short"),
    ("int", "c_int"),
    ("unsigned", "c_uint"),
    ("long long", "c_longlong"),
    ("unsigned long long", "c_ulonglong"),
];
const FLOATS: [(&str, &str); 2] = [("float", "f32"), ("double", "f64")];
const OTHERS: [(&str, &str); 4] =
    [("void *", "usize"), ("hook", "usize"), ("enum wide", "c_int"), ("widest", "c::widest")];
const ATTRIBUTES: [&str; 6] = [
    "packed",
    "aligned(16)",
    "aligned(8)",
    "packed, aligned(4)",
    "aligned(32)",
    "packed, aligned(2)",
];

const PRELUDE: &str = "typedef void (*hook)(void);
enum wide { WIDE = 0x7fffffff };
#ifdef __SIZEOF_INT128__
typedef __int128 widest;
#else
typedef long long widest;
#endif
";

/// A number in a record.
#[derive(Clone)]
struct Leaf {
    /// Its designator in C.
    path: String,
    /// How Rust reads it from the record `@`.
    read: String,
    value: i32,
    ty: &'static str,
    is_atomic: bool,
}

impl Leaf {
    fn written(&self) -> String {
        format!("({}){}", self.ty, self.value)
    }

    /// An atomic load could need a library.
    fn test(&self, record: &str) -> String {
        let mut read = format!("{record}{}", self.path);
        if self.is_atomic {
            read = format!(
                "((struct __attribute__((packed, may_alias)) {{ {} it; }} *)&{read})->it",
                self.ty
            );
        }
        format!("{read} == {}", self.written())
    }
}

pub(crate) struct Record {
    pub(crate) name: String,
    pub(crate) text: String,
    leaves: Vec<Leaf>,
    /// How many integers and doubles come between its two copies in a call, so that registers run out.
    fillers: (usize, usize),
}

fn attribute(rng: &mut Rng, one_in: usize) -> String {
    let chosen = ATTRIBUTES.get(rng.usize(..ATTRIBUTES.len() * one_in));
    chosen.map(|it| format!("__attribute__(({it}))")).unwrap_or_default()
}

/// The declaration of a member, and the numbers in it.
fn member(name: &str, earlier: &[Record], rng: &mut Rng) -> (String, Vec<Leaf>) {
    let (integer, _) = rng.choice(INTEGERS).unwrap();
    let (scalar, ty) = match rng.usize(..8) {
        0..3 => rng.choice(INTEGERS),
        3 => rng.choice(OTHERS),
        _ => rng.choice(FLOATS),
    }
    .unwrap();
    // A field that Rust cannot align as C does is inside a wrapper.
    let read = |ty: &str| format!("start_of::<{ty}, _>(&raw const @.{name})");
    let leaf = |path: &str, read, value| {
        vec![Leaf { path: format!(".{name}{path}"), read, value, ty: scalar, is_atomic: false }]
    };
    let value = rng.i32(1..100);
    match rng.usize(..28) {
        0..3 => {
            let width = rng.u32(2..=8);
            let value =
                if integer.contains("unsigned") { (1 << width) - 1 } else { -(1 << (width - 1)) };
            (
                format!("{integer} {name} : {width};"),
                vec![Leaf { ty: "int", ..leaf("", format!("@.{name}()"), value).remove(0) }],
            )
        }
        3 => (
            format!("{integer} : {}; {scalar} {name};", rng.u8(..2) * 5),
            leaf("", read(ty), value),
        ),
        4..7 => {
            let last = rng.usize(..3);
            let read = read(&format!("[{ty}; {}]", last + 1)) + &format!("[{last}]");
            (format!("{scalar} {name}[{}];", last + 1), leaf(&format!("[{last}]"), read, value))
        }
        7 | 8 => {
            let other = if rng.bool() { integer } else { scalar };
            (format!("union {{ {scalar} a; {other} b; }} {name};"), leaf(".a", read(ty), value))
        }
        9..12
            if let Some(inner) =
                rng.choice(earlier).filter(|it| it.leaves.len() < 3 && !it.text.contains("[]")) =>
        {
            let whole = read(&format!("c::{}", inner.name));
            let nest = |it: &Leaf| Leaf {
                path: format!(".{name}{}", it.path),
                read: it.read.replace('@', &format!("(*&{whole})")),
                ..*it
            };
            (format!("{} {name};", inner.name), inner.leaves.iter().map(nest).collect())
        }
        12 if rng.bool() => (format!("struct {} {{}} {name};", attribute(rng, 2)), Vec::new()),
        12 => (format!("{scalar} {name}[0];"), Vec::new()),
        13 => (
            format!("_Atomic({scalar}) {name};"),
            vec![Leaf { is_atomic: true, ..leaf("", read(ty), value).remove(0) }],
        ),
        14 if ty.starts_with('f') => {
            (format!("_Complex {scalar} {name};"), leaf("", read(ty), value))
        }
        15 if rng.bool() => (
            format!("_Bool {name};"),
            vec![Leaf { ty: "int", ..leaf("", read("u8"), 1).remove(0) }],
        ),
        _ => (format!("{scalar} {name} {};", attribute(rng, 16)), leaf("", read(ty), value)),
    }
}

impl Record {
    fn new(earlier: &[Self], rng: &mut Rng) -> Self {
        let (name, is_union) = (format!("r{}", earlier.len()), rng.usize(..8) == 0);
        let count = rng.choice([1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5]).unwrap();
        let members = (0..count).map(|n| member(&format!("m{n}"), earlier, rng));
        let (mut members, mut leaves): (Vec<_>, Vec<_>) = members.unzip();
        leaves.truncate(if is_union { 1 } else { usize::MAX });
        members.extend((!is_union && rng.usize(..40) == 0).then(|| "char rest[];".to_owned()));
        let kind = if is_union { "union" } else { "struct" };
        let mut text =
            format!("typedef {kind} {} {{ {} }} {name};", attribute(rng, 5), members.join(" "));
        if rng.usize(..16) == 0 {
            text = format!("_Pragma(\"pack({})\") {text} _Pragma(\"pack()\")", 1 << rng.u8(..3));
        }
        Self { name, text, leaves: leaves.concat(), fillers: (rng.usize(..9), rng.usize(..15)) }
    }

    /// The parameters or the arguments of a call: `each` spells one from its type, its name and its value.
    fn passed(&self, each: impl Fn(&str, &str, &str) -> String) -> String {
        let mut all =
            vec![each("int", "a", "7"), each(&self.name, "v", "v"), each("double", "d", "0.5")];
        all.extend((0..self.fillers.0).map(|n| each("int", &format!("i{n}"), "0")));
        all.extend((0..self.fillers.1).map(|n| each("double", &format!("f{n}"), "0.0")));
        all.extend([each(&self.name, "w", "v"), each("int", "z", "9"), each("double", "y", "2.0")]);
        all.join(", ")
    }

    fn prototype(&self) -> String {
        format!("int holds_{}({})", self.name, self.passed(|ty, name, _| format!("{ty} {name}")))
    }
}

pub(crate) fn random(count: usize, rng: &mut Rng) -> Vec<Record> {
    let mut records = Vec::new();
    (0..count).for_each(|_| records.push(Record::new(&records, rng)));
    records
}

pub(crate) fn header(records: &[Record]) -> String {
    let declare = |it: &Record| {
        format!(
            "{}\n{} make_{1}(int);\nunsigned judge_{1}(const {1} *, _Bool, int);\n{};\n",
            it.text,
            it.name,
            it.prototype()
        )
    };
    PRELUDE.to_owned() + &records.iter().map(declare).collect::<String>()
}

pub(crate) fn in_c(records: &[&Record]) -> String {
    let mut text = "#include \"a.h\"\n".to_owned();
    for record @ Record { name, leaves, .. } in records {
        let list = |each: fn(&Leaf) -> String| leaves.iter().map(each).collect::<String>();

        let values = list(|it| format!("{} = {}, ", it.path, it.written()));
        let tests = list(|it| format!("{} && {} && ", it.test("v"), it.test("w")));
        writeln!(text, "{name} make_{name}(int n) {{ static volatile {name} v = {{ {values} }}, w; return n == 3 ? v : w; }}").unwrap();
        let seen = list(|it| format!("{} && ", it.test("(*v)")));
        writeln!(
            text,
            "unsigned judge_{name}(const {name} *v, _Bool a, int b) {{ return {seen}a && b == 1; }}"
        )
        .unwrap();
        let rest = "a == 7 && d == 0.5 && z == 9 && y == 2";
        writeln!(text, "{} {{ return {tests}{rest}; }}", record.prototype()).unwrap();
    }
    text
}

/// The declarations of `bindings`, with no code and with only the trait `Copy`.
fn for_small_core(bindings: &str) -> String {
    let (mut text, mut copies, mut is_code) = (String::new(), String::new(), false);
    for line in bindings.lines() {
        is_code |= line.starts_with("impl") || line.starts_with("const _");
        if !is_code && !line.starts_with("#[derive") && !line.starts_with("use ") {
            writeln!(text, "{}", line.replace("<()>", "<[u8; 0]>")).unwrap();
        }
        is_code &= !line.starts_with('}');
        if let Some(rest) = line.strip_prefix("pub struct ").or(line.strip_prefix("pub union ")) {
            let name = rest.split([' ', '<', '(']).next().unwrap();
            let (bound, argument) =
                if rest[name.len()..].starts_with('<') { ("<T: Copy>", "<T>") } else { ("", "") };
            writeln!(copies, "impl{bound} Copy for c::{name}{argument} {{}}").unwrap();
        }
    }
    format!("{}mod c {{ {text} }}\n{copies}", include_str!("small_core.in"))
}

/// The function `check`, which gives 1 if the record with an index has crossed, 0 if not, and 2 after the last.
pub(crate) fn in_rust(records: &[&Record], bindings: &str, has_core: bool) -> String {
    let mut text = match has_core {
        true => format!(
            "#![no_std] #![allow(warnings)] mod c {{ {bindings} }} use core::ffi::*;
            unsafe fn start_of<T, U>(field: *const U) -> T {{ unsafe {{ field.cast::<T>().read_unaligned() }} }}\n"
        ),
        false => for_small_core(bindings),
    };
    for record @ Record { name, leaves, .. } in records {
        let reads = leaves
            .iter()
            .filter(|_| has_core)
            .map(|it| format!("{} as i32 == {} && ", it.read.replace('@', "v"), it.value));
        let copy = if has_core { "core::ptr::read(&v)" } else { "v" };
        let arguments = record.passed(|_, name, value| {
            if matches!(name, "v" | "w") { copy } else { value }.to_owned()
        });
        let (reads, holds) = (reads.collect::<String>(), format!("c::holds_{name}({arguments})"));
        let all = format!("c::judge_{name}(&raw const v, {reads}true, {holds})");
        writeln!(text, "#[inline(never)] fn {name}() -> u32 {{ unsafe {{ let v = c::make_{name}(3); {all} }} }}").unwrap();
    }
    let arms = records.iter().enumerate().map(|(index, it)| format!("{index} => {}(),\n", it.name));
    text + &format!(
        "#[unsafe(no_mangle)] extern \"C\" fn check(index: u32) -> u32 {{ match index {{ {} _ => 2 }} }}",
        arms.collect::<String>()
    )
}
