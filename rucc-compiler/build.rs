//! Works out the limits of each floating-point format, as gcc spells them in its macros, and
//! indexes the table of built-in functions.
//!
//! Printing `1.18973149535723176502126385303097021e+4932` exactly takes big integers, which is too
//! slow for a program's start-up.

#[path = "src/features/name_hash.rs"]
mod name_hash;

use std::path::PathBuf;

use rucc_base::{Float, Format, Rounding};

static SIGNATURES: &str = include_str!("src/features/signatures.txt");
static NEEDS: &str = include_str!("src/features/builtins_needs.txt");
static CLANG_BUILTINS: &str = include_str!("src/features/clang/builtins.txt");

const FORMATS: [(&str, Format); 7] = [
    ("BINARY32", Format::BINARY32),
    ("BINARY64", Format::BINARY64),
    ("X87", Format::X87),
    ("BINARY128", Format::BINARY128),
    ("BINARY16", Format::BINARY16),
    ("BFLOAT16", Format::BFLOAT16),
    ("DOUBLE_DOUBLE", Format::DOUBLE_DOUBLE),
];

/// gcc prints every limit with the digits that the target's widest format needs, and clang with
/// those of its own.
const WIDEST_FORMATS: [Format; 5] =
    [Format::BINARY128, Format::DOUBLE_DOUBLE, Format::X87, Format::BINARY64, Format::BINARY32];

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut rows = String::new();
    for widest in WIDEST_FORMATS {
        let narrower =
            FORMATS.iter().filter(|(_, format)| format.precision() <= widest.precision());
        rows.extend(narrower.map(|&(name, format)| limits(name, format, widest)));
    }
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    std::fs::write(folder.join("listed.index"), index(SIGNATURES, "."))?;
    std::fs::write(folder.join("intrinsics.index"), index(SIGNATURES, "+"))?;
    std::fs::write(folder.join("needs.index"), index(NEEDS, "+"))?;
    std::fs::write(folder.join("clang_bare.index"), index(CLANG_BUILTINS, "."))?;
    std::fs::write(folder.join("clang_prefixed.index"), index(CLANG_BUILTINS, "+"))?;
    std::fs::write(folder.join("float_limits.rs"), format!("[\n{rows}]\n"))
}

/// The hash index of the names on the lines of this kind.
fn index(table: &str, kind: &str) -> Vec<u8> {
    assert!(table.len() <= name_hash::OFFSET_MASK as usize, "offsets need more bits");
    let lines = table.lines().filter(|line| line.starts_with(kind));
    let names: Vec<&str> = lines.flat_map(|line| line.split(' ').skip(3)).collect();
    let mut words = vec![0_u32; (names.len() * 2).next_power_of_two()];
    let mask = words.len() - 1;
    for name in names {
        let (mut slot, tag) = name_hash::slot_and_tag(name.as_bytes());
        while words[slot & mask] != 0 {
            slot += 1;
        }
        words[slot & mask] = tag | (name.as_ptr().addr() - table.as_ptr().addr()) as u32;
    }
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

/// The Rust expression for one format's `Limits`.
fn limits(name: &str, format: Format, widest: Format) -> String {
    let scientific = |value| scientific(value, decimal_dig(widest));
    let precision = format.precision();
    let (largest, smallest) = (Float::largest(format), Float::smallest_normal(format));

    let integers = [
        precision as i32,
        (1_u128 << (precision - 1)).ilog10() as i32,
        // C counts exponents for a significand below 1, and IEEE 754 for one below 2.
        format.min_exponent() + 1,
        scientific(smallest).1 + 1,
        format.max_exponent() + 1,
        scientific(largest).1,
    ];
    let integers =
        integers.map(|value| if value < 0 { format!("({value})") } else { value.to_string() });
    let (decimal_dig, widest) = (decimal_dig(format).to_string(), widest.precision());
    let floats = [
        largest,
        Float::largest_normalized(format),
        smallest,
        Float::epsilon(format),
        Float::smallest_subnormal(format),
    ];
    let spell = |value| {
        let (digits, exponent) = scientific(value);
        format!("{digits}e{exponent:+}")
    };
    let step = Float::parse(format, format!("0x1p-{}", precision - 1), Rounding::TiesToEven);
    let (floats, c23_epsilon) = (floats.map(spell), spell(step.expect("a number").value));
    format!(
        "Limits {{ format: Format::{name}, widest_precision: {widest}, integers: {integers:?}, \
         decimal_dig: {decimal_dig:?}, floats: {floats:?}, c23_epsilon: {c23_epsilon:?} }},\n"
    )
}

/// The number of decimal digits that tell any two values of a format apart.
fn decimal_dig(format: Format) -> usize {
    (1_u128 << format.precision()).ilog10() as usize + 2
}

/// A value's first digits, and its power of ten.
fn scientific(value: Float, digits: usize) -> (String, i32) {
    let text = format!("{value:.*e}", digits - 1);
    let (digits, exponent) = text.split_once('e').expect("scientific notation has an exponent");
    (digits.to_owned(), exponent.parse().expect("an exponent is a number"))
}
