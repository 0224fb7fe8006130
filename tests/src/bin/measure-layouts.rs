//! Records the size and alignment of each scalar type on each target in `tests/data/targets/`.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-layouts -- GCC13 GCC14 GCC15
//! ```

use std::path::Path;

use rucc_target::{Family, FloatType};
use rucc_tests::compilers::Compiler;

const LEGEND: &str = "\
# Written by the measure-layouts program of rucc-tests. A line is `TRIPLE COMPILER FLAGS: TYPE=LAYOUT,…`
# for the types that the compiler has. A layout is the size, the alignment in a struct and __alignof__.
";

const TYPES: &str = "short,int,long,long long,__int128,void *,__builtin_va_list,\
    _BitInt(9),_BitInt(17),_BitInt(64),_BitInt(65),_BitInt(129)";
const X86_FLAGS: [&str; 5] = [
    "-m32 -march=i686",
    "-mx32",
    "-mlong-double-64 -m32 -march=i686",
    "-mlong-double-128",
    "-m32 -march=i686 -m128bit-long-double",
];

fn main() -> std::io::Result<()> {
    let mut compilers =
        [Compiler::debian_gccs(), Compiler::other_gccs(), Compiler::clangs()].concat();
    compilers.extend(std::env::args().skip(1).map(|path| Compiler::gcc(&path)));
    let mut text = LEGEND.to_owned();
    for compiler in &compilers {
        let family = if compiler.command[0].starts_with("clang") { "clang" } else { "gcc" };
        let triple = compiler.command.get(2).map_or(compiler.target.triple(), String::as_str);
        let variants = X86_FLAGS.into_iter().filter(|_| triple == "x86_64-linux-gnu");
        for flags in [""].into_iter().chain(variants) {
            let types = TYPES.split(',').chain(FloatType::ALL.iter().copied().map(FloatType::name));
            let layouts = layouts(compiler, flags, &types.collect::<Vec<_>>());
            let command = format!("{triple} {family}-{} {flags}", compiler.major);
            if !layouts.is_empty() {
                text += &format!("{}: {}\n", command.trim_end(), layouts.join(","));
            }
        }
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/targets");
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join("layouts.txt"), text)
}

/// Puts the numbers into a type that the compiler then names in an error, which works alike for
/// every object format.
fn layouts(compiler: &Compiler, flags: &str, names: &[&str]) -> Vec<String> {
    let probe = |(n, name)| {
        format!(
            "typedef {name} T{n}; struct s{n} {{ char c; T{n} x; }}; \
            char (*p{n})[sizeof(T{n})][__builtin_offsetof(struct s{n}, x)][__alignof__(T{n})] = 1.0;\n"
        )
    };
    let source: String = names.iter().enumerate().map(probe).collect();
    let limit = if compiler.target.family() == Family::Clang { "-ferror-limit=0" } else { "-w" };
    let arguments: Vec<_> =
        flags.split_whitespace().chain([limit, "-fsyntax-only", "-xc", "-"]).collect();
    let errors = compiler.run(&arguments, &source).errors;
    let layout = |(n, name): (usize, &&str)| {
        let is_about = |line: &&str| {
            line.starts_with(&format!("<stdin>:{}:", n + 1)) && line.contains("error: ")
        };
        let mut errors = errors.lines().filter(is_about);
        let only = errors.next().filter(|_| errors.next().is_none())?;
        Some(format!(
            "{name}={}",
            only.split_once("(*)[")?.1.split_once("]'")?.0.replace("][", "/")
        ))
    };
    names.iter().enumerate().filter_map(layout).collect()
}
