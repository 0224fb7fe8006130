//! Measures what gcc makes of literals, for `tests/tests/literals.rs`.
//!
//! ```text
//! cargo run --bin measure-literals -- GCC...
//! ```
//!
//! It uses Debian's eight cross compilers from `PATH`, and each `GCC`, a newer release for x86-64
//! Linux. Every literal becomes a member of one packed struct, after a header with its type and
//! size, and the struct is read back from the object file. Nothing here calls rucc.

use fastrand::Rng;
use num_bigint::BigUint;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write as _;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const NATIVE: &str = "x86_64-linux-gnu";
const CROSS: [&str; 7] = [
    "i686-linux-gnu",
    "aarch64-linux-gnu",
    "riscv64-linux-gnu",
    "s390x-linux-gnu",
    "powerpc64le-linux-gnu",
    "arm-linux-gnueabihf",
    "x86_64-w64-mingw32",
];
const DIALECTS: [&str; 8] = ["c89", "gnu17", "c2x", "c2y", "gnu++98", "c++11", "gnu++17", "c++23"];

const INTEGERS: &str = "char,unsigned char,unsigned short,int,unsigned int,long,unsigned long,\
    long long,unsigned long long,wchar_t,char8_t,char16_t,char32_t,__int128,_BitInt(2),_BitInt(9),\
    _BitInt(66),unsigned _BitInt(1),unsigned _BitInt(8),unsigned _BitInt(129)";
const FLOATS: &str = "float,double,long double,_Float16,_Float32,_Float64,_Float128,_Float32x,\
    _Float64x,__bf16,__float128";
const MARK: &str = "literals follow";

fn main() -> Result<()> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/literals");
    let corners = fs::read_to_string(data.join("corners.txt"))?;
    let lines = corners.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let corners: Vec<_> = lines.flat_map(|line| line.split("  ")).map(String::from).collect();
    let literals = [corners, seeded_floats()].concat();

    let mut compilers = vec![Compiler::new("i686-linux-gnu-gcc", CROSS[0], "gnu89")?];
    for target in CROSS {
        compilers.push(Compiler::new(&format!("{target}-gcc"), target, "gnu17")?);
    }
    for program in [format!("{NATIVE}-gcc")].into_iter().chain(env::args().skip(1)) {
        for dialect in DIALECTS {
            let compiler = Compiler::new(&program, NATIVE, dialect)?;
            if dialect != "c2y" || compiler.major >= 15 {
                compilers.push(compiler);
            }
        }
    }

    let mut text = String::from(
        "# Written by `measure-literals`. Each compiler has a letter. Under each literal, a line has\n\
         # letters and what they gave: type; bytes; sign in #if; diagnostics with their options.\n",
    );
    let mut outcomes = vec![BTreeMap::<String, String>::new(); literals.len()];
    let mut letters = ('a'..='z').chain('A'..='Z');
    for compiler in &compilers {
        let letter = letters.next().ok_or("too many compilers")?;
        let Compiler { target, version, dialect, .. } = compiler;
        writeln!(text, "= {letter} {target} {version} {dialect}")?;
        for (index, outcome) in compiler.measure(&literals)? {
            outcomes[index].entry(outcome).or_default().push(letter);
        }
    }
    for (literal, outcomes) in literals.iter().zip(outcomes) {
        writeln!(text, "{literal}")?;
        for (outcome, letters) in outcomes {
            writeln!(text, "\t{letters} {outcome}")?;
        }
    }
    Ok(fs::write(data.join("measured.txt"), text)?)
}

/// Random digits, and ties with their two neighbours, for each precision that a suffix can have.
fn seeded_floats() -> Vec<String> {
    let mut rng = Rng::with_seed(1);
    let mut floats = Vec::new();
    for (suffix, precision, reach) in [
        ("f", 24, 45),
        ("", 53, 324),
        ("L", 64, 4950),
        ("L", 106, 324),
        ("L", 113, 4960),
        ("f128", 113, 4960),
    ] {
        for _ in 0..3 {
            let digits: String = (0..rng.usize(1..45)).map(|_| rng.digit(10)).collect();
            floats.push(format!("0.{digits}e{}{suffix}", rng.i32(-reach..reach)));
            floats.push(format!("0x1.{:x}p{}{suffix}", rng.u128(..), 3 * rng.i32(-reach..reach)));
        }
        let (odd, scale) = (rng.u128(1 << precision..2 << precision) | 1, rng.u32(20..60));
        let tie = BigUint::from(5u8).pow(scale) * odd;
        floats.extend(
            [&tie - 1u8, &tie + 1u8, tie].map(|digits| format!("{digits}e-{scale}{suffix}")),
        );
    }
    floats
}

