//! Tells the crate which triple it is built for, and compiles the tables of processors.
//!
//! A compiled table is plain integers, so it needs no parsing and no relocation at start-up, and a
//! misspelled feature fails the build.

mod compile;
mod lines;
#[path = "../src/processor/term.rs"]
#[allow(dead_code, reason = "the build only makes terms, and the crate only reads them")]
mod term;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let triple = env::var("TARGET").expect("cargo sets TARGET");
    println!("cargo::rustc-env=RUCC_HOST={triple}");

    let mut output = compile::Output::default();
    for family in ["gcc", "clang"] {
        let folder = Path::new("src/processor").join(family);
        println!("cargo::rerun-if-changed={}", folder.display());
        let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|it| it.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
        paths.sort();
        for path in paths {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            output
                .add_table(&format!("{family}_{stem}").to_uppercase(), &fs::read_to_string(&path)?);
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("processors.rs"), output.into_rust())
}
