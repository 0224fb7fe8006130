//! Measures the tables of clang's attributes and built-in functions that the product embeds, and
//! a sample of its answers for the tests.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-clang-names -- /usr/lib/llvm-22/lib/libclang-cpp.so.22.1
//! ```
//!
//! clang cannot list its attributes, so the identifiers among the strings of that library are tried.

mod attributes;
mod builtins;
mod probe;
mod signature;

use std::path::Path;

use probe::{Names, Probe};

fn main() -> std::io::Result<()> {
    let library = std::env::args().nth(1).expect("give the path of libclang-cpp");
    let candidates = candidates(&std::fs::read(library)?);
    let probes = Probe::all();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../rucc-compiler/src/features/clang");
    let write = |name: &str, legend: &str, rows: Vec<String>| {
        let note = "Written by the measure-clang-names program of rucc-tests.";
        let legend = legend.lines().chain([note]).map(|line| format!("# {line}\n"));
        let rows = rows.into_iter().map(|row| row + "\n");
        std::fs::write(folder.join(name), legend.chain(rows).collect::<String>())
    };
    write("builtins.txt", builtins::LEGEND, builtins::measure(&probes, &candidates))?;
    write("attributes.txt", attributes::LEGEND, attributes::measure(&probes, &candidates))
}

/// The strings that are identifiers. The linker stores a string that ends another only once, so
/// the endings that could be names count too.
fn candidates(library: &[u8]) -> Names {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let mut names = Names::new();
    for string in library.split(|&byte| byte == 0).filter(|it| it.is_ascii()) {
        let word = string.rsplit(|byte| !is_word(byte)).next().unwrap_or_default();
        let word = String::from_utf8_lossy(word);
        if !(3..=50).contains(&word.len()) || word.starts_with("_Z") {
            continue;
        }
        let is_lower_case = !word.contains(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
        let is_start = |&at: &usize| at == 0 || is_lower_case && word[..at].ends_with('_');
        let endings = (0..word.len()).filter(is_start).map(|at| &word[at..]);
        let endings = endings.filter(|it| !it.starts_with(|c: char| c.is_ascii_digit()));
        names.extend(endings.map(str::to_owned));
    }
    names
}