struct Compiler {
    program: String,
    target: &'static str,
    dialect: &'static str,
    version: String,
    major: u32,
}

/// One diagnostic.
#[derive(PartialEq)]
struct Message {
    line: usize,
    is_error: bool,
    text: String,
}

impl Compiler {
    fn new(program: &str, target: &'static str, dialect: &'static str) -> Result<Self> {
        let output = Command::new(program).args(["-dumpfullversion"]).output();
        let printed =
            String::from_utf8(output.map_err(|error| format!("{program}: {error}"))?.stdout)?;
        let version = printed.trim().trim_end_matches("-win32").to_owned();
        let major = version.split('.').next().unwrap_or_default().parse()?;
        Ok(Self { program: program.to_owned(), target, dialect, version, major })
    }

    fn is_cxx(&self) -> bool {
        self.dialect.contains("++")
    }

    /// Whether this dialect has the literal's tokens, and rucc means to follow gcc on them.
    fn applies_to(&self, literal: &str) -> bool {
        let is = |dialects: &[&str]| dialects.contains(&self.dialect);
        let is_recent = is(&["c2x", "c2y", "gnu++17", "c++23"]);
        let is_oldest = is(&["c89", "gnu89", "gnu++98"]);
        if literal.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            let has_signed_hex_exponent = literal.contains("p-") || literal.contains("P+");
            let is_library_imaginary = matches!(literal, "1i" | "0.1i" | "0.1if");
            let is_bit_int = literal.contains("wb") || literal.contains("WB");
            return !(!is_recent && literal.contains('\'')
                || has_signed_hex_exponent && is(&["c89", "c++11"])
                || is_library_imaginary && is(&["gnu++17"])
                || is_bit_int && is(&["c2x"]) && self.major < 14);
        }
        let has_prefix = |prefixes: &[&str]| {
            literal.split(' ').any(|token| prefixes.iter().any(|prefix| token.starts_with(prefix)))
        };
        // Here `-pedantic` replaces one warning with another, which a remark cannot express.
        let is_several_bytes = matches!(literal, "'é'" | "'😀'" | r"'\u00e9'");
        !(!is_recent && has_prefix(&["u8'"])
            || is_several_bytes && self.is_cxx() && self.major >= 14
            || is_oldest && has_prefix(&["u", "U"])
            || literal.contains("R\"") && (is_oldest || is(&["c2x", "c2y"]))
            || literal.ends_with("_x") && (is_oldest || !self.is_cxx()))
    }

    /// Returns the output file, which is empty after an error, and the diagnostics.
    fn run(&self, source: &str, flags: &[&str]) -> Result<(Vec<u8>, Vec<Message>)> {
        let scratch = tempfile::tempdir()?;
        fs::write(scratch.path().join("in"), source)?;
        let output = Command::new(&self.program)
            .current_dir(&scratch)
            .env("LC_ALL", "C")
            .args([if self.is_cxx() { "-xc++" } else { "-xc" }, &format!("-std={}", self.dialect)])
            .args(["-fno-diagnostics-show-caret", "-fno-show-column", "in", "-o", "out"])
            .args(flags)
            .output()?;
        let stderr = String::from_utf8_lossy(&output.stderr);
        let messages = stderr.lines().filter_map(|line| {
            let (line, rest) = line.strip_prefix("in:")?.split_once(": ")?;
            let (kind, text) = rest.split_once(": ").filter(|(kind, _)| *kind != "note")?;
            Some(Message { line: line.parse().ok()?, is_error: kind == "error", text: text.into() })
        });
        let messages: Vec<_> = messages.collect();
        if !output.status.success() && !messages.iter().any(|message| message.is_error) {
            return Err(format!("{}: {stderr}", self.program).into());
        }
        Ok((fs::read(scratch.path().join("out")).unwrap_or_default(), messages))
    }

    /// The diagnostics for `sizeof` of each item. The item at index `n` is on line `n + 1`.
    fn diagnose(&self, items: &[&str], flag: &str) -> Result<Vec<Message>> {
        let lines =
            items.iter().enumerate().map(|(n, item)| format!("int v{n} = sizeof({item});\n"));
        Ok(self.run(&lines.collect::<String>(), &["-fsyntax-only", flag])?.1)
    }

    /// The outcome of each literal that applies, by its index.
    fn measure(&self, literals: &[String]) -> Result<BTreeMap<usize, String>> {
        let numbered = literals.iter().map(String::as_str).enumerate();
        let (indices, items): (Vec<_>, Vec<_>) =
            numbered.filter(|(_, it)| self.applies_to(it)).unzip();
        let usual = self.diagnose(&items, "-Wno-pedantic")?;
        let pedantic = self.diagnose(&items, "-pedantic")?;
        let strict = self.diagnose(&items, "-pedantic-errors")?;

        let valid: Vec<_> = (0..items.len()).filter(|&n| !has_error(&usual, n)).collect();
        let valid_items: Vec<_> = valid.iter().map(|&n| items[n]).collect();
        let mut outcomes: BTreeMap<_, _> =
            indices.iter().map(|&n| (n, "error".to_owned())).collect();
        let signs = self.signs(&valid_items)?;
        for ((n, value), sign) in valid.into_iter().zip(self.values(&valid_items)?).zip(signs) {
            let classify = |message: &Message| {
                let is_strict_error = |it: &Message| {
                    it.is_error && it.line == message.line && it.text == message.text
                };
                let severity = match (usual.contains(message), strict.iter().any(is_strict_error)) {
                    (false, _) => "Pedantic",
                    (true, true) => "Pedwarn",
                    (true, false) => "Warning",
                };
                match message.text.rsplit_once(" [-W") {
                    Some((_, option)) => format!(" {severity}:{}", option.trim_end_matches(']')),
                    None => format!(" {severity}"),
                }
            };
            let mut remarks: Vec<_> =
                pedantic.iter().filter(|it| it.line == n + 1).map(classify).collect();
            remarks.sort();
            outcomes.insert(indices[n], format!("{value};{sign};{}", remarks.concat()));
        }
        Ok(outcomes)
    }

    /// Whether `#if` takes each literal as signed or unsigned, or nothing if it refuses it.
    fn signs(&self, literals: &[&str]) -> Result<Vec<&'static str>> {
        let test = |(n, it)| format!("#if {it} * 0 - 1 < 0\n#warning signed {n}\n#endif\n");
        let (_, messages) =
            self.run(&literals.iter().enumerate().map(test).collect::<String>(), &["-E"])?;
        let sign = |n| match messages.iter().any(|message| message.line == 3 * n + 2) {
            _ if has_error(&messages, 3 * n) => "",
            true => " signed",
            false => " unsigned",
        };
        Ok((0..literals.len()).map(sign).collect())
    }

    /// The type and bytes of each literal.
    fn values(&self, literals: &[&str]) -> Result<Vec<String>> {
        let reals = || INTEGERS.split(',').chain(FLOATS.split(','));
        let names: Vec<_> =
            reals().map(String::from).chain(reals().map(|it| format!("_Complex {it}"))).collect();
        let mut types = Vec::new();
        for name in names {
            // One at a time, because gcc recovers badly from an unknown type.
            if !has_error(&self.diagnose(&[&format!("{name} *")], "-w")?, 0) {
                types.push(name);
            }
        }

        // A type's code is twice its position from one, and one more for an array of it.
        let same = if self.is_cxx() { "__is_same" } else { "__builtin_types_compatible_p" };
        let mut source = String::from("#define CODE(T) (");
        for (n, name) in types.iter().enumerate() {
            let (code, array) =
                (2 * n + 2, format!("{name}[(sizeof(T) - 1) / sizeof({name}) + 1]"));
            write!(source, "{same}(const T, const {name}) ? {code} : ")?;
            write!(source, "{same}(const T, const {array}) ? {code} + 1 : ")?;
        }
        source += "0)\n#pragma pack(1)\n";
        let (mut members, mut values) = (String::new(), String::new());
        for (n, literal) in literals.iter().enumerate() {
            writeln!(source, "typedef __typeof__({literal}) t{n};")?;
            writeln!(members, "unsigned char head{n}[2]; t{n} value{n};")?;
            writeln!(values, "{{ CODE(t{n}), sizeof(t{n}) }}, {literal},")?;
        }
        write!(
            source,
            "struct probe {{ char mark[sizeof {MARK:?}]; {members} }} probe = {{ {MARK:?}, {values} }};"
        )?;

        let (object, messages) = self.run(&source, &["-c", "-w"])?;
        let start = object.windows(MARK.len()).position(|bytes| bytes == MARK.as_bytes());
        let start =
            start.ok_or_else(|| format!("no probe: {:?}", messages.first().map(|it| &it.text)))?;
        let mut rest = &object[start + MARK.len() + 1..];
        let read = |literal: &&str| {
            let (code, bytes) = (usize::from(rest[0]), &rest[2..][..rest[1].into()]);
            rest = &rest[2 + bytes.len()..];
            let name = types
                .get((code / 2).wrapping_sub(1))
                .ok_or(format!("unknown type of {literal}"))?;
            let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
            Ok(format!("{name}{}; {hex}", if code % 2 == 1 { "[]" } else { "" }))
        };
        literals.iter().map(read).collect()
    }
}

fn has_error(messages: &[Message], index: usize) -> bool {
    messages.iter().any(|message| message.is_error && message.line == index + 1)
}
