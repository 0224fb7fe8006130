//! Records the size and alignment of each scalar type on each target in `tests/data/targets/`.
//!
//! ```text
//! cargo run -p rucc-tests --bin measure-layouts -- GCC13 GCC14 GCC15
//! ```

use std::path::Path;

use rucc_target::FloatType;
use rucc_tests::compilers::Compiler;

const LEGEND: &str = "\
# Written by the measure-layouts program of rucc-tests. A line is `TRIPLE COMPILER FLAGS: TYPE=LAYOUT,…`
# for the types that the compiler has. A layout is the size, the alignment in a struct and __alignof__.
";

const TYPES: &str = "short,int,long,long long,__int128,void *,__builtin_va_list,_BitInt(9),_BitInt(64),_BitInt(65),_BitInt(129)";
const X86_FLAGS: [&str; 5] = [
    "-m32 -march=i686",
    "-mx32",
    "-mlong-double-64 -m32 -march=i686",
    "-mlong-double-128",
    "-m32 -march=i686 -m128bit-long-double",
];

fn main() -> std::io::Result<()> {
    let mut compilers = [Compiler::debian_gccs(), Compiler::clangs()].concat();
    compilers.extend(std::env::args().skip(1).map(|path| Compiler::gcc(&path)));
    let mut text = LEGEND.to_owned();
    for compiler in &compilers {
        let family = if compiler.command[0].starts_with("clang") { "clang" } else { "gcc" };
        let variants = X86_FLAGS.into_iter().filter(|_| compiler.target == compilers[0].target);
        for flags in [""].into_iter().chain(variants) {
            let types = TYPES.split(',').chain(FloatType::ALL.iter().copied().map(FloatType::name));
            let layouts: Vec<_> = types
                .filter_map(|name| Some(format!("{name}={}", layout(compiler, flags, name)?)))
                .collect();
            let command =
                format!("{} {family}-{} {flags}", compiler.target.triple(), compiler.major);
            text += &format!("{}: {}\n", command.trim_end(), layouts.join(","));
        }
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/targets");
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join("layouts.txt"), text)
}

/// Puts the numbers into a type that the compiler then names in an error, which works alike for
/// every object format.
fn layout(compiler: &Compiler, flags: &str, name: &str) -> Option<String> {
    let source = format!(
        "typedef {name} T; struct s {{ char c; T x; }};
        char (*p)[sizeof(T)][__builtin_offsetof(struct s, x)][__alignof__(T)] = 1.0;"
    );
    let arguments: Vec<_> = flags.split_whitespace().chain(["-fsyntax-only", "-xc", "-"]).collect();
    let errors = compiler.run(&arguments, &source).errors;
    let mut errors = errors.lines().filter(|line| line.contains("error: "));
    let only = errors.next().filter(|_| errors.next().is_none())?;
    Some(only.split_once("(*)[")?.1.split_once("]'")?.0.replace("][", "/"))
}
