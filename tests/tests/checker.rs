//! Rules of `rucc-sema` that its types cannot hold by themselves.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// The words that name a compiler's family or an architecture, or the types that tell them apart.
const FACTS: &str = "aarch64 altivec arch arm avr clang cpu family gcc libc microsoft msvc os powerpc \
                     riscv32 riscv64 s390x wasm32 x86";

fn tokens_of(stream: TokenStream) -> Vec<String> {
    let flat = |token| match token {
        TokenTree::Group(group) => tokens_of(group.stream()),
        TokenTree::Literal(_) => Vec::new(),
        other => vec![other.to_string()],
    };
    stream.into_iter().flat_map(flat).collect()
}

/// Each file under `folder`, with its names and punctuation. Comments and strings are left out.
fn sources(folder: &Path) -> Vec<(PathBuf, Vec<String>)> {
    let read = |path: PathBuf| match path.is_dir() {
        true => sources(&path),
        false => {
            let tokens = tokens_of(fs::read_to_string(&path).unwrap().parse().unwrap());
            vec![(path, tokens)]
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|it| read(it.unwrap().path())).collect()
}

fn checker() -> Vec<(PathBuf, Vec<String>)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../rucc-sema/src"))
}

fn names_a_fact(name: &str) -> bool {
    let mut words = String::new();
    for (letter, before) in name.chars().zip("_".chars().chain(name.chars())) {
        words.extend((letter.is_uppercase() && before.is_lowercase()).then_some('_'));
        words.push(letter.to_ascii_lowercase());
    }
    words.split('_').any(|word| FACTS.split(' ').any(|fact| fact == word))
}

#[test]
fn it_names_no_compiler_and_no_architecture() {
    assert!(["is_clang", "ClangLayout", "Arch", "X86_64"].into_iter().all(names_a_fact));
    assert!(!["search", "Position", "harmless"].into_iter().any(names_a_fact));
    for (file, tokens) in checker() {
        let found: Vec<_> = tokens.iter().filter(|it| names_a_fact(it)).collect();
        assert!(found.is_empty(), "{file:?} has {found:?}: ask for a behaviour of rucc-compiler");
    }
}

#[test]
fn one_file_makes_expressions() {
    let makes = |tokens: &[String]| {
        tokens.iter().any(|it| it == "add_expr")
            || tokens.windows(4).any(|it| it.concat() == "Expr::new")
    };
    let makers: Vec<_> = checker().into_iter().filter(|it| makes(&it.1)).map(|it| it.0).collect();
    assert!(matches!(&makers[..], [only] if only.ends_with("node/room.rs")), "{makers:?}");
}
