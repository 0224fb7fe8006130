//! Tells the crate which triple it is built for, and compiles the tables of processors.
//!
//! A compiled table is plain integers, so it needs no parsing and no relocation at start-up, and a
//! misspelled feature fails the build.

mod compile;
mod lines;
mod output;
#[path = "../src/processor/term.rs"]
#[allow(dead_code, reason = "the build only makes terms, and the crate only reads them")]
mod term;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let triple = env::var("TARGET").expect("cargo sets TARGET");
    println!("cargo::rustc-env=RUCC_HOST={triple}");

    let mut output = output::Output::default();
    for family in ["gcc", "clang"] {
        let folder = Path::new("src/processor").join(family);
        println!("cargo::rerun-if-changed={}", folder.display());
        // In order, so that each build gives the same bytes.
        let mut paths: Vec<PathBuf> = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension() == Some("txt".as_ref()) {
                paths.insert(paths.partition_point(|it| *it < path), path);
            }
        }
        for path in &paths {
            let stem = path.file_stem().unwrap_or_default().display();
            output
                .add_table(&format!("{family}_{stem}").to_uppercase(), &fs::read_to_string(path)?);
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    output.write(&folder)
}
