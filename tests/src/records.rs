//! Seeded random structs and unions, which every gcc or every clang accepts, for checking layout.

use std::fmt::Write as _;

use fastrand::Rng;
use rucc_target::Family;

/// A type that a bit-field can have, and the bits that it has on most targets.
const INTEGERS: [(&str, u32); 16] = [
    ("_Bool", 1),
    ("char", 8),
    ("unsigned char", 8),
    ("short", 16),
    ("unsigned short", 16),
    ("int", 32),
    ("unsigned", 32),
    ("long", 32),
    ("long long", 64),
    ("unsigned long long", 64),
    ("enum plain", 32),
    ("enum small", 8),
    ("enum large", 64),
    ("half_word", 16),
    ("loose_int", 32),
    ("widest", 64),
];
const OTHERS: [&str; 14] = [
    "float",
    "double",
    "long double",
    "void *",
    "_Complex float",
    "_Complex double",
    "loose_double",
    "_Atomic long long",
    "_Atomic _Complex float",
    "__builtin_va_list",
    "bytes_8",
    "floats_8",
    "ints_16",
    "ints_32",
];
/// The further types that are tried with clang.
const OF_CLANG: [&str; 11] = [
    "_Atomic struct three",
    "_Atomic struct five",
    "_Atomic struct nine",
    "_Atomic struct none",
    "_Atomic loose_int",
    "struct none",
    "loose_five",
    "_BitInt(7)",
    "_BitInt(33)",
    "_BitInt(65)",
    "floats_3",
];
const CLANG_PRELUDE: &str = "\
#if defined _MSC_VER || defined __UEFI__
#define gcc_struct ms_struct
#elif defined __AVR__
#define _BitInt(bits) long
#endif
struct three { char c[3]; }; struct five { char c[5]; }; struct nine { short s[9]; }; struct none {};
typedef struct __attribute__((aligned(4))) { char c[5]; } loose_five __attribute__((aligned(2)));
typedef float floats_3 __attribute__((ext_vector_type(3)));
enum __attribute__((aligned(8))) strict { STRICT };
";
const PRELUDE: &str = "\
#define UP_TO(bits, type) (bits < 8 * sizeof(type) ? bits : 8 * sizeof(type))
enum plain { PLAIN = 1L << 20 };
enum __attribute__((packed)) small { SMALL = -1 };
enum large { LARGE = 1ULL << 40 };
typedef int half_word __attribute__((mode(HI)));
typedef int loose_int __attribute__((aligned(2)));
typedef double loose_double __attribute__((aligned(1)));
typedef short strict_short __attribute__((aligned(8)));
typedef char bytes_8 __attribute__((vector_size(8)));
typedef float floats_8 __attribute__((vector_size(8)));
typedef int ints_16 __attribute__((vector_size(16)));
typedef int ints_32 __attribute__((vector_size(32)));
#ifdef __SIZEOF_INT128__
typedef __int128 widest;
#else
typedef long long widest;
#endif
";

/// clang refuses `ms_struct` around a `long double` of 12 bytes, unless it is told not to.
pub const CLANG_FLAGS: [&str; 1] = ["-Wno-incompatible-ms-struct"];

struct Writer {
    rng: Rng,
    text: String,
    members: usize,
    /// The records so far that hold no other and have no flexible array.
    leaves: Vec<String>,
    is_leaf: bool,
    family: Family,
}

/// The definitions whose layouts are stored.
pub fn sample(family: Family) -> String {
    random(0, if family == Family::Gcc { 200 } else { 60 }, family)
}

/// The text of `count` definitions.
pub fn random(seed: u64, count: usize, family: Family) -> String {
    let more = if family == Family::Clang { CLANG_PRELUDE } else { "" };
    let (rng, text) = (Rng::with_seed(seed), [PRELUDE, more].concat());
    let mut writer = Writer { rng, text, members: 0, leaves: Vec::new(), is_leaf: true, family };
    for number in 0..count {
        let packing = writer.one_in(4).then(|| 1 << writer.rng.u32(..5));
        _ = packing.map(|bytes| writeln!(writer.text, "#pragma pack(push, {bytes})"));
        (writer.members, writer.is_leaf) = (0, true);
        let name = writer.record(&format!("r{number}"));
        writer.leaves.extend(writer.is_leaf.then_some(name));
        writer.text += if packing.is_some() { ";\n#pragma pack(pop)\n" } else { ";\n" };
    }
    writer.text
}

