//! Random records go from C to Rust and back by value. `SEED` picks others.

use std::collections::HashSet;
use std::fmt::Write;

use fastrand::Rng;

use crate::tools::Tools;

const RECORDS: usize = 250;
/// Each in C, and in `core::ffi`.
const INTEGERS: [(&str, &str); 7] = [
    ("signed char", "c_schar"),
    ("unsigned char", "c_uchar"),
    ("short", "c_short"),
    ("int", "c_int"),
    ("unsigned", "c_uint"),
    ("long", "c_long"),
    ("unsigned long long", "c_ulonglong"),
];
const FLOATS: [(&str, &str); 2] = [("float", "c_float"), ("double", "c_double")];
const ATTRIBUTES: [&str; 6] = [
    "packed",
    "aligned(16)",
    "aligned(8)",
    "packed, aligned(4)",
    "aligned(32)",
    "packed, aligned(2)",
];

/// A number in a record.
#[derive(Clone)]
struct Leaf {
    /// Its designator in C.
    path: String,
    /// How Rust reads it from the record `@`.
    read: String,
    value: i32,
}

struct Record {
    name: String,
    text: String,
    leaves: Vec<Leaf>,
}

fn attribute(rng: &mut Rng, one_in: usize) -> String {
    let chosen = ATTRIBUTES.get(rng.usize(..ATTRIBUTES.len() * one_in));
    chosen.map(|it| format!("__attribute__(({it}))")).unwrap_or_default()
}

/// The declaration of a member, and the numbers in it.
fn member(name: &str, earlier: &[Record], rng: &mut Rng) -> (String, Vec<Leaf>) {
    let (integer, _) = rng.choice(INTEGERS).unwrap();
    let (scalar, ty) = if rng.bool() { rng.choice(INTEGERS) } else { rng.choice(FLOATS) }.unwrap();
    // A field that Rust cannot align as C does is inside a wrapper.
    let read = |ty: &str| format!("start_of::<{ty}, _>(@.{name})");
    let leaf = |path: &str, read, value| vec![Leaf { path: format!(".{name}{path}"), read, value }];
    let value = rng.i32(1..100);
    match rng.usize(..12) {
        0 | 1 => {
            let width = rng.u32(2..=8);
            let value =
                if integer.contains("unsigned") { (1 << width) - 1 } else { -(1 << (width - 1)) };
            (format!("{integer} {name} : {width};"), leaf("", format!("@.{name}()"), value))
        }
        2 => (
            format!("{integer} : {}; {scalar} {name};", rng.u8(..2) * 5),
            leaf("", read(ty), value),
        ),
        3 => (
            format!("{scalar} {name}[2];"),
            leaf("[1]", read(&format!("[{ty}; 2]")) + "[1]", value),
        ),
        4 => (format!("union {{ {scalar} a; {integer} b; }} {name};"), leaf(".a", read(ty), value)),
        5 | 6 if let Some(inner) = rng.choice(earlier).filter(|it| it.leaves.len() < 4) => {
            let whole = read(&format!("c::{}", inner.name));
            let nest = |it: &Leaf| leaf(&it.path, it.read.replace('@', &whole), it.value);
            (format!("{} {name};", inner.name), inner.leaves.iter().flat_map(nest).collect())
        }
        _ => (format!("{scalar} {name} {};", attribute(rng, 12)), leaf("", read(ty), value)),
    }
}

fn record(earlier: &[Record], rng: &mut Rng) -> Record {
    let (name, is_union) = (format!("r{}", earlier.len()), rng.usize(..8) == 0);
    let members = (0..rng.usize(1..=4)).map(|n| member(&format!("m{n}"), earlier, rng));
    let (members, mut leaves): (Vec<_>, Vec<_>) = members.unzip();
    leaves.truncate(if is_union { 1 } else { usize::MAX });
    let kind = if is_union { "union" } else { "struct" };
    let mut text =
        format!("typedef {kind} {} {{ {} }} {name};", attribute(rng, 3), members.join(" "));
    if rng.usize(..10) == 0 {
        text = format!("_Pragma(\"pack({})\") {text} _Pragma(\"pack()\")", 1 << rng.u8(..3));
    }
    Record { name, text, leaves: leaves.concat() }
}

#[test]
fn records_cross_by_value_or_are_left_out() {
    let mut rng = Rng::with_seed(std::env::var("SEED").map_or(1, |it| it.parse().unwrap()));
    let (mut records, mut header) = (Vec::new(), String::new());
    let mut c = "#include \"a.h\"\n".to_owned();
    for _ in 0..RECORDS {
        let Record { name, text, leaves } = records.push_mut(record(&records, &mut rng));
        let list = |each: fn(&Leaf) -> String| leaves.iter().map(each).collect::<String>();
        let (values, tests) = (
            list(|it| format!("{} = {}, ", it.path, it.value)),
            list(|it| format!("v{0} == {1} && w{0} == {1} && ", it.path, it.value)),
        );
        // The second copy comes when the registers have run out.
        let holds = format!(
            "int holds_{name}(int a, {name} v, double d, int b, int c, int e, {name} w, int z)"
        );
        writeln!(header, "{text}\n{name} make_{name}(void);\n{holds};").unwrap();
        writeln!(c, "{name} make_{name}(void) {{ return ({name}){{ {values} }}; }}").unwrap();
        writeln!(c, "{holds} {{ return {tests} a == 7 && d == 0.5 && z == 9; }}").unwrap();
    }
    let tools = Tools::new();
    let bindings = tools.builder(header).generate().unwrap();
    bindings.write("c.rs").unwrap();
    let skipped: HashSet<_> = bindings.skipped().filter_map(|it| it.0.rsplit('_').next()).collect();
    assert!(skipped.len() < RECORDS / 2, "{:?}", bindings.skipped().collect::<Vec<_>>());

    let mut rust = "mod c;
        use core::ffi::*;
        unsafe extern \"C\" { fn report(text: *const c_char); }
        unsafe fn start_of<T, U>(field: U) -> T { unsafe { core::mem::transmute_copy(&field) } }
        #[unsafe(no_mangle)] extern \"C\" fn run() { unsafe {\n"
        .to_owned();
    for Record { name, text, leaves } in records.iter().filter(|it| !skipped.contains(&*it.name)) {
        let reads = leaves
            .iter()
            .map(|it| format!("{} as i32 == {} && ", it.read.replace('@', "v"), it.value));
        let holds =
            format!("{}c::holds_{name}(7, v, 0.5, 0, 0, 0, v, 9) == 1", reads.collect::<String>());
        writeln!(rust, "let v = c::make_{name}(); if !({holds}) {{ report(c{text:?}.as_ptr()) }}")
            .unwrap();
    }
    assert_eq!(tools.output(&(rust + "report(c\"end\".as_ptr()) } }"), &c), "end\n");
}