impl Writer {
    fn one_in(&mut self, odds: u32) -> bool {
        self.rng.u32(..odds) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize].clone()
    }

    fn attributes(&mut self, odds: u32) {
        if self.one_in(odds) {
            self.text += " __attribute__((packed))";
        }
        if self.one_in(2 * odds) {
            _ = write!(self.text, " __attribute__((aligned({})))", 1 << self.rng.u32(..6));
        }
    }

    fn record(&mut self, tag: &str) -> String {
        let keyword = if self.one_in(6) { "union" } else { "struct" };
        let rules = self.one_in(8).then(|| self.pick(&["ms_struct", "gcc_struct"]));
        let rules = rules.map(|name| format!(" __attribute__(({name}))")).unwrap_or_default();
        _ = write!(self.text, "{keyword}{rules} {tag} {{");
        for _ in 0..self.rng.u32(..if tag.is_empty() { 4 } else { 9 }) {
            self.member(!tag.is_empty());
        }
        if keyword == "struct" && !tag.is_empty() && self.one_in(20) {
            let (ty, _) = self.pick(&INTEGERS);
            _ = write!(self.text, " char last; {ty} flexible[];");
            self.is_leaf = false;
        }
        self.text += " }";
        self.attributes(6);
        format!("{keyword} {tag}")
    }

    fn member(&mut self, may_nest: bool) {
        self.members += 1;
        let (name, (integer, bits)) = (format!("m{}", self.members), self.pick(&INTEGERS));
        let length =
            if self.one_in(5) { format!("[{}]", self.rng.u32(..4)) } else { String::new() };
        let width = |bits: u32| format!("UP_TO({bits}, {integer})");
        let declaration = match self.rng.u32(..if self.family == Family::Clang { 28 } else { 24 }) {
            0..=7 => format!("{integer} {name} : {}", width(self.rng.u32(1..=bits))),
            8 => format!("{integer} {name} : {}", width(bits.min(8 << self.rng.u32(..4)))),
            9 => format!("strict_short {name}{}", self.pick(&["", " : 3", " : 16"])),
            10 | 11 => format!("{integer} : {}", width(self.rng.u32(..=bits))),
            12 => format!("{integer} : 0"),
            13..=15 => format!("{} {name}{length}", self.pick(&OTHERS)),
            16 => {
                // clang refuses `_Alignas(0)` beside a low `aligned`.
                let least = if self.family == Family::Clang { "16" } else { "0" };
                format!("_Alignas({}) {integer} {name}", self.pick(&[least, "16", "32"]))
            }
            17 if may_nest => {
                self.text.push(' ');
                self.record("");
                return self.text.push(';');
            }
            18 | 19 if !self.leaves.is_empty() => {
                self.is_leaf = false;
                let index = self.rng.u32(..self.leaves.len() as u32) as usize;
                format!("{} {name}{length}", self.leaves[index])
            }
            24 | 25 => format!("{} {name}{length}", self.pick(&OF_CLANG)),
            26 => format!("enum strict {name}{}", self.pick(&["", " : 5"])),
            27 => {
                let bytes = 1 << self.rng.u32(..4);
                let pragmas = [format!("pack(push, {bytes})"), "pack(pop)".to_owned()];
                let [push, pop] = pragmas.map(|it| format!("\n#pragma {it}\n"));
                format!(
                    "{push} struct {{ char c; {integer} i; }} {name}_inner; {pop} {integer} {name}"
                )
            }
            _ => format!("{integer} {name}{length}"),
        };
        _ = write!(self.text, " {declaration}");
        self.attributes(12);
        self.text.push(';');
    }
}
